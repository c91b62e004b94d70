import { z } from 'zod';
import { inBrowserWords } from '#lib/domain/imports/browser-wording';
import type { Change, RunList } from '#lib/domain/imports/change-wording';
import { fieldChangesSchema, metEditSchema, spaceSummarySchema, surveySchema } from '#lib/domain/imports/shapes';
import { containing } from '#lib/gateways/supabase/containing';
import { readPage } from '#lib/gateways/supabase/read-page';
import { resultOf } from '#lib/gateways/supabase/result';
import type { Admin } from '#lib/server/admin/current-admin';
import { isMember, type Actor, type Member } from '#lib/server/landlords/current-member';
import { emptiedBuildings } from './emptied-buildings';
import { areaOf, theirs } from './importer';
import { toRun } from './run-row';

const RUNS_PER_PAGE = 25;
const ROWS_PER_PAGE = 50;
const DECLINED_SHOWN_DAYS = 14;

/** A run, with what the page says about the source that it replaces. */
export async function getRun(actor: Actor, id: string) {
  const { database } = actor;
  const [row] = z.uuid().safeParse(id).success
    ? await resultOf(
        database
          .from('import_runs')
          .select()
          .match({ id, ...theirs(actor) }),
      )
    : [];
  if (!row) return null;
  const sources = () =>
    database.from('sources').select('id, name, url, is_paused').is('removed_at', null).match(theirs(actor));
  const [[source], samples, landlords, [landlord], [ahead]] = await Promise.all([
    resultOf(sources().eq('name', row.source_name)),
    resultOf(sources().eq('is_sample', true)),
    row.submission_id && row.landlord_email
      ? resultOf(sources().eq('landlord_email', row.landlord_email).limit(10))
      : [],
    row.landlord_id
      ? resultOf(database.from('landlords').select('id, name, is_reviewed').eq('id', row.landlord_id))
      : [],
    row.review
      ? resultOf(
          database
            .from('import_runs')
            .select()
            .match({ source_name: row.source_name, ahead_of: id, state: 'published' })
            .order('started_at', { ascending: false })
            .limit(1),
        )
      : [],
  ]);
  return {
    run: { ...toRun(row, areaOf(actor)), survey: surveySchema.parse(row.survey ?? []) },
    source: source ?? null,
    emptied: await emptiedBuildings(database, row),
    hasSample: samples.length > 0 && !row.is_sample,
    landlord: landlord ?? null,
    ahead: ahead ? toRun(ahead, areaOf(actor)) : null,
    landlordsSources: landlords.map(({ name }) => name),
  };
}

type Wanted = { page: number; text?: string; sourceName?: string };

export async function getRuns(actor: Actor, { page, text = '', sourceName }: Wanted) {
  let query = actor.database.from('import_runs').select('*', { count: 'exact' }).match(theirs(actor));
  if (sourceName) query = query.eq('source_name', sourceName);
  if (text) query = query.ilike('source_name', containing(text));
  const { rows, ...paging } = await readPage(
    query.order('started_at', { ascending: false }).order('id'),
    page,
    RUNS_PER_PAGE,
  );
  return { runs: rows.map((row) => toRun(row, areaOf(actor))), ...paging };
}

/** Their own runs that are not finished, and a landlord's that wait for review. */
export async function getOpenRuns(actor: Actor) {
  const unfinished = actor.database.from('import_runs').select().is('finished_at', null);
  const open = isMember(actor)
    ? unfinished.match(theirs(actor)).or('origin.eq.browser,review.eq.waiting')
    : unfinished.is('landlord_id', null).eq('origin', 'browser');
  const rows = await resultOf(open.order('started_at', { ascending: false }).limit(RUNS_PER_PAGE));
  return rows.map((row) => toRun(row, areaOf(actor)));
}

/** What the desk declined lately, and the landlord has not sent again. */
export async function getDeclinedRuns(member: Member) {
  const since = new Date(Date.now() - DECLINED_SHOWN_DAYS * 86_400_000).toISOString();
  const runs = () => member.database.from('import_runs');
  const declined = await resultOf(
    runs()
      .select()
      .match({ ...theirs(member), review: 'declined' })
      .gte('finished_at', since)
      .order('finished_at', { ascending: false })
      .limit(RUNS_PER_PAGE),
  );
  const standing = await Promise.all(
    declined.map(async (row) => {
      const later = runs()
        .select('id')
        .is('ahead_of', null)
        .eq('source_name', row.source_name)
        .gt('started_at', row.started_at);
      const followed = await resultOf(later.or('review.eq.waiting,review.eq.declined,state.eq.published').limit(1));
      return followed.length > 0 ? [] : [toRun(row, 'landlord')];
    }),
  );
  return standing.flat();
}

/** The landlords' runs that wait for the desk, oldest first. */
export async function getWaitingRuns({ database }: Admin) {
  const waiting = database.from('import_runs').select('*', { count: 'exact' }).eq('review', 'waiting');
  const { rows, total } = await readPage(waiting.order('started_at').order('id'), 1, ROWS_PER_PAGE);
  const ids = rows.flatMap(({ landlord_id }) => landlord_id ?? []);
  const landlords = ids.length > 0 ? await resultOf(database.from('landlords').select('id, name').in('id', ids)) : [];
  const nameOf = (landlordId: string | null) => landlords.find(({ id }) => id === landlordId)?.name ?? '';
  return { total, runs: rows.map((row) => ({ ...toRun(row), landlordName: nameOf(row.landlord_id) })) };
}

/** The edits that the sheet does not dispute. */
export async function getRunEdits({ database }: Actor, id: string, page: number) {
  const query = database.from('import_edits').select('*', { count: 'exact' }).eq('run_id', id).neq('kind', 'clash');
  const { rows, ...paging } = await readPage(query.order('kind').order('position').order('key'), page, ROWS_PER_PAGE);
  return { edits: rows.map((row) => metEditSchema.parse(row)), ...paging };
}

export async function getRunClashes({ database }: Actor, id: string, page: number, pageSize = ROWS_PER_PAGE) {
  const query = database.from('import_edits').select('*', { count: 'exact' }).match({ run_id: id, kind: 'clash' });
  const { rows, ...paging } = await readPage(query.order('position').order('key'), page, pageSize);
  return { edits: rows.map((row) => metEditSchema.parse(row)), ...paging };
}

export async function getRunProblems({ database }: Actor, id: string, kind: 'skipped' | 'warning', page: number) {
  const query = database.from('import_problems').select('*', { count: 'exact' }).match({ run_id: id, kind });
  const { rows, ...paging } = await readPage(query.order('position').order('sheet_row'), page, ROWS_PER_PAGE);
  return { problems: rows.map((problem) => ({ ...problem, message: inBrowserWords(problem.message) })), ...paging };
}

export async function getRunChanges(
  { database }: Actor,
  id: string,
  outcome: Exclude<RunList, 'skipped' | 'warning'>,
  page: number,
) {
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
