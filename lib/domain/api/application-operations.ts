import { z } from 'zod';
import { DOCUMENT_RULES } from '#lib/domain/applications/documents';
import {
  APPLICATIONS_PER_HOUR,
  applicationSchema,
  checkoutRequestSchema,
  LEASE_LENGTHS,
} from '#lib/domain/applications/form';
import { addDays } from '#lib/domain/calendar';
import { BAD_FIELD, FORM_NOTES } from './lead-operations';
import type { Operation } from './operation';

const ENCRYPTED = 'It is stored encrypted.';

export const APPLICATIONS: Operation[] = [
  {
    id: 'submitApplication',
    method: 'POST',
    path: '/api/applications',
    summary: 'Apply for a space',
    description: 'A rental application. Every answer is text, and an empty one is the same as none.',
    headers: { 'Idempotency-Key': z.guid() },
    body: applicationSchema,
    notes: {
      'Idempotency-Key':
        'A random UUID. Keep it secret: for a day, and until a decision, sending it again corrects that application.',
      desiredLeaseLength: `One of ${LEASE_LENGTHS.map((length) => `\`${length}\``).join(', ')}, or an agreed term such as \`1 year 6 months\` or \`Month to month\`.`,
      moveInDate: '`YYYY-MM-DD`: today in New York, or later.',
      einNumber: `Nine digits. ${ENCRYPTED}`,
      ssn: `Nine digits. ${ENCRYPTED}`,
      dob: `\`YYYY-MM-DD\`. ${ENCRYPTED}`,
      bankruptcyHistory: '`yes` or `no`.',
      criminalHistory: '`yes` or `no`. It is dropped unless the site asks that question.',
      supportingDocuments: `Uploads. ${DOCUMENT_RULES}`,
      refundableDeposit: 'Adds the deposit to the fee. The site sets both amounts, and `/terms` gives them.',
      shownFees:
        'The `fee` and the `deposit` that the applicant was shown, in dollars. If a payment is due and they are not the site’s, nothing is stored.',
      listingId: 'The `id` of the listing applied for.',
      signature: 'The applicant’s full name.',
      isTest: 'For signed-in admins.',
      leaveEmpty: FORM_NOTES.website,
    },
    example: {
      body: (today) => ({
        buildingAddress: '20 Jay St',
        desiredLeaseLength: '1 year',
        moveInDate: addDays(today, 30),
        firstName: 'A',
        lastName: 'Tenant',
        email: 'tenant@example.com',
        phone: '718 555 0142',
        signature: 'A Tenant',
      }),
    },
    success: {
      status: 201,
      description: 'It is stored. With a `token`, it is submitted only once it is paid for.',
      reply: 'Application',
    },
    refusals: {
      400: BAD_FIELD,
      403: 'The site is not taking applications, or `isTest` was sent without a sign-in.',
      409: 'The space is off the market or is a sample that would take real money, the fees are not those shown, or the key’s application can no longer be changed.',
      429: `Over ${APPLICATIONS_PER_HOUR} from this address in an hour.`,
    },
  },
  {
    id: 'openCheckout',
    method: 'POST',
    path: '/api/applications/checkout',
    summary: 'Pay for an application',
    description: 'Gives the Stripe page where the applicant pays. Asking again gives the same one while it is open.',
    body: checkoutRequestSchema,
    notes: {
      token: 'From the reply to the application.',
      refundableDeposit: 'Adds or drops the deposit, and closes a checkout that was for another amount.',
    },
    example: { body: () => ({ token: 'TOKEN' }) },
    success: { status: 200, description: 'Where to pay.', reply: 'Checkout' },
    refusals: { 404: 'The token is not valid.', 409: 'The application has lapsed, or its space is gone.' },
  },
];
