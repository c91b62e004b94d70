import type { Place } from '#lib/domain/listings/exact-place';
import type { Listing } from '#lib/domain/listings/listing';
import { boroughInSentence } from '#lib/domain/places/boroughs';
import { neighborhoodBySlug } from '#lib/domain/places/neighborhoods';
import type { ComparableKinds } from './comparables';
import { REACH } from './reach';
import type { ComparableSet } from './shapes';
import type { Subject } from './subject';

export type ComparablesReport = {
  subject: Subject;
  listing: Listing | null;
  asking: ComparableSet<ComparableKinds['asking']>;
  signed: ComparableSet<ComparableKinds['signed']>;
};

/** Where a set was drawn from: 'in and near DUMBO'. */
export function reachText({ reach }: ComparableSet, { neighborhood, neighborhoodSlug, borough }: Place) {
  const area = neighborhoodBySlug(neighborhoodSlug)?.name ?? neighborhood;
  if (reach === REACH.neighborhood) return `in ${area ?? 'the same building'}`;
  if (reach === REACH.nearby) return area ? `in and near ${area}` : 'nearby';
  return borough ? `across ${boroughInSentence(borough)}` : 'nearby';
}
