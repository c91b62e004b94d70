import { writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { mtaFeed } from '#cli/generate/transit/feeds';
import { cityLand, landBeyond } from './land';
import { weekdayShapes } from './shapes';
import { tracksInLanes } from './tracks';

const { values: options } = parseArgs({
  options: { downloads: { type: 'string', default: join(tmpdir(), 'nyc-lofts-gtfs') }, boroughs: { type: 'string' } },
});

function write(name: string, rows: object[]) {
  writeFileSync(`lib/domain/map/data/${name}.json`, `[\n${rows.map((row) => JSON.stringify(row)).join(',\n')}\n]\n`);
  console.log(`Wrote ${name}.json`);
}

write('tracks', tracksInLanes(weekdayShapes(mtaFeed(options.downloads, 'subway'))));
write('land-beyond', landBeyond(options.downloads));
if (options.boroughs) write('city-land', cityLand(options.downloads, options.boroughs));
