import { z } from 'zod';
import { plural } from '#lib/domain/format';
import { parseInput } from '#lib/domain/parse-input';
import { line } from './article-form';
import { kindSchema } from './shapes';
import { MAX_TAG_LENGTH } from './tags';

const absentIfEmpty = (text: string) => text || undefined;

const schema = z
  .object({
    change: z.enum(['rename', 'add', 'remove'], 'Choose what to do.'),
    tag: line('A tag', 200).transform(absentIfEmpty),
    newTag: line('A tag', MAX_TAG_LENGTH)
      .refine((tag) => !tag.includes(','), 'Give one tag, with no comma.')
      .transform(absentIfEmpty),
    kind: kindSchema.optional().catch(undefined),
    words: line('The search', 200).transform(absentIfEmpty),
  })
  .refine(({ change, tag }) => change === 'add' || tag, { path: ['tag'], error: 'Choose the tag to change.' })
  .refine(({ change, newTag }) => change === 'remove' || newTag, { path: ['newTag'], error: 'Type the new tag.' });

/** `tag`, `kind` and `words` pick the articles. Renaming to a tag that exists merges the two. */
export type TagEdit = z.infer<typeof schema>;
export const readTagEdit = (fields: unknown) => parseInput(schema, fields);

export function tagEditText({ change, tag, newTag }: TagEdit, count: number) {
  const articles = plural(count, 'article');
  if (change === 'add') return `Added the tag “${newTag}” to ${articles}.`;
  if (change === 'remove') return `Removed the tag “${tag}” from ${articles}.`;
  return `Renamed the tag “${tag}” to “${newTag}” on ${articles}.`;
}
