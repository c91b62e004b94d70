import { rentUnitIn } from '#lib/domain/listings/cells/rent';
import type { SnapshotRow } from '#lib/domain/market/shapes';
import { findArea } from '#lib/domain/places/geography';
import { neighborhoodBySlug } from '#lib/domain/places/neighborhoods';
import { dateOrderOf, parseDate, readDate } from '#lib/domain/sheets/cells/date';
import { quote, unreadable, type Reading } from '#lib/domain/sheets/cells/reading';
import { fold, readName } from '#lib/domain/sheets/cells/text';
import { named, type SheetSchema } from '#lib/domain/sheets/columns';
import type { SheetOptions } from '#lib/domain/sheets/shapes';
import type { Cell, SheetRecord } from '#lib/domain/sheets/sheet-record';
import type { Table } from '#lib/domain/sheets/table';
import { snapshotKey } from '../snapshots';
import { MEASURE_KEYS } from '../measures';
import { HIGH_VACANCY_PERCENT, isHighVacancy } from '../vacancy';
import { CHANGE, percentReader, readPeriod, readQuantity, SHARE, type Quantity } from './cells';
import { columnOf, lacking, readRows } from './sheet-rows';
import { readYearlyRate } from './yearly-rate';

const FIELDS = {
  neighborhood: named('area, submarket, neighbourhood, district, name'),
  period: named('quarter, month, date, as of, as of date, report date, last updated, year'),
  publisher: named('source, published by, provider'),
  sampleSize: named('buildings, building count, buildings surveyed'),
  askingRent: named('avg rent, average rent, avg asking rent, average asking rent, rent', {
    matches: (heading) => /^((avg|average|asking) )*rent\W+(per |\$|p?sf|sq)/.test(fold(heading)),
    hint: /\brent\b/,
  }),
  loftRent: named('creative loft rent, avg creative loft rent, loft monthly rent'),
  officeRent: named('avg office rent, office rent range'),
  inventory: named('inventory sf, inventory sq ft, total inventory', { hint: /inventory/ }),
  vacancyRate: named('vacancy, overall vacancy, overall vacancy rate', { hint: /vacan/ }),
  occupancyRate: named('occupancy', { hint: /occup/ }),
  availableSpace: named('available sf, available sq ft, available space sf', { hint: /availab/ }),
  netAbsorption: named('absorption, net absorption sf', { hint: /absorption/ }),
  underConstruction: named('under construction sf', { hint: /construction/ }),
  capRate: named('capitalization rate'),
  salePrice: named('sale price per sf, sale price per sq ft, sale price psf', { hint: /\bsale/ }),
  daysOnMarket: named('avg days on market, average days on market, dom'),
  rentGrowth: named('price growth yoy, rent growth yoy, price growth, yoy', { hint: /growth/ }),
  renewalRate: named('lease renewal rate'),
};
type Field = keyof typeof FIELDS;
const SCHEMA: SheetSchema<Field> = { fields: FIELDS, required: 'neighborhood' };

const AREA: Quantity = { expected: 'an area in square feet, such as 1,200,000 or 1.2M', words: 'sf', min: 0, max: 2e9 };
const QUANTITIES = {
  sampleSize: { expected: 'a count', words: 'buildings spaces', min: 1, max: 1e7 },
  loftRent: { expected: 'a rent in dollars a month', words: 'mo month monthly per a usd', min: 100, max: 1e7 },
  inventory: AREA,
  availableSpace: AREA,
  underConstruction: AREA,
  netAbsorption: { ...AREA, min: -AREA.max },
  salePrice: { expected: 'a price per sq ft', words: 'sf psf per usd', min: 1, max: 100_000 },
  daysOnMarket: { expected: 'a number of days', words: 'day days', min: 0, max: 10_000 },
} satisfies Partial<Record<Field, Quantity>>;

/** A figure for part of a neighborhood is not the neighborhood's, so smaller areas do not roll up here. */
function readNeighborhood(text: string): Reading<string> {
  const found = neighborhoodBySlug(text) ?? findArea(text);
  const page = neighborhoodBySlug(found?.slug ?? null);
  if (!found || !page) return unreadable(text, 'one of the 30 neighborhoods');
  if (found.name === page.name) return { value: page.slug };
  return {
    value: null,
    warning: `${quote(text)} is only part of ${page.name}. Write '${page.name}' if it stands for all of it`,
  };
}

