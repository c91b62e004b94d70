import { plural } from '#lib/domain/format';
import { milesBetween } from '#lib/domain/places/position';
import type { Member, Team } from './commute';
import type { Home } from './home';
import { stationHome } from './homes';
import { stopHome, TOWNS } from './region-homes';
import type { Boarding } from './starts';
import { LONG_WALK_MINUTES, type TeamSummary } from './team';
import { TIMETABLES_TEXT } from './timetables';
import { MINUTES_PER_MILE } from './walks';

const MOST_STATIONS_NAMED = 5;

const labelOf = (stop: Boarding) => ('system' in stop ? stopHome(stop) : stationHome(stop)).label;
const walkMinutes = (miles: number) => Math.round(miles * MINUTES_PER_MILE);
const distinct = (texts: string[]) => [...new Set(texts)];

/** A neighborhood wins its name from a town: Ridgewood is in Queens unless it says NJ. */
function namesakeText(home: Home) {
  if (home.kind !== 'neighborhood') return [];
  const towns = TOWNS.filter(({ name }) => name === home.label);
  if (towns.length === 0) return [];
  const borough = home.within === 'Bronx' ? 'the Bronx' : home.within;
  return [`${home.label} is taken as the one in ${borough}, not ${towns.map((town) => town.home.label).join(' or ')}.`];
}

/** Where one person's time starts. Null for someone who is not counted. */
export function startText({ home, timing }: Member) {
  if (!timing || home.kind === 'unplaced') return null;
  const { station, usual, walks } = timing;
  if (station) {
    const miles = milesBetween(home, station).toFixed(1);
    return `Counted from ${labelOf(station)}, ${miles} miles away. Getting to that station is not counted.`;
  }
  if (home.kind === 'station' && walks.some(({ miles }) => miles === 0)) return 'Counted from the station.';
  const minutes = Math.max(1, walkMinutes(usual.miles));
  return [
    home.kind === 'station' ? 'No morning train to the city leaves from here.' : 'Counted from its center.',
    `For Midtown, that is ${minutes} min on foot to ${labelOf(usual.to)}.`,
    ...(minutes > LONG_WALK_MINUTES ? ['A bus may be quicker.'] : []),
    ...namesakeText(home),
  ].join(' ');
}

const hasLongWalk = ({ timing }: Member) =>
  timing !== null && walkMinutes(Math.min(...timing.walks.map(({ miles }) => miles))) > LONG_WALK_MINUTES;

/** Who is counted, and what must be said wherever their times are shown. */
export function summarizeTeam(team: Team): TeamSummary {
  if (team.length === 0) return { size: 0, notes: [] };
  const left = team.flatMap(({ home, timing }) => (timing ? [] : home.label));
  const stations = distinct(
    team.flatMap(({ home, timing }) => (timing?.station ? `${home.label} from ${labelOf(timing.station)}` : [])),
  );
  const more = stations.splice(MOST_STATIONS_NAMED).length;
  if (more > 0) stations.push(`and ${more} more`);
  const longWalks = team.filter(hasLongWalk).length;
  const notes = [
    left.length > 0 && `Not counted: ${distinct(left).join('; ')}.`,
    stations.length > 0 && `Counted from a station, without the trip to it: ${stations.join('; ')}.`,
    ...distinct(team.flatMap(({ home }) => namesakeText(home))),
    longWalks > 0 &&
      `${plural(longWalks, 'person has', 'people have')} a long walk to a station, since buses are not counted.`,
    TIMETABLES_TEXT,
  ];
  return { size: team.length - left.length, notes: notes.filter((note) => note !== false) };
}
