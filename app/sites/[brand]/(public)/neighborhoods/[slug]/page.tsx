import { NeighborhoodView } from '#components/places/neighborhood-view';
import { neighborhoodMetadata } from '#lib/seo/metadata';
import { getOverview } from '#lib/server/search/queries';
import type { SlugProps } from '../../../page-props';
import { PlaceAnalytics } from '../../(market)/sections';
import { readPlace } from './read-place';

export const generateStaticParams = () => [];

export async function generateMetadata(props: SlugProps) {
  const { site, place } = await readPlace(props);
  return neighborhoodMetadata(site, place, true);
}

export default async function NeighborhoodPage(props: SlugProps) {
  const page = await readPlace(props);
  const search = { neighborhood: [page.place.slug] };
  return (
    <NeighborhoodView
      {...page}
      search={search}
      analytics={<PlaceAnalytics {...page} />}
      overview={await getOverview(search)}
    />
  );
}
