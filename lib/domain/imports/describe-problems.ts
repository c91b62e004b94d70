import { plural } from '#lib/domain/format';
import { groupBy } from '#lib/domain/group-by';
import type { RowPlace } from '#lib/domain/sheets/report';
import { isRepeat, tabText, type SheetReport } from './report';

/** 'rows 4, 9', or 'Brooklyn: rows 4, 9; Queens: row 2'. */
export const rowsText = (places: RowPlace[]) =>
  [...groupBy(places, ({ tab }) => tab)]
    .map(
      ([tab, rows]) =>
        `${tab ? `${tab}: ` : ''}row${rows.length > 1 ? 's' : ''} ${rows.map(({ row }) => row).join(', ')}`,
    )
    .join('; ');

/** Every tab, skipped row and warning, with rows that share a message on one line. */
export function describeProblems({ skipped, warnings, tabs = [] }: Omit<SheetReport, 'listings'>): string[] {
  const repeats = skipped.filter(isRepeat);
  const unread = new Set(tabs.flatMap(({ name, why }) => (why ? name : [])));
  const problems = [
    ...skipped.filter((row) => !isRepeat(row)).map((row) => ({ ...row, text: `Skipped: ${row.reason}` })),
    ...warnings
      .filter(({ tab }) => !tab || !unread.has(tab))
      .map((row) => ({ ...row, text: `Warning (${row.column}): ${row.message}` })),
  ];
  const lines = [
    ...tabs.map((tab) => `Tab '${tab.name}': ${tabText(tab)}`),
    ...[...groupBy(problems, ({ text }) => text)].map(([text, rows]) => `${text} [${rowsText(rows)}]`),
  ];
  if (repeats.length === 0) return lines;
  return [
    ...lines,
    `Skipped: ${plural(repeats.length, 'row')} for a space that another row has. The command \`check\` lists each.`,
  ];
}
