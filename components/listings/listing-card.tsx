import { Activity } from 'react';
import { toCard } from '#lib/domain/listings/card';
import type { Listing } from '#lib/domain/listings/listing';
import type { Site } from '#lib/domain/site/site';
import { CardView } from './card-view';

type Props = { listing: Listing; site: Site; isEager?: boolean };

export function ListingCard({ listing, site: { name, url, today }, isEager }: Props) {
  return <CardView listing={toCard(listing)} site={{ name, url, today }} isEager={isEager} />;
}

/** In an <Activity>, which React hydrates apart from the rest of the page, so that no one step holds up a phone. */
export function ListingGrid({ listings, site, isEager }: Omit<Props, 'listing'> & { listings: Listing[] }) {
  return (
    <Activity>
      <ul className="card-grid">
        {listings.map((listing, index) => (
          <li key={listing.id}>
            <ListingCard listing={listing} site={site} isEager={isEager && index === 0} />
          </li>
        ))}
      </ul>
    </Activity>
  );
}
