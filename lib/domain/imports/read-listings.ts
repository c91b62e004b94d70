import { newYorkDate } from '#lib/domain/calendar';
import { SPACE_FIELDS, type ListingField } from '#lib/domain/listings/field-lists';
import { idKey, preferenceRank, spaceIdentity } from '#lib/domain/listings/identity';
import { LISTING_SHEET, type ListingRecord } from '#lib/domain/listings/rows/listing-columns';
import { readListingRow, type SheetListing } from '#lib/domain/listings/rows/read-listing-row';
import { isDayFirst } from '#lib/domain/sheets/cells/date';
import { readRecords } from '#lib/domain/sheets/read-records';
import { inRowOrder } from '#lib/domain/sheets/report';
import type { SheetOptions } from '#lib/domain/sheets/shapes';
import type { Table } from '#lib/domain/sheets/table';
import { SAME_SPACE, type SheetReport } from './report';

type Candidate = { listing: SheetListing; record: ListingRecord };

const DATE_COLUMNS = SPACE_FIELDS.flatMap(({ kind, inputs }) => (kind === 'date' ? inputs : []));

const hasDayFirstDate = (record: ListingRecord) =>
  DATE_COLUMNS.some(({ name }) => record.cells(name as ListingField).some(({ text }) => isDayFirst(text)));

/** One id on two different spaces is a slip that would silently lose one of them. */
const reusesId = (winner: SheetListing, loser: SheetListing) =>
  winner.externalId !== null && spaceIdentity(winner).buildingKey !== spaceIdentity(loser).buildingKey;

/** Reads a sheet of listings. The report accounts for every row, and warns only about rows that it keeps. */
export function readListings(table: Table, options: SheetOptions, now: Date): SheetReport {
  const { records, skipped, warnings } = readRecords(table, LISTING_SHEET, options);
  const calendar = { today: newYorkDate(now), hasDayFirstDates: records.some(hasDayFirstDate) };

  const spaces = new Map<string, [Candidate, ...Candidate[]]>();
  for (const record of records) {
    const listing = readListingRow(record, calendar);
    if ('reason' in listing) {
      skipped.push(listing);
      continue;
    }
    const key = idKey(listing) ?? spaceIdentity(listing).spaceKey;
    if (spaces.has(key)) spaces.get(key)?.push({ listing, record });
    else spaces.set(key, [{ listing, record }]);
  }

  const listings = [...spaces.values()].map((candidates) => {
    // The sort is stable, so the earlier row wins a tie.
    const [winner, ...losers] = candidates.sort((a, b) => preferenceRank(b.listing) - preferenceRank(a.listing));
    for (const { listing } of losers) skipped.push({ row: listing.row, reason: `${SAME_SPACE} ${winner.listing.row}` });
    const other = losers.find(({ listing }) => reusesId(winner.listing, listing));
    if (other) winner.record.warn('id', `Row ${other.listing.row} has this id at another address, and is skipped`);
    warnings.push(...winner.record.warnings);
    return winner.listing;
  });
  return { listings: inRowOrder(listings), skipped: inRowOrder(skipped), warnings: inRowOrder(warnings) };
}
