import { photoUrl } from '#lib/domain/photos/sizes';
import type { Card } from './card';
import { isDoubtfulRate } from './listing';
import { shownStatus, titleOf } from './wording';

export const MAX_SAVED_LISTINGS = 200;

/** An entry of My List, as browsers store it. */
export type SavedListing = {
  id: string;
  title: string;
  address: string;
  neighborhood: string | null;
  borough: string | null;
  price: number | null;
  squareFootage: number | null;
  pricePerSqFt: number | null;
  images: string[];
  slug?: string;
  status?: ReturnType<typeof shownStatus>;
  /** The site no longer has a page for it. */
  isGone?: true;
  /** Duplicates that were merged into it, which it replaces in a list. */
  formerIds?: string[];
};

export const toSavedListing = (listing: Card): SavedListing => ({
  id: listing.id,
  title: titleOf(listing),
  address: listing.address,
  neighborhood: listing.neighborhood,
  borough: listing.borough,
  price: listing.rent,
  squareFootage: listing.squareFeet,
  pricePerSqFt: listing.rentPerSqFt === null ? null : Math.round(listing.rentPerSqFt),
  images: listing.photos.slice(0, 1).map((photo) => photoUrl(photo, 480)),
  slug: listing.slug,
  status: shownStatus(listing),
});

function average(values: (number | null)[]) {
  const known = values.filter((value) => typeof value === 'number');
  return known.length === 0 ? null : Math.round(known.reduce((sum, value) => sum + value) / known.length);
}

export const summarizeList = (list: SavedListing[]) => ({
  total: list.length,
  averageSize: average(list.map((entry) => entry.squareFootage)),
  averagePrice: average(list.map((entry) => (isDoubtfulRate(entry.pricePerSqFt) ? null : entry.price))),
  areas: [...new Set(list.flatMap((entry) => entry.neighborhood || []))],
});
