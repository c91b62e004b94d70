import { needsAnswer } from '#lib/domain/ledger/disputes';
import { sumOf } from '#lib/domain/ledger/ledger';
import type { Promotion } from '#lib/domain/promotions/promotion';
import { labelOf } from '#lib/domain/promotions/wording';

export function PromotionStatus({ promotion }: { promotion: Promotion }) {
  const { state, ledger, checkouts } = promotion;
  return (
    <span className="inline-flex flex-wrap gap-1 align-middle *:border *:border-current">
      <span className={`badge ${state === 'running' ? 'text-good' : 'text-muted'}`}>{labelOf(promotion)}</span>
      {sumOf(ledger, { kind: 'owed_back' }) > 0 && <span className="badge text-brick">Refund owed</span>}
      {checkouts[0]?.disputes.some(needsAnswer) && <span className="badge text-brick">Disputed</span>}
    </span>
  );
}
