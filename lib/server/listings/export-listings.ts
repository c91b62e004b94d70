import { z } from 'zod';
import { EXPORT_HEADINGS, exportRow } from '#lib/domain/listings/export-table';
import { settings } from '#lib/gateways/settings';
import { allPages } from '#lib/gateways/supabase/all-pages';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import { listingRowSchema } from './row-schema';

// The fields that have no column come beside the row.
const exportResult = z.array(
  listingRowSchema.loose().extend({
    // A space is a comparable unless a sheet says not, so only a no is written.
    include_in_comps: z.boolean().transform((isIncluded) => (isIncluded ? null : false)),
  }),
);

const readPage = async (from: number, to: number) =>
  await resultOf(serviceClient().rpc('export_listings', { skip: from, take: to - from + 1 }), exportResult);

/** The published listings as a table: the headings, then a page of rows at a time. */
export async function* exportListings() {
  const { SITE_URL } = settings();
  yield [EXPORT_HEADINGS];
  for await (const listings of allPages(readPage))
    yield listings.map((listing) => exportRow({ ...listing, ...listing.stated_facts }, SITE_URL));
}
