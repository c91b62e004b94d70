import type { Standing } from '#lib/domain/comparables/standing';
import type { Listing } from '#lib/domain/listings/listing';
import type { PeriodName, Step } from './figures';
import type { NearMisses } from './near-misses';

/** All that a space's figures show. */
export type SpaceReport = {
  listing: Listing;
  period: PeriodName;
  steps: Step[];
  /** The day in this period on which the space passed to its landlord. */
  heldFrom: string | null;
  viewsBeginOn: string | null;
  /** Null while the space is off the market, where no search finds it. */
  misses: NearMisses | null;
  /** Set when only the latest searches were read: the day of the oldest. */
  searchesCutOn: string | null;
  standing: Standing | null;
};
