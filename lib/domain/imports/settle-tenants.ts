import { readStatus } from '#lib/domain/listings/cells/status';
import { saysVacant } from '#lib/domain/listings/rows/row-tenant';
import { readDate } from '#lib/domain/sheets/cells/date';
import type { Column } from '#lib/domain/sheets/columns';
import { mostly } from './column-contents';
import { wordsOf, type ColumnDraft } from './column-draft';

/** Headings over tenants' names in a rent roll, and over other things elsewhere. Yardi's is 'Lease'. */
const MAYBE_TENANTS =
  /^(?:lease|(?:company|business|customer|client|member|lease|trade|artist)(?: name)?|(?:first |last |full )?name)$/;
const LIKELY_TENANTS = /^(?:company|business|customer|member|trade|artist)(?: name)?$/;
const FIRM = /\b(?:llc|inc|corp|ltd|llp|pllc)\b/i;
/** Only somebody who rents the space has these. */
const LEDGER = /^(?:balance(?: due)?|past due|arrears|deposits? held|last payment(?: date)?|paid (?:thru|through))$/;
const LEASE_START =
  /^(?:lease (?:start|starts|from|begin|commencement|signed)|commencement|lcd|date (?:leased|rented|signed)|(?:leased|rented) (?:on|date|since)|(?:tenant|occupied) since|moved in)(?: date)?$/;
const START = /^(?:start|starts|from|begin|commencement)(?: date)?$/;
const END = /^(?:end|ends|to|thru|through|until|expires|exp)(?: date)?$/;
const LEASE_SPAN = /^(?:current )?lease (?:dates|period|term|start end)$/;
const TWO_DATES = /\d[/.-]\d+[/.-]\d+ ?(?:\p{Pd}|to|thru) ?\d+[/.-]\d+[/.-]\d/u;

/** Whether the column is filled beside a status that says the space is free. */
const isBesideOffers = (draft: ColumnDraft, { index }: Column) =>
  draft.sample.some(
    ({ cells }) =>
      /\w/.test(cells[index] ?? '') &&
      draft.of('status').some((status) => /^\W*avail/i.test(cells[status.index] ?? '')),
  );

function findNames(draft: ColumnDraft, isRentRoll: boolean, today: string) {
  const open = [...draft.unread(), ...draft.guessed('contactCompany'), ...draft.guessed('contactName')];
  const namesIn = (column: Column) => draft.cells(column).filter((text) => !saysVacant(text));
  const isNames = (column: Column) =>
    mostly(namesIn(column), (text) => /\p{L}{2}/u.test(text) && !readStatus(text, today).value);
  const saysSo = (column: Column) =>
    !/status|note|comment|remark|condition/.test(wordsOf(column)) &&
    (draft.hasCell(column, (text) => /^\W*vacant\W*$/i.test(text)) ||
      (draft.cells(column).some((text) => /^available$/i.test(text)) &&
        namesIn(column).some((text) => FIRM.test(text))));
  const hasContacts = (['contactName', 'contactPhone', 'contactEmail'] as const).some((field) =>
    draft.columns.has(field),
  );
  // A landlord's or a broker's firm repeats, fills every row, or is the company of a contact.
  function differsBySuite(column: Column) {
    const names = namesIn(column);
    const isVaried = new Set(names).size > Math.max(1, names.length / 2) && names.length < draft.sample.length;
    return isVaried && !(hasContacts && /^company/.test(wordsOf(column))) && !isBesideOffers(draft, column);
  }
  return (
    open.find((column) => saysSo(column) && isNames(column)) ??
    open.find((column) => isRentRoll && MAYBE_TENANTS.test(wordsOf(column)) && isNames(column)) ??
    open.find((column) => LIKELY_TENANTS.test(wordsOf(column)) && isNames(column) && differsBySuite(column))
  );
}

/** Finds the columns that show a suite to be let, where their headings alone do not. */
export function settleTenants(draft: ColumnDraft, today: string) {
  for (const column of [...draft.unread(), ...draft.guessed('leaseTerm')])
    if (LEASE_SPAN.test(wordsOf(column)) && mostly(draft.cells(column), (text) => TWO_DATES.test(text)))
      draft.move(column, 'leaseEnd');

  const hasBegun = (text: string) => (readDate(text).value ?? today) < today;
  const unread = draft.unread();
  // 'From' and 'To' side by side are a lease, where most have begun.
  for (const column of unread.filter((each) => END.test(wordsOf(each)))) {
    const start = unread.find((each) => each.index === column.index - 1 && START.test(wordsOf(each)));
    if (start && mostly(draft.cells(start), hasBegun)) draft.move(column, 'leaseEnd');
  }

  if (!draft.columns.has('tenant')) {
    // A sublease's dates are how long the space is on offer.
    const hasSublease = draft.sample.some(({ cells }) => cells.some((cell) => /^\s*sub-?(lease|let)\s*$/i.test(cell)));
    if (hasSublease) for (const column of draft.guessed('leaseEnd')) draft.move(column, null);

    const start = draft
      .unread()
      .find(
        (column) =>
          !hasSublease &&
          LEASE_START.test(wordsOf(column)) &&
          mostly(draft.cells(column), hasBegun) &&
          !isBesideOffers(draft, column),
      );
    const hasEnds = draft.columns.has('leaseEnd');
    const hasLedger = draft.unread().some((column) => LEDGER.test(wordsOf(column)));
    // With no names and no ends, the day a lease began is all that shows a tenant.
    const tenants = findNames(draft, hasEnds || hasLedger || Boolean(start), today) ?? (!hasEnds && start);
    if (tenants) draft.move(tenants, 'tenant');
  }
  // In a rent roll, it is the tenant who moved in.
  if (draft.columns.has('tenant') || draft.columns.has('leaseEnd'))
    for (const column of draft.guessed('availableDate')) if (/^move in/.test(wordsOf(column))) draft.move(column, null);
}
