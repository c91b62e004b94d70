import { z } from 'zod';
import { notWhole, openArchive, tableIn, type Source } from './archive';
import { FILES_TABLE } from './stored-files';

const rowSchema = z.array(z.string().nullable());

function widthOf(line: string) {
  try {
    return rowSchema.parse(JSON.parse(line)).length;
  } catch {
    return NaN;
  }
}

/** Opens an archive as a restore does, and reads every row too: each must have its table's columns. */
export async function proveArchive(source: Source) {
  const widths = new Map<string, Set<number>>();
  let row_count = 0;
  const { manifest, files } = await openArchive(source, (entry, bytes) => {
    const table = tableIn(entry);
    if (!table) return;
    const lines = bytes.toString().split('\n');
    const seen = widths.get(table) ?? new Set();
    for (const line of lines) seen.add(widthOf(line));
    widths.set(table, seen);
    if (table !== FILES_TABLE) row_count += lines.length;
  });
  for (const [table, seen] of widths)
    if (seen.size > 1 || !seen.has(manifest.layout.columns[table]?.length ?? 0))
      throw notWhole(source, `the rows of ${table} do not fit its columns`);
  return { row_count, file_count: files.size };
}
