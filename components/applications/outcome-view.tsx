import Link from 'next/link';
import { Icon } from '#components/ui/icon';
import { PAYMENT_SUCCESS_PATH, totalOf } from '#lib/domain/applications/application';
import { money } from '#lib/domain/applications/fees';
import { OUTCOME_WORDS, type PaymentOutcome } from '#lib/domain/applications/outcome';
import type { FormAction } from '#lib/domain/forms/outcome';
import { callLink, mailLink } from '#lib/domain/listings/links';
import { listingPath } from '#lib/domain/listings/listing';
import type { Site } from '#lib/domain/site/site';
import { PayAgain } from './pay-again';

type Known = PaymentOutcome & { token: string };
type Props = {
  site: Site;
  outcome: Known | { state: 'unknown' | 'unavailable' };
  payAction: FormAction<{ url: string }>;
};

function Summary({ outcome }: { outcome: Known }) {
  const { state, reference, space, slug, fee, deposit, refunded } = outcome;
  const hasAmounts = !['waived', 'lapsed', 'nothing-due'].includes(state);
  const rows = {
    Reference: reference,
    Space: slug && space,
    'Application fee': hasAmounts && money(fee),
    'Refundable deposit': hasAmounts && deposit > 0 && money(deposit),
    [state === 'paid' ? 'Total paid' : 'Total']: hasAmounts && money(totalOf(outcome)),
    Refunded: refunded > 0 && money(refunded),
  };
  return (
    <dl className="mt-6 divide-y rounded-md border bg-surface px-4">
      {Object.entries(rows).map(
        ([name, value]) =>
          value && (
            <div key={name} className="flex justify-between gap-6 py-2.5">
              <dt className="text-muted">{name}</dt>
              <dd className="text-right font-semibold">{value}</dd>
            </div>
          ),
      )}
    </dl>
  );
}

/** Both outcome pages show the state that Stripe reports, whichever of them the visitor was sent to. */
export function OutcomeView({ site, outcome, payAction }: Props) {
  const { title, text } = OUTCOME_WORDS[outcome.state];
  const known = 'token' in outcome ? outcome : null;
  const { leasing_email, contact_phone } = site.settings;
  return (
    <div className="page max-w-xl py-10 sm:py-16 lg:px-6">
      <Icon
        name={outcome.state === 'paid' ? 'check' : 'info'}
        className={`text-3xl ${outcome.state === 'paid' ? 'text-good' : 'text-brick'}`}
      />
      <h1 className="title-section mt-3">{title}</h1>
      <p className="mt-2 text-lg text-muted">{text}</p>
      {known && <Summary outcome={known} />}
      <div className="mt-6 flex flex-wrap gap-3 max-sm:flex-col">
        {(known?.state === 'unpaid' || known?.state === 'failed') && (
          <PayAgain action={payAction} token={known.token} label={`Pay ${money(totalOf(known))}`} />
        )}
        {known?.state === 'waived' && <PayAgain action={payAction} token={known.token} label="Submit application" />}
        {known && ['processing', 'unconfirmed', 'unrecorded'].includes(known.state) && (
          <a href={`${PAYMENT_SUCCESS_PATH}?token=${known.token}`} className="button button-primary">
            Check again
          </a>
        )}
        <Link href={known?.slug ? listingPath({ slug: known.slug }) : '/'} prefetch={false} className="button">
          {known?.slug ? 'Back to the space' : 'Return to Home'}
        </Link>
      </div>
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
