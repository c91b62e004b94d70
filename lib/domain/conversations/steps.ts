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
  'fell-through': 'The deal fell through',
  signed: 'Lease signed',
  'signed-undone': 'Not signed after all',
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
