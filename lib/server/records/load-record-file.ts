import { basename } from 'node:path';
import { newYorkDate } from '#lib/domain/calendar';
import { missingColumns, type CityRow } from '#lib/domain/records/city-rows';
import { DATASETS, type Dataset } from '#lib/domain/records/datasets';
import { addTallies, EMPTY_TALLY } from '#lib/domain/records/tally';
import { KEPT_YEARS, yearsBefore } from '#lib/domain/records/permit-scope';
import { LOT_LAYOUT } from '#lib/domain/records/read-lots';
import { PERMIT_LAYOUTS } from '#lib/domain/records/read-permits';
import type { CsvPlace } from '#lib/domain/records/shapes';
import { Refusal } from '#lib/domain/refusal';
import { keysOf } from '#lib/domain/shapes';
import { PAGE_SIZE } from '#lib/gateways/records/open-data';
import { fileOnDisk, formatOf, readRows, readWorkbooks, type RecordFile } from '#lib/gateways/records/record-file';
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

/** Tells by the headings. */
export async function datasetInFile(file: RecordFile): Promise<Dataset> {
  if ((await formatOf(file)) === 'workbooks') return 'acs';
  const { rows } = await readRows(file, null);
  if (rows.length === 0) throw new Refusal('The file has no rows.');
  return datasetOf(rows.slice(0, PAGE_SIZE));
}

/** Stores one slice of a file, and says where the next begins. */
export async function fileStep(dataset: Dataset, file: RecordFile, place: CsvPlace | null, now: Date) {
  if (dataset === 'acs') return { tally: await storeCensus(await readWorkbooks(file)), next: null };
  const today = newYorkDate(now);
  const scope = { postalCodes: await sitePostalCodes(), since: yearsBefore(today, KEPT_YEARS), today };
  const { rows, next } = await readRows(file, place);
  let tally = EMPTY_TALLY;
  for (let start = 0; start < rows.length; start += PAGE_SIZE) {
    const batch = rows.slice(start, start + PAGE_SIZE);
    tally = addTallies(tally, await (dataset === 'pluto' ? storeLots(batch) : storePermits(dataset, batch, scope)));
  }
  return { tally, next };
}

export const percentRead = ({ offset }: CsvPlace, size: number) => Math.floor((100 * offset) / size);

type Options = { expected: Dataset[]; now: Date; onProgress?(progress: Progress): void };

/** Loads a download of any dataset from this machine's disk. */
export async function loadRecordFile(path: string, { expected, now, onProgress }: Options): Promise<Progress> {
  const file = await fileOnDisk(path);
  const dataset = await datasetInFile(file);
  if (!expected.includes(dataset))
    throw new Refusal(`The file is ${DATASETS[dataset].name}, not ${expected.join(' or ')}.`);

  const progress = { dataset, file: basename(path), tally: EMPTY_TALLY };
  try {
    for (let place: CsvPlace | null = null; ;) {
      const { tally, next } = await fileStep(dataset, file, place, now);
      progress.tally = addTallies(progress.tally, tally);
      if (!next) break;
      place = next;
      await noteProgress(progress, { percent_read: percentRead(place, file.size) });
      onProgress?.(progress);
    }
  } catch (error) {
    await noteFailure(progress, error);
    throw error;
  }
  await noteSuccess(progress);
  return progress;
}
