import { readStatus } from '#lib/domain/listings/cells/status';
import { saysVacant } from '#lib/domain/listings/rows/row-tenant';
import { parseDate, readDate } from '#lib/domain/sheets/cells/date';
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
/** Over dates, however it is abbreviated. Over dollars, 'Lease Exp' is expenses. */
const LEASE_END =
  /^(?=.*\b(?:lease|lse|tenancy|tenant|term|contract|agreement)\b)(?!.*\b(?:sub|ground|master|listing|exclusive|insurance)\b).*\b(?:exp\w*|end\w*|terminat\w*|until|thru|through)\b|^(?:leased|rented|occupied) (?:until|till|thru|through)$/;
const LET_AREA = /^(?:occupied|leased) (?:r?sf|sq ?ft|area)$|^(?:r?sf|sq ?ft|area) (?:occupied|leased)$/;
const TENANT_OR_STATUS = /^(?:tenant|occupant)(?: name)? ?(?:\/|or ) ?\w+$|^\w+ ?(?:\/| or) ?(?:tenant|occupant)$/i;
const TWO_DATES = /\d[/.-]\d+[/.-]\d+ ?(?:\p{Pd}|to|thru) ?\d+[/.-]\d+[/.-]\d/u;

/** Whether the column is filled beside a status that says the space is free. */
const isBesideOffers = (draft: ColumnDraft, { index }: Column) =>
  draft.sample.some(
    ({ cells }) =>
      /\w/.test(cells[index] ?? '') &&
      draft.of('status').some((status) => /^\W*avail/i.test(cells[status.index] ?? '')),
  );

/** 'Occupied SF' shows a tenant where it is all of a space or none of it. A part leaves the rest on offer. */
const isLetArea = (draft: ColumnDraft, column: Column) =>
  LET_AREA.test(wordsOf(column)) &&
  draft.sample.every(({ cells }) => {
    const area = cells[column.index] ?? '';
    return /^0?$/.test(area) || draft.of('size').some(({ index }) => cells[index] === area);
  });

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
    open.find((column) => LIKELY_TENANTS.test(wordsOf(column)) && isNames(column) && differsBySuite(column)) ??
    open.find(
      (column) => isLetArea(draft, column) && !draft.of('size').some((size) => /avail|vacan/.test(wordsOf(size))),
    )
  );
}

/** Finds the columns that show a suite to be let, where their headings alone do not. */
export function settleTenants(draft: ColumnDraft, today: string) {
  for (const column of [...draft.unread(), ...draft.guessed('leaseTerm')])
    if (LEASE_SPAN.test(wordsOf(column)) && mostly(draft.cells(column), (text) => TWO_DATES.test(text)))
      draft.move(column, 'leaseEnd');
  const isEnd = (text: string) => parseDate(text) || readStatus(text, today).value?.date || /^mtm$/i.test(text);
  // A listing expires too, but then every row has a date.
  const namesEnd = (column: Column) =>
    LEASE_END.test(wordsOf(column)) ||
    (wordsOf(column) === 'expires' && draft.cells(column).length < draft.sample.length);
  for (const column of draft.unread())
    if (namesEnd(column) && mostly(draft.cells(column), isEnd) && !isBesideOffers(draft, column))
      draft.move(column, 'leaseEnd');
  // 'Tenant/Status' is a column of tenants once it holds a name.
  for (const column of [...draft.unread(), ...draft.guessed('status')])
    if (TENANT_OR_STATUS.test(column.heading) && draft.cells(column).some((text) => !readStatus(text, today).value))
      draft.move(column, 'tenant');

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
