import { surveyWorkbook } from '#lib/domain/imports/plan-tabs';
import { readWorkbook } from '#lib/domain/imports/read-workbook';
import type { SheetOptions } from '#lib/domain/sheets/shapes';
import type { SheetFile } from '#lib/domain/sheets/table';
import type { SheetKind } from '#lib/domain/market/sheets/kinds';
import { readLeases } from '#lib/domain/market/sheets/read-leases';
import { readSnapshots } from '#lib/domain/market/sheets/read-snapshots';
import { parseTable } from '../sheets/parse-table';

type Picture = { bytes: Buffer };

const table = ({ bytes, tab }: SheetFile) => parseTable(bytes, tab);
// Loaded on first use, so that reading a sheet does not wait for sharp.
const pictures = () => import('./resize-photo');

/** All that is done with a file's bytes. These run in a reader's process, and are called through `inReader`. */
export const TASKS = {
  table,
  listings: async (file: SheetFile, options: SheetOptions, now: Date) => readWorkbook(await table(file), options, now),
  survey: async (file: SheetFile, saved: SheetOptions, today: string) =>
    surveyWorkbook(await table(file), saved, today),
  market: async (file: SheetFile, kind: SheetKind, options: SheetOptions, today: string) =>
    (kind === 'snapshots' ? readSnapshots : readLeases)(await table(file), options, today),
  resizePhoto: async ({ bytes }: Picture) => (await pictures()).resizePhoto(bytes),
  reencodePhoto: async ({ bytes }: Picture) => (await pictures()).reencodePhoto(bytes),
  resizeMark: async ({ bytes }: Picture, kind: 'logo' | 'icon') =>
    (await import('./resize-mark')).resizeMark(bytes, kind),
};
