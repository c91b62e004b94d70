import { z } from 'zod';
import { count } from '#lib/domain/format';
import { MAX_SAVED_LISTINGS } from '#lib/domain/listings/saved-listing';
import { oneLine, paragraphs } from '#lib/domain/typed-text';
import { LENGTHS } from './limits';

const id = z.guid('That is not on this shortlist. Reload the page.');
const tick = z
  .string()
  .optional()
  .transform((value) => value === 'on');

const text = (what: keyof typeof LENGTHS, missing: string) =>
  z
    .string(missing)
    .check(what === 'note' ? paragraphs : oneLine)
    .min(1, missing)
    .max(LENGTHS[what], `Please keep the ${what} to ${count(LENGTHS[what])} characters.`);

const CHOOSE = 'Choose at least one space.';
export const listingIdsSchema = z.object(
  {
    listingIds: z
      .array(z.guid('One of the spaces is not on this site.'), CHOOSE)
      .min(1, CHOOSE)
      .max(MAX_SAVED_LISTINGS),
  },
  'The request must be a JSON object.',
);

export const joinSchema = z.object({
  name: text('name', 'Enter the name that your team knows you by.'),
  isReturning: tick,
  collects: tick,
});
export const renameSchema = z.object({ title: text('title', 'Give the list a name.'), was: z.string() });
export const noteSchema = z.object({ spaceId: id, note: text('note', 'Write a note first.') });
export const voteSchema = z.object({ spaceId: id, vote: z.enum(['yes', 'maybe', 'no', 'none'], 'Choose a vote.') });
export const spaceSchema = z.object({ spaceId: id, isRemoved: tick });
export const entrySchema = z.object({ entryId: id });
export const releaseSchema = z.object({
  tourIds: z
    .string()
    .default('')
    .transform((ids) => ids.split(' '))
    .pipe(z.array(id)),
});
export const personSchema = z.object({ personId: id });
export const collectSchema = z.object({ collects: tick });
export const homeSchema = z.object({
  home: z.string().max(200, 'Enter one station, town or ZIP code.').default(''),
});
export const linkSchema = z.object({ link: z.enum(['owner', 'editor', 'viewer'], 'Choose a link.'), isOn: tick });
export const spaceLinkSchema = z.object({ address: z.string('Paste the link of a space on this site.').max(2000) });
