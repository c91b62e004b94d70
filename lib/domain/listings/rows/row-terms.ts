import { readRent, readRentUnit, rentUnitIn, toMonthlyRent, type RentUnit } from '#lib/domain/listings/cells/rent';
import type { Space } from '#lib/domain/listings/field-lists';
import { PLAUSIBLE_RENT_PER_SQ_FT } from '#lib/domain/listings/space';
import type { ListingRecord } from './listing-columns';

const YEARLY_RATE: RentUnit = { perSquareFoot: true, period: 'year' };
const BARE_RATE =
  'The column gives no unit, and is read as dollars per sq ft a year, since nothing else fits the sizes';

const isStated = (unit: RentUnit) => unit.perSquareFoot || unit.period !== null;

export function readRents(
  record: ListingRecord,
  squareFeet: number | null,
): Pick<Space, 'monthlyRent' | 'reducedRent'> {
  if (!record.has('rent') && !record.has('reducedRent')) return { monthlyRent: null, reducedRent: null };
  const columnUnit = record.read('rentUnit', readRentUnit);
  const isUnitUnreadable = !columnUnit && record.has('rentUnit');

  function monthly(field: 'rent' | 'reducedRent', inherited: RentUnit) {
    const [cell] = record.cells(field);
    const heading = rentUnitIn(cell?.heading ?? '');
    const stated = columnUnit ? withHeading(columnUnit, heading) : isStated(heading) ? heading : inherited;
    let quoted = record.readInRow(field, (text) =>
      isUnitUnreadable && !isStated(rentUnitIn(text)) ? { value: null } : readRent(text, stated),
    );
    const isBareRate = cell?.column?.holdsRates && !columnUnit && rentUnitIn(cell.text).period !== 'month';
    if (isBareRate && quoted && !quoted.unit.perSquareFoot && quoted.amount <= PLAUSIBLE_RENT_PER_SQ_FT.max) {
      quoted = { ...quoted, unit: YEARLY_RATE };
      record.warn(field, BARE_RATE);
    }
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
