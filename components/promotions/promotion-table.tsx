import { AdminTable, type Column } from '#components/admin/admin-table';
import { Moment } from '#components/admin/moment';
import { Link } from '#components/ui/link';
import { summaryOf } from '#lib/domain/ledger/statement';
import { areaName, ownPromotionPath, promotionPath, type Promotion } from '#lib/domain/promotions/promotion';
import { PromotionStatus } from './promotion-status';

export function PromotionTable({ promotions, isLandlords }: { promotions: Promotion[]; isLandlords?: boolean }) {
  const pathOf = isLandlords ? ownPromotionPath : promotionPath;
  const columns: Column<Promotion>[] = [
    {
      heading: 'Space',
      cell: (promotion) => (
        <div className="wrap-anywhere">
          <Link href={pathOf(promotion)} className="link inline-block py-0.5 font-semibold">
            {promotion.title}
          </Link>
          <p className="text-muted">
            {!isLandlords && `${promotion.landlordName} · `}
            {areaName(promotion.area)} · {promotion.days} days
          </p>
        </div>
      ),
    },
    { heading: 'Status', cell: (promotion) => <PromotionStatus promotion={promotion} /> },
    { heading: 'Payment', cell: ({ ledger }) => summaryOf(ledger) || 'None', isMinor: true },
    { heading: 'Until', cell: ({ endsAt }) => endsAt && <Moment at={endsAt} />, isNumber: true, isMinor: true },
  ];
  return <AdminTable label="Promotions" rows={promotions} columns={columns} keyOf={({ id }) => id} />;
}
