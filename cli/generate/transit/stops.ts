import type { Feed } from './feeds';
import { HOUR, type Transfer, type Trip } from './timetable';

const DAYTIME = { from: 10.5 * HOUR, to: 15 * HOUR };
/** Fewer calls than this are trains on their way to a yard. */
const REGULAR_CALLS = 10;
/** The Z runs at rush hours only, and is on the signs all the same. */
const RUSH_HOUR_LINE = 'Z';
const FERRY = '4';

const degrees = (text: string) => Number(Number(text).toFixed(6));

function daytimeLines(trips: Trip[]) {
  const counts = new Map<string, Map<string, number>>();
  for (const { line, calls } of trips)
    for (const { stop, departure } of calls) {
      if (line !== RUSH_HOUR_LINE && (departure < DAYTIME.from || departure > DAYTIME.to)) continue;
      const lines = counts.get(stop) ?? new Map<string, number>();
      counts.set(stop, lines.set(line, (lines.get(line) ?? 0) + 1));
    }
  return (stop: string) =>
    [...(counts.get(stop) ?? [])]
      .filter(([line, calls]) => calls >= REGULAR_CALLS || line === RUSH_HOUR_LINE)
      .map(([line]) => line)
      .sort();
}

/** Stations joined by transfers are a complex, known by its lowest id. */
function complexOf(id: string, transfers: Transfer[]) {
  const joined = new Set([id]);
  for (const stop of joined) for (const { from, to } of transfers) if (from === stop) joined.add(to);
  return [...joined].sort()[0]!;
}

export function stationsOf(feed: Feed, trips: Trip[], transfers: Transfer[]) {
  const linesAt = daytimeLines(trips);
  return feed<'stop_id' | 'stop_name' | 'stop_lat' | 'stop_lon' | 'location_type'>('stops')
    .filter((stop) => stop.location_type === '1')
    .map((stop) => ({
      id: stop.stop_id,
      name: stop.stop_name,
      latitude: degrees(stop.stop_lat),
      longitude: degrees(stop.stop_lon),
      lines: linesAt(stop.stop_id),
      complex: complexOf(stop.stop_id, transfers),
    }));
}

export const lineColorsOf = (feed: Feed) =>
  Object.fromEntries(
    feed<'route_id' | 'route_short_name' | 'route_color'>('routes').flatMap((route) =>
      [route.route_id, route.route_short_name].map((name) => [name, `#${route.route_color}`]),
    ),
  );

/** Half of NYC Ferry's stops are for its shuttle buses. */
export function docksOf(feed: Feed) {
  const routes = feed<'route_id' | 'route_long_name' | 'route_type'>('routes');
  const names = new Map(routes.filter((r) => r.route_type === FERRY).map((r) => [r.route_id, r.route_long_name]));
  const routeOfTrip = new Map(feed<'trip_id' | 'route_id'>('trips').map((t) => [t.trip_id, names.get(t.route_id)]));
  const calls = feed<'trip_id' | 'stop_id'>('stop_times');
  return feed<'stop_id' | 'stop_name' | 'stop_lat' | 'stop_lon'>('stops')
    .map((stop) => ({
      name: stop.stop_name,
      latitude: degrees(stop.stop_lat),
      longitude: degrees(stop.stop_lon),
      routes: [
        ...new Set(calls.flatMap((call) => (call.stop_id === stop.stop_id && routeOfTrip.get(call.trip_id)) || [])),
      ].sort(),
    }))
    .filter((dock) => dock.routes.length > 0);
}
