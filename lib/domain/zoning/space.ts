import { sizeText } from '#lib/domain/listings/wording';
import { TWO_STORIES, type Condition } from './use-tables';

/** The space that is asked about. A building's page has none. */
export type Space = { floor: string | null; squareFeet: number | null };

/** By the lowest floor that the space takes up. */
export function levelOf(space: Space | undefined) {
  const floor = space?.floor ?? '';
  if (/basement|cellar|lower level/i.test(floor)) return 'below';
  if (/ground|^1(?!\d)/i.test(floor)) return 'ground';
  return /^\d|penthouse/i.test(floor) ? 'upper' : null;
}

/** What the space's own floor and size mean for a condition, where they count against it. */
export function warningFor({ most, section }: Condition, space: Space | undefined) {
  if (section === TWO_STORIES.section && /^([3-9]|\d\d|penthouse)/i.test(space?.floor ?? ''))
    return 'This space is above the second floor, so ask how the rule is met.';
  const limit = levelOf(space) === 'ground' ? most?.ground : most?.upper;
  const size = space?.squareFeet;
  return limit && size && size > limit ? `At ${sizeText(size)}, this space is over the size limit.` : null;
}
