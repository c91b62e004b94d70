export const DAYS = ['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday'];

/** Each of `DAYS`: when the desk opens and closes in New York, as HH:MM, or null. */
export type Week = ([opens: string, closes: string] | null)[];

export const DEFAULT_WEEK: Week = DAYS.map((_, day) => (day < 5 ? ['09:00', '18:00'] : null));

export const isDefaultWeek = (week: Week) => String(week) === String(DEFAULT_WEEK);

/** Days in a row with the same hours, named by their first letters. */
function runsOf(week: Week, letters: number) {
  return week.flatMap((span, first) => {
    if (!span || String(span) === String(week[first - 1])) return [];
    let last = first;
    while (String(week[last + 1]) === String(span)) last++;
    return { days: [...new Set([first, last])].map((day) => DAYS[day]!.slice(0, letters)).join('-'), span };
  });
}

function clockText(time: string) {
  const hour = Number(time.slice(0, 2));
  return `${hour % 12 || 12}${time.slice(2).replace(':00', '')} ${hour < 12 ? 'AM' : 'PM'}`;
}

export function hoursText(week = DEFAULT_WEEK) {
  const runs = runsOf(week, 3).map(({ days, span }) => `${days} ${span.map(clockText).join('-')}`);
  // The default is in the owner's own words.
  return runs.length > 0 ? `${runs.join(', ')} ${isDefaultWeek(week) ? 'EST' : 'ET'}` : 'by appointment';
}

/** As schema.org writes them. */
export const openingHours = (week = DEFAULT_WEEK) =>
  runsOf(week, 2).map(({ days, span }) => `${days} ${span.join('-')}`);

/** The days of a form, unchecked. One that is not ticked is closed, whatever its times hold. */
export const typedWeek = (form: Record<string, unknown>): Week =>
  DAYS.map((day) => (form[day] ? [String(form[`${day}.opens`] ?? ''), String(form[`${day}.closes`] ?? '')] : null));
