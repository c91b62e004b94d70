import type { Feed } from './feeds';

const DAY_MS = 86_400_000;
const WEDNESDAY = 3;
/** Later weeks are less complete: NJ Transit's feed runs on for months after some of its lines have expired. */
const WEEKS = 8;

export const isoDate = (digits = '') => digits.replace(/(\d{4})(\d\d)/, '$1-$2-');

/**
 * An ordinary Wednesday of the feed's own period, however long ago, and the services that run on it.
 * It is the middle one by number of trips, so neither a holiday nor a day with extra trains.
 */
export function serviceDay(feed: Feed) {
  const weekly = feed<'service_id' | 'wednesday' | 'start_date' | 'end_date'>('calendar');
  const exceptions = feed<'service_id' | 'date' | 'exception_type'>('calendar_dates');
  const trips = feed<'service_id'>('trips');
  const dates = [...weekly.flatMap((row) => [row.start_date, row.end_date]), ...exceptions.map(({ date }) => date)];
  dates.sort();
  const [from, to] = [isoDate(dates[0]), isoDate(dates.at(-1))];

  const days: { day: string; services: Set<string>; trips: number }[] = [];
  for (let time = Date.parse(from); time <= Date.parse(to) && days.length < WEEKS; time += DAY_MS) {
    if (new Date(time).getUTCDay() !== WEDNESDAY) continue;
    const day = new Date(time).toISOString().slice(0, 10);
    const date = day.replaceAll('-', '');
    const services = new Set(
      weekly
        .filter((row) => row.wednesday === '1' && row.start_date <= date && date <= row.end_date)
        .map((row) => row.service_id),
    );
    for (const row of exceptions)
      if (row.date === date) services[row.exception_type === '1' ? 'add' : 'delete'](row.service_id);
    const count = trips.filter((trip) => services.has(trip.service_id)).length;
    if (count > 0) days.push({ day, services, trips: count });
  }
  const middle = days.sort((a, b) => a.trips - b.trips)[Math.floor(days.length / 2)];
  if (!middle) throw new Error('The feed has no trips on any Wednesday.');
  return { day: middle.day, services: middle.services };
}
