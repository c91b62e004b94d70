import { z } from 'zod';
import { COMPARABLE_RULES, type ComparableKinds } from '#lib/domain/comparables/comparables';
import {
  askingComparableSchema,
  comparableSetSchema,
  signedComparableSchema,
  type ComparableSet,
} from '#lib/domain/comparables/shapes';
import { rentStanding } from '#lib/domain/comparables/standing';
import { listingSubject, type Subject } from '#lib/domain/comparables/subject';
import type { Listing } from '#lib/domain/listings/listing';
import { anonClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import { cached } from '#lib/server/site/cache';

const SETS: { [Kind in keyof ComparableKinds]: z.ZodType<ComparableSet<ComparableKinds[Kind]>[]> } = {
  asking: z.array(comparableSetSchema(askingComparableSchema)),
  signed: z.array(comparableSetSchema(signedComparableSchema)),
};

/** One set for each subject, in one call. */
export async function findComparables<Kind extends keyof ComparableKinds>(kind: Kind, subjects: Subject[]) {
  if (subjects.length === 0) return [];
  const query = { kind: String(kind), subjects, rules: COMPARABLE_RULES };
  return resultOf(anonClient().rpc('find_comparables', query), SETS[kind]);
}

/** How each listing's rent stands, in the same order. */
export async function findStandings(listings: Listing[]) {
  const subjects = listings.flatMap((listing) => (listing.rent === null ? [] : (listingSubject(listing) ?? [])));
  const sets = await findComparables('asking', subjects);
  const setOf = new Map(subjects.map(({ id }, index) => [id, sets[index]]));
  return listings.map(({ id, rentPerSqFt }) => rentStanding(rentPerSqFt, setOf.get(id) ?? null));
}

const getAskingSets = cached('asking-comparables', 'listings', (subject: Subject) =>
  findComparables('asking', [subject]),
);

export async function getStanding(listing: Listing) {
  const subject = listing.rent === null ? null : listingSubject(listing);
  const [set = null] = subject ? await getAskingSets(subject) : [];
  return rentStanding(listing.rentPerSqFt, set);
}
