import type { UseSlug } from '#lib/domain/uses/uses';
import { districtAnswer, sectionsOf, type DistrictAnswer } from './district-answer';
import { zoneOf } from './districts';
import { VERDICTS } from './verdicts';

const EXAMPLES: [name: string, district: string][] = [
  ...['M1', 'M2', 'M3'].map((name): [string, string] => [name, name]),
  ['mixed use (M1 with R)', 'M1-4/R7A'],
  ['C1-1 to C1-4', 'C1-4'],
  ['other C1', 'C1'],
  ...['C2', 'C3', 'C4', 'C5', 'C6', 'C7', 'C8'].map((name): [string, string] => [name, name]),
  ['R1 and R2', 'R1'],
  ['R3 to R12', 'R3'],
];

const merged = (names: string[]) =>
  names.includes('C1-1 to C1-4') && names.includes('other C1')
    ? names.filter((name) => name !== 'other C1').map((name) => (name === 'C1-1 to C1-4' ? 'C1' : name))
    : names;

const lowered = (text: string) => text.charAt(0).toLowerCase() + text.slice(1);

/** What limits the work in a district. A limit that holds for only some ways to class the work names them. */
function limitsIn({ readings }: DistrictAnswer) {
  const permitted = readings.filter(({ verdict }) => verdict !== 'not-allowed');
  const barred = readings.filter((way) => !permitted.includes(way)).map(({ as }) => `${as}: not allowed.`);
  const texts = new Set(permitted.flatMap(({ conditions }) => conditions.map(({ text }) => text)));
  const limits = [...texts].map((text) => {
    const ways = permitted.filter(({ conditions }) => conditions.some((condition) => condition.text === text));
    return ways.length === permitted.length ? text : `${ways.map(({ as }) => as).join('; ')}: ${lowered(text)}`;
  });
  const isOnlyWay = barred.length > 0 && permitted.length === 1;
  return [...barred, ...(isOnlyWay ? permitted.map(({ as }) => `${as}: allowed.`) : []), ...limits];
}

/** Each limit once, under the districts where it holds. */
function limitsOf(answers: (DistrictAnswer & { name: string })[]) {
  const districts = new Map<string, string[]>();
  for (const answer of answers)
    for (const text of limitsIn(answer)) districts.set(text, [...(districts.get(text) ?? []), answer.name]);
  const texts = new Map<string, string[]>();
  for (const [text, names] of districts) {
    const where = merged(names).join(', ');
    texts.set(where, [...(texts.get(where) ?? []), text]);
  }
  return [...texts].map(([where, all]) => ({ where, text: all.join(' ') }));
}

/** The districts that give each verdict, outside special districts. */
export function whereAllowed(use: UseSlug) {
  const answers = EXAMPLES.flatMap(([name, district]) => {
    const zone = zoneOf(district);
    return zone ? [{ name, ...districtAnswer(zone, use) }] : [];
  });
  return VERDICTS.flatMap((verdict) => {
    const given = answers.filter((answer) => answer.verdict === verdict);
    const readings = given.flatMap((answer) => answer.readings);
    const [readOn] = readings.map((reading) => reading.readOn).sort();
    const sections = [...new Set(readings.flatMap(sectionsOf))];
    const limits = verdict === 'conditions' ? limitsOf(given) : [];
    return readOn ? [{ verdict, districts: merged(given.map(({ name }) => name)), limits, sections, readOn }] : [];
  });
}
