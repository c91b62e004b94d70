// A download that an admin sends waits in storage in parts, and a job reads one slice of it at a time.
import { z } from 'zod';
import { parseInput } from '#lib/domain/parse-input';
import { DATASETS } from '#lib/domain/records/datasets';
import { csvPlaceSchema, tallySchema } from '#lib/domain/records/shapes';
import { addTallies, EMPTY_TALLY } from '#lib/domain/records/tally';
import { isRefusal, Refusal } from '#lib/domain/refusal';
import { keysOf } from '#lib/domain/shapes';
import { MAX_ADMIN_UPLOAD_BYTES } from '#lib/domain/uploads/parts';
import { uploadSchemaOf } from '#lib/domain/uploads/schemas';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import { discardUpload, keepUpload, uploadInPlace } from '#lib/server/uploads/large-uploads';
import { datasetInFile, fileStep, percentRead } from './load-record-file';
import { noteFailure, noteProgress, noteSuccess } from './sync-log';

const sentSchema = z.object({
  file: z.string().transform((name) => name.slice(0, 200)),
  upload: uploadSchemaOf(MAX_ADMIN_UPLOAD_BYTES),
});

export const fileRunSchema = sentSchema.extend({
  dataset: keysOf(DATASETS),
  tally: tallySchema,
  place: csvPlaceSchema.nullable(),
});
type FileRun = z.infer<typeof fileRunSchema>;

export async function startFileLoad(input: unknown) {
  const { file, upload } = parseInput(sentSchema, input);
  try {
    const dataset = await datasetInFile(uploadInPlace(upload));
    const { name } = DATASETS[dataset];
    const run: FileRun = { dataset, file, upload, tally: EMPTY_TALLY, place: null };
    if (!(await resultOf(serviceClient().rpc('queue_city_sync', { run }))))
      throw new Refusal(`${name} is being updated now. Load the file when that has ended.`);
    return { done: `Started to load ${name} from ${file}.`, href: '/admin/city-records' };
  } catch (error) {
    if (isRefusal(error)) await discardUpload(upload);
    throw error;
  }
}

/** Gives the run's next step, or null at its end. A fault that is not the file's is thrown while the job has tries left. */
export async function advanceFileLoad(run: FileRun, now: Date, isLastTry: boolean): Promise<FileRun | null> {
  try {
    await keepUpload(run.upload);
    const { tally, next: place } = await fileStep(run.dataset, uploadInPlace(run.upload), run.place, now);
    const next = { ...run, tally: addTallies(run.tally, tally), place };
    if (place) {
      await noteProgress(next, { percent_read: percentRead(place, run.upload.size) });
      return next;
    }
    await noteSuccess(next);
  } catch (error) {
    if (!isLastTry && !(isRefusal(error) && error.status < 500)) throw error;
    await noteFailure(run, error);
  }
  await discardUpload(run.upload);
  return null;
}
