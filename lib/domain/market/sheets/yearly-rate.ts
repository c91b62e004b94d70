import { dollars } from '#lib/domain/format';
import { readRent, type RentUnit } from '#lib/domain/listings/cells/rent';
import { PLAUSIBLE_RENT_PER_SQ_FT } from '#lib/domain/listings/space';
import { quote, type Reading } from '#lib/domain/sheets/cells/reading';
import { roundTo } from '../formats';

/** Dollars per sq ft a year. A rent is taken to be quoted so, unless its cell or `stated` says otherwise. */
export function readYearlyRate(text: string, stated: RentUnit, squareFeet: number | null): Reading<number> {
  const { value: quoted, warning } = readRent(text, stated.period ? stated : { perSquareFoot: true, period: null });
  if (!quoted) return { value: null, warning };

  const { amount, unit } = quoted;
  const divisor = unit.perSquareFoot ? 1 : squareFeet;
  if (divisor === null) return { value: null, warning: `${quote(text)} is not a rent per sq ft` };
  const value = roundTo((amount * (unit.period === 'month' ? 12 : 1)) / divisor, 2);

  const { min, max } = PLAUSIBLE_RENT_PER_SQ_FT;
  if (value >= min && value <= max) return { value, warning };
  return {
    value: null,
    warning: `${quote(text)} is read as ${dollars(value)} per sq ft a year, outside $${min}-${max}. Write its unit, as in $4,500/mo or $54/sf`,
  };
}
