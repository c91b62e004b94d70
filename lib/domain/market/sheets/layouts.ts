import type { SnapshotRow } from '#lib/domain/market/shapes';
import type { LeaseRow } from '../leases';
import { placeName } from '../snapshots';
import type { SheetKind } from './kinds';

type Layout<Row> = Record<string, (row: Row) => string | number | null>;
const withSign = (value: number | null) => (value === null ? null : value < 0 ? `(${-value}%)` : `${value}%`);

/** Headings are ones that the importer reads, so a download can be edited and imported. */
export const SNAPSHOT_LAYOUT: Layout<SnapshotRow> = {
  Neighborhood: placeName,
  Period: (row) => row.period,
  Publisher: (row) => row.publisher,
  'Sample size': (row) => row.sample_size,
  'Asking rent per sq ft': (row) => row.asking_rent,
  'Creative loft rent': (row) => row.loft_monthly_rent,
  'Office rent range': (row) => row.office_rent_low && `$${row.office_rent_low}-${row.office_rent_high}`,
  'Inventory SF': (row) => row.inventory,
  'Vacancy rate': (row) => withSign(row.vacancy_rate),
  'Occupancy rate': (row) => withSign(row.occupancy_rate),
  'Available space': (row) => row.available_space,
  'Net absorption': (row) => row.net_absorption,
  'Under construction': (row) => row.under_construction,
  'Cap rate': (row) => withSign(row.cap_rate),
  'Sale price per sq ft': (row) => row.sale_price,
  'Days on market': (row) => row.days_on_market,
  'Rent growth': (row) => withSign(row.rent_growth),
  'Renewal rate': (row) => withSign(row.renewal_rate),
};

export const LEASE_LAYOUT: Layout<Omit<LeaseRow, 'type'> & { type: string | null }> = {
  Address: (row) => row.address,
  Unit: (row) => row.unit,
  Floor: (row) => row.floor,
  Neighborhood: (row) => row.neighborhood,
  Borough: (row) => row.borough,
  Type: (row) => row.type,
  Size: (row) => row.square_feet,
  'Signed date': (row) => row.signed_on,
  'Rent per sq ft': (row) => row.rent_per_sq_ft,
  'Term months': (row) => row.term_months,
  'Free months': (row) => row.free_months,
  'Allowance per sq ft': (row) => row.allowance_per_sq_ft,
  Escalation: (row) => withSign(row.escalation_percent),
  Source: (row) => row.source,
  Latitude: (row) => row.latitude,
  Longitude: (row) => row.longitude,
};

/** Headings alone: an example row could be imported by mistake, and shown as fact. */
export const template = (kind: SheetKind) => [Object.keys(kind === 'snapshots' ? SNAPSHOT_LAYOUT : LEASE_LAYOUT)];
