import { count } from '#lib/domain/format';
import { sizeText } from '#lib/domain/listings/wording';
import type { StoredLot } from './shapes';

/** The first letter of the Department of Finance's building class. */
const CLASS_NAMES: Record<string, string> = {
  A: 'One-family house',
  B: 'Two-family house',
  C: 'Walk-up apartments',
  D: 'Elevator apartments',
  E: 'Warehouse',
  F: 'Factory or industrial',
  G: 'Garage',
  H: 'Hotel',
  I: 'Health facility',
  J: 'Theater',
  K: 'Store building',
  L: 'Loft building',
  M: 'Religious building',
  N: 'Care home',
  O: 'Office building',
  P: 'Assembly or cultural',
  Q: 'Outdoor recreation',
  R: 'Condominium',
  S: 'Homes with stores or offices',
  T: 'Transportation',
  U: 'Utility',
  V: 'Vacant land',
  W: 'School',
  Y: 'Government',
};

const ZONE_NAMES: [RegExp, string][] = [
  [/^M\d[^,]*\/R\d[^,]*$/, 'Mixed use'],
  [/^M\d[^,]*$/, 'Manufacturing'],
  [/^C\d[^,]*$/, 'Commercial'],
  [/^R\d[^,]*$/, 'Residential'],
];

const explained = (code?: string | null, meaning?: string) => code && (meaning ? `${meaning} (${code})` : code);
const area = (squareFeet?: number | null) => (squareFeet ? sizeText(squareFeet) : null);

/** A lot's facts by label. Those that it lacks are left out. */
export function lotFacts(lot: Partial<StoredLot>) {
  const facts = {
    'Year built': lot.year_built,
    'Last altered': lot.year_altered,
    Floors: lot.floors,
    'Building area': area(lot.building_area),
    'Office area': area(lot.office_area),
    'Factory area': area(lot.factory_area),
    'Lot area': area(lot.lot_area),
    'Buildings on the lot': lot.building_count && lot.building_count > 1 ? count(lot.building_count) : null,
    Class: explained(lot.building_class, CLASS_NAMES[lot.building_class?.[0] ?? '']),
    Zoning: explained(lot.zoning, ZONE_NAMES.find(([pattern]) => pattern.test(lot.zoning ?? ''))?.[1]),
    'Historic district': lot.historic_district,
    'Tax lot (BBL)': lot.is_sample ? null : lot.bbl,
  };
  return Object.entries(facts).flatMap(([label, value]) => (value ? [{ label, value: String(value) }] : []));
}
