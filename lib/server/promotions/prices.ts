import { pricesIn } from '#lib/domain/promotions/promotion';
import type { SiteSettings } from '#lib/domain/site/site-settings';
import { hasStripeKeys } from '#lib/gateways/settings';
import { cached } from '#lib/server/site/cache';
import { getSiteSettings } from '#lib/server/site/queries';

/** None until the owner has set a price and Stripe has its keys. */
export const pricesOnSale = (settings: SiteSettings) => (hasStripeKeys() ? pricesIn(settings) : []);

export const getPromotionPrices = cached('promotion-prices', 'settings', async () =>
  pricesOnSale(await getSiteSettings()),
);
