import { LIMITS, LISTING_PROBLEMS } from '#lib/domain/testing/listing-problems';
import { problemReportSchema } from '#lib/domain/testing/shapes';
import type { Client } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';

const PAGE_SIZE = 10;

export async function findListingProblems(database: Client, problem: string | null, page: number) {
  const kinds = Object.keys(LISTING_PROBLEMS);
  const shown = kinds.find((kind) => kind === problem) ?? '';
  const query = { limits: LIMITS, kinds, shown, skip: (page - 1) * PAGE_SIZE, take: PAGE_SIZE };
  return {
    ...(await resultOf(database.rpc('listing_problems', query), problemReportSchema)),
    page,
    pageSize: PAGE_SIZE,
  };
}
