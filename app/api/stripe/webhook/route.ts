import { after } from 'next/server';
import type { Reply } from '#lib/domain/api/replies';
import { receiveEvent } from '#lib/server/ledger/receive-event';
import { handler, readBody } from '#lib/server/http/handler';
import { sendQueuedMail } from '#lib/server/jobs/run-jobs';
import { noteSignedEvent } from '#lib/server/launch/stripe';

const MAX_EVENT_BYTES = 1024 * 1024;

// Any answer but a 2xx makes Stripe send the event again.
export const POST = handler(async (request) => {
  const body = await readBody(request, MAX_EVENT_BYTES);
  await receiveEvent(body, request.headers.get('stripe-signature') ?? '');
  await noteSignedEvent(body);
  after(sendQueuedMail);
  return Response.json({ received: true } satisfies Reply<'Received'>);
});
