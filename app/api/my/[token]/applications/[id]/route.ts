import { after } from 'next/server';
import { requireTenant } from '#lib/server/conversations/tenant-links';
import { handler, readJson } from '#lib/server/http/handler';
import { sendQueuedMail } from '#lib/server/jobs/run-jobs';
import { applyFromOffer } from '#lib/server/offers/apply-from-offer';

export const POST = handler(async (request, { params }: { params: Promise<{ token: string; id: string }> }) => {
  const { token, id } = await params;
  const submission = await applyFromOffer(await requireTenant(token), id, await readJson(request), request.headers);
  after(sendQueuedMail);
  return Response.json(submission, { status: 201 });
}, 'Failed to submit application');
