import { dateText } from '#lib/domain/format';
import { PLAUSIBLE_RENT_PER_SQ_FT } from '#lib/domain/listings/space';
import { MIN_SAMPLE_SIZE } from '#lib/domain/market/figures';
import type { Site } from '#lib/domain/site/site';

/** The source and method of the figures above it. */
export function FiguresNote({ site }: { site: Site }) {
  const { min, max } = PLAUSIBLE_RENT_PER_SQ_FT;
  return (
    <p className="mt-3 max-w-3xl text-xs text-muted">
      Asking rents of {site.catalogue.isSample ? 'the sample' : "this site's"} listings that are not leased, on{' '}
      {dateText(site.today)}. A rent figure needs {MIN_SAMPLE_SIZE} listings with a size and a rent of ${min} to ${max}{' '}
      per sq ft a year.
    </p>
  );
}
