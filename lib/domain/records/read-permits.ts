import { buildingKeyOf } from '#lib/domain/buildings/building-key';
import { readBorough } from '#lib/domain/places/geography';
import { parseDate } from '#lib/domain/sheets/cells/date';
import {
  numberIn,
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
import type { PermitDataset } from './datasets';
import { NEIGHBORHOOD_POSTAL_CODES, permitNeighborhood } from './permit-places';
import { workOfCodes, workTypeOf } from './work-types';

const LONGEST_DESCRIPTION = 600;

// No column that names a person is asked for or kept.
const shared = {
  borough: ['borough'],
  street: ['street_name'],
  block: ['block'],
  lot: ['lot'],
  postalCode: ['zip_code', 'Postcode'],
};
const nowColumns = {
  ...shared,
  house: ['house_no'],
  bin: ['bin'],
  job: ['job_filing_number'],
  issued: ['issued_date'],
  expires: ['expired_date'],
  reason: ['filing_reason'],
  contractor: ['applicant_business_name'],
  area: ['nta', 'Neighborhood Tabulation Area (NTA) (2020)'],
  latitude: ['latitude'],
  longitude: ['longitude'],
  permit: ['work_permit'],
  work: ['work_type'],
  floors: ['work_on_floor'],
  description: ['job_description'],
  cost: ['estimated_job_costs'],
};
const issuanceColumns = {
  ...shared,
  house: ['house__'],
  bin: ['bin__'],
  job: ['job__'],
  issued: ['issuance_date'],
  expires: ['expiration_date'],
  reason: ['filing_status'],
  contractor: ['permittee_s_business_name'],
  area: ['gis_nta_name', 'NTA_NAME'],
  latitude: ['gis_latitude', 'LATITUDE'],
  longitude: ['gis_longitude', 'LONGITUDE'],
  serial: ['permit_si_no'],
  type: ['permit_type'],
  subtype: ['permit_subtype'],
};
type NowField = keyof typeof nowColumns;
type IssuanceField = keyof typeof issuanceColumns;

const REQUIRED = ['borough', 'house', 'street', 'job', 'issued'] as const;
const NOW: Layout<NowField> = { columns: nowColumns, required: [...REQUIRED, 'permit', 'work'] };
const ISSUANCE: Layout<IssuanceField> = { columns: issuanceColumns, required: [...REQUIRED, 'serial', 'type'] };
export const PERMIT_LAYOUTS: Record<PermitDataset, Layout<string>> = { 'dob-now': NOW, 'dob-issuance': ISSUANCE };

type Particulars = { key: string; work: string; floors?: string; description?: string; cost?: string };

function readPermit(dataset: PermitDataset, cells: Cells<NowField & IssuanceField>, particulars: Particulars) {
  const { key, work, floors, description, cost = '' } = particulars;
  if (!cells.issued) return 'not issued yet';
  const issued = parseDate(cells.issued);
  const borough = readBorough(cells.borough);
  if (!issued || !borough || !key || !cells.street) return UNREADABLE;
  const address = titleCase(`${cells.house} ${cells.street}`.trim());
  const postalCode = postalCodeIn(cells.postalCode);
  // Tabulation areas reach further than the neighborhoods that they are named for.
  const area = postalCode && !NEIGHBORHOOD_POSTAL_CODES.includes(postalCode) ? '' : cells.area;
  return {
    // A DOB NOW permit keeps its number when it is renewed, and may cover several kinds of work.
    id: dataset === 'dob-now' ? `${key}|${work}|${issued}` : key,
    dataset,
    job_number: cells.job,
    address,
    address_key: buildingKeyOf(address, borough),
    borough: borough as string,
    postal_code: postalCode,
    neighborhood_slug: permitNeighborhood(area, numberIn(cells.latitude), numberIn(cells.longitude)),
    bbl: taxLotNumber(borough, cells.block, cells.lot),
    // 3000000 stands for any Brooklyn building that has no number yet.
    bin: /^[1-5](?!0{6})\d{6}(?!\d)/.exec(cells.bin)?.[0] ?? null,
    work_type: workTypeOf(work),
    work: work || null,
    floors: floors || null,
    description: description?.slice(0, LONGEST_DESCRIPTION).replace(/\p{Cs}$/u, '') || null,
    estimated_cost: positiveIn(cost),
    contractor: /^(n\/?a|none|-*)$/i.test(cells.contractor) ? null : cells.contractor,
    is_renewal: /renew/i.test(cells.reason),
    issued_on: issued,
    expires_on: parseDate(cells.expires),
  };
}

/** A permit from either system, keyed by the columns of `permits`. */
export type Permit = Exclude<ReturnType<typeof readPermit>, string>;

export function readPermits(dataset: PermitDataset, rows: CityRow[]) {
  return sortOutReadings<Permit>(
    dataset === 'dob-now'
      ? readCells(rows, NOW).map((cells) => readPermit(dataset, cells, { ...cells, key: cells.permit }))
      : readCells(rows, ISSUANCE).map((cells) =>
          readPermit(dataset, cells, {
            key: cells.serial.replace(/\.0+$/, ''),
            work: workOfCodes(cells.type, cells.subtype),
          }),
        ),
  );
}
