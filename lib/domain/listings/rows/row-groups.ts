import { plainAddress } from '#lib/domain/listings/cells/plain-address';
import { readPremises } from '#lib/domain/listings/cells/suite';
import type { ListingField } from '#lib/domain/listings/field-lists';
import { hasHouseNumber, splitAddress } from '#lib/domain/places/address';
import { keywords } from '#lib/domain/sheets/cells/text';
import type { SkippedRow } from '#lib/domain/sheets/report';
import type { Cell } from '#lib/domain/sheets/sheet-record';
import type { ListingRecord } from './listing-columns';
import { A_TITLE, DITTO } from './read-listing-row';
import type { RowContext } from './row-standing';
import { isRentRoll } from './row-tenant';
import { namesBuilding, readTitle, type Title } from './row-titles';
import { hasStatusMark, liftStatusMarks } from './status-marks';

/** `suite` is a row whose address cell holds only its suite or floor, and `blank` one with nothing there. */
type Line = { record: ListingRecord; title?: Title; address: 'own' | 'suite' | 'ditto' | 'blank' };
/** `row` lends its other cells of place. Without `isTitle`, the building is that of the space above. */
type Building = { text: string; row?: ListingRecord; isTitle: boolean };

const PLACE: ListingField[] = ['neighborhood', 'borough', 'city', 'state', 'postalCode', 'latitude', 'longitude'];
const OF_A_SPACE: ListingField[] = ['size', 'rent', 'status', 'tenant', ...PLACE];
const SUITE_NAME = /^(?:[a-z]{0,2}[- ]?\d{1,5}(?:[- ]?[a-z]{1,2}|[-/&]\d+)?|[a-z]{1,2})$/i;
/** 'Studio 54' is a suite only under a building's title. */
const NAMED_LIKE_A_SUITE = /^(studio|loft|space|office)/i;
/** The lines under a rent roll that count its spaces. */
const SUMMARY =
  /^(?:(?:total|occupied|vacant|leased|available|occupancy|vacancy|summary|groups?|current|notice|future|non rev|percent|of|rate|units?|suites?|residents|applicants|area|sf|sq ?ft|rsf)(?: |$))+$/;

const textOf = (record: ListingRecord, field: ListingField) => record.ownCells(field)[0]?.text ?? '';
const hasSuite = (record: ListingRecord) => textOf(record, 'unit') !== '' || textOf(record, 'floor') !== '';
const given = (text: string, heading: string): Cell[] => [{ text, heading }];

function addressKind(record: ListingRecord): Line['address'] {
  const text = textOf(record, 'address');
  if (hasHouseNumber(text) && !/^\S+ fl/i.test(text)) return 'own';
  if (text === '') return 'blank';
  if (DITTO.test(text)) return 'ditto';
  if (/^(suite|ste|unit|room)\b/i.test(text) && !namesBuilding(text)) return 'suite';
  const premises = readPremises(plainAddress(text)).value;
  return premises && (premises.unit === null || SUITE_NAME.test(premises.unit)) ? 'suite' : 'own';
}

/** A title may have other cells beside it: its row's number, or the subtotals of a status. */
function titleOf(record: ListingRecord, context: RowContext): Title | undefined {
  const lone = record.loneText;
  if (lone) return readTitle(lone, context);
  const text = textOf(record, 'address');
  if (!text || hasHouseNumber(text) || hasSuite(record)) return undefined;
  const title = readTitle(text, context);
  const isBare = record.hasColumn('size') && !OF_A_SPACE.some((field) => textOf(record, field));
  return title.kind === 'status' || (isBare && addressKind(record) === 'own' && title.kind !== 'address')
    ? title
    : undefined;
}

function isSummary({ record, address }: Line) {
  if (address === 'own' && hasHouseNumber(textOf(record, 'address'))) return false;
  return SUMMARY.test(keywords(textOf(record, address === 'blank' ? 'unit' : 'address')));
}

