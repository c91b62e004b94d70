import { HomeView } from '#components/home/home-view';
import { interpretSearch, readSearch } from '#lib/domain/search/read-search';
import { homeMetadata } from '#lib/seo/metadata';
import { withHighlighted } from '#lib/server/calculator/queries';
import { getMarketSummary } from '#lib/server/market/queries';
import { findResults } from '#lib/server/search/queries';
import { getSite } from '#lib/server/site/queries';
import { queryOf, type BrandProps, type QueryProps } from '../../../page-props';
import { HomeAnalytics } from '../../(market)/sections';

// The home page's uncached twin. The middleware sends filtered addresses here, so that `/` itself stays cached.
export const revalidate = 0;

export const generateMetadata = async ({ params }: BrandProps) =>
  homeMetadata(await getSite((await params).brand), false);

export default async function FilteredHomePage(props: BrandProps & QueryProps) {
  const query = await queryOf(props);
  const { search: asked, problems } = readSearch(query);
  const search = interpretSearch(asked);
  const [site, market, results] = await Promise.all([
    getSite((await props.params).brand),
    getMarketSummary(),
    findResults(search).then((found) => withHighlighted(found, query)),
  ]);
  return <HomeView {...{ site, market, search, problems, results }} analytics={<HomeAnalytics site={site} />} />;
}
