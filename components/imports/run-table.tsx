import { AdminTable, type Column } from '#components/admin/admin-table';
import { Moment } from '#components/admin/moment';
import { Link } from '#components/ui/link';
import { countsText, RUN_ORIGINS, runPath, stateText, type Run } from '#lib/domain/imports/run';

const isTroubled = ({ state, origin, review }: Run) =>
  state === 'failed' || review === 'declined' || (state === 'previewed' && origin === 'sync' && !review);

const COLUMNS: Column<Run>[] = [
  {
    heading: 'Source',
    cell: (run) => (
      <>
        <Link href={runPath(run.id, run.area)} className="link font-semibold wrap-anywhere">
          {run.sourceName}
        </Link>
        <p className="text-muted">
          <Moment at={run.startedAt} />
        </p>
      </>
    ),
  },
  {
    heading: 'Outcome',
    cell: (run) => (
      <>
        <p className={isTroubled(run) ? 'font-semibold text-brick' : undefined}>{stateText(run)}</p>
        <p className="text-muted wrap-anywhere">
          {run.state === 'discarded' ? run.reply : run.counts ? countsText(run.counts) : run.cause}
        </p>
      </>
    ),
  },
  { heading: 'Started by', isMinor: true, cell: ({ startedBy, origin }) => startedBy ?? RUN_ORIGINS[origin] },
];

export function RunTable({ label, runs }: { label: string; runs: Run[] }) {
  return <AdminTable label={label} rows={runs} columns={COLUMNS} keyOf={({ id }) => id} />;
}
