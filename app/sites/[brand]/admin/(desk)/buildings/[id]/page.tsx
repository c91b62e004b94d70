import { notFound } from 'next/navigation';
import { PageHeader } from '#components/admin/page-header';
import { BuildingForm } from '#components/buildings/admin/building-form';
import { ActionButton } from '#components/forms/action-button';
import { Link } from '#components/ui/link';
import { buildingPath, buildingTitle } from '#lib/domain/buildings/building';
import { BUILDINGS_PATH } from '#lib/domain/buildings/managed-building';
import { plural } from '#lib/domain/format';
import { LISTINGS_PATH } from '#lib/domain/listings/managed-listing';
import { placeOf } from '#lib/domain/listings/wording';
import { requireAdmin } from '#lib/server/admin/session';
import { findBuildingToEdit } from '#lib/server/buildings/admin-queries';
import { deleteBuildingAction, saveBuildingAction } from '../actions';

export const metadata = { title: 'Edit building' };

const NO_PAGE = 'It has no page: none of its spaces is on the site, or building pages are off in Settings.';

export default async function EditBuildingPage({ params }: { params: Promise<{ id: string }> }) {
  const building = (await findBuildingToEdit(await requireAdmin(), (await params).id)) ?? notFound();
  const { id, hasPage, listingCount } = building;
  return (
    <>
      <PageHeader
        title={buildingTitle(building)}
        back={{ href: BUILDINGS_PATH, label: 'Buildings' }}
        actions={
          <>
            {hasPage && (
              <a href={buildingPath(building.slug)} className="button button-small">
                View on site
              </a>
            )}
            <Link href={`${LISTINGS_PATH}?building=${id}`} className="button button-small">
              {plural(listingCount, 'listing')}
            </Link>
            {listingCount === 0 && (
              <ActionButton
                action={deleteBuildingAction}
                fields={{ id }}
                confirm={`Delete ${building.address} for good?`}
              >
                Delete
              </ActionButton>
            )}
          </>
        }
      >
        {placeOf(building)}. What you change stays so through imports and the city’s updates.{' '}
        {building.is_active && !hasPage && NO_PAGE}
      </PageHeader>
      <BuildingForm action={saveBuildingAction} building={building} />
    </>
  );
}
