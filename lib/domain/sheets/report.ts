export type SkippedRow = { row: number; reason: string };
export type RowWarning = { row: number; column: string; message: string };

export type SheetOptions = {
  /** A field's column. */
  map: Record<string, string>;
  /** A field's value wherever its cell is empty or its column is missing. */
  set: Record<string, string>;
  /** A column's field by its heading, or null for a column that is not read. Other columns go by their headings. */
  columns?: Record<string, string | null>;
  /** The tab of a workbook. */
  tab?: string;
};

export const inRowOrder = <T extends { row: number }>(entries: T[]) => entries.sort((a, b) => a.row - b.row);
