import { z } from 'zod';
import { LINES } from '#lib/domain/ledger/ledger';
import { titleOf } from '#lib/domain/listings/wording';
import { parseInput } from '#lib/domain/parse-input';
import { ownPromotionPath, promotionPath, type Promotion } from '#lib/domain/promotions/promotion';
import { beginningSchema } from '#lib/domain/promotions/shapes';
import { fullText, OBSTACLES, OFF_SALE } from '#lib/domain/promotions/wording';
import { Refusal } from '#lib/domain/refusal';
import { isStripeLive } from '#lib/gateways/settings';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import { requestBrand } from '#lib/server/http/visitor';
import type { Member } from '#lib/server/landlords/current-member';
import { payerOrigin } from '#lib/server/ledger/payer-origin';
import { createSession, recordCheckout, showStripeFailure, syncCheckout } from '#lib/server/ledger/sync-checkout';
import { findListingToEdit } from '#lib/server/listings/admin-queries';
import { readSiteSettings } from '#lib/server/site/site-settings';
import { pricesOnSale } from './prices';
import { findPromotion, readOffer, readPromotion } from './queries';

// Enough to find that an earlier order has ended, and to make the next.
const ROUNDS = 3;
const CHOOSE = 'Choose a period.';

/** `price` is days and cents as the form showed them, so that nobody is charged another amount. */
const orderSchema = z.object({ listingId: z.string(), price: z.string(CHOOSE).regex(/^\d+:\d+$/, CHOOSE) });
const idSchema = z.object({ id: z.string() });

const refusal = (message: string) => new Refusal(message, { status: 409 });

async function requireOwn(member: Member, input: unknown) {
  const promotion = await findPromotion(member, parseInput(idSchema, input).id);
  if (!promotion) throw new Refusal('There is no such promotion.', { status: 404 });
  return promotion;
}

/** Where to pay, or null once there is nothing to pay. An address leaves the server only while its place is held. */
async function addressOf(promotion: Promotion, headers: Headers) {
  const { id, state, title, days, cents, heldUntil, checkouts } = promotion;
  const [checkout] = checkouts;
  if (state !== 'held' || !checkout) return null;
  const page = payerOrigin(headers) + ownPromotionPath(promotion);
  const opening = checkout.sessionId
    ? syncCheckout(checkout)
    : createSession({
        checkoutId: checkout.id,
        account: { kind: 'promotion', id },
        description: `Promotion of ${title} for ${days} days`,
        lines: [{ name: `${LINES.promotion}, ${days} days`, cents }],
        successUrl: page,
        cancelUrl: page,
        expiresAt: heldUntil,
      });
  const seen = await opening.catch(showStripeFailure);
  return seen?.state === 'open' && (await readPromotion(id))?.state === 'held' ? seen.url : null;
}

async function close({ state, checkouts: [checkout] }: Promotion) {
  if (state !== 'held' || !checkout) return;
  if (checkout.sessionId) await syncCheckout(checkout, true).catch(showStripeFailure);
  else await recordCheckout(checkout.id, { state: 'abandoned' });
}

function toPay(promotion: Promotion, url: string) {
  const done = `Opened the checkout to promote ${promotion.title} for ${promotion.days} days.`;
  return { done, href: promotionPath(promotion), redirect: url };
}

/** Asked again, from any tab, it gives the same checkout. One for another period is closed first. */
export async function orderPromotion(member: Member, input: unknown, headers: Headers) {
  const { listingId, price } = parseInput(orderSchema, input);
  const listing = await findListingToEdit(member, listingId);
  if (!listing) throw new Refusal('There is no such listing.', { status: 404 });
  if (listing.isSample && isStripeLive()) throw refusal('A sample listing takes no real payment.');
  const prices = pricesOnSale(await readSiteSettings());
  if (prices.length === 0) throw refusal(OFF_SALE);
  const chosen = prices.find(({ days, cents }) => `${days}:${cents}` === price);
  if (!chosen) throw refusal('The prices have changed. Reload to see them.');

  const terms = { ...chosen, title: titleOf(listing), brand: requestBrand(headers) };
  for (let round = 0; round < ROUNDS; round++) {
    const begun = await resultOf(
      serviceClient().rpc('begin_promotion', { listing: listing.id, landlord: member.landlord.id, terms }),
      beginningSchema,
    );
    if ('refusal' in begun) {
      if (begun.refusal === 'full') throw refusal(fullText(await readOffer(member, listing.id)));
      if (begun.refusal === 'too-many') throw refusal('Too many checkouts were left unpaid. Try again tomorrow.');
      throw refusal(OBSTACLES[begun.refusal]);
    }
    const promotion = await requireOwn(member, begun);
    if (promotion.state === 'running') throw refusal('This space is promoted already, so nothing more was charged.');
    if (promotion.checkouts[0]?.state === 'processing') throw refusal('A payment for this space is clearing already.');

    const isSame = promotion.days === chosen.days && promotion.cents === chosen.cents;
    if (!isSame) await close(promotion);
    const url = isSame && (await addressOf(promotion, headers));
    if (url) return toPay(promotion, url);
  }
  throw new Error('No checkout stayed open');
}

/** An order keeps its price for as long as its place is held. */
export async function resumeOrder(member: Member, input: unknown, headers: Headers) {
  const promotion = await requireOwn(member, input);
  const url = await addressOf(promotion, headers);
  if (!url) throw refusal('This checkout has closed. Reload to see where it stands.');
  return toPay(promotion, url);
}

export async function cancelOrder(member: Member, input: unknown) {
  await close(await requireOwn(member, input));
  const promotion = await requireOwn(member, input);
  if (promotion.state !== 'released') throw refusal('It has been paid for already. Reload to see where it stands.');
  return { done: `Gave up the place for ${promotion.title}.`, href: promotionPath(promotion) };
}
