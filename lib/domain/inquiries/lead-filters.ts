import { z } from 'zod';
import { oneLine } from '#lib/domain/typed-text';
import { KIND_LABELS, type Inquiry } from './inquiry';
import { LEAD_STATUSES, type LeadStatus } from './lead';

const MAX_SEARCH = 200;

const day = z.iso
  .date()
  .refine((date) => date >= '1900')
  .optional()
  .catch(undefined);

const filtersSchema = z.object({
  q: z
    .string()
    .check(
      z.overwrite((text) => text.slice(0, MAX_SEARCH)),
      oneLine,
    )
    .catch(''),
  status: z
    .enum(Object.keys(LEAD_STATUSES) as LeadStatus[])
    .optional()
    .catch(undefined),
  kind: z
    .enum(Object.keys(KIND_LABELS) as Inquiry['kind'][])
    .optional()
    .catch(undefined),
  from: day,
  to: day,
});
export type LeadFilters = z.infer<typeof filtersSchema>;

/** A filter that cannot be read is left out, and the form then shows it as not set. */
export const readLeadFilters = (query: URLSearchParams) => filtersSchema.parse(Object.fromEntries(query));
