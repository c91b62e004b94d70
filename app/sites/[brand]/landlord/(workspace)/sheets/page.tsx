import { PageHeader } from '#components/admin/page-header';
import { PageSection } from '#components/admin/page-section';
import { Tabs } from '#components/admin/tabs';
import { RunTable } from '#components/imports/run-table';
import { SheetPicker } from '#components/imports/sheet-picker';
import { SourceTable } from '#components/imports/source-table';
import { Notice } from '#components/ui/notice';
import { Pagination } from '#components/ui/pagination';
import { listHref } from '#lib/domain/admin/pages';
import { HOURLY_LIMITS, IMPORT_AREAS, MOST_SOURCES } from '#lib/domain/imports/areas';
import { getRuns } from '#lib/server/imports/run-queries';
import { getSources } from '#lib/server/imports/source-queries';
import { requireMember } from '#lib/server/landlords/session';
import { pageNumberOf, queryOf, type QueryProps } from '../../../page-props';
import { SheetTasks } from './sheet-tasks';

export const metadata = { title: 'Sheets' };

const PATH = IMPORT_AREAS.landlord.path;

export default async function SheetsPage(props: QueryProps) {
  const member = await requireMember();
  const [query, page] = [await queryOf(props), await pageNumberOf(props)];
  const isHistory = query.get('view') === 'runs';
  const list = await (isHistory ? getRuns(member, { page }) : getSources(member, page));
  const tabs = [
    { label: 'Your sheets', href: PATH, isCurrent: !isHistory },
    { label: 'History', href: `${PATH}?view=runs`, isCurrent: isHistory },
  ];

  return (
    <>
      <PageHeader title="Sheets">
        Keep your spaces current from a spreadsheet. You see what would change before anything does.
        {member.landlord.isReviewed && ' The desk reviews each import, but a leased space never waits.'}
      </PageHeader>
      <div className="grid grid-cols-1 gap-8">
        <SheetTasks member={member} />
        <div>
          <Tabs label="Lists" tabs={tabs} />
          {'sources' in list && list.total > 0 && (
            <p className="mb-3 text-sm text-muted">Open a sheet to send its next version, sync it or undo an import.</p>
          )}
          {'runs' in list ? <RunTable label="History" runs={list.runs} /> : <SourceTable sources={list.sources} />}
          {list.total === 0 && (
            <Notice
              as="h2"
              icon="notepad"
              title={isHistory ? 'You have imported nothing yet' : 'You have no sheet on the site yet'}
            >
              Send the list that you already keep. Any column names will do.
            </Notice>
          )}
          <Pagination
            label="Pages"
            page={page}
            pageSize={list.pageSize}
            total={list.total}
            hrefOf={(page) => listHref(PATH, query, { page })}
          />
        </div>
        <PageSection
          title="Send a sheet"
          note={`A link is synced on a schedule. You can have ${MOST_SOURCES} sheets of up to 50 MB and 50,000 rows, and send or sync one ${HOURLY_LIMITS.sheets} times an hour.`}
        >
          <div className="rounded-md border bg-surface p-4">
            <SheetPicker area="landlord" />
          </div>
        </PageSection>
      </div>
    </>
  );
}
