import { Refusal } from '#lib/domain/refusal';
import { cleanText, oneLine } from './cells/text';

export type TableRow = {
  /** The number that a spreadsheet program shows. */
  number: number;
  cells: string[];
  /** Hyperlink targets by column index, which only a workbook has. */
  links?: Record<number, string>;
  hidden?: boolean;
  /** The columns whose cells were cut to MAX_CELL_LENGTH. */
  cutColumns?: number[];
};

/** Empty rows are left out. A text file is one tab with no name. */
export type Tab = { name: string | null; hidden?: boolean; rows: TableRow[]; hiddenColumns?: number[] };
export type Table = { tabs: Tab[] };
/** A file that is yet to be read, and the tab to read if it is a workbook. */
export type SheetFile = { bytes: Uint8Array; tab?: string | null };

/** The text of a row with one filled cell, such as a title. */
export function loneTextOf({ cells }: TableRow): string | null {
  let found: string | null = null;
  for (const cell of cells) {
    if (cell.trim() === '') continue;
    if (found !== null) return null;
    found = cell;
  }
  return found && oneLine(cleanText(found));
}

/** Each row as one line, since a title may be split over cells: 'Property:' and '68 Jay St'. */
export const titleLines = (rows: TableRow[]) => rows.map(({ cells }) => oneLine(cleanText(cells.join(' '))));

export const MAX_SHEET_BYTES = 50 * 1024 * 1024;
export const MAX_DATA_ROWS = 50_000;
/** Columns with something in them. City Planning's census workbooks have several hundred. */
export const MAX_COLUMNS = 1000;
/** The most that Excel lets a cell hold. */
export const MAX_CELL_LENGTH = 32_767;
/** Filled rows times columns, and the characters in them, over all tabs. */
export const MAX_CELLS = 20_000_000;
export const MAX_SHEET_TEXT = 100_000_000;
/** How far down the headings may be, counting filled rows. */
export const HEADING_SEARCH_ROWS = 50;
/** Where a parser can give up, without knowing which rows are titles. */
export const MAX_FILLED_ROWS = MAX_DATA_ROWS + HEADING_SEARCH_ROWS;

export const tooManyRows = () =>
  new Refusal(`The sheet has over ${MAX_DATA_ROWS.toLocaleString('en-US')} rows. Split it into several sources.`);

export const tooManyBytes = () =>
  new Refusal(`The file is over ${MAX_SHEET_BYTES / 1024 / 1024} MB. Split it into several sources.`);
