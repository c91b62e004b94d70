import { notFound } from 'next/navigation';
import { ActionButton } from '#components/forms/action-button';
import { PromotionRecord } from '#components/promotions/promotion-record';
import { Link } from '#components/ui/link';
import { processingOf } from '#lib/domain/ledger/checkout';
import { money } from '#lib/domain/ledger/money';
import { OWN_PROMOTIONS_PATH, promotePath } from '#lib/domain/promotions/promotion';
import { ENDING_TERMS, promiseFor } from '#lib/domain/promotions/wording';
import { requireMember } from '#lib/server/landlords/session';
import { followPromotion } from '#lib/server/promotions/follow-promotion';
import { getPromotionPrices } from '#lib/server/promotions/prices';
import { readBrought, readOffer } from '#lib/server/promotions/queries';
import { cancelOrderAction, resumeOrderAction } from '../actions';

export const metadata = { title: 'Promotion' };

export default async function PromotionPage({ params }: { params: Promise<{ id: string }> }) {
  const member = await requireMember();
  const { promotion, isConfirmed } = (await followPromotion(member, (await params).id)) ?? notFound();
  const { id, state, cents, area, listingId } = promotion;
  const [brought, offer, prices] = await Promise.all([
    readBrought(promotion),
    readOffer(member, listingId),
    getPromotionPrices(),
  ]);
  return (
    <PromotionRecord {...{ promotion, brought }} backTo={OWN_PROMOTIONS_PATH}>
      {!isConfirmed && (
        <p role="alert" className="font-semibold">
          Stripe could not be asked just now. If you have paid, it starts when Stripe tells us, and we will mail you.
        </p>
      )}
      {state === 'running' && (
        <p className="text-sm text-muted">
          {promiseFor(area)} {ENDING_TERMS}
        </p>
      )}
      {state === 'held' && !processingOf(promotion) && (
        <div className="flex flex-wrap gap-2">
          <ActionButton action={resumeOrderAction} fields={{ id }} className="button-primary">
            Pay {money(cents)}
          </ActionButton>
          <ActionButton action={cancelOrderAction} fields={{ id }}>
            Give up the place
          </ActionButton>
        </div>
      )}
      {prices.length > 0 && !offer.obstacle && !offer.currentId && (
        <Link href={promotePath(listingId)} className="button button-small w-fit">
          {state === 'ended' ? 'Promote it again' : 'Try again'}
        </Link>
      )}
    </PromotionRecord>
  );
}
