import * as z from 'zod/mini';
import { conversationIdSchema } from '#lib/domain/conversations/forms';
import { tourSchema } from '#lib/domain/inquiries/form';
import { chosenTimes } from '#lib/domain/inquiries/tour-times';
import { parseInput } from '#lib/domain/parse-input';
import { bookingSchema, cancellingSchema } from '#lib/domain/tours/forms';
import { whenText } from '#lib/domain/tours/wording';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import type { Party } from '#lib/server/conversations/party';
import { openTourTimes } from '#lib/server/inquiries/submit-inquiry';
import { mailWaitsUntil } from '#lib/server/mail/held-mail';

const asParty = ({ side, id, author }: Party) => ({ by_side: side, sender: id, by_author: author });

// These sentences go into the record of changes, which outlives a deleted lead, so they do not name the person.
const withMailNote = async (done: string) => ({
  done: (await mailWaitsUntil()) ? `${done} The site cannot send mail just now, so nobody has been told.` : done,
});

/** With a `tourId`, it moves that tour. */
export async function bookTour(party: Party, fields: unknown) {
  const { conversationId, startsAt, tourId, version } = parseInput(bookingSchema, fields);
  const request = { conversation: conversationId, wanted: startsAt, moved: tourId, seen: version };
  const booked = await resultOf(serviceClient().rpc('book_tour', { ...request, ...asParty(party) }));
  return withMailNote(`${tourId ? 'Moved the tour to' : 'Booked a tour for'} ${whenText(booked)}, New York time.`);
}

export async function cancelTour(party: Party, fields: unknown) {
  const { conversationId, tourId, version, isHold } = parseInput(cancellingSchema, fields);
  const request = { conversation: conversationId, tour_id: tourId, seen: version, is_hold: Boolean(isHold) };
  await resultOf(serviceClient().rpc('cancel_tour', { ...request, ...asParty(party) }));
  return isHold ? { done: 'Released the time.' } : withMailNote('Cancelled the tour.');
}

export async function askForTour(tenant: { id: string }, fields: Record<string, unknown>) {
  const { conversationId } = parseInput(conversationIdSchema, fields);
  const { tourTimes } = parseInput(z.pick(tourSchema, { tourTimes: true }), {
    tourTimes: chosenTimes((name) => fields[name]),
  });
  const request = { conversation: conversationId, tenant: tenant.id, times: openTourTimes(tourTimes) };
  await resultOf(serviceClient().rpc('ask_for_tour', request));
  return { done: 'Asked. Nothing is booked until your host picks one of these times.' };
}
