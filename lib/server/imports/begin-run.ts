import { z } from 'zod';
import { newYorkDate } from '#lib/domain/calendar';
import { MOST_UNFINISHED } from '#lib/domain/imports/areas';
import { DEFAULT_SYNC_MINUTES } from '#lib/domain/imports/schedule';
import { defaultSourceName, MAX_SOURCE_NAME } from '#lib/domain/imports/source-name';
import { parseInput } from '#lib/domain/parse-input';
import { Refusal } from '#lib/domain/refusal';
import { TEXT_LIMITS } from '#lib/domain/sheets/cells/text';
import type { SheetOptions } from '#lib/domain/sheets/shapes';
import { splitTabName } from '#lib/domain/sheets/sheet-link';
import { oneLine } from '#lib/domain/typed-text';
import { uploadSchema } from '#lib/domain/uploads/schemas';
import { inReader } from '#lib/gateways/reader/in-reader';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import { takeUpload } from '#lib/server/uploads/uploads';
import { countUse, storedName, theirs, type Importer } from './importer';
import { toOptions } from './run-row';
import { fetchSheet, keepSheet } from './sheet-files';

export type Sheet = { bytes: Buffer; name: string; url: string | null };
type Start = {
  sourceName: string;
  options: SheetOptions;
  syncMinutes?: number | null;
  startedBy: string;
  submission?: { id: string; email: string };
  landlord?: { id: string; is_sample: boolean };
};

export const surveyOf = ({ bytes, url }: Sheet, saved: SheetOptions) =>
  inReader('survey', { bytes, tab: url && splitTabName(url).tab }, saved, newYorkDate(new Date()));

/** Keeps a sheet with suggestions for its columns, as a run that waits for the operator's choices. Returns its id. */
export async function beginRun(
  sheet: Sheet,
  { sourceName, options, syncMinutes = DEFAULT_SYNC_MINUTES, startedBy, submission, landlord }: Start,
) {
  const survey = await surveyOf(sheet, options);
  const run = {
    state: 'mapping',
    origin: 'browser',
    source_name: sourceName.slice(0, MAX_SOURCE_NAME),
    source_url: sheet.url,
    sheet_name: sheet.name,
    sheet_file: await keepSheet(sheet.bytes),
    // The survey holds the earlier choices of columns, as suggestions.
    options: { map: {}, set: options.set, statuses: options.statuses, tab: options.tab },
    survey,
    sync_minutes: syncMinutes,
    started_by: startedBy,
    submission_id: submission?.id,
    landlord_email: submission?.email.toLowerCase(),
    landlord_id: landlord?.id,
    // The sample landlord's sheets are sample data too.
    is_sample: landlord?.is_sample ?? false,
  } as const;
  return (await resultOf(serviceClient().from('import_runs').insert(run).select('id').single())).id;
}

const requestSchema = z.object({
  link: z.string().check(oneLine).max(TEXT_LIMITS.link, 'The link is too long.').optional(),
  upload: uploadSchema.optional(),
  fileName: z
    .string()
    .check(oneLine)
    .min(1)
    .max(MAX_SOURCE_NAME, 'The file’s name is too long.')
    .default('Uploaded sheet'),
  sourceId: z.uuid().optional(),
});

export const linkedSheet = async (url: string): Promise<Sheet> => ({
  bytes: await fetchSheet(url),
  name: defaultSourceName(url),
  url,
});

/** Each unfinished import keeps its file. */
async function landlordWithRoom(id: string) {
  const runs = serviceClient().from('import_runs').select('id').is('finished_at', null).is('review', null);
  const unfinished = await resultOf(runs.match({ landlord_id: id, origin: 'browser' }).limit(MOST_UNFINISHED));
  if (unfinished.length === MOST_UNFINISHED)
    throw new Refusal(`You have ${MOST_UNFINISHED} unfinished imports. Finish or discard one first.`, { status: 409 });
  return resultOf(serviceClient().from('landlords').select('id, is_sample').eq('id', id).single());
}

/** Starts an import of an upload or a link. A source that it will replace lends its columns, defaults and schedule. */
export async function beginImport(importer: Importer, input: unknown) {
  const { link, upload, fileName, sourceId } = parseInput(requestSchema, input);
  const sources = () =>
    serviceClient()
      .from('sources')
      .select()
      .is('removed_at', null)
      .match({ is_manual: false, ...theirs(importer) });
  const [chosen] = sourceId ? await resultOf(sources().eq('id', sourceId)) : [];
  if (sourceId && !chosen) throw new Refusal('This source has been removed.', { status: 404 });
  const landlord = importer.landlord && (await landlordWithRoom(importer.landlord.id));
  await countUse(importer, 'sheets');

  const sheet = upload
    ? { bytes: await takeUpload(upload), name: fileName.normalize('NFC'), url: null }
    : link && (await linkedSheet(link));
  if (!sheet) throw new Refusal('Choose a file, or paste a link.');

  const sourceName = chosen?.name ?? (await storedName(importer, sheet.name));
  const source = chosen ?? (await resultOf(sources().eq('name', sourceName))).at(0);
  const start = {
    sourceName,
    options: toOptions(source?.options),
    syncMinutes: source?.sync_minutes,
  };
  return { id: await beginRun(sheet, { ...start, startedBy: importer.email, landlord }), sheetName: sheet.name };
}
