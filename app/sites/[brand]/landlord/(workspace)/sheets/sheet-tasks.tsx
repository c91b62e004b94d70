import { PageSection } from '#components/admin/page-section';
import { OpenClashList } from '#components/imports/open-clashes';
import { Link } from '#components/ui/link';
import { runPath, sourcePath, stateText, troubleText, type Run } from '#lib/domain/imports/run';
import { getOpenClashes } from '#lib/server/imports/clashes';
import { getDeclinedRuns, getOpenRuns } from '#lib/server/imports/run-queries';
import { getSources } from '#lib/server/imports/source-queries';
import type { Member } from '#lib/server/landlords/current-member';
import { settleClashAction } from './actions';

const runTask = (run: Run, detail: string) => ({ href: runPath(run.id, run.area), name: run.sourceName, detail });

/** What needs doing about sheets, on Today and on their own page. */
export async function SheetTasks({ member }: { member: Member }) {
  const [clashes, { sources }, declined, open] = await Promise.all([
    getOpenClashes(member),
    getSources(member, 1, '', true),
    getDeclinedRuns(member),
    getOpenRuns(member),
  ]);
  const tasks = [
    ...sources.flatMap(({ id, area, name, trouble }) =>
      trouble ? { href: sourcePath(id, area), name, detail: `Not synced. ${troubleText(trouble)}` } : [],
    ),
    ...declined.map((run) => runTask(run, `${stateText(run)}: ${run.reply}`)),
    ...open.map((run) => runTask(run, run.review ? stateText(run) : `Not finished: ${stateText(run).toLowerCase()}`)),
  ];
  return (
    <>
      <OpenClashList open={clashes} action={settleClashAction} />
      {tasks.length > 0 && (
        <PageSection title="Sheets that are not on the site">
          <ul className="divide-y rounded-md border bg-surface">
            {tasks.map(({ href, name, detail }) => (
              <li key={href} className="px-4 py-3 wrap-anywhere">
                <Link href={href} className="link font-semibold">
                  {name}
                </Link>
                <p className="line-clamp-4 text-sm text-muted">{detail}</p>
              </li>
            ))}
          </ul>
        </PageSection>
      )}
    </>
  );
}
