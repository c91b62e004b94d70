import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import Papa from 'papaparse';
import type { CityRow } from '#lib/domain/records/city-rows';
import type { CsvPlace } from '#lib/domain/records/shapes';
import { Refusal } from '#lib/domain/refusal';
import { censusTables, MAX_ARCHIVE_MEGABYTES } from './census-workbooks';
import { parseRows } from './open-data';

const MAX_ROW_MEGABYTES = 2;
const SLICE_BYTES = 4_000_000;
const BYTE_ORDER_MARK = '\xef\xbb\xbf';

/** A portal export (CSV), a saved API reply (JSON), MapPLUTO's GeoJSON, or an ACS workbook or archive. `read` stops at its end. */
export type RecordFile = { size: number; read(offset: number, length: number): Promise<Buffer> };

export async function fileOnDisk(path: string): Promise<RecordFile> {
  const file = await stat(path).catch(() => null);
  if (!file?.isFile()) throw new Refusal(`Cannot read ${path}: there is no such file.`);
  return {
    size: file.size,
    read: (start, length) => buffer(createReadStream(path, { start, end: start + length - 1 })),
  };
}

/** By content rather than name. */
export async function formatOf(file: RecordFile) {
  const start = (await file.read(0, 200)).toString().trimStart();
  if (start.startsWith('<')) throw new Refusal('The file is a web page, not a download of city records.');
  return start.startsWith('PK\x03\x04') ? 'workbooks' : /^[[{]/.test(start) ? 'json' : 'csv';
}

function readWhole(file: RecordFile) {
  if (file.size > MAX_ARCHIVE_MEGABYTES * 2 ** 20)
    throw new Refusal(`The file is over ${MAX_ARCHIVE_MEGABYTES} MB. Only CSV may be larger.`);
  return file.read(0, file.size);
}

export const readWorkbooks = async (file: RecordFile) => censusTables(await readWhole(file));

/** `next` is where the rows after these begin, and null at the end of the file. */
type Slice = { rows: CityRow[]; next: CsvPlace | null };

const fromLatin1 = (cell: string) => (/[\x80-\xff]/.test(cell) ? Buffer.from(cell, 'latin1').toString() : cell);

/** A citywide export runs to gigabytes, so CSV is never held whole. */
async function csvSlice(file: RecordFile, place: CsvPlace): Promise<Slice> {
  const isLast = place.offset + SLICE_BYTES >= file.size;
  // One character for each byte, so that the parser's cursor is a place in the file.
  const bytes = (await file.read(place.offset, SLICE_BYTES)).toString('latin1');
  const skipped = bytes.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK.length : 0;
  const lines: { cells: string[]; end: number }[] = [];
  Papa.parse<string[]>(bytes.slice(skipped), {
    delimiter: ',',
    newline: bytes.includes('\n') ? '\n' : '\r',
    step: ({ data, meta }) => lines.push({ cells: data.map(fromLatin1), end: skipped + meta.cursor }),
  });
  if (!isLast) lines.pop();

  let { headings, rowCount } = place;
  const rows: CityRow[] = [];
  for (const { cells } of lines) {
    if (cells.length === 1 && !cells[0]?.trim()) continue;
    if (++rowCount === 1) headings = cells;
    else if (cells.length === headings.length)
      rows.push(Object.fromEntries(headings.map((heading, column) => [heading, cells[column]])));
    else
      throw new Refusal(`Row ${rowCount} has ${cells.length} of ${headings.length} cells. The file may be incomplete.`);
  }
  const length = lines.at(-1)?.end ?? 0;
  // One quotation mark that is not closed would make a single row of all the rest.
  if (bytes.length - length > MAX_ROW_MEGABYTES * 2 ** 20)
    throw new Refusal(`Row ${rowCount + 1} is over ${MAX_ROW_MEGABYTES} MB. A quotation mark may not be closed.`);
  return { rows, next: isLast ? null : { offset: place.offset + length, headings, rowCount } };
}

/** The rows that begin at `place`, or at the start. */
export async function readRows(file: RecordFile, place: CsvPlace | null): Promise<Slice> {
  if (place || (await formatOf(file)) === 'csv')
    return csvSlice(file, place ?? { offset: 0, headings: [], rowCount: 0 });
  const rows = parseRows(new TextDecoder().decode(await readWhole(file)));
  if (!rows) throw new Refusal("The file is not a JSON list of rows. Use the portal's CSV export.");
  return { rows, next: null };
}
