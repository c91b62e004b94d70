import { draftFor } from '#lib/browser/application-draft';
import type { AppliedFor, Terms } from '#lib/domain/applications/application';
import { chargedFees, isFree, PROMISES, showsFees, type Fees } from '#lib/domain/applications/fees';
import { FIRST_STEP, STEP_TITLES } from '#lib/domain/applications/steps';
import { plural } from '#lib/domain/format';
import { money } from '#lib/domain/ledger/money';
import { AdminControls } from './admin-controls';

const costsOf = ({ fee, deposit }: Fees) =>
  [
    { name: 'Application fee', cents: fee, note: 'For reviewing the application.', promise: PROMISES.fee },
    {
      name: 'Refundable deposit',
      cents: deposit,
      note: fee > 0 ? `Optional: with it, the total is ${money(fee + deposit)}.` : 'Optional.',
      promise: PROMISES.deposit,
    },
  ].filter(({ cents }) => cents > 0);

function paymentNote({ takesPayment, fees }: Terms) {
  if (isFree(fees)) return 'Applying is free.';
  if (!takesPayment) return 'No payment is taken online at present, and you can apply without one.';
  const when = fees.fee > 0 ? 'You pay' : 'Applying is free. If you add the deposit, you pay it';
  return `${when} at the end, on Stripe. Your application is saved first.`;
}

export function Disclosure({ space, terms }: { space: AppliedFor; terms: Terms }) {
  const hasFees = showsFees(space, terms);
  const start = () => draftFor(space).change({ step: FIRST_STEP, firstFees: chargedFees(terms) });
  return (
    <div className="grid gap-4 p-5">
      <h3 className="title-group">Before you start</h3>
      {space.isSample && (
        <p className="rounded-md bg-sunken p-3 text-sm">
          This is a sample listing, not a real space. Please do not enter real identity numbers.
        </p>
      )}
      {hasFees && (
        <dl className="grid gap-3 sm:auto-cols-fr sm:grid-flow-col">
          {costsOf(terms.fees).map(({ name, cents, note, promise }) => (
            <div
              key={name}
              className="grid grid-cols-[1fr_auto] content-start items-baseline rounded-md border bg-surface p-4"
            >
              <dt className="font-semibold">{name}</dt>
              <dd className="text-2xl font-bold">{money(cents)}</dd>
              <dd className="col-span-2 mt-1 text-sm text-muted">
                {note} {terms.takesPayment && promise}
              </dd>
            </div>
          ))}
        </dl>
      )}
      <ul className="grid list-disc gap-1.5 pl-5 text-[0.9375rem]">
        <li className="font-semibold">{paymentNote(terms)}</li>
        {hasFees && (
          <li>
            {PROMISES.noClaim} {terms.takesPayment && PROMISES.once}
          </li>
        )}
        {space.invitation && <li>It is filled in from your offer and your inquiry.</li>}
        <li>
          There are {STEP_TITLES.length} short steps. You need only a lease length, a move-in date, your name, e-mail,
          phone and signature.
        </li>
        <li>
          Identity numbers are stored encrypted, and are deleted with your documents after{' '}
          {plural(terms.retentionDays, 'day')}. See the{' '}
          <a href="/privacy" target="_blank" className="link">
            privacy policy
          </a>{' '}
          and{' '}
          <a href="/terms" target="_blank" className="link">
            terms
          </a>
          .
        </li>
      </ul>
      {terms.admin && <AdminControls space={space} isEnabled={terms.takesPayment} {...terms.admin} />}
      <button onClick={start} className="button button-primary sm:justify-self-end">
        Start application
      </button>
    </div>
  );
}
