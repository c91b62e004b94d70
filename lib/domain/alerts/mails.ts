import { caveatsOf } from '#lib/domain/fit/fit';
import { count, dollars } from '#lib/domain/format';
import { listingPath } from '#lib/domain/listings/listing';
import { placeOf, rentText, sizeText, stationNear, STATUS_LABELS, titleOf } from '#lib/domain/listings/wording';
import { leasingDesk } from '#lib/domain/mail/compose';
import type { Mail } from '#lib/domain/mail/mail';
import { standingOf } from '#lib/domain/site/claims';
import { brandName } from '#lib/domain/site/site';
import type { SiteSettings } from '#lib/domain/site/site-settings';
import { headline, type Bulletin, type NewsItem, type Section } from './bulletin';
import { newestUrl, searchLabel } from './saved-search';
import type { Alert, Reader } from './shapes';
import { DAYS_TO_CONFIRM, DIGEST_DAY, MANAGE_LINK_DAYS } from './subscription';

/** Who writes to whom, and the reader's private links. */
export type Letterhead = {
  reader: Omit<Reader, 'id'>;
  settings: SiteSettings;
  siteUrl: string;
  links: { manage: string; unsubscribe: string; oneClick?: string };
};

const lines = (...parts: (string | false | null)[]) => parts.filter(Boolean).join('\n');

function letter({ reader, settings }: Letterhead, subject: string, blocks: string[]): Mail {
  const sender = leasingDesk(reader.brand, settings);
  return {
    from: sender,
    to: { name: '', address: reader.email },
    replyTo: sender,
    subject,
    text: [...blocks, lines(sender.name, settings.postal_address)].join('\n\n'),
  };
}

function describe({ listing, previousRent }: NewsItem, { filters }: Section, siteUrl: string) {
  const { rent, squareFeet, status, isSample } = listing;
  const subway = stationNear(listing);
  return lines(
    `${titleOf(listing)}, ${placeOf(listing)}${isSample ? ' (sample listing)' : ''}`,
    [
      previousRent === null ? rentText(rent) : `Price drop: ${rentText(rent)}, was ${dollars(previousRent)}`,
      sizeText(squareFeet),
      status && STATUS_LABELS[status],
    ].join(' · '),
    caveatsOf(filters, listing),
    subway && `Near ${subway.station}${subway.lines.length > 0 ? ` (${subway.lines.join(' ')})` : ''}`,
    siteUrl + listingPath(listing),
  );
}

function sectionBlocks(section: Section, isDigest: boolean, siteUrl: string) {
  const more = section.newCount + section.dropCount - section.items.length;
  return [
    isDigest ? `${headline([section])} this week` : `${searchLabel(section.filters)}: ${headline([section])}`,
    ...section.items.map((item) => describe(item, section, siteUrl)),
    lines(more > 0 ? `And ${count(more)} more. See them all:` : 'See all:', siteUrl + newestUrl(section.filters)),
  ];
}

/** What CAN-SPAM asks of commercial mail: that it says so, with a way out that needs no account. */
function footer({ reader, settings, links }: Letterhead, isDigest: boolean) {
  const name = brandName(reader.brand, settings);
  const reason = isDigest ? 'signed up for the weekly digest' : 'saved an alert';
  return [
    lines('--', `Change your alerts: ${links.manage}`, `Unsubscribe from all: ${links.unsubscribe}`),
    `This is an advertisement for spaces listed with ${name}. It went to ${reader.email} because you ${reason}. ${standingOf(name, settings)}`,
  ];
}

export function bulletinMail(head: Letterhead, { isDigest, sections }: Bulletin): Mail {
  const only = sections.length === 1 ? sections[0] : undefined;
  const subject = isDigest
    ? `${headline(sections)} in New York this week`
    : `${headline(sections)}${only ? `: ${searchLabel(only.filters)}` : ' for your alerts'}`;
  const news = sections.flatMap((section) => sectionBlocks(section, isDigest, head.siteUrl));
  return { ...letter(head, subject, [...news, ...footer(head, isDigest)]), unsubscribeUrl: head.links.oneClick };
}

/** The alert that a subscriber would get if the spaces that match today had just been listed. */
export function trialMail(head: Letterhead, section: Section): Mail {
  const label = searchLabel(section.filters);
  if (section.items.length === 0)
    return letter(head, `Trial alert: nothing matches ${label}`, [
      `No space on the market matches ${label}, so a subscriber would get no mail until one does.`,
    ]);
  const mail = bulletinMail(head, { isDigest: false, sections: [section] });
  const note = 'This is a trial: the spaces that match today, as if they had just been listed. No alert was saved.';
  return { ...mail, subject: `Trial alert: ${mail.subject}`, text: `${note}\n\n${mail.text}` };
}

/** It repeats no words that were typed, since anyone can enter another person's address. */
export function confirmationMail(head: Letterhead, { isDigest, filters }: Alert, confirmUrl: string): Mail {
  const { q, ...chosen } = filters;
  const what = isDigest
    ? `our digest of new spaces, which goes out each ${DIGEST_DAY}`
    : `an alert of new spaces and price drops (${searchLabel(chosen)}${q ? ', with your search words' : ''})`;
  return letter(head, isDigest ? 'Confirm your weekly digest' : 'Confirm your alert', [
    `Someone, we hope you, asked us to send this address ${what}.`,
    lines(`To start, open this link within ${DAYS_TO_CONFIRM} days and press Confirm:`, confirmUrl),
    'If it was not you, do nothing, and we will forget the request.',
  ]);
}

export const manageLinkMail = (head: Letterhead) =>
  letter(head, 'The link to your alerts', [
    'You are signed up already, and nothing has changed.',
    lines(`This link shows your alerts and lets you change them, for ${MANAGE_LINK_DAYS} days:`, head.links.manage),
    lines('To stop all our mail:', head.links.unsubscribe),
  ]);
