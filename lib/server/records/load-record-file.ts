import { basename } from 'node:path';
import { newYorkDate } from '#lib/domain/calendar';
import { missingColumns, type CityRow } from '#lib/domain/records/city-rows';
import { DATASETS, type Dataset } from '#lib/domain/records/datasets';
import { addTallies, EMPTY_TALLY } from '#lib/domain/records/tally';
import { KEPT_YEARS, yearsBefore } from '#lib/domain/records/permit-scope';
import { LOT_LAYOUT } from '#lib/domain/records/read-lots';
import { PERMIT_LAYOUTS } from '#lib/domain/records/read-permits';
import { Refusal } from '#lib/domain/refusal';
import { keysOf } from '#lib/domain/shapes';
import { openRecordFile } from '#lib/gateways/records/record-file';
import { sitePostalCodes, storeCensus, storeLots, storePermits } from './store-records';
import { noteFailure, noteProgress, noteSuccess, type Progress } from './sync-log';

const MAX_MISSING_COLUMNS = 2;

/** The dataset that a file is nearest to, so that one with a renamed column is told which. */
function datasetOf(rows: CityRow[]) {
  const layouts = { pluto: LOT_LAYOUT, ...PERMIT_LAYOUTS };
  const [nearest] = keysOf(layouts)
    .options.map((dataset) => ({ dataset, missing: missingColumns<string>(rows, layouts[dataset]).length }))
    .sort((a, b) => a.missing - b.missing);
  if (!nearest || nearest.missing > MAX_MISSING_COLUMNS)
    throw new Refusal('The file is not PLUTO, DOB NOW permits, DOB Permit Issuance or an ACS workbook.');
  return nearest.dataset;
}

type Options = { expected: Dataset[]; now: Date; onProgress?(progress: Progress): void };

/** Loads a download of any dataset, which it tells by the headings. */
export async function loadRecordFile(path: string, { expected, now, onProgress }: Options): Promise<Progress> {
  const today = newYorkDate(now);
  const scope = { postalCodes: await sitePostalCodes(), since: yearsBefore(today, KEPT_YEARS), today };
  const file = await openRecordFile(path);
  function begin(dataset: Dataset): Progress {
    if (!expected.includes(dataset))
      throw new Refusal(`The file is ${DATASETS[dataset].name}, not ${expected.join(' or ')}.`);
    return { dataset, file: basename(path), tally: EMPTY_TALLY };
  }

  let progress: Progress | undefined;
  try {
    if ('tables' in file) {
      progress = begin('acs');
      progress.tally = await storeCensus(file.tables);
    } else {
      let dataset: ReturnType<typeof datasetOf> | undefined;
      for await (const rows of file.batches) {
        dataset ??= datasetOf(rows);
        progress ??= begin(dataset);
        const tally = await (dataset === 'pluto' ? storeLots(rows) : storePermits(dataset, rows, scope));
        progress.tally = addTallies(progress.tally, tally);
        await noteProgress(progress);
        onProgress?.(progress);
      }
    }
  } catch (error) {
    if (progress) await noteFailure(progress, error);
    throw error;
  }
  if (!progress) throw new Refusal('The file has no rows.');
  await noteSuccess(progress);
  return progress;
}
