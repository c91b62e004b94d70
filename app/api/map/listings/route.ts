import { errorResponse, handler } from '#lib/server/http/handler';
import { findMapListings, understandMap } from '#lib/server/map/queries';
import { currentTeam } from '#lib/server/transit/team';

export const GET = handler(async (request) => {
  const { search, view, problems } = await understandMap(request.nextUrl.searchParams);
  if (problems[0]) return errorResponse(400, problems[0].message, problems[0].field);
  return Response.json(await findMapListings(search, view.bounds, await currentTeam()));
}, 'Failed to load listings');
