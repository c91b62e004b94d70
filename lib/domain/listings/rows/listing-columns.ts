import { findWork } from '#lib/domain/facts/text/work';
import { byName, SHEET_INPUTS, type ListingField } from '#lib/domain/listings/field-lists';
import { RENT_UNIT_WORDS, unifySquareFeet } from '#lib/domain/sheets/cells/amount';
import { fold, keywords, splitWords } from '#lib/domain/sheets/cells/text';
import { named, type FieldSpec, type SheetSchema } from '#lib/domain/sheets/columns';
import type { SheetRecord } from '#lib/domain/sheets/sheet-record';

/** Matches a heading that has a word from each of the `needed` patterns, and otherwise only `allowed` words. */
function madeOf(needed: RegExp[], allowed: string) {
  const fillers = new Set(allowed.split(/\s+/));
  return (heading: string) => {
    const spaced = unifySquareFeet(fold(splitWords(heading))).replace(/\$/g, ' usd ');
    const words = spaced.match(/[a-z\d]+/g) ?? [];
    const isNeeded = (word: string) => needed.some((pattern) => pattern.test(word));
    return (
      needed.every((pattern) => words.some((word) => pattern.test(word))) &&
      words.every((word) => isNeeded(word) || fillers.has(word))
    );
  };
}

const RENT = /^(rent|rental|price|rate|asking|ask|psf|ppsf)$/;
const RENT_FILLERS = `${RENT_UNIT_WORDS} base gross total lease list listed listing current in usd dollars amount`;
/** Whose rent it is. `rival-columns.ts` weighs these. */
const WHOSE =
  'market mkt advertised quoted target actual contract place tenant existing previous prior last new proposed scheduled';
const isNamedRent = madeOf([RENT], `${RENT_FILLERS} ${WHOSE}`);
const isDollarsPerUnit = madeOf([/^usd$/, /^(sf|mo|month|monthly|yr|year)$/], `${RENT_FILLERS} ${WHOSE}`);
const isWhosePerUnit = madeOf([/^(market|current|actual|contract|base)$/, /^(monthly|annual)$/], RENT_FILLERS);
const SIZE_FILLERS = `available avail vacant rentable leasable usable total gross net approx space unit suite floor
  building bldg property typical in m offered listed listing premises demised for lease`;
const isNamedSize = madeOf([/^(size|sf|usf|sqm|sq|m2|gla|nra|rba)$/], `area ${SIZE_FILLERS}`);
const isNamedArea = madeOf(
  [/^area$/, /^(available|vacant|rentable|leasable|usable|total|gross|floor|unit)$/],
  SIZE_FILLERS,
);

/** A test of a heading's words, in lower case and apart by single spaces. */
const worded = (pattern: RegExp) => (heading: string) => pattern.test(keywords(splitWords(heading)));

export const namesTenants = worded(
  /^((current|existing|sitting) )?(tenn?ant|occupant|occupier|resident|lessee|licensee|lease ?holder|renter)( ?s)?( (first|last|full|legal|trade|company|business))?( names?| dba| id| no| code| info| details)?$|^((name of|has) tenant|(leased|rented) to|(occupied|leased|rented) by|dba)$/,
);

/** For headings that vary too much to list. Those of property managers' and brokers' programs are among them. */
const EXTRAS: Partial<Record<ListingField, Partial<FieldSpec>>> = {
  address: {
    matches: worded(
      /^(property |unit |building |site )?(street )?address( line)?( 1)?$|^(asset|bldg) name$|^(building|property|address) (and )?(suite|unit|space|floor)$/,
    ),
  },
  unit: {
    matches: worded(
      /^((bldg )?unit s?|bldg unit|suite? (s|id)|(unit|suite|space|room) (name|code|no|num|number)|flr? (ste|suite)|ste flr?)$/,
    ),
  },
  rent: {
    isAmount: true,
    matches: (heading) =>
      [isNamedRent, isDollarsPerUnit, isWhosePerUnit, worded(/^(market addl|annual|yearly)$/)].some((test) =>
        test(heading),
      ),
  },
  reducedRent: { isAmount: true, matches: madeOf([/^(improved|reduced|discounted)$/, RENT], RENT_FILLERS) },
  size: { isAmount: true, matches: (heading) => isNamedSize(heading) || isNamedArea(heading) },
  status: {
    matches: worded(
      /^(((unit )?lease|leasing|occupancy|vacancy|rental|current|tenant|deal|marketing) status|(is available|on( the)? market)( y(es)? no?)?|(is )?(vacant|occ|occupied|leased|rented|taken)( y(es)? no?)?|(vacant|available|occupied|leased) (or )?(vacant|available|occupied|leased)|occupancy|vacancy)$/,
    ),
  },
  availableDate: {
    matches: worded(
      /^((possession|avail|occupancy|delivery|ready) date|date avail|available (as of|starting)|when available)$/,
    ),
  },
  leaseTerm: { matches: worded(/^(min |minimum )?(lease )?(term|length)( in)? (months|mos?|years|yrs?)$/) },
  ceilingHeight: {
    matches: worded(
      /^(min |minimum )?(ceilings?|clear|clg)( heights?| ht)?( in)?( ft| feet| m| meters| metres| inches)?$/,
    ),
  },
  power: {
    matches: worded(
      /^(power|electrical|electric(al)? service|service) (amps|a|capacity)$|^(3|three) phase y(es)? no?$/,
    ),
  },
  floorLoad: {
    matches: worded(/^(max )?(floor|live) load(ing)?( capacity)?( psf| lbs?( per)?( sf| sq ft)?| kg m2| kpa)?$/),
  },
  doorSize: {
    matches: worded(/^((loading|roll up|overhead|entry) )?door (size|dimensions|width)( ft| in| inches| m| w ?x ?h)?$/),
  },
  allowedWork: {
    matches: (heading) =>
      Boolean(findWork(/^(.+) (allowed|ok|permitted)( y(es)? no?)?$/.exec(keywords(splitWords(heading)))?.[1] ?? '')),
  },
  includedCosts: {
    matches: worded(
      /^(electric(ity)?|heat|water|gas|internet|wi ?fi|cleaning|trash|taxes|a ?c|utilities) incl(uded)?( in rent)?( y(es)? no?)?$/,
    ),
  },
  state: { matches: worded(/^state (code|province)$/) },
  tenant: { isAlwaysRead: true, matches: namesTenants },
  statusMark: { matches: worded(/^(internal |private |leasing )?(notes?|comments?|remarks?)$/) },
  leaseEnd: {
    matches: worded(
      /^(lease (end|ends|to|thru|through|exp(?= date)|expiry|expires|expiration)|end of (lease|term)|(lease )?term (end|to)|exp|expiry|expiration|lxd|led)( date)?$/,
    ),
  },
};

/** Several columns may give these at once. */
export const takesSeveral = (field: ListingField) =>
  LISTING_SHEET.fields[field].isList || ['status', 'tenant', 'statusMark'].includes(field);

export type ListingRecord = SheetRecord<ListingField>;

export const LISTING_SHEET: SheetSchema<ListingField> = {
  fields: byName(SHEET_INPUTS, ({ name, headings = name, hint, isList, keepsPlaceholders }) =>
    named(headings, { hint, isList, keepsPlaceholders, ...EXTRAS[name] }),
  ),
  required: 'address',
  standIns: ['unit', 'floor'],
};
