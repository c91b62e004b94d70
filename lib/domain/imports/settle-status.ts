import { readYesOrNo } from '#lib/domain/listings/cells/choices';
import { readStatus } from '#lib/domain/listings/cells/status';
import type { ListingField } from '#lib/domain/listings/field-lists';
import { saysVacant } from '#lib/domain/listings/rows/row-tenant';
import { hasStatusMark } from '#lib/domain/listings/rows/status-marks';
import { dateOrderOf, parseDate } from '#lib/domain/sheets/cells/date';
import type { Column } from '#lib/domain/sheets/columns';
import { isYesOrNoColumn, looksLike, mostly } from './column-contents';
import { wordsOf, type ColumnDraft } from './column-draft';
import { isSize } from './settle-place';

/** Headings over tenants' names in a rent roll, and over other things elsewhere. Yardi's is 'Lease'. */
const MAYBE_TENANTS = /^(?:lease|(?:company|business|customer|client|member|lease|trade)(?: name)?|name|artist)$/;
const NOT_THE_SPACES = /\b(?:building|permit|payment|construction|insurance|application|account|listing)\b/;
const DATED_FIELDS: ListingField[] = ['dateListed', 'availableDate', 'status', 'leaseEnd'];

const hasCell = (draft: ColumnDraft, { index }: Column, test: (text: string) => unknown) =>
  draft.rows.some(({ cells }) => cells[index] && test(cells[index]));

export function settleTenants(draft: ColumnDraft, today: string) {
  // A sublease's end is how long the space is on offer.
  if (
    draft.sample.some(({ cells }) => cells.some((cell) => /^\s*sub-?(lease|let)\s*$/i.test(cell))) &&
    !draft.columns.has('tenant')
  )
    for (const column of draft.guessed('leaseEnd')) draft.move(column, null);

  if (!draft.columns.has('tenant')) {
    const open = [...draft.unread(), ...draft.guessed('contactCompany'), ...draft.guessed('contactName')];
    const isNames = (column: Column) =>
      mostly(
        draft.cells(column).filter((text) => !saysVacant(text)),
        (text) => /\p{L}{2}/u.test(text) && !readStatus(text, today).value,
      );
    const saysSo = (column: Column) => hasCell(draft, column, (text) => /^\W*vacant\W*$/i.test(text));
    const tenants =
      open.find(
        (column) => !/status|note|comment|remark|condition/.test(wordsOf(column)) && saysSo(column) && isNames(column),
      ) ??
      open.find((column) => MAYBE_TENANTS.test(wordsOf(column)) && draft.columns.has('leaseEnd') && isNames(column));
    if (tenants) draft.move(tenants, 'tenant');
  }
  // In a rent roll, it is the tenant who moved in.
  if (draft.columns.has('tenant') || draft.columns.has('leaseEnd'))
    for (const column of draft.guessed('availableDate')) if (/^move in/.test(wordsOf(column))) draft.move(column, null);
}

export function settleStatus(draft: ColumnDraft, today: string) {
  for (const column of draft.guessed('status')) {
    const [words, cells] = [wordsOf(column), draft.cells(column)];
    if (mostly(cells, (text) => text.endsWith('%') || (/^(occupancy|vacancy)$/.test(words) && /^[\d.]+$/.test(text))))
      draft.move(column, null);
    else if (mostly(cells, (text) => isSize(text) && !parseDate(text) && !/^20\d\d$/.test(text)))
      draft.move(column, /^(avail|vacan)/.test(words) ? 'size' : null);
    else if (/^(is )?vacant/.test(words) && cells.length > 0 && cells.every((text) => readYesOrNo(text).value))
      draft.set(
        'status',
        draft.of('status').map((each) => (each === column ? { ...column, whenEmpty: 'no' } : each)),
      );
  }

  const unread = draft.unread().filter((column) => !NOT_THE_SPACES.test(wordsOf(column)));
  if (!draft.columns.has('status')) {
    const namesStatus = (text: string) => /\b(available|vacant|leased|rented|occupied)\b/i.test(text);
    const statuses = [...unread, ...draft.guessed('state')].find((column) => {
      const cells = draft.cells(column);
      const isWorded = !isYesOrNoColumn(cells) && cells.some(namesStatus) && looksLike('status', cells, today);
      return isWorded && !/note|comment|remark/.test(wordsOf(column));
    });
    if (statuses) draft.move(statuses, 'status');
  }
  for (const column of unread) {
    const isFree = !draft.of('status').some(({ index }) => index === column.index);
    if (isFree && hasCell(draft, column, (text) => hasStatusMark(text, column.heading)))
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
