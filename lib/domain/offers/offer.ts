import type { Side } from '#lib/domain/conversations/conversation';

export const STATE_LABELS = {
  open: 'Open',
  replaced: 'Replaced',
  declined: 'Declined',
  withdrawn: 'Withdrawn',
  expired: 'Expired',
  lapsed: 'Ended',
  accepted: 'Accepted',
  'fell-through': 'Fell through',
  signed: 'Signed',
};

/** What can be done to an offer, and what is said when it is. These go into the record of changes, so they name no terms. */
export const MOVES = {
  accept: 'Accepted an offer.',
  decline: 'Declined an offer.',
  withdraw: 'Withdrew an offer.',
  'fall-through': 'Called off a deal.',
  sign: 'Marked a lease as signed.',
  unsign: 'Marked a lease as not signed.',
  consent: 'Agreed to share a lease’s terms.',
  dissent: 'Kept a lease’s terms private.',
};
export type Move = keyof typeof MOVES;

export const OPEN_DAYS = { choices: [2, 7, 14, 30], initial: 7 };
export const OFFERS_PER_HOUR = { tenant: 60, landlord: 500, desk: 500 };

/** The desk and the landlord are one side of a deal. */
export const isSameSide = (one: Side, other: Side) => (one === 'tenant') === (other === 'tenant');

export const SIDE_NAMES = { tenant: 'the tenant', desk: 'the leasing desk', landlord: 'the landlord' };
