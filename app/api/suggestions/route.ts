import { MAX_QUERY_LENGTH } from '#lib/domain/listings/filters';
import { handler } from '#lib/server/http/handler';
import { suggest } from '#lib/server/search/suggest';

export const GET = handler(async ({ nextUrl }) => {
  const typed = (nextUrl.searchParams.get('q') ?? '').slice(0, MAX_QUERY_LENGTH).replace(/[\p{Cc}\p{Cs}]/gu, ' ');
  return Response.json(await suggest(typed), { headers: { 'cache-control': 'private, max-age=60' } });
});
