import { supportHours } from '#lib/domain/brand/look';
import { LOST_LINK_PAGE } from '#lib/domain/conversations/conversation';
import { linkNote } from '#lib/domain/conversations/wording';
import { plural } from '#lib/domain/format';
import { listingPath } from '#lib/domain/listings/listing';
import { placeOf, rentText, sizeText, STATUS_LABELS, titleOf } from '#lib/domain/listings/wording';
import { blocks, leasingDesk } from '#lib/domain/mail/compose';
import type { Mail } from '#lib/domain/mail/mail';
import { standingOf } from '#lib/domain/site/claims';
import type { SiteSettings } from '#lib/domain/site/site-settings';
import { KIND_LABELS, type Inquiry } from './inquiry';
import type { AskedListing, LeadEntry } from './shapes';
import { tourTimeText } from './tour-times';

export const describeListing = (listing: AskedListing, siteUrl: string) =>
  [
    `${titleOf(listing)}, ${placeOf(listing)}${listing.isSample ? ' (sample listing)' : ''}`,
    [rentText(listing.rent), sizeText(listing.squareFeet), STATUS_LABELS[listing.status]].join(' · '),
    siteUrl + listingPath(listing),
    ...(listing.questions?.map((question) => `- ${question}`) ?? []),
  ].join('\n');

export function topicOf({ listings }: Inquiry) {
  const [first] = listings;
  if (!first) return null;
  return listings.length === 1 ? titleOf(first) : plural(listings.length, 'space');
}

const preferredTimes = ({ tourTimes }: Inquiry) =>
  tourTimes.length > 0 ? ['Preferred times, in New York:', ...tourTimes.map(tourTimeText)].join('\n') : null;

function headline(inquiry: Inquiry) {
  const topic = topicOf(inquiry);
  return `${KIND_LABELS[inquiry.kind]} from ${inquiry.name}${topic ? ` about ${topic}` : ''}`;
}

/** All that the person sent. */
function particulars(inquiry: Inquiry, siteUrl: string) {
  const facts = Object.entries({
    Name: inquiry.name,
    Company: inquiry.company,
    Email: inquiry.email,
    Phone: inquiry.phone,
    'Move timing': inquiry.moveTiming,
    'Intended use': inquiry.intendedUse,
  });
  return blocks(
    facts.flatMap(([label, value]) => (value ? `${label}: ${value}` : [])).join('\n'),
    preferredTimes(inquiry),
    inquiry.notes && `Notes:\n${inquiry.notes}`,
    ...inquiry.listings.map((listing) => describeListing(listing, siteUrl)),
  );
}

export function inquiryNotice(inquiry: Inquiry, settings: SiteSettings, siteUrl: string): Mail {
  const desk = leasingDesk(inquiry.brand, settings);
  return {
    from: desk,
    to: desk,
    replyTo: { name: inquiry.name, address: inquiry.email },
    subject: headline(inquiry),
    text: blocks(
      particulars(inquiry, siteUrl),
      `Answer on the lead's page: ${siteUrl}/admin/inquiries/${inquiry.id}`,
      'A reply to this mail reaches them too, but the site does not see it.',
    ),
  };
}

const linkBlock = (invitation: string, link: string | null, siteUrl: string) =>
  link && `${invitation}\n${siteUrl}${link}\n${linkNote} Get another at ${siteUrl}${LOST_LINK_PAGE}`;

/** It repeats nothing that was typed, since anyone can enter another person's address. */
export function inquiryReceipt(
  inquiry: Inquiry,
  { link, isConfirmed }: { link: string | null; isConfirmed: boolean },
  settings: SiteSettings,
  siteUrl: string,
): Mail {
  const desk = leasingDesk(inquiry.brand, settings);
  const topic = topicOf(inquiry);
  return {
    from: desk,
    to: { name: '', address: inquiry.email },
    replyTo: desk,
    subject: topic
      ? `We received your ${KIND_LABELS[inquiry.kind].toLowerCase()} about ${topic}`
      : 'We received your message',
    text: blocks(
      `Thank you for writing to ${desk.name}. We'll be in touch soon.`,
      linkBlock(
        `Open this link ${isConfirmed ? '' : 'to confirm that it was you, and '}to read and answer our replies:`,
        link,
        siteUrl,
      ),
      link && !isConfirmed && 'If you did not write to us, ignore this mail.',
      topic && 'You asked about:',
      ...inquiry.listings.map((listing) => describeListing(listing, siteUrl)),
      preferredTimes(inquiry),
      inquiry.kind === 'tour' ? 'The tour is not booked until we confirm a time with you.' : null,
      `To add anything, ${link ? 'write on that page' : 'reply to this mail'} or call ${settings.contact_phone} (${supportHours(desk.brand, settings)}).`,
      standingOf(desk.name, settings),
    ),
  };
}

export function answerSubject(inquiry: Inquiry) {
  const topic = topicOf(inquiry);
  return topic ? `Your ${KIND_LABELS[inquiry.kind].toLowerCase()} about ${topic}` : 'Your message';
}

type MailedEntry = Pick<LeadEntry, 'body'> & { recipient: string; subject: string | null };

export function leadAnswer(
  inquiry: Inquiry,
  entry: MailedEntry,
  link: string | null,
  settings: SiteSettings,
  siteUrl: string,
): Mail {
  const desk = leasingDesk(inquiry.brand, settings);
  return {
    from: desk,
    to: { name: inquiry.name, address: entry.recipient },
    replyTo: desk,
    subject: entry.subject ?? answerSubject(inquiry),
    text: blocks(
      entry.body,
      `${desk.name}\n${settings.contact_phone} (${supportHours(desk.brand, settings)})`,
      linkBlock('Answer here:', link, siteUrl),
      topicOf(inquiry) && 'You asked about:',
      ...inquiry.listings.map((listing) => describeListing(listing, siteUrl)),
    ),
  };
}

/** `inquiry` has only what this recipient may see: `add_lead_entry` cuts it down. */
export function leadForward(inquiry: Inquiry, entry: MailedEntry, settings: SiteSettings, siteUrl: string): Mail {
  const desk = leasingDesk(inquiry.brand, settings);
  return {
    from: desk,
    to: { name: '', address: entry.recipient },
    replyTo: { name: inquiry.name, address: inquiry.email },
    subject: headline(inquiry),
    text: blocks(
      entry.body,
      `This reached us through ${desk.name}. A reply to this mail goes straight to ${inquiry.email}.`,
      particulars(inquiry, siteUrl),
    ),
  };
}
