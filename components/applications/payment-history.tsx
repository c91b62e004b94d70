import { CheckoutList, type PaymentActions } from '#components/ledger/checkout-list';
import { StatementList } from '#components/ledger/statement-list';
import type { Application } from '#lib/domain/applications/application';
import { priceOf } from '#lib/domain/applications/fees';
import type { Statement } from '#lib/domain/ledger/statement';

type Props = { application: Application; statement: Statement; actions: PaymentActions };

export function PaymentHistory({ application, statement, actions }: Props) {
  return (
    <>
      {statement.length > 0 ? (
        <StatementList rows={statement} className="mb-1 rounded-md bg-sunken px-3 text-sm" />
      ) : (
        <p className="text-sm text-muted">
          No payment was taken. {priceOf(application).deposit > 0 && 'The applicant chose the deposit.'}
        </p>
      )}
      <CheckoutList account={application} actions={actions} />
    </>
  );
}
