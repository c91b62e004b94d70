import subway from './data/feed.json' with { type: 'json' };
import others from './data/timetables.json' with { type: 'json' };

/** Each system, and the Wednesday whose timetable is used. */
export const TIMETABLES: { name: string; day: string }[] = [{ name: 'Subway', day: subway.day }, ...others];

const MONTH = new Intl.DateTimeFormat('en-US', { month: 'short', year: 'numeric', timeZone: 'UTC' });

export const TIMETABLES_TEXT = `Timetables: ${TIMETABLES.map(({ name, day }) => `${name} ${MONTH.format(new Date(day))}`).join(', ')}.`;
