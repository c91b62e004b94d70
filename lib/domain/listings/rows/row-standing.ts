import { daysBetween } from '#lib/domain/calendar';
import { readListingStatus, readYesOrNo } from '#lib/domain/listings/cells/choices';
import { readStatus, statusKey, type Availability, type Tenancy } from '#lib/domain/listings/cells/status';
import type { Space } from '#lib/domain/listings/field-lists';
import type { Status } from '#lib/domain/listings/space';
import { readDate } from '#lib/domain/sheets/cells/date';
import { quote, unreadable, type Reading } from '#lib/domain/sheets/cells/reading';
import { keywords, readName } from '#lib/domain/sheets/cells/text';
import type { Meaning } from '#lib/domain/sheets/shapes';
import type { Cell } from '#lib/domain/sheets/sheet-record';
import type { ListingRecord } from './listing-columns';
import { isRentRoll, readOccupancy } from './row-tenant';

export type RowContext = {
  today: string;
  /** What the operator says that the source's status words mean, by `statusKey`. */
  meanings?: Map<string, Meaning>;
  /** At a form a person picks the status, so a date does not overrule it. */
  isTyped?: boolean;
};
type Standing = Pick<Space, 'status' | 'statusNote' | 'listingStatus' | 'dateListed' | 'availableDate'>;
/** `isDefined` marks the operator's own meaning. */
type Said = Availability & { isDefined?: boolean };

const FURTHEST_LISTING_DAYS = 365;
/** A rent roll may give every lease's end as a date of availability. Only a near one puts the space on the market. */
const FURTHEST_HANDOVER_DAYS = 365;
const MOST_AVAILABLE_FIRST: Status[] = ['available', 'coming-soon', 'pending', 'leased'];
const TAKEN_HEADING = /^\W*(is\W*)?(occupied|occ\b|leased|rented|taken)/i;
const PLAIN_WAIT = /^[\d\W]+(?:days?|weeks?|months?)$|^\w*\W*\d+$/i;
const NO_DATE = /^(arranged|(to be|by) arrange(d|ment)|negotiable|flexible|(up)?on request|call|inquire)$/;

/** A status cell under its heading: 'Yes' under 'Occupied' is a tenant. */
export function readStatusCell(
  text: string,
  { heading, column }: Omit<Cell, 'text'>,
  today: string,
): Reading<Availability> {
  const isYes = readYesOrNo(text).value;
  const reading = readStatus(text, today, column?.dateOrder);
  // A date under 'Occupancy' is when the space is free.
  const isTakenColumn = TAKEN_HEADING.test(heading) || (isYes !== null && /^occupancy$/i.test(heading));
  if (isTakenColumn && (isYes !== null || reading.value?.date))
    return { value: isYes === false ? { status: 'available' } : { status: 'leased', tenancy: 'sitting' } };
  if (column?.isOfLeases && /^active$/i.test(text)) return { value: { status: 'leased', tenancy: 'sitting' } };
  if (/^[✓✔]/.test(text) && /^avail/i.test(heading)) return { value: { status: 'available' } };
  // Under any other heading, an x may as well cross the space off.
  if (isYes === null || !/^\W*(is\W*)?vacant/i.test(heading)) return reading;
  return { value: isYes ? { status: 'available' } : { status: 'leased', tenancy: 'sitting' } };
}

function readSaid(text: string, cell: Cell, { today, meanings, isTyped }: RowContext): Reading<Said | 'unlisted'> {
  const usual = readStatusCell(text, cell, today);
  const meaning = meanings?.get(statusKey(text));
  if (meaning === 'unlisted') return { value: meaning };
  if (!meaning) {
    if (usual.value || isTyped || cell.isDefault || /\d/.test(text)) return usual;
    return { value: null, warning: `${usual.warning}. Say what it means with --status "WORD=MEANING"` };
  }
  // Whatever the word is taken to mean, a tenant that it speaks of is still there.
  const hasTenant = usual.value?.tenancy || (!usual.value && meaning !== 'available');
  const tenancy = meaning !== 'leased' ? 'changing' : (usual.value?.tenancy ?? 'sitting');
  return { value: { status: meaning, isDefined: true, ...(hasTenant && { tenancy }) } };
}

function readPossession(text: string, { column }: Cell, today: string): Reading<Availability> {
  if (NO_DATE.test(keywords(text))) return { value: { status: 'available' } };
  const reading = readStatus(text, today, column?.dateOrder);
  const isOdd = readYesOrNo(text).value !== null || (!reading.value && !readDate(text).value);
  return isOdd ? unreadable(text, 'a date with a day, month and year, such as 2026-03-14') : reading;
}

function lessAvailable(first: Said, second: Availability): Said {
  const isLess = MOST_AVAILABLE_FIRST.indexOf(second.status) > MOST_AVAILABLE_FIRST.indexOf(first.status);
  const [less, more] = isLess ? [second, first] : [first, second];
  const same = less.status === more.status && more;
  return { ...same, ...less, tenancy: less.tenancy ?? more.tenancy };
}

