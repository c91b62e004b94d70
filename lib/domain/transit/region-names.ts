import { milesBetween } from '#lib/domain/places/position';
import type { Place } from './home';
import { stopHome, TOWNS } from './region-homes';
import { REGION_STOPS } from './rides';
import { stationKey } from './station-names';

/** A station this near to a town of its name is the town's, and two stations this near are one. */
const SAME_PLACE_MILES = { town: 4, station: 0.5 };

const STATE_NAMES: Record<string, string> = { NY: 'New York', NJ: 'New Jersey', CT: 'Connecticut' };
const ISLAND_COUNTIES = ['Nassau', 'Suffolk'];
const STATION_WORDS = ['station', 'stop', 'terminal', 'train', 'dock'];
const SYSTEM_NAMES: [RegExp, string[]][] = [
  [/^LIRR/, ['Long Island Rail Road', 'Long Island Railroad']],
  [/^Metro-North/, ['MetroNorth', 'MNR']],
  [/^NJ Transit/, ['NJ Transit', 'New Jersey Transit', 'NJTransit', 'NJT']],
  [/light rail$/, ['light rail', 'HBLR']],
  [/Ferry$/, ['ferry']],
];

const keyOf = (text: string) => stationKey(text.replaceAll('.', ''));
const joined = (text: string) => keyOf(text).replaceAll(' ', '');

/** `after` is what may follow its name: a state, a county, a railroad. */
type Entry = { home: Place; after: string[] };
type Index = Map<string, Entry[]>;

function buildIndexes() {
  const [byName, byTown]: [Index, Index] = [new Map(), new Map()];
  const add = (index: Index, names: string[], entry: Entry) => {
    for (const key of new Set(names.map(joined))) index.set(key, [...(index.get(key) ?? []), entry]);
  };
  const inState = (state: string) => [state, STATE_NAMES[state] ?? state, ...(state === 'CT' ? ['Conn'] : []), 'USA'];
  for (const { name, county, state, home } of TOWNS) {
    const island = ISLAND_COUNTIES.includes(county) ? ['Long Island', 'LI'] : [];
    add(byName, [name], { home, after: [`${county} County`, county, ...island, ...inState(state)] });
  }
  for (const stop of REGION_STOPS) {
    const { name, system, town, state } = stop;
    const systems = SYSTEM_NAMES.flatMap(([pattern, names]) => (pattern.test(system) ? names : []));
    const entry = { home: stopHome(stop), after: [system, ...systems, ...STATION_WORDS, town, ...inState(state)] };
    add(byName, [name, ...name.split('/'), name.replace(/ (station|terminal|junction|transit center)$/i, '')], entry);
    if (!stop.isInCity) add(byTown, [town], entry);
  }
  return [byName, byTown];
}

let indexes: Index[] | undefined;

function isQualifiedBy(rest: string, { after }: Entry) {
  const phrases = after.map(keyOf).sort((a, b) => b.length - a.length);
  return phrases.reduce((left, phrase) => left.replace(` ${phrase} `, ' '), ` ${rest} `).trim() === '';
}

/** The towns and stops that text names: 'Montclair NJ', 'Jamaica LIRR', or by their town, 'Jersey City PATH'. */
export function regionHomesNamed(text: string): Place[] {
  const words = keyOf(text.replace(/^downtown /i, '')).split(' ');
  for (let count = words.length; count > 0; count--)
    for (const index of (indexes ??= buildIndexes())) {
      const entries = index.get(words.slice(0, count).join('')) ?? [];
      const found = entries.filter((entry) => isQualifiedBy(words.slice(count).join(' '), entry));
      // 'Essex Street (NJ Transit)' is not the light rail's.
      const exact = found.filter(({ home }) => keyOf(home.label) === words.join(' '));
      if (found.length > 0) return (exact.length > 0 ? exact : found).map(({ home }) => home);
    }
  return [];
}

const AREAS = ['Long Island', ...Object.entries(STATE_NAMES).flat(), ...new Set(TOWNS.map(({ county }) => county))];

export const isCountyOrState = (text: string) =>
  AREAS.some((area) => area.toLowerCase() === text.toLowerCase().replace(/( county)?(,? (ny|nj|ct))?$/, ''));

/** Adds the others that are somewhere else: Maplewood's station is no rival to Maplewood. */
export function withOthersElsewhere(first: Place[], others: Place[]) {
  const kept = [...first];
  const isSame = (other: Place) => (home: Place) =>
    milesBetween(home, other) < SAME_PLACE_MILES[home.kind === 'station' ? 'station' : 'town'];
  for (const other of others) if (other.kind === 'town' || !kept.some(isSame(other))) kept.push(other);
  return kept;
}
