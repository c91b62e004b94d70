import { Notice } from '#components/ui/notice';
import { draftFor, resetDraft } from '#lib/browser/application-draft';
import { startPayment } from '#lib/browser/send-application';
import { PAYMENT_SUCCESS_PATH, type AppliedFor } from '#lib/domain/applications/application';

/** Shown when checkout did not open, and on a later press of APPLY, so that nobody applies and pays twice by mistake. */
export function PaymentDue({ space, token, url }: { space: AppliedFor; token: string; url: string | null }) {
  const { isSending } = draftFor(space).useValue();
  const pay = url ? (
    <a href={url} target="_blank" rel="noopener" className="button button-primary">
      Open the payment page
    </a>
  ) : (
    <button
      autoFocus
      aria-disabled={isSending}
      onClick={() => startPayment(space, token)}
      className="button button-primary"
    >
      {isSending ? 'Processing...' : 'Continue to payment'}
    </button>
  );
  const restart = !isSending && !space.invitation && (
    <button onClick={() => resetDraft(space)} className="button">
      Start another application
    </button>
  );
  return (
    <div className="p-5">
      <Notice
        icon="check"
        title="Your application is saved"
        actions={
          <>
            {pay} {restart}
          </>
        }
      >
        {url && 'Your browser blocked the payment tab, so please use the button below. '}
        The application is submitted once it is paid for. If you have paid already, continuing will not charge you
        again.{' '}
        <a href={`${PAYMENT_SUCCESS_PATH}?token=${token}`} className="link">
          See where it stands, or change the deposit
        </a>
        .
      </Notice>
    </div>
  );
}
