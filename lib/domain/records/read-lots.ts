import { buildingKeyOf } from '#lib/domain/buildings/building-key';
import { readBorough } from '#lib/domain/places/geography';
import {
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
  historicDistrict: ['histdist'],
  version: ['version'],
};
type Field = keyof typeof columns;

export const LOT_LAYOUT: Layout<Field> = {
  columns,
  required: ['borough', 'block', 'lot', 'address', 'yearBuilt', 'buildingArea', 'buildingClass', 'version'],
};

const yearIn = (cell: string) => (/^(1[6-9]|20)\d\d(\.0+)?$/.test(cell) ? Number(cell) : null);

function readLot(cells: Cells<Field>) {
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
    version: cells.version.toLowerCase(),
  };
}

/** PLUTO's facts about a tax lot, keyed by the columns of `tax_lots`. */
export type Lot = Exclude<ReturnType<typeof readLot>, string>;

export const readLots = (rows: CityRow[]) => sortOutReadings<Lot>(readCells(rows, LOT_LAYOUT).map(readLot));
