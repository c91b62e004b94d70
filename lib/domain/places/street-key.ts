import { remember } from '#lib/domain/remember';
import {
  DIRECTIONS,
  houseNumberToDigits,
  ordinalsToDigits,
  OTHER_STREET_WORDS,
  STREET_ALIASES,
  STREET_TYPES,
} from './address-words';
import { BOROUGHS, type Borough } from './boroughs';

/** A range such as 167-169 Canal St stays on one side of one block. */
const WIDEST_NUMBER_RANGE = 50;

/** Lower case, without accents, apostrophes or full-width forms. */
export const plainLetters = (text: string) =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}'’`]/gu, '')
    .replace(/\p{Pd}/gu, '-');

/** In Queens 43-01 and 4301 are one number. Elsewhere a hyphen makes a range, known by its first number. */
function houseNumber(first: string, second: string, borough: Borough | null): string {
  const width = Number(second) - Number(first);
  const mayBeQueens = borough === 'Queens' || (borough === null && second.length <= 2);
  const isRange = !mayBeQueens && width > 0 && width <= WIDEST_NUMBER_RANGE && width % 2 === 0;
  return isRange ? first : first + second.padStart(2, '0');
}

function segmentKey(segment: string, borough: Borough | null): string {
  const words = houseNumberToDigits(segment.trim().replace(/^the /, ''))
    .replace(
      borough === 'Queens' ? /^(\d+)(?: ?- ?| (?=\d\d (?:\d|\S+ \S)))(\d+)\b/ : /^(\d+) ?- ?(\d+)\b/,
      (_, first: string, second: string) => houseNumber(first, second, borough),
    )
    .replace(/^(\d+)-([a-z]) /, '$1$2 ');
  const key = ordinalsToDigits(words)
    .replace(/(?<=\d)(st|nd|rd|th)\b| th\b/g, '')
    .replace(/\b([nsew]|east|west)(?=\d)/g, '$1 ')
    .split(/[^\p{L}\p{N}]+/u)
    .filter(Boolean)
    .map(
      (word) =>
        STREET_TYPES.get(word) ?? DIRECTIONS.get(word) ?? OTHER_STREET_WORDS.get(word) ?? word.replace(/^0+(?=\d)/, ''),
    )
    .join(' ');
  return STREET_ALIASES.reduce((named, [alias, name]) => named.replace(alias, name), key);
}

const isStreetAddress = (key: string) => /^\d/.test(key) && key.split(' ').some((word) => STREET_TYPES.has(word));
const isPartOfCampus = (key: string) => /^(bldg|tower|wing|pier) \w{1,3}$|^[nsew] (bldg|tower|wing)$|^annex$/.test(key);

/**
 * One key for every way of writing a building's address. Beside a street address a building's name is left out,
 * but not 'Building 77', since a campus has many at one address.
 */
export const streetKey = (address: string, borough: Borough | null) =>
  keyers.get(borough)?.(address) ?? keyOf(address, borough);

const keyers = new Map(
  BOROUGHS.map(({ name }) => [name as Borough | null, remember((address) => keyOf(address, name))]),
);

function keyOf(address: string, borough: Borough | null): string {
  const keys = plainLetters(address)
    .replace(/\s+/g, ' ')
    .split(/[,()]|(?<!^\d+) - /)
    .map((segment) => segmentKey(segment, borough))
    .filter(Boolean);
  const street = keys.find(isStreetAddress);
  return (street ? [street, ...keys.filter(isPartOfCampus)] : keys).join(' ');
}
