import type { Inquiry } from './inquiry';

export const LEADS_PAGE = '/admin/inquiries';
export const leadPath = (id: string) => `${LEADS_PAGE}/${id}`;

export const LEAD_STATUSES = {
  new: 'New',
  contacted: 'Contacted',
  touring: 'Touring',
  won: 'Won',
  closed: 'Closed',
  spam: 'Spam',
};
export type LeadStatus = keyof typeof LEAD_STATUSES;

export const ENTRY_LIMITS = { subject: 200, body: 10_000 };

/** An inquiry of any kind, as the team works on it. */
export type Lead = Inquiry & { status: LeadStatus; version: number };

export function referrerText({ landingPage, referrer }: Inquiry) {
  if (referrer) return referrer;
  return landingPage ? 'Direct, or not told by the browser' : 'Unknown';
}
