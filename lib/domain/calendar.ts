const DAY_MS = 86_400_000;
// Made on first use: in a browser, the first date format takes tens of milliseconds.
let newYorkDay: Intl.DateTimeFormat | undefined;

/** The date in New York, as YYYY-MM-DD. */
export const newYorkDate = (now: Date) =>
  (newYorkDay ??= new Intl.DateTimeFormat('en-CA', { timeZone: 'America/New_York' })).format(now);

export const daysBetween = (from: string, to: string) => Math.round((Date.parse(to) - Date.parse(from)) / DAY_MS);

export const addDays = (date: string, days: number) =>
  new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);

let momentFormat: Intl.DateTimeFormat | undefined;
const MOMENT = { timeZone: 'America/New_York', dateStyle: 'medium', timeStyle: 'short' } as const;

/** As clocks in New York read. */
export const momentText = (at: string) =>
  (momentFormat ??= new Intl.DateTimeFormat('en-US', MOMENT)).format(new Date(at));
