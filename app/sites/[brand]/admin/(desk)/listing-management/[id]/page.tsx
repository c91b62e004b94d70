import { notFound } from 'next/navigation';
import { PageHeader } from '#components/admin/page-header';
import { ListingForm } from '#components/listings/admin/listing-form';
import { ListingActions, ListingStanding } from '#components/listings/admin/listing-standing';
import { RentChanges } from '#components/listings/admin/rent-changes';
import { Link } from '#components/ui/link';
import { landlordHref } from '#lib/domain/landlords/pages';
import { currentData, LISTINGS_PATH } from '#lib/domain/listings/managed-listing';
import { doubtsAbout } from '#lib/domain/listings/read-listing-form';
import { titleOf } from '#lib/domain/listings/wording';
import { REVIEWS_PATH } from '#lib/domain/spaces/pages';
import { requireAdmin } from '#lib/server/admin/session';
import { findListingToEdit } from '#lib/server/listings/admin-queries';
import { queryOf, type QueryProps } from '../../../../page-props';
import { changeListingsAction, confirmRentAction, reclassifyRentChangeAction, saveListingAction } from '../actions';
import { ListingFigures } from './figures';

export const metadata = { title: 'Edit listing' };

export default async function EditListingPage(props: QueryProps & { params: Promise<{ brand: string; id: string }> }) {
  const admin = await requireAdmin();
  const { brand, id } = await props.params;
  const listing = (await findListingToEdit(admin, id)) ?? notFound();
  return (
    <>
      <PageHeader
        title={titleOf(listing)}
        back={{ href: LISTINGS_PATH, label: 'Listings' }}
        actions={<ListingActions listing={listing} action={changeListingsAction} />}
      >
        {listing.sheet ? (
          <span className="wrap-anywhere">From {listing.sheet}. A field that you change stays so through imports.</span>
        ) : (
          'No sheet lists this space.'
        )}
      </PageHeader>
      <ListingStanding listing={listing} confirmRent={confirmRentAction}>
        {listing.landlord && (
          <p>
            <Link href={landlordHref(listing.landlord.id)} className="link font-semibold">
              {listing.landlord.name}
            </Link>{' '}
            can edit it too, and sees what you change.{' '}
            {listing.isInReview && (
              <Link href={`${REVIEWS_PATH}?landlord=${listing.landlord.id}`} className="link font-semibold">
                A change of theirs waits for review.
              </Link>
            )}
          </p>
        )}
      </ListingStanding>
      <ListingForm
        action={saveListingAction}
        listing={listing}
        doubts={doubtsAbout(currentData(listing), new Date())}
      />
      <RentChanges listing={listing} action={reclassifyRentChangeAction} />
      <ListingFigures {...{ admin, brand, id }} period={(await queryOf(props)).get('period')} />
    </>
  );
}
