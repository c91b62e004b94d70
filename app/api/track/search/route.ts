import { handler, readJson } from '#lib/server/http/handler';
import { isOwnVisit } from '#lib/server/tracking/own-visit';
import { recordSearch } from '#lib/server/tracking/record-events';

export const POST = handler(async (request) => {
  const event = await readJson(request);
  if (!(await isOwnVisit())) await recordSearch(event, request.headers);
  return Response.json({ success: true });
});
