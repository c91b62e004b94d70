import { AdminTable, type Column } from '#components/admin/admin-table';
import { Thumbnail } from '#components/admin/thumbnail';
import { Link } from '#components/ui/link';
import { buildingTitle } from '#lib/domain/buildings/building';
import { editBuildingPath } from '#lib/domain/buildings/managed-building';
import type { ManagedBuilding } from '#lib/domain/buildings/shapes';
import { count } from '#lib/domain/format';
import { placeOf } from '#lib/domain/listings/wording';

const COLUMNS: Column<ManagedBuilding>[] = [
  {
    heading: 'Building',
    cell: (building) => (
      <div className="flex items-center gap-3">
        <Thumbnail photo={building.photo} />
        <div className="min-w-0">
          <Link
            href={editBuildingPath(building.id)}
            className="block py-0.5 font-semibold wrap-anywhere hover:text-accent"
          >
            {buildingTitle(building)}
          </Link>
          <p className="text-muted">
            {placeOf(building)} {building.isSample && '· Sample'}
          </p>
        </div>
      </div>
    ),
  },
  {
    heading: 'Page',
    cell: ({ isActive, hasPage }) =>
      hasPage ? 'Active' : <span className="text-brick">{isActive ? 'Not shown' : 'Switched off'}</span>,
  },
  {
    heading: 'Position',
    cell: ({ latitude }) => (latitude === null ? <span className="text-muted">Unknown</span> : 'Placed'),
    isMinor: true,
  },
  { heading: 'Available', cell: ({ availableCount }) => count(availableCount), isNumber: true, isMinor: true },
  { heading: 'Past spaces', cell: ({ pastCount }) => count(pastCount), isNumber: true, isMinor: true },
];

export const BuildingTable = ({ buildings }: { buildings: ManagedBuilding[] }) => (
  <AdminTable label="Buildings" rows={buildings} columns={COLUMNS} keyOf={({ id }) => id} />
);
