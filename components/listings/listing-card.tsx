import { toCard } from '#lib/domain/listings/card';
import type { Listing } from '#lib/domain/listings/listing';
import type { Site } from '#lib/domain/site/site';
import { CardGrid } from './card-grid';
import { CardView } from './card-view';

const siteOf = ({ name, url, today }: Site) => ({ name, url, today });

export function ListingCard({ listing, site, isEager }: { listing: Listing; site: Site; isEager?: boolean }) {
  return <CardView listing={toCard(listing)} site={siteOf(site)} isEager={isEager} />;
}

/** `isRow` makes it scroll sideways where its cards would stand one above another. */
export function ListingGrid({ listings, site, isRow }: { listings: Listing[]; site: Site; isRow?: boolean }) {
  const cards = listings.map((listing) => toCard(listing));
  return <CardGrid cards={cards} site={siteOf(site)} className={isRow ? 'card-grid card-row' : undefined} />;
}
