// A second opinion on the railroads and ferries. Like check-trips.ts it reads the raw tables itself, and follows one
// rider at a time, forwards. It is given only the day, which platforms are one station, and the walks between them.
import { dice } from '#lib/domain/dice';
import { clock, groupBy, secondsOf, WORKPLACES } from './check-trips';
import type { Feed } from './feeds';

const TRIPS = { byTimetable: 300, fromSubway: 100 };

type Source = { name: string; day: string; feed: Feed; stationOf: (stop: string) => string | undefined };
type Walk = { from: string; to: string; seconds: number };
/** `at` is when the rider is due at work, or for one who starts on the subway, at the platform. */
export type CheckedTrip = { from: string; to: string; at: string; seconds: number; by: string };

function callsOf({ name, day, feed, stationOf }: Source) {
  const date = day.replaceAll('-', '');
  const exceptions = feed<'service_id' | 'date' | 'exception_type'>('calendar_dates').filter((e) => e.date === date);
  const weekly = feed<'service_id' | 'wednesday' | 'start_date' | 'end_date'>('calendar');
  const runs = (id: string) => {
    const exception = exceptions.find((row) => row.service_id === id);
    if (exception) return exception.exception_type === '1';
    return weekly.some((w) => w.service_id === id && w.wednesday === '1' && w.start_date <= date && w.end_date >= date);
  };
  const buses = feed<'route_id' | 'route_type'>('routes').flatMap((r) => (r.route_type === '3' ? r.route_id : []));
  const running = new Set(
    feed<'trip_id' | 'service_id' | 'route_id'>('trips')
      .filter((trip) => runs(trip.service_id) && !buses.includes(trip.route_id))
      .map((trip) => trip.trip_id),
  );
  const held = groupBy(
    feed<'from_trip_id' | 'to_trip_id' | 'from_stop_id' | 'transfer_type'>('transfers').filter(
      (row) => row.transfer_type === '1',
    ),
    (row) => `${row.from_trip_id} ${row.from_stop_id}`,
  );
  return feed<
    'trip_id' | 'stop_id' | 'arrival_time' | 'departure_time' | 'stop_sequence' | 'pickup_type' | 'drop_off_type'
  >('stop_times')
    .filter((row) => running.has(row.trip_id) && row.departure_time && stationOf(row.stop_id))
    .map((row) => ({
      system: name,
      trip: name + row.trip_id,
      order: Number(row.stop_sequence),
      station: stationOf(row.stop_id)!,
      arrives: secondsOf(row.arrival_time),
      leaves: secondsOf(row.departure_time),
      mayBoard: row.pickup_type !== '1',
      mayLeave: row.drop_off_type !== '1',
      waiting: held[`${row.trip_id} ${row.stop_id}`]?.map((each) => name + each.to_trip_id),
    }))
    .filter(({ leaves }) => leaves >= secondsOf('04:00:00') && leaves < secondsOf('13:00:00'));
}

type Ends = { homes: string[]; subway: string[]; exits: string[] };

/** Random trips from the region's stops to business districts, and from the subway to the city's docks and rail stops. */
export function checkRegion(sources: Source[], walks: Walk[], { homes, subway, exits }: Ends) {
  const calls = sources.flatMap(callsOf);
  const byTrip = groupBy(calls, (call) => call.trip);
  const byStation = groupBy(
    calls.filter((call) => call.mayBoard),
    (call) => call.station,
  );
  const walksFrom = groupBy(walks, (walk) => walk.from);

  function travel(from: string, to: string, start: number, limit: number) {
    type State = { time: number; by: string[] };
    const platforms = new Map<string, State>([[from, { time: start, by: [] }]]);
    const done = new Set<string>();
    const boardedAt = new Map<string, number>();
    let best: State = { time: limit + 1, by: [] };

    function walkOn(station: string, time: number, by: string[]) {
      const ways = walksFrom[station] ?? [];
      for (const way of ways.some((each) => each.to === station) ? ways : [...ways, { to: station, seconds: 0 }]) {
        const there = { time: time + way.seconds, by };
        if (there.time >= best.time) continue;
        if (way.to === to && !exits.includes(to)) best = there;
        if (!done.has(way.to) && there.time < (platforms.get(way.to)?.time ?? Infinity)) platforms.set(way.to, there);
      }
    }
    function ride(train: (typeof calls)[number], before: string[]) {
      const seen = boardedAt.get(train.trip) ?? Infinity;
      if (train.order >= seen) return;
      boardedAt.set(train.trip, train.order);
      const by = before.at(-1) === train.system ? before : [...before, train.system];
      for (const stop of byTrip[train.trip]!) {
        if (stop.order <= train.order || stop.order > seen || !stop.mayLeave || stop.arrives >= best.time) continue;
        if (stop.station === to) best = { time: stop.arrives, by };
        walkOn(stop.station, stop.arrives, by);
        for (const next of stop.waiting ? (byStation[stop.station] ?? []) : [])
          if (stop.waiting?.includes(next.trip) && next.leaves >= stop.arrives) ride(next, by);
      }
    }

    if (subway.includes(from)) walkOn(from, start, []);
    while (platforms.size > 0) {
      const [station, { time, by }] = [...platforms].reduce((a, b) => (b[1].time < a[1].time ? b : a));
      platforms.delete(station);
      done.add(station);
      for (const train of byStation[station] ?? [])
        if (train.leaves >= time && train.leaves < best.time) ride(train, by);
    }
    return best.time > limit ? null : { seconds: best.time - start, by: best.by.join(', ') };
  }

  const roll = dice(1, 'region');
  function dueAtWork(): CheckedTrip | null {
    const [from, to] = [roll.pick(homes), roll.pick(WORKPLACES)];
    const due = roll.whole(secondsOf('08:30:00'), secondsOf('09:30:00'));
    const departures = byStation[from]!.map(({ leaves }) => leaves).filter((leaves) => leaves < due);
    for (const leaves of departures.sort((a, b) => b - a)) {
      const trip = travel(from, to, leaves, due);
      if (trip) return { from, to, at: clock(due), ...trip };
    }
    return null;
  }
  function turningUp(): CheckedTrip | null {
    const [from, to] = [roll.pick(subway), roll.pick(exits)];
    const start = roll.whole(secondsOf('07:30:00'), secondsOf('08:30:00'));
    const trip = travel(from, to, start, secondsOf('10:30:00'));
    return trip && { from, to, at: clock(start), ...trip };
  }
  /** A rider who cannot get there in time is passed over. */
  function sample(count: number, next: () => CheckedTrip | null) {
    const trips: CheckedTrip[] = [];
    for (let tries = 0; trips.length < count && tries < count * 10; tries++) {
      const trip = next();
      if (trip) trips.push(trip);
    }
    return trips;
  }
  return { byTimetable: sample(TRIPS.byTimetable, dueAtWork), fromSubway: sample(TRIPS.fromSubway, turningUp) };
}
