import { z } from 'zod';
import { parseInput } from '#lib/domain/parse-input';
import { Refusal } from '#lib/domain/refusal';
import type { Place } from './place';

export const MOST_DAYS = 90;
export const MOST_WEEKS = 104;

const whole = (least: number, most: number) => {
  const range = `Enter a whole number from ${least} to ${most}.`;
  return z
    .string(range)
    .trim()
    .regex(/^\d+$/, range)
    .transform(Number)
    .pipe(z.number().min(least, range).max(most, range));
};
const text = (pattern: RegExp, problem: string) => z.string(problem).trim().regex(pattern, problem);

const rulesSchema = z.object({
  version: z.coerce.number().int(),
  kind: z.enum(['data-folder', 'folder', 'bucket'], 'Choose where backups are kept.'),
  isDaily: z.string().optional(),
  keepDays: whole(1, MOST_DAYS),
  keepWeeks: whole(0, MOST_WEEKS),
});

const folderSchema = z.object({ path: text(/^[^\0]{1,500}$/, 'Enter the folder’s full path, such as /mnt/backups.') });

const ENDPOINT = 'Enter the address that your provider gives, such as https://s3.us-east-1.amazonaws.com.';
const KEY = /^[!-~]{0,200}$/;
const bucketSchema = z.object({
  endpoint: text(/^https?:\/\/[^\s?#@]{1,300}$/, ENDPOINT).refine((url) => URL.canParse(url), ENDPOINT),
  region: text(/^[\w-]{0,40}$/, 'A region has letters, digits and hyphens, such as us-east-1.').default(''),
  bucket: text(/^[a-z\d][\w.-]{1,62}$/i, 'A bucket’s name has 2 to 63 letters, digits, dots and hyphens.'),
  prefix: text(
    /^\/?(\w[\w.-]{0,60}(\/|$)){0,8}$/,
    'Use letters, digits, hyphens and slashes, such as site/daily.',
  ).default(''),
  accessKeyId: text(KEY, 'Paste the key’s ID, with no spaces.').default(''),
  secretAccessKey: text(KEY, 'Paste the secret key, with no spaces.').default(''),
});

function readBucket(fields: unknown) {
  const { endpoint, region, bucket, prefix, accessKeyId, secretAccessKey } = parseInput(bucketSchema, fields);
  if (!accessKeyId !== !secretAccessKey)
    throw new Refusal('Enter both parts of the key.', { field: accessKeyId ? 'secretAccessKey' : 'accessKeyId' });
  const folders = prefix.split('/').flatMap((folder) => (folder ? `${folder}/` : []));
  const place: Place = { kind: 'bucket', endpoint, region, bucket, prefix: folders.join('') };
  return { place, keys: accessKeyId ? { accessKeyId, secretAccessKey } : undefined };
}

/** `keys` is left out where none were typed. */
export function readPlanForm(fields: unknown) {
  const { version, kind, isDaily, keepDays, keepWeeks } = parseInput(rulesSchema, fields);
  const plan = { version, rules: { is_daily: Boolean(isDaily), keep_days: keepDays, keep_weeks: keepWeeks } };
  if (kind === 'bucket') return { ...plan, ...readBucket(fields) };
  const place: Place = kind === 'folder' ? { kind, ...parseInput(folderSchema, fields) } : { kind };
  return { ...plan, place, keys: undefined };
}
