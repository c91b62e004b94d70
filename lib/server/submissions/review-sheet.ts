import { z } from 'zod';
import { readTabChoices, suggestedForm } from '#lib/domain/imports/tab-choices';
import { spaceIdentity } from '#lib/domain/listings/identity';
import { parseInput } from '#lib/domain/parse-input';
import { isRefusal, Refusal } from '#lib/domain/refusal';
import { splitTabName } from '#lib/domain/sheets/sheet-link';
import { canReviewAgain, contactFields, type Submission } from '#lib/domain/submissions/submission';
import { inReader } from '#lib/gateways/reader/in-reader';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import type { Admin } from '#lib/server/admin/current-admin';
import { beginRun, linkedSheet, surveyOf, type Sheet } from '#lib/server/imports/begin-run';
import { readRunRow, toOptions } from '#lib/server/imports/run-row';
import { keptSheet } from '#lib/server/imports/sheet-files';
import { workspaceOf } from '#lib/server/landlords/queries';
import { pendingSubmission } from './review-submission';
import { readSubmission } from './submission-row';

const MAX_COMPANY_IN_NAME = 120;

/** The street addresses in a sheet, as far as they can be read before anyone has chosen its columns. */
async function streetsIn(sheet: Sheet, saved: unknown) {
  try {
    const survey = await surveyOf(sheet, toOptions(saved));
    // A row with no area would be skipped, and which area it is given does not matter here.
    const { options } = readTabChoices({ ...suggestedForm(survey), 'default-borough': 'Manhattan' }, survey);
    const file = { bytes: sheet.bytes, tab: sheet.url && splitTabName(sheet.url).tab };
    const { listings } = await inReader('listings', file, options, new Date());
    return [...new Set(listings.map((space) => spaceIdentity(space).buildingKey.split('|')[0] ?? ''))];
  } catch (error) {
    if (!isRefusal(error) || error.status === 503) throw error;
    return null;
  }
}

/**
 * The landlord's source that this sheet is a new version of: the one with its link, or with most of its buildings.
 * It gathers the sheet's other buildings, so that the sheet withdraws what it drops from those too.
 */
async function sourceToUpdate({ email, sourceId }: Submission, sheet: Sheet) {
  const database = serviceClient();
  const workspace = await workspaceOf(email);
  const sent = await resultOf(
    database
      .from('sources')
      .select()
      .eq('landlord_email', email.toLowerCase())
      .is('removed_at', null)
      .order('imported_at', { ascending: false }),
  );
  // Its sender may have been removed since, or the source given to someone else.
  const own = sent.filter(({ landlord_id }) => landlord_id === null || landlord_id === workspace?.id);
  const same = own.find(({ id, url }) => id === sourceId || (url !== null && url === sheet.url));
  if (same || !own[0]) return same;
  const streets = await streetsIn(sheet, own[0].options);
  // The preview then asks before it empties a building.
  if (!streets) return own[0];
  const likeliest = await resultOf(database.rpc('landlord_source', { email, streets }));
  if (likeliest && own.length > 1) await resultOf(database.rpc('gather_landlord_rows', { source: likeliest, streets }));
  return own.find(({ id }) => id === likeliest);
}

async function freshSourceName({ database }: Admin, { id, company, name, title }: Submission) {
  const landlord = (company || name).slice(0, MAX_COMPANY_IN_NAME);
  const names = [landlord, `${landlord}, ${title.slice(0, MAX_COMPANY_IN_NAME)}`];
  for (const wanted of names)
    if ((await resultOf(database.from('sources').select('id').eq('name', wanted))).length === 0) return wanted;
  return `${landlord} ${id.slice(0, 4)}`;
}

/** Takes a submitted sheet to the columns step. Applying that run approves the submission. */
export async function reviewSheet(admin: Admin, id: unknown) {
  const found = await readSubmission(admin.database, id);
  const submission = found && canReviewAgain(found) ? found : await pendingSubmission(admin, id);
  const { sheetUrl, sheetFile, title } = submission;
  const sheet = sheetUrl ? await linkedSheet(sheetUrl) : { bytes: await keptSheet(sheetFile), name: title, url: null };
  const source = await sourceToUpdate(submission, sheet);
  const saved = toOptions(source?.options);
  const defaults = Object.entries(saved.set).filter(([field]) => !field.startsWith('contact'));
  const runId = await beginRun(sheet, {
    sourceName: source?.name ?? (await freshSourceName(admin, submission)),
    options: { ...saved, set: { ...Object.fromEntries(defaults), ...contactFields(submission) } },
    syncMinutes: source?.sync_minutes,
    startedBy: admin.email,
    submission,
  });
  return { ...submission, runId };
}

const keepSchema = z.object({
  id: z.uuid(),
  revision: z.coerce.number().int().max(1e9),
  buildings: z.array(z.string().max(400)).min(1, 'Tick the buildings to keep.'),
});

/** Previews a run again, with the spaces of some buildings that its sheet does not name left as they are. */
export async function keepBuildings(input: Record<string, unknown>) {
  const { id, revision, buildings } = parseInput(keepSchema, input);
  const run = await readRunRow(id);
  if (!run) throw new Refusal('This import has ended. Reload the page.', { status: 404 });
  const options = toOptions(run.options);
  const keptBuildings = [...new Set([...(options.keptBuildings ?? []), ...buildings])];
  const choices = { name: run.source_name, syncMinutes: run.sync_minutes, options: { ...options, keptBuildings } };
  await resultOf(serviceClient().rpc('request_preview', { import_id: id, seen_revision: revision, choices }));
  return { id, name: run.source_name };
}
