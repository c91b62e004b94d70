import { plural } from '#lib/domain/format';
import { processingOf } from '#lib/domain/ledger/checkout';
import { money } from '#lib/domain/ledger/money';
import { whenText } from '#lib/domain/tours/wording';
import { areaName, PLACES, unusedAt, type Promotion, type PromotionPrice } from './promotion';
import type { Obstacle, Offer, Reason } from './shapes';

const REASONS: Record<Reason, string> = {
  ran: 'its time was up',
  refunded: 'a refund was made',
  disputed: 'its payment was disputed with the bank',
  stopped: 'the leasing desk stopped it',
  leased: 'the space was leased',
  withdrawn: 'the space was taken off the site',
  merged: 'the listing was merged into another',
  moved: 'the listing’s neighborhood changed',
  transferred: 'the space changed hands',
  full: 'the payment came after its place had gone to another space',
  doubled: 'the space had another promotion by then',
};

export const OBSTACLES: Record<Obstacle, string> = {
  leased: 'A leased space cannot be promoted.',
  withdrawn: 'This space is not in the search, so it cannot be promoted.',
  merged: 'This listing was merged into another.',
  moved: 'Places are sold by neighborhood, so this space needs its neighborhood and borough first.',
  transferred: 'This space is no longer yours.',
};

export const OFF_SALE = 'Promotions are not on sale at the moment.';

export const pricesText = (prices: PromotionPrice[]) =>
  prices.map(({ days, cents }) => `${days} days for ${money(cents)}`).join(', ');

/** What is sold, to the letter. */
export const promiseFor = (area: string) =>
  `The card is marked Promoted. It is among the first ${PLACES} in every search of ${areaName(area)} that the space is known to match, and in its group on the neighborhood’s page. In wider searches it takes daily turns with other promoted spaces. When a tenant chooses a sort, it keeps its true place.`;

export const ENDING_TERMS =
  'If the space is leased, withdrawn, merged, moved or changes hands, the promotion ends and its unused whole days are refunded.';

export function fullText({ area, takenUntil }: Pick<Offer, 'area' | 'takenUntil'>) {
  const [soonest] = takenUntil;
  return [
    `Both places in ${areaName(area ?? '')} are taken.`,
    soonest && `One comes free on ${whenText(soonest)}.`,
    takenUntil.includes(null) && 'A place that is held for a checkout comes free if that is not paid.',
  ]
    .filter(Boolean)
    .join(' ');
}

export function labelOf(promotion: Promotion) {
  const { state, reason } = promotion;
  if (processingOf(promotion)) return 'Payment clearing';
  if (state === 'ended') return reason === 'ran' ? 'Ended' : 'Ended early';
  return { held: 'Awaiting payment', released: 'Not paid', running: 'Running', unplaced: 'Could not start' }[state];
}

/** Where it stands, for the landlord's page, the admin's page and mail alike. The statement tells of the money. */
export function standingText(promotion: Promotion) {
  const { state, reason, days, heldUntil, startsAt, endsAt, checkouts } = promotion;
  const why = reason && REASONS[reason];
  if (processingOf(promotion))
    return state === 'held'
      ? `The bank has not confirmed the payment yet. The place is held, and the ${days} days begin when it does.`
      : 'The bank has not confirmed the payment yet. If the promotion cannot start then, it is refunded in full.';
  if (state === 'held') return `No payment has arrived. The place is held until ${whenText(heldUntil)}.`;
  if (state === 'unplaced') return `It could not start, because ${why}. The whole payment goes back.`;
  if (!startsAt || !endsAt)
    return `${checkouts[0]?.state === 'failed' ? 'The payment failed' : 'No payment arrived'}, so it did not run.`;

  const span = `from ${whenText(startsAt)} to ${whenText(endsAt)}`;
  if (state === 'running') return `It runs ${span}.`;
  if (reason === 'ran') return `It ran its ${days} days, ${span}.`;
  const isRefunded = checkouts.some(({ refunds }) => refunds.some((refund) => refund.reason === 'unused'));
  const unused = plural(unusedAt(promotion, endsAt).days, 'whole day');
  return `It ran ${span}, and ended because ${why}.${isRefunded ? ` The price of the ${unused} left goes back.` : ''}`;
}

export const BROUGHT_NOTE = 'These count everyone, whether or not they came by the promoted card.';
