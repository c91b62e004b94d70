import { handler } from '#lib/server/http/handler';
import { readFeed } from '#lib/server/tours/feeds';

export const GET = handler(
  async ({ nextUrl }) =>
    new Response(await readFeed(nextUrl.searchParams.get('token') ?? ''), {
      headers: { 'content-type': 'text/calendar; charset=utf-8', 'x-robots-tag': 'noindex' },
    }),
);
