import type { ReactNode } from 'react';
import { dateText } from '#lib/domain/format';
import type { Filters } from '#lib/domain/listings/filters';
import { listingPath } from '#lib/domain/listings/listing';
import { titleOf } from '#lib/domain/listings/wording';
import { offerStanding, senderOf } from '#lib/domain/wanted/offer';
import type { ConversationHref, Offer } from '#lib/domain/wanted/shapes';
import { Words } from './post-card';
import { SpaceLine } from './space-line';

type Props = {
  offer: Offer;
  wanted: Filters;
  reader: 'tenant' | 'sender';
  conversationHref: ConversationHref;
  children?: ReactNode;
};

/** Its links are plain, as those on a tenant's private page must be. */
export function OfferEntry({ offer, wanted, reader, conversationHref, children }: Props) {
  const { listing, missed, conversation } = offer;
  return (
    <div className="grid grid-cols-1 gap-2 rounded-md border p-3">
      <SpaceLine {...{ wanted, listing, missed }}>
        {listing ? (
          <a href={listingPath(listing)} className="link">
            {titleOf(listing)}
          </a>
        ) : (
          titleOf(offer.space)
        )}
      </SpaceLine>
      <p className="text-sm wrap-anywhere text-muted">
        {senderOf(offer)} wrote on {dateText(offer.offeredOn)}:
      </p>
      <Words>{offer.message}</Words>
      <p className="text-sm font-semibold wrap-anywhere">{offerStanding(offer, reader)}</p>
      {conversation && (
        <a href={conversationHref(conversation)} className="button button-small justify-self-start">
          Open the conversation
        </a>
      )}
      {children}
    </div>
  );
}
