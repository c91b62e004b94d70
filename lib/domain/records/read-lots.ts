import { buildingKeyOf } from '#lib/domain/buildings/building-key';
import { readBorough } from '#lib/domain/places/geography';
import {
  absentFields,
  positiveIn,
  postalCodeIn,
  readCells,
  sortOutReadings,
  taxLotNumber,
  titleCase,
  UNREADABLE,
  type Cells,
  type CityRow,
  type Layout,
} from './city-rows';

const columns = {
  borough: ['borough'],
  block: ['block', 'Tax block'],
  lot: ['lot', 'Tax lot'],
  address: ['address'],
  postalCode: ['zipcode', 'postcode'],
  yearBuilt: ['yearbuilt'],
  firstAlteration: ['yearalter1'],
  secondAlteration: ['yearalter2'],
  floors: ['numfloors'],
  buildingCount: ['numbldgs'],
  lotArea: ['lotarea'],
  buildingArea: ['bldgarea'],
  officeArea: ['officearea'],
  factoryArea: ['factryarea'],
  buildingClass: ['bldgclass'],
  firstZone: ['zonedist1'],
  secondZone: ['zonedist2'],
  thirdZone: ['zonedist3'],
  fourthZone: ['zonedist4'],
  firstOverlay: ['overlay1'],
  secondOverlay: ['overlay2'],
  firstSpecial: ['spdist1'],
  secondSpecial: ['spdist2'],
  thirdSpecial: ['spdist3'],
  split: ['splitzone'],
  historicDistrict: ['histdist'],
  landmark: ['landmark'],
  // MapPLUTO cuts names to ten letters.
  flood2007: ['firm07_flag', 'firm07_fla'],
  flood2015: ['pfirm15_flag', 'pfirm15_fl'],
  version: ['version'],
};
type Field = keyof typeof columns;

export const LOT_LAYOUT: Layout<Field> = {
  columns,
  required: ['borough', 'block', 'lot', 'address', 'yearBuilt', 'buildingArea', 'buildingClass', 'version'],
};

const yearIn = (cell: string) => (/^(1[6-9]|20)\d\d(\.0+)?$/.test(cell) ? Number(cell) : null);

/** An empty cell means none. A column that the rows lack means unknown, which is null. */
function readZoning(cells: Cells<Field>, absent: Field[]) {
  const known = <Value>(field: Field, value: Value) => (absent.includes(field) ? null : value);
  const list = (first: Field, ...rest: Field[]) =>
    known(first, [...new Set([first, ...rest].map((field) => cells[field].toUpperCase()).filter(Boolean))]);
  const flag = (field: Field) => known(field, /^(1(\.0+)?|y|true)$/i.test(cells[field]));
  return {
    zoning_districts: list('firstZone', 'secondZone', 'thirdZone', 'fourthZone'),
    overlays: list('firstOverlay', 'secondOverlay'),
    special_districts: list('firstSpecial', 'secondSpecial', 'thirdSpecial'),
    is_split: flag('split'),
    is_landmark: known('landmark', cells.landmark !== ''),
    in_flood_zone_2007: flag('flood2007'),
    in_flood_zone_2015: flag('flood2015'),
  };
}

function readLot(cells: Cells<Field>, absent: Field[]) {
  const borough = readBorough(cells.borough);
  const bbl = borough && taxLotNumber(borough, cells.block, cells.lot);
  if (!borough || !bbl || !/^\d\dv\d/i.test(cells.version)) return UNREADABLE;
  return {
    bbl,
    // A lot with no house number, such as 'KENT AVENUE', is no building's address.
    address_key: /^\d/.test(cells.address) ? buildingKeyOf(cells.address, borough) : null,
    address: titleCase(cells.address) || null,
    postal_code: postalCodeIn(cells.postalCode),
    year_built: yearIn(cells.yearBuilt),
    year_altered: Math.max(yearIn(cells.firstAlteration) ?? 0, yearIn(cells.secondAlteration) ?? 0) || null,
    floors: positiveIn(cells.floors),
    building_count: positiveIn(cells.buildingCount),
    lot_area: positiveIn(cells.lotArea),
    building_area: positiveIn(cells.buildingArea),
    office_area: positiveIn(cells.officeArea),
    factory_area: positiveIn(cells.factoryArea),
    building_class: cells.buildingClass || null,
    zoning: [cells.firstZone, cells.secondZone].filter(Boolean).join(', ') || null,
    historic_district: cells.historicDistrict || null,
    ...readZoning(cells, absent),
    version: cells.version.toLowerCase(),
  };
}

/** PLUTO's facts about a tax lot, keyed by the columns of `tax_lots`. */
export type Lot = Exclude<ReturnType<typeof readLot>, string>;

/** A saved reply that was not narrowed to some columns has the API's checkbox, and a column that nobody asks for. */
const isWholeApiRow = (row: CityRow) => typeof row.splitzone === 'boolean' && 'plutomapid' in row;

/** The API leaves out empty values, so in its reply to a query for every column, none is unknown. */
export function readLots(rows: CityRow[], hasEveryColumn = rows.every(isWholeApiRow)) {
  const absent = hasEveryColumn ? [] : absentFields(rows, LOT_LAYOUT);
  return sortOutReadings<Lot>(readCells(rows, LOT_LAYOUT).map((cells) => readLot(cells, absent)));
}
