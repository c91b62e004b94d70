import clsx from 'clsx';
import { STATUS_LABELS, type Application } from '#lib/domain/applications/application';
import { processingOf } from '#lib/domain/ledger/checkout';
import { summaryOf } from '#lib/domain/ledger/statement';

const COLORS = {
  submitted: 'text-brick',
  awaiting_payment: 'text-muted',
  approved: 'text-good',
  declined: 'text-muted',
};

export function ApplicationStatus({ application }: { application: Application & { isUntold?: boolean } }) {
  const { status, isTest, needsAttention, hasDisputeDue, isUntold } = application;
  return (
    <span className="inline-flex flex-wrap gap-1 align-middle *:border *:border-current">
      <span className={clsx('badge', COLORS[status])}>{STATUS_LABELS[status]}</span>
      {isTest && <span className="badge text-muted">Test</span>}
      {needsAttention && <span className="badge text-brick">Refund owed</span>}
      {hasDisputeDue && <span className="badge text-brick">Dispute to answer</span>}
      {isUntold && <span className="badge text-brick">Mail not sent</span>}
    </span>
  );
}

export const paymentText = (application: Application) =>
  summaryOf(application.ledger) || (processingOf(application) ? 'Processing' : 'None');
