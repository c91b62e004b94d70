import { articleFeed } from '#lib/domain/articles/feed';
import { getFeedArticles } from '#lib/server/articles/queries';
import { handler } from '#lib/server/http/handler';
import { getSite } from '#lib/server/site/queries';
import type { BrandProps } from '../../../../page-props';

export const revalidate = 0;

export const GET = handler(async (_request, { params }: BrandProps) => {
  const [site, articles] = await Promise.all([getSite((await params).brand), getFeedArticles()]);
  return new Response(articleFeed(site, articles), {
    headers: {
      'content-type': 'application/rss+xml; charset=utf-8',
      'cache-control': 'public, max-age=0, s-maxage=60',
    },
  });
});