/** Under a building's title, 'Corner loft' is one of its spaces. */
function isNamedSuite({ record, address }: Line) {
  const text = textOf(record, 'address');
  return address === 'own' && !hasHouseNumber(text) && !namesBuilding(text) && !hasSuite(record);
}

/** The building alone, from an address that may name a suite. */
function buildingOf(text: string) {
  const { building, premises, localities, postalCode } = splitAddress(plainAddress(text));
  return premises ? [building, ...localities, postalCode ?? ''].filter(Boolean).join(', ') : text;
}

/** What the titles so far say of the next row. */
class Scope {
  building?: Building;
  private readonly titles = new Map<Title['kind'], string>();
  /** The kinds of title in the order first met. One ends the sections of those that come after it. */
  private readonly outerFirst: Title['kind'][] = [];

  enter({ kind, text }: Title, row?: ListingRecord) {
    if (!this.outerFirst.includes(kind)) this.outerFirst.push(kind);
    const inner = this.outerFirst.slice(this.outerFirst.indexOf(kind) + 1);
    if (kind !== 'status' && kind !== 'floor')
      for (const each of [...inner, 'floor' as const]) this.titles.delete(each);
    if (kind === 'address') this.building = { text, row, isTitle: true };
    else this.titles.set(kind, text);
    if ((kind === 'borough' || kind === 'neighborhood') && inner.includes('address')) this.building = undefined;
  }

  get hasStatus() {
    return this.titles.has('status');
  }

  lendTitles(record: ListingRecord) {
    if (this.titles.size === 0) return;
    const isPlaced = PLACE.some((field) => textOf(record, field)) || /, \D|\d{5}$/.test(textOf(record, 'address'));
    for (const [kind, text] of this.titles) {
      if (kind === 'status') record.replace(kind, [...record.ownCells(kind), ...given(text, kind)]);
      else if (kind === 'floor' ? !textOf(record, kind) : !isPlaced)
        record.replace(kind as ListingField, given(text, kind));
    }
  }
}

/** Whether a row that names no building belongs to the one above. */
function isIn(building: Building, { record, address }: Line, fillsDown: boolean) {
  if (address === 'ditto') return true;
  if (address === 'suite') return building.isTitle || !NAMED_LIKE_A_SUITE.test(textOf(record, 'address'));
  // A line of charges or a subtotal has no suite.
  const hasSuiteColumn = record.hasColumn('unit') || record.hasColumn('floor');
  if (!(hasSuiteColumn ? hasSuite(record) : building.isTitle && record.has('size'))) return false;
  if (building.isTitle) return true;
  const area = textOf(record, 'neighborhood');
  return fillsDown && (!area || (building.row !== undefined && area === textOf(building.row, 'neighborhood')));
}

function moveInto(building: Building, { record, address }: Line) {
  if (address === 'suite' && !textOf(record, 'unit'))
    record.replace('unit', given(plainAddress(textOf(record, 'address')), 'unit'));
  record.replace('address', given(building.isTitle ? building.text : buildingOf(building.text), 'address'));
  for (const field of PLACE)
    if (building.row && !textOf(record, field)) record.replace(field, building.row.ownCells(field));
  if (!building.isTitle) return;
  // '45 Main St - FULLY LEASED' speaks for each of its suites.
  if (hasStatusMark(building.text, '')) liftStatusMarks(record);
  const marks = building.row?.ownCells('status').filter(({ heading }) => heading === 'address') ?? [];
  if (marks.length > 0) record.replace('status', [...record.ownCells('status'), ...marks]);
}

/** A building's own row has no suite, and the rows under it have no building. */
function headsSuites({ record }: Line, next?: Line) {
  if (!next || next.address === 'own' || next.address === 'ditto' || hasSuite(record)) return false;
  if (splitAddress(plainAddress(textOf(record, 'address'))).premises) return false;
  return next.address === 'suite' || (hasSuite(next.record) && !textOf(record, 'rent'));
}

