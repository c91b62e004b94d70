import { notFound } from 'next/navigation';
import { PageHeader } from '#components/admin/page-header';
import { SpaceFigures } from '#components/figures/space-figures';
import { Link } from '#components/ui/link';
import { periodOf } from '#lib/domain/figures/figures';
import { rentText, shownStatus, sizeText, STATUS_LABELS, titleOf } from '#lib/domain/listings/wording';
import { spaceFiguresPath, spacePath, SPACES_PATH } from '#lib/domain/spaces/pages';
import { findSpaceReport } from '#lib/server/figures/space-report';
import { requireMember } from '#lib/server/landlords/session';
import { getSite } from '#lib/server/site/queries';
import { queryOf, type QueryProps } from '../../../../../page-props';

export const metadata = { title: 'Figures' };

export default async function FiguresPage(props: QueryProps & { params: Promise<{ brand: string; id: string }> }) {
  const member = await requireMember();
  const [{ brand, id }, period] = [await props.params, periodOf((await queryOf(props)).get('period'))];
  const [site, found] = await Promise.all([getSite(brand), findSpaceReport(member, id, period)]);
  const report = found ?? notFound();
  const { listing } = report;
  const facts = [STATUS_LABELS[shownStatus(listing)], rentText(listing.rent), sizeText(listing.squareFeet)];
  return (
    <div className="max-w-5xl">
      <PageHeader
        title={titleOf(listing)}
        back={{ href: SPACES_PATH, label: 'Spaces' }}
        actions={
          <Link href={spacePath(id)} className="button button-small">
            Edit the listing
          </Link>
        }
      >
        {[...facts, ...(listing.isSample ? ['Sample listing'] : [])].join(' · ')}
      </PageHeader>
      <SpaceFigures {...{ report, site }} path={spaceFiguresPath(id)} />
    </div>
  );
}
