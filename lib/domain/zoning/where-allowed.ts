import type { UseSlug } from '#lib/domain/uses/uses';
import { districtAnswer } from './district-answer';
import { zoneOf } from './districts';
import { VERDICTS } from './verdicts';

const EXAMPLES: [name: string, district: string][] = [
  ...['M1', 'M2', 'M3'].map((name): [string, string] => [name, name]),
  ['mixed use (M1 with R)', 'M1-4/R7A'],
  ...['C1', 'C2', 'C3', 'C4', 'C5', 'C6', 'C7', 'C8'].map((name): [string, string] => [name, name]),
  ['R1 and R2', 'R1'],
  ['R3 to R12', 'R6'],
];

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
    const sections = [...new Set(readings.flatMap((reading) => reading.sections))];
    return readOn ? [{ verdict, districts: given.map(({ name }) => name), sections, readOn }] : [];
  });
}
