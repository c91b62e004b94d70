import { z } from 'zod';
import { addDays } from '#lib/domain/calendar';
import { seenSchema } from '#lib/domain/conversations/forms';
import { ASSUMPTION_FIELDS } from '#lib/domain/costs/assumptions';
import { count } from '#lib/domain/format';
import { keysOf } from '#lib/domain/shapes';
import { oneLine, paragraphs } from '#lib/domain/typed-text';
import { MOVES, OPEN_DAYS } from './offer';
import { GUARANTIES } from './terms';

const RELOAD = 'Please reload the page and try again.';
const TEXT_LENGTH = 3000;
const START_WITHIN_DAYS = 5 * 365;

/** As people type it: '$4,500' or '3%'. Empty is 0. */
function amount({ min, max, hasDecimals }: { min: number; max: number; hasDecimals?: boolean }) {
  const rule = `Please enter ${hasDecimals ? 'a number' : 'a whole number'} from ${count(min)} to ${count(max)}.`;
  return z
    .string(rule)
    .prefault('')
    .transform((typed) => typed.trim().replace(/^\$\s*|\s*%$/g, ''))
    .refine((typed) => /^(\d+|\d{1,3}(,\d{3})+)?(\.\d{1,2})?$/.test(typed), rule)
    .transform((typed) => Number(typed.replaceAll(',', '')))
    .refine((value) => value >= min && value <= max && (hasDecimals || Number.isInteger(value)), rule);
}

const words = z
  .string(RELOAD)
  .check(paragraphs)
  .max(TEXT_LENGTH, `Please keep it to ${count(TEXT_LENGTH)} characters.`)
  .default('');
const NAME = 'Please give the name for the lease, in up to 200 characters.';

export const termsFormSchema = (today: string) =>
  z
    .object({
      rent: amount({ min: 1, max: 10_000_000 }),
      start: z.iso
        .date('Please choose a start date.')
        .refine((day) => day >= today, 'Please choose today or a later day.')
        .refine((day) => day <= addDays(today, START_WITHIN_DAYS), 'Please choose a day within five years.'),
      months: amount({ min: 1, max: 360 }),
      freeMonths: amount(ASSUMPTION_FIELDS.freeMonths),
      escalation: amount(ASSUMPTION_FIELDS.escalation),
      depositMonths: amount(ASSUMPTION_FIELDS.depositMonths),
      allowance: amount(ASSUMPTION_FIELDS.allowance),
      guaranty: z.enum(keysOf(GUARANTIES).options, RELOAD).default('none'),
      work: words,
      conditions: words,
      tenant: z.string(NAME).check(oneLine).min(1, NAME).max(200, NAME),
    })
    .refine(({ freeMonths, months }) => freeMonths < months, {
      message: 'The free months must be fewer than the term.',
      path: ['freeMonths'],
    });

const whole = z.coerce.number(RELOAD).pipe(z.int32(RELOAD));

/** `number` is the offer that is answered or countered, and 0 before the first. */
export const moveSchema = seenSchema.extend({
  move: z.enum(['offer', ...keysOf(MOVES).options], RELOAD),
  number: whole,
  openDays: whole.refine((days) => OPEN_DAYS.choices.includes(days), RELOAD).default(OPEN_DAYS.initial),
});
