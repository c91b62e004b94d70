import { readType, readYesOrNo } from '#lib/domain/listings/cells/choices';
import { readVideoLink } from '#lib/domain/listings/cells/image-links';
import { plainAddress } from '#lib/domain/listings/cells/plain-address';
import { readRent, readRentUnit } from '#lib/domain/listings/cells/rent';
import { readStatus } from '#lib/domain/listings/cells/status';
import { parseFloor, readPremises } from '#lib/domain/listings/cells/suite';
import type { ListingField } from '#lib/domain/listings/field-lists';
import { isStreetAddress } from '#lib/domain/places/address';
import { findArea, readBorough } from '#lib/domain/places/geography';
import { readEmail, readPhone } from '#lib/domain/sheets/cells/contact';
import { readCoordinate } from '#lib/domain/sheets/cells/position';
import { readSize } from '#lib/domain/sheets/cells/size';
import { cleanText, isPlaceholder, oneLine } from '#lib/domain/sheets/cells/text';
import type { TableRow } from '#lib/domain/sheets/table';

/** The share of a column's filled cells that must look like a field before it is suggested. */
const CLEAR_SHARE = 0.6;
const LONGEST_TELLING_CELL = 300;
const SAMPLED_ROWS = 200;

const NO_UNIT = { perSquareFoot: false, period: null };
const isBareNumber = (text: string) => /^[\d.,\s]+$/.test(text);

/** What only one field's cells look like, most telling first. A bare number could be anything. */
const LOOKS: [ListingField, (text: string, today: string) => unknown][] = [
  ['contactEmail', (text) => text.includes('@') && readEmail(text).value],
  ['video', (text) => /youtu|vimeo/i.test(text) && readVideoLink(text).value],
  ['images', (text) => /^https?:\S*(\.(jpe?g|png|webp)\b|drive\.google|imgur|ibb\.co|cloudinary|dropbox)/i.test(text)],
  ['size', (text) => /\d\s*(r?sf|sq|square)/i.test(text) && !text.includes('$') && readSize(text).value],
  ['address', (text) => isStreetAddress(plainAddress(text))],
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

export const mostly = (cells: string[], test: (text: string) => unknown) => shareOf(cells, test) >= CLEAR_SHARE;

export const looksLike = (field: ListingField, cells: string[], today: string) =>
  mostly(cells, (text) => LOOKS.find(([candidate]) => candidate === field)?.[1](text, today));

/** Rows from all over a sheet. */
export function sampleOf(rows: TableRow[], most = SAMPLED_ROWS) {
  const step = Math.ceil(rows.length / most);
  return rows.filter((_, index) => index % step === 0);
}

export const filledCells = (rows: TableRow[], index: number) =>
  rows
    .map((row) => oneLine(cleanText(row.cells[index] || (row.links?.[index] ?? ''))))
    .filter((text) => !isPlaceholder(text));

export const isYesOrNoColumn = (cells: string[]) => mostly(cells, (text) => readYesOrNo(text).value !== null);

/** The field that most of these filled cells look like. */
export function fieldByContents(cells: string[], today: string): ListingField | null {
  // The suite's reader takes floors too, so a column with any suites in it is better read as suites.
  const hasSuites = cells.some((text) => /\b(unit|suite|ste)\b/i.test(text));
  const [field] = LOOKS.find(([each]) => !(each === 'floor' && hasSuites) && looksLike(each, cells, today)) ?? [];
  return field ?? null;
}

/** 'Contact' over e-mail addresses or phone numbers. */
export const contradictsHeading = (heading: ListingField, contents: ListingField) =>
  heading === 'contactName' && ['contactEmail', 'contactPhone'].includes(contents);
