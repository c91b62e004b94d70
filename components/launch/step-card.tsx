import clsx from 'clsx';
import type { ReactNode } from 'react';
import { Moment } from '#components/admin/moment';
import { Icon } from '#components/ui/icon';
import { STEP_NAMES, STEPS, type Step, type StepName } from '#lib/domain/launch/steps';

const STATES = {
  open: { label: 'To do', mark: 'border-ink', words: 'text-brick' },
  done: { label: 'Done', mark: 'border-good text-good', words: 'text-good' },
  'not-needed': { label: 'Not needed', mark: 'border-edge text-muted', words: 'text-muted' },
};

type Props = { name: StepName; step: Step; isUnfolded: boolean; children: ReactNode };

/** How a step stands, over what mends it. */
export function StepCard({ name, step: { state, says, at }, isUnfolded, children }: Props) {
  const { label, mark, words } = STATES[state];
  return (
    <details id={name} open={isUnfolded} className="group/step scroll-mt-4">
      <summary className="flex cursor-pointer list-none items-start gap-3 px-4 py-3.5 sm:px-5 [&::-webkit-details-marker]:hidden">
        <span
          aria-hidden
          className={clsx('grid size-6 shrink-0 place-items-center rounded-full border text-xs font-bold', mark)}
        >
          {state === 'open' ? STEP_NAMES.indexOf(name) + 1 : <Icon name={state === 'done' ? 'check' : 'minus'} />}
        </span>
        <span className="min-w-0 grow">
          <span className="flex items-baseline justify-between gap-3">
            <b>{STEPS[name]}</b>
            <span className={clsx('shrink-0 text-sm font-semibold', words)}>{label}</span>
          </span>
          <span className="block text-sm wrap-anywhere text-muted">
            {says} {at && <Moment at={at} />}
          </span>
        </span>
        <Icon name="chevron-down" className="mt-1 shrink-0 text-muted group-open/step:rotate-180" />
      </summary>
      <div className="grid grid-cols-1 gap-4 px-4 pb-5 text-[0.9375rem] sm:pr-5 sm:pl-14">{children}</div>
    </details>
  );
}
