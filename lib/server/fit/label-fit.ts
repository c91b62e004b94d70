import { z } from 'zod';
import { newYorkDate } from '#lib/domain/calendar';
import { fitOf, type Zoning } from '#lib/domain/fit/fit';
import { asksFit } from '#lib/domain/fit/fit-query';
import type { Filters } from '#lib/domain/listings/filters';
import type { ListingPage } from '#lib/domain/search/results';
import { keysOf } from '#lib/domain/shapes';
import { staleYear } from '#lib/domain/zoning/lot-notes';
import { VERDICT_LABELS } from '#lib/domain/zoning/verdicts';
import { anonClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';

const zoningResult = z.record(
  z.string(),
  z
    .object({ verdict: keysOf(VERDICT_LABELS), version: z.string().nullable() })
    .transform(({ verdict, version }): Zoning => ({
      verdict,
      oldYear: version === null ? null : staleYear({ version }, newYorkDate(new Date())),
    })),
);

/** Says of each listing how it fits, where the search asks. */
export async function labelFit(filters: Filters, page: ListingPage): Promise<ListingPage> {
  if (!asksFit(filters) || page.listings.length === 0) return page;
  const listing_ids = page.listings.map(({ id }) => id);
  const zoning = filters.use
    ? await resultOf(anonClient().rpc('zoning_of_listings', { listing_ids, work: filters.use }), zoningResult)
    : {};
  const listings = page.listings.map((listing) => ({ ...listing, fit: fitOf(filters, listing, zoning[listing.id]) }));
  return { ...page, listings };
}
