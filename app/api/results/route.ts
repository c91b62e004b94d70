import { handler } from '#lib/server/http/handler';
import { requestBrand } from '#lib/server/http/visitor';
import { resultsAt } from '#lib/server/search/results-reply';
import { getSite } from '#lib/server/site/queries';

export const GET = handler(async ({ nextUrl: { searchParams }, headers }) => {
  const site = await getSite(requestBrand(headers));
  return Response.json(await resultsAt(searchParams.get('address') ?? '', searchParams.get('wants'), site));
}, 'Failed to load listings');
