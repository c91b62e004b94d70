import type { Done } from '#lib/domain/admin/outcome';
import { newYorkDate } from '#lib/domain/calendar';
import { deskThreadPath } from '#lib/domain/conversations/conversation';
import type { DeskThread } from '#lib/domain/conversations/shapes';
import { taxZoneOf } from '#lib/domain/costs/tax-zone';
import { refuseNamedSpace } from '#lib/domain/inquiries/forward';
import { exactPlace } from '#lib/domain/listings/exact-place';
import { moveSchema, termsFormSchema } from '#lib/domain/offers/forms';
import { MOVES, OFFERS_PER_HOUR } from '#lib/domain/offers/offer';
import type { Offer } from '#lib/domain/offers/shapes';
import { termsSummary } from '#lib/domain/offers/terms';
import { parseInput } from '#lib/domain/parse-input';
import { Refusal } from '#lib/domain/refusal';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import { partyOf, type Party } from '#lib/server/conversations/party';
import { orGone, readDeskThread } from '#lib/server/conversations/read-conversations';
import { requireTenant } from '#lib/server/conversations/tenant-links';
import { isMember, type Actor } from '#lib/server/landlords/current-member';
import { readOffers } from './read-offers';

async function readProposal(party: Party, conversation: string, fields: unknown, deskThread?: DeskThread) {
  const { listing } = orGone(await readOffers(party, conversation));
  if (!listing) throw new Refusal('This space is off the market, so it takes no offers.', { status: 409 });
  const terms = parseInput(termsFormSchema(newYorkDate(new Date())), fields);
  if (terms.allowance > 0 && listing.squareFeet === null)
    throw new Refusal('This space lists no size. Name a sum under “Work by the landlord”.', { field: 'allowance' });
  refuseNamedSpace(`${terms.work}\n${terms.conditions}`, deskThread?.rivalSpaces ?? [], [listing], {
    saying: (address) => `Your offer names ${address}, and ${deskThread?.landlordName} would read it. Take it out.`,
  });
  const space: Offer['space'] = {
    askingRent: listing.rent,
    squareFeet: listing.squareFeet,
    taxZone: taxZoneOf(exactPlace(listing)),
    includesElectricity: listing.facts['cost:electricity'],
  };
  return { offered: terms, of_space: space, summary: termsSummary(terms) };
}

async function play(party: Party, fields: unknown, deskThread?: DeskThread) {
  const { conversationId: conversation, move, number, version, openDays } = parseInput(moveSchema, fields);
  const mover = { conversation, by_side: party.side, sender: party.id, by_author: party.author, seen: version };
  if (move !== 'offer') {
    await resultOf(serviceClient().rpc('answer_offer', { ...mover, move, offer_number: number }));
    return MOVES[move];
  }
  const proposal = await readProposal(party, conversation, fields, deskThread);
  const limits = { open_days: openDays, hourly_limit: OFFERS_PER_HOUR[party.side] };
  await resultOf(serviceClient().rpc('make_offer', { ...mover, ...proposal, ...limits, newest: number }));
  return `Sent offer ${number + 1}.`;
}

export const negotiateAsTenant = async (fields: Record<string, unknown>) =>
  play(await requireTenant(fields.token), fields);

export async function negotiate(actor: Actor, fields: unknown): Promise<Done> {
  if (isMember(actor)) return { done: await play(partyOf(actor), fields) };
  const thread = orGone(await readDeskThread(actor, parseInput(moveSchema, fields).conversationId));
  return { done: await play(partyOf(actor), fields, thread), href: deskThreadPath(thread) };
}
