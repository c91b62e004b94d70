import { z } from 'zod';
import { count } from '#lib/domain/format';
import { parseInput } from '#lib/domain/parse-input';
import { slugOf } from '#lib/domain/slug-of';
import * as limits from './limits';
import { readRelatedSearch } from './related-search';
import { kindSchema } from './shapes';
import { MAX_SLUG_LENGTH } from './slug';
import { oneLine, readTags } from './tags';

const RELOAD = 'This form is out of date. Reload the page: what you typed is kept.';
const WHEN = 'Give the date and time to publish, or leave it empty for now.';

const tooLong = (name: string, max: number) => `${name} has at most ${count(max)} characters.`;
export const line = (name: string, max: number) =>
  z
    .string(RELOAD)
    .prefault('')
    .transform(oneLine)
    .pipe(z.string().max(max, tooLong(name, max)));

/** With Unix line ends, and without the characters that Postgres or XML cannot hold. */
export const storableText = (text: string) => text.replace(/\r\n?/g, '\n').replace(/(?![\n\t])[\p{Cc}\p{Cs}]/gu, '');

/** Cut at a word, and marked as cut. */
export const shortened = (text: string, max: number) =>
  text.length <= max ? text : `${storableText(text.slice(0, max - 1)).replace(/[\s,;:]+\S*$/, '')}…`;

export const targetSchema = z.object(
  { id: z.uuid(RELOAD), version: z.coerce.number(RELOAD).pipe(z.int32(RELOAD)) },
  RELOAD,
);
export type Target = z.infer<typeof targetSchema>;

const publicationSchema = z.object({
  status: z.enum(['draft', 'published'], RELOAD),
  publishAt: z
    .union([z.literal(''), z.iso.datetime({ local: true, precision: -1 }).regex(/^2\d{3}.*\d$/, WHEN)], WHEN)
    .prefault(''),
});

/** Postgres reads the time as New York's, and dates one that is published without it. */
export function readPublication(fields: unknown) {
  const { status, publishAt } = parseInput(publicationSchema, fields);
  return { status, published_at: publishAt ? `${publishAt.replace('T', ' ')} America/New_York` : null };
}

const pixels = z.coerce.number(RELOAD).int(RELOAD).min(0, RELOAD).max(10_000, RELOAD).default(0);
const pictureSchema = z.object({
  thumbnail: z
    .string(RELOAD)
    .regex(/^([0-9a-f]{32})?$/, RELOAD)
    .default(''),
  width: pixels,
  height: pixels,
  thumbnailAlt: line('The description of the photo', limits.MAX_ALT_LENGTH),
  drawingSeed: z.coerce.number(RELOAD).int(RELOAD).min(0, RELOAD).lt(limits.DRAWING_SEEDS, RELOAD),
});

export function readPicture(fields: unknown) {
  const { thumbnail: file, width, height, thumbnailAlt, drawingSeed } = parseInput(pictureSchema, fields);
  return { thumbnail: file ? { file, width, height } : null, thumbnail_alt: thumbnailAlt, drawing_seed: drawingSeed };
}

const textSchema = z.object({
  kind: kindSchema,
  title: line('The title', limits.MAX_TITLE_LENGTH).refine(Boolean, 'Give it a title.'),
  slug: line('The address', MAX_SLUG_LENGTH).refine(
    (typed) => !typed || slugOf(typed),
    'The address needs letters or digits.',
  ),
  summary: line('The summary', limits.MAX_SUMMARY_LENGTH),
  body: z
    .string(RELOAD)
    .transform(storableText)
    .pipe(z.string().max(limits.MAX_BODY_LENGTH, tooLong('The text', limits.MAX_BODY_LENGTH))),
  tags: line('The list of tags', 1000),
  listingQuery: line('The search for related spaces', 1000),
  isSample: z.string().optional(),
});

/** The editor's fields as columns. An empty address is left out. */
export function readArticleForm(fields: unknown) {
  const { kind, title, slug, summary, body, tags, listingQuery, isSample } = parseInput(textSchema, fields);
  return {
    ...{ kind, title, summary, body },
    slug: slugOf(slug) || undefined,
    tags: readTags(tags),
    listing_query: readRelatedSearch(listingQuery),
    is_sample: Boolean(isSample),
    ...readPicture(fields),
    ...readPublication(fields),
  };
}

/** The ticked articles of a bulk tool, each as 'id:version'. */
export const readChosen = (values: unknown[]) =>
  parseInput(
    z.array(targetSchema).min(1, 'Tick at least one article.').max(200, RELOAD),
    values.map((value) => String(value).split(':')).map(([id, version]) => ({ id, version })),
  );
