import { Form } from '#components/forms/form';
import { SubmitButton } from '#components/forms/submit-button';
import { TextField } from '#components/ui/field';
import { Icon } from '#components/ui/icon';
import { Link } from '#components/ui/link';
import { PAYMENT_SUCCESS_PATH } from '#lib/domain/applications/application';
import { priceOf, type Fees } from '#lib/domain/applications/fees';
import { OUTCOME_WORDS, type PaymentOutcome } from '#lib/domain/applications/outcome';
import { isDue } from '#lib/domain/applications/standing';
import type { FormAction } from '#lib/domain/forms/outcome';
import { totalOf } from '#lib/domain/ledger/ledger';
import { money } from '#lib/domain/ledger/money';
import { callLink, mailLink } from '#lib/domain/listings/links';
import { listingPath } from '#lib/domain/listings/listing';
import type { Site } from '#lib/domain/site/site';
import { PayAgain } from './pay-again';
import { StatementList } from '#components/ledger/statement-list';

type Props = {
  site: Site;
  outcome: PaymentOutcome | { state: 'unknown' | 'unavailable' };
  payAction: FormAction<{ url: string }>;
  addressAction: FormAction;
};

/** Each button sends its own choice, so a page that is out of date still charges what it says. */
function PayButtons({ fees, hasDeposit }: { fees: Fees; hasDeposit: boolean }) {
  const [chosen, other] = hasDeposit ? ['yes', 'no'] : ['no', 'yes'];
  function label(refundableDeposit: string) {
    const total = totalOf(priceOf({ fees, answers: { refundableDeposit } }));
    return total > 0 ? `Pay ${money(total)}` : 'Submit';
  }
  return (
    <>
      <SubmitButton name="refundableDeposit" value={chosen} pending="Processing...">
        {label(chosen)}
      </SubmitButton>
      {fees.deposit > 0 && (
        <button name="refundableDeposit" value={other} className="button">
          {label(other)} {hasDeposit ? 'without' : 'with'} the deposit
        </button>
      )}
    </>
  );
}

function Address({ token, email, action }: { token: string; email: string; action: FormAction }) {
  return (
    <details className="mt-6 text-sm">
      <summary className="cursor-pointer py-1 wrap-anywhere text-muted">
        We write to <strong className="font-semibold text-ink">{email}</strong>.{' '}
        <span className="link">Correct it</span>
      </summary>
      <Form action={action} fields={{ token }} worksWithoutScript className="mt-2 grid gap-3">
        <TextField label="Email" name="email" type="email" autoComplete="email" defaultValue={email} />
        <button className="button justify-self-start">Save the address</button>
      </Form>
    </details>
  );
}

/** Both outcome pages show the state that Stripe reports, whichever of them the visitor was sent to. */
export function OutcomeView({ site, outcome, payAction, addressAction }: Props) {
  const { title, text } = OUTCOME_WORDS[outcome.state];
  const known = 'token' in outcome ? outcome : null;
  const isGood = outcome.state === 'paid' || outcome.state === 'approved';
  const { leasing_email, contact_phone } = site.settings;
  return (
    <div className="page max-w-xl py-10 sm:py-16 lg:px-6">
      <Icon name={isGood ? 'check' : 'info'} className={`text-3xl ${isGood ? 'text-good' : 'text-brick'}`} />
      <h1 className="title-section mt-3">{title}</h1>
      <p className="mt-2 text-lg text-muted">{text}</p>
      {known && (
        <StatementList
          rows={[
            { label: 'Reference', text: known.reference },
            ...(known.slug ? [{ label: 'Space', text: known.space }] : []),
            // What was due may have been paid.
            ...(known.state === 'unconfirmed' || known.state === 'unrecorded' ? [] : known.statement),
          ]}
          className="mt-6 rounded-md border bg-surface px-4"
        />
      )}
      {known?.hasFailedRefund && (
        <p className="mt-3 font-semibold text-brick">
          A refund to you failed, and we still owe it. If the card or account that you paid with has closed, please tell
          us.
        </p>
      )}
      <div className="mt-6 flex flex-wrap gap-3 max-sm:flex-col">
        {known && (isDue(known.state) || known.state === 'waived') && (
          <PayAgain action={payAction} token={known.token}>
            {isDue(known.state) ? (
              <PayButtons fees={known.fees} hasDeposit={known.hasDeposit} />
            ) : (
              <SubmitButton pending="Processing...">Submit application</SubmitButton>
            )}
          </PayAgain>
        )}
        {known && ['processing', 'unconfirmed', 'unrecorded'].includes(known.state) && (
          <a href={`${PAYMENT_SUCCESS_PATH}?token=${known.token}`} className="button button-primary">
            Check again
          </a>
        )}
        <Link href={known?.slug ? listingPath({ slug: known.slug }) : '/'} className="button">
          {known?.slug ? 'Back to the space' : 'Return to Home'}
        </Link>
      </div>
      {known?.email && <Address token={known.token} email={known.email} action={addressAction} />}
      <p className="mt-6 text-sm text-muted">
        Questions? Write to{' '}
        <a href={mailLink(leasing_email, known ? `Application ${known.reference}` : 'My application')} className="link">
          {leasing_email}
        </a>{' '}
        or call{' '}
        <a href={callLink(contact_phone)} className="link whitespace-nowrap">
          {contact_phone}
        </a>
        .
      </p>
    </div>
  );
}
