import { ArtistDirectoryView } from '#components/artists/directory-view';
import { readArtistFilters } from '#lib/domain/artists/directory';
import { ARTISTS_PAGE } from '#lib/seo/artists';
import { pageMetadata } from '#lib/seo/metadata';
import { findArtists } from '#lib/server/artists/queries';
import { getSite } from '#lib/server/site/queries';
import { pageNumberOf, queryOf, type BrandProps, type QueryProps } from '../../../page-props';

// The artist directory's uncached twin.
export const revalidate = 0;

export const generateMetadata = async ({ params }: BrandProps) =>
  pageMetadata(await getSite((await params).brand), { ...ARTISTS_PAGE, isIndexed: false });

export default async function FilteredArtistsPage(props: BrandProps & QueryProps) {
  const [filters, page] = [readArtistFilters(await queryOf(props)), await pageNumberOf(props)];
  const [site, directory] = await Promise.all([getSite((await props.params).brand), findArtists(filters, page)]);
  return <ArtistDirectoryView {...{ site, filters, page, directory }} />;
}
