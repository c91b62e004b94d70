import { BOUNDS_FORMAT } from '#lib/domain/map/map-url';
import { MAX_ZOOM } from '#lib/domain/map/pins';
import { errorResponse, handler } from '#lib/server/http/handler';
import { findPins, understandMap } from '#lib/server/map/queries';

export const GET = handler(async ({ nextUrl: { searchParams } }) => {
  const { search, view, problems } = await understandMap(searchParams);
  const zoom = Number(searchParams.get('zoom') || NaN);
  if (problems[0]) return errorResponse(400, problems[0].message, problems[0].field);
  if (!view.bounds) return errorResponse(400, `bounds ${BOUNDS_FORMAT}`, 'bounds');
  if (!(zoom >= 0 && zoom <= MAX_ZOOM)) return errorResponse(400, `zoom must be from 0 to ${MAX_ZOOM}`, 'zoom');
  return Response.json({ pins: await findPins(search, view.bounds, zoom) });
}, 'Failed to load the map');
