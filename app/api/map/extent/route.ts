import { errorResponse, handler } from '#lib/server/http/handler';
import { findExtent, understandMap } from '#lib/server/map/queries';

export const GET = handler(async (request) => {
  const { search, problems } = await understandMap(request.nextUrl.searchParams);
  if (problems[0]) return errorResponse(400, problems[0].message, problems[0].field);
  return Response.json(await findExtent(search));
}, 'Failed to load listings');
