// A second opinion on planner.ts. It shares no code with it or with timetable.ts, on purpose: it reads the raw
// tables itself, and follows one rider at a time with Dijkstra's algorithm.
import { dice } from '#lib/domain/dice';
import type { Feed } from './feeds';

const TRIPS = 200;
export const WORKPLACES = [
  '127',
  '631',
  '635',
  '229',
  'R23',
  'A41',
  'F18',
  'L08',
  '719',
  '726',
  'R36',
  'D17',
  'G26',
  'A31',
];

export const secondsOf = (time: string) => Date.UTC(1970, 0, 1, ...(time.split(':').map(Number) as [number])) / 1000;
export const clock = (seconds: number) => new Date(seconds * 1000).toISOString().slice(11, 19);

export function groupBy<Row>(rows: Row[], keyOf: (row: Row) => string) {
  const groups: Record<string, Row[]> = {};
  for (const row of rows) (groups[keyOf(row)] ??= []).push(row);
  return groups;
}

/** Random trips to business districts, leaving at random seconds. Staten Island has no train to the rest. */
export function checkTrips(feed: Feed) {
  const weekday = new Map(
    feed<'trip_id' | 'service_id' | 'route_id'>('trips')
      .filter((trip) => trip.service_id === 'Weekday' && trip.route_id !== 'SI')
      .map((trip) => [trip.trip_id, trip.route_id]),
  );
  const rows = feed<'trip_id' | 'stop_id' | 'arrival_time' | 'departure_time'>('stop_times')
    .filter((row) => weekday.has(row.trip_id) && row.departure_time > '07:00' && row.departure_time < '12:00')
    .map((row) => ({
      trip: row.trip_id,
      station: row.stop_id.slice(0, 3),
      arrives: secondsOf(row.arrival_time),
      leaves: secondsOf(row.departure_time),
    }));
  const byTrip = groupBy(rows, (row) => row.trip);
  const byStation = groupBy(rows, (row) => row.station);
  const passages = groupBy(
    feed<'from_stop_id' | 'to_stop_id' | 'min_transfer_time'>('transfers'),
    (p) => p.from_stop_id,
  );

  function travel(from: string, to: string, start: number) {
    type State = { station: string; time: number; isOnPlatform: boolean; lines: string[] };
    const queue: State[] = [true, false].map((isOnPlatform) => ({
      station: from,
      time: start,
      isOnPlatform,
      lines: [],
    }));
    const best = new Map<string, number>();
    function reach(state: State) {
      const key = `${state.station}${state.isOnPlatform}`;
      if (state.time >= (best.get(key) ?? Infinity)) return;
      best.set(key, state.time);
      queue.push(state);
    }
    for (;;) {
      const { station, time, isOnPlatform, lines } = queue.sort((a, b) => b.time - a.time).pop()!;
      if (station === to) return { minutes: Math.round((time - start) / 6) / 10, lines: lines.join(' ') };
      if (isOnPlatform) {
        for (const train of byStation[station]!.filter(({ leaves }) => leaves >= time && leaves < time + 2400))
          for (const stop of byTrip[train.trip]!.filter(({ arrives }) => arrives > train.leaves))
            reach({ ...stop, time: stop.arrives, isOnPlatform: false, lines: [...lines, weekday.get(train.trip)!] });
      } else {
        const walks = new Map([[station, 0]]);
        for (const passage of passages[station] ?? []) walks.set(passage.to_stop_id, Number(passage.min_transfer_time));
        for (const [next, walk] of walks) reach({ station: next, time: time + walk, isOnPlatform: true, lines });
      }
    }
  }

  const roll = dice(1, 'trips');
  const homes = Object.keys(byStation).filter((station) => !WORKPLACES.includes(station));
  return Array.from({ length: TRIPS }, () => {
    const [from, to] = [roll.pick(homes), roll.pick(WORKPLACES)];
    const start = roll.whole(secondsOf('07:30:00'), secondsOf('08:30:00'));
    return { from, to, at: clock(start), ...travel(from, to, start) };
  });
}
