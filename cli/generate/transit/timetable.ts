import type { Feed } from './feeds';
import { serviceDay } from './service-day';

export const HOUR = 3600;

/** A train at a stop. Times are seconds after midnight. `connections` are the trips that wait for it there. */
export type Call = {
  stop: string;
  arrival: number;
  departure: number;
  noPickup?: boolean;
  noDropOff?: boolean;
  connections?: string[];
};
export type Trip = { id: string; line: string; routeType: string; calls: Call[] };
export type Transfer = { from: string; to: string; seconds: number };

const BUS = /^(3|11|[278]\d\d)$/;
const TIMED_CONNECTION = '1';

const seconds = (time: string) => time.split(':').reduce((sum, part) => sum * 60 + Number(part), 0);

type TransferColumn = `${'from' | 'to'}_${'stop' | 'trip'}_id` | 'transfer_type' | 'min_transfer_time';

/** Every train and boat of an ordinary Wednesday. An express takes the name of its line, as on signs: 6X is the 6. */
export function weekdayTrips(feed: Feed): Trip[] {
  if (feed('frequencies').length > 0)
    throw new Error('A feed that gives frequencies in place of times cannot be read.');
  const { services } = serviceDay(feed);
  const routes = new Map(
    feed<'route_id' | 'route_short_name' | 'route_type'>('routes')
      .filter((route) => !BUS.test(route.route_type))
      .map(({ route_id, route_short_name, route_type }) => [
        route_id,
        { line: (route_short_name || route_id).replace(/X$/, ''), routeType: route_type },
      ]),
  );
  const stations = new Map(
    feed<'stop_id' | 'parent_station'>('stops').map((stop) => [stop.stop_id, stop.parent_station || stop.stop_id]),
  );
  const trips = new Map<string, Trip>();
  for (const { trip_id: id, route_id, service_id } of feed<'trip_id' | 'route_id' | 'service_id'>('trips')) {
    const route = routes.get(route_id);
    if (route && services.has(service_id)) trips.set(id, { id, ...route, calls: [] });
  }

  const calls = feed<
    'trip_id' | 'stop_id' | 'arrival_time' | 'departure_time' | 'stop_sequence' | 'pickup_type' | 'drop_off_type'
  >('stop_times').filter((call) => trips.has(call.trip_id) && call.arrival_time && call.departure_time);
  for (const call of calls.sort((a, b) => Number(a.stop_sequence) - Number(b.stop_sequence)))
    trips.get(call.trip_id)!.calls.push({
      stop: stations.get(call.stop_id)!,
      arrival: seconds(call.arrival_time),
      departure: seconds(call.departure_time),
      noPickup: call.pickup_type === '1',
      noDropOff: call.drop_off_type === '1',
    });

  for (const row of feed<TransferColumn>('transfers')) {
    if (row.transfer_type !== TIMED_CONNECTION || !trips.has(row.to_trip_id)) continue;
    const call = trips.get(row.from_trip_id)?.calls.find(({ stop }) => stop === stations.get(row.from_stop_id));
    if (call) (call.connections ??= []).push(row.to_trip_id);
  }
  return [...trips.values()];
}

/** The times that the feed itself allows for a change. */
export const transfersOf = (feed: Feed): Transfer[] =>
  feed<TransferColumn>('transfers')
    .filter((row) => row.min_transfer_time && !row.from_trip_id)
    .map((row) => ({ from: row.from_stop_id, to: row.to_stop_id, seconds: Number(row.min_transfer_time) }));
