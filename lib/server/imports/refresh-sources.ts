import { plural } from '#lib/domain/format';
import { troubleText } from '#lib/domain/imports/run';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import { recordChange } from '#lib/server/admin/record-change';
import { requireAdmin } from '#lib/server/admin/session';
import { advanceRun } from './import-job';
import { toRun } from './run-row';

/** The run's job takes over after this long, should the request be cut off. */
const HEAD_START_SECONDS = 120;

/** Syncs every linked source that is not paused, and returns a line for each that kept its last good import. */
export async function refreshSources(): Promise<string[]> {
  const { database, email } = await requireAdmin();
  const linked = await resultOf(
    database.from('sources').select('id, name').not('url', 'is', null).eq('is_paused', false),
  );
  const started = [];
  for (const { id, name } of linked) {
    const start = { source: id, admin_email: email, delay_seconds: HEAD_START_SECONDS };
    const runId = await resultOf(serviceClient().rpc('start_sync', start));
    if (runId) started.push({ runId, name });
  }
  if (started.length > 0)
    await recordChange(
      { email },
      `Started a sync of ${plural(started.length, 'linked sheet')} with Refresh Data.`,
      '/admin/imports',
    );
  const problems: string[] = [];
  for (const { runId, name } of started) {
    const run = await advanceRun(runId);
    if (run && !run.review && ['failed', 'previewed'].includes(run.state))
      problems.push(`${name}: ${troubleText(toRun(run))}`);
  }
  return problems;
}
