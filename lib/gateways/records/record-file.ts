import { createReadStream } from 'node:fs';
import { readFile, stat } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import Papa from 'papaparse';
import type { CityRow } from '#lib/domain/records/city-rows';
import { Refusal } from '#lib/domain/refusal';
import type { Table } from '#lib/domain/sheets/table';
import { censusTables, MAX_ARCHIVE_MEGABYTES } from './census-workbooks';
import { PAGE_SIZE, parseRows } from './open-data';

const MAX_ROW_MEGABYTES = 2;

/** A citywide export runs to gigabytes, so CSV is never held whole. */
async function* csvRows(path: string) {
  const file = createReadStream(path, 'utf8');
  const parser = Papa.parse(Papa.NODE_STREAM_INPUT, { delimiter: ',', skipEmptyLines: true });
  let headings: string[] | undefined;
  let number = 0;
  // One quotation mark that is not closed would make a single row of all the rest.
  let sinceLastRow = 0;
  file.on('data', ({ length }) => {
    if ((sinceLastRow += length) <= MAX_ROW_MEGABYTES * 2 ** 20) return;
    parser.destroy(
      new Refusal(`Row ${number + 1} is over ${MAX_ROW_MEGABYTES} MB. A quotation mark may not be closed.`),
    );
  });
  try {
    for await (const cells of file.on('error', (error) => parser.destroy(error)).pipe(parser) as AsyncIterable<
      string[]
    >) {
      sinceLastRow = 0;
      headings ??= cells;
      if (++number === 1) continue;
      if (cells.length !== headings.length)
        throw new Refusal(`Row ${number} has ${cells.length} of ${headings.length} cells. The file may be incomplete.`);
      yield Object.fromEntries(headings.map((heading, column) => [heading, cells[column]]));
    }
  } finally {
    file.destroy();
  }
}

async function* batchesOf(rows: Iterable<CityRow> | AsyncIterable<CityRow>) {
  let batch: CityRow[] = [];
  for await (const row of rows) {
    if (batch.push(row) < PAGE_SIZE) continue;
    yield batch;
    batch = [];
  }
  if (batch.length > 0) yield batch;
}

type RecordFile = { tables: Table[] } | { batches: AsyncIterable<CityRow[]> };

/** Opens a portal export (CSV), a saved API reply (JSON), or an ACS workbook or archive, by content rather than name. */
export async function openRecordFile(path: string): Promise<RecordFile> {
  const file = await stat(path).catch(() => null);
  if (!file?.isFile()) throw new Refusal(`Cannot read ${path}: there is no such file.`);
  const start = (await buffer(createReadStream(path, { end: 200 }))).toString().trimStart();
  if (start.startsWith('<')) throw new Refusal('The file is a web page, not a download of city records.');
  if (!/^(PK\x03\x04|[[{])/.test(start)) return { batches: batchesOf(csvRows(path)) };

  if (file.size > MAX_ARCHIVE_MEGABYTES * 2 ** 20)
    throw new Refusal(`The file is over ${MAX_ARCHIVE_MEGABYTES} MB. Only CSV may be larger.`);
  const bytes = await readFile(path);
  if (start.startsWith('PK')) return { tables: await censusTables(bytes) };
  const rows = parseRows(new TextDecoder().decode(bytes));
  if (!rows) throw new Refusal("The file is not a JSON list of rows. Use the portal's CSV export.");
  return { batches: batchesOf(rows) };
}
