import { PageHeader } from '#components/admin/page-header';
import { Tabs } from '#components/admin/tabs';
import { BulkForm } from '#components/listings/admin/bulk-form';
import { ListingFilters } from '#components/listings/admin/listing-filters';
import { ListingTable } from '#components/listings/admin/listing-table';
import { Icon } from '#components/ui/icon';
import { Link } from '#components/ui/link';
import { Notice } from '#components/ui/notice';
import { Pagination } from '#components/ui/pagination';
import { listHref } from '#lib/domain/admin/pages';
import { newYorkDate } from '#lib/domain/calendar';
import { ADMIN_PAGE_SIZE, BULK_OPERATIONS, readListFilters } from '#lib/domain/listings/list-filters';
import { DUPLICATES_PATH, LISTINGS_PATH, PUBLICATIONS, type Publication } from '#lib/domain/listings/managed-listing';
import { requireAdmin } from '#lib/server/admin/session';
import { findManagedListings } from '#lib/server/listings/admin-queries';
import { pageNumberOf, queryOf, type QueryProps } from '../../../page-props';
import { changeListingsAction } from './actions';

export const metadata = { title: 'Listings' };

const OPERATIONS: Record<Publication, Record<string, string>> = {
  published: BULK_OPERATIONS,
  withdrawn: { restore: 'List again', leased: BULK_OPERATIONS.leased, delete: BULK_OPERATIONS.delete },
  deleted: { restore: 'Restore' },
  merged: { restore: 'Undo the merge' },
};

export default async function ListingsPage(props: QueryProps) {
  const admin = await requireAdmin();
  const [query, page] = await Promise.all([queryOf(props), pageNumberOf(props)]);
  const filters = readListFilters(query);
  const { counts, listings, sources } = await findManagedListings(admin, filters, page);
  const total = counts[filters.publication] ?? 0;
  const today = newYorkDate(new Date());
  const newPath = listHref(`${LISTINGS_PATH}/new`, new URLSearchParams(), { building: filters.building ?? null });

  return (
    <>
      <PageHeader
        title="Listings"
        actions={
          <>
            <Link href={DUPLICATES_PATH} className="button button-small">
              Duplicates
            </Link>
            <Link href={newPath} className="button button-small button-primary">
              <Icon name="plus" /> New listing
            </Link>
          </>
        }
      />
      <Tabs
        label="Publication"
        tabs={Object.entries(PUBLICATIONS).map(([publication, label]) => ({
          label,
          href: listHref(LISTINGS_PATH, query, { publication }),
          isCurrent: publication === filters.publication,
          count: counts[publication] ?? 0,
        }))}
      />
      <ListingFilters {...{ filters, sources }} />
      {filters.building && (
        <Link href={listHref(LISTINGS_PATH, query, { building: null })} className="chip mb-2">
          In one building <Icon name="close" /> <span className="sr-only">Show every building</span>
        </Link>
      )}
      {listings.length > 0 ? (
        <BulkForm
          key={String(query)}
          action={changeListingsAction}
          operations={OPERATIONS[filters.publication]}
          query={String(query)}
          shown={listings.length}
          {...{ total, today }}
        >
          <ListingTable {...{ listings, today }} />
        </BulkForm>
      ) : (
        <Notice icon="building" as="h2" title={sources.length > 0 ? 'No listings here' : 'No listings yet'}>
          {sources.length > 0 ? 'Try another tab, or fewer words and filters.' : 'Import a sheet, or add one by hand.'}
        </Notice>
      )}
      <Pagination
        label="Pages of listings"
        {...{ page, total }}
        pageSize={ADMIN_PAGE_SIZE}
        hrefOf={(page) => listHref(LISTINGS_PATH, query, { page })}
      />
    </>
  );
}
