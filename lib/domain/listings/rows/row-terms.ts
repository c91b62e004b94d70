import { daysBetween } from '#lib/domain/calendar';
import { readListingStatus } from '#lib/domain/listings/cells/choices';
import { readRent, readRentUnit, rentUnitIn, toMonthlyRent, type RentUnit } from '#lib/domain/listings/cells/rent';
import { IMMEDIATELY, readStatus, type Availability } from '#lib/domain/listings/cells/status';
import type { Space } from '#lib/domain/listings/field-lists';
import { readDate } from '#lib/domain/sheets/cells/date';
import { keywords, readName } from '#lib/domain/sheets/cells/text';
import type { ListingRecord } from './listing-columns';

/** What reading a row's dates depends on. */
export type Calendar = { today: string; hasDayFirstDates: boolean };

const FURTHEST_LISTING_DAYS = 365;

const isStated = (unit: RentUnit) => unit.perSquareFoot || unit.period !== null;

export function readRents(
  record: ListingRecord,
  squareFeet: number | null,
): Pick<Space, 'monthlyRent' | 'reducedRent'> {
  if (!record.has('rent') && !record.has('reducedRent')) return { monthlyRent: null, reducedRent: null };
  const columnUnit = record.read('rentUnit', readRentUnit);
  const isUnitUnreadable = !columnUnit && record.has('rentUnit');

  function monthly(field: 'rent' | 'reducedRent', inherited: RentUnit) {
    const heading = rentUnitIn(record.cells(field)[0]?.heading ?? '');
    const stated = columnUnit ? withHeading(columnUnit, heading) : isStated(heading) ? heading : inherited;
    const quoted = record.readInRow(field, (text) =>
      isUnitUnreadable && !isStated(rentUnitIn(text)) ? { value: null } : readRent(text, stated),
    );
    const { value, warning } = quoted ? toMonthlyRent(quoted, squareFeet) : { value: null, warning: undefined };
    if (warning) record.warn(field, warning);
    return { value, unit: quoted?.unit ?? stated };
  }

  const asking = monthly('rent', { perSquareFoot: false, period: null });
  // A bare reduced figure is quoted like the rent beside it.
  const reduced = record.has('reducedRent') ? monthly('reducedRent', asking.unit).value : null;
  if (reduced !== null && asking.value === null) record.warn('reducedRent', 'A reduced rent needs a rent to reduce');
  const isReduced = reduced !== null && asking.value !== null && reduced < asking.value;
  return { monthlyRent: asking.value, reducedRent: isReduced ? reduced : null };
}

/** A unit column that says 'yr' beside 'Rent/SF' completes the heading. */
const withHeading = (column: RentUnit, heading: RentUnit): RentUnit => ({
  perSquareFoot: column.perSquareFoot || heading.perSquareFoot,
  period: column.period ?? (heading.perSquareFoot ? heading.period : null),
});

type Standing = Pick<Space, 'status' | 'statusNote' | 'listingStatus' | 'dateListed' | 'availableDate'>;

/** Null for a row that is marked as deleted. */
export function readStanding(record: ListingRecord, { today, hasDayFirstDates }: Calendar): Standing | null {
  let availability: Availability | null = record.has('status')
    ? record.read('status', (text) => readStatus(text, today))
    : { status: 'available' };

  const listingStatus = record.readInRow('listingStatus', (text) => {
    const reading = readListingStatus(text);
    // Brokers' sheets use this heading for availability.
    const meant = reading.value || record.has('status') ? null : readStatus(text, today).value;
    availability = meant ?? availability;
    return meant ? { value: 'active' as const } : reading;
  });
  if (listingStatus === 'deleted') return null;
  if (!listingStatus && record.has('listingStatus')) availability = null;

  const dateListed = record.read('dateListed', (text) => readDate(text, hasDayFirstDates));
  if (dateListed && daysBetween(today, dateListed) > FURTHEST_LISTING_DAYS) {
    record.warn('dateListed', `${dateListed} is over a year away. Check it`);
  }
  const availableDate = record.read('availableDate', (text) =>
    IMMEDIATELY.test(keywords(text)) ? { value: null } : readDate(text, hasDayFirstDates),
  );
  const wait = availability?.status === 'coming-soon' ? record.read('statusNote', readName) : null;
  return {
    status: availability?.status ?? null,
    statusNote: wait ?? availability?.note ?? null,
    listingStatus: listingStatus ?? 'active',
    dateListed,
    availableDate: availableDate ?? availability?.date ?? null,
  };
}
