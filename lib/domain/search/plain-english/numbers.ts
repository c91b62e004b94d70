import numbered from 'numbered';

const ONES = 'one|two|three|four|five|six|seven|eight|nine';
const TEENS = 'ten|eleven|twelve|thirteen|fourteen|fifteen|sixteen|seventeen|eighteen|nineteen';
const UNDER_100 = `(?:(?:twenty|thirty|forty|fifty|sixty|seventy|eighty|ninety)(?:[ -](?:${ONES}))?|${TEENS}|${ONES})`;
const HUNDREDS = `(?:(?:${UNDER_100}|a) hundred(?: (?:and )?${UNDER_100})?)`;

/** The source of a pattern for a number in words. A last 'thousand' is left to the caller, as a 'k' is. */
export const SPELLED = `(?:(?:${UNDER_100}|a) thousand (?:and )?${HUNDREDS}|${HUNDREDS}|(?:a )?dozen|${UNDER_100}|a(?= thousand| grand))`;
export const SMALL_NUMBER = String.raw`(?:\d{1,3}(?:\.\d)?|${UNDER_100})`;

export function numberOf(typed: string): number {
  // Much of the world writes 1,200 as '1.200'.
  if (/^\d/.test(typed)) return Number(typed.replace(/,|(?<=^[1-9]\d?)\.(?=\d{3}$)/g, ''));
  return /dozen/i.test(typed) ? 12 : numbered.parse(typed.replace(/^an?\b/i, 'one'));
}
