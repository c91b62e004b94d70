import { z } from 'zod';
import { newYorkDate } from '#lib/domain/calendar';
import {
  agendaSchema,
  conversationTourSchema,
  hostRulesSchema,
  hostSpaceSchema,
  requestSchema,
  tourSchema,
} from '#lib/domain/tours/shapes';
import { dayOf } from '#lib/domain/tours/wording';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { wordPatterns } from '#lib/gateways/supabase/containing';
import { resultOf } from '#lib/gateways/supabase/result';
import { partyOf, type Party } from '#lib/server/conversations/party';
import type { Actor } from '#lib/server/landlords/current-member';

const DAY_MS = 86_400_000;

export const readLeadTours = (lead_id: string) =>
  resultOf(serviceClient().rpc('lead_tours', { lead_id }), z.array(tourSchema));

export const readTenantTours = (tenant: string) =>
  resultOf(serviceClient().rpc('tenant_tours', { tenant }), z.array(tourSchema));

/** Null for a conversation that is not theirs, or is about no space. */
export const readConversationTour = ({ side, id }: Party, conversation: string) =>
  resultOf(
    serviceClient().rpc('conversation_tour', { conversation, reader: side, reader_id: id }),
    conversationTourSchema.nullable(),
  );

/** With no landlord, the desk's. */
export const readAgenda = (landlord: string | undefined, since = new Date(), until?: Date) =>
  resultOf(
    serviceClient().rpc('host_agenda', { landlord, since: since.toISOString(), until: until?.toISOString() }),
    agendaSchema,
  );

/** What is left of today in New York. */
export async function readToday(actor: Actor, now = new Date()) {
  const { tours, openHouses } = await readAgenda(partyOf(actor).id, now, new Date(now.getTime() + DAY_MS));
  const isToday = ({ startsAt }: { startsAt: string }) => dayOf(startsAt) === newYorkDate(now);
  return { tours: tours.filter(isToday), openHouses: openHouses.filter(isToday) };
}

export const readRequests = (actor: Actor) =>
  resultOf(serviceClient().rpc('host_requests', { landlord: partyOf(actor).id }), z.array(requestSchema));

export const readHostRules = (actor: Actor) =>
  resultOf(serviceClient().rpc('host_rules', { landlord: partyOf(actor).id }), hostRulesSchema);

export const readHostSpaces = (actor: Actor, words: string) =>
  resultOf(
    serviceClient().rpc('host_spaces', { landlord: partyOf(actor).id, patterns: wordPatterns(words) }),
    z.array(hostSpaceSchema),
  );
