import { NeighborhoodView } from '#components/places/neighborhood-view';
import { interpretSearch, readSearch } from '#lib/domain/search/read-search';
import { neighborhoodMetadata } from '#lib/seo/metadata';
import { findResults } from '#lib/server/search/queries';
import { queryOf, type QueryProps, type SlugProps } from '../../../../page-props';
import { PlaceAnalytics } from '../../../(market)/sections';
import { readPlace } from '../read-place';

// The neighborhood page's uncached twin.
export const revalidate = 0;

export async function generateMetadata(props: SlugProps) {
  const { site, place } = await readPlace(props);
  return neighborhoodMetadata(site, place, false);
}

export default async function FilteredNeighborhoodPage(props: SlugProps & QueryProps) {
  const page = await readPlace(props);
  const { search: asked, problems } = readSearch(await queryOf(props));
  const search = interpretSearch({ ...asked, neighborhood: page.place.slug });
  return (
    <NeighborhoodView
      {...page}
      search={search}
      problems={problems}
      analytics={<PlaceAnalytics {...page} />}
      results={await findResults(search)}
    />
  );
}
