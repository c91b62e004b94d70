import clsx from 'clsx';
import {
  isProcessing,
  paymentOf,
  STATUS_LABELS,
  sumOfRefunds,
  totalOf,
  type Application,
} from '#lib/domain/applications/application';
import { isWithheld } from '#lib/domain/applications/disputes';
import { money } from '#lib/domain/applications/fees';

const COLORS = {
  submitted: 'text-brick',
  awaiting_payment: 'text-muted',
  approved: 'text-good',
  declined: 'text-muted',
};

export function ApplicationStatus({ application }: { application: Application }) {
  const { status, isTest, needsAttention, hasDisputeDue } = application;
  return (
    <span className="inline-flex flex-wrap gap-1 align-middle *:border *:border-current">
      <span className={clsx('badge', COLORS[status])}>{STATUS_LABELS[status]}</span>
      {isTest && <span className="badge text-muted">Test</span>}
      {needsAttention && <span className="badge text-brick">Refund failed</span>}
      {hasDisputeDue && <span className="badge text-brick">Dispute to answer</span>}
    </span>
  );
}

export function paymentText(application: Application) {
  const payment = paymentOf(application);
  if (!payment) return isProcessing(application) ? 'Processing' : 'None';
  const refunded = sumOfRefunds(payment, 'succeeded');
  return [
    `${money(totalOf(payment))} paid`,
    refunded > 0 && `${money(refunded)} refunded`,
    payment.disputes.some(isWithheld) && 'disputed',
  ]
    .filter(Boolean)
    .join(', ');
}
