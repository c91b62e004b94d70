import { milesBetween, type Position } from '#lib/domain/places/position';
import { placeId } from '#lib/domain/transit/station-names';
import { agencyOf, stopName } from './agencies';
import type { Feed } from './feeds';
import { serviceDay } from './service-day';
import { transfersOf, weekdayTrips, type Transfer, type Trip } from './timetable';

/** Where the feed gives no time for a change, and holds no train for it. */
export const CHANGE_SECONDS = 180;
const SLOW_CHANGE_SECONDS = 300;
const ONE_STATION_MILES = 0.25;
const LIGHT_RAIL = '0';

/** The id is made of names, since cookies keep it and a feed's own ids change between editions. */
export type Stop = Position & { id: string; name: string; system: string };
export type System = {
  name: string;
  day: string;
  feed: Feed;
  stops: Stop[];
  /** From the feed's ids to ours. */
  ids: Map<string, string>;
  trips: Trip[];
  changes: Transfer[];
};

const degrees = (text: string) => Number(Number(text).toFixed(5));

/** A railroad or ferry, with ids that no other system shares. Yards and stops for staff or buses are left out. */
export function readSystem(feed: Feed): System {
  const agency = agencyOf(feed);
  const trips = weekdayTrips(feed);
  if (trips.length === 0) throw new Error(`The feed of ${agency.name} has no trains or boats. Buses are not counted.`);
  const routeTypes = new Map<string, string>();
  for (const { calls, routeType } of trips)
    for (const call of calls) if (!call.noPickup || !call.noDropOff) routeTypes.set(call.stop, routeType);

  const rows = feed<'stop_id' | 'stop_name' | 'stop_lat' | 'stop_lon' | 'parent_station'>('stops');
  const stops: Stop[] = [];
  const ids = new Map<string, string>();
  for (const row of rows.filter(({ stop_id }) => routeTypes.has(stop_id))) {
    const name = stopName(row.stop_name, agency);
    const system = routeTypes.get(row.stop_id) === LIGHT_RAIL ? `${agency.name} light rail` : agency.name;
    const position = { latitude: degrees(row.stop_lat), longitude: degrees(row.stop_lon) };
    const namesakes = stops.filter((stop) => stop.name === name && stop.system === system);
    const same = namesakes.find((stop) => milesBetween(stop, position) < ONE_STATION_MILES);
    const id = same?.id ?? placeId(`r ${system} ${name} ${namesakes.length > 0 ? namesakes.length + 1 : ''}`);
    if (!same) stops.push({ id, name, system, ...position });
    ids.set(row.stop_id, id);
  }
  for (const { stop_id, parent_station } of rows)
    if (ids.has(parent_station)) ids.set(stop_id, ids.get(parent_station)!);

  const stated = transfersOf(feed);
  const own = (trip: string) => `${agency.name} ${trip}`;
  return {
    name: agency.name,
    day: serviceDay(feed).day,
    feed,
    stops,
    ids,
    trips: trips.map((trip) => ({
      ...trip,
      id: own(trip.id),
      calls: trip.calls
        .filter(({ stop }) => ids.has(stop))
        .map((call) => ({ ...call, stop: ids.get(call.stop)!, connections: call.connections?.map(own) })),
    })),
    changes: stops.map(({ id, name }) => ({
      from: id,
      to: id,
      seconds:
        stated.find(({ from, to }) => ids.get(from) === id && ids.get(to) === id)?.seconds ??
        (agency.slowChanges?.includes(name) ? SLOW_CHANGE_SECONDS : CHANGE_SECONDS),
    })),
  };
}
