import { count, dollars } from '#lib/domain/format';
import { LOWEST_LIKELY_MONTHLY_RENT } from '#lib/domain/listings/cells/rent';
import { PLAUSIBLE_RENT_PER_SQ_FT } from '#lib/domain/listings/space';
import { SMALLEST_LIKELY_SQUARE_FEET } from '#lib/domain/sheets/cells/size';

export const LIMITS = {
  minSize: SMALLEST_LIKELY_SQUARE_FEET,
  maxSize: 500_000,
  maxMiles: 3,
};

/** Worst first. `listing_problems` has the rule for each. */
export const LISTING_PROBLEMS = {
  hidden: { label: 'No status', advice: 'Their status could not be read, so visitors cannot see them.' },
  'odd-rent': {
    label: 'Unlikely rent',
    advice: `Outside $${PLAUSIBLE_RENT_PER_SQ_FT.min}–${PLAUSIBLE_RENT_PER_SQ_FT.max} per sq ft a year, or under ${dollars(LOWEST_LIKELY_MONTHLY_RENT)} a month with no size. It is not shown until you confirm or correct it.`,
  },
  'odd-size': { label: 'Unlikely size', advice: `Under ${LIMITS.minSize} or over ${count(LIMITS.maxSize)} sq ft.` },
  'odd-position': {
    label: 'Unlikely position',
    advice: `The map pin is over ${LIMITS.maxMiles} miles from the middle of the neighborhood. One of the two is wrong.`,
  },
  'failed-photo': { label: 'Photo failed', advice: 'A photo could not be copied. Mend its link, or upload it.' },
  'no-rent': { label: 'No rent', advice: 'They read “Price on request”, and no price filter finds them.' },
  'no-size': { label: 'No size', advice: 'They read “Size on request”, and no size filter finds them.' },
  'no-place': { label: 'No place', advice: 'The neighborhood or the borough is missing, so those filters miss them.' },
  'no-position': {
    label: 'No exact position',
    advice: 'The map puts them at the middle of their area, or leaves them out. Check the address.',
  },
  'no-photo': { label: 'No photo', advice: 'They come after listings that have one, and cannot be featured.' },
};
export type ListingProblem = keyof typeof LISTING_PROBLEMS;
