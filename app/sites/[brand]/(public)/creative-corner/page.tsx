import { CornerView } from '#components/articles/corner-view';
import { CORNER_PAGE, metadataWithFeed } from '#lib/seo/articles';
import { getArtists } from '#lib/server/artists/queries';
import { getArticles } from '#lib/server/articles/queries';
import { getCourses } from '#lib/server/courses/queries';
import { getSite } from '#lib/server/site/queries';
import type { BrandProps } from '../../page-props';

export const generateMetadata = async ({ params }: BrandProps) =>
  metadataWithFeed(await getSite((await params).brand), CORNER_PAGE);

export default async function CreativeCornerPage({ params }: BrandProps) {
  const [site, articles, tips, courses, { artists }] = await Promise.all([
    getSite((await params).brand),
    getArticles('article'),
    getArticles('tip'),
    getCourses(),
    getArtists(),
  ]);
  return <CornerView {...{ site, articles, tips, courses, artists }} />;
}
