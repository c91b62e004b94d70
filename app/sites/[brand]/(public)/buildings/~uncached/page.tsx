import { BuildingsComingSoon } from '#components/buildings/buildings-switch';
import { DirectoryView } from '#components/buildings/directory-view';
import { readBuildingFilters } from '#lib/domain/buildings/directory';
import { DIRECTORY_PAGE } from '#lib/seo/buildings';
import { pageMetadata } from '#lib/seo/metadata';
import { findBuildings } from '#lib/server/buildings/queries';
import { getSite } from '#lib/server/site/queries';
import { pageNumberOf, queryOf, type BrandProps, type QueryProps } from '../../../page-props';

// The directory's uncached twin.
export const revalidate = 0;

export const generateMetadata = async ({ params }: BrandProps) =>
  pageMetadata(await getSite((await params).brand), { ...DIRECTORY_PAGE, isIndexed: false });

export default async function FilteredBuildingsPage(props: BrandProps & QueryProps) {
  const [filters, page] = [readBuildingFilters(await queryOf(props)), await pageNumberOf(props)];
  const [site, directory] = await Promise.all([getSite((await props.params).brand), findBuildings(filters, page)]);
  if (!site.settings.buildings_page_enabled) return <BuildingsComingSoon />;
  return <DirectoryView {...{ site, filters, page, directory }} />;
}
