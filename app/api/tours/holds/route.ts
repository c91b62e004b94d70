import { after } from 'next/server';
import { handler, readJson } from '#lib/server/http/handler';
import { sendQueuedMail } from '#lib/server/jobs/run-jobs';
import { holdTours } from '#lib/server/tours/hold-tours';

export const POST = handler(async (request) => {
  const held = await holdTours(await readJson(request), request.headers);
  after(sendQueuedMail);
  return Response.json(held, { status: 201 });
}, 'Failed to hold the time. Please try again.');
