import { addDays } from '#lib/domain/calendar';
import { dateText, plural } from '#lib/domain/format';
import { monthEnd, monthIndex, monthText } from '#lib/domain/market/formats';
import type { PermitFilters } from './permit-search';
import type { PermitResults } from './shapes';

/** A month that leads by less is as good as tied. */
const CLEAR_LEAD = 2;

/**
 * Permits by month, over the dates asked for. A month without records is not a month without permits,
 * so it never reaches past the days that the site has records for, and a gap between them is null.
 */
export function monthlyActivity(
  { byMonth, span, loadedMonths }: Pick<PermitResults, 'byMonth' | 'span' | 'loadedMonths'>,
  { from, to }: PermitFilters,
) {
  if (!span) return [];
  const firstDay = from && from > span[0] ? from : span[0];
  const lastDay = to && to < span[1] ? to : span[1];
  const [first, last] = [monthIndex(firstDay), monthIndex(lastDay)];
  return Array.from({ length: Math.max(0, last - first + 1) }, (_, offset) => {
    const month = monthEnd(first + offset).slice(0, 7);
    return {
      month,
      permits: loadedMonths.includes(month) ? (byMonth[month] ?? 0) : null,
      countedFrom: firstDay.startsWith(month) && !firstDay.endsWith('-01') ? firstDay : null,
      countedTo: lastDay.startsWith(month) && !addDays(lastDay, 1).endsWith('-01') ? lastDay : null,
    };
  });
}

type Activity = ReturnType<typeof monthlyActivity>;

/** Names the busiest month only when it is clearly ahead of another. */
export function activityTitle(months: Activity) {
  const [peak, next] = months
    .flatMap(({ month, permits }) => (permits === null ? [] : [{ month, permits }]))
    .sort((a, b) => b.permits - a.permits);
  return peak && next && peak.permits - next.permits >= CLEAR_LEAD
    ? `${monthText(peak.month)} was the busiest month, with ${plural(peak.permits, 'permit')}`
    : 'Permits by month';
}

/** Says which months are not counted in full. Empty when all are. */
export function activityNote(months: Activity) {
  const known = months.filter(({ permits }) => permits !== null);
  const [from, to] = [known[0]?.countedFrom, known.at(-1)?.countedTo];
  return [
    from && `The first month is counted from ${dateText(from)}.`,
    to && `The last month is counted to ${dateText(to)}.`,
    known.length < months.length && 'Months with no records loaded are left blank, and the others may be incomplete.',
  ]
    .filter(Boolean)
    .join(' ');
}
