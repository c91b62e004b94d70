import { z } from 'zod';
import { daysBetween, newYorkDate } from '#lib/domain/calendar';
import { conversationIdSchema } from '#lib/domain/conversations/forms';
import { parseInput } from '#lib/domain/parse-input';
import { Refusal } from '#lib/domain/refusal';
import { PICK_A_TIME } from './hold-form';
import { CLOCKS, LENGTHS, MAX_PARTIES, NOTICES, spanField, SPANS_A_DAY, TRAVELS, WEEKDAYS } from './tour';

const RELOAD = 'Please reload the page and try again.';
const DAY = 'Please choose a day.';
const LATER = 'Please choose an end that is after the start.';
const PARTIES = `Please enter a number from 1 to ${MAX_PARTIES}.`;
const MAX_DAYS_OFF_AHEAD = 730;

const id = z.guid(RELOAD);
const version = z.coerce.number(RELOAD).pipe(z.int32(RELOAD));
const day = z.iso.date(DAY).startsWith('2', DAY);
const clock = z.enum(CLOCKS, 'Please choose a time.');
const among = (choices: number[]) => z.coerce.number(RELOAD).refine((value) => choices.includes(value), RELOAD);

/** A tenant picks an instant. A host may type a time as clocks in New York read. */
export const bookingSchema = conversationIdSchema.extend({
  startsAt: z.iso.datetime({ local: true, error: PICK_A_TIME }).startsWith('2', PICK_A_TIME).max(24, PICK_A_TIME),
  tourId: id.optional(),
  version: version.optional(),
});
export const cancellingSchema = conversationIdSchema.extend({ tourId: id, version, isHold: z.string().optional() });

const rulesSchema = z.object({
  version,
  minutes: among(LENGTHS),
  noticeHours: among(NOTICES),
  travelMinutes: among(TRAVELS),
});

export function readHours(fields: Record<string, unknown>) {
  const rules = parseInput(rulesSchema, fields);
  const hours: { day: number; from: string; to: string }[] = [];
  for (const [index, name] of WEEKDAYS.entries()) {
    const day = index + 1;
    for (const span of SPANS_A_DAY) {
      const [fromField, toField] = [spanField(day, span, 'from'), spanField(day, span, 'to')];
      if (!fields[fromField]) continue;
      const [from, to] = [fromField, toField].map((field) => clock.safeParse(fields[field]).data);
      if (!from || !to || Date.parse(`2000-01-01T${to}Z`) - Date.parse(`2000-01-01T${from}Z`) < rules.minutes * 60_000)
        throw new Refusal(`${name}’s hours must last for one tour at least.`, { field: toField });
      if (hours.some((other) => other.day === day && other.from < to && from < other.to))
        throw new Refusal(`${name}’s two spans overlap.`, { field: fromField });
      hours.push({ day, from, to });
    }
  }
  return { ...rules, hours };
}

const daysOffSchema = z.object({ first: day, last: day.or(z.literal('')).optional(), isOff: z.stringbool(RELOAD) });

export function readDaysOff(fields: unknown, now: Date) {
  const { first, isOff, ...typed } = parseInput(daysOffSchema, fields);
  const [last, today] = [typed.last || first, newYorkDate(now)];
  if (last < first) throw new Refusal('The last day cannot be before the first.', { field: 'last' });
  if (last < today || daysBetween(today, last) > MAX_DAYS_OFF_AHEAD)
    throw new Refusal('Please choose days in the next two years.', { field: typed.last ? 'last' : 'first' });
  return { first: first < today ? today : first, last, isOff };
}

export const openHouseSchema = z
  .object({
    listingId: z.guid('Please choose a space.'),
    day,
    from: clock,
    to: clock,
    parties: z.coerce.number(PARTIES).int(PARTIES).min(1, PARTIES).max(MAX_PARTIES, PARTIES),
  })
  .refine(({ from, to }) => from < to, { message: LATER, path: ['to'] });

export const openHouseIdSchema = z.object({ openHouseId: id });
export const feedSchema = z.object({ isWanted: z.stringbool(RELOAD) });
