import type { ReactNode } from 'react';
import { Moment } from '#components/admin/moment';
import { ActionButton } from '#components/forms/action-button';
import {
  CHECKOUT_LABELS,
  REFUND_LABELS,
  refundableOf,
  totalOf,
  type Application,
  type Checkout,
} from '#lib/domain/applications/application';
import { disputeLabel, disputeText, needsAnswer } from '#lib/domain/applications/disputes';
import { money, REFUNDABLE_DEPOSIT } from '#lib/domain/applications/fees';
import type { FormAction } from '#lib/domain/forms/outcome';

const REASONS = { deposit: 'Deposit', duplicate: 'Second payment', stripe: 'Made at Stripe' };

type ReturnProps = { label: string; amount: number; isTrouble: boolean; children: ReactNode };

/** Money that went back to the payer, or may. */
function ReturnEntry({ label, amount, isTrouble, children }: ReturnProps) {
  return (
    <div className="mt-2 border-l-2 pl-3">
      <p className={`flex justify-between gap-3 font-semibold ${isTrouble ? 'text-brick' : ''}`}>
        {label}
        <span>{money(amount)}</span>
      </p>
      <p className="text-muted">{children}</p>
    </div>
  );
}

function CheckoutEntry({ id, checkout, refund }: { id: string; checkout: Checkout; refund: FormAction }) {
  const { state, deposit, fee, isDuplicate, sessionId, paymentIntent, createdAt, refunds, disputes } = checkout;
  const refundable = state === 'paid' ? refundableOf(checkout) : 0;
  return (
    <li className="py-2.5 first:pt-0">
      <p className="flex justify-between gap-3 font-semibold">
        {isDuplicate ? 'Paid a second time' : CHECKOUT_LABELS[state]} <span>{money(totalOf(checkout))}</span>
      </p>
      <p className="text-muted">
        {deposit > 0 ? `${money(fee)} fee and ${money(deposit)} deposit` : 'Fee'} · <Moment at={createdAt} />
        {sessionId?.startsWith('cs_test_') && ' · Stripe test mode'}
      </p>
      {paymentIntent && <p className="text-xs break-all text-muted select-all">{paymentIntent}</p>}
      {refunds.map((one) => (
        <ReturnEntry
          key={one.id}
          label={REFUND_LABELS[one.state]}
          amount={one.amount}
          isTrouble={one.state === 'failed'}
        >
          {REASONS[one.reason]} · <Moment at={one.createdAt} /> {one.failure && `· ${one.failure}`}
        </ReturnEntry>
      ))}
      {disputes.map((one) => (
        <ReturnEntry key={one.id} label={disputeLabel(one)} amount={one.amount} isTrouble={needsAnswer(one)}>
          {disputeText(one)}
        </ReturnEntry>
      ))}
      {refundable > 0 && (
        <ActionButton
          action={refund}
          fields={{ id, checkoutId: checkout.id }}
          confirm={`Refund ${money(refundable)} to the applicant? This cannot be undone.`}
          className="mt-2.5 print:hidden"
        >
          Refund {money(refundable)} {isDuplicate ? 'paid twice' : 'deposit'}
        </ActionButton>
      )}
    </li>
  );
}

type Props = { application: Application; refund: FormAction; check: FormAction };

export function PaymentHistory({ application: { id, answers, checkouts }, refund, check }: Props) {
  const opened = checkouts.filter(({ sessionId }) => sessionId);
  if (opened.length === 0)
    return (
      <p className="text-sm text-muted">
        No payment was taken.{' '}
        {answers.refundableDeposit === 'yes' && `The applicant chose the ${money(REFUNDABLE_DEPOSIT)} deposit.`}
      </p>
    );
  return (
    <>
      <ul className="divide-y text-sm">
        {opened.map((checkout) => (
          <CheckoutEntry key={checkout.id} {...{ id, checkout, refund }} />
        ))}
      </ul>
      <ActionButton action={check} fields={{ id }} className="print:hidden">
        Check with Stripe
      </ActionButton>
    </>
  );
}
