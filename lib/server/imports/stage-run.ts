import { isRepeat, refuseEmptyReport, type SheetReport } from '#lib/domain/imports/report';
import type { SheetListing } from '#lib/domain/listings/rows/read-listing-row';
import { splitTabName } from '#lib/domain/sheets/sheet-link';
import { inReader } from '#lib/gateways/reader/in-reader';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import { keptRows } from './kept-rows';
import { toOptions, type RunRow } from './run-row';
import { keptSheet } from './sheet-files';
import { BATCH_SIZE, stagedRow, type StagedRow } from './staged-row';

/** Puts a landlord's row below every other source's, should another come to list the space. */
const LANDLORD_PREFERENCE = -100;
const PROBLEMS_PER_CALL = 5000;
const REPORT_KEPT_MS = 90_000;

/**
 * Featuring is the operator's to give, and a position would move the other listings of the building too. A broker's
 * word does not make anyone a building's management.
 */
function landlordsRow(space: SheetListing, index: number, keyPrefix: string, senderRole?: string) {
  const contact = space.contact && senderRole === 'Broker' ? { ...space.contact, role: senderRole } : space.contact;
  const row = stagedRow({ ...space, contact, featured: false, latitude: null, longitude: null }, index, keyPrefix);
  return { ...row, preference: row.preference + LANDLORD_PREFERENCE };
}

/** In the order that they are shown. Repeats come last, since thousands of them would bury a row that needs mending. */
const problemsOf = ({ skipped, warnings }: SheetReport) =>
  [
    ...skipped
      .toSorted((a, b) => Number(isRepeat(a)) - Number(isRepeat(b)))
      .map(({ row, tab, reason }) => ({
        kind: 'skipped',
        sheet_row: row,
        sheet_tab: tab,
        heading: null,
        message: reason,
      })),
    ...warnings.map(({ row, tab, column, message }) => ({
      kind: 'warning',
      sheet_row: row,
      sheet_tab: tab,
      heading: column,
      message,
    })),
  ].map((problem, index) => ({ ...problem, position: index + 1 }));

async function readRun(run: RunRow) {
  const options = toOptions(run.options);
  const tab = splitTabName(run.source_url ?? '').tab;
  // The clock of its start, so that every slice reads the same rows.
  const report = await inReader(
    'listings',
    { bytes: await keptSheet(run.sheet_file), tab },
    options,
    new Date(run.started_at),
  );
  refuseEmptyReport(report);
  return report;
}

/** The next slice is usually this process's too, and reading a large sheet takes longer than staging a slice of it. */
let lastRead: { key: string; report: Awaited<ReturnType<typeof readRun>>; expiry: NodeJS.Timeout } | undefined;

function forgetReport() {
  clearTimeout(lastRead?.expiry);
  lastRead = undefined;
}

async function reportOf(run: RunRow) {
  const key = `${run.id}:${run.revision}`;
  const report = lastRead?.key === key ? lastRead.report : await readRun(run);
  forgetReport();
  lastRead = { key, report, expiry: setTimeout(forgetReport, REPORT_KEPT_MS).unref() };
  return report;
}

/** Stages batches from where the run stands until the deadline. */
export async function stageRun(run: RunRow, deadline: number) {
  const database = serviceClient();
  const step = { import_id: run.id, job_revision: run.revision };
  const report = await reportOf(run);
  const { listings, skipped, warnings, tabs } = report;
  const { contactRole } = toOptions(run.options).set;
  const keyPrefix = run.is_sample ? 'sample:' : '';
  const toRow = (space: SheetListing, index: number) =>
    run.landlord_email || run.landlord_id
      ? landlordsRow(space, index, keyPrefix, contactRole)
      : stagedRow(space, index, keyPrefix);
  const kept = await keptRows(run, () => listings.map(toRow));
  const total = listings.length + kept.length;
  const totals = {
    expected_rows: total,
    report: { skippedCount: skipped.length, warningCount: warnings.length, tabs },
  };
  await resultOf(
    database.from('import_runs').update(totals).match({ id: run.id, revision: run.revision, state: 'staging' }),
  );

  const problems = problemsOf(report);
  let start = run.staged_rows;
  const stage = (batch: { rows?: (StagedRow | (typeof kept)[number])[]; problems?: typeof problems }) =>
    resultOf(
      database.rpc('stage_import_batch', { ...step, rows_before: start, batch: { rows: [], problems: [], ...batch } }),
    );
  for (let first = 0; start === 0 && first < problems.length; first += PROBLEMS_PER_CALL) {
    if (!(await stage({ problems: problems.slice(first, first + PROBLEMS_PER_CALL) }))) return;
  }
  do {
    const rows =
      start < listings.length
        ? listings.slice(start, start + BATCH_SIZE).map((space, index) => toRow(space, start + index))
        : kept.slice(start - listings.length).slice(0, BATCH_SIZE);
    if (!(await stage({ rows }))) return;
    start += rows.length;
  } while (start < total && Date.now() < deadline);
  if (start >= total) forgetReport();
}
