import { Fragment, type ReactNode } from 'react';
import { Moment } from '#components/admin/moment';
import { ActionButton } from '#components/forms/action-button';
import {
  CHECKOUT_LABELS,
  entriesOf,
  REFUND_LABELS,
  type Application,
  type Checkout,
} from '#lib/domain/applications/application';
import { disputeLabel, disputeText, isWithheld, needsAnswer } from '#lib/domain/applications/disputes';
import { priceOf } from '#lib/domain/applications/fees';
import type { FormAction } from '#lib/domain/forms/outcome';
import { balancesOf, linesOf, totalOf } from '#lib/domain/ledger/ledger';
import { money } from '#lib/domain/ledger/money';
import type { Statement } from '#lib/domain/ledger/statement';
import { StatementList } from './statement-list';

const REASONS = {
  fee: 'Fee',
  deposit: 'Deposit',
  duplicate: 'Paid twice',
  stripe: 'Made at Stripe',
  outside: 'Paid back without Stripe',
};

type Actions = { refund: FormAction; assign: FormAction; check: FormAction };
type CheckoutProps = { application: Application; checkout: Checkout; actions: Actions };

type ReturnProps = { label: string; amount: number; isTrouble: boolean; children: ReactNode };

/** Money that went back to the payer, or may. */
function ReturnEntry({ label, amount, isTrouble, children }: ReturnProps) {
  return (
    <div className="mt-2 border-l-2 pl-3">
      <p className={`flex justify-between gap-3 font-semibold ${isTrouble ? 'text-brick' : ''}`}>
        {label}
        <span>{money(amount)}</span>
      </p>
      <div className="text-muted">{children}</div>
    </div>
  );
}

function RefundEntries({ application, checkout, actions }: CheckoutProps) {
  const entries = entriesOf(application, checkout.id);
  return checkout.refunds.map(({ id, state, amount, reason, createdAt, failure }) => {
    const lines = linesOf(entries, id);
    const other = balancesOf(entries).find(({ line, held }) => !lines.includes(line) && held >= amount);
    return (
      <ReturnEntry key={id} label={REFUND_LABELS[state]} amount={amount} isTrouble={state === 'failed'}>
        {REASONS[reason]}
        {reason !== 'fee' && reason !== 'deposit' && lines.length > 0 && `, of the ${lines.join(' and ')}`} ·{' '}
        <Moment at={createdAt} /> {failure && `· ${failure}`}
        {reason === 'stripe' && state !== 'failed' && other && (
          <ActionButton
            action={actions.assign}
            fields={{ id: application.id, checkoutId: checkout.id, refundId: id, line: other.line }}
            className="mt-1.5 text-ink print:hidden"
          >
            It was of the {other.line}
          </ActionButton>
        )}
      </ReturnEntry>
    );
  });
}

function RefundButtons({ application, checkout, actions }: CheckoutProps) {
  const entries = entriesOf(application, checkout.id);
  const isDisputed = checkout.disputes.some(isWithheld);
  return balancesOf(entries).map(({ line, held, owedBack }) => {
    const amount = money(owedBack || held);
    const fields = { id: application.id, checkoutId: checkout.id, line, seenEntries: entries.length };
    return (
      <Fragment key={line}>
        {held > 0 && !isDisputed && (
          <ActionButton
            action={actions.refund}
            fields={fields}
            confirm={`Refund ${amount} to the applicant? This cannot be undone.`}
            className={owedBack > 0 ? 'button-primary' : ''}
          >
            Refund {amount} {line}
          </ActionButton>
        )}
        {(owedBack > 0 || (held > 0 && isDisputed)) && (
          <ActionButton
            action={actions.refund}
            fields={{ ...fields, via: 'outside' }}
            confirm={`Record that you paid back ${amount} without Stripe, such as by check? The applicant is told by e-mail.`}
          >
            I paid the {line} back another way
          </ActionButton>
        )}
      </Fragment>
    );
  });
}

function CheckoutEntry(props: CheckoutProps) {
  const { checkout } = props;
  const { state, deposit, fee, isDuplicate, sessionId, paymentIntent, createdAt, disputes } = checkout;
  return (
    <li className="py-2.5">
      <p className="flex justify-between gap-3 font-semibold">
        {isDuplicate ? 'Paid a second time' : CHECKOUT_LABELS[state]} <span>{money(totalOf(checkout))}</span>
      </p>
      <p className="text-muted">
        {deposit > 0 ? `${money(fee)} fee and ${money(deposit)} deposit` : 'Fee'} · <Moment at={createdAt} />
        {sessionId?.startsWith('cs_test_') && ' · Stripe test mode'}
      </p>
      {paymentIntent && <p className="text-xs break-all text-muted select-all">{paymentIntent}</p>}
      <RefundEntries {...props} />
      {disputes.map((one) => (
        <ReturnEntry key={one.id} label={disputeLabel(one)} amount={one.amount} isTrouble={needsAnswer(one)}>
          {disputeText(one)}
        </ReturnEntry>
      ))}
      <div className="mt-2.5 flex flex-wrap gap-2 empty:hidden print:hidden">
        <RefundButtons {...props} />
      </div>
    </li>
  );
}

type Props = { application: Application; statement: Statement; actions: Actions };

export function PaymentHistory({ application, statement, actions }: Props) {
  const { id, checkouts } = application;
  const opened = checkouts.filter(({ sessionId }) => sessionId);
  return (
    <>
      {statement.length > 0 ? (
        <StatementList rows={statement} className="mb-1 rounded-md bg-sunken px-3 text-sm" />
      ) : (
        <p className="text-sm text-muted">
          No payment was taken. {priceOf(application).deposit > 0 && 'The applicant chose the deposit.'}
        </p>
      )}
      {opened.length > 0 && (
        <>
          <ul className="divide-y text-sm">
            {opened.map((checkout) => (
              <CheckoutEntry key={checkout.id} {...{ application, checkout, actions }} />
            ))}
          </ul>
          <ActionButton action={actions.check} fields={{ id }} className="print:hidden">
            Check with Stripe
          </ActionButton>
        </>
      )}
    </>
  );
}
