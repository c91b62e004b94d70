import { notFound } from 'next/navigation';
import { ActionButton } from '#components/forms/action-button';
import { CheckoutList } from '#components/ledger/checkout-list';
import { PromotionRecord } from '#components/promotions/promotion-record';
import { Link } from '#components/ui/link';
import { landlordHref } from '#lib/domain/landlords/pages';
import { money } from '#lib/domain/ledger/money';
import { PROMOTIONS_PATH, unusedAt } from '#lib/domain/promotions/promotion';
import { requireAdmin } from '#lib/server/admin/session';
import { findPromotion, readBrought } from '#lib/server/promotions/queries';
import { checkPromotionAction, refundPromotionAction, stopPromotionAction } from '../actions';

export const metadata = { title: 'Promotion' };

const ACTIONS = { refund: refundPromotionAction, check: checkPromotionAction };

export default async function PromotionPage({ params }: { params: Promise<{ id: string }> }) {
  const admin = await requireAdmin();
  const promotion = (await findPromotion(admin, (await params).id)) ?? notFound();
  const { id, state, landlordId, landlordName } = promotion;
  const unused = money(unusedAt(promotion, new Date().toISOString()).cents);
  return (
    <PromotionRecord
      {...{ promotion }}
      brought={await readBrought(promotion)}
      backTo={PROMOTIONS_PATH}
      history={<CheckoutList account={promotion} actions={ACTIONS} />}
    >
      <p>
        Ordered by{' '}
        {landlordId ? (
          <Link href={landlordHref(landlordId)} className="link">
            {landlordName}
          </Link>
        ) : (
          landlordName
        )}
        . {state === 'running' && 'A refund of any amount stops it, whether it is made here or in Stripe’s dashboard.'}
      </p>
      {state === 'running' && (
        <ActionButton
          action={stopPromotionAction}
          fields={{ id }}
          confirm={`Stop it now, and refund ${unused} for the whole days that are left? This cannot be undone.`}
        >
          Stop, and refund the unused days
        </ActionButton>
      )}
    </PromotionRecord>
  );
}
