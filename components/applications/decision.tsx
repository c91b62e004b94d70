import { Moment } from '#components/admin/moment';
import { Form } from '#components/forms/form';
import { STATUS_LABELS, type Application } from '#lib/domain/applications/application';
import { liveCheckoutOf, processingOf } from '#lib/domain/ledger/checkout';
import type { FormAction } from '#lib/domain/forms/outcome';
import { balancesOf } from '#lib/domain/ledger/ledger';
import { money } from '#lib/domain/ledger/money';

function undecidedText(application: Application, canAskStripe: boolean) {
  if (liveCheckoutOf(application) && !canAskStripe)
    return 'Stripe’s key has been removed, so the site can neither see nor stop this applicant’s payment. Look for it in Stripe’s dashboard.';
  if (processingOf(application))
    return 'The applicant’s bank payment is clearing, which can take a few days. You can decide once it has ended.';
  return application.status === 'awaiting_payment'
    ? 'The applicant has not paid. Deciding now closes their checkout, and nothing is charged.'
    : 'Not decided yet.';
}

type Props = { application: Application; canAskStripe: boolean; decide: FormAction };

export function Decision({ application, canAskStripe, decide }: Props) {
  const { id, version, status, decidedAt, decidedBy } = application;
  const deposit = balancesOf(application.ledger).find(({ line }) => line === 'deposit')?.held ?? 0;
  return (
    <>
      <p className="text-sm wrap-anywhere text-muted">
        {decidedAt ? (
          <>
            {STATUS_LABELS[status]} by {decidedBy} on <Moment at={decidedAt} />.
          </>
        ) : (
          undecidedText(application, canAskStripe)
        )}{' '}
        {status === 'declined' && deposit > 0 && (
          <strong className="font-semibold text-brick">The deposit has not been refunded.</strong>
        )}
      </p>
      <Form action={decide} fields={{ id, version }} className="mt-3 flex flex-wrap gap-2 print:hidden">
        {status !== 'approved' && (
          <button
            name="decision"
            value="approved"
            data-confirm="Approve this application? The applicant is told by e-mail."
            className={`button button-small ${decidedAt ? '' : 'button-primary'}`}
          >
            {decidedAt ? 'Approve instead' : 'Approve'}
          </button>
        )}
        {status !== 'declined' && (
          <button
            name="decision"
            value="declined"
            data-confirm={`Decline this application? The applicant is told by e-mail${deposit > 0 ? `, and their ${money(deposit)} deposit is refunded` : ''}.`}
            className="button button-small"
          >
            {decidedAt ? 'Decline instead' : 'Decline'}
          </button>
        )}
      </Form>
    </>
  );
}
