import { robotsText } from '#lib/domain/routes/crawlers';
import { handler } from '#lib/server/http/handler';
import { CRAWLER_HEADERS } from '#lib/server/routes/sitemap';
import { siteUrl } from '#lib/server/site/queries';

// The sitemap's address is a setting, which the build does not have.
export const revalidate = 0;

export const GET = handler(
  async () =>
    new Response(robotsText(siteUrl()), {
      headers: { ...CRAWLER_HEADERS, 'content-type': 'text/plain; charset=utf-8' },
    }),
);
