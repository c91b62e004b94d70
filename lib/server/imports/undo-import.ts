import { z } from 'zod';
import { parseInput } from '#lib/domain/parse-input';
import { Refusal } from '#lib/domain/refusal';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import { advanceRun, finishRun } from './import-job';
import { areaOf, countUse, theirs, type Importer } from './importer';
import { readRunRow, readTheirRun, toRun } from './run-row';

/** Most undos are over by then. A job carries on with the others. */
const REQUEST_MS = 3000;
const GONE = 'This import can no longer be undone.';

/** The import of a source that an undo would take back, if there is one. A landlord can undo only their own. */
export async function undoableImport(sourceId: string, importer?: Importer) {
  const editions = serviceClient().from('past_editions').select('run_id, former_source').eq('source_id', sourceId);
  const [last] = await resultOf(editions.order('closed_at', { ascending: false }).limit(1));
  const row = last && (await (importer ? readTheirRun(importer, last.run_id) : readRunRow(last.run_id)));
  if (!row) return null;
  const ahead = { source_name: row.source_name, ahead_of: row.id, state: 'published' };
  const hasAhead = (await resultOf(serviceClient().from('import_runs').select('id').match(ahead))).length > 0;
  return { run: toRun(row, importer && areaOf(importer)), isFirst: last.former_source === null, hasAhead };
}

/** Starts undoing the import that they saw, and returns the run that does it, or that waits for review. */
export async function requestUndo(importer: Importer, form: Record<string, unknown>) {
  const { id } = parseInput(z.object({ id: z.uuid(GONE) }), form);
  const undone = await readTheirRun(importer, id);
  const sources = serviceClient().from('sources').select('id');
  // The source may have been given to someone else since.
  const isTheirs =
    undone && (await resultOf(sources.match({ name: undone.source_name, ...theirs(importer) }))).length > 0;
  if (importer.landlord && !isTheirs) throw new Refusal(GONE, { status: 404 });
  await countUse(importer, 'steps');
  const request = { import_id: id, admin_email: importer.email, landlord: importer.landlord?.id };
  const runId = await resultOf(serviceClient().rpc('start_undo', request));
  const run = await advanceRun(runId, Date.now() + REQUEST_MS);
  if (!run) throw new Refusal(GONE, { status: 409 });
  return toRun(run, areaOf(importer));
}

/** Undoes a source's last import, and waits for that. */
export async function undoLastImport(name: string) {
  const sources = () => serviceClient().from('sources').select('id, is_paused').eq('name', name);
  const [source] = await resultOf(sources());
  if (!source) throw new Refusal(`No source is named "${name}".`, { status: 404 });
  const last = await undoableImport(source.id);
  if (!last) throw new Refusal(`"${name}" has no import that can be undone.`, { status: 409 });
  if (!(await finishRun(await resultOf(serviceClient().rpc('start_undo', { import_id: last.run.id })))))
    throw new Refusal('A restore replaced the database meanwhile, so nothing was undone.', { status: 409 });
  return { ...last, isPaused: (await resultOf(sources())).some(({ is_paused }) => is_paused) };
}

export async function undoableSourceNames() {
  const editions = await resultOf(serviceClient().from('past_editions').select('source_id'));
  const sources = await resultOf(serviceClient().from('sources').select('id, name').order('name'));
  return sources.filter(({ id }) => editions.some(({ source_id }) => source_id === id)).map(({ name }) => name);
}
