// Not Intl, whose first use holds up a phone as each page starts.
export const count = (value: number) => String(Math.round(value)).replace(/\B(?=(\d{3})+$)/g, ',');
export const dollars = (value: number) => `$${count(value)}`;
export const plural = (value: number, one: string, many = `${one}s`) => `${count(value)} ${value === 1 ? one : many}`;

const DAY = { timeZone: 'UTC', month: 'short', day: 'numeric', year: 'numeric' } as const;
// Made on first use, since every page loads this module and few show a date from script.
let dayFormat: Intl.DateTimeFormat | undefined;
export const dateText = (date: string) => (dayFormat ??= new Intl.DateTimeFormat('en-US', DAY)).format(new Date(date));
