import { tourTimeText } from '#lib/domain/inquiries/tour-times';
import { LINK_DAYS } from './conversation';
import type { ConversationEvent } from './shapes';

export const linkNote = `The link is private: whoever has it can read and write as you. It works for ${LINK_DAYS} days.`;

export const inquiryFacts = (inquiry: NonNullable<ConversationEvent['inquiry']>) =>
  Object.entries({
    Email: inquiry.email,
    Phone: inquiry.phone,
    'Move timing': inquiry.moveTiming,
    'Intended use': inquiry.intendedUse,
    'Preferred times, in New York': inquiry.tourTimes.map(tourTimeText).join('; '),
  }).flatMap(([label, value]) => (value ? [[label, value] as const] : []));
