import { distance } from 'fastest-levenshtein';
import { readLines } from '#lib/domain/listings/cells/transit';
import { BOROUGHS } from '#lib/domain/places/boroughs';
import { boroughOfPostalCode, findArea, readBorough } from '#lib/domain/places/geography';
import { unplacedHome, type Home, type Place } from './home';
import { homeAtCenter, HOMES, stationHome } from './homes';
import { linesAt } from './nearby';
import { isCountyOrState, regionHomesNamed, withOthersElsewhere } from './region-names';
import { FARTHEST_STATION_MILES, startOf } from './starts';
import { stationKey } from './station-names';
import { STATIONS, type SubwayStation } from './stations';
import type { LineProblem } from './team';

/** `isUnknown` marks text that is no place at all, such as a name in the next column. */
type Reading = { home: Place } | { message: string; isUnknown?: true; isQuestion?: true };

const LONGEST_CELL = 120;
const MAX_CHOICES = 6;
const HEADING = /^(home|lives?|location|station|neighbou?rhood|zip|postal|address|name|origin)s?( \w+){0,2}$/i;
const POSTAL_CODE = /(?<![\d-])(\d{5})(?:-\d{4}|\.0)?(?:,? usa?)?$/i;
/** 'Park Slope Brooklyn', 'Astoria in Queens NY'. */
const BOROUGH_AFTER =
  /[ (-]+(?:in )?(manhattan|brooklyn|bklyn|bk|queens|(?:the )?bronx|staten island|nyc|new york)\)?(?:,? ny)?$/i;
/** The state stays with its town, also from the next column: 'Ridgewood, NJ' is not Ridgewood and something else. */
const STATE_AFTER = /(?:[\t,] ?(nj|ny|ct|pa|new jersey|connecticut)|, ?([a-z]\.?[a-z]\.?))$/i;
const TOO_LARGE = { message: 'That is too large an area. Use a station, neighborhood, town or ZIP code.' };
const OR = new Intl.ListFormat('en-US', { type: 'disjunction' });

const KEYED = STATIONS.map((station) => ({
  station,
  whole: stationKey(station.name),
  parts: station.name.split(/[-/]/).map(stationKey),
}));
const bare = (key: string) => key.replace(/ (sts?|ave|avs|blvd|rd|pkwy)$/, '');

/** The whole name is best, then a part of it ('Barclays Center'), then either without its 'St' or 'Av'. */
function stationsNamed(name: string, lines: string[]): SubwayStation[] {
  const key = stationKey(name);
  const served = KEYED.filter(({ station }) => lines.every((line) => linesAt(station).includes(line)));
  const tiers = [
    served.filter(({ whole }) => whole === key),
    served.filter(({ parts }) => parts.includes(key)),
    served.filter(({ parts }) => parts.some((part) => bare(part) === key) || parts.map(bare).join(' ') === key),
  ];
  const best = tiers.find((tier) => tier.length > 0) ?? [];
  // Among the choices for '23 St' is 23 St-Baruch College.
  const found = new Set(best.map(({ station }) => station.complex)).size > 1 ? tiers.flat() : best;
  return [...new Map(found.map(({ station }) => [station.complex, station])).values()];
}

/** 'Bedford Av (L)', 'Bedford Av L' and 'Bedford Av, L train'. 'Avenue J' is tried whole first. */
function splitLines(text: string): [name: string, lines: string[]] {
  const words = text.replace(/[()]/g, ' ').split(/ +/).filter(Boolean);
  const bracket = /^(.+)\(([^()]+)\)$/.exec(text);
  const splits = bracket
    ? [[bracket[1]!, bracket[2]!]]
    : words.map((_, at) => [words.slice(0, words.length - at).join(' '), words.slice(words.length - at).join(' ')]);
  for (const [name = '', rest = ''] of splits) {
    const lines = rest ? readLines(rest).value : [];
    if (lines && stationsNamed(name, []).length > 0) return [name, lines];
  }
  return [text, []];
}

