import { PageHeader } from '#components/admin/page-header';
import { BuildingForm } from '#components/buildings/admin/building-form';
import { BUILDINGS_PATH } from '#lib/domain/buildings/managed-building';
import { requireAdmin } from '#lib/server/admin/session';
import { addBuildingAction } from '../actions';

export const metadata = { title: 'New building' };

export default async function NewBuildingPage() {
  await requireAdmin();
  return (
    <>
      <PageHeader title="New building" back={{ href: BUILDINGS_PATH, label: 'Buildings' }}>
        It gets a page at once. Listings at its address join it.
      </PageHeader>
      <BuildingForm action={addBuildingAction} />
    </>
  );
}
