import { after } from 'next/server';
import type { Reply } from '#lib/domain/api/replies';
import { currentAdmin } from '#lib/server/admin/session';
import { submitApplication } from '#lib/server/applications/submit-application';
import { handler, readJson } from '#lib/server/http/handler';
import { sendQueuedMail } from '#lib/server/jobs/run-jobs';

export const POST = handler(async (request) => {
  const submission = await submitApplication(await readJson(request), request.headers, Boolean(await currentAdmin()));
  after(sendQueuedMail);
  return Response.json(submission satisfies Reply<'Application'>, { status: 201 });
}, 'Failed to submit application');
