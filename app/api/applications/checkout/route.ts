import { after } from 'next/server';
import type { Reply } from '#lib/domain/api/replies';
import { CHECKOUT_FAILED } from '#lib/domain/applications/application';
import { openCheckout } from '#lib/server/applications/open-checkout';
import { handler, readJson } from '#lib/server/http/handler';
import { sendQueuedMail } from '#lib/server/jobs/run-jobs';

export const POST = handler(async (request) => {
  const input = await readJson(request);
  after(sendQueuedMail);
  return Response.json((await openCheckout(input, request.headers)) satisfies Reply<'Checkout'>);
}, CHECKOUT_FAILED);
