import { PlaceHeader } from '#components/places/place-header';
import { Choice, NEIGHBORHOOD_CHOICES, NothingFound, RecordsForm } from '#components/records/records-form';
import { Breadcrumbs } from '#components/site/breadcrumbs';
import { JsonLd } from '#components/site/json-ld';
import { Checkbox } from '#components/ui/checkbox';
import { TextField } from '#components/ui/field';
import { Pagination } from '#components/ui/pagination';
import { buildingPath } from '#lib/domain/buildings/building';
import { BUILDINGS_PER_PAGE, type BuildingFilters, type Directory } from '#lib/domain/buildings/directory';
import { plural } from '#lib/domain/format';
import { BOROUGHS } from '#lib/domain/places/boroughs';
import { lotCredit } from '#lib/domain/records/lot-credit';
import { filteredUrl } from '#lib/domain/site/filtered-pages';
import type { Site } from '#lib/domain/site/site';
import { DIRECTORY_PAGE } from '#lib/seo/buildings';
import { itemList } from '#lib/seo/json-ld';
import { BuildingCard } from './building-card';
import { BuildingsSwitch } from './buildings-switch';

type Props = { site: Site; filters: BuildingFilters; page: number; directory: Directory };

export function DirectoryView({ site, filters, page, directory: { total, buildings } }: Props) {
  const { path, title, description } = DIRECTORY_PAGE;
  const items = buildings.map(({ address, slug }) => ({ name: address, path: buildingPath(slug) }));
  return (
    <BuildingsSwitch>
      <JsonLd data={itemList(site, title, items)} />
      <Breadcrumbs site={site} crumbs={[{ name: 'Buildings', path }]} />
      <PlaceHeader title="Office and loft buildings" lede={description} />
      <RecordsForm label="Buildings" path={path} filters={filters} className="lg:grid-cols-[2fr_1fr_1fr_auto_auto]">
        <TextField
          label="Address"
          type="search"
          name="q"
          defaultValue={filters.q}
          placeholder="Street, number or ZIP code"
          required={false}
        />
        <Choice
          label="Borough"
          name="borough"
          chosen={filters.borough}
          choices={BOROUGHS.map(({ slug, name }) => [slug, name])}
        />
        <Choice label="Neighborhood" name="neighborhood" chosen={filters.neighborhood} choices={NEIGHBORHOOD_CHOICES} />
        <div className="py-1">
          <Checkbox name="available" value="1" defaultChecked={filters.available === '1'}>
            Has space available
          </Checkbox>
        </div>
      </RecordsForm>

      <section id="results" className="mt-8">
        <h2 className="title-group mb-4">{plural(total, 'building')}</h2>
        {buildings.length === 0 && <NothingFound what="buildings" path={path} />}
        <ul className="card-grid gap-3 sm:gap-5">
          {buildings.map((building) => (
            <BuildingCard key={building.slug} building={building} />
          ))}
        </ul>
        <Pagination
          label="Pages"
          {...{ page, total, pageSize: BUILDINGS_PER_PAGE }}
          hrefOf={(number) => `${filteredUrl(path, filters, number)}#results`}
        />
        <p className="mt-6 text-xs text-muted">
          Buildings with the most space available come first. {lotCredit(buildings)}
        </p>
      </section>
    </BuildingsSwitch>
  );
}
