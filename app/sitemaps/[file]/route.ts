import { handler } from '#lib/server/http/handler';
import { sitemapPart } from '#lib/server/routes/sitemap';

export const GET = handler(async (_request, { params }: { params: Promise<{ file: string }> }) =>
  sitemapPart(Number(/^(\d+)\.xml$/.exec((await params).file)?.[1])),
);
