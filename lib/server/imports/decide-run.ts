import { z } from 'zod';
import { CHOICE_PREFIX, MAX_DECLINE_REASON } from '#lib/domain/imports/edit-wording';
import { MAX_WITHDRAWN_SHARE } from '#lib/domain/imports/run';
import { surveySchema } from '#lib/domain/imports/shapes';
import { readTabChoices } from '#lib/domain/imports/tab-choices';
import { parseInput } from '#lib/domain/parse-input';
import { Refusal } from '#lib/domain/refusal';
import { needsConfirming } from '#lib/domain/submissions/submission';
import { paragraphs } from '#lib/domain/typed-text';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import type { Admin } from '#lib/server/admin/current-admin';
import { emptiedBuildings } from './emptied-buildings';
import { areaOf, countUse, shownName, storedName, theirs, type Importer } from './importer';
import { savedOptionsOf } from './read-sheet';
import { readTheirRun, toOptions, toRun, type RunRow } from './run-row';

type Form = Record<string, unknown>;

const ENDED = 'This import has ended. Reload the page.';
const seenSchema = z.object({ id: z.uuid(ENDED), revision: z.coerce.number(ENDED).int(ENDED).max(1e9, ENDED) });

async function seenRun(importer: Importer, form: Form) {
  const { id, revision } = parseInput(seenSchema, form);
  const run = await readTheirRun(importer, id);
  if (!run) throw new Refusal(ENDED, { status: 404 });
  return { run, seen: { import_id: id, seen_revision: revision }, name: shownName(run.source_name, areaOf(importer)) };
}

/** The landlord would not be told, and the name that the desk types is not one of theirs. */
function refuseDesk({ landlord }: Importer, { landlord_id, origin, review }: RunRow) {
  if (!landlord && landlord_id && (origin === 'browser' || review))
    throw new Refusal('This is a landlord’s own import. Approve or decline it once they have sent it.', {
      status: 409,
    });
}

/** Saves the columns step, and queues the staging. */
export async function requestPreview(importer: Importer, form: Form) {
  const { run, seen } = await seenRun(importer, form);
  refuseDesk(importer, run);
  const survey = surveySchema.parse(run.survey ?? []);
  if (survey.length === 0) throw new Refusal(ENDED, { status: 409 });
  const choices = readTabChoices(form, survey, toOptions(run.options));
  const { name } = choices;
  choices.name = await storedName(importer, name);
  await countUse(importer, 'steps');
  // The step showed no meanings of a source that it was only now given the name of.
  const saved = choices.name === run.source_name ? null : await savedOptionsOf(choices.name);
  choices.options.statuses = { ...saved?.statuses, ...choices.options.statuses };
  await resultOf(serviceClient().rpc('request_preview', { ...seen, choices }));
  return { id: run.id, name };
}

/** Previews the sheet as the next version of the source that it repeats, whose defaults fill in for its own. */
export async function requestUpdate(importer: Importer, form: Form) {
  const { run, seen } = await seenRun(importer, form);
  refuseDesk(importer, run);
  await countUse(importer, 'steps');
  const name = toRun(run).counts?.repeats?.name ?? '';
  const [source] = await resultOf(
    serviceClient()
      .from('sources')
      .select()
      .match({ name, ...theirs(importer) }),
  );
  if (!source) throw new Refusal('That source has been renamed or removed. Preview this sheet again.', { status: 409 });
  const [saved, chosen] = [toOptions(source.options), toOptions(run.options)];
  const options = {
    ...chosen,
    set: { ...saved.set, ...chosen.set },
    statuses: { ...saved.statuses, ...chosen.statuses },
  };
  const choices = { name, options, syncMinutes: source.url ? source.sync_minutes : run.sync_minutes };
  await resultOf(serviceClient().rpc('request_preview', { ...seen, choices }));
  return { id: run.id, name: shownName(name, areaOf(importer)) };
}

/** What was chosen for each clash of the preview, by its key. */
const choicesIn = (form: Form) =>
  Object.fromEntries(
    Object.entries(form).flatMap(([input, value]) =>
      input.startsWith(CHOICE_PREFIX) && (value === 'edit' || value === 'sheet')
        ? [[input.slice(CHOICE_PREFIX.length).replace(/\W/g, ''), value]]
        : [],
    ),
  );

/** Queues the publishing, which the desk's press also approves. A second press finds it queued, and adds nothing. */
export async function requestApply(importer: Importer, form: Form) {
  const { run, seen, name } = await seenRun(importer, form);
  if (run.origin === 'browser' && run.state === 'previewed' && !run.review) refuseDesk(importer, run);
  await countUse(importer, 'steps');
  const confirmation = {
    confirmed: Boolean(form.confirmed),
    separate: Boolean(form.separate),
    by_desk: !importer.landlord,
    choices: choicesIn(form),
    rest: form.rest === 'edit' || form.rest === 'sheet' ? form.rest : undefined,
    max_withdrawn_share: needsConfirming(await emptiedBuildings(serviceClient(), run)) ? 0 : MAX_WITHDRAWN_SHARE,
  };
  const isNew = await resultOf(serviceClient().rpc('request_apply', { ...seen, ...confirmation }));
  const isReviewed = importer.landlord && (importer.landlord.isReviewed || Boolean(toRun(run).counts?.takeovers));
  return { id: run.id, name, isNew, isReviewed, wasWaiting: run.review === 'waiting' };
}

export async function discardRun(importer: Importer, form: Form) {
  const { run, name } = await seenRun(importer, form);
  if (run.review) refuseDesk(importer, run);
  const discarded = await resultOf(serviceClient().rpc('discard_imports', { import_ids: [run.id] }));
  if (discarded === 0) throw new Refusal(ENDED, { status: 409 });
  return { id: run.id, name };
}

const NO_REASON = 'Give a reason. The landlord is told it.';
const declineSchema = z.object({
  reason: z
    .string(NO_REASON)
    .check(paragraphs)
    .min(1, NO_REASON)
    .max(MAX_DECLINE_REASON, `A reason has at most ${MAX_DECLINE_REASON} characters.`),
});

export async function declineRun(admin: Admin, form: Form) {
  const { run, seen, name } = await seenRun(admin, form);
  await resultOf(serviceClient().rpc('decline_import', { ...seen, ...parseInput(declineSchema, form) }));
  return { id: run.id, name };
}
