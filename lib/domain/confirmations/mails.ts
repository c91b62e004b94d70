import { viewsBeginNote } from '#lib/domain/figures/figures';
import { count, plural } from '#lib/domain/format';
import { describeListing } from '#lib/domain/inquiries/mails';
import type { AskedListing } from '#lib/domain/inquiries/shapes';
import { titleOf } from '#lib/domain/listings/wording';
import { blocks, leasingDesk } from '#lib/domain/mail/compose';
import type { Mail } from '#lib/domain/mail/mail';
import { BRANDS } from '#lib/domain/site/site';
import type { SiteSettings } from '#lib/domain/site/site-settings';
import { CHECKS_PAGE } from './checks';
import { FIGURES_DAYS, LINK_DAYS } from './contact-page';
import type { ContactSpaces } from './shapes';

export type Report = { brand: string; listing: AskedListing; note: string | null };

export function reportNotice({ brand, listing, note }: Report, settings: SiteSettings, siteUrl: string): Mail {
  const desk = leasingDesk(brand, settings);
  return {
    from: desk,
    to: desk,
    replyTo: desk,
    subject: `A visitor says that ${titleOf(listing)} is gone`,
    text: blocks(
      describeListing(listing, siteUrl),
      note && `They wrote:\n${note}`,
      `The listing has not changed. Mark it leased, or keep it: ${siteUrl}${CHECKS_PAGE}?list=reported`,
    ),
  };
}

type Links = { spaces: string; stop: string };

export function confirmationRequest(contact: ContactSpaces, links: Links, settings: SiteSettings): Mail {
  const desk = leasingDesk(BRANDS[0], settings);
  const named = contact.spaces.filter(({ status }) => status !== 'leased');
  const more = contact.onMarket - named.length;
  return {
    from: desk,
    to: { name: '', address: contact.email },
    replyTo: desk,
    subject:
      contact.onMarket === 1
        ? 'Is your space still available?'
        : `Are your ${plural(contact.onMarket, 'space')} still available?`,
    text: blocks(
      `${desk.name} lists you as the contact for ${plural(contact.onMarket, 'space')}.`,
      named.length > 0 &&
        [
          ...named.map(
            (space) =>
              `${titleOf(space)}${space.isSample ? ' (sample listing)' : ''}: ${plural(space.views, 'view')} and ${plural(space.inquiries, 'inquiry', 'inquiries')} in ${FIGURES_DAYS} days`,
          ),
          ...(more > 0 ? [`and ${count(more)} more`] : []),
        ].join('\n'),
      viewsBeginNote(contact.viewsBeginOn),
      `One press confirms a space or marks it leased, and tenants see the date:\n${links.spaces}`,
      `The link works for ${LINK_DAYS} days. Anyone who has it can answer for you, so please keep it to yourself.`,
      `We ask once a month. To stop these mails:\n${links.stop}`,
    ),
    unsubscribeUrl: links.stop,
  };
}
