import './map.css';
import { MapField } from '#components/map/map-field';
import { MapScreen } from '#components/map/map-screen';
import { SearchBar } from '#components/search/search-bar';
import { SearchLinks } from '#components/search/search-links';
import { SearchMessages } from '#components/search/search-messages';
import { SearchTracker } from '#components/search/search-tracker';
import { Breadcrumbs } from '#components/site/breadcrumbs';
import { JsonLd } from '#components/site/json-ld';
import { mapQuery, mapUrl } from '#lib/domain/map/map-url';
import { offeredPlaces } from '#lib/domain/places/harlem';
import { controlsOf } from '#lib/domain/search/controls';
import { saidOf } from '#lib/domain/search/results-view';
import { filtersOf, hasFilters, searchQuery, searchUrl } from '#lib/domain/search/search-url';
import { summarizeTeam } from '#lib/domain/transit/describe-team';
import { listingList } from '#lib/seo/json-ld';
import { pageMetadata } from '#lib/seo/metadata';
import { findMapPage, getWholeMapPage, streetTilesUrl, understandMap } from '#lib/server/map/queries';
import { getSite } from '#lib/server/site/queries';
import { currentTeam } from '#lib/server/transit/team';
import { queryOf, type BrandProps, type QueryProps } from '../../page-props';

// The page is made for each request, so that it stays one page, and the map stays up, while its address changes.
export const revalidate = 0;

const PAGE = {
  title: 'Map of Offices and Lofts for Rent in New York',
  description: 'See every office and creative loft on the market on a map of the subway, with its rent.',
  path: '/map',
};

export async function generateMetadata(props: BrandProps & QueryProps) {
  const isIndexed = (await queryOf(props)).size === 0;
  return pageMetadata(await getSite((await props.params).brand), { ...PAGE, isIndexed });
}

export default async function MapPage(props: BrandProps & QueryProps) {
  const { search, view, problems } = await understandMap(await queryOf(props));
  const query = mapQuery(search, { bounds: view.bounds });
  const team = await currentTeam();
  const [site, { results, extent }] = await Promise.all([
    getSite((await props.params).brand),
    query || team.length > 0 ? findMapPage(search, view.bounds, team) : getWholeMapPage(),
  ]);
  const filters = { ...search, page: undefined };
  const controls = controlsOf(filters, site.catalogue, mapUrl);

  return (
    <MapScreen
      {...{ filters, extent }}
      first={{ query, results }}
      team={summarizeTeam(team)}
      tilesUrl={streetTilesUrl()}
      site={{ url: site.url, today: site.today }}
    >
      <div className="map-heading">
        <Breadcrumbs site={site} crumbs={[{ name: 'Map Search', path: PAGE.path }]} />
        <h1 className="title-group">Map Search</h1>
      </div>
      <SearchBar controls={controls} catalogue={offeredPlaces(site.catalogue)}>
        <MapField search={filters} />
      </SearchBar>
      <SearchLinks teamHref={controls.teamHref} links={[{ label: 'View Cards', href: searchUrl(filters) }]} />
      <SearchMessages {...saidOf(search, problems, site.today)} />
      {hasFilters(search) && <SearchTracker filters={searchQuery(filtersOf(search))} resultsCount={extent.total} />}
      {results.listings.length > 0 && <JsonLd data={listingList(site, PAGE.title, results.listings)} />}
    </MapScreen>
  );
}
