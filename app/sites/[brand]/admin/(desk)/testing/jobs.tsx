import { AdminTable, type Column } from '#components/admin/admin-table';
import { Moment } from '#components/admin/moment';
import { ActionButton } from '#components/forms/action-button';
import { Notice } from '#components/ui/notice';
import { Pagination } from '#components/ui/pagination';
import { count, plural } from '#lib/domain/format';
import { jobLabel, jobSubject } from '#lib/domain/jobs/wording';
import type { readJobCounts, readTroubledJobs } from '#lib/server/jobs/queries';
import { dismissJobsAction, retryJobsAction } from './actions';

type Counts = Awaited<ReturnType<typeof readJobCounts>>;
type Troubled = Awaited<ReturnType<typeof readTroubledJobs>>;

const COUNT_COLUMNS: Column<Counts[number]>[] = [
  {
    heading: 'Work',
    cell: ({ kind, isHeld, retrying, failed }) => (
      <div className="flex flex-wrap items-center gap-x-3 gap-y-1">
        <b className="font-semibold">{jobLabel(kind)}</b>
        {isHeld && <span className="text-muted">On hold: something that it needs is not set up</span>}
        {retrying + failed > 1 && (
          <ActionButton action={retryJobsAction} fields={{ kind }}>
            Retry all<span className="sr-only"> {jobLabel(kind)}</span>
          </ActionButton>
        )}
        {failed > 1 && (
          <ActionButton
            action={dismissJobsAction}
            fields={{ kind }}
            confirm={`Dismiss ${count(failed)} jobs that were given up?`}
          >
            Dismiss all<span className="sr-only"> {jobLabel(kind)}</span>
          </ActionButton>
        )}
      </div>
    ),
  },
  { heading: 'Waiting', isNumber: true, cell: ({ waiting, retrying }) => count(waiting + retrying) },
  { heading: 'Given up', isNumber: true, cell: ({ failed }) => count(failed) },
  { heading: 'Done in 30 days', isNumber: true, isMinor: true, cell: ({ done }) => count(done) },
  { heading: 'Last done', isNumber: true, isMinor: true, cell: ({ last_done_at: at }) => at && <Moment at={at} /> },
];

const JOB_COLUMNS: Column<Troubled['rows'][number]>[] = [
  {
    heading: 'Job whose last try failed',
    cell: ({ kind, payload, recipient, last_error, state, attempts, run_at }) => (
      <div className="wrap-anywhere">
        <p>
          <b className="font-semibold">{jobLabel(kind)}</b> {jobSubject(payload)}
          {recipient && ` to ${recipient}`}
        </p>
        <p className="text-brick">{last_error}</p>
        <p className="text-muted">
          {state === 'failed' ? (
            `Given up after ${plural(attempts, 'try', 'tries')}`
          ) : (
            <>
              Next try: <Moment at={run_at} />
            </>
          )}
        </p>
      </div>
    ),
  },
  {
    heading: 'Action',
    isNumber: true,
    cell: ({ id, kind, state }) => (
      <div className="flex flex-wrap justify-end gap-2">
        <ActionButton action={retryJobsAction} fields={{ id, kind }}>
          Retry
        </ActionButton>
        {state === 'failed' && (
          <ActionButton action={dismissJobsAction} fields={{ id, kind }}>
            Dismiss
          </ActionButton>
        )}
      </div>
    ),
  },
];

export function Jobs({ counts, troubled: { rows, ...paging } }: { counts: Counts; troubled: Troubled }) {
  if (counts.length === 0) return <Notice icon="check" title="No background work in the last 30 days" />;
  return (
    <>
      <div className="grid grid-cols-1 gap-4">
        <AdminTable label="Jobs by kind" rows={counts} columns={COUNT_COLUMNS} keyOf={({ kind }) => kind} />
        <AdminTable label="Jobs that failed" rows={rows} columns={JOB_COLUMNS} keyOf={({ id }) => id} />
      </div>
      <Pagination label="Pages of jobs" {...paging} hrefOf={(page) => `/admin/testing?jobs=${page}#jobs`} />
    </>
  );
}
