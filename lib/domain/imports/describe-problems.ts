import { plural } from '#lib/domain/format';
import { isRepeat, type SheetReport } from './report';

/** Every skipped row and warning, with rows that share a message on one line. */
export function describeProblems({ skipped, warnings }: Pick<SheetReport, 'skipped' | 'warnings'>): string[] {
  const repeats = skipped.filter(isRepeat);
  const rowsByMessage = new Map<string, number[]>();
  const note = (message: string, row: number) =>
    rowsByMessage.get(message)?.push(row) ?? rowsByMessage.set(message, [row]);

  for (const { row, reason } of skipped) if (!isRepeat({ row, reason })) note(`Skipped: ${reason}`, row);
  for (const { row, column, message } of warnings) note(`Warning (${column}): ${message}`, row);

  const lines = [...rowsByMessage].map(
    ([message, rows]) => `${message} [row${rows.length > 1 ? 's' : ''} ${rows.join(', ')}]`,
  );
  if (repeats.length === 0) return lines;
  return [
    ...lines,
    `Skipped: ${plural(repeats.length, 'row')} for a space that another row has. The command \`check\` lists each.`,
  ];
}
