import type { Done } from '#lib/domain/admin/outcome';
import { plural } from '#lib/domain/format';
import { dayText } from '#lib/domain/inquiries/tour-times';
import { parseInput } from '#lib/domain/parse-input';
import { Refusal } from '#lib/domain/refusal';
import { openHouseIdSchema, openHouseSchema, readDaysOff, readHours } from '#lib/domain/tours/forms';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import { partyOf } from '#lib/server/conversations/party';
import type { Actor } from '#lib/server/landlords/current-member';
import { bookTour, cancelTour } from './book-tour';
import { resetFeed } from './feeds';
import { readAgenda } from './read-tours';

type Fields = Record<string, unknown>;
type Command = (actor: Actor, fields: Fields) => Promise<Done>;

async function withStrays(done: string, landlord?: string) {
  const { tours } = await readAgenda(landlord);
  const strays = tours.filter(({ state, isOutsideHours }) => state === 'booked' && isOutsideHours).length;
  return { done: strays ? `${done} Still booked outside your hours: ${plural(strays, 'tour')}.` : done };
}

export const saveHours: Command = async (actor, fields) => {
  const { version, ...rules } = readHours(fields);
  const landlord = partyOf(actor).id;
  await resultOf(serviceClient().rpc('save_tour_hours', { landlord, rules, seen: version }));
  return withStrays('Saved the tour hours.', landlord);
};

export const setDaysOff: Command = async (actor, fields) => {
  const { first, last, isOff } = readDaysOff(fields, new Date());
  const landlord = partyOf(actor).id;
  await resultOf(serviceClient().rpc('set_days_off', { landlord, first_day: first, last_day: last, is_off: isOff }));
  const days = first === last ? dayText(first) : `${dayText(first)} to ${dayText(last)}`;
  return withStrays(isOff ? `Closed ${days} to tours.` : `Opened ${days} to tours again.`, landlord);
};

export const addOpenHouse: Command = async (actor, fields) => {
  const { listingId, day, from, to, parties } = parseInput(openHouseSchema, fields);
  const house = { listing: listingId, starts: `${day}T${from}`, ends: `${day}T${to}`, places: parties };
  await resultOf(serviceClient().rpc('add_open_house', { ...house, landlord: partyOf(actor).id }));
  return { done: `Added an open house on ${dayText(day)}.` };
};

export const callOffOpenHouse: Command = async (actor, fields) => {
  const { openHouseId: house } = parseInput(openHouseIdSchema, fields);
  const request = { house, landlord: partyOf(actor).id, by_author: actor.email };
  const booked = await resultOf(serviceClient().rpc('call_off_open_house', request));
  return { done: `Called off an open house${booked ? `, and cancelled ${plural(booked, 'booking')}` : ''}.` };
};

const COMMANDS = new Map<unknown, Command>([
  ['book', (actor, fields) => bookTour(partyOf(actor), fields)],
  ['cancel', (actor, fields) => cancelTour(partyOf(actor), fields)],
  ['hours', saveHours],
  ['days-off', setDaysOff],
  ['open-house', addOpenHouse],
  ['call-off', callOffOpenHouse],
  ['feed', resetFeed],
]);

/** All that the desk and a landlord do about tours, by the form's `intent`. */
export function runHostCommand(actor: Actor, fields: Fields) {
  const command = COMMANDS.get(fields.intent);
  if (!command) throw new Refusal('Please reload the page and try again.');
  return command(actor, fields);
}
