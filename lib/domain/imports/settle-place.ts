import { plainAddress } from '#lib/domain/listings/cells/plain-address';
import { isStreetAddress, namesStreet } from '#lib/domain/places/address';
import { findArea } from '#lib/domain/places/geography';
import { readSize, SMALLEST_LIKELY_SQUARE_FEET } from '#lib/domain/sheets/cells/size';
import type { Column } from '#lib/domain/sheets/columns';
import { mostly } from './column-contents';
import { wordsOf, type ColumnDraft } from './column-draft';

const HOUSE_NUMBER = /^\d{1,5}(?:-\d{1,4})?[a-z]?(?:\.0+)?$/i;
const DIRECTION = /^(?:[nsew]|north|south|east|west)\.?$/i;
const STREET_TYPE = /^(?:st|street|ave?|avenue|blvd|boulevard|pl|place|rd|road|dr|drive|ln|lane|sq|square|pkwy)\.?$/i;
const SUITE = /^#?(?:[a-z]{0,3}[- ]?\d{1,4}(?:[- .]?[a-z]{1,2}|[-/]\d+|\.0+)?|[a-z]{1,2})$/i;
const LABELLED_SUITE = /\b(?:unit|suite|ste|studio|room)\b\.? ?\w|^#\d/i;
const SUITE_HEADING =
  /^(?:(?:studio|office|loft|shop|workshop|workspace|atelier|bay|door|booth|stall|store|premises|apartment|rm)(?: (?:no|num|number|name|id))?|(?:unit|space) id)$/;
/** Somebody else's address, such as a tenant's. */
const OTHER_ADDRESS = /\b(?:mail|mailing|billing|owner|landlord|tenant|broker|contact|cross|forwarding)\b/;

export const isSize = (text: string) => (readSize(text).value ?? 0) >= SMALLEST_LIKELY_SQUARE_FEET;
const isStreet = (text: string) => isStreetAddress(plainAddress(text));
const isAreaName = (text: string) => !/^\d/.test(text) && findArea(text.split(',')[0] ?? '');
const countsRows = (cells: string[]) => cells.length > 1 && cells.every((text, at) => Number(text) === at + 1);

/** 'Area' over figures is a size, and 'Address' over the names of areas is a neighborhood. */
export function settleAddress(draft: ColumnDraft) {
  const holdsStreets = (column: Column) => mostly(draft.cells(column), isStreet);
  for (const column of draft.guessed('neighborhood')) {
    if (wordsOf(column) === 'area' && mostly(draft.cells(column), isSize)) draft.move(column, 'size');
    if (wordsOf(column) === 'location' && draft.of('address').length === 0 && holdsStreets(column))
      draft.move(column, 'address');
  }
  if (draft.of('address').some(({ isChosen }) => isChosen)) return;
  // One column may hold the buildings' lines and their suites.
  const mixed = draft.guessed('unit').find((column) => isStreet(draft.cells(column)[0] ?? ''));
  if (mixed && !draft.columns.has('address')) draft.move(mixed, 'address');

  const streets = draft.unread().filter((column) => !OTHER_ADDRESS.test(wordsOf(column)) && holdsStreets(column));
  const asset = streets.find((column) => /^(asset|site)$/.test(wordsOf(column)));
  if (asset && !draft.columns.has('address')) draft.move(asset, 'address');
  for (const column of draft.of('address')) {
    const cells = draft.cells(column);
    // 'Industry City' alone is a building as much as an area.
    const isAreas = mostly(cells, isAreaName) && (streets.length > 0 || new Set(cells.filter(isAreaName)).size > 1);
    if (isAreas) draft.move(column, 'neighborhood');
    else if (
      draft.of('address').length > 1 &&
      wordsOf(column) === 'address' &&
      mostly(cells, (text) => HOUSE_NUMBER.test(text))
    )
      draft.move(column, 'houseNumber');
    if (isAreas && streets[0] && streets.length === 1 && draft.of('address').length === 0)
      draft.move(streets[0], 'address');
  }
  // A property's code or name gives way to its street address.
  const hasStreets = (column: Column) => Number(draft.cells(column).some(isStreet));
  if (!draft.columns.has('houseNumber'))
    draft.set(
      'address',
      draft.of('address').toSorted((a, b) => hasStreets(b) - hasStreets(a)),
    );
}

