import { ListFilter } from '#components/admin/list-filter';
import { ListSearch } from '#components/admin/list-search';
import { PageHeader } from '#components/admin/page-header';
import { BuildingTable } from '#components/buildings/admin/building-table';
import { Icon } from '#components/ui/icon';
import { Link } from '#components/ui/link';
import { Notice } from '#components/ui/notice';
import { Pagination } from '#components/ui/pagination';
import { listHref } from '#lib/domain/admin/pages';
import { BUILDING_FILTERS, BUILDINGS_PATH, readBuildingFilters } from '#lib/domain/buildings/managed-building';
import { plural } from '#lib/domain/format';
import { ADMIN_PAGE_SIZE } from '#lib/domain/listings/list-filters';
import { BOROUGH_CHOICES } from '#lib/domain/places/boroughs';
import { requireAdmin } from '#lib/server/admin/session';
import { findManagedBuildings } from '#lib/server/buildings/admin-queries';
import { pageNumberOf, queryOf, type QueryProps } from '../../../page-props';

export const metadata = { title: 'Buildings' };

export default async function BuildingsPage(props: QueryProps) {
  const admin = await requireAdmin();
  const [query, page] = await Promise.all([queryOf(props), pageNumberOf(props)]);
  const filters = readBuildingFilters(query);
  const { total, buildings } = await findManagedBuildings(admin, filters, page);
  return (
    <>
      <PageHeader
        title="Buildings"
        actions={
          <Link href={`${BUILDINGS_PATH}/new`} className="button button-small button-primary">
            <Icon name="plus" /> New building
          </Link>
        }
      >
        {plural(total, 'building')}. Each listing’s address adds its building here.
      </PageHeader>
      <ListSearch path={BUILDINGS_PATH} label="Name, address or area" text={filters.q ?? ''}>
        <ListFilter
          name="borough"
          label="Borough"
          any="Any borough"
          choices={BOROUGH_CHOICES}
          value={filters.borough}
        />
        <ListFilter name="only" label="Show only" any="Any kind" choices={BUILDING_FILTERS} value={filters.only} />
      </ListSearch>
      <BuildingTable buildings={buildings} />
      {buildings.length === 0 && (
        <Notice icon="building" as="h2" title="No buildings here">
          {query.size > 0 ? 'Try fewer words and filters.' : 'Import a sheet of listings, or add a building by hand.'}
        </Notice>
      )}
      <Pagination
        label="Pages of buildings"
        {...{ page, total }}
        pageSize={ADMIN_PAGE_SIZE}
        hrefOf={(page) => listHref(BUILDINGS_PATH, query, { page })}
      />
    </>
  );
}
