import { z } from 'zod';
import { STALE_AFTER_DAYS } from '#lib/domain/confirmations/freshness';
import { BOROUGH_CHOICES } from '#lib/domain/places/boroughs';
import { cleanText } from '#lib/domain/sheets/cells/text';
import { PUBLICATIONS } from './managed-listing';
import { STATUS_CHOICES } from './wording';

export const ADMIN_PAGE_SIZE = 50;
/** The most that one press can change. */
export const MAX_BULK_LISTINGS = 5000;

export const STATUS_FILTERS = { ...STATUS_CHOICES, unread: 'Hidden: status unreadable' };
export const ONLY_FILTERS = {
  featured: 'Featured',
  pinned: 'Pinned',
  edited: 'Edited by hand',
  stale: `Stale: ${STALE_AFTER_DAYS} days unconfirmed`,
  incomplete: 'Lacks what tenants filter by',
  'no-photo': 'No photo',
  'no-rent': 'No rent',
  'held-rent': 'Rent to confirm',
};
export const BULK_OPERATIONS = {
  confirm: 'Confirm as still true',
  available: 'Mark as available',
  'coming-soon': 'Mark as coming soon',
  pending: 'Mark as pending',
  leased: 'Mark as leased',
  'follow-sheet': 'Use the sheet’s status',
  feature: 'Feature',
  unfeature: 'Stop featuring',
  pin: 'Pin through a date',
  unpin: 'Unpin',
  delete: 'Delete',
};
export const LIST_SORTS = { newest: 'Newest', address: 'By address', rent: 'Highest rent', size: 'Largest' };

/** A value that is not one of the choices counts as none. */
export const choiceOf = <Key extends string>(choices: Record<Key, string>) =>
  z
    .enum(Object.keys(choices) as [Key])
    .optional()
    .catch(undefined);
export const searchWords = z
  .string()
  .transform((text) => cleanText(text.slice(0, 200)) || undefined)
  .optional();
const id = z.guid().optional().catch(undefined);

const filtersSchema = z.object({
  publication: choiceOf(PUBLICATIONS).transform((publication) => publication ?? 'published'),
  q: searchWords,
  status: choiceOf(STATUS_FILTERS),
  borough: choiceOf(BOROUGH_CHOICES),
  only: choiceOf(ONLY_FILTERS),
  sort: choiceOf(LIST_SORTS),
  source: id,
  building: id,
});

export const readListFilters = (query: URLSearchParams) => ({
  ...filtersSchema.parse(Object.fromEntries(query)),
  staleDays: STALE_AFTER_DAYS,
});
export type ListFilters = ReturnType<typeof readListFilters>;
