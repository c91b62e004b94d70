import { Readable } from 'node:stream';
import { newYorkDate } from '#lib/domain/calendar';
import { csvLines } from '#lib/domain/csv';

/** Streams pages of rows as a file named for today. */
export function csvDownload(name: string, pages: AsyncIterable<unknown[][]> | unknown[][][]) {
  async function* lines() {
    // Without this mark, Excel misreads accents.
    yield Buffer.from('\ufeff');
    for await (const rows of pages) yield Buffer.from(csvLines(rows));
  }
  return new Response(Readable.toWeb(Readable.from(lines())) as ReadableStream, {
    headers: {
      'content-type': 'text/csv; charset=utf-8',
      'content-disposition': `attachment; filename="${name}-${newYorkDate(new Date())}.csv"`,
    },
  });
}
