import { Moment } from '#components/admin/moment';
import { Link } from '#components/ui/link';
import { sourcePath } from '#lib/domain/imports/run';
import { mailLink } from '#lib/domain/listings/links';
import { listingPath } from '#lib/domain/listings/listing';
import { spaceSchema, type SubmittedSpace } from '#lib/domain/submissions/form';
import { SUBMISSION_STATUSES, type Submission } from '#lib/domain/submissions/submission';

// In the form's order, which Postgres does not keep.
const SPACE_FIELDS = Object.keys(spaceSchema.shape) as (keyof SubmittedSpace)[];

export function Decision({ submission, listing }: { submission: Submission; listing?: { slug: string } }) {
  const { status, decidedAt, reply, sourceId, name, company, role, email, phone, space } = submission;
  return (
    <div className="grid grid-cols-1 gap-2 rounded-md border bg-surface p-4 wrap-anywhere">
      <h2 className="font-bold">
        {SUBMISSION_STATUSES[status]}{' '}
        {decidedAt && (
          <>
            on <Moment at={decidedAt} />
          </>
        )}
      </h2>
      {reply && <p className="whitespace-pre-line">{reply}</p>}
      {space && (
        <p className="text-muted">
          {SPACE_FIELDS.map((field) => space[field])
            .filter(Boolean)
            .join(' · ')}
        </p>
      )}
      <p>
        {[name, role, company, phone].filter(Boolean).join(' · ')} ·{' '}
        <a href={mailLink(email)} className="link">
          {email}
        </a>
      </p>
      {listing && (
        <a href={listingPath(listing)} className="button button-small justify-self-start">
          See the listing
        </a>
      )}
      {sourceId && (
        <Link href={sourcePath(sourceId)} className="button button-small justify-self-start">
          Open the source
        </Link>
      )}
    </div>
  );
}
