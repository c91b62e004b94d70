import { after } from 'next/server';
import { handler, readJson } from '#lib/server/http/handler';
import { sendQueuedMail } from '#lib/server/jobs/run-jobs';
import { sendLead } from '#lib/server/shortlists/send-lead';

export const POST = handler(async (request, { params }: { params: Promise<{ token: string; route: string[] }> }) => {
  const { token, route } = await params;
  const reply = await sendLead(token, route.join('/'), await readJson(request), request.headers);
  after(sendQueuedMail);
  return Response.json(reply, { status: 201 });
});
