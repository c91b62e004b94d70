import { ActionButton } from '#components/forms/action-button';
import { Link } from '#components/ui/link';
import { plural } from '#lib/domain/format';
import type { FormAction } from '#lib/domain/forms/outcome';
import { runPath } from '#lib/domain/imports/run';
import { parseWebLink } from '#lib/domain/sheets/sheet-link';
import type { Submission } from '#lib/domain/submissions/submission';

type Props = { submission: Submission; runId?: string; action: FormAction };

export function SheetReview({ submission: { id, sheetUrl, rowCount }, runId, action }: Props) {
  return (
    <div className="rounded-md border bg-surface p-4">
      <h2 className="font-bold">
        A {sheetUrl ? 'link to a sheet' : 'file'} with {plural(rowCount ?? 0, 'row')}
      </h2>
      <p className="text-[0.9375rem] text-muted">
        Check its columns, preview it, and apply it to approve it. It updates this landlord’s earlier list of the same
        buildings, or else becomes a new one, and cannot change a space that someone else has on offer.
      </p>
      <div className="mt-3 flex flex-wrap gap-2">
        {runId ? (
          <Link href={runPath(runId)} className="button button-small button-primary">
            Continue the review
          </Link>
        ) : (
          <ActionButton action={action} fields={{ id }} className="button-primary">
            Review the sheet
          </ActionButton>
        )}
        <a
          href={sheetUrl ? parseWebLink(sheetUrl).href : `/api/admin/submissions/${id}/sheet`}
          target="_blank"
          rel="noreferrer"
          className="button button-small"
        >
          {sheetUrl ? 'Open the link' : 'Download the file'}
        </a>
      </div>
    </div>
  );
}
