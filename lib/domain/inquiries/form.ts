// zod/mini, because browsers load this file.
import * as z from 'zod/mini';
import { TOPICS } from '#lib/domain/facts/questions';
import { MAX_SAVED_LISTINGS } from '#lib/domain/listings/saved-listing';
import { oneLine, paragraphs } from '#lib/domain/typed-text';
import { MAX_TOUR_TIMES } from './tour-times';

export const MOVE_TIMINGS = ['ASAP', '1-2 Weeks', '1-2 Months', '3-6 Months', 'Flexible'] as const;
export const INTENDED_USES = ['Creative Studio', 'Office', 'Hybrid', 'Other'] as const;
export const INQUIRIES_PER_HOUR = 30;
/** Of an Idempotency-Key. */
export const MAX_KEY_LENGTH = 255;
export const LIMITS = { name: 200, company: 200, email: 254, phone: 40, notes: 5000 };

const atMost = (field: keyof typeof LIMITS) =>
  z.maxLength(LIMITS[field], `Please keep your ${field} to ${LIMITS[field]} characters`);

const NAME = 'Please enter your name';
const EMAIL = 'Please enter a valid email address';
const LISTINGS = 'Please choose at least one listing';

export const name = z.string(NAME).check(oneLine, z.minLength(1, NAME), atMost('name'));
// One address: a comma or a bracket would add a recipient.
export const email = z
  .string(EMAIL)
  .check(
    z.trim(),
    z.maxLength(LIMITS.email, EMAIL),
    z.regex(/^[\w.!#$%&'*+/=?^`{|}~-]+@(?:[\p{L}\d-]+\.)+[\p{L}\d-]{2,}$/u, EMAIL),
  );
export const phone = z.nullish(z.string('Please enter your phone as text').check(oneLine, atMost('phone')));
/** People never see this field, and robots fill it. */
const website = z.nullish(z.string());
const notes = z.nullish(z.string('Please enter your notes as text').check(paragraphs, atMost('notes')));
export const senderFields = { name, email, phone, notes, website };

/** Where the visit began. The visitor cannot mend these, so a bad one is dropped and the lead is kept. */
const visit = {
  landingPage: z.optional(z.catch(z.nullable(z.string()), null)),
  referrer: z.optional(z.catch(z.nullable(z.string()), null)),
  visitId: z.optional(z.catch(z.nullable(z.guid()), null)),
};

const QUESTIONS = 'Each of the questions needs a listingId and a list of known topics';
const questions = z.optional(
  z
    .array(
      z.object({ listingId: z.guid(QUESTIONS), topics: z.array(z.enum(TOPICS, QUESTIONS), QUESTIONS) }, QUESTIONS),
      QUESTIONS,
    )
    .check(z.maxLength(MAX_SAVED_LISTINGS, `Please ask about at most ${MAX_SAVED_LISTINGS} listings`)),
);

/** Fields are checked in this order, and the first failure is the one shown. */
export const inquirySchema = z.object(
  {
    name,
    email,
    moveTiming: z.enum(MOVE_TIMINGS, 'Please select your move timing'),
    intendedUse: z.enum(INTENDED_USES, 'Please select your intended use'),
    consent: z.literal(true, 'Please consent to being contacted about these listings'),
    phone,
    notes,
    listingIds: z
      .array(z.guid('One of the listings is not on this site'), LISTINGS)
      .check(
        z.minLength(1, LISTINGS),
        z.maxLength(MAX_SAVED_LISTINGS, `Please ask about at most ${MAX_SAVED_LISTINGS} listings`),
      ),
    questions,
    website,
    ...visit,
  },
  'The request must be a JSON object',
);
export type InquiryForm = z.infer<typeof inquirySchema>;

const MESSAGE = 'Please tell us how we can help';

export const contactSchema = z.object(
  {
    name,
    email,
    phone,
    notes: z.string(MESSAGE).check(paragraphs, z.minLength(1, MESSAGE), atMost('notes')),
    consent: z.literal(true, 'Please consent to being contacted'),
    website,
    ...visit,
  },
  'The request must be a JSON object',
);

export const advertiserSchema = z.extend(contactSchema, {
  company: z.nullish(z.string('Please enter your company as text').check(oneLine, atMost('company'))),
});
export type AdvertiserForm = z.infer<typeof advertiserSchema>;

const TIMES = 'Please choose a day and a time for the tour';

export const tourSchema = z.object(
  {
    tourTimes: z
      .array(z.string(TIMES).check(z.regex(/^\d{4}-\d\d-\d\dT\d\d:\d\d$/, TIMES)), TIMES)
      .check(z.minLength(1, TIMES), z.maxLength(MAX_TOUR_TIMES, `Please choose at most ${MAX_TOUR_TIMES} times`)),
    name,
    email,
    phone,
    notes,
    consent: z.literal(true, 'Please consent to being contacted about this space'),
    listingId: z.guid('Please choose a listing'),
    questions,
    website,
    ...visit,
  },
  'The request must be a JSON object',
);
export type TourForm = z.infer<typeof tourSchema>;