/** What a title is, given the row under it. Null for a note, and for an address that is a space of its own. */
function meantBy(title: Title, next: Line | undefined, scope: Scope): Title | null {
  if (!next || title.kind === 'note') return null;
  const needsBuilding = next.address !== 'own';
  if (title.kind === 'address') {
    const isRepeated = () => textOf(next.record, 'address').startsWith(title.text.split(',')[0] ?? '');
    return needsBuilding || isRepeated() ? title : null;
  }
  if (title.kind !== 'name') return title;
  // An unknown word among status titles holds its rows back, where the last title's status would publish them.
  if (scope.hasStatus) return { ...title, kind: 'status' };
  // Among street addresses, it may as well be a part of the last one.
  return needsBuilding && !hasHouseNumber(scope.building?.text ?? '') ? { ...title, kind: 'address' } : null;
}

function scopeAbove(titles: Title[], first?: Line) {
  const scope = new Scope();
  const isUsable: Partial<Record<Title['kind'], boolean>> = {
    // A letterhead gives the landlord's own address, so only a sheet without addresses takes one from there.
    address: first?.address !== 'own',
    status: first && !isRentRoll(first.record),
    borough: true,
    neighborhood: true,
  };
  for (const title of titles) if (isUsable[title.kind]) scope.enter(title);
  return scope;
}

/**
 * Gives each row what the titles and rows above it say: its building, its area and its status. `above` are the lines
 * over the headings. Returns the rows that are spaces.
 */
export function placeInGroups(records: ListingRecord[], above: string[], context: RowContext, presetAddress?: string) {
  const lines = records.map((record): Line => ({
    record,
    address: addressKind(record),
    title: titleOf(record, context),
  }));
  // An empty address was forgotten where others are repeated, or where it is the only one and its row has an area.
  const blanks = lines.filter(({ record, address, title }) => address === 'blank' && !title && hasSuite(record));
  const fillsDown =
    (blanks.length > 1 || blanks.some(({ record }) => !textOf(record, 'neighborhood'))) &&
    !lines.some(({ record, address }, at) => {
      const before = lines[at - 1]?.record;
      return address === 'own' && before && textOf(before, 'address') === textOf(record, 'address');
    });
  const nextRow: (Line | undefined)[] = [];
  for (let at = lines.length - 2; at >= 0; at--) nextRow[at] = lines[at + 1]?.title ? nextRow[at + 1] : lines[at + 1];

  const scope = scopeAbove(
    above.map((line) => readTitle(line, context)),
    lines.find((line) => !line.title),
  );
  const preset = presetAddress ? { text: presetAddress, isTitle: true } : undefined;
  const spaces: ListingRecord[] = [];
  const skipped: SkippedRow[] = [];
  lines.forEach((line, at) => {
    const { record } = line;
    const skip = (reason: string) => void skipped.push({ row: record.row, reason });
    const next = nextRow[at];
    if (line.title) {
      const title = meantBy(line.title, next, scope);
      if (title) return scope.enter(title);
      // It may be another building, so the rows under it are held back.
      if (line.title.kind === 'name' || namesBuilding(line.title.text)) scope.building = undefined;
      if (!hasHouseNumber(textOf(record, 'address'))) return skip(A_TITLE);
    } else if (isSummary(line)) return skip('A row of totals');
    else if (line.address === 'own' && headsSuites(line, next)) {
      scope.enter({ kind: 'address', text: textOf(record, 'address') }, record);
      return textOf(record, 'rent') ? skip('The building of the suites under it') : undefined;
    }

    if (scope.building?.isTitle && isNamedSuite(line)) line.address = 'suite';
    const { address } = line;
    if (address === 'own') scope.building = { text: textOf(record, 'address'), row: record, isTitle: false };
    else {
      const building = [scope.building, preset].find((each) => each && isIn(each, line, fillsDown));
      if (building) moveInto(building, line);
      else if (address === 'blank' || (address === 'suite' && !NAMED_LIKE_A_SUITE.test(textOf(record, 'address'))))
        return skip('No address');
    }
    scope.lendTitles(record);
    spaces.push(record);
  });
  return { spaces, skipped };
}
