import { adminPath, applicantOf, propertyOf } from '#lib/domain/applications/application';
import { answersSchema } from '#lib/domain/applications/shapes';
import { reviewPath } from '#lib/domain/artists/review';
import type { Hit } from '#lib/domain/dashboard/found';
import type { TaskCounts, TaskItems, TaskName } from '#lib/domain/dashboard/tasks';
import { sourcePath } from '#lib/domain/imports/run';
import { submissionPath } from '#lib/domain/submissions/submission';
import type { Client } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';

const ITEMS_SHOWN = 3;

const applicationsWith = (match: Record<string, string | boolean>) => async (database: Client) =>
  (
    await resultOf(
      database.from('applications').select('id, answers').match(match).order('created_at').limit(ITEMS_SHOWN),
    )
  ).map(({ id, answers }) => {
    const application = { answers: answersSchema.parse(answers) };
    return { label: applicantOf(application), detail: propertyOf(application), href: adminPath({ id }) };
  });

/** The tasks that are done on a record's own page. Each gives those that have waited longest. */
const READERS: [TaskName, (database: Client) => Promise<Hit[]>][] = [
  ['applications', applicationsWith({ status: 'submitted' })],
  ['refunds', applicationsWith({ needs_attention: true })],
  ['disputes', applicationsWith({ has_dispute_due: true })],
  [
    'submissions',
    async (database) => {
      const pending = database.from('submissions').select('id, name, title').eq('status', 'pending');
      const rows = await resultOf(pending.order('created_at').limit(ITEMS_SHOWN));
      return rows.map(({ id, name, title }) => ({ label: title, detail: name, href: submissionPath(id) }));
    },
  ],
  [
    'artists',
    async (database) => {
      const pending = database.from('artists').select('id, name').eq('status', 'pending');
      const rows = await resultOf(pending.order('created_at').limit(ITEMS_SHOWN));
      return rows.map(({ id, name }) => ({ label: name, detail: '', href: reviewPath(id) }));
    },
  ],
  [
    'sources',
    async (database) => {
      const ids = (await resultOf(database.rpc('failing_sources'))).slice(0, ITEMS_SHOWN);
      const rows = await resultOf(database.from('sources').select('id, name').in('id', ids).order('name'));
      return rows.map(({ id, name }) => ({ label: name, detail: '', href: sourcePath(id) }));
    },
  ],
];

export async function readFirstItems(database: Client, counts: TaskCounts): Promise<TaskItems> {
  const due = READERS.filter(([name]) => counts[name] > 0);
  return Object.fromEntries(await Promise.all(due.map(async ([name, read]) => [name, await read(database)] as const)));
}
