import { readYesOrNo } from '#lib/domain/listings/cells/choices';
import { readStatus } from '#lib/domain/listings/cells/status';
import type { ListingField } from '#lib/domain/listings/field-lists';
import { hasStatusMark } from '#lib/domain/listings/rows/status-marks';
import { dateOrderOf, parseDate } from '#lib/domain/sheets/cells/date';
import type { Column } from '#lib/domain/sheets/columns';
import { isYesOrNoColumn, looksLike, mostly } from './column-contents';
import { wordsOf, type ColumnDraft } from './column-draft';
import { isSize } from './settle-place';

const NOT_THE_SPACES = /\b(?:building|permit|payment|construction|insurance|application|account|listing)\b/;
const DATED_FIELDS: ListingField[] = ['dateListed', 'availableDate', 'status', 'leaseEnd', 'tenure'];
const POSSESSION =
  /^(?:(?:date|of|when|est|estimated|expected|anticipated|earliest|next) )*(?:avail|available|availability|possession|poss|delivery|occupancy|free|ready)(?: (?:date|from|on|as of|by|for occupancy|timing))?$/;
const MOVE_OUT = /^(?:(?:expected|est) )?(?:move out|vacate|vacating|vacates|vacant)(?: date| on| from| as of)?$/;
const START = /^(?:(?:earliest|target|lease) )?(?:start|starting|commencement)(?: date)?$|^(?:timing|when)$/;
const AT_ONCE = /^(?:now|immediate(?:ly)?)$/i;

/** 'Delivery' over dates is when the space is free, and over 'White box' is not. */
export function settlePossession(draft: ColumnDraft, today: string) {
  const isWhen = (text: string) => readYesOrNo(text).value === null && readStatus(text, today).value;
  const isRentRoll = draft.columns.has('tenant') || draft.columns.has('leaseEnd');
  for (const column of draft.unread()) {
    const isNamed = POSSESSION.test(wordsOf(column)) || (!isRentRoll && MOVE_OUT.test(wordsOf(column)));
    const cells = draft.cells(column);
    const isAhead = (text: string) => (readStatus(text, today).value?.date ?? today) > today;
    // Whatever its heading, a column with 'Immediate' beside a day to come is about possession.
    const isShown = () =>
      (cells.some((text) => AT_ONCE.test(text)) || (!isRentRoll && START.test(wordsOf(column)))) && cells.some(isAhead);
    if ((isNamed || (!draft.columns.has('availableDate') && isShown())) && mostly(cells, isWhen))
      draft.move(column, 'availableDate');
  }
}

export function settleStatus(draft: ColumnDraft, today: string) {
  const amend = (column: Column, more: Partial<Column>) =>
    draft.set(
      'status',
      draft.of('status').map((each) => (each === column ? { ...column, ...more } : each)),
    );
  for (const column of draft.guessed('status')) {
    const [words, cells] = [wordsOf(column), draft.cells(column)];
    if (mostly(cells, (text) => text.endsWith('%') || (/^(occupancy|vacancy)$/.test(words) && /^[\d.]+$/.test(text))))
      draft.move(column, null);
    else if (mostly(cells, (text) => isSize(text) && !parseDate(text) && !/^20\d\d$/.test(text)))
      draft.move(column, /^(avail|vacan)/.test(words) ? 'size' : null);
    else if (/^(is )?vacant/.test(words) && cells.length > 0 && cells.every((text) => readYesOrNo(text).value))
      amend(column, { whenEmpty: 'no' });
    // On a broker's list, with no 'Vacant' beside it, it is the listing that is 'Active'.
    else if (/^(lease|tenant) status$/.test(words) && draft.hasCell(column, (text) => /^vacant/i.test(text)))
      amend(column, { isOfLeases: true });
  }

  const unread = draft.unread().filter((column) => !NOT_THE_SPACES.test(wordsOf(column)));
  if (!draft.columns.has('status')) {
    const namesStatus = (text: string) => /\b(available|vacant|leased|rented|occupied|on market)\b/i.test(text);
    const statuses = [...unread, ...draft.guessed('state')].find((column) => {
      const cells = draft.cells(column);
      const isWorded = !isYesOrNoColumn(cells) && cells.some(namesStatus) && looksLike('status', cells, today);
      return isWorded && !/note|comment|remark/.test(wordsOf(column));
    });
    if (statuses) draft.move(statuses, 'status');
  }
  for (const column of unread) {
    const isFree = !draft.of('status').some(({ index }) => index === column.index);
    if (isFree && draft.hasCell(column, (text) => hasStatusMark(text, column.heading)))
      draft.move(column, 'statusMark');
  }
}

/** Each column of dates is day first or month first by its own cells. */
export function settleDateOrders(draft: ColumnDraft) {
  const orderOf = ({ index }: Column) => dateOrderOf(draft.rows.map(({ cells }) => cells[index] ?? ''));
  const dated = DATED_FIELDS.map(
    (field) => [field, draft.of(field).map((column) => ({ ...column, dateOrder: orderOf(column) }))] as const,
  );
  const all = dated.flatMap(([, columns]) => columns);
  if (all.some(({ dateOrder }) => dateOrder === 'day')) for (const column of all) column.dateOrder ??= 'doubtful';
  for (const [field, columns] of dated) draft.set(field, columns);
}