/** Undefined where the row says nothing, and null where it cannot be read. Of several cells, the least available wins. */
function statedIn(record: ListingRecord, context: RowContext): Said | { unlisted: string } | null | undefined {
  const [first, ...others] = record.readEach('status', (text, cell) => readSaid(text, cell, context));
  if (!first) return undefined;
  const unlisted = [first, ...others].find(({ value }) => value === 'unlisted');
  if (unlisted) return { unlisted: unlisted.cell.text };
  const said = record.accept(first.cell, first);
  if (!said || said === 'unlisted') return null;
  return others.reduce(
    (least, { value }) => (value && value !== 'unlisted' ? lessAvailable(least, value) : least),
    said,
  );
}

const OCCUPIED: Said = { status: 'leased', tenancy: 'sitting' };

/** What the tenant and the lease's end make of the status that a rent roll's row would otherwise have. */
function inRentRoll(record: ListingRecord, said: Said | null, today: string): Said | null {
  const { tenant, lease } = readOccupancy(record, today);
  const [cell] = record.ownCells('status');
  // Here it is the lease that is 'Active'.
  const isStated = cell !== undefined && (said?.isDefined || keywords(cell.text) !== 'active');
  const isNear = said?.status === 'coming-soon' && daysBetween(today, said.date ?? today) <= FURTHEST_HANDOVER_DAYS;
  const hold = (field: 'tenant' | 'leaseEnd', doubt: string) => {
    record.warn(field, `${doubt}, so the listing is hidden`);
    return null;
  };

  if (said?.status === 'leased') return { ...said, tenancy: said.tenancy ?? 'sitting' };
  if (tenant === 'named') {
    if (!said || (!isStated && !isNear)) return OCCUPIED;
    if (said.status === 'available' && !said.isDefined && lease !== 'ended')
      return hold('tenant', 'The row names a tenant, but says that the space is available');
    return { ...said, tenancy: 'changing' };
  }
  if (!said || tenant === 'vacant' || !lease) return said;
  if (lease === 'ended') {
    const isDoubtful = !isStated && !record.hasColumn('tenant') && !record.has('availableDate');
    return isDoubtful ? hold('leaseEnd', 'The lease has ended, but nothing says that the tenant has left') : said;
  }
  // A sublease is on offer until its lease ends.
  if (said.status === 'available' && (isStated || record.has('availableDate'))) return said;
  return isStated || isNear ? { ...said, tenancy: 'changing' } : OCCUPIED;
}

/** A string says why the row is skipped. `tenancy` is set where the row's figures may be a tenant's. */
export function readStanding(record: ListingRecord, context: RowContext): (Standing & { tenancy?: Tenancy }) | string {
  const { today, meanings, isTyped } = context;
  const [flag] = record.cells('listingStatus');
  // Brokers' sheets use this heading for availability.
  const isAvailability = (text: string) =>
    !readListingStatus(text).value && (meanings?.has(statusKey(text)) || readStatus(text, today).value);
  if (flag && !record.has('status') && isAvailability(flag.text)) {
    record.replace('status', [flag]);
    record.replace('listingStatus', []);
  }
  const stated = statedIn(record, context);
  if (stated && 'unlisted' in stated) return `Not on offer: its status is ${quote(stated.unlisted)}`;
  const listingStatus = record.read('listingStatus', readListingStatus);
  if (listingStatus === 'deleted') return 'Marked as deleted';

  const dateListed = record.read('dateListed', (text, { column }) => readDate(text, column?.dateOrder));
  if (dateListed && daysBetween(today, dateListed) > FURTHEST_LISTING_DAYS) {
    record.warn('dateListed', `${dateListed} is over a year away. Check it`);
  }

  const possession = record.read('availableDate', (text, cell) => readPossession(text, cell, today));
  let said: Said | null = stated === undefined ? { status: 'available' } : stated;
  const date = possession?.date ?? said?.date ?? null;
  if (said && !isTyped) {
    if (possession) said = lessAvailable(said, possession);
    else if (record.has('availableDate') && record.ownCells('status').length === 0) {
      record.warn('availableDate', 'Nothing else says when the space is free, so the listing is hidden');
      said = null;
    }
  }
  if (isRentRoll(record)) said = inRentRoll(record, said, today);
  if (said?.status === 'coming-soon' && date && date <= today && !said.date && !said.tenancy && !isTyped)
    said = { status: 'available' };
  if (!listingStatus && record.has('listingStatus')) said = null;

  const isComing = said?.status === 'coming-soon';
  // A date would tell when a lease ends, or turn a space available whose tenant has stayed past it.
  const hidesDate = said?.tenancy && !(isComing && date && date > today);
  const note = (isComing ? record.read('statusNote', readName) : null) ?? said?.note ?? null;
  const mayNameTenant = (said?.tenancy || isRentRoll(record)) && !PLAIN_WAIT.test(note ?? '');
  return {
    status: said?.status ?? null,
    statusNote: mayNameTenant ? null : note,
    listingStatus: listingStatus ?? 'active',
    dateListed,
    availableDate: hidesDate ? null : date,
    // A row that is held back may be published later, by an edit.
    tenancy: said ? said.tenancy : isRentRoll(record) ? 'changing' : undefined,
  };
}
