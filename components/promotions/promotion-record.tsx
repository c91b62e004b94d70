import type { ReactNode } from 'react';
import { PageHeader } from '#components/admin/page-header';
import { PageSection } from '#components/admin/page-section';
import { StatementList } from '#components/ledger/statement-list';
import { Stats } from '#components/ui/stats';
import { DEFINITIONS, FIGURE_NAMES, FIGURES } from '#lib/domain/figures/figures';
import { count } from '#lib/domain/format';
import { statementOf } from '#lib/domain/ledger/statement';
import { areaName, type Promotion } from '#lib/domain/promotions/promotion';
import type { Brought } from '#lib/domain/promotions/shapes';
import { BROUGHT_NOTE, standingText } from '#lib/domain/promotions/wording';
import { PromotionStatus } from './promotion-status';

function BroughtFigures({ during, before }: Brought) {
  const stats = FIGURE_NAMES.map((name) => ({
    label: FIGURES[name].label,
    value: count(during[name]),
    note: before ? `${count(before[name])} in the same time before` : undefined,
  }));
  const comparison = before ? '' : 'There is no full record of the time before to compare them with.';
  return (
    <PageSection title="Interest while promoted" note={`${BROUGHT_NOTE} ${comparison}`}>
      <Stats stats={stats} />
      <p className="text-xs text-muted">{Object.values(DEFINITIONS).join(' ')}</p>
    </PageSection>
  );
}

type Props = {
  promotion: Promotion;
  brought: Brought | null;
  backTo: string;
  history?: ReactNode;
  children: ReactNode;
};

/** For the landlord and the desk alike. `children` are what its reader can do. */
export function PromotionRecord({ promotion, brought, backTo, history, children }: Props) {
  const { title, days, area, ledger } = promotion;
  return (
    <div className="max-w-3xl">
      <PageHeader title={title} back={{ href: backTo, label: 'Promotions' }}>
        <PromotionStatus promotion={promotion} /> {days}-day promotion in {areaName(area)}
      </PageHeader>
      <div className="grid grid-cols-1 gap-8">
        <div className="grid grid-cols-1 gap-3">
          <p className="text-lg">{standingText(promotion)}</p>
          {children}
        </div>
        {brought && <BroughtFigures {...brought} />}
        {(ledger.length > 0 || history) && (
          <PageSection title="Payment">
            <StatementList rows={statementOf(ledger)} className="rounded-md bg-sunken px-3 text-sm empty:hidden" />
            {history}
          </PageSection>
        )}
      </div>
    </div>
  );
}