function readRate(text: string, { heading }: Cell): Reading<number> {
  const reading = readYearlyRate(text, rentUnitIn(heading), null);
  return reading.value && reading.warning ? unreadable(text, 'one rent') : reading;
}

function readRateRange(text: string, cell: Cell): Reading<[number, number]> {
  const ends = fold(text).split(/(?<=[\da-z]) ?(?:-|\bto\b) ?(?=[$\d])/);
  // In '$4-5/sf/mo' the unit belongs to both ends.
  const unit = /\d[^a-z\d]*([a-z].*)$/.exec(ends.at(-1) ?? '')?.[1] ?? '';
  const [low, high = low, extra] = ends.map((end) => readRate(/[a-z]/.test(end) ? end : `${end} ${unit}`, cell).value);
  return low && high && low <= high && extra === undefined
    ? { value: [low, high] }
    : unreadable(text, 'a range of rents per sq ft, such as $45-60');
}

function rowReader(records: SheetRecord<Field>[], today: string) {
  const percents = (field: Field, kind = SHARE) => {
    const reader = percentReader(columnOf(records, field), kind);
    return (record: SheetRecord<Field>) => record.read(field, reader);
  };
  const [vacancy, occupancy, capRate, renewal, growth] = [
    percents('vacancyRate'),
    percents('occupancyRate'),
    percents('capRate'),
    percents('renewalRate'),
    percents('rentGrowth', CHANGE),
  ];
  const dateOrder = dateOrderOf(columnOf(records, 'period'));

  return (record: SheetRecord<Field>): SnapshotRow | string => {
    const slug = record.read('neighborhood', readNeighborhood);
    if (!slug) return lacking(record, 'neighborhood', 'neighborhood');
    const period = record.read('period', (text) => {
      if (!parseDate(text)) return readPeriod(text);
      const day = readDate(text, dateOrder);
      return day.value ? { ...readPeriod(day.value), warning: day.warning } : { ...day, value: null };
    });
    if (!period) return lacking(record, 'period', 'period', 'Add a Period column, or --set period="Q3 2026"');
    if (period.start > today) return `${period.label} has not begun`;
    const publisher = record.read('publisher', readName);
    if (!publisher) return 'No publisher. Add a Publisher column, or --set publisher=NAME';

    const quantity = (field: keyof typeof QUANTITIES) =>
      record.read(field, (text) => readQuantity(text, QUANTITIES[field]));
    const office = record.read('officeRent', readRateRange);
    const row: SnapshotRow = {
      neighborhood_slug: slug,
      period: period.label,
      period_end: period.end,
      publisher,
      sample_size: Math.round(quantity('sampleSize') ?? 0) || null,
      asking_rent: record.read('askingRent', readRate),
      loft_monthly_rent: quantity('loftRent'),
      office_rent_low: office?.[0] ?? null,
      office_rent_high: office?.[1] ?? null,
      inventory: quantity('inventory'),
      vacancy_rate: vacancy(record),
      occupancy_rate: occupancy(record),
      available_space: quantity('availableSpace'),
      net_absorption: quantity('netAbsorption'),
      under_construction: quantity('underConstruction'),
      cap_rate: capRate(record),
      sale_price: quantity('salePrice'),
      days_on_market: quantity('daysOnMarket'),
      rent_growth: growth(record),
      renewal_rate: renewal(record),
    };
    if (MEASURE_KEYS.every((measure) => row[measure] === null))
      return ['No figures', record.warnings.at(-1)?.message].filter(Boolean).join(': ');
    if (isHighVacancy(row.vacancy_rate))
      record.warn('vacancyRate', `Vacancy is over ${HIGH_VACANCY_PERCENT}%. It is shown, but check it`);
    return row;
  };
}

export const readSnapshots = (table: Table, options: SheetOptions, today: string) =>
  readRows(table, options, {
    schema: SCHEMA,
    rowReader: (records) => rowReader(records, today),
    keyOf: snapshotKey,
    identity: 'publisher, neighborhood and period',
  });
