import { Refusal } from '#lib/domain/refusal';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import { submitInquiry, submitTourRequest } from '#lib/server/inquiries/submit-inquiry';
import { holdTours } from '#lib/server/tours/hold-tours';
import { requireEditor } from './access';

type Send = (input: unknown, headers: Headers) => Promise<{ id: string }>;

/** By the path of the public route that each stands in for. */
const SENDERS = new Map<string, Send>([
  ['inquiries', async (...sent) => ({ id: await submitInquiry(...sent) })],
  ['tours', async (...sent) => ({ id: await submitTourRequest(...sent) })],
  ['tours/holds', holdTours],
]);

/** Makes a lead as its public route does, and lets the list follow it. A repeated key finds the lead and notes it again. */
export async function sendLead(token: string, route: string, input: unknown, headers: Headers) {
  const { list, personId } = await requireEditor(token);
  const send = SENDERS.get(route);
  if (!send) throw new Refusal('There is no such route.', { status: 404 });
  const reply = await send(input, headers);
  await resultOf(
    serviceClient().rpc('note_shortlist_leads', { list, lead_ids: [reply.id], person: personId ?? undefined }),
  );
  return reply;
}
