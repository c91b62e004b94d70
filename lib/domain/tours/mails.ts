import { LOST_LINK_PAGE, type Side } from '#lib/domain/conversations/conversation';
import { linkNote } from '#lib/domain/conversations/wording';
import { titleOf } from '#lib/domain/listings/wording';
import { blocks, leasingDesk } from '#lib/domain/mail/compose';
import type { Mail } from '#lib/domain/mail/mail';
import type { SiteSettings } from '#lib/domain/site/site-settings';
import { contactOf, invitation, tourTitle } from './calendar';
import type { Tour, TourFacts } from './shapes';
import { clockText, dayAndSpanText, whenText } from './wording';

export const HEADLINES = {
  booked: 'Booked',
  moved: 'Moved',
  passed: 'New host',
  cancelled: 'Cancelled',
  reminder: 'Reminder',
};

type Letter = {
  news: keyof typeof HEADLINES;
  reader: Side;
  /** Null for the desk. */
  address: string | null;
  /** The address that the site's mail comes from, if it is not the desk's. */
  sender?: string;
  tour: TourFacts;
  /** Null once the reader may no longer see it. */
  shown: Tour | null;
  /** Of the conversation. */
  url: string | null;
};

export function tourMail(letter: Letter, settings: SiteSettings, siteUrl: string): Mail {
  const { news, reader, address, tour, shown, url } = letter;
  const desk = leasingDesk(tour.brand, settings);
  const [isTenant, isOff] = [reader === 'tenant', news === 'cancelled'];
  const title = tourTitle(tour, isTenant ? undefined : shown?.tenant.name);
  const who =
    shown && !isOff && (isTenant ? `Your host: ${shown.hostName ?? desk.name}` : `Tenant: ${contactOf(shown)}`);
  // Calendars are shared, so an event never has a private link.
  const changing = `To move or cancel it, use ${isTenant ? `the link in our mail, or get one at ${siteUrl}${LOST_LINK_PAGE}` : url}`;
  return {
    from: desk,
    to: address ? { name: '', address } : desk,
    replyTo: desk,
    subject: `${HEADLINES[news]}: ${title}, ${whenText(tour.startsAt)}`,
    text: blocks(
      `${title}\n${isOff ? 'Cancelled: ' : news === 'moved' ? 'Now on ' : ''}${dayAndSpanText(tour)}, New York time`,
      isOff && tour.endedBecause,
      who,
      url && `${isOff ? 'The conversation' : 'Move it, cancel it or write'}: ${url}`,
      !isOff && 'Declining it in your calendar does not cancel it.',
      isTenant && url && linkNote,
    ),
    icalEvent:
      news === 'reminder'
        ? undefined
        : invitation(tour, {
            method: isOff ? 'CANCEL' : 'REQUEST',
            title,
            description: isOff ? (tour.endedBecause ?? '') : blocks(who, changing),
            organizer: { name: desk.name, address: letter.sender ?? desk.address },
            attendee: address ?? desk.address,
          }),
  };
}

/** It repeats nothing that was typed, since anyone can enter another person's address. */
export function holdMail(tours: [Tour, ...Tour[]], url: string, settings: SiteSettings): Mail {
  const [{ brand, tenant, space, state, heldUntil }] = tours;
  const desk = leasingDesk(brand, settings);
  const isOne = tours.length === 1;
  return {
    from: desk,
    to: { name: '', address: tenant.email },
    replyTo: desk,
    subject: isOne ? `Confirm your tour of ${titleOf(space)}` : `Confirm your ${tours.length} tours`,
    text: blocks(
      `Nothing is booked until you confirm it here:\n${url}`,
      ...tours.map((tour) => `${tourTitle(tour)}\n${dayAndSpanText(tour)}, New York time`),
      state === 'held' && heldUntil
        ? `We hold ${isOne ? 'the time' : 'these times'} until ${clockText(heldUntil)} in New York. After that, the link books ${isOne ? 'it if it is' : 'them if all are'} still free.`
        : `Our hold has run out, but the link books ${isOne ? 'the time if it is' : 'these times if all are'} still free.`,
      'If you did not ask for this, ignore this mail.',
      linkNote,
    ),
  };
}
