import { PageHeader } from '#components/admin/page-header';
import { ListingForm } from '#components/listings/admin/listing-form';
import { LISTINGS_PATH } from '#lib/domain/listings/managed-listing';
import { requireAdmin } from '#lib/server/admin/session';
import { findBuildingToEdit } from '#lib/server/buildings/admin-queries';
import { getSite } from '#lib/server/site/queries';
import { queryOf, type BrandProps, type QueryProps } from '../../../../page-props';
import { addListingAction } from '../actions';

export const metadata = { title: 'New listing' };

export default async function NewListingPage(props: BrandProps & QueryProps) {
  const admin = await requireAdmin();
  const building = await findBuildingToEdit(admin, (await queryOf(props)).get('building'));
  const { catalogue } = await getSite((await props.params).brand);
  const start = {
    address: building?.address ?? '',
    neighborhood: building?.neighborhood ?? '',
    borough: building?.borough ?? '',
    postalCode: building?.postal_code ?? '',
  };
  return (
    <>
      <PageHeader title="New listing" back={{ href: LISTINGS_PATH, label: 'Listings' }}>
        Only the address and its area are needed. It goes on the site as soon as you add it.{' '}
        {catalogue.isSample && <strong className="text-ink">Your first real listing removes the sample data.</strong>}
      </PageHeader>
      <ListingForm action={addListingAction} start={start} />
    </>
  );
}
