import { createHash, randomUUID } from 'node:crypto';
import { QUESTIONS, TOPICS } from '#lib/domain/facts/questions';
import { landingPageOf, referrerOf } from '#lib/domain/inquiries/first-touch';
import {
  advertiserSchema,
  contactSchema,
  INQUIRIES_PER_HOUR,
  inquirySchema,
  MAX_KEY_LENGTH,
  tourSchema,
  type AdvertiserForm,
  type InquiryForm,
  type TourForm,
} from '#lib/domain/inquiries/form';
import type { Inquiry } from '#lib/domain/inquiries/inquiry';
import { isOpenTime, OPEN_TIMES } from '#lib/domain/inquiries/tour-times';
import { parseInput } from '#lib/domain/parse-input';
import { Refusal } from '#lib/domain/refusal';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import { allowance, requestBrand, visitorKey } from '#lib/server/http/visitor';

type Form = Pick<InquiryForm, 'name' | 'email'> & Partial<InquiryForm & TourForm & Omit<AdvertiserForm, 'notes'>>;

/** In words, by listing. */
function questionsOf({ questions = [] }: Form, listingIds: string[]) {
  if (questions.some(({ listingId }) => !listingIds.includes(listingId.toLowerCase())))
    throw new Refusal('A question is about a listing that this request does not name.', { field: 'questions' });
  const asked = listingIds.flatMap((id) => {
    const own = questions.flatMap(({ listingId, topics }) => (listingId.toLowerCase() === id ? topics : []));
    return own.length > 0
      ? [[id, TOPICS.filter((topic) => own.includes(topic)).map((topic) => QUESTIONS[topic])] as const]
      : [];
  });
  return asked.length > 0 ? Object.fromEntries(asked) : undefined;
}

/** The arguments of `submit_inquiry`. `more` is whatever else a repeat must have the same. */
export function leadRequest(kind: Inquiry['kind'], form: Form, headers: Headers, ...more: unknown[]) {
  const key = headers.get('idempotency-key') || null;
  if (key && key.length > MAX_KEY_LENGTH)
    throw new Refusal(`An Idempotency-Key has at most ${MAX_KEY_LENGTH} characters.`);

  const listingIds = [...new Set(form.listingIds?.map((id) => id.toLowerCase()))];
  const fields = {
    kind,
    name: form.name,
    email: form.email,
    phone: form.phone || null,
    move_timing: form.moveTiming,
    intended_use: form.intendedUse,
    notes: form.notes || null,
    company: form.company || undefined,
    tour_times: form.tourTimes,
    questions: questionsOf(form, listingIds),
  };
  const visit = {
    landing_page: landingPageOf(form.landingPage ?? ''),
    referrer: referrerOf(form.referrer ?? ''),
    visit_id: form.visitId,
  };
  const request_hash = createHash('sha256')
    .update(JSON.stringify([fields, listingIds, ...more]))
    .digest('hex');
  return {
    form: { ...fields, ...visit, brand: requestBrand(headers), idempotency_key: key, request_hash },
    listing_ids: listingIds,
    visitor: visitorKey(headers),
    hourly_limit: allowance(headers, INQUIRIES_PER_HOUR),
  };
}

async function store(kind: Inquiry['kind'], form: Form, headers: Headers) {
  // A robot that filled the hidden field gets the usual answer, so that it learns nothing.
  if (form.website) return randomUUID();
  return resultOf(serviceClient().rpc('submit_inquiry', leadRequest(kind, form, headers)));
}

export const submitInquiry = async (input: unknown, headers: Headers) =>
  store('listing', parseInput(inquirySchema, input), headers);

export const submitContactMessage = async (input: unknown, headers: Headers) =>
  store('contact', parseInput(contactSchema, input), headers);

export const submitAdvertiserMessage = async (input: unknown, headers: Headers) =>
  store('advertiser', parseInput(advertiserSchema, input), headers);

export function openTourTimes(times: string[]) {
  if (!times.every((time) => isOpenTime(time, new Date())))
    throw new Refusal(`Please choose times ${OPEN_TIMES}.`, { field: 'tourTimes' });
  return [...new Set(times)];
}

export async function submitTourRequest(input: unknown, headers: Headers) {
  const form = parseInput(tourSchema, input);
  return store('tour', { ...form, tourTimes: openTourTimes(form.tourTimes), listingIds: [form.listingId] }, headers);
}
