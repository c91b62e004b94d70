import { z } from 'zod';
import { inBrowserWords } from '#lib/domain/imports/browser-wording';
import type { Change, RunList } from '#lib/domain/imports/change-wording';
import { fieldChangesSchema, spaceSummarySchema, surveySchema } from '#lib/domain/imports/shapes';
import { containing } from '#lib/gateways/supabase/containing';
import { readPage } from '#lib/gateways/supabase/read-page';
import { resultOf } from '#lib/gateways/supabase/result';
import { requireAdmin } from '#lib/server/admin/session';
import { emptiedBuildings } from './emptied-buildings';
import { toRun } from './run-row';

const RUNS_PER_PAGE = 25;
const ROWS_PER_PAGE = 50;

/** A run, with what the page says about the source that it replaces. */
export async function getRun(id: string) {
  const { database } = await requireAdmin();
  const [row] = z.uuid().safeParse(id).success
    ? await resultOf(database.from('import_runs').select().eq('id', id))
    : [];
  if (!row) return null;
  const sources = () => database.from('sources').select('id, name, url, is_paused').is('removed_at', null);
  const [[source], samples, landlords] = await Promise.all([
    resultOf(sources().eq('name', row.source_name)),
    resultOf(sources().eq('is_sample', true)),
    row.submission_id && row.landlord_email
      ? resultOf(sources().eq('landlord_email', row.landlord_email).limit(10))
      : [],
  ]);
  return {
    run: { ...toRun(row), survey: surveySchema.parse(row.survey ?? []) },
    source: source ?? null,
    emptied: await emptiedBuildings(database, row),
    hasSample: samples.length > 0,
    landlordsSources: landlords.map(({ name }) => name),
  };
}

export async function getRuns({ page, text = '', sourceName }: { page: number; text?: string; sourceName?: string }) {
  const { database } = await requireAdmin();
  let query = database.from('import_runs').select('*', { count: 'exact' });
  if (sourceName) query = query.eq('source_name', sourceName);
  if (text) query = query.ilike('source_name', containing(text));
  const { rows, ...paging } = await readPage(
    query.order('started_at', { ascending: false }).order('id'),
    page,
    RUNS_PER_PAGE,
  );
  return { runs: rows.map(toRun), ...paging };
}

/** Runs that wait for the operator, or are being worked on. */
export async function getOpenRuns() {
  const { database } = await requireAdmin();
  const open = database.from('import_runs').select().is('finished_at', null).eq('origin', 'browser');
  return (await resultOf(open.order('started_at', { ascending: false }).limit(RUNS_PER_PAGE))).map(toRun);
}

export async function getRunProblems(id: string, kind: 'skipped' | 'warning', page: number) {
  const { database } = await requireAdmin();
  const query = database.from('import_problems').select('*', { count: 'exact' }).match({ run_id: id, kind });
  const { rows, ...paging } = await readPage(query.order('position').order('sheet_row'), page, ROWS_PER_PAGE);
  return { problems: rows.map((problem) => ({ ...problem, message: inBrowserWords(problem.message) })), ...paging };
}

export async function getRunChanges(id: string, outcome: Exclude<RunList, 'skipped' | 'warning'>, page: number) {
  const { database } = await requireAdmin();
  // Unchanged rows are read from the staging, so their list goes when the run ends.
  const table = outcome === 'unchanged' ? 'import_rows' : 'import_changes';
  const query = database.from(table).select('*', { count: 'exact' }).match({ run_id: id, outcome });
  const { rows, ...paging } = await readPage(query.order('position'), page, ROWS_PER_PAGE);
  const changes = rows.map((row): Change => ({
    position: row.position,
    sheetRow: row.sheet_row,
    sheetTab: row.sheet_tab,
    listingId: row.listing_id,
    ...('data' in row
      ? { space: spaceSummarySchema.parse(row.data), fields: [], remark: null }
      : {
          space: spaceSummarySchema.parse(row.space),
          fields: fieldChangesSchema.parse(row.fields),
          remark: row.remark,
        }),
  }));
  return { changes, ...paging };
}
