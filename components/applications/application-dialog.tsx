'use client';

import { Panel } from '#components/ui/panel';
import { draftFor } from '#lib/browser/application-draft';
import { useTerms } from '#lib/browser/application-terms';
import { closeOverlay } from '#lib/browser/overlays';
import type { AppliedFor } from '#lib/domain/applications/application';
import { titleOf } from '#lib/domain/listings/wording';
import { ApplicationSteps } from './application-steps';
import { Disclosure } from './disclosure';
import { PaymentDue } from './payment-due';

function Content({ space }: { space: AppliedFor }) {
  const { step, payment } = draftFor(space).useValue();
  const { data: terms, error, mutate } = useTerms(space.invitation?.terms);
  if (payment) return <PaymentDue space={space} {...payment} />;
  if (terms && step !== null) return <ApplicationSteps {...{ space, terms, step }} />;
  if (terms?.canApply) return <Disclosure {...{ space, terms }} />;
  return (
    <div role="status" className="grid justify-items-center gap-3 px-5 py-16 text-center text-muted">
      {terms ? 'This site is not taking applications.' : error ? 'The application could not be loaded.' : 'Loading...'}
      {!terms && error && (
        <button onClick={() => mutate()} className="button text-ink">
          Try Again
        </button>
      )}
    </div>
  );
}

export default function ApplicationDialog({ space }: { space: AppliedFor }) {
  return (
    <Panel title="Rental Application" description={titleOf(space)} placement="centre" staysOpen onClose={closeOverlay}>
      <Content space={space} />
    </Panel>
  );
}
