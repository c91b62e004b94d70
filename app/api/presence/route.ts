import { handler, readJson } from '#lib/server/http/handler';
import { runJobsOnVisits } from '#lib/server/jobs/run-on-visits';
import { recordPresence } from '#lib/server/tracking/record-events';
import { keepStampWithTeam } from '#lib/server/transit/save-team';

export const POST = handler(async (request) => {
  runJobsOnVisits();
  await keepStampWithTeam();
  return Response.json(await recordPresence(await readJson(request), request.headers));
});
