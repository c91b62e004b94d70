import { Moment } from '#components/admin/moment';
import { Stats } from '#components/ui/stats';
import { count } from '#lib/domain/format';
import type { ListingFlow } from '#lib/domain/imports/shapes';
import { Section } from './section';

export function ListingFlowStats({ flow }: { flow: ListingFlow }) {
  const figures = {
    'From sheets': flow.googleSheets,
    'Added by hand': flow.supabase,
    'Duplicates removed': flow.duplicatesRemoved,
    'Deleted by an admin': flow.deletedFiltered,
    'Hidden: status unreadable': flow.hidden,
    'On the site': flow.finalCount,
  };
  return (
    <Section
      title="From sources to the site"
      note={
        flow.updatedAt && (
          <>
            Duplicates are spaces that several sources list. A sheet’s own repeated rows are among its run’s skipped
            rows. Last updated <Moment at={flow.updatedAt} />.
          </>
        )
      }
    >
      <div className="md:*:grid-cols-3 xl:*:grid-cols-6">
        <Stats stats={Object.entries(figures).map(([label, value]) => ({ label, value: count(value) }))} />
      </div>
    </Section>
  );
}
