import Link from 'next/link';
import { Form } from '#components/forms/form';
import { Checkbox } from '#components/ui/checkbox';
import { count, plural } from '#lib/domain/format';
import type { FormAction } from '#lib/domain/forms/outcome';
import { isLargeWithdrawal, leavingCount, runPath, type Run } from '#lib/domain/imports/run';
import type { RunCounts } from '#lib/domain/imports/shapes';
import { scheduleText } from '#lib/domain/imports/schedule';
import { Warning } from './section';

type Props = {
  run: Run;
  counts: RunCounts;
  wasLinked: boolean;
  hasSample: boolean;
  /** Asks even where the withdrawal is not large. */
  emptiesBuildings: boolean;
  action: FormAction;
};

export function ApplyForm({ run, counts, wasLinked, hasSample, emptiesBuildings, action }: Props) {
  const isFromBrowser = run.origin === 'browser';
  const consequences = [
    'It is applied whole or not at all, and can be undone.',
    hasSample && 'As the first real import, it clears the sample data.',
    run.submissionId && 'Applying approves the submission, and tells the landlord.',
    isFromBrowser && run.sourceUrl && `The link is then synced ${scheduleText(run.syncMinutes).toLowerCase()}.`,
    wasLinked && !run.sourceUrl && 'This is a file, so the source stops syncing its link.',
  ];
  return (
    <Form key={run.revision} action={action} fields={{ id: run.id, revision: run.revision }} className="mt-6">
      {run.wasStale && (
        <Warning title="The site changed after you previewed this">
          Nothing was applied. This is what the sheet would change now: check it, and apply it again.
        </Warning>
      )}
      {(isLargeWithdrawal(counts) || (emptiesBuildings && leavingCount(counts) > 0)) && (
        <Warning
          title={`This takes ${count(leavingCount(counts))} of the source’s ${plural(counts.listedBefore, 'space')} off the site`}
        >
          <p>
            Check that the sheet is whole, and is the right one.{' '}
            {counts.hidden > 0 && `${count(counts.hidden)} would be hidden for an availability that cannot be read.`}
          </p>
          <Checkbox name="confirmed" required>
            Yes, withdraw them
          </Checkbox>
        </Warning>
      )}
      {counts.repeats && (
        <div className="mb-3">
          <Checkbox name="separate" required>
            This is another list: keep ‘{counts.repeats.name}’ as it is, beside it
          </Checkbox>
        </div>
      )}
      <div className="flex flex-wrap items-center gap-x-3 gap-y-2">
        <button className={counts.repeats ? 'button' : 'button button-primary'}>Apply import</button>
        {isFromBrowser && (
          <Link href={`${runPath(run.id)}?step=columns`} prefetch={false} className="button">
            Change columns
          </Link>
        )}
        <p className="flex-1 basis-72 text-sm text-muted">{consequences.filter(Boolean).join(' ')}</p>
      </div>
    </Form>
  );
}
