import type { Assumptions } from '#lib/domain/costs/assumptions';
import { assumptionsText } from '#lib/domain/costs/wording';
import { csvLines } from '#lib/domain/csv';
import { listingPath } from '#lib/domain/listings/listing';
import { placeOf, titleOf } from '#lib/domain/listings/wording';
import { inCents } from '#lib/domain/market/formats';
import { amenitiesOf, MEASURE_GROUPS, type ComparedSpace } from './measures';

const MEASURES = Object.values(MEASURE_GROUPS).flat();

const cell = (value: number | string | null | undefined) => (typeof value === 'number' ? inCents(value) : value);

type Site = { url: string; today: string };

/** Headings, and a row for each space. An unknown is an empty cell, and each row carries the assumptions behind its estimates. */
export function comparisonRows(spaces: ComparedSpace[], assumptions: Assumptions, site: Site, measures = MEASURES) {
  const headings = measures.map(({ label, unit }) => (unit ? `${label} (${unit})` : label));
  const rows = spaces.map((space) => {
    const { listing } = space;
    const notes = measures.flatMap(({ label, note }) => (note?.(space) ? `${label}: ${note(space)}` : []));
    return [
      titleOf(listing),
      placeOf(listing),
      ...measures.map(({ value }) => cell(value(space))),
      amenitiesOf(listing).join('; '),
      [...(listing.isSample ? ['Sample listing'] : []), ...notes].join('; '),
      assumptionsText(assumptions),
      site.url + listingPath(listing),
      site.today,
    ];
  });
  return [['Space', 'Area', ...headings, 'Amenities', 'Notes', 'Estimates assume', 'Source', 'As of'], ...rows];
}

export const comparisonCsv = (spaces: ComparedSpace[], assumptions: Assumptions, site: Site) =>
  csvLines(comparisonRows(spaces, assumptions, site));
