import { DIRECTIONS, FLOOR_NAMES, FLOOR_WORD, STREET_TYPES, SUITE_WORD } from './address-words';
import { findArea, readBorough } from './geography';

export type AddressParts = {
  /** The street address or the building's name, as typed. */
  building: string;
  /** The suite and floor, as typed, one on each line. */
  premises: string;
  /** The areas, boroughs and cities that follow the building. */
  localities: string[];
  postalCode: string | null;
};

const STREET_TYPE = `(?:${[...STREET_TYPES.keys()].join('|')}|americas)`;
const DIRECTION = `(?:${[...DIRECTIONS.keys()].join('|')})`;
const WHOLE_STREET = String.raw`^\S+ (?:.+ ${STREET_TYPE}|broadway|bowery|ave(?:nue)? [a-z])\.?(?: ${DIRECTION}\.?)?`;
const IS_WHOLE_STREET = new RegExp(`${WHOLE_STREET}$`, 'i');
const BARE_SUITE_AFTER_STREET = new RegExp(String.raw`(${WHOLE_STREET}) ([a-z]{0,2}\d{1,4}-?[a-z]{0,2})$`, 'i');
const STREET_WORD = new RegExp(String.raw`\b${STREET_TYPE}\b`, 'i');
const BARE_SUITE = /^(?:[a-z]{0,2}-?\d{1,4}-?[a-z]{0,2}|[a-z])$/i;
const PREMISES = new RegExp(
  [
    String.raw`#|(?:^|(?<=\D ))no\.? ?\d+[a-z]?$`,
    String.raw`\b(?:suite|ste|unit|apt)\b\.? (?!${STREET_TYPE}\b)\S`,
    String.raw`\b(?:${SUITE_WORD}|${FLOOR_WORD}|level)(?:[ .:#]*\d|[ .:#]+(?!${STREET_TYPE}\b)[a-z]{1,2}(?![a-z]))`,
    String.raw`\b(?:(?:entire|full|partial) )?(?:\d+(?:st|nd|rd|th)?|(?:[a-z]+ty-)?(?:[a-z]+th|first|second|third)|ground|top|parlor) ?${FLOOR_WORD}\b(?![ .]*\d)`,
    String.raw`\b(?:${FLOOR_WORD} )?(?:${Object.values(FLOOR_NAMES).join('|')}|ph ?[a-z\d]?|rear|(?<=^|\b${STREET_TYPE}\.? )(?:front|space|loft|office|studio)|entire (?:building|floor))$`,
  ].join('|'),
  'i',
);
const SEPARATOR = /\s*(?:[,;\n()]|\s\p{Pd}\s)\s*/u;
const COUNTRY = /[\s,]+(?:us|usa|u\.s\.(?:a\.?)?|united states(?: of america)?)$/i;
const POSTAL_CODE = /(?:^|(?<!#|\b(?:suite|ste|unit|room))[\s,]+)(\d{5})(?:-\d{4})?$/i;
const STATE = /[\s,]+(?:n\.?y\.?|nj|ct(?<=, ct))$/i;
const LONGEST_LOCALITY_WORDS = 4;

const isLocality = (text: string) => readBorough(text) !== null || findArea(text) !== null;
export const hasHouseNumber = (text: string) => /^\d+(?:-\d+)?[a-z]?(?: 1\/2)? \S/i.test(text);

export const namesStreet = (text: string) => STREET_WORD.test(text);
export const isStreetAddress = (text: string) => hasHouseNumber(text) && namesStreet(text);

/** Takes 'Brooklyn' off '20 Jay St Brooklyn', but not 'Union Square' off '1 Union Square'. */
function splitLocality(segment: string, canEnd: (head: string) => boolean): [string, string | null] {
  const words = segment.split(' ');
  for (let at = Math.max(1, words.length - LONGEST_LOCALITY_WORDS); at < words.length; at++) {
    const [head, tail] = [words.slice(0, at).join(' '), words.slice(at).join(' ')];
    // In 'Park Ave S Brooklyn' the S is the street's, although South Brooklyn is an area.
    if (canEnd(head) && !/^[nsew]\.? /i.test(tail) && isLocality(tail)) return [head, tail];
  }
  return [segment, null];
}

/** Splits an address as people type it: '190 Dean Street, Suite 2, Brooklyn, NY 11217'. */
export function splitAddress(text: string): AddressParts {
  const withCode = text
    .trim()
    .replace(/^(\d+) ?\p{Pd} ?(\d+ \S)/u, '$1-$2')
    .replace(/^(\d+(?:-\d+)?), (?=\S)/, '$1 ')
    .replace(/[\s,]+$/, '')
    .replace(COUNTRY, '');
  const postalCode = POSTAL_CODE.exec(withCode)?.[1] ?? null;
  const withState = withCode.replace(POSTAL_CODE, '');
  const segments = withState.replace(STATE, '').split(SEPARATOR).filter(Boolean);

  const building: string[] = [];
  const premises: string[] = [];
  const localities: string[] = [];
  segments.forEach((segment, index) => {
    const isFirst = index === 0;
    const precedesState = index === segments.length - 1 && STATE.test(withState) && !/[\d#]/.test(segment);
    // 'Studio 54' alone is a building's name, while 'Suite 210, 20 Jay St' starts with its suite.
    const mayBeginWithSuite = !isFirst || segments.slice(1).some(hasHouseNumber);
    const marker = PREMISES.exec(segment)?.index ?? -1;
    if (!isFirst && (isLocality(segment) || (precedesState && marker < 0))) return void localities.push(segment);
    if (!isFirst && BARE_SUITE.test(segment)) return void premises.push(segment);

    const isSplit = marker === 0 ? mayBeginWithSuite : marker > 0 && /\p{L}/u.test(segment.slice(0, marker));
    const [street, afterStreet] = splitLocality(
      (isSplit ? segment.slice(0, marker) : segment).replace(/[\s\p{Pd}]+$/u, ''),
      (head) => IS_WHOLE_STREET.test(head) || BARE_SUITE_AFTER_STREET.test(head),
    );
    const [suite, afterSuite] = splitLocality(isSplit ? segment.slice(marker) : '', (head) =>
      /\d|fl|[ #][a-z]$/i.test(head),
    );
    const [, bareStreet, bareSuite] = (hasHouseNumber(street) && BARE_SUITE_AFTER_STREET.exec(street)) || [];
    building.push(bareStreet ?? street);
    premises.push(bareSuite ?? '', suite);
    localities.push(afterStreet ?? '', afterSuite ?? '');
  });

  return {
    building: building.filter(Boolean).join(', '),
    premises: premises.filter(Boolean).join('\n'),
    localities: localities.filter(Boolean),
    postalCode,
  };
}
