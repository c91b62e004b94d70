export type SkippedRow = { row: number; reason: string };
export type RowWarning = { row: number; column: string; message: string };

export const inRowOrder = <T extends { row: number }>(entries: T[]) => entries.sort((a, b) => a.row - b.row);
