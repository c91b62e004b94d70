import { inBrowserWords } from '#lib/domain/imports/browser-wording';
import type { Run } from '#lib/domain/imports/run';
import { runCountsSchema, runReportSchema } from '#lib/domain/imports/shapes';
import { sheetOptionsSchema } from '#lib/domain/sheets/shapes';
import { serviceClient } from '#lib/gateways/supabase/clients';
import type { Row } from '#lib/gateways/supabase/database-types';
import { resultOf } from '#lib/gateways/supabase/result';

export type RunRow = Omit<Row<'import_runs'>, 'survey'>;

export const readRunRow = async (id: string) =>
  (await resultOf(serviceClient().from('import_runs').select().eq('id', id))).at(0);

export const toOptions = (stored: unknown) => sheetOptionsSchema.parse(stored ?? {});

export function toRun(row: RunRow): Run {
  const report = runReportSchema.parse(row.report);
  return {
    id: row.id,
    sourceName: row.source_name,
    sourceUrl: row.source_url,
    sheetName: row.sheet_name,
    state: row.state,
    origin: row.origin,
    startedBy: row.started_by,
    startedAt: row.started_at,
    revision: row.revision,
    options: toOptions(row.options),
    syncMinutes: row.sync_minutes,
    submissionId: row.submission_id,
    landlordEmail: row.landlord_email,
    expectedRows: row.expected_rows,
    stagedRows: row.staged_rows,
    counts: row.counts ? runCountsSchema.parse(row.counts) : null,
    skippedCount: report.skippedCount,
    warningCount: report.warningCount,
    tabs: report.tabs,
    cause: report.cause ? inBrowserWords(report.cause) : null,
    wasStale: row.was_stale,
    undoes: row.undoes,
  };
}
