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
export function comparisonRows(spaces: ComparedSpace[], assumptions: Assumptions, site: Site, all = MEASURES) {
  // The deciding facts come last, since scripts read the other columns by position.
  const [figures, facts] = [all.filter(({ isOptional }) => !isOptional), all.filter(({ isOptional }) => isOptional)];
  const headings = figures.map(({ label, unit }) => (unit ? `${label} (${unit})` : label));
  const rows = spaces.map((space) => {
    const { listing } = space;
    const notes = figures.flatMap(({ label, note }) => (note?.(space) ? `${label}: ${note(space)}` : []));
    return [
      titleOf(listing),
      placeOf(listing),
      ...figures.map(({ value }) => cell(value(space))),
      amenitiesOf(listing).join('; '),
      [...(listing.isSample ? ['Sample listing'] : []), ...notes].join('; '),
      assumptionsText(assumptions),
      site.url + listingPath(listing),
      site.today,
      ...facts.map(({ value, note }) => [value(space), note?.(space)].filter(Boolean).join(' ') || null),
    ];
  });
  return [
    [
      'Space',
      'Area',
      ...headings,
      'Amenities',
      'Notes',
      'Estimates assume',
      'Source',
      'As of',
      ...facts.map(({ label }) => label),
    ],
    ...rows,
  ];
}

export const comparisonCsv = (spaces: ComparedSpace[], assumptions: Assumptions, site: Site) =>
  csvLines(comparisonRows(spaces, assumptions, site));
