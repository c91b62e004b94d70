import type { Ferry, Station, Subway } from '#lib/domain/listings/shapes';
import type { Position } from '#lib/domain/places/position';
import { stationKey } from './station-names';
import { DOCKS, STATIONS, type SubwayStation } from './stations';
import { MINUTES_PER_MILE, NEAR_MILES, walksWithin, type Walk } from './walks';

/** Past NEAR_MILES a dock is not named, and nor is a station unless it is about the nearest. */
const ABOUT_AS_NEAR_MILES = 0.25;
const CITY_MILES = 40;
const MAX_ALTERNATIVES = 3;

/** The stations that someone would walk to, nearest first. Empty only on an island that has none. */
export function stationsNear(position: Position): Walk<SubwayStation>[] {
  for (let radius = NEAR_MILES; radius < CITY_MILES; radius *= 2) {
    const walks = walksWithin(position, STATIONS, radius);
    const reach = Math.max(NEAR_MILES, (walks[0]?.miles ?? Infinity) + ABOUT_AS_NEAR_MILES);
    if (reach <= radius) return walks.filter(({ miles }) => miles <= reach);
  }
  return [];
}

function walkOf(miles: number) {
  const tenths = Math.round(miles * 10) / 10;
  return {
    walkingMinutes: Math.max(1, Math.round(miles * MINUTES_PER_MILE)),
    distance: tenths === 0 ? 'under 0.1 miles' : `${tenths.toFixed(1)} miles`,
  };
}

const LINES_BY_NAME = new Map<string, string[]>();
for (const { complex, name, lines } of STATIONS)
  LINES_BY_NAME.set(complex + name, [...new Set([...(LINES_BY_NAME.get(complex + name) ?? []), ...lines])].sort());

/** The MTA lists 14 St-Union Sq three times. A rider knows one station, with all its lines. */
export const linesAt = ({ complex, name }: SubwayStation) => LINES_BY_NAME.get(complex + name) ?? [];

/** The first station, with the nearest others that each add a line. */
function withAlternatives(first: Station, others: Station[]): Subway {
  const served = new Set(first.lines);
  const alternatives = others.filter(({ lines }) => {
    const isNew = lines.some((line) => !served.has(line));
    for (const line of lines) served.add(line);
    return isNew;
  });
  return { ...first, alternativeStations: alternatives.slice(0, MAX_ALTERNATIVES) };
}

/** What was typed is kept. Where it names a station nearby, its blanks are filled. */
function completed(typed: Subway, nearby: Station[]): Subway {
  const known = nearby.find(
    ({ station, lines }) =>
      stationKey(station) === stationKey(typed.station) && typed.lines.every((line) => lines.includes(line)),
  );
  if (!known) return typed;
  const { walkingMinutes, distance } = typed.walkingMinutes === null && typed.distance === null ? known : typed;
  const first = { ...typed, lines: typed.lines.length > 0 ? typed.lines : known.lines, walkingMinutes, distance };
  const others = nearby.filter((other) => other.station !== known.station || other.lines.join() !== known.lines.join());
  return typed.alternativeStations.length > 0 ? first : withAlternatives(first, others);
}

export type Transit = { subway: Subway | null; ferry: Ferry | null };

/** From an approximate position, stations are named without a walk, and no dock is. */
export function transitNear(
  position: Position | null,
  { isApproximate = false, subway = null, ferry = null }: Partial<Transit> & { isApproximate?: boolean } = {},
): Transit {
  if (!position) return { subway, ferry };
  const stations = stationsNear(position).map(({ to, miles }): Station => ({
    station: to.name,
    lines: linesAt(to),
    ...(isApproximate ? { walkingMinutes: null, distance: null } : walkOf(miles)),
  }));
  const [nearest, ...others] = stations;
  const [dock] = isApproximate ? [] : walksWithin(position, DOCKS, NEAR_MILES);
  return {
    subway: subway ? completed(subway, stations) : nearest ? withAlternatives(nearest, others) : null,
    ferry: ferry ?? (dock ? { dock: dock.to.name, route: dock.to.routes.join(', '), ...walkOf(dock.miles) } : null),
  };
}
