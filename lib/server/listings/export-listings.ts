import { EXPORT_HEADINGS, exportRow, type ExportedListing } from '#lib/domain/listings/export-table';
import { settings } from '#lib/gateways/settings';
import { allPages } from '#lib/gateways/supabase/all-pages';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';

const readPage = async (from: number, to: number) =>
  (await resultOf(serviceClient().rpc('export_listings', { skip: from, take: to - from + 1 }))) as ExportedListing[];

/** The published listings as a table: the headings, then a page of rows at a time. */
export async function* exportListings() {
  const { SITE_URL } = settings();
  yield [EXPORT_HEADINGS];
  for await (const listings of allPages(readPage)) yield listings.map((listing) => exportRow(listing, SITE_URL));
}
