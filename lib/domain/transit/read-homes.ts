import { distance } from 'fastest-levenshtein';
import { readLines } from '#lib/domain/listings/cells/transit';
import { BOROUGHS } from '#lib/domain/places/boroughs';
import { boroughOfPostalCode, findArea, readBorough } from '#lib/domain/places/geography';
import { homeAtCenter, HOMES, stationHome, type Home } from './homes';
import { linesAt, stationsNear } from './nearby';
import { stationKey } from './station-names';
import { STATIONS, type SubwayStation } from './stations';
import type { LineProblem } from './team';

/** `isUnknown` marks text that is no place at all, such as a name in the next column. */
type Reading = { home: Home } | { message: string; isUnknown?: true };

const LONGEST_CELL = 120;
const MAX_CHOICES = 6;
const HEADING = /^(home|lives?|location|station|neighbou?rhood|zip|postal|address|name|origin)s?( \w+){0,2}$/i;
const POSTAL_CODE = /(?<![\d-])(\d{5})(?:-\d{4}|\.0)?(?:,? usa?)?$/i;
/** 'Park Slope Brooklyn', 'Astoria in Queens NY'. */
const BOROUGH_AFTER =
  /[ (-]+(?:in )?(manhattan|brooklyn|bklyn|bk|queens|(?:the )?bronx|staten island|nyc|new york)\)?(?:,? ny)?$/i;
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

function readStation(text: string): Reading | null {
  const [name, lines] = splitLines(text.replace(/(?<!penn) (subway )?(station|stop)\b/i, ''));
  const found = stationsNamed(name, lines);
  if (found.length === 1) return { home: stationHome(found[0]!) };
  const choices = (found.length > 0 ? found : stationsNamed(name, [])).map((station) => stationHome(station).label);
  if (choices.length === 0) return null;
  const cause = found.length > 0 ? 'Several stations have that name' : `The ${OR.format(lines)} does not stop there`;
  return { message: `${cause}. Write ${OR.format(choices.slice(0, MAX_CHOICES))}.` };
}

function unknown(text: string): Reading {
  const key = stationKey(text);
  const [closest] = [...HOMES.values()]
    .filter(({ kind }) => kind !== 'ZIP code')
    .map(({ label }) => ({ label, edits: distance(key, stationKey(label.replace(/ \(.*/, ''))) }))
    .sort((a, b) => a.edits - b.edits);
  const hint = closest && closest.edits <= key.length / 4 ? ` Did you mean ${closest.label}?` : '';
  return { message: `Not a subway station, neighborhood or ZIP code in the five boroughs.${hint}`, isUnknown: true };
}

function readPlace(text: string): Reading {
  if (text.length > LONGEST_CELL) return { message: 'Too long. Put one place on each line.' };
  const code = POSTAL_CODE.exec(text)?.[1];
  if (code) {
    const home = homeAtCenter(code);
    if (home) return { home };
    return boroughOfPostalCode(code)
      ? { message: 'That ZIP code has no homes on record. Use a station or a neighborhood.' }
      : { message: 'That ZIP code is outside the five boroughs. Use the subway station where this person gets on.' };
  }
  const area = findArea(text) ?? findArea(text.replace(BOROUGH_AFTER, ', $1'));
  const home = area && homeAtCenter(`${area.borough}/${area.name}`);
  if (home) return { home };
  if (readBorough(text)) return { message: 'That is too large an area. Use a station, neighborhood or ZIP code.' };
  const namesakes = BOROUGHS.filter(({ name }) => findArea(text, name)?.borough === name);
  if (namesakes.length > 1)
    return { message: `Add the borough: ${OR.format(namesakes.map(({ name }) => `“${text}, ${name}”`))}.` };
  return readStation(text) ?? unknown(text);
}

/** A row of several columns ('Ana, Astoria') is its one place. Names are not kept. */
function readLine(line: string): Reading {
  const tidy = (cell: string) => cell.replace(/\s+/g, ' ').replace(/^[\s"•*-]+|[\s",;]+$/g, '');
  const text = tidy(line).replace(/^\d\d?[.)] /, '');
  const isList = /[\t,;]/.test(text) && (line.match(/\b\d{5}\b/g) ?? []).length > 1;
  const whole = readPlace(text);
  if (!isList && !('isUnknown' in whole)) return whole;

  const cells = line.split(/[\t;:]|,(?![^(]*\))| - /).map(tidy);
  const places = cells
    .filter((cell) => cell && !readBorough(cell))
    .map(readPlace)
    .filter((each) => !('isUnknown' in each));
  if (places.length > 1) return { message: 'This looks like several places. Put one on each line.' };
  // In 'Kensington, Maryland' the place is not ours, so a comma may only come before it.
  const isQualified = !line.includes('\t') && 'isUnknown' in readPlace(cells.at(-1) ?? '');
  return places[0] && !isQualified ? places[0] : whole;
}

/** One person to a line. Blank lines, and a heading on the first, are passed over. */
export function readHomes(text: string): { homes: Home[]; problems: LineProblem[] } {
  const homes: Home[] = [];
  const problems: LineProblem[] = [];
  text.split(/\r\n|[\r\n]/).forEach((line, index) => {
    if (!line.trim()) return;
    const reading = readLine(line);
    const report = (message: string) =>
      problems.push({ line: index + 1, text: line.trim().slice(0, LONGEST_CELL), message });
    if ('message' in reading) {
      const isHeading = index === 0 && line.split(/[\t,]/).some((cell) => HEADING.test(cell.trim()));
      if (!isHeading) report(reading.message);
    } else if (stationsNear(reading.home).length === 0) report('No subway station can be reached on foot from there.');
    else homes.push(reading.home);
  });
  return { homes, problems };
}
