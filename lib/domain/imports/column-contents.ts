import { readType, readYesOrNo } from '#lib/domain/listings/cells/choices';
import { readVideoLink } from '#lib/domain/listings/cells/image-links';
import { readRent, readRentUnit } from '#lib/domain/listings/cells/rent';
import { readStatus } from '#lib/domain/listings/cells/status';
import { parseFloor, readPremises } from '#lib/domain/listings/cells/suite';
import type { ListingField } from '#lib/domain/listings/field-lists';
import { hasHouseNumber } from '#lib/domain/places/address';
import { findArea, readBorough } from '#lib/domain/places/geography';
import { readEmail, readPhone } from '#lib/domain/sheets/cells/contact';
import { readCoordinate } from '#lib/domain/sheets/cells/position';
import { readSize } from '#lib/domain/sheets/cells/size';

/** The share of a column's filled cells that must look like a field before it is suggested. */
const CLEAR_SHARE = 0.6;
/** Under this share, the cells contradict their heading. */
const CONTRADICTING_SHARE = 0.2;
const LONGEST_TELLING_CELL = 300;

const STREET =
  /\b(st|street|ave?|avenue|broadway|bowery|blvd|boulevard|rd|road|pl|place|plaza|sq|square|ln|lane|dr|drive|pkwy|parkway|way)\b/i;
const NO_UNIT = { perSquareFoot: false, period: null };
const isBareNumber = (text: string) => /^[\d.,\s]+$/.test(text);

/** What only one field's cells look like, most telling first. A bare number could be anything. */
const LOOKS: [ListingField, (text: string, today: string) => unknown][] = [
  ['contactEmail', (text) => text.includes('@') && readEmail(text).value],
  ['video', (text) => /youtu|vimeo/i.test(text) && readVideoLink(text).value],
  ['images', (text) => /^https?:\S*(\.(jpe?g|png|webp)\b|drive\.google|imgur|ibb\.co|cloudinary|dropbox)/i.test(text)],
  ['size', (text) => /\d\s*(r?sf|sq|square)/i.test(text) && !text.includes('$') && readSize(text).value],
  ['address', (text) => hasHouseNumber(text) && STREET.test(text)],
  ['borough', (text) => !text.includes(',') && !/^(new york|nyc?)\b/i.test(text) && readBorough(text)],
  ['neighborhood', (text) => !/^\d/.test(text) && findArea(text.split(',')[0] ?? '')],
  ['contactPhone', (text) => /\d{3}[-.) ]+\d{3}[-. ]\d{4}/.test(text) && readPhone(text).value],
  ['latitude', (text) => /^40\.\d{3,}$/.test(text) && readCoordinate(text, 'latitude').value],
  ['longitude', (text) => /^-7\d\.\d{3,}$/.test(text) && readCoordinate(text, 'longitude').value],
  ['rent', (text) => text.includes('$') && readRent(text, NO_UNIT).value],
  ['rentUnit', (text) => !/\d/.test(text) && readRentUnit(text).value],
  ['type', (text) => readType(text).value],
  ['floor', (text) => /floor|\bfl\b/i.test(text) && parseFloor(text)],
  ['unit', (text) => /\b(unit|suite|ste|floor)\b|^#\d/i.test(text) && text.length < 80 && readPremises(text).value],
  [
    'status',
    (text, today) =>
      !isBareNumber(text) && readYesOrNo(text).value === null && /^\p{L}/u.test(text) && readStatus(text, today).value,
  ],
];

const shareOf = (cells: string[], test: (text: string) => unknown) =>
  cells.filter((text) => text.length <= LONGEST_TELLING_CELL && test(text)).length / (cells.length || 1);

export const isYesOrNoColumn = (cells: string[]) =>
  shareOf(cells, (text) => readYesOrNo(text).value !== null) >= CLEAR_SHARE;

/** The field that most of these filled cells look like. */
export function fieldByContents(cells: string[], today: string): ListingField | null {
  // The suite's reader takes floors too, so a column with any suites in it is better read as suites.
  const hasSuites = cells.some((text) => /\b(unit|suite|ste)\b/i.test(text));
  const [field] =
    LOOKS.find(
      ([candidate, looksLike]) =>
        !(candidate === 'floor' && hasSuites) && shareOf(cells, (text) => looksLike(text, today)) >= CLEAR_SHARE,
    ) ?? [];
  return field ?? null;
}

/** Headings that sheets use for the other's contents: 'Address' over neighborhoods, 'Floor' over suites. */
const MISTAKEN_FOR: Partial<Record<ListingField, ListingField[]>> = {
  address: ['neighborhood', 'borough'],
  neighborhood: ['address', 'size'],
  contactName: ['contactEmail', 'contactPhone'],
};

export function contradictsHeading(heading: ListingField, contents: ListingField, cells: string[], today: string) {
  if (heading === 'floor') return contents === 'unit';
  const [, looksLike] = LOOKS.find(([field]) => field === heading) ?? [];
  return (
    Boolean(MISTAKEN_FOR[heading]?.includes(contents)) &&
    shareOf(cells, (text) => looksLike?.(text, today)) < CONTRADICTING_SHARE
  );
}
