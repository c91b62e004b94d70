import { after } from 'next/server';
import type { Reply } from '#lib/domain/api/replies';
import { receiveEvent } from '#lib/server/ledger/receive-event';
import { handler, readBody } from '#lib/server/http/handler';
import { sendQueuedMail } from '#lib/server/jobs/run-jobs';

const MAX_EVENT_BYTES = 1024 * 1024;

// Any answer but a 2xx makes Stripe send the event again.
export const POST = handler(async (request) => {
  await receiveEvent(await readBody(request, MAX_EVENT_BYTES), request.headers.get('stripe-signature') ?? '');
  after(sendQueuedMail);
  return Response.json({ received: true } satisfies Reply<'Received'>);
});
