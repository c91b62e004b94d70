import { setTimeout as sleep } from 'node:timers/promises';
import { fromCallersFolder } from '#cli/setup/environment';
import { DATASET_NAMES, PERMIT_DATASETS, type Dataset } from '#lib/domain/records/datasets';
import { tallyText } from '#lib/domain/records/tally';
import { advanceSync, newSync } from '#lib/server/records/advance-sync';
import { loadRecordFile } from '#lib/server/records/load-record-file';
import { forgetMark, type Progress } from '#lib/server/records/sync-log';
import { withDatabase } from './with-database';

const ROWS_PER_PROGRESS_LINE = 5000;

function progressPrinter() {
  let printed = 0;
  return ({ dataset, tally }: Progress) => {
    if (tally.read - printed < ROWS_PER_PROGRESS_LINE) return;
    printed = tally.read;
    console.log(`${dataset}: ${tally.read.toLocaleString('en-US')} rows so far...`);
  };
}

/** Returns the cause of a failure, if there was one. */
async function syncFromPublisher(dataset: Dataset, full: boolean) {
  console.log(`${dataset}: asking the publisher...`);
  if (full) await forgetMark(dataset);
  const print = progressPrinter();
  let run = newSync(dataset);
  while ((run = await advanceSync(run, new Date())).state === 'running') {
    if (run.cause) console.log(`${dataset}: ${run.cause} Trying again in ${run.waitSeconds} s...`);
    print(run);
    await sleep(run.waitSeconds * 1000);
  }
  if (run.state === 'failed') return `${dataset}: ${run.cause}`;
  console.log(`${dataset}: ${run.tally.read > 0 ? tallyText(run.tally) : 'nothing new'}.`);
}

async function loadFile(path: string, expected: Dataset[]) {
  try {
    const { dataset, file, tally } = await loadRecordFile(fromCallersFolder(path), {
      expected,
      now: new Date(),
      onProgress: progressPrinter(),
    });
    console.log(`${dataset} from ${file}: ${tallyText(tally)}.`);
  } catch (error) {
    return `${path}: ${(error as Error).message}`;
  }
}

/** One dataset's failure does not stop the others. */
export async function sync(
  name: Dataset | 'permits' | undefined,
  { file, full = false }: { file?: string[]; full?: boolean },
) {
  const datasets = name === 'permits' ? PERMIT_DATASETS : name ? [name] : DATASET_NAMES;
  const failures = await withDatabase(async () => {
    const causes = [];
    if (file) for (const path of file) causes.push(await loadFile(path, datasets));
    else for (const dataset of datasets) causes.push(await syncFromPublisher(dataset, full));
    return causes.filter(Boolean);
  });
  if (failures.length > 0) throw new Error(`${failures.join(' ')} The records that the site had are kept.`);
}
