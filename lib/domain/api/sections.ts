import { APPLICATIONS } from './application-operations';
import { LEADS } from './lead-operations';
import type { Section } from './operation';
import { COMPARISON, LISTINGS, MARKET } from './reading-operations';
import { MAIL, SERVICE } from './service-operations';
import { SUBMISSIONS } from './submission-operations';

/** The public API. The reference page and the OpenAPI document are both made from this. */
export const API_SECTIONS: Section[] = [
  { name: 'Listings', operations: [LISTINGS, COMPARISON] },
  { name: 'Market', operations: MARKET },
  { name: 'Leads', operations: LEADS },
  { name: 'Applications', operations: APPLICATIONS },
  { name: 'Submissions', operations: SUBMISSIONS },
  { name: 'Mail', operations: MAIL },
  { name: 'Service', operations: SERVICE },
];

export const OPERATIONS = API_SECTIONS.flatMap(({ operations }) => operations);

/** What holds for every route. */
export const CONVENTIONS = {
  Access:
    'No key is needed. Call it from a server: a write that a browser sends from another site gets 403. Any route answers 429 past 1,200 requests in a minute from one address. A busy site answers 429 or 503 with Retry-After, in seconds.',
  Values: 'Unknown is `null`, never a guess. Dates are `YYYY-MM-DD`, reckoned in New York.',
  Bodies: 'JSON of at most 64 kB, but for uploads and Stripe’s events. A larger one gets 413.',
  Changes: 'Fields may be added, and are never renamed or removed. Routes that are not here may change.',
  Errors: 'Every error has the same shape, and any route answers 503 when the database is away.',
};
