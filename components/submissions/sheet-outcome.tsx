import { Moment } from '#components/admin/moment';
import { ActionButton } from '#components/forms/action-button';
import { Section } from '#components/imports/section';
import { Link } from '#components/ui/link';
import { plural } from '#lib/domain/format';
import type { FormAction } from '#lib/domain/forms/outcome';
import { runPath } from '#lib/domain/imports/run';
import { heldRentText, listedCount, unlistedLines } from '#lib/domain/submissions/outcome';
import { canReviewAgain, type Submission } from '#lib/domain/submissions/submission';

type Props = { submission: Submission; runId?: string; reviewAction: FormAction; forgetAction: FormAction };

/** What became of an approved sheet, as its landlord was told, and what can still be done with its file. */
export function SheetOutcome({ submission, runId, reviewAction, forgetAction }: Props) {
  const { id, outcome, sheetFile, fileKeptUntil } = submission;
  if (!outcome) return null;
  return (
    <Section title={`${plural(listedCount(outcome), 'space')} went on offer`}>
      <ul className="grid list-disc gap-1 pl-5 text-[0.9375rem] wrap-anywhere">
        {[...heldRentText(outcome), ...unlistedLines(outcome)].map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
      {sheetFile && (
        <p className="mt-3 text-sm text-muted">
          {fileKeptUntil ? (
            <>
              The file is deleted on <Moment at={fileKeptUntil} />.
            </>
          ) : (
            'The file is kept until the rest of it is settled: review it again, or delete it if nothing more belongs on the site.'
          )}
        </p>
      )}
      <div className="mt-3 flex flex-wrap gap-2">
        {runId ? (
          <Link href={runPath(runId)} className="button button-small">
            Continue the review
          </Link>
        ) : (
          canReviewAgain(submission) && (
            <ActionButton action={reviewAction} fields={{ id }}>
              Review it again
            </ActionButton>
          )
        )}
        {sheetFile && (
          <>
            <a href={`/api/admin/submissions/${id}/sheet`} className="button button-small">
              Download the file
            </a>
            <ActionButton action={forgetAction} fields={{ id }} confirm="Delete the file? Its listings stay.">
              Delete the file
            </ActionButton>
          </>
        )}
      </div>
    </Section>
  );
}
