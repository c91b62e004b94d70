import { buffer } from 'node:stream/consumers';
import yauzl from 'yauzl';
import { z } from 'zod';
import { isRefusal, Refusal } from '#lib/domain/refusal';
import type { Table } from '#lib/domain/sheets/table';
import { askService } from '#lib/gateways/ask-service';
import { settings } from '#lib/gateways/settings';
import { inReader } from '#lib/gateways/reader/in-reader';

export const MAX_ARCHIVE_MEGABYTES = 300;
const MAX_WORKBOOKS = 12;
const MAX_WORKBOOK_BYTES = 20 * 2 ** 20;
/** Such as Econ_1923_NTA.xlsx. The archive also has each topic by tract, district and borough. */
const WANTED_WORKBOOK = /(^|\/)(dem|econ|hous)[^/]*nta[^/]*\.xlsx$/i;

/** The tables in one workbook, or in City Planning's archive of them. */
export async function censusTables(bytes: Buffer): Promise<Table[]> {
  const workbooks: Buffer[] = [];
  try {
    for await (const [zip, entry] of entriesOf(bytes)) {
      if (entry.fileName === 'xl/workbook.xml') return [await inReader('table', { bytes })];
      if (WANTED_WORKBOOK.test(entry.fileName) && entry.uncompressedSize <= MAX_WORKBOOK_BYTES)
        workbooks.push(await buffer(await zip.openReadStreamPromise(entry)));
      if (workbooks.length > MAX_WORKBOOKS)
        throw new Refusal(`The archive has over ${MAX_WORKBOOKS} ACS workbooks by tabulation area.`);
    }
  } catch (error) {
    throw isRefusal(error) ? error : new Refusal('This is not a workbook or a zip archive, or it is incomplete.');
  }
  if (workbooks.length === 0)
    throw new Refusal('The archive has no ACS workbook by tabulation area. Unpack any other archive first.');
  const tables = [];
  for (const workbook of workbooks) tables.push(await inReader('table', { bytes: workbook }));
  return tables;
}

async function* entriesOf(bytes: Buffer) {
  const zip = await yauzl.fromBufferPromise(bytes);
  for await (const entry of zip.eachEntry()) yield [zip, entry] as const;
}

/** Tells one download from the next. */
export const censusMarkSchema = z.object({ url: z.string(), headers: z.record(z.string(), z.string()) });
type CensusMark = z.infer<typeof censusMarkSchema>;

/** Null when the archive is the one that was read before. */
export async function downloadCensusTables(last: CensusMark | null) {
  const url = settings().ACS_URL;
  const headers = last?.url === url ? last.headers : {};
  const reply = await askService(new URL(url), { headers, timeoutSeconds: 90, maxMegabytes: MAX_ARCHIVE_MEGABYTES });
  if (!reply) return null;
  const [tag, date] = [reply.headers.get('etag'), reply.headers.get('last-modified')];
  const mark: CensusMark = {
    url,
    headers: { ...(tag && { 'if-none-match': tag }), ...(date && { 'if-modified-since': date }) },
  };
  return { tables: await censusTables(reply.bytes), mark };
}
