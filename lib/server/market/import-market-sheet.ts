import { newYorkDate } from '#lib/domain/calendar';
import { MAX_WITHDRAWN_SHARE } from '#lib/domain/imports/run';
import type { LeaseRow } from '#lib/domain/market/leases';
import { marketImportResultSchema, type SnapshotRow } from '#lib/domain/market/shapes';
import type { SheetKind } from '#lib/domain/market/sheets/kinds';
import { disagreements } from '#lib/domain/market/sheets/overlaps';
import type { MarketSheet } from '#lib/domain/market/sheets/sheet-rows';
import { snapshotKey } from '#lib/domain/market/snapshots';
import { Refusal } from '#lib/domain/refusal';
import { inRowOrder } from '#lib/domain/sheets/report';
import type { SheetOptions } from '#lib/domain/sheets/shapes';
import type { SheetFile } from '#lib/domain/sheets/table';
import { inReader } from '#lib/gateways/reader/in-reader';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';

const MAX_NAME_LENGTH = 300;

type Row = SnapshotRow | LeaseRow;

export const readMarketSheet = (kind: SheetKind, file: SheetFile, options: SheetOptions): Promise<MarketSheet<Row>> =>
  inReader('market', file, kind, options, newYorkDate(new Date()));

type Publication = { name: string; maxRemovedShare: number; isSample: boolean };

export async function publishMarketRows(
  kind: SheetKind,
  rows: Row[],
  { name, maxRemovedShare, isSample }: Publication,
) {
  return resultOf(
    serviceClient().rpc('publish_market_import', {
      kind,
      sheet_name: name,
      sheet_rows: rows.map((row) => ('publisher' in row ? { ...row, snapshot_key: snapshotKey(row) } : row)),
      max_removed_share: maxRemovedShare,
      as_sample: isSample,
    }),
    marketImportResultSchema,
  );
}

const keyOf = (row: Row) => ('publisher' in row ? snapshotKey(row) : row.lease_key);

/** Its warnings are the sheet's, and where another import disagrees with it. */
export async function importMarketSheet(kind: SheetKind, sheet: MarketSheet<Row>, name: string, confirm = false) {
  if (name.length > MAX_NAME_LENGTH) throw new Refusal(`An import's name has at most ${MAX_NAME_LENGTH} characters.`);
  if (sheet.rows.length === 0) {
    const [first] = sheet.skipped;
    const cause = first ? `every row was skipped (row ${first.row}: ${first.reason})` : 'the sheet has no rows';
    throw new Refusal(`Nothing was changed: ${cause}.`);
  }
  const rows = sheet.rows.map(({ row, ...fields }) => fields);
  const maxRemovedShare = confirm ? 1 : MAX_WITHDRAWN_SHARE;
  const { shared, ...counts } = await publishMarketRows(kind, rows, { name, maxRemovedShare, isSample: false });
  const rowNumbers = new Map(sheet.rows.map((row) => [keyOf(row), row.row]));
  return {
    result: { ...counts, sharedCount: new Set(shared.map(({ key }) => key)).size },
    warnings: inRowOrder([...sheet.warnings, ...disagreements(shared, rowNumbers)]),
  };
}
