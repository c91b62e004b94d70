import type { AskedListing } from './shapes';

export const KIND_LABELS = {
  listing: 'Inquiry',
  tour: 'Tour request',
  contact: 'Message',
  advertiser: 'Advertiser message',
};

export type Inquiry = {
  id: string;
  kind: keyof typeof KIND_LABELS;
  name: string;
  email: string;
  phone: string | null;
  company: string | null;
  tourTimes: string[];
  moveTiming: string | null;
  intendedUse: string | null;
  notes: string | null;
  brand: string;
  listings: AskedListing[];
  landingPage: string | null;
  referrer: string | null;
  createdAt: string;
};
