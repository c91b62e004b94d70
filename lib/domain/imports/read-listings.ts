import { newYorkDate } from '#lib/domain/calendar';
import { statusKey } from '#lib/domain/listings/cells/status';
import { idKey, preferenceRank, spaceIdentity } from '#lib/domain/listings/identity';
import { joinAddress } from '#lib/domain/listings/rows/join-address';
import { LISTING_SHEET, type ListingRecord } from '#lib/domain/listings/rows/listing-columns';
import { readListingRow, type SheetListing } from '#lib/domain/listings/rows/read-listing-row';
import { placeInGroups } from '#lib/domain/listings/rows/row-groups';
import { readOccupancy, withholdTenantNames } from '#lib/domain/listings/rows/row-tenant';
import { liftStatusMarks } from '#lib/domain/listings/rows/status-marks';
import { byField } from '#lib/domain/sheets/columns';
import { noRequiredColumn } from '#lib/domain/sheets/find-headings';
import { readRecords } from '#lib/domain/sheets/read-records';
import { inRowOrder } from '#lib/domain/sheets/report';
import type { SheetOptions } from '#lib/domain/sheets/shapes';
import { HIDDEN_ROW } from '#lib/domain/sheets/sheet-record';
import { titleLines, type Table } from '#lib/domain/sheets/table';
import { SAME_SPACE, type SheetReport } from './report';
import { settleOrRefuse } from './settle-columns';

const TAKEN_RANK = 1000;

type Candidate = { listing: SheetListing; record: ListingRecord };

export const meaningsIn = ({ statuses = {} }: SheetOptions) =>
  new Map(Object.entries(statuses).map(([word, meaning]) => [statusKey(word), meaning]));

/** A rent roll may list a suite as vacant, and again with the tenant who has signed for it. That row decides. */
function rankOf({ listing, record }: Candidate, today: string) {
  const { tenant, lease } = readOccupancy(record, today);
  const rank = preferenceRank(listing);
  return tenant === 'named' && lease !== 'ended' ? TAKEN_RANK - rank : rank;
}

/** One id on two different spaces is a slip that would silently lose one of them. */
const reusesId = (winner: SheetListing, loser: SheetListing) =>
  winner.externalId !== null && spaceIdentity(winner).buildingKey !== spaceIdentity(loser).buildingKey;

/** Reads a sheet of listings. The report accounts for every row, and warns only about rows that it keeps. */
export function readListings(table: Table, options: SheetOptions, now: Date): SheetReport {
  const context = { today: newYorkDate(now), meanings: meaningsIn(options) };
  const sheet = readRecords(table, LISTING_SHEET, options, settleOrRefuse(context.today));
  const unnumbered = new Set(sheet.records.filter((record) => !joinAddress(record)));
  const presetAddress = byField(LISTING_SHEET, options.set).get('address');
  for (const record of sheet.records) if (!record.loneText) liftStatusMarks(record);
  withholdTenantNames(sheet.records);
  const grouped = placeInGroups(sheet.records, titleLines(sheet.titles), context, presetAddress);
  if (grouped.spaces.length === 0 && sheet.records[0]?.hasColumn('address') === false)
    throw noRequiredColumn(sheet.headings, 'address');
  const [skipped, warnings] = [[...sheet.skipped, ...grouped.skipped], sheet.warnings];

  const spaces = new Map<string, [Candidate, ...Candidate[]]>();
  for (const record of grouped.spaces) {
    const fault = record.isHidden ? HIDDEN_ROW : unnumbered.has(record) && 'No address: the street has no house number';
    const listing = fault ? { row: record.row, reason: fault } : readListingRow(record, context);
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
    const [winner, ...losers] = candidates.sort((a, b) => rankOf(b, context.today) - rankOf(a, context.today));
    for (const { listing } of losers) skipped.push({ row: listing.row, reason: `${SAME_SPACE} ${winner.listing.row}` });
    const other = losers.find(({ listing }) => reusesId(winner.listing, listing));
    if (other) winner.record.warn('id', `Row ${other.listing.row} has this id at another address, and is skipped`);
    warnings.push(...winner.record.warnings);
    return winner.listing;
  });
  return { listings: inRowOrder(listings), skipped: inRowOrder(skipped), warnings: inRowOrder(warnings) };
}
