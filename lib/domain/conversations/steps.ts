/** The events that the site words itself. */
export const STEP_LABELS = {
  'tour-booked': 'Tour booked',
  'tour-moved': 'Tour moved',
  'tour-cancelled': 'Tour cancelled',
  offer: 'New offer',
  'offer-accepted': 'Offer accepted',
  'offer-declined': 'Offer declined',
  'offer-withdrawn': 'Offer withdrawn',
  'offer-expired': 'Offer expired',
  applied: 'Application sent',
  'fell-through': 'The deal fell through',
  signed: 'Lease signed',
  'signed-undone': 'Not signed after all',
  'consent-given': 'Agreed to share the lease’s terms',
  'consent-withdrawn': 'The lease’s terms are private',
  'space-taken': 'Leased to someone else',
  'space-freed': 'Not leased after all',
};

export const isStep = (kind: string): kind is keyof typeof STEP_LABELS => kind in STEP_LABELS;

export const STAGE_LABELS = {
  inquired: 'Inquired',
  talking: 'Talking',
  touring: 'Touring',
  offer: 'Offer',
  agreed: 'Agreed',
  signed: 'Signed',
  lost: 'Ended',
};
export type Stage = keyof typeof STAGE_LABELS;
