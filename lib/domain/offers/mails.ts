import { linkNote } from '#lib/domain/conversations/wording';
import { listingPath, type Listing } from '#lib/domain/listings/listing';
import { placeOf, rentText, sizeText, titleOf } from '#lib/domain/listings/wording';
import { blocks, leasingDesk } from '#lib/domain/mail/compose';
import type { Mail } from '#lib/domain/mail/mail';
import type { SiteSettings } from '#lib/domain/site/site-settings';

export const similarFacts = (space: Listing) =>
  [placeOf(space), rentText(space.rent), space.squareFeet !== null && sizeText(space.squareFeet)]
    .filter(Boolean)
    .join(' · ');

type Taken = { address: string; brand: string; listing: Listing; similar: Listing[]; path: string };

export function spaceTaken(
  { address, brand, listing, similar, path }: Taken,
  settings: SiteSettings,
  siteUrl: string,
): Mail {
  const desk = leasingDesk(brand, settings);
  return {
    from: desk,
    to: { name: '', address },
    replyTo: desk,
    subject: `${titleOf(listing)} has been leased`,
    text: blocks(
      `${titleOf(listing)}, which you asked about, has been leased to someone else.`,
      similar.length > 0 ? 'These are the most like it on the market now:' : `See what else is listed: ${siteUrl}`,
      ...similar.map((space) => `${titleOf(space)}\n${similarFacts(space)}\n${siteUrl}${listingPath(space)}`),
      `Your conversation: ${siteUrl}${path}`,
      linkNote,
    ),
  };
}
