import { Tabs } from '#components/admin/tabs';
import { ChangeTable, ProblemTable } from '#components/imports/change-table';
import { EditTable } from '#components/imports/edit-table';
import { Pagination } from '#components/ui/pagination';
import { Stats } from '#components/ui/stats';
import { count } from '#lib/domain/format';
import { RUN_LISTS, type RunList } from '#lib/domain/imports/change-wording';
import { runPath, type Run } from '#lib/domain/imports/run';
import type { RunCounts } from '#lib/domain/imports/shapes';
import { getRunChanges, getRunClashes, getRunEdits, getRunProblems } from '#lib/server/imports/run-queries';
import type { Actor } from '#lib/server/landlords/current-member';

/** These show only when they have something. */
const EDIT_LISTS = { clashes: 'Clashes', edits: 'Edits' };
const LABELS = { ...RUN_LISTS, ...EDIT_LISTS };
type List = keyof typeof LABELS;

const NOTES: Partial<Record<List, string>> = {
  clashes: 'The sheet gives a new value for something that was edited by hand.',
  edits: 'An edit stays while the sheet says nothing new. Once the sheet agrees with it, the sheet decides again.',
  withdrawn: 'These have left the sheet. They leave the search, and keep a page that offers similar spaces.',
  skipped: 'These rows are not imported. Where two rows are one space, the better one is.',
  warning: 'These rows are imported, but something in them was doubtful or could not be read.',
};

const LISTS = Object.keys(RUN_LISTS) as RunList[];

type Counted = { run: Run; counts: RunCounts };
type Props = Counted & { actor: Actor; chosen: string | null; page: number };

const totalsOf = ({ run, counts }: Counted) => ({
  ...counts,
  skipped: run.skippedCount,
  warning: run.warningCount,
  clashes: counts.edits?.clash ?? 0,
  edits: counts.edits ? counts.edits.agreed + counts.edits.stays : 0,
});

function readList(actor: Actor, id: string, list: List, page: number) {
  if (list === 'clashes') return getRunClashes(actor, id, page);
  if (list === 'edits') return getRunEdits(actor, id, page);
  return list === 'skipped' || list === 'warning'
    ? getRunProblems(actor, id, list, page)
    : getRunChanges(actor, id, list, page);
}

export function RunTotals(props: Counted) {
  const totals = totalsOf(props);
  return (
    <div className="md:*:grid-cols-3 xl:*:grid-cols-6">
      <Stats stats={LISTS.map((name) => ({ label: RUN_LISTS[name], value: count(totals[name]) }))} />
    </div>
  );
}

/** A run's changes and problems, a list and a page at a time. */
export async function RunLists({ actor, run, counts, chosen, page }: Props) {
  const totals = totalsOf({ run, counts });
  const lists = (Object.keys(LABELS) as List[]).filter((name) => name in RUN_LISTS || totals[name] > 0);
  const list = lists.find((name) => name === chosen) ?? lists.find((name) => totals[name] > 0) ?? 'added';
  const found = await readList(actor, run.id, list, page);
  const hrefOf = (name: List) => `${runPath(run.id, run.area)}?list=${name}`;

  return (
    <div className="mt-6">
      <Tabs
        label="Changes and problems"
        tabs={lists.map((name) => ({
          label: LABELS[name],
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
      {'changes' in found && <ChangeTable label={LABELS[list]} outcome={list} changes={found.changes} />}
      {'problems' in found && <ProblemTable label={LABELS[list]} problems={found.problems} />}
      {'edits' in found && <EditTable label={LABELS[list]} run={run} edits={found.edits} />}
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
