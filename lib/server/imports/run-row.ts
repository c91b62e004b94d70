import { z } from 'zod';
import type { ImportArea } from '#lib/domain/imports/areas';
import { inBrowserWords } from '#lib/domain/imports/browser-wording';
import type { Run } from '#lib/domain/imports/run';
import { runCountsSchema, runReportSchema } from '#lib/domain/imports/shapes';
import { sheetOptionsSchema } from '#lib/domain/sheets/shapes';
import { serviceClient } from '#lib/gateways/supabase/clients';
import type { Row } from '#lib/gateways/supabase/database-types';
import { resultOf } from '#lib/gateways/supabase/result';
import { shownName, theirs, type Importer } from './importer';

export type RunRow = Omit<Row<'import_runs'>, 'survey'>;

export const readRunRow = async (id: string) =>
  (await resultOf(serviceClient().from('import_runs').select().eq('id', id))).at(0);

/** Another landlord's run is answered as one that does not exist. */
export async function readTheirRun(importer: Importer, id: string) {
  if (!z.uuid().safeParse(id).success) return undefined;
  const runs = serviceClient().from('import_runs').select();
  return (await resultOf(runs.match({ id, ...theirs(importer) }))).at(0);
}

export const toOptions = (stored: unknown) => sheetOptionsSchema.parse(stored ?? {});

export function toRun(row: RunRow, area: ImportArea = 'desk'): Run {
  const report = runReportSchema.parse(row.report);
  const counts = row.counts ? runCountsSchema.parse(row.counts) : null;
  if (counts?.repeats) counts.repeats.name = shownName(counts.repeats.name, area);
  return {
    id: row.id,
    area,
    sourceName: shownName(row.source_name, area),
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
    landlordId: row.landlord_id,
    review: row.review,
    reply: row.reply,
    isAhead: row.ahead_of !== null,
    isRepeat: report.isRepeat,
    isSample: row.is_sample,
    isConfirmed: row.is_confirmed,
    isSeparate: row.is_separate,
    expectedRows: row.expected_rows,
    stagedRows: row.staged_rows,
    counts,
    skippedCount: report.skippedCount,
    warningCount: report.warningCount,
    tabs: report.tabs,
    cause: report.cause ? inBrowserWords(report.cause) : null,
    wasStale: row.was_stale,
    undoes: row.undoes,
  };
}
