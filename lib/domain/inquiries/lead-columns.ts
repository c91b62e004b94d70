import { newYorkDate } from '#lib/domain/calendar';
import { rentText, titleOf } from '#lib/domain/listings/wording';
import type { Lead } from './lead';

/** Scripts read exports by position, so a new column goes last. */
const COLUMNS: Record<string, (lead: Lead) => string | null> = {
  id: (lead) => lead.id,
  date: (lead) => newYorkDate(new Date(lead.createdAt)),
  kind: (lead) => lead.kind,
  name: (lead) => lead.name,
  email: (lead) => lead.email,
  phone: (lead) => lead.phone,
  moveTiming: (lead) => lead.moveTiming,
  intendedUse: (lead) => lead.intendedUse,
  notes: (lead) => lead.notes,
  listings: (lead) => lead.listings.map((listing) => `${titleOf(listing)} (${rentText(listing.rent)})`).join('; '),
  listingIds: (lead) => lead.listings.map((listing) => listing.id).join(' '),
  status: (lead) => lead.status,
  company: (lead) => lead.company,
  tourTimes: (lead) => lead.tourTimes.join(' '),
  landingPage: (lead) => lead.landingPage,
  referrer: (lead) => lead.referrer,
  questions: (lead) =>
    lead.listings
      .flatMap((listing) => (listing.questions ? `${titleOf(listing)}: ${listing.questions.join(' ')}` : []))
      .join('\n'),
};

export const LEAD_HEADINGS = Object.keys(COLUMNS);
export const leadCells = (lead: Lead) => Object.values(COLUMNS).map((cell) => cell(lead));
