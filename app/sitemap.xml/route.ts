import { handler } from '#lib/server/http/handler';
import { sitemapRoot } from '#lib/server/routes/sitemap';

export const revalidate = 0;
export const GET = handler(sitemapRoot);
