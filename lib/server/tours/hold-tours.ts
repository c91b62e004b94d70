import { randomUUID } from 'node:crypto';
import { parseInput } from '#lib/domain/parse-input';
import { Refusal } from '#lib/domain/refusal';
import { holdSchema } from '#lib/domain/tours/hold-form';
import { heldSchema, type Held } from '#lib/domain/tours/shapes';
import { HOLDS } from '#lib/domain/tours/tour';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import { allowance } from '#lib/server/http/visitor';
import { leadRequest } from '#lib/server/inquiries/submit-inquiry';
import { mailWaitsUntil } from '#lib/server/mail/held-mail';

/** Holds every time or none, under one lead. They are booked when the lead is vouched for. */
export async function holdTours(input: unknown, headers: Headers): Promise<Held> {
  const { stops, ...form } = parseInput(holdSchema, input);
  const canMail = !(await mailWaitsUntil());
  // A robot that filled the hidden field gets the usual answer, so that it learns nothing.
  if (form.website)
    return { id: randomUUID(), heldUntil: new Date(Date.now() + HOLDS.minutes * 60_000).toISOString(), canMail };

  const starts = stops.map(({ startsAt }) => new Date(startsAt).toISOString());
  if (starts.some((start) => Date.parse(start) < Date.now()))
    throw new Refusal('That time has passed. Please choose another.', { status: 409, field: 'stops' });
  const lead = leadRequest('tour', { ...form, listingIds: stops.map(({ listingId }) => listingId) }, headers, starts);
  if (lead.listing_ids.length < stops.length)
    throw new Refusal('Please choose one time for each space.', { field: 'stops' });

  const limits = { ...HOLDS, atOnce: allowance(headers, HOLDS.atOnce), perDay: allowance(headers, HOLDS.perDay) };
  return { ...(await resultOf(serviceClient().rpc('hold_tours', { ...lead, starts, limits }), heldSchema)), canMail };
}
