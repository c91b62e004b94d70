import { runBackupsOnVercel } from '#lib/server/backups/run-on-vercel';
import { handler } from '#lib/server/http/handler';
import { requireCronSecret } from '#lib/server/http/visitor';
import { runDueJobs } from '#lib/server/jobs/run-jobs';
import { expireChangedPages } from '#lib/server/site/cache';

export const POST = handler(async (request) => {
  requireCronSecret(request.headers);
  runBackupsOnVercel();
  const ran = await runDueJobs({ withSchedules: request.nextUrl.searchParams.has('schedules') });
  await expireChangedPages();
  return Response.json({ ran });
});

// Hosted schedulers call with GET.
export const GET = POST;
