import { readType } from '#lib/domain/listings/cells/choices';
import { spaceIdentity } from '#lib/domain/listings/identity';
import { LISTING_SHEET } from '#lib/domain/listings/rows/listing-columns';
import { readAddress, readSuiteAndFloor } from '#lib/domain/listings/rows/read-listing-row';
import { readPlace } from '#lib/domain/listings/rows/row-place';
import { dateOrderOf, readDate } from '#lib/domain/sheets/cells/date';
import { unreadable, type Reading } from '#lib/domain/sheets/cells/reading';
import { readSize } from '#lib/domain/sheets/cells/size';
import { fold, readName } from '#lib/domain/sheets/cells/text';
import { named, type SheetSchema } from '#lib/domain/sheets/columns';
import type { SheetOptions } from '#lib/domain/sheets/shapes';
import type { Cell, SheetRecord } from '#lib/domain/sheets/sheet-record';
import type { Table } from '#lib/domain/sheets/table';
import { leaseKey, type LeaseRow } from '../leases';
import { CHANGE, percentReader, readQuantity } from './cells';
import { leaseRateReader } from './lease-rent';
import { columnOf, lacking, readRows } from './sheet-rows';

const { address, unit, floor, neighborhood, borough, city, postalCode, latitude, longitude, size, type, rentUnit } =
  LISTING_SHEET.fields;
const FIELDS = {
  ...{ address, unit, floor, neighborhood, borough, city, postalCode, latitude, longitude, size, type, rentUnit },
  signedDate: named('signed, signed on, date signed, lease date, execution date, transaction date, date', {
    hint: /\b(date|signed)\b/,
  }),
  rent: named('rent per sq ft, starting rent, signed rent, base rent', {
    // An asking or an effective rent is another figure.
    matches: (heading) =>
      !/ask|list/i.test(heading) &&
      Boolean(LISTING_SHEET.fields.rent.matches?.(heading.replace(/starting|signed/i, ''))),
    hint: /\b(rent|price|rate)\b/,
  }),
  term: named('term months, lease term months, term years, lease term years, lease term, lease length'),
  freeMonths: named('free rent, free rent months, months free'),
  allowance: named('allowance per sq ft, ti, ti psf, ti allowance, improvement allowance, work value'),
  escalation: named('escalations, annual escalation, yearly increase'),
  source: named('publisher, reported by'),
};
type Field = keyof typeof FIELDS;
const SCHEMA: SheetSchema<Field> = { fields: FIELDS, required: 'address' };

const LONGEST_TERM_MONTHS = 99 * 12;
/** With no unit, a shorter term could as well be years. */
const SHORTEST_BARE_TERM = 24;
const TERM = /^(?:(\d+(?:\.\d+)?)[ -]?y(?:ea)?r?s?\.?)?[, ]*(?:(\d+)[ -]?m(?:o|on|onth|th)?s?\.?)?$/;

function readTerm(text: string, { heading }: Cell): Reading<number> {
  const bare = /^\d+([.,]\d+)?$/.test(text) ? Number(text.replace(',', '.')) : null;
  const [inYears, inMonths] = [/year|yr/i.test(heading), /month|\bmos?\b/i.test(heading)];
  if (bare !== null && !inYears && !inMonths && bare < SHORTEST_BARE_TERM)
    return unreadable(text, "a term with its unit, such as '5 years' or '18 months'");
  const [, years = 0, months = 0] = TERM.exec(fold(text)) ?? [];
  const value = Math.round(bare === null ? Number(years) * 12 + Number(months) : bare * (inYears ? 12 : 1));
  return value >= 1 && value <= LONGEST_TERM_MONTHS ? { value } : unreadable(text, "a term, such as '5 years'");
}

const FREE_MONTHS = {
  expected: 'a number of months',
  words: 'mo mos month months free',
  min: 0,
  max: 60,
  isSmall: true,
};
const ALLOWANCE = {
  expected: 'an allowance in dollars per sq ft',
  words: 'sf psf per',
  min: 0,
  max: 500,
  isSmall: true,
};

const readKnownType = (text: string) =>
  readType(text).value ? readType(text) : unreadable(text, 'a type (loft, office or creative space)');

function rowReader(records: SheetRecord<Field>[], today: string) {
  const dateOrder = dateOrderOf(columnOf(records, 'signedDate'));
  const readRate = leaseRateReader(records);
  const readEscalation = percentReader(columnOf(records, 'escalation'), { ...CHANGE, min: 0 });

  return (record: SheetRecord<Field>): LeaseRow | string => {
    const parts = record.read('address', readAddress);
    if (!parts) return lacking(record, 'address', 'address');
    const place = readPlace(record, parts);
    if (!place) return 'No neighborhood or borough. Fill in its area, or give a default with --set neighborhood=NAME';
    const squareFeet = record.read('size', (text, { heading }) => readSize(text, heading));
    if (!squareFeet) return lacking(record, 'size', 'size');
    const signedOn = record.read('signedDate', (text) => readDate(text, dateOrder));
    if (!signedOn) return lacking(record, 'signedDate', 'date of signing');
    if (signedOn > today) return `The date of signing, ${signedOn}, is in the future`;
    const rate = readRate(record, squareFeet);
    if (!rate) return lacking(record, 'rent', 'rent');
    const source = record.read('source', readName);
    if (!source) return 'No source. Add a Source column, or --set source=NAME';

    const space = { address: parts.building, ...readSuiteAndFloor(record, parts), borough: place.borough };
    const { buildingKey, spaceKey } = spaceIdentity({ ...space, squareFeet });
    const term = record.read('term', readTerm);
    const free = record.read('freeMonths', (text) => readQuantity(text, FREE_MONTHS));
    const isAllFree = term !== null && free !== null && free >= term;
    if (isAllFree) record.warn('freeMonths', 'The free months cover the whole term, so they are left out');
    return {
      lease_key: leaseKey(spaceKey, signedOn),
      building_key: buildingKey,
      ...space,
      neighborhood: place.neighborhood,
      neighborhood_slug: place.neighborhoodSlug,
      latitude: place.latitude,
      longitude: place.longitude,
      type: record.read('type', readKnownType),
      square_feet: squareFeet,
      signed_on: signedOn,
      rent_per_sq_ft: rate,
      term_months: term,
      free_months: isAllFree ? null : free,
      allowance_per_sq_ft: record.read('allowance', (text) => readQuantity(text, ALLOWANCE)),
      escalation_percent: record.read('escalation', readEscalation),
      source,
    };
  };
}

export const readLeases = (table: Table, options: SheetOptions, today: string) =>
  readRows(table, options, {
    schema: SCHEMA,
    rowReader: (records) => rowReader(records, today),
    keyOf: (lease) => lease.lease_key,
    identity: 'space and date',
  });
