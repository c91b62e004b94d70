import { HomeView } from '#components/home/home-view';
import { homeMetadata } from '#lib/seo/metadata';
import { getMarketSummary } from '#lib/server/market/queries';
import { getOverview } from '#lib/server/search/queries';
import { getSite } from '#lib/server/site/queries';
import type { BrandProps } from '../../page-props';
import { HomeAnalytics } from '../(market)/sections';

export const generateMetadata = async ({ params }: BrandProps) =>
  homeMetadata(await getSite((await params).brand), true);

export default async function HomePage({ params }: BrandProps) {
  const [site, market, overview] = await Promise.all([
    getSite((await params).brand),
    getMarketSummary(),
    getOverview({}),
  ]);
  return <HomeView {...{ site, market, overview }} analytics={<HomeAnalytics site={site} />} />;
}
