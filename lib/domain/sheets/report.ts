/** `tab` is given where a workbook has several. */
export type RowPlace = { row: number; tab?: string | null };
export type SkippedRow = RowPlace & { reason: string };
export type RowWarning = RowPlace & { column: string; message: string };

/** What follows the word 'row': 4, or 4 of ‘Brooklyn’. */
export const rowName = ({ row, tab }: RowPlace) => (tab ? `${row} of ‘${tab}’` : String(row));

export const inRowOrder = <T extends { row: number }>(entries: T[]) => entries.sort((a, b) => a.row - b.row);
