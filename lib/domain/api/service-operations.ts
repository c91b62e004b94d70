import { z } from 'zod';
import type { Operation } from './operation';

export const OPENAPI_PATH = '/api/openapi.json';

const oneClick = (operation: Pick<Operation, 'id' | 'path' | 'summary' | 'refusals'>): Operation => ({
  ...operation,
  method: 'POST',
  description:
    'The one-click address (RFC 8058) in the `List-Unsubscribe` header of that mail. A GET changes nothing, and leads to a page with a button.',
  parameters: { token: z.string() },
  required: ['token'],
  notes: { token: 'From the mail.' },
  example: { parameters: { token: 'TOKEN' } },
  success: { status: 200, description: 'The mail has stopped. Repeating this is no error.', reply: 'Success' },
});

export const MAIL: Operation[] = [
  oneClick({
    id: 'unsubscribe',
    path: '/api/unsubscribe',
    summary: 'Stop alerts and the digest',
    refusals: { 400: 'The token is not valid.' },
  }),
  oneClick({
    id: 'stopLandlordMail',
    path: '/api/your-spaces/stop',
    summary: 'Stop a landlord’s monthly mail',
    refusals: { 403: 'The token is not valid.' },
  }),
  oneClick({
    id: 'stopWeeklyMail',
    path: '/api/weekly-mail/stop',
    summary: 'Stop a landlord’s weekly figures',
    refusals: { 403: 'The token is not valid.' },
  }),
];

export const SERVICE: Operation[] = [
  {
    id: 'checkHealth',
    method: 'GET',
    path: '/api/health',
    summary: 'Check the site',
    description: 'For an uptime monitor. It asks the database, and answers 503 when that is away or lacks a migration.',
    success: { status: 200, description: 'The site and its database are up.', reply: 'Health' },
  },
  {
    id: 'receiveStripeEvent',
    method: 'POST',
    path: '/api/stripe/webhook',
    summary: 'Deliver a Stripe event',
    description:
      'The endpoint to give Stripe, for the payments of rental applications. Events may repeat or come out of order.',
    headers: { 'Stripe-Signature': z.string() },
    required: ['Stripe-Signature'],
    takesBytes: true,
    notes: { 'Stripe-Signature': 'Stripe’s signature of the untouched body.' },
    success: { status: 200, description: 'The event was taken.', reply: 'Received' },
    refusals: { 400: 'The signature is not valid.' },
  },
  {
    id: 'readOpenApi',
    method: 'GET',
    path: OPENAPI_PATH,
    summary: 'Get the OpenAPI document',
    description: 'This reference as OpenAPI 3.1, for generating a client.',
    success: { status: 200, description: 'The document.', type: 'application/json' },
  },
];
