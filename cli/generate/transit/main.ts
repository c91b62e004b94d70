import { readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { NO_RIDE } from '#lib/domain/transit/ride-rows';
import { agencyOf } from './agencies';
import { checkTrips } from './check-trips';
import { mtaFeed, zippedFeed } from './feeds';
import { withStatenIslandFerry } from './links';
import { planner } from './planner';
import { readSystem } from './read-system';
import { regionFiles } from './region';
import { minutesTurningUp, packRow } from './ride-times';
import { isoDate, serviceDay } from './service-day';
import { docksOf, lineColorsOf, stationsOf } from './stops';
import { transfersOf, weekdayTrips } from './timetable';

const DATA = 'lib/domain/transit/data';

const { values: options } = parseArgs({
  options: {
    downloads: { type: 'string', default: join(tmpdir(), 'nyc-lofts-gtfs') },
    ferry: { type: 'string' },
    feed: { type: 'string', multiple: true, default: [] },
    drop: { type: 'string', multiple: true, default: [] },
  },
});

/** A list gets a row to a line, so that a new timetable shows as a readable diff. */
function write(name: string, data: object) {
  const text = Array.isArray(data)
    ? `[\n${data.map((row) => JSON.stringify(row)).join(',\n')}\n]`
    : JSON.stringify(data, null, 2);
  writeFileSync(`${DATA}/${name}.json`, `${text}\n`);
  console.log(`Wrote ${name}.json`);
}

const given = [...options.feed, ...(options.ferry ? [options.ferry] : [])].map(zippedFeed);
// A feed that is given replaces the package's for the same railroad.
const feeds = new Map(
  [mtaFeed(options.downloads, 'lirr'), mtaFeed(options.downloads, 'mnr'), ...given].map((each) => [
    agencyOf(each).name,
    each,
  ]),
);
for (const name of options.drop) feeds.delete(name);
const ferry = options.ferry ? given.at(-1) : feeds.get('NYC Ferry');
const inUse: { name: string }[] = JSON.parse(readFileSync(`${DATA}/timetables.json`, 'utf8'));
const missing = inUse.map(({ name }) => name).filter((name) => !feeds.has(name) && !options.drop.includes(name));
const systems = missing.length === 0 ? [...feeds.values()].map(readSystem) : null;

const feed = mtaFeed(options.downloads, 'subway');
const trains = weekdayTrips(feed);
const passages = transfersOf(feed);
const stations = stationsOf(feed, trains, passages);
const { trips, transfers } = withStatenIslandFerry(trains, passages);
const [info] = feed<'feed_version' | 'feed_start_date' | 'feed_end_date'>('feed_info');

function subwayRides() {
  const plansTo = planner(trips, transfers);
  const columns = stations.map((end) => {
    const plans = plansTo(end.id, true);
    return stations.map(({ id }) => {
      const minutes = minutesTurningUp(plans, id);
      if (minutes >= NO_RIDE) throw new Error(`No morning train joins ${id} to ${end.id}.`);
      return minutes;
    });
  });
  return stations.map((_, at) => packRow(columns.map((column) => column[at]!)));
}

// Nothing is written until all has been worked out, so a failure leaves the old files whole.
const files = {
  feed: {
    version: info?.feed_version,
    from: isoDate(info?.feed_start_date),
    to: isoDate(info?.feed_end_date),
    day: serviceDay(feed).day,
  },
  stations,
  'line-colors': lineColorsOf(feed),
  'checked-trips': checkTrips(feed),
  'ride-times': subwayRides(),
  ...(ferry && { docks: docksOf(ferry) }),
  ...(systems && regionFiles({ feed, stations, trips, transfers }, systems, options.downloads)),
};
for (const [name, data] of Object.entries(files)) write(name, data);
if (!systems)
  console.log(
    `The railroads' and ferries' times are unchanged, since these feeds were not given: ${missing.join(', ')}.\n` +
      'Give each with --feed FILE.zip, or leave it out for good with --drop NAME.',
  );
