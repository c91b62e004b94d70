import { z } from 'zod';
import {
  conversationPageSchema,
  conversationSchema,
  deskThreadSchema,
  tenantPageSchema,
  threadSchema,
} from '#lib/domain/conversations/shapes';
import { Refusal } from '#lib/domain/refusal';
import { serviceClient, type Client } from '#lib/gateways/supabase/clients';
import { wordPatterns } from '#lib/gateways/supabase/containing';
import { resultOf } from '#lib/gateways/supabase/result';

export const PAGE_SIZE = 25;

type Reader = { database: Client };
type Slice = { q?: string; page?: number; take?: number };

const isId = (id: unknown): id is string => z.guid().safeParse(id).success;
const sliceOf = ({ q = '', page = 1, take = PAGE_SIZE }: Slice) => ({
  patterns: wordPatterns(q),
  skip: (page - 1) * take,
  take,
});

/** Another's conversation is answered as one that does not exist. */
export function orGone<Found>(thread: Found | null) {
  if (!thread) throw new Refusal('This conversation is no longer here.', { status: 404 });
  return thread;
}

/** With no conversation named, `thread` is the tenant's only one. */
export const readTenantPage = (tenant: { id: string; leadId?: string }, conversation?: string | null) =>
  resultOf(
    serviceClient().rpc('tenant_page', {
      tenant: tenant.id,
      mailed_for: tenant.leadId,
      conversation: isId(conversation) ? conversation : undefined,
    }),
    tenantPageSchema,
  );

const landlordPageSchema = z.object({
  waiting: z.number(),
  all: z.number(),
  isHandedAll: z.boolean(),
  conversations: z.array(conversationSchema),
});

export const readLandlordConversations = ({ database }: Reader, only_waiting: boolean, slice: Slice = {}) =>
  resultOf(database.rpc('landlord_conversations', { only_waiting, ...sliceOf(slice) }), landlordPageSchema);

export const readLandlordThread = async ({ database }: Reader, conversation: string) =>
  isId(conversation) ? resultOf(database.rpc('landlord_thread', { conversation }), threadSchema.nullable()) : null;

export const readWaitingConversations = ({ database }: Reader, slice: Slice = {}) =>
  resultOf(database.rpc('waiting_conversations', sliceOf(slice)), conversationPageSchema);

export const readLeadConversations = ({ database }: Reader, lead_id: string) =>
  resultOf(database.rpc('lead_conversations', { lead_id }), z.array(conversationSchema));

export const readDeskThread = ({ database }: Reader, conversation: string) =>
  resultOf(database.rpc('desk_thread', { conversation }), deskThreadSchema.nullable());

/** Whether a landlord answers each new conversation, and how many they hold. */
export async function readHanding({ database }: Reader, landlord_id: string) {
  const [flags, { count, error }] = await Promise.all([
    resultOf(database.from('handed_landlords').select('landlord_id').match({ landlord_id })),
    database.from('conversations').select('id', { count: 'exact' }).match({ landlord_id, is_void: false }).limit(1),
  ]);
  if (error) throw new Error(`Database request failed: ${error.message}`);
  return { isHandedAll: flags.length > 0, held: count ?? 0 };
}
