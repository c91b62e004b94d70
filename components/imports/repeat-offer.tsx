import { ActionButton } from '#components/forms/action-button';
import type { FormAction } from '#lib/domain/forms/outcome';
import { repeatText, type Run } from '#lib/domain/imports/run';
import type { RunCounts } from '#lib/domain/imports/shapes';
import { Warning } from './section';

type Props = { run: Run; repeats: NonNullable<RunCounts['repeats']>; action: FormAction };

export function RepeatOffer({ run: { id, revision }, repeats, action }: Props) {
  return (
    <Warning title={`This sheet ${repeatText(repeats)}`}>
      <p className="mb-3">
        If it is the newer list, update that source, so that spaces that have left it come off the site. You see the
        changes first.
      </p>
      <ActionButton action={action} fields={{ id, revision }} className="button-primary">
        Update that source
      </ActionButton>
    </Warning>
  );
}
