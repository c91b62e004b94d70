import type { Card } from '#lib/domain/listings/card';
import { listingPath } from '#lib/domain/listings/listing';
import { toSavedListing } from '#lib/domain/listings/saved-listing';
import { ContactActions } from './contact-actions';

export function ContactBlock({ listing, siteUrl }: { listing: Card; siteUrl: string }) {
  const { contact } = listing;
  return (
    <>
      {contact && (
        <p className="card-direct">
          <strong className="font-semibold text-ink">Direct from Management</strong> ·{' '}
          {[contact.company, contact.role].filter(Boolean).join(' · ')}
        </p>
      )}
      <ContactActions
        listing={toSavedListing(listing)}
        url={siteUrl + listingPath(listing)}
        direct={contact ? { email: contact.email, phone: contact.phone } : undefined}
      />
    </>
  );
}
