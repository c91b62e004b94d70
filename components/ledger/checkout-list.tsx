import { Fragment, type ReactNode } from 'react';
import { Moment } from '#components/admin/moment';
import { ActionButton } from '#components/forms/action-button';
import { CHECKOUT_LABELS, entriesOf, REFUND_LABELS, type Account, type Checkout } from '#lib/domain/ledger/checkout';
import { disputeLabel, disputeText, isWithheld, needsAnswer } from '#lib/domain/ledger/disputes';
import type { FormAction } from '#lib/domain/forms/outcome';
import { balancesOf, linesOf, totalOf } from '#lib/domain/ledger/ledger';
import { money } from '#lib/domain/ledger/money';

const REASONS = {
  fee: 'Fee',
  deposit: 'Deposit',
  promotion: 'By an admin',
  duplicate: 'Paid twice',
  unused: 'For days that did not run',
  stripe: 'Made at Stripe',
  outside: 'Paid back without Stripe',
};

/** `assign` is for a payment of several lines. */
export type PaymentActions = { refund: FormAction; assign?: FormAction; check: FormAction };
type CheckoutProps = { account: Account; checkout: Checkout; actions: PaymentActions };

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

function RefundEntries({ account, checkout, actions }: CheckoutProps) {
  const entries = entriesOf(account, checkout.id);
  return checkout.refunds.map(({ id, state, amount, reason, createdAt, failure }) => {
    const lines = linesOf(entries, id);
    const other = balancesOf(entries).find(({ line, held }) => !lines.includes(line) && held >= amount);
    return (
      <ReturnEntry key={id} label={REFUND_LABELS[state]} amount={amount} isTrouble={state === 'failed'}>
        {REASONS[reason]}
        {actions.assign &&
          reason !== 'fee' &&
          reason !== 'deposit' &&
          lines.length > 0 &&
          `, of the ${lines.join(' and ')}`}{' '}
        · <Moment at={createdAt} /> {failure && `· ${failure}`}
        {reason === 'stripe' && state !== 'failed' && other && actions.assign && (
          <ActionButton
            action={actions.assign}
            fields={{ id: account.id, checkoutId: checkout.id, refundId: id, line: other.line }}
            className="mt-1.5 text-ink print:hidden"
          >
            It was of the {other.line}
          </ActionButton>
        )}
      </ReturnEntry>
    );
  });
}

function RefundButtons({ account, checkout, actions }: CheckoutProps) {
  const entries = entriesOf(account, checkout.id);
  const isDisputed = checkout.disputes.some(isWithheld);
  return balancesOf(entries).map(({ line, held, owedBack }) => {
    const amount = money(owedBack || held);
    const fields = { id: account.id, checkoutId: checkout.id, line, seenEntries: entries.length };
    return (
      <Fragment key={line}>
        {held > 0 && !isDisputed && (
          <ActionButton
            action={actions.refund}
            fields={fields}
            confirm={`Refund ${amount} to the payer? This cannot be undone.`}
            className={owedBack > 0 ? 'button-primary' : ''}
          >
            Refund {amount} {line}
          </ActionButton>
        )}
        {(owedBack > 0 || (held > 0 && isDisputed)) && (
          <ActionButton
            action={actions.refund}
            fields={{ ...fields, via: 'outside' }}
            confirm={`Record that you paid back ${amount} without Stripe, such as by check? The payer is told by e-mail.`}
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
        {deposit > 0 && `${money(fee)} fee and ${money(deposit)} deposit · `}
        <Moment at={createdAt} />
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

/** The checkouts that reached Stripe, for an admin. */
export function CheckoutList({ account, actions }: Omit<CheckoutProps, 'checkout'>) {
  const opened = account.checkouts.filter(({ sessionId }) => sessionId);
  if (opened.length === 0) return null;
  return (
    <>
      <ul className="divide-y text-sm">
        {opened.map((checkout) => (
          <CheckoutEntry key={checkout.id} {...{ account, checkout, actions }} />
        ))}
      </ul>
      <ActionButton action={actions.check} fields={{ id: account.id }} className="print:hidden">
        Check with Stripe
      </ActionButton>
    </>
  );
}
