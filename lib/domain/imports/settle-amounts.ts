import { readRentUnit, rentUnitIn } from '#lib/domain/listings/cells/rent';
import { mostly } from './column-contents';
import { wordsOf, type ColumnDraft } from './column-draft';
import { isSize } from './settle-place';

const RENT_UNIT = /^(?:(?:rent|rate|price|rental|lease rate) (?:type|frequency|freq|uom)|frequency|basis|period|uom)$/;
const FREE_SPACE = /^(?:space (?:avail|available)|(?:avail|available|vacant) space)$/;

/** 'Frequency' over 'Annual' is the rent's unit, and 'Space Available' over '6,000 SF' a size. */
export function settleAmounts(draft: ColumnDraft) {
  // Beside 'Annual Rent', it is how often the rent is billed.
  const needsUnit =
    !draft.columns.has('rentUnit') && draft.of('rent').every(({ heading }) => !rentUnitIn(heading).period);
  // A bare 201 may as well be a suite.
  const isArea = (text: string) => isSize(text) && (draft.columns.has('unit') || /\d,\d{3}|sf|sq/i.test(text));
  for (const column of draft.unread()) {
    const holds = (test: (text: string) => unknown) => mostly(draft.cells(column), test);
    if (needsUnit && RENT_UNIT.test(wordsOf(column)) && holds((text) => readRentUnit(text).value))
      draft.move(column, 'rentUnit');
    if (FREE_SPACE.test(wordsOf(column)) && holds(isArea)) draft.move(column, 'size');
  }
}
