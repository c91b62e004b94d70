import { Form } from '#components/forms/form';
import { Checkbox } from '#components/ui/checkbox';
import { Link } from '#components/ui/link';
import { count, plural } from '#lib/domain/format';
import type { FormAction } from '#lib/domain/forms/outcome';
import { isLargeWithdrawal, leavingCount, runPath, type Run } from '#lib/domain/imports/run';
import type { MetEdit, RunCounts } from '#lib/domain/imports/shapes';
import { scheduleText } from '#lib/domain/imports/schedule';
import { ClashChoices } from './clash-choices';
import { Warning } from './section';

type Props = {
  run: Run;
  counts: RunCounts;
  wasLinked: boolean;
  hasSample: boolean;
  /** Asks even where the withdrawal is not large. */
  emptiesBuildings: boolean;
  /** The first of them. */
  clashes: MetEdit[];
  /** The button sends it to the desk. */
  isReviewed: boolean;
  action: FormAction;
};

export function ApplyForm({ run, counts, wasLinked, hasSample, emptiesBuildings, clashes, isReviewed, action }: Props) {
  const isFromBrowser = run.origin === 'browser';
  const isApproval = run.area === 'desk' && run.review === 'waiting';
  // The landlord has ticked these for the same preview.
  const isTicked = run.review === 'waiting' && !run.wasStale;
  const consequences = [
    isReviewed
      ? 'Spaces that it marks leased or leaves out come off the market at once. Its other changes wait for the desk.'
      : 'It is applied whole or not at all, and can be undone.',
    counts.takeovers &&
      `It takes over ${plural(counts.takeovers, 'space')} that another landlord had, which is always reviewed.`,
    isApproval && 'The landlord is told once it is on the site.',
    hasSample && 'As the first real import, it clears the sample data.',
    run.submissionId && 'Applying approves the submission, and tells the landlord.',
    isFromBrowser && run.sourceUrl && `The link is then synced ${scheduleText(run.syncMinutes).toLowerCase()}.`,
    wasLinked && !run.sourceUrl && 'This is a file, so the source stops syncing its link.',
  ];
  return (
    <Form key={run.revision} action={action} fields={{ id: run.id, revision: run.revision }} className="mt-6">
      {run.wasStale && (
        <Warning title={`The site changed after ${run.review ? 'this was sent' : 'you previewed this'}`}>
          Nothing was applied. This is what the sheet would change now: check it, and {isReviewed ? 'send' : 'apply'} it
          again.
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
          <Checkbox name="confirmed" required defaultChecked={isTicked && run.isConfirmed}>
            Yes, withdraw them
          </Checkbox>
        </Warning>
      )}
      {counts.repeats && (
        <div className="mb-3">
          <Checkbox name="separate" required defaultChecked={isTicked && run.isSeparate}>
            This is another list: keep ‘{counts.repeats.name}’ as it is, beside it
          </Checkbox>
        </div>
      )}
      <ClashChoices {...{ run, clashes }} total={counts.edits?.clash ?? 0} />
      <div className="flex flex-wrap items-center gap-x-3 gap-y-2">
        <button className={counts.repeats ? 'button' : 'button button-primary'}>
          {isApproval ? 'Approve and apply' : isReviewed ? 'Send for review' : 'Apply import'}
        </button>
        {isFromBrowser && !isApproval && (
          <Link href={`${runPath(run.id, run.area)}?step=columns`} className="button">
            Change columns
          </Link>
        )}
        <p className="flex-1 basis-72 text-sm text-muted">{consequences.filter(Boolean).join(' ')}</p>
      </div>
    </Form>
  );
}
