import { z } from 'zod';
import { MAX_WITHDRAWN_SHARE } from '#lib/domain/imports/run';
import { surveySchema } from '#lib/domain/imports/shapes';
import { readTabChoices } from '#lib/domain/imports/tab-choices';
import { parseInput } from '#lib/domain/parse-input';
import { Refusal } from '#lib/domain/refusal';
import { needsConfirming } from '#lib/domain/submissions/submission';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import { emptiedBuildings } from './emptied-buildings';
import { savedOptionsOf } from './read-sheet';
import { readRunRow, toOptions, toRun } from './run-row';

type Form = Record<string, unknown>;

const ENDED = 'This import has ended. Reload the page.';
const seenSchema = z.object({ id: z.uuid(ENDED), revision: z.coerce.number(ENDED).int(ENDED).max(1e9, ENDED) });

async function seenRun(form: Form) {
  const { id, revision } = parseInput(seenSchema, form);
  const run = await readRunRow(id);
  if (!run) throw new Refusal(ENDED, { status: 404 });
  return { run, seen: { import_id: id, seen_revision: revision } };
}

/** Saves the columns step, and queues the staging. */
export async function requestPreview(form: Form) {
  const { run, seen } = await seenRun(form);
  const survey = surveySchema.parse(run.survey ?? []);
  if (survey.length === 0) throw new Refusal(ENDED, { status: 409 });
  const choices = readTabChoices(form, survey, toOptions(run.options));
  // The step showed no meanings of a source that it was only now given the name of.
  const saved = choices.name === run.source_name ? null : await savedOptionsOf(choices.name);
  choices.options.statuses = { ...saved?.statuses, ...choices.options.statuses };
  await resultOf(serviceClient().rpc('request_preview', { ...seen, choices }));
  return { id: run.id, name: choices.name };
}

/** Previews the sheet as the next version of the source that it repeats, whose defaults fill in for its own. */
export async function requestUpdate(form: Form) {
  const { run, seen } = await seenRun(form);
  const name = toRun(run).counts?.repeats?.name ?? '';
  const [source] = await resultOf(serviceClient().from('sources').select().eq('name', name));
  if (!source) throw new Refusal('That source has been renamed or removed. Preview this sheet again.', { status: 409 });
  const [saved, chosen] = [toOptions(source.options), toOptions(run.options)];
  const options = {
    ...chosen,
    set: { ...saved.set, ...chosen.set },
    statuses: { ...saved.statuses, ...chosen.statuses },
  };
  const choices = { name, options, syncMinutes: source.url ? source.sync_minutes : run.sync_minutes };
  await resultOf(serviceClient().rpc('request_preview', { ...seen, choices }));
  return { id: run.id, name };
}

/** Queues the publishing. A second press finds it queued, and adds nothing. */
export async function requestApply(form: Form) {
  const { run, seen } = await seenRun(form);
  const confirmation = {
    confirmed: Boolean(form.confirmed),
    separate: Boolean(form.separate),
    max_withdrawn_share: needsConfirming(await emptiedBuildings(serviceClient(), run)) ? 0 : MAX_WITHDRAWN_SHARE,
  };
  const isNew = await resultOf(serviceClient().rpc('request_apply', { ...seen, ...confirmation }));
  return { id: run.id, name: run.source_name, isNew };
}

export async function discardRun(form: Form) {
  const { run } = await seenRun(form);
  const discarded = await resultOf(serviceClient().rpc('discard_imports', { import_ids: [run.id] }));
  if (discarded === 0) throw new Refusal(ENDED, { status: 409 });
  return { id: run.id, name: run.source_name };
}
