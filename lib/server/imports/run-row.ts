import { inBrowserWords } from '#lib/domain/imports/browser-wording';
import type { Run, RunCounts, RunState } from '#lib/domain/imports/run';
import type { SheetOptions } from '#lib/domain/sheets/shapes';
import { serviceClient } from '#lib/gateways/supabase/clients';
import type { Row } from '#lib/gateways/supabase/database-types';
import { resultOf } from '#lib/gateways/supabase/result';

export type RunRow = Omit<Row<'import_runs'>, 'survey'>;

export const readRunRow = async (id: string) =>
  (await resultOf(serviceClient().from('import_runs').select().eq('id', id))).at(0);

/** Options that the sample data stored are empty. */
export const toOptions = (stored: unknown): SheetOptions => ({
  map: {},
  set: {},
  ...(stored as Partial<SheetOptions>),
});

export function toRun(row: RunRow): Run {
  const report = row.report as { cause?: string; skippedCount?: number; warningCount?: number };
  return {
    id: row.id,
    sourceName: row.source_name,
    sourceUrl: row.source_url,
    sheetName: row.sheet_name,
    state: row.state as RunState,
    origin: row.origin as Run['origin'],
    startedBy: row.started_by,
    startedAt: row.started_at,
    revision: row.revision,
    options: toOptions(row.options),
    syncMinutes: row.sync_minutes,
    submissionId: row.submission_id,
    landlordEmail: row.landlord_email,
    expectedRows: row.expected_rows,
    stagedRows: row.staged_rows,
    counts: row.counts as RunCounts | null,
    skippedCount: report.skippedCount ?? 0,
    warningCount: report.warningCount ?? 0,
    cause: report.cause ? inBrowserWords(report.cause) : null,
    wasStale: row.was_stale,
  };
}
