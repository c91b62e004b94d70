import { PermitsView } from '#components/records/permits-view';
import { readPermitFilters } from '#lib/domain/records/permit-search';
import { pageMetadata } from '#lib/seo/metadata';
import { PERMITS_PAGE } from '#lib/seo/records';
import { findPermits } from '#lib/server/records/queries';
import { getSite } from '#lib/server/site/queries';
import { pageNumberOf, queryOf, type BrandProps, type QueryProps } from '../../../page-props';

// The permit page's uncached twin.
export const revalidate = 0;

export const generateMetadata = async ({ params }: BrandProps) =>
  pageMetadata(await getSite((await params).brand), { ...PERMITS_PAGE, isIndexed: false });

export default async function FilteredPermitsPage(props: BrandProps & QueryProps) {
  const [{ filters, problems }, page] = [readPermitFilters(await queryOf(props)), await pageNumberOf(props)];
  const [site, results] = await Promise.all([getSite((await props.params).brand), findPermits(filters, page)]);
  return <PermitsView {...{ site, filters, problems, page, results }} />;
}
