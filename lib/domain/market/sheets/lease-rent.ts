import {
  LOWEST_LIKELY_MONTHLY_RENT,
  readRent,
  readRentUnit,
  rentUnitIn,
  type RentUnit,
} from '#lib/domain/listings/cells/rent';
import { quote, type Reading } from '#lib/domain/sheets/cells/reading';
import { readSize } from '#lib/domain/sheets/cells/size';
import type { SheetRecord } from '#lib/domain/sheets/sheet-record';
import { readYearlyRate } from './yearly-rate';

type LeaseRecord<Field extends string> = SheetRecord<Field | 'rent' | 'rentUnit' | 'size'>;

/** Next to nothing in the city lets for more, so a higher rate has to say that it is one. */
const HIGHEST_BARE_RATE = 300;

const RATE = { perSquareFoot: true, period: 'year', name: 'per sq ft a year' } as const;
const UNITS = [
  RATE,
  { perSquareFoot: false, period: 'month', name: 'a month' },
  { perSquareFoot: false, period: 'year', name: 'a year' },
] as const;

const isStated = (unit: RentUnit) => unit.perSquareFoot || unit.period !== null;

/** The units in which a bare amount is a plausible rent for the size. Null when the cell or its heading has a unit. */
function likelyUnits(text: string, heading: string, squareFeet: number) {
  const quoted = readRent(text, rentUnitIn(heading)).value;
  if (!quoted || isStated(quoted.unit)) return null;
  return UNITS.filter(
    (unit) =>
      (unit === RATE ? quoted.amount <= HIGHEST_BARE_RATE : quoted.amount >= LOWEST_LIKELY_MONTHLY_RENT) &&
      readYearlyRate(text, unit, squareFeet).value !== null,
  );
}

/** The unit of a column's bare amounts, where all those that can have only one agree on it. */
function provenUnit<Field extends string>(records: LeaseRecord<Field>[]) {
  const proofs = records.flatMap((record) => {
    const [[rent], [size]] = [record.cells('rent'), record.cells('size')];
    const squareFeet = size && readSize(size.text, size.heading).value;
    const units = rent && squareFeet && !record.has('rentUnit') && likelyUnits(rent.text, rent.heading, squareFeet);
    return units && units.length === 1 ? units : [];
  });
  return new Set(proofs).size === 1 ? proofs[0] : undefined;
}

/** Reads a lease's rent as dollars per sq ft a year. One that could be either a rate or a whole rent is not guessed at. */
export function leaseRateReader<Field extends string>(records: LeaseRecord<Field>[]) {
  const proven = provenUnit(records);

  function readBare(text: string, units: (typeof UNITS)[number][], squareFeet: number): Reading<number> {
    if (units.length === 1 && units[0] === RATE) return readYearlyRate(text, RATE, squareFeet);
    if (proven && proven !== RATE && units.includes(proven)) {
      const warning = `The column has no unit, and is read as the whole rent ${proven.name}, as only that fits the sizes`;
      return { warning, value: readYearlyRate(text, proven, squareFeet).value };
    }
    return {
      value: null,
      warning: `${quote(text)} does not say whether it is per sq ft, a month or a year. Write its unit in the cell or the heading, as in $450/mo or Rent per sq ft`,
    };
  }

  return (record: LeaseRecord<Field>, squareFeet: number) => {
    const column = record.read('rentUnit', readRentUnit);
    if (!column && record.has('rentUnit')) return null;
    return record.readInRow('rent', (text, { heading }) => {
      const units = column ? null : likelyUnits(text, heading, squareFeet);
      if (units) return readBare(text, units, squareFeet);
      const stated = rentUnitIn(heading);
      const perSquareFoot = stated.perSquareFoot || Boolean(column?.perSquareFoot);
      return readYearlyRate(text, { perSquareFoot, period: column?.period ?? stated.period }, squareFeet);
    });
  };
}
