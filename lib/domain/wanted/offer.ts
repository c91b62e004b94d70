import type { Offer, TenantPost } from './shapes';

export const senderOf = ({ sender }: Offer) => sender ?? 'The leasing desk';

/** A tenant who declined may change their mind. */
export const isAnswerable = ({ state, obstacle }: Offer) => !obstacle && (state === 'open' || state === 'declined');

export const isUnderWay = ({ state, offers }: TenantPost) =>
  state === 'unconfirmed' || state === 'live' || offers.some(isAnswerable);

export const canTakeBack = (offer: Offer) => isAnswerable(offer) || (offer.state === 'held' && !offer.obstacle);

const OBSTACLES = { post: 'Closed: the post is down.', space: 'Closed: the space is no longer on offer.' };

export function offerStanding({ state, obstacle, refusal }: Offer, reader: 'tenant' | 'sender') {
  const isTenant = reader === 'tenant';
  if (state === 'agreed') return isTenant ? 'You agreed to talk.' : 'The tenant agreed to talk.';
  if (state === 'taken-back') return 'This offer was taken back.';
  if (state === 'refused') return `The leasing desk sent this back, and the tenant has not seen it: ${refusal}`;
  if (state === 'declined') return isTenant ? 'You declined.' : 'The tenant declined.';
  if (obstacle) return OBSTACLES[obstacle];
  if (state === 'held') return 'Waiting for the leasing desk. The tenant has not seen it.';
  return isTenant ? 'Waiting for your answer.' : 'Waiting for the tenant.';
}
