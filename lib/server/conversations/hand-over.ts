import type { Done } from '#lib/domain/admin/outcome';
import { deskThreadPath } from '#lib/domain/conversations/conversation';
import { handingAllSchema, handingSchema, leadIdSchema, seenSchema } from '#lib/domain/conversations/forms';
import { plural } from '#lib/domain/format';
import { refuseNamedSpace } from '#lib/domain/inquiries/forward';
import { leadPath } from '#lib/domain/inquiries/lead';
import { landlordHref } from '#lib/domain/landlords/pages';
import { parseInput } from '#lib/domain/parse-input';
import { Refusal } from '#lib/domain/refusal';
import { resultOf } from '#lib/gateways/supabase/result';
import type { Admin } from '#lib/server/admin/current-admin';
import { orGone, readDeskThread } from './read-conversations';

/** With no landlord, it takes the conversation back. */
export async function handConversation(admin: Admin, fields: unknown): Promise<Done> {
  const { conversationId: conversation, landlordId: landlord } = parseInput(handingSchema, fields);
  await resultOf(admin.database.rpc('hand_conversation', { conversation, landlord }));
  const thread = orGone(await readDeskThread(admin, conversation));
  const handed = `Handed a conversation to ${thread.landlordName}.`;
  const done = thread.isHeldBack ? `${handed} They see it once the tenant confirms, or you let it through.` : handed;
  return { done: landlord ? done : 'Took a conversation back.', href: deskThreadPath(thread) };
}

export async function handAllConversations({ database }: Admin, fields: unknown): Promise<Done> {
  const { landlordId: landlord, isHanded: is_handed } = parseInput(handingAllSchema, fields);
  const moved = plural(await resultOf(database.rpc('hand_all_conversations', { landlord, is_handed })), 'conversation');
  return {
    done: is_handed ? `Handed over ${moved}, and each new one.` : `Took back ${moved}. The desk answers each new one.`,
    href: landlordHref(landlord),
  };
}

export async function letLeadThrough({ database }: Admin, fields: unknown): Promise<Done> {
  const { leadId } = parseInput(leadIdSchema, fields);
  await resultOf(database.rpc('let_lead_through', { lead_id: leadId }));
  return { done: 'Let a lead through.', href: leadPath(leadId) };
}

/** Shows the landlord what was written before the hand-over, as far as the admin has read it. */
export async function shareMessages(admin: Admin, fields: unknown): Promise<Done> {
  const { conversationId: conversation, version } = parseInput(seenSchema, fields);
  const thread = orGone(await readDeskThread(admin, conversation));
  const shared = thread.events.filter(({ isShareable, position }) => isShareable && position <= version);
  if (shared.length === 0) throw new Refusal('There is nothing more to show them. Reload the page.', { status: 409 });
  const words = shared.flatMap(({ body, attachments }) => [body, ...attachments.map(({ name }) => name)]).join('\n');
  refuseNamedSpace(words, thread.rivalSpaces, thread.space ? [thread.space] : [], {
    saying: (address) => `An earlier message names ${address}. Pass on the rest in a message of your own.`,
  });
  await resultOf(admin.database.rpc('share_messages', { conversation, event_ids: shared.map(({ id }) => id) }));
  const done = `Showed ${plural(shared.length, 'earlier message')} to ${thread.landlordName}.`;
  return { done, href: deskThreadPath(thread) };
}
