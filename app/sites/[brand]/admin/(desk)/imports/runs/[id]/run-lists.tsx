import { Tabs } from '#components/admin/tabs';
import { ChangeTable, ProblemTable } from '#components/imports/change-table';
import { Pagination } from '#components/ui/pagination';
import { Stats } from '#components/ui/stats';
import { count } from '#lib/domain/format';
import { RUN_LISTS, type RunList } from '#lib/domain/imports/change-wording';
import { runPath, type Run } from '#lib/domain/imports/run';
import type { RunCounts } from '#lib/domain/imports/shapes';
import { getRunChanges, getRunProblems } from '#lib/server/imports/run-queries';

const NOTES: Partial<Record<RunList, string>> = {
  withdrawn: 'These have left the sheet. They leave the search, and keep a page that offers similar spaces.',
  skipped: 'These rows are not imported. Where two rows are one space, the better one is.',
  warning: 'These rows are imported, but something in them was doubtful or could not be read.',
};

const LISTS = Object.keys(RUN_LISTS) as RunList[];

type Counted = { run: Run; counts: RunCounts };
type Props = Counted & { chosen: string | null; page: number };

const totalsOf = ({ run, counts }: Counted) => ({ ...counts, skipped: run.skippedCount, warning: run.warningCount });

export function RunTotals(props: Counted) {
  const totals = totalsOf(props);
  return (
    <div className="md:*:grid-cols-3 xl:*:grid-cols-6">
      <Stats stats={LISTS.map((name) => ({ label: RUN_LISTS[name], value: count(totals[name]) }))} />
    </div>
  );
}

/** A run's changes and problems, a list and a page at a time. */
export async function RunLists({ run, counts, chosen, page }: Props) {
  const totals = totalsOf({ run, counts });
  const list = LISTS.find((name) => name === chosen) ?? LISTS.find((name) => totals[name] > 0) ?? 'added';
  const found = await (list === 'skipped' || list === 'warning'
    ? getRunProblems(run.id, list, page)
    : getRunChanges(run.id, list, page));
  const hrefOf = (name: RunList) => `${runPath(run.id)}?list=${name}`;

  return (
    <div className="mt-6">
      <Tabs
        label="Changes and problems"
        tabs={LISTS.map((name) => ({
          label: RUN_LISTS[name],
          count: totals[name],
          href: hrefOf(name),
          isCurrent: name === list,
        }))}
      />
      <p className="mb-3 text-sm text-muted empty:hidden">
        {totals[list] === 0 ? 'None.' : NOTES[list]}
        {found.total < totals[list] &&
          (found.total === 0
            ? ' This run kept the count of these, and not the list.'
            : ` The first ${count(found.total)} were kept.`)}
      </p>
      {'changes' in found ? (
        <ChangeTable label={RUN_LISTS[list]} outcome={list} changes={found.changes} />
      ) : (
        <ProblemTable label={RUN_LISTS[list]} problems={found.problems} />
      )}
      <Pagination
        label="Pages"
        page={page}
        pageSize={found.pageSize}
        total={found.total}
        hrefOf={(number) => `${hrefOf(list)}&page=${number}`}
      />
    </div>
  );
}
