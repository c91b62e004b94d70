import { byName, SHEET_INPUTS, type ListingField } from '#lib/domain/listings/field-lists';
import { RENT_UNIT_WORDS, unifySquareFeet } from '#lib/domain/sheets/cells/amount';
import { fold } from '#lib/domain/sheets/cells/text';
import { named, type FieldSpec, type SheetSchema } from '#lib/domain/sheets/columns';
import type { SheetRecord } from '#lib/domain/sheets/sheet-record';

/** Matches a heading that has a word from each of the `needed` patterns, and otherwise only `allowed` words. */
function madeOf(needed: RegExp[], allowed: string) {
  const fillers = new Set(allowed.split(' '));
  return (heading: string) => {
    const spaced = unifySquareFeet(fold(heading.replace(/([a-z])([A-Z])/g, '$1 $2'))).replace(/\$/g, ' usd ');
    const words = spaced.match(/[a-z\d]+/g) ?? [];
    const isNeeded = (word: string) => needed.some((pattern) => pattern.test(word));
    return (
      needed.every((pattern) => words.some((word) => pattern.test(word))) &&
      words.every((word) => isNeeded(word) || fillers.has(word))
    );
  };
}

const RENT = /^(rent|rental|price|rate|asking|ask|psf|ppsf)$/;
const RENT_FILLERS = `${RENT_UNIT_WORDS} base gross total lease list listed current in usd dollars amount`;
const isNamedRent = madeOf([RENT], RENT_FILLERS);
const isDollarsPerUnit = madeOf([/^usd$/, /^(sf|mo|month|monthly|yr|year)$/], RENT_FILLERS);

/** For headings that vary too much to list. */
const MATCHES: Partial<Record<ListingField, FieldSpec['matches']>> = {
  rent: (heading) => isNamedRent(heading) || isDollarsPerUnit(heading),
  reducedRent: madeOf([/^(improved|reduced|discounted)$/, RENT], RENT_FILLERS),
  size: madeOf(
    [/^(size|sf|sqm|sq|m2)$/],
    'area available avail rentable usable total approx space unit suite floor in m',
  ),
};

export type ListingRecord = SheetRecord<ListingField>;

export const LISTING_SHEET: SheetSchema<ListingField> = {
  fields: byName(SHEET_INPUTS, ({ name, headings = name, hint, isList, keepsPlaceholders }) =>
    named(headings, { matches: MATCHES[name], hint, isList, keepsPlaceholders }),
  ),
  required: 'address',
};
