import { z } from 'zod';
import { landlordLinkSchema } from '#lib/domain/landlord-pages/shapes';
import { listingEventSchema } from '#lib/domain/listings/shapes';
import { sitemapEntriesSchema } from '#lib/domain/site/shapes';
import { anonClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import { cached } from '#lib/server/site/cache';
import { listingsSchema, toListing } from './listing-row';
import { listingRowSchema } from './row-schema';

const pageResult = z
  .object({
    listing: listingRowSchema,
    history: z.array(listingEventSchema),
    similar: listingsSchema,
    buildingSlug: z.string().nullable(),
    landlordPage: landlordLinkSchema.nullable(),
  })
  .nullable();

export const getListingPage = cached('listing-page', 'listings', async (slug: string) => {
  const page = await resultOf(anonClient().rpc('listing_page', { page_slug: slug }), pageResult);
  return page && { ...page, listing: toListing(page.listing) };
});

const sitemapResult = z.object({ listings: sitemapEntriesSchema, places: z.record(z.string(), z.string()) });

export const getSitemapEntries = async (skip: number, take: number) =>
  await resultOf(anonClient().rpc('sitemap_entries', { skip, take }), sitemapResult);