/** 'Dir' just before the street, and 'Suffix' or 'Type' just after it. */
export function settleStreetParts(draft: ColumnDraft) {
  const [street] = draft.of('address');
  if (!street) return;
  for (const column of [...draft.unread(), ...draft.guessed('type')]) {
    const holds = (pattern: RegExp) => mostly(draft.cells(column), (text) => pattern.test(text));
    if (column.index === street.index - 1 && holds(DIRECTION) && /dir|prefix|^e w$/.test(wordsOf(column)))
      draft.move(column, 'streetDirection');
    if (column.index === street.index + 1 && holds(STREET_TYPE)) draft.move(column, 'streetType');
  }
}

/** 'ST' over two letters is the state, and not the street. */
export function settleState(draft: ColumnDraft) {
  for (const column of draft.unread())
    if (wordsOf(column) === 'st' && mostly(draft.cells(column), (text) => /^[a-z]{2}$/i.test(text)))
      draft.move(column, 'state');
}

/** The figures just before a column of bare streets are house numbers, unless they count the rows. */
export function settleHouseNumbers(draft: ColumnDraft) {
  const [street] = draft.of('address');
  if (!street || draft.columns.has('houseNumber')) return;
  const isBare = (text: string) => namesStreet(text) && !isStreet(text);
  if (!draft.columns.has('streetType') && !mostly(draft.cells(street), isBare)) return;
  const start = Math.min(street.index, ...draft.of('streetDirection').map(({ index }) => index));
  const before = [...draft.unread(), ...draft.guessed('address')].find(({ index }) => index === start - 1);
  const cells = before ? draft.cells(before) : [];
  if (
    before &&
    /^(no|num|number|bldg|building|)$/.test(wordsOf(before)) &&
    !countsRows(cells) &&
    mostly(cells, (text) => HOUSE_NUMBER.test(text))
  )
    draft.move(before, 'houseNumber');
}

/** Without its suites, a building's spaces of one size would be taken for one. */
export function settleSuites(draft: ColumnDraft) {
  if (draft.columns.has('unit')) return;
  const holdsSuites = (column: Column) =>
    mostly(draft.cells(column), (text) => SUITE.test(text) || LABELLED_SUITE.test(text)) &&
    !mostly(draft.cells(column), (text) => /^([ynx01]|no)$/i.test(text) && new Set(draft.cells(column)).size <= 2);
  const repeats = (column: Column) => new Set(draft.cells(column)).size < draft.cells(column).length;
  const suites =
    draft.guessed('floor').find((column) => draft.cells(column).some((text) => /\b(unit|suite|ste)\b/i.test(text))) ??
    draft.unread().find((column) => SUITE_HEADING.test(wordsOf(column)) && holdsSuites(column)) ??
    draft
      .guessed('id')
      .find((column) => SUITE_HEADING.test(wordsOf(column)) && holdsSuites(column) && repeats(column)) ??
    draft
      .unread()
      .find((column) => mostly(draft.cells(column), (text) => text.length < 20 && LABELLED_SUITE.test(text)));
  if (suites) draft.move(suites, 'unit');
}

/** An unread column of suite-like names that tells apart rows which would otherwise be one space. */
export function likelySuites(draft: ColumnDraft): Column | undefined {
  if ((['unit', 'floor', 'id'] as const).some((field) => draft.columns.has(field))) return undefined;
  const keys = [...draft.of('address'), ...draft.of('size')];
  const countBy = (columns: Column[]) =>
    new Set(draft.sample.map(({ cells }) => columns.map(({ index }) => cells[index]).join())).size;
  const rowCount = draft.sample.length;
  if (countBy(keys) === rowCount) return undefined;
  return draft.unread().find((column) => {
    const cells = draft.cells(column);
    return mostly(cells, (text) => SUITE.test(text)) && !countsRows(cells) && countBy([...keys, column]) === rowCount;
  });
}
