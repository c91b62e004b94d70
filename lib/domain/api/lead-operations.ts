import { z } from 'zod';
import { addDays } from '#lib/domain/calendar';
import { REPORTS_PER_HOUR, reportSchema } from '#lib/domain/confirmations/report';
import {
  advertiserSchema,
  contactSchema,
  INQUIRIES_PER_HOUR,
  inquirySchema,
  MAX_KEY_LENGTH,
  tourSchema,
} from '#lib/domain/inquiries/form';
import { OPEN_TIMES } from '#lib/domain/inquiries/tour-times';
import { EXAMPLE_ID, type Operation } from './operation';

export const FORM_NOTES = {
  consent: 'The person agrees to be contacted.',
  website: 'Leave it out. It is a trap for robots, and a request that fills it is dropped.',
  landingPage: 'The path where the visit began.',
  referrer: 'The URL that led there.',
  visitId: 'Set by the site’s own pages.',
};

export const BAD_FIELD = 'The first field that fails.';
const PERSON = { name: 'A Tenant', email: 'tenant@example.com', consent: true };

type Lead = Omit<Operation, 'method' | 'success'>;

const lead = ({ notes, ...operation }: Lead): Operation => ({
  ...operation,
  method: 'POST',
  headers: { 'Idempotency-Key': z.string().max(MAX_KEY_LENGTH) },
  notes: {
    ...FORM_NOTES,
    questions: 'For each listing, the facts to ask its lister about. No other lister sees them.',
    'Idempotency-Key': 'Makes a retry safe. The same key with the same fields gives the first `id` again.',
    ...notes,
  },
  success: { status: 201, description: 'It is stored, and mailed to the leasing desk.', reply: 'Created' },
  refusals: {
    400: `${BAD_FIELD} Or the key was used with other fields.`,
    429: `Over ${INQUIRIES_PER_HOUR} leads of any kind were accepted from this address in an hour.`,
  },
});

export const LEADS: Operation[] = [
  lead({
    id: 'createInquiry',
    path: '/api/inquiries',
    summary: 'Ask about spaces',
    description: 'One inquiry about one or more listings. The tenant gets a receipt by mail.',
    body: inquirySchema,
    notes: { listingIds: 'The `id` of each listing.' },
    example: { body: () => ({ ...PERSON, moveTiming: 'ASAP', intendedUse: 'Office', listingIds: [EXAMPLE_ID] }) },
  }),
  lead({
    id: 'requestTour',
    path: '/api/tours',
    summary: 'Request a tour',
    description: 'The times that would suit the tenant. It is a request, and books nothing.',
    body: tourSchema,
    notes: { tourTimes: `Each is \`YYYY-MM-DDTHH:MM\`, ${OPEN_TIMES}.` },
    example: { body: (today) => ({ ...PERSON, listingId: EXAMPLE_ID, tourTimes: [`${addDays(today, 7)}T14:30`] }) },
  }),
  lead({
    id: 'sendContactMessage',
    path: '/api/contact',
    summary: 'Write to the leasing desk',
    description: 'A message about no listing in particular.',
    body: contactSchema,
    example: { body: () => ({ ...PERSON, notes: 'We need a studio with a slop sink.' }) },
  }),
  lead({
    id: 'sendAdvertiserMessage',
    path: '/api/advertiser-messages',
    summary: 'Ask about advertising',
    description: 'A message from someone who has space to list.',
    body: advertiserSchema,
    example: {
      body: () => ({ ...PERSON, name: 'A Landlord', email: 'landlord@example.com', notes: 'We have two floors free.' }),
    },
  }),
  {
    id: 'reportListing',
    method: 'POST',
    path: '/api/listing-reports',
    summary: 'Report a space as gone',
    description: 'Tells the operator. The listing stays as it is until they have checked.',
    body: reportSchema,
    notes: FORM_NOTES,
    example: { body: () => ({ listingId: EXAMPLE_ID, note: 'The landlord says that it is leased.' }) },
    success: { status: 201, description: 'It is stored.', reply: 'Success' },
    refusals: { 400: BAD_FIELD, 429: `Over ${REPORTS_PER_HOUR} from this address in an hour.` },
  },
];
