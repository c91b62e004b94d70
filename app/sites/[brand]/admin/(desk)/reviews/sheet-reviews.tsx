import { Moment } from '#components/admin/moment';
import { PageSection } from '#components/admin/page-section';
import { Link } from '#components/ui/link';
import { count, plural } from '#lib/domain/format';
import { countsText, runPath, type Run } from '#lib/domain/imports/run';
import { untaggedName } from '#lib/domain/sheets/source-tag';
import type { Admin } from '#lib/server/admin/current-admin';
import { getWaitingRuns } from '#lib/server/imports/run-queries';

function summaryOf({ origin, counts }: Run) {
  if (!counts) return 'Undo of the last import';
  return `${origin === 'sync' ? 'Sync' : 'Import'}: ${countsText(counts)}`;
}

export async function SheetReviews({ admin }: { admin: Admin }) {
  const { total, runs } = await getWaitingRuns(admin);
  const shown =
    total > runs.length ? `The oldest ${runs.length} of ${count(total)}.` : `${plural(total, 'sheet')}, oldest first.`;
  return (
    <PageSection title="Sheets" note={total > 0 ? shown : 'No sheet is waiting.'}>
      <ul className="divide-y rounded-md border bg-surface empty:hidden">
        {runs.map((run) => (
          <li key={run.id} className="flex items-center justify-between gap-4 px-4 py-3">
            <div className="min-w-0 wrap-anywhere">
              <p className="font-semibold">
                {run.landlordName}: {untaggedName(run.sourceName)}
              </p>
              <p className="text-sm text-muted">
                {summaryOf(run)} · <Moment at={run.startedAt} />
              </p>
            </div>
            <Link href={runPath(run.id)} className="button button-small shrink-0">
              Review <span className="sr-only">{untaggedName(run.sourceName)}</span>
            </Link>
          </li>
        ))}
      </ul>
    </PageSection>
  );
}
