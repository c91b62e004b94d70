import { readStatus, statusKey } from '#lib/domain/listings/cells/status';
import type { ListingField } from '#lib/domain/listings/field-lists';
import { readStatusCell } from '#lib/domain/listings/rows/row-standing';
import type { Title } from '#lib/domain/listings/rows/row-titles';
import type { Status } from '#lib/domain/listings/space';
import { parseDate } from '#lib/domain/sheets/cells/date';
import { cleanText, oneLine } from '#lib/domain/sheets/cells/text';
import type { Column } from '#lib/domain/sheets/columns';
import type { ColumnDraft } from './column-draft';
import type { StatusWords } from './shapes';

/** A column with more different values is no column of statuses, unless it is read as one. */
const FEW_WORDS = 12;
const MOST_WORDS = 40;
const LONGEST_WORD = 60;
const MAY_BE_STATUS: (ListingField | null)[] = [null, 'status', 'listingStatus', 'statusMark'];

/** The words that cannot be read come first, then the commonest. A date or a wait speaks for itself. */
function tally(texts: string[], usualOf: (text: string) => Status | null): StatusWords {
  const counts = new Map<string, number>();
  for (const text of texts) counts.set(text, (counts.get(text) ?? 0) + 1);
  const words = new Map<string, StatusWords[number]>();
  for (const [typed, rowCount] of counts) {
    const text = oneLine(cleanText(typed));
    if (!text || text.length > LONGEST_WORD) continue;
    const word = words.get(statusKey(text)) ?? { text, rowCount: 0, usual: usualOf(text) };
    word.rowCount += rowCount;
    if (!/\d\d/.test(text) || !(word.usual ?? parseDate(text))) words.set(statusKey(text), word);
  }
  return [...words.values()]
    .sort((a, b) => Number(a.usual !== null) - Number(b.usual !== null) || b.rowCount - a.rowCount)
    .slice(0, MOST_WORDS);
}

/** The words of a column that is the status, or that the operator may choose as it. */
export function wordsOfColumn(draft: ColumnDraft, column: Column, field: ListingField | null, today: string) {
  const sampled = new Set(draft.cells(column));
  const isFew = sampled.size <= FEW_WORDS && ![...sampled].some((text) => /^\W*\d[\d,.]+/.test(text));
  if (!MAY_BE_STATUS.includes(field) || (field !== 'status' && !isFew)) return [];
  const texts = draft.rows.map(({ cells }) => cells[column.index] ?? '');
  return tally(texts, (text) => readStatusCell(text, column, today).value?.status ?? null);
}

export function titleWordsOf(titles: Title[], today: string) {
  if (!titles.some(({ kind }) => kind === 'status')) return [];
  const texts = titles.flatMap(({ kind, text }) => (kind === 'status' || kind === 'name' ? text : []));
  return tally(texts, (text) => readStatus(text, today).value?.status ?? null);
}
