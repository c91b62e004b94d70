import { PageHeader } from '#components/admin/page-header';
import { HeldRentCard } from '#components/listings/admin/held-rent';
import { Notice } from '#components/ui/notice';
import { Pagination } from '#components/ui/pagination';
import { ADMIN_PAGE_SIZE, readListFilters } from '#lib/domain/listings/list-filters';
import { HELD_RENTS_PATH, LISTINGS_PATH } from '#lib/domain/listings/managed-listing';
import { PLAUSIBLE_RENT_PER_SQ_FT } from '#lib/domain/listings/space';
import { requireAdmin } from '#lib/server/admin/session';
import { findManagedListings } from '#lib/server/listings/admin-queries';
import { pageNumberOf, type QueryProps } from '../../../../page-props';
import { confirmRentAction, saveListingAction } from '../actions';

export const metadata = { title: 'Rents to confirm' };

const { min, max } = PLAUSIBLE_RENT_PER_SQ_FT;

export default async function HeldRentsPage(props: QueryProps) {
  const admin = await requireAdmin();
  const page = await pageNumberOf(props);
  const filters = readListFilters(new URLSearchParams({ only: 'held-rent', sort: 'address' }));
  const { listings, counts } = await findManagedListings(admin, filters, page);
  return (
    <>
      <PageHeader title="Rents to confirm" back={{ href: LISTINGS_PATH, label: 'Listings' }}>
        A rent under ${min} or over ${max} per sq ft a year is usually mistyped, so the space is listed without it. A
        confirmation holds for as long as the rent and the size stay the same.
      </PageHeader>
      {listings.length > 0 ? (
        <ul className="grid grid-cols-1 gap-4">
          {listings.map((listing) => (
            <HeldRentCard key={listing.id} listing={listing} confirm={confirmRentAction} save={saveListingAction} />
          ))}
        </ul>
      ) : (
        <Notice icon="check" as="h2" title="No rents to confirm">
          One that looks mistyped will wait here.
        </Notice>
      )}
      <Pagination
        label="Pages of rents"
        page={page}
        total={counts.published ?? 0}
        pageSize={ADMIN_PAGE_SIZE}
        hrefOf={(page) => `${HELD_RENTS_PATH}?page=${page}`}
      />
    </>
  );
}
