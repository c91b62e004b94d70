import { z } from 'zod';
import { addDays, daysBetween } from '#lib/domain/calendar';
import { EVENTS_KEPT_DAYS } from '#lib/domain/tracking/retention';

export const PERIOD_DAYS = [1, 7, 30, 90, 365];
const DEFAULT_DAYS = 30;
const LONGEST_DAYS = 366;

/** Days in New York, both included. */
export type Period = { from: string; to: string };

export const lastDays = (days: number, today: string): Period => ({ from: addDays(today, 1 - days), to: today });

export const daysOf = ({ from, to }: Period) =>
  Array.from({ length: daysBetween(from, to) + 1 }, (_, index) => addDays(from, index));

const periodSchema = z.object({ from: z.iso.date(), to: z.iso.date() });

/** The period that an address asks for. One that cannot be shown gives the usual one, and says why. */
export function readPeriod(query: { from?: unknown; to?: unknown }, today: string): Period & { problem?: string } {
  const usual = lastDays(DEFAULT_DAYS, today);
  const instead = (cause: string) => ({ ...usual, problem: `${cause} These are the last ${DEFAULT_DAYS} days.` });
  if (!query.from && !query.to) return usual;
  const { data } = periodSchema.safeParse(query);
  if (!data) return instead('Choose a first and a last day.');
  const period = { from: data.from, to: data.to > today ? today : data.to };
  if (period.from > period.to) return instead('The first day cannot be after the last, or after today.');
  if (daysBetween(period.from, period.to) >= LONGEST_DAYS) return instead('Choose a year or less.');
  // Days whose searches have been deleted would read as days with none.
  if (period.from < lastDays(EVENTS_KEPT_DAYS, today).from)
    return instead(`Searches are kept for ${EVENTS_KEPT_DAYS} days.`);
  return period;
}
