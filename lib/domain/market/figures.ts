import { inCents } from './formats';
import type { Figures } from './shapes';

/** With fewer priced listings than this, one space would set the figure. */
export const MIN_SAMPLE_SIZE = 5;

const UNKNOWN_RENTS = {
  averageRent: null,
  averageRate: null,
  medianRent: null,
  medianRate: null,
  lowRate: null,
  highRate: null,
};

const NO_LISTINGS: Figures = {
  availableCount: 0,
  buildingCount: 0,
  sampleSize: 0,
  ...UNKNOWN_RENTS,
  daysSampleSize: 0,
  medianDays: null,
  totalSize: 0,
  officeSampleSize: 0,
  medianOfficeRate: null,
  sizeSampleSize: 0,
  minSize: null,
  medianSize: null,
  maxSize: null,
};

/** The figures that may be shown: an average or median of too few listings becomes unknown. */
export function shownFigures(figures: Figures = NO_LISTINGS): Figures {
  return {
    ...figures,
    // Rounded as the trends round it, or the two could be a cent apart.
    medianRate: inCents(figures.medianRate),
    ...(figures.sampleSize < MIN_SAMPLE_SIZE && UNKNOWN_RENTS),
    ...(figures.daysSampleSize < MIN_SAMPLE_SIZE && { medianDays: null }),
    ...(figures.officeSampleSize < MIN_SAMPLE_SIZE && { medianOfficeRate: null }),
    ...(figures.sizeSampleSize < MIN_SAMPLE_SIZE && { medianSize: null }),
  };
}
