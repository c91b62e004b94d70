import { count, plural } from '#lib/domain/format';
import { rowsText } from '#lib/domain/imports/describe-problems';
import { titleOf } from '#lib/domain/listings/wording';
import type { SheetOutcome } from './shapes';

const MOST_REASONS = 12;
/** What keeps a space that was read from being on offer. */
const FATES = {
  leased: 'leased or occupied, so not offered',
  unreadStatus: 'not shown, because we could not tell from the status whether it is available',
  deleted: 'not shown, because our team took the listing down',
  merged: 'the same as another listing, which is shown instead',
};
const REASONS: Record<string, string> = {
  'Same space': 'the same space as another row',
  'Another source lists this space': 'on the site already, from another list',
};

/** Spaces that tenants can find and ask about. */
export const listedCount = ({ spaces }: SheetOutcome) => (spaces.listed?.count ?? 0) + (spaces.heldRent?.count ?? 0);

const andMore = (shown: string, left: number) => (left > 0 ? `${shown} and ${count(left)} more` : shown);

function spacesText(group: SheetOutcome['spaces'][string] | undefined, what: string, areNamed = true) {
  if (!group) return [];
  const names = andMore(group.examples.map(titleOf).join('; '), group.count - group.examples.length);
  return `${plural(group.count, 'space')}: ${what}${areNamed ? ` (${names})` : ''}`;
}

export const heldRentText = ({ spaces }: SheetOutcome) =>
  [spacesText(spaces.heldRent, 'listed as ‘Price on request’ until we confirm a rent that looks unusual')].flat();

/** A line for each reason that something in a sheet is not on offer. */
export function unlistedLines({ spaces, skipped, tabs }: SheetOutcome): string[] {
  const others = skipped.slice(MOST_REASONS).reduce((sum, group) => sum + group.count, 0);
  return [
    ...Object.entries(FATES).flatMap(([fate, what]) => spacesText(spaces[fate], what, fate !== 'leased')),
    ...skipped.slice(0, MOST_REASONS).map(({ reason, count: rowCount, rows }) => {
      const why = REASONS[reason] ?? reason.replace(/^./, (letter) => letter.toLowerCase());
      return `${plural(rowCount, 'row')} skipped: ${why} (${andMore(rowsText(rows), rowCount - rows.length)})`;
    }),
    ...(others > 0 ? [`${plural(others, 'row')} skipped for other reasons`] : []),
    ...tabs.flatMap(({ name, why }) => (why ? `The tab ‘${name}’ was not read, since ${why}` : [])),
  ];
}
