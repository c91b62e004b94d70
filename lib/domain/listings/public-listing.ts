import type { PublicListing } from '#lib/domain/api/listing-schema';
import { publicFacts } from '#lib/domain/facts/public-facts';
import { photoUrl } from '#lib/domain/photos/sizes';
import { listingPath, type Listing } from './listing';

/** A listing as GET /api/listings gives it. Fields may be added, and never renamed or removed. */
export function publicListing(listing: Listing, siteUrl: string): PublicListing {
  const { slug, rent, rentPerSqFt, photos, floorPlan, isWithdrawn, isFromFirstImport, subway, statements, ...fields } =
    listing;
  return {
    ...fields,
    facts: publicFacts(listing.facts),
    url: siteUrl + listingPath({ slug }),
    rentPerSqFt: rentPerSqFt === null ? null : Math.round(rentPerSqFt * 100) / 100,
    photoUrls: photos.map((photo) => siteUrl + photoUrl(photo, 1600)),
    subway: subway && { station: subway.station, lines: subway.lines, walkingMinutes: subway.walkingMinutes },
  };
}
