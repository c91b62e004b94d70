import { addDays, newYorkDate } from '#lib/domain/calendar';
import { dayText, hourText } from '#lib/domain/inquiries/tour-times';
import type { Held } from './shapes';

const NEW_YORK = 'America/New_York';
const formats = new Map<string, Intl.DateTimeFormat>();

/** What clocks in a zone read at an instant, such as 2027-01-05T14:30. */
export function clockIn(instant: string, timeZone = NEW_YORK) {
  const format =
    formats.get(timeZone) ?? new Intl.DateTimeFormat('sv-SE', { timeZone, dateStyle: 'short', timeStyle: 'short' });
  formats.set(timeZone, format);
  return format.format(new Date(instant)).replace(' ', 'T');
}

export const dayOf = (instant: string) => newYorkDate(new Date(instant));
export const clockText = (instant: string) => hourText(clockIn(instant).slice(11));
export const whenText = (instant: string) => `${dayText(dayOf(instant))} at ${clockText(instant)}`;

type Span = { startsAt: string; endsAt: string };
export const spanText = ({ startsAt, endsAt }: Span) => `${clockText(startsAt)} to ${clockText(endsAt)}`;
export const dayAndSpanText = (span: Span) => `${dayText(dayOf(span.startsAt))}, ${spanText(span)}`;

/** The visitor's own time, with its day if that is another. Null where their clocks read as New York's do. */
export function ownTimeText(instant: string, timeZone: string) {
  const [own, there] = [clockIn(instant, timeZone), clockIn(instant)];
  if (own === there) return null;
  const day = own.slice(0, 10);
  return `${there.startsWith(day) ? '' : `${dayText(day).slice(0, 3)} `}${hourText(own.slice(11))}`;
}

export const heldWords = ({ heldUntil, canMail }: Held) =>
  `Held until ${clockText(heldUntil)} in New York, and not booked yet. ` +
  (canMail
    ? 'To book, open the link that we are mailing you.'
    : 'This site cannot send mail just now, so please call us to confirm.');

/** Sorted days as runs of consecutive ones. */
export function runsOf(days: string[]) {
  const runs: { first: string; last: string }[] = [];
  for (const day of days) {
    const run = runs.at(-1);
    if (run && addDays(run.last, 1) === day) run.last = day;
    else runs.push({ first: day, last: day });
  }
  return runs;
}
