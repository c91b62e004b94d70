import { searchLabel } from '#lib/domain/alerts/saved-search';
import { DAYS_TO_CONFIRM } from '#lib/domain/alerts/subscription';
import { plural } from '#lib/domain/format';
import type { Filters } from '#lib/domain/listings/filters';
import { listingPath } from '#lib/domain/listings/listing';
import { placeOf, rentText, sizeText, titleOf } from '#lib/domain/listings/wording';
import { blocks, leasingDesk } from '#lib/domain/mail/compose';
import type { Mail } from '#lib/domain/mail/mail';
import type { SiteSettings } from '#lib/domain/site/site-settings';
import { gapText } from './gap';
import { POST_DAYS } from './limits';
import type { Offer, OfferMail } from './shapes';

/** `link` is the tenant's own page. */
type Letterhead = { email: string; brand: string; link: string; settings: SiteSettings; siteUrl: string };

function letter({ email, brand, settings }: Letterhead, subject: string, text: string): Mail {
  const desk = leasingDesk(brand, settings);
  return { from: desk, to: { name: '', address: email }, replyTo: desk, subject, text: blocks(text, desk.name) };
}

/** Anyone can enter another person's address, so this mail holds nothing that was typed. */
export const confirmPostMail = (head: Letterhead, filters: Filters) =>
  letter(
    head,
    'Confirm the space that you want',
    blocks(
      `You asked us to tell landlords that you want this:\n${searchLabel(filters)}`,
      `Open this link and press “Show it to landlords”:\n${head.link}`,
      `They will see it for ${POST_DAYS} days, without your name or address. The same link shows their offers, and withdraws the post. Keep it to yourself.`,
      `If this was not you, do nothing. No landlord sees the post, and it is deleted after ${DAYS_TO_CONFIRM} days.`,
    ),
  );

function describe({ listing, missed, sender, message }: Offer, wanted: Filters, siteUrl: string) {
  if (!listing) return [];
  return [
    `${titleOf(listing)}, ${placeOf(listing)}${listing.isSample ? ' (sample listing)' : ''}`,
    `${rentText(listing.rent)} · ${sizeText(listing.squareFeet)}`,
    missed && gapText(wanted, listing, missed),
    siteUrl + listingPath(listing),
    `${sender ?? 'The leasing desk'} wrote:`,
    message.replace(/^/gm, '> '),
  ]
    .filter(Boolean)
    .join('\n');
}

export function offersMail(head: Letterhead, posts: OfferMail['posts']) {
  const total = posts.flatMap(({ offers }) => offers).length;
  return letter(
    head,
    `${plural(total, 'space')} offered for what you want`,
    blocks(
      ...posts.flatMap(({ filters, offers }) => [
        `You wanted: ${searchLabel(filters)}`,
        ...offers.flatMap((offer) => describe(offer, filters, head.siteUrl)),
      ]),
      `Agree to talk, or decline:\n${head.link}`,
      'A landlord learns who you are only if you agree to their offer. To get no more offers, withdraw your post on that page.',
    ),
  );
}
