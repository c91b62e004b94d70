import { FACT_FIELD_NAMES } from '#lib/domain/facts/fact-fields';
import { isKnownAmenity } from '#lib/domain/listings/amenities';
import { readAmenities } from '#lib/domain/listings/cells/amenities';
import { isAskingHeading } from '#lib/domain/listings/cells/rent';
import type { Tenancy } from '#lib/domain/listings/cells/status';
import type { ListingField } from '#lib/domain/listings/field-lists';
import type { Status } from '#lib/domain/listings/space';
import { readDate } from '#lib/domain/sheets/cells/date';
import { keywords } from '#lib/domain/sheets/cells/text';
import type { ListingRecord } from './listing-columns';

const VACANT =
  /^(?:vacant|vacancy|vac|available|avail|empty|unoccupied|unleased|no tenant|no?|open|for (?:lease|rent)|to let|0)(?: (?:space|suite|unit|office|now|\d+))*$/;
const VACANT_WITH_REMARK = /^\W*vacant ?[(,:/\p{Pd}](?!.*\b(rented|leased?|pending|hold|down|loi|signed)\b)/iu;

export const saysVacant = (text: string) => VACANT.test(keywords(text)) || VACANT_WITH_REMARK.test(text);

/** What a rent roll's own columns say. `lease` is null where no end is given. */
export type Occupancy = { tenant: 'named' | 'vacant' | null; lease: 'running' | 'ended' | null };

export const isRentRoll = (record: ListingRecord) => record.hasColumn('tenant') || record.hasColumn('leaseEnd');

export function readOccupancy(record: ListingRecord, today: string): Occupancy {
  const tenants = record.ownCells('tenant').map(({ text }) => saysVacant(text));
  const [end] = record.ownCells('leaseEnd');
  // An end that is no date, such as 'MTM', has not come.
  const hasEnded = end && (readDate(end.text, end.column?.dateOrder).value ?? today) < today;
  return {
    tenant: tenants.length === 0 ? null : tenants.some(Boolean) ? 'vacant' : 'named',
    lease: !end || saysVacant(end.text) ? null : hasEnded ? 'ended' : 'running',
  };
}

/** In a row with a tenant, these describe the tenant or their lease. */
const THE_TENANTS: ListingField[] = [
  ...(['description', 'leaseTerm', 'reducedRent', 'allowedWork', 'barredWork', 'tenure', 'includedCosts'] as const),
  ...(['contactName', 'contactCompany', 'contactRole', 'contactPhone', 'contactEmail'] as const),
];
const isBrokers = ({ heading }: { heading: string }) => /broker|agent|leasing|public/i.test(heading);

/** Takes from a row what may be its tenant's, before it is read. Of a space that is changing hands, an asking rent stays. */
export function withholdTenancy(record: ListingRecord, tenancy: Tenancy, status: Status | null) {
  const rents = record.ownCells('rent');
  const asked = tenancy === 'changing' ? rents.filter(({ heading }) => isAskingHeading(heading)) : [];
  if (rents.length > 0 && asked.length === 0 && status && status !== 'leased')
    record.warn('rent', 'The rent is left out, since it may be the tenant’s. A column named Asking Rent is shown');
  record.replace('rent', asked);
  for (const field of THE_TENANTS) record.replace(field, record.ownCells(field).filter(isBrokers));

  const amenities = record.ownCells('amenities').flatMap((cell) => readAmenities(cell.text, cell).value ?? []);
  const text = amenities.filter(isKnownAmenity).join(', ');
  record.replace('amenities', text ? [{ text, heading: 'amenities' }] : []);
}

const LEGAL_FORM = / (?:llc|l l c|llp|pllc|lp|inc|incorporated|corp|corporation|co|company|ltd|pc)$/;
const SHORTEST_NAME = 4;
const FREE_TEXT: ListingField[] = ['description', 'amenities', 'leaseTerm', ...FACT_FIELD_NAMES];

/** A vacant suite's text may name a neighbor, or the tenant who left. Such a cell is left out. */
export function withholdTenantNames(records: ListingRecord[]) {
  const names = new Set<string>();
  for (const record of records) {
    for (const { text } of record.ownCells('tenant')) {
      const name = keywords(text.replace(/\(.*\)/, '')).replace(LEGAL_FORM, '');
      if (name.length >= SHORTEST_NAME && !saysVacant(text)) names.add(name);
    }
  }
  if (names.size === 0) return;
  const starts = new Set(
    [...names].flatMap((name) => name.split(' ').map((_, at, all) => all.slice(0, at + 1).join(' '))),
  );

  function namesTenant(text: string) {
    const words = keywords(text).split(' ');
    return words.some((word, at) => {
      for (let [phrase, next] = [word, at + 1]; starts.has(phrase); phrase += ` ${words[next++]}`)
        if (names.has(phrase)) return true;
      return false;
    });
  }

  for (const record of records) {
    const isOccupied = record.ownCells('tenant').some(({ text }) => !saysVacant(text));
    for (const field of FREE_TEXT) {
      const cells = record.ownCells(field);
      const kept = cells.filter(({ text }) => !namesTenant(text));
      if (kept.length === cells.length) continue;
      if (!isOccupied) record.warn(field, 'This is left out, since it names a tenant');
      record.replace(field, kept);
    }
  }
}