const question = (message: string): Reading => ({ message, isQuestion: true });

function writeOneOf(homes: Place[]) {
  const labels = homes.slice(0, MAX_CHOICES).map(({ label, kind }) => (kind === 'town' ? `“${label}”` : label));
  return `Write ${OR.format(labels)}.`;
}

/** A station of any system, or a town. */
function readNamed(text: string): Reading | null {
  const [name, lines] = splitLines(text.replace(/(?<!penn) (subway )?(station|stop)\b/i, ''));
  const [subway, others] = [stationsNamed(name, lines).map(stationHome), regionHomesNamed(text)];
  // Where it must ask anyway, Jamaica's railroad station is a choice beside the subway's.
  const found =
    subway.length > 1 ? [...subway, ...withOthersElsewhere([], others)] : withOthersElsewhere(subway, others);
  if (found.length === 1) return { home: found[0]! };
  if (found.length > 1) {
    const towns = found.filter(({ kind }) => kind === 'town');
    const choices = writeOneOf([...towns, ...found.filter((home) => !towns.includes(home))]);
    return question(`Several ${towns.length > 0 ? 'places' : 'stations'} have that name. ${choices}`);
  }
  const onOtherLines = stationsNamed(name, []).map(stationHome);
  if (onOtherLines.length === 0) return null;
  return question(`The ${OR.format(lines)} does not stop there. ${writeOneOf(onOtherLines)}`);
}

let spellings: { label: string; key: string }[] | undefined;

function unknown(text: string): Reading {
  spellings ??= [...HOMES.values()]
    .filter(({ kind }) => kind !== 'ZIP code')
    .sort((a, b) => Number(a.kind === 'station') - Number(b.kind === 'station'))
    .flatMap(({ label }) =>
      [...new Set([label.replace(/( \(|,).*/, ''), label])].map((name) => ({ label, key: stationKey(name) })),
    );
  const typed = stationKey(text);
  let closest = { label: '', edits: Math.floor(typed.length / 4) + 1 };
  for (const { label, key } of spellings) {
    const edits = Math.abs(key.length - typed.length) < closest.edits ? distance(typed, key) : Infinity;
    if (edits < closest.edits) closest = { label, edits };
  }
  // 'Hastings' is how people say Hastings-on-Hudson.
  const likely = closest.label || spellings.find(({ key }) => key.startsWith(`${typed} on `))?.label;
  const hint = likely ? ` Did you mean ${likely}?` : '';
  return { message: `Not a station, town or ZIP code that we know near the region’s trains.${hint}`, isUnknown: true };
}

function readPlace(text: string): Reading {
  if (text.length > LONGEST_CELL) return question('Too long. Put one place on each line.');
  // A spreadsheet takes the zero off New Jersey's and Connecticut's codes.
  const code = /^[678]\d{3}$/.test(text) ? `0${text}` : POSTAL_CODE.exec(text)?.[1];
  if (code) {
    const home = homeAtCenter(code);
    if (home) return { home };
    return boroughOfPostalCode(code)
      ? { message: 'That ZIP code has no homes on record. Use a station or a neighborhood.' }
      : { message: 'Not a ZIP code that we know near the region’s trains. Use the station where this person gets on.' };
  }
  const area = findArea(text) ?? findArea(text.replace(BOROUGH_AFTER, ', $1'));
  const home = area && homeAtCenter(`${area.borough}/${area.name}`);
  if (home) return { home };
  if (readBorough(text)) return TOO_LARGE;
  const namesakes = BOROUGHS.filter(({ name }) => findArea(text, name)?.borough === name);
  if (namesakes.length > 1)
    return question(`Add the borough: ${OR.format(namesakes.map(({ name }) => `“${text}, ${name}”`))}.`);
  return readNamed(text) ?? (isCountyOrState(text) ? { ...TOO_LARGE, isUnknown: true } : unknown(text));
}

/** A row of several columns ('Ana, Astoria') is its one place. Names are not kept. */
function readLine(line: string): Reading {
  const tidy = (cell: string) => cell.replace(/\s+/g, ' ').replace(/^[\s"•*-]+|[\s",;]+$/g, '');
  const text = tidy(line).replace(/^\d\d?[.)] /, '');
  const isList = /[\t,;]/.test(text) && (line.match(/\b\d{5}\b/g) ?? []).length > 1;
  const whole = readPlace(text);
  if (!isList && !('isUnknown' in whole)) return whole;

  const [stated = '', ours, other] = STATE_AFTER.exec(line.trimEnd()) ?? [];
  const cells = line
    .slice(0, line.trimEnd().length - stated.length)
    .split(/[\t;:]|,(?![^(]*\))| - /)
    .map(tidy);
  if (stated) cells.push(`${cells.pop()}, ${ours ?? other}`);
  const places = cells
    .filter((cell) => cell && !readBorough(cell))
    .map(readPlace)
    .filter((each) => !('isUnknown' in each));
  if (places.length > 1) return question('This looks like several places. Put one on each line.');
  // In 'Kensington, Maryland' the place is not ours, so a comma may only come before it.
  const isQualified = !line.includes('\t') && 'isUnknown' in readPlace(cells.at(-1) ?? '');
  const [place] = places;
  // And 'Springfield, Queens' is not the town in New Jersey.
  const isMisplaced = place && 'home' in place && place.home.isBeyondCity && cells.some(readBorough);
  return place && !isQualified && !isMisplaced ? place : whole;
}

