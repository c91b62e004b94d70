import { Apply } from '#components/applications/apply';
import { OverlayButton } from '#components/site/overlay-button';
import { ListingCommute } from '#components/transit/own-commute';
import { Icon } from '#components/ui/icon';
import { daysOnMarket } from '#lib/domain/listings/badges';
import { mapsQuery } from '#lib/domain/listings/links';
import type { Listing } from '#lib/domain/listings/listing';
import { toSavedListing } from '#lib/domain/listings/saved-listing';
import type { Site } from '#lib/domain/site/site';
import { ContactBlock } from './contact-block';
import { ListingHeadline } from './listing-headline';
import { MapLink } from './map-link';

/** What a tenant decides on, and the ways to ask. */
export function ListingSummary({ listing, site }: { listing: Listing; site: Site }) {
  const { isWithdrawn, contact } = listing;
  const isOffMarket = isWithdrawn || listing.status === 'leased';
  const saved = toSavedListing(listing);
  const notes = [
    listing.isSample && 'Sample listing',
    daysOnMarket(listing, site.today),
    contact?.name && `Contact: ${contact.name}`,
  ];

  return (
    <div className="rounded-md border bg-surface">
      <div className="p-4 sm:p-5">
        <ListingHeadline listing={listing} today={site.today} />
        <ListingCommute id={listing.id} commute={listing.commute} className="mt-3" />
        <MapLink query={mapsQuery(listing)} className="link mt-2 inline-flex min-h-6 items-center gap-1 text-sm">
          <Icon name="pin" /> Open in maps
        </MapLink>

        {isOffMarket ? (
          <>
            <p className="mt-4 rounded-md bg-sunken p-3 text-sm">
              This space {isWithdrawn ? 'is no longer listed' : 'has been leased'}. The rent shown is the last one
              asked.
            </p>
            <a href="#similar" className="button button-primary mt-3 w-full">
              See similar spaces
            </a>
          </>
        ) : (
          <>
            <OverlayButton opens={{ name: 'inquiry', listings: [saved] }} className="button button-primary mt-4 w-full">
              Ask about this space
            </OverlayButton>
            <OverlayButton opens={{ name: 'tour', listing: saved }} className="button mt-2 w-full">
              Request a tour
            </OverlayButton>
          </>
        )}
        <p className="mt-2.5 text-center text-xs text-muted">
          {[...notes, site.settings.payments_enabled ? 'Free to ask' : site.settings.tenant_claim]
            .filter(Boolean)
            .join(' · ')}
        </p>
        {!isOffMarket && <Apply listing={listing} site={site} />}
      </div>
      {!isWithdrawn && <ContactBlock listing={listing} siteUrl={site.url} />}
    </div>
  );
}
