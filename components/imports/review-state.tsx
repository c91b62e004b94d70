import { Form } from '#components/forms/form';
import { TextArea } from '#components/ui/field';
import { Link } from '#components/ui/link';
import type { FormAction } from '#lib/domain/forms/outcome';
import { MAX_DECLINE_REASON } from '#lib/domain/imports/edit-wording';
import { countsText, runPath, type Run } from '#lib/domain/imports/run';

type Props = { run: Run; landlordName: string; ahead: Run | null };

/** Over a run that waits for the desk. `ahead` is the run that took its leased and dropped spaces off the market. */
export function WaitingNote({ run, landlordName, ahead }: Props) {
  const what = run.undoes ? 'undo' : 'sheet';
  return (
    <div role="status" className="mb-6 rounded-md border bg-surface p-4 wrap-anywhere">
      <p className="font-bold">
        {run.area === 'desk'
          ? `This ${what} of ${landlordName} waits for your review`
          : `The desk has this ${what} for review`}
      </p>
      <p className="mt-1 text-[0.9375rem]">
        {run.undoes ? (
          <>
            It would take back{' '}
            <Link href={runPath(run.undoes, run.area)} className="link">
              the changes of an import
            </Link>
            , and put back what the source said before.
          </>
        ) : (
          'None of the changes below is on the site yet. A newer sheet takes its place.'
        )}
        {run.area === 'landlord' && ' You get a mail when the desk has decided.'}
      </p>
      {ahead?.counts && (
        <p className="mt-1 text-[0.9375rem]">
          Its leased and dropped spaces did not wait:{' '}
          <Link href={runPath(ahead.id, run.area)} className="link">
            {countsText({ ...ahead.counts, unchanged: 0 }) || 'see that run'}
          </Link>
          .
        </p>
      )}
    </div>
  );
}

export function DeclineForm({ run: { id, revision }, action }: { run: Run; action: FormAction }) {
  return (
    <details className="mt-3">
      <summary className="w-fit cursor-pointer py-1.5 font-semibold text-brick">Decline it</summary>
      <Form action={action} fields={{ id, revision }} className="mt-2 grid max-w-xl grid-cols-1 gap-3">
        <TextArea label="Reason, which the landlord is told" name="reason" rows={3} maxLength={MAX_DECLINE_REASON} />
        <button className="button justify-self-start">Decline</button>
      </Form>
    </details>
  );
}
