import { homeMetadata } from '#lib/seo/metadata';
import { getSite } from '#lib/server/site/queries';
import type { BrandProps, QueryProps } from '../../../page-props';
import { SearchPage } from '../../search-page';

// The home page's uncached twin. The middleware sends filtered addresses here, so that `/` itself stays cached.
export const revalidate = 0;

export const generateMetadata = async ({ params }: BrandProps) =>
  homeMetadata(await getSite((await params).brand), false);

export default function FilteredHomePage({ params, searchParams }: BrandProps & QueryProps) {
  return <SearchPage {...{ params, searchParams }} />;
}
