import { notFound } from 'next/navigation';
import { PageHeader } from '#components/admin/page-header';
import { OrderForm } from '#components/promotions/order-form';
import { Link } from '#components/ui/link';
import { Notice } from '#components/ui/notice';
import { titleOf } from '#lib/domain/listings/wording';
import { OWN_PROMOTIONS_PATH, ownPromotionPath, PLACES } from '#lib/domain/promotions/promotion';
import { fullText, labelOf, OBSTACLES, OFF_SALE, standingText } from '#lib/domain/promotions/wording';
import { requireMember } from '#lib/server/landlords/session';
import { findListingToEdit } from '#lib/server/listings/admin-queries';
import { getPromotionPrices } from '#lib/server/promotions/prices';
import { findPromotion, readOffer } from '#lib/server/promotions/queries';
import { orderPromotionAction } from '../../../promotions/actions';

export const metadata = { title: 'Promote a space' };

export default async function PromotePage({ params }: { params: Promise<{ id: string }> }) {
  const member = await requireMember();
  const listing = (await findListingToEdit(member, (await params).id)) ?? notFound();
  const [offer, prices] = await Promise.all([readOffer(member, listing.id), getPromotionPrices()]);
  const current = await findPromotion(member, offer.currentId);
  const free = PLACES - offer.takenUntil.length;
  const problem =
    (prices.length === 0 && OFF_SALE) || (offer.obstacle && OBSTACLES[offer.obstacle]) || (free < 1 && fullText(offer));
  return (
    <div className="max-w-2xl">
      <PageHeader title={`Promote ${titleOf(listing)}`} back={{ href: OWN_PROMOTIONS_PATH, label: 'Promotions' }} />
      {current ? (
        <Notice
          as="h2"
          icon="info"
          title={labelOf(current)}
          actions={
            <Link href={ownPromotionPath(current)} className="button button-small">
              Open the promotion
            </Link>
          }
        >
          {standingText(current)}
        </Notice>
      ) : problem || !offer.area ? (
        <Notice as="h2" icon="info" title="Not available now">
          {problem}
        </Notice>
      ) : (
        <OrderForm action={orderPromotionAction} listingId={listing.id} area={offer.area} {...{ prices, free }} />
      )}
    </div>
  );
}