const FEWEST_ROWS = 3;

/** Of a pasted table whose first column is people, the rest: Elizabeth does not live in Elizabeth. */
function withoutNames(lines: string[]) {
  const rows = lines.filter((line) => line.includes('\t')).map((line) => line.split('\t'));
  const isPlace = (cell: string) => !('isUnknown' in readPlace(cell.trim()));
  const firsts = rows.map(([first = '']) => first).filter((first) => first.trim());
  const places = firsts.filter(isPlace).length;
  const hasNames =
    rows.length >= FEWEST_ROWS &&
    places > 0 &&
    places < firsts.length / 2 &&
    rows.filter((cells) => cells.slice(1).some(isPlace)).length > places;
  return hasNames ? lines.map((line) => line.replace(/^[^\t]*\t(?=.*\S)/, '')) : lines;
}

const tooFar = ({ isBeyondCity }: Place) =>
  isBeyondCity
    ? `No station with a morning train to the city is within ${FARTHEST_STATION_MILES} miles on its side of the water. Use the station where this person gets on.`
    : 'No station or dock with a morning service can be reached on foot from there.';

export function whyNotCounted(home: Home) {
  if (home.kind !== 'unplaced') return tooFar(home);
  const reading = readLine(home.label);
  return 'message' in reading ? reading.message : 'It was not understood when the team was saved.';
}

/**
 * One person to a line, and a home for each, also where it cannot be timed and so is among the problems.
 * Blank lines, and a heading on the first, are passed over.
 */
export function readHomes(text: string): { homes: Home[]; problems: LineProblem[] } {
  const homes: Home[] = [];
  const problems: LineProblem[] = [];
  withoutNames(text.split(/\r\n|[\r\n]/)).forEach((line, index) => {
    if (!/[^\s\p{C}]/u.test(line)) return;
    const reading = readLine(line);
    const report = (message: string, isQuestion = false) =>
      problems.push({ line: index + 1, text: line.trim().slice(0, LONGEST_CELL), message, isQuestion });
    if ('home' in reading) {
      homes.push(reading.home);
      if (!startOf(reading.home)) report(tooFar(reading.home));
    } else if (index > 0 || !line.split(/[\t,]/).some((cell) => HEADING.test(cell.trim()))) {
      homes.push(unplacedHome(line));
      report(reading.message, reading.isQuestion);
    }
  });
  return { homes, problems };
}
