import { MIDTOWN } from '#lib/domain/transit/ride-rows';
import type { SubwayStation } from '#lib/domain/transit/stations';
import { checkRegion, type CheckedTrip } from './check-region';
import { secondsOf } from './check-trips';
import type { Feed } from './feeds';
import { walksBetween } from './links';
import { placesAround, readGazetteer, whereIs } from './places';
import { planner, type Plans } from './planner';
import type { System } from './read-system';
import {
  hasMorningService,
  journeyFor,
  minutesByTimetable,
  minutesTurningUp,
  packLongRow,
  packRow,
} from './ride-times';
import { serviceDay } from './service-day';
import type { Transfer, Trip } from './timetable';

type Subway = { feed: Feed; stations: SubwayStation[]; trips: Trip[]; transfers: Transfer[] };

/** Both programs read one timetable, so on a single trip they must agree to the second. */
function mustAgree(trips: CheckedTrip[], planned: (trip: CheckedTrip, at: number) => number) {
  const wrong = trips.filter((trip) => planned(trip, secondsOf(trip.at)) !== trip.seconds);
  if (wrong.length > 0)
    throw new Error(`The check disagrees on ${wrong.length} of ${trips.length} trips: ${JSON.stringify(wrong[0])}`);
  return trips;
}

/** The files for every system but the subway, by name. Spaces are in the city, so only rides that end there are kept. */
export function regionFiles(subway: Subway, systems: System[], downloads: string) {
  const gazetteer = readGazetteer(downloads);
  const stops = systems.flatMap((system) => system.stops).map((stop) => ({ ...stop, ...whereIs(stop, gazetteer) }));
  const transfers = [
    ...subway.transfers,
    ...systems.flatMap(({ changes }) => changes),
    ...walksBetween(stops, subway.stations),
  ];
  const plansTo = planner([...subway.trips, ...systems.flatMap(({ trips }) => trips)], transfers);

  const toMidtown = plansTo(MIDTOWN, true);
  const stations = subway.stations.map(({ id }) => id);
  const homes = stops.map(({ id }) => id).filter((id) => hasMorningService(toMidtown, id));
  const exits = stops.filter(({ isInCity }) => isInCity).map(({ id }) => id);
  const plansFor = (end: string): Plans => plansTo(end, !exits.includes(end));
  const columns = [...stations, ...exits].map((end) => {
    const plans = plansFor(end);
    return {
      fromHomes: homes.map((id) => minutesByTimetable(plans, id)),
      fromSubway: exits.includes(end) ? stations.map((id) => minutesTurningUp(plans, id)) : [],
    };
  });
  const exitColumns = columns.slice(stations.length);
  const rows = [
    ...homes.map((id, at) => [id, packLongRow(columns.map(({ fromHomes }) => fromHomes[at]!))]),
    ...stations.map((id, at) => [id, packRow(exitColumns.map(({ fromSubway }) => fromSubway[at]!))]),
  ];

  const checked = checkRegion(
    [
      { name: 'subway', day: serviceDay(subway.feed).day, feed: subway.feed, stationOf: (stop) => stop.slice(0, 3) },
      ...systems.map((system) => ({ ...system, stationOf: (stop: string) => system.ids.get(stop) })),
    ],
    transfers,
    // The check knows nothing of the Staten Island Ferry, which has no feed.
    { homes, exits, subway: subway.stations.filter(({ lines }) => !lines.includes('SIR')).map(({ id }) => id) },
  );
  const { towns, codes } = placesAround(
    stops.filter(({ id }) => homes.includes(id)),
    gazetteer,
  );
  return {
    timetables: systems.map(({ name, day }) => ({ name, day })),
    'region-stops': stops,
    'region-times': { stations: stations.join(' '), exits: exits.join(' '), rows: Object.fromEntries(rows) },
    'checked-region-trips': mustAgree(checked.byTimetable, ({ from, to }, due) => {
      const journey = journeyFor(plansFor(to).from(from), due);
      return journey ? journey.arrival - journey.departure : Infinity;
    }),
    'checked-exit-trips': mustAgree(checked.fromSubway, ({ from, to }, at) => plansFor(to).arrival(from, at) - at),
    towns,
    'postal-codes': codes,
  };
}
