import type { Position } from '#lib/domain/places/position';
import docks from './data/docks.json' with { type: 'json' };
import stations from './data/stations.json' with { type: 'json' };

export type SubwayStation = Position & {
  /** The MTA's GTFS stop id. */
  id: string;
  name: string;
  /** Weekday daytime service. `lineColors` gives each one's color. */
  lines: string[];
  /** The same for all stations that a free transfer joins. */
  complex: string;
};

export type Dock = Position & { name: string; routes: string[] };

/** The subway and the Staten Island Railway, from the MTA's GTFS. `npm run generate:transit` writes the data. */
export const STATIONS: SubwayStation[] = stations;

/** From NYC Ferry's GTFS. */
export const DOCKS: Dock[] = docks;
