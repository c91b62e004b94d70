import type { Done } from '#lib/domain/admin/outcome';
import { deskThreadPath, MESSAGES_PER_HOUR } from '#lib/domain/conversations/conversation';
import { messageSchema, seenSchema } from '#lib/domain/conversations/forms';
import type { Thread } from '#lib/domain/conversations/shapes';
import { refuseNamedSpace } from '#lib/domain/inquiries/forward';
import { parseInput } from '#lib/domain/parse-input';
import { logProblem } from '#lib/gateways/log';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import { isMember, type Actor } from '#lib/server/landlords/current-member';
import { mailWaitsUntil } from '#lib/server/mail/held-mail';
import { discardUpload } from '#lib/server/uploads/large-uploads';
import { storeAttachment } from './attachments';
import { partyOf, type Party } from './party';
import { orGone, readDeskThread, readLandlordThread, readTenantPage } from './read-conversations';
import { requireTenant } from './tenant-links';

type Message = ReturnType<typeof messageSchema.parse>;

async function post(party: Party, { conversationId, body, attachments, version }: Message) {
  const attachment_ids = [];
  for (const attachment of attachments) attachment_ids.push(await storeAttachment(party, attachment));
  await resultOf(
    serviceClient().rpc('post_message', {
      conversation: conversationId,
      by_side: party.side,
      sender: party.id,
      by_author: party.author,
      words: body,
      attachment_ids,
      seen: version,
      hourly_limit: MESSAGES_PER_HOUR[party.side],
    }),
  );
  // One that stays is deleted within the hour.
  for (const upload of attachments) await discardUpload(upload).catch((error) => logProblem('upload-kept', error));
}

export async function sendAsTenant(fields: Record<string, unknown>) {
  const tenant = await requireTenant(fields.token);
  const message = parseInput(messageSchema, fields);
  orGone((await readTenantPage(tenant, message.conversationId)).thread);
  await post(tenant, message);
}

// These sentences go into the record of changes, which outlives a deleted lead, so they do not name the person.

async function answered(thread: Thread) {
  if (thread.isSample) return 'Sent an answer. A sample tenant gets no mail.';
  return (await mailWaitsUntil())
    ? 'Sent an answer. It is on the tenant’s page, but the site cannot mail them yet.'
    : 'Sent an answer. The tenant is mailed in a few minutes.';
}

export async function sendAnswer(actor: Actor, fields: unknown): Promise<Done> {
  const message = parseInput(messageSchema, fields);
  if (isMember(actor)) {
    const thread = orGone(await readLandlordThread(actor, message.conversationId));
    await post(partyOf(actor), message);
    return { done: await answered(thread) };
  }
  const thread = orGone(await readDeskThread(actor, message.conversationId));
  const words = [message.body, ...message.attachments.map(({ name }) => name)].join('\n');
  refuseNamedSpace(words, thread.rivalSpaces, thread.space ? [thread.space] : [], {
    saying: (address) => `Your message names ${address}, and ${thread.landlordName} would read it. Take it out.`,
  });
  await post(partyOf(actor), message);
  return { done: await answered(thread), href: deskThreadPath(thread) };
}

export async function settleConversation(actor: Actor, fields: unknown): Promise<Done> {
  const { conversationId, version } = parseInput(seenSchema, fields);
  const { side, id } = partyOf(actor);
  await resultOf(
    serviceClient().rpc('settle_conversation', {
      conversation: conversationId,
      by_side: side,
      sender: id,
      seen: version,
    }),
  );
  return { done: 'Marked a conversation as needing no answer.' };
}
