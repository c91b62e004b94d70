import { notFound } from 'next/navigation';
import { neighborhoodBySlug } from '#lib/domain/places/neighborhoods';
import { neighborhoodMetadata } from '#lib/seo/metadata';
import { getSite } from '#lib/server/site/queries';
import type { QueryProps, SlugProps } from '../../../../page-props';
import { SearchPage } from '../../../search-page';

// The neighborhood page's uncached twin.
export const revalidate = 0;

export async function generateMetadata({ params }: SlugProps) {
  const { brand, slug } = await params;
  return neighborhoodMetadata(await getSite(brand), neighborhoodBySlug(slug) ?? notFound(), false);
}

export default async function FilteredNeighborhoodPage({ params, searchParams }: SlugProps & QueryProps) {
  return <SearchPage {...{ params, searchParams }} place={{ neighborhood: [(await params).slug] }} />;
}
