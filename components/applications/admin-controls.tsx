import clsx from 'clsx';
import { Checkbox } from '#components/ui/checkbox';
import { draftFor } from '#lib/browser/application-draft';
import { useTerms } from '#lib/browser/application-terms';
import { postJson } from '#lib/browser/post-json';
import { showToast } from '#lib/browser/toasts';
import type { AppliedFor, Terms } from '#lib/domain/applications/application';
import { isRefusal } from '#lib/domain/refusal';

type Props = { space: AppliedFor; isEnabled: boolean } & NonNullable<Terms['admin']>;

export function AdminControls({ space, isEnabled, isOpenToVisitors, hasKeys }: Props) {
  const draft = draftFor(space);
  const { isTest } = draft.useValue();
  const { mutate } = useTerms();

  async function toggle() {
    try {
      await mutate(await postJson<Terms>('/api/admin/payments', { isEnabled: !isEnabled }), { revalidate: false });
    } catch (error) {
      showToast('error', isRefusal(error) ? error.message : 'The setting could not be changed. Please try again.');
    }
  }

  return (
    <fieldset className="rounded-md border border-dashed border-edge px-4 pt-1 pb-3 text-sm">
      <legend className="eyebrow px-1">Admin Controls</legend>
      <div className="mb-1 flex items-center justify-between gap-3">
        <p>
          <strong className="block text-[0.9375rem] font-semibold">Payment Function</strong>
          <span className="text-muted">{hasKeys ? 'For every applicant.' : 'It needs Stripe’s keys first.'}</span>
        </p>
        <button
          role="switch"
          aria-label="Payment Function"
          aria-checked={isEnabled}
          onClick={toggle}
          className={clsx('button button-small', isEnabled && 'button-ink')}
        >
          {isEnabled ? 'ENABLED' : 'DISABLED'}
        </button>
      </div>
      <Checkbox checked={isTest} onChange={({ target }) => draft.change({ isTest: target.checked })}>
        Test mode, which skips payment
      </Checkbox>
      {!isOpenToVisitors && <p className="text-muted">Visitors do not see APPLY until it is turned on in Settings.</p>}
    </fieldset>
  );
}
