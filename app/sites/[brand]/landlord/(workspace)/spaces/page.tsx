import { PageHeader } from '#components/admin/page-header';
import { Tabs } from '#components/admin/tabs';
import { BulkForm } from '#components/listings/admin/bulk-form';
import { ListingFilters } from '#components/listings/admin/listing-filters';
import { ListingTable } from '#components/listings/admin/listing-table';
import { AddSpaceLink } from '#components/spaces/add-space-link';
import { Link } from '#components/ui/link';
import { Notice } from '#components/ui/notice';
import { Pagination } from '#components/ui/pagination';
import { listHref } from '#lib/domain/admin/pages';
import { newYorkDate } from '#lib/domain/calendar';
import { ADMIN_PAGE_SIZE, BULK_OPERATIONS, readListFilters } from '#lib/domain/listings/list-filters';
import { PUBLICATIONS, type Publication } from '#lib/domain/listings/managed-listing';
import { OWN_REVIEWS_PATH, SPACES_PATH } from '#lib/domain/spaces/pages';
import { requireMember } from '#lib/server/landlords/session';
import { findManagedListings } from '#lib/server/listings/admin-queries';
import { countProposals } from '#lib/server/spaces/queries';
import { pageNumberOf, queryOf, type QueryProps } from '../../../page-props';
import { changeSpacesAction } from './actions';

export const metadata = { title: 'Spaces' };

const TABS = { published: PUBLICATIONS.published, withdrawn: PUBLICATIONS.withdrawn, deleted: 'Removed by the desk' };
const EITHER_WAY = { leased: BULK_OPERATIONS.leased, restore: 'Put back on the market' };
const OPERATIONS: Partial<Record<Publication, Record<string, string>>> = {
  published: { confirm: 'Confirm as still available', ...EITHER_WAY, withdraw: 'Withdraw' },
  withdrawn: EITHER_WAY,
};

export default async function SpacesPage(props: QueryProps) {
  const member = await requireMember();
  const [query, page] = await Promise.all([queryOf(props), pageNumberOf(props)]);
  const filters = readListFilters(query);
  const [{ counts, listings, sources }, waiting] = await Promise.all([
    findManagedListings(member, filters, page),
    countProposals(member, 'waiting'),
  ]);
  const total = counts[filters.publication] ?? 0;
  const today = newYorkDate(new Date());
  const operations = OPERATIONS[filters.publication];
  const table = <ListingTable {...{ listings, today }} isLandlords />;
  const tabs = Object.entries(TABS).map(([publication, label]) => ({
    label,
    href: listHref(SPACES_PATH, query, { publication }),
    isCurrent: publication === filters.publication,
    count: counts[publication] ?? 0,
  }));
  const inReview = { label: 'In review', href: OWN_REVIEWS_PATH, isCurrent: false, count: waiting };

  return (
    <>
      <PageHeader title="Spaces" actions={<AddSpaceLink />} />
      <Tabs
        label="Lists of spaces"
        tabs={[
          ...tabs.filter(({ label, count, isCurrent }) => label !== TABS.deleted || count > 0 || isCurrent),
          ...(member.landlord.isReviewed || waiting > 0 ? [inReview] : []),
        ]}
      />
      {sources.length > 0 && <ListingFilters {...{ filters, sources }} isLandlords />}
      {listings.length > 0 && !operations && table}
      {listings.length > 0 && operations && (
        <BulkForm
          key={String(query)}
          action={changeSpacesAction}
          query={String(query)}
          shown={listings.length}
          {...{ operations, total, today }}
        >
          {table}
        </BulkForm>
      )}
      {listings.length === 0 &&
        (sources.length > 0 ? (
          <Notice icon="building" as="h2" title="No spaces here">
            Try another tab, or fewer words and filters.
          </Notice>
        ) : (
          <Notice
            icon="building"
            as="h2"
            title="No spaces on the site yet"
            actions={
              <Link href="/landlord/sheets" className="button button-small">
                Send a sheet
              </Link>
            }
          >
            {waiting > 0 ? 'What you sent is in review.' : 'Add them one at a time, or send a sheet with all of them.'}
          </Notice>
        ))}
      <Pagination
        label="Pages of spaces"
        {...{ page, total }}
        pageSize={ADMIN_PAGE_SIZE}
        hrefOf={(page) => listHref(SPACES_PATH, query, { page })}
      />
    </>
  );
}
