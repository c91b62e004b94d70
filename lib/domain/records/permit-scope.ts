import { addDays, daysBetween } from '#lib/domain/calendar';
import type { PermitDataset } from './datasets';
import type { Permit } from './read-permits';
import type { PermitMark } from './shapes';

/** The publisher is asked for this much. A file may go further back, as far as permits are kept. */
export const SYNCED_YEARS = 2;
export const KEPT_YEARS = 10;
/** Records reach the portal some days after they are issued. */
const OVERLAP_DAYS = 14;
/** Corrections to older records are picked up by reading the whole span again. */
const REREAD_AFTER_DAYS = 30;

/** The first of the month, so that the oldest month of a chart is whole. */
export const yearsBefore = (today: string, years: number) =>
  `${Number(today.slice(0, 4)) - years}${today.slice(4, 8)}01`;

/** A string in Socrata's query language. */
const soqlText = (text: string) => `'${text.replaceAll("'", "''")}'`;

function condition(dataset: PermitDataset, postalCodes: string[], today: string, changedSince?: string) {
  const start = yearsBefore(today, SYNCED_YEARS);
  const place = `zip_code in (${postalCodes.map(soqlText).join(',')})`;
  if (dataset === 'dob-now') return `${place} AND issued_date >= '${changedSince ?? start}T00:00:00'`;
  // The older system's dates are MM/DD/YYYY text, which `>` would compare by month. Only dobrundate is a true date.
  const years = Array.from({ length: SYNCED_YEARS + 1 }, (_, at) => Number(start.slice(0, 4)) + at);
  const issued = years.map((year) => `issuance_date LIKE '%${year}%'`).join(' OR ');
  return `${place} AND (${issued})${changedSince ? ` AND dobrundate >= '${changedSince}T00:00:00'` : ''}`;
}

/** The queries that bring a dataset up to date: what is new in known ZIP codes, and the whole span in any others. */
export function planPermitSync(dataset: PermitDataset, postalCodes: string[], last: PermitMark | null, today: string) {
  const recent = last && daysBetween(last.rereadOn, today) < REREAD_AFTER_DAYS ? last : null;
  const known = postalCodes.filter((code) => recent?.postalCodes.includes(code));
  const added = postalCodes.filter((code) => !known.includes(code));
  const mark: PermitMark = { syncedOn: today, rereadOn: recent?.rereadOn ?? today, postalCodes };
  const conditions = [
    recent && known.length > 0 && condition(dataset, known, today, addDays(recent.syncedOn, -OVERLAP_DAYS)),
    added.length > 0 && condition(dataset, added, today),
  ];
  return { mark, conditions: conditions.filter((where) => typeof where === 'string') };
}

/** Why the site has no use for a permit, or null. Old exports give no ZIP code, and their permits are kept. */
export function outOfScope(permit: Permit, postalCodes: Set<string>, since: string, today: string) {
  if (permit.postal_code && !postalCodes.has(permit.postal_code)) return "outside the site's ZIP codes";
  if (permit.issued_on < since) return `issued before ${since}`;
  return permit.issued_on > today ? 'dated in the future' : null;
}
