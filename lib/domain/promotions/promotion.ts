import type { Account } from '#lib/domain/ledger/checkout';
import { neighborhoodBySlug } from '#lib/domain/places/neighborhoods';
import type { SiteSettings } from '#lib/domain/site/site-settings';
import type { Reason } from './shapes';

/** In a page of results, and so in an area. The table `promotions` and private.promoted_among have the same number. */
export const PLACES = 2;
const DAY_MS = 24 * 3600_000;

export const OWN_PROMOTIONS_PATH = '/landlord/promotions';
export const PROMOTIONS_PATH = '/admin/promotions';
export const PRICES_PATH = '/admin/settings?section=promotions';
export const promotePath = (listingId: string) => `/landlord/spaces/${listingId}/promote`;
export const ownPromotionPath = ({ id }: { id: string }) => `${OWN_PROMOTIONS_PATH}/${id}`;
export const promotionPath = ({ id }: { id: string }) => `${PROMOTIONS_PATH}/${id}`;

export type PromotionPrice = { days: number; cents: number };

/** The periods that have a price, shortest first. */
export const pricesIn = (settings: SiteSettings): PromotionPrice[] =>
  ([7, 14, 30] as const)
    .map((days) => ({ days, cents: settings[`promotion_price_${days}`] * 100 }))
    .filter(({ cents }) => cents > 0);

/** The table `promotions` describes its states. */
export type Promotion = Account &
  PromotionPrice & {
    landlordId: string | null;
    landlordName: string;
    listingId: string;
    title: string;
    brand: string;
    area: string;
    state: 'held' | 'released' | 'running' | 'ended' | 'unplaced';
    reason: Reason | null;
    heldUntil: string;
    startsAt: string | null;
    endsAt: string | null;
    needsAttention: boolean;
    createdAt: string;
  };

/** An area is a page's slug, or 'Borough/Area'. */
export const areaName = (area: string) => neighborhoodBySlug(area)?.name ?? area.slice(area.indexOf('/') + 1);

/** The price of the whole days that are left at `at`. private.end_promotion has the same sum. */
export function unusedAt({ days, cents, startsAt }: Promotion, at: string) {
  const begun = Math.max(1, Math.ceil((Date.parse(at) - Date.parse(startsAt ?? at)) / DAY_MS));
  const left = Math.max(0, days - begun);
  return { days: left, cents: Math.floor((cents * left) / days) };
}
