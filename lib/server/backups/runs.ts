// A backup or a restore is asked for as a row. The database allows one that is waiting or running, on all instances together.
import { placeKey } from '#lib/domain/backups/place';
import { isDailyDue } from '#lib/domain/backups/schedule';
import { newYorkDate } from '#lib/domain/calendar';
import { Refusal } from '#lib/domain/refusal';
import { serviceClient } from '#lib/gateways/supabase/clients';
import type { Row } from '#lib/gateways/supabase/database-types';
import { resultOf } from '#lib/gateways/supabase/result';
import { queueJob } from '#lib/server/jobs/queue-job';
import { goodBackups } from './kept-backups';
import { readPlan, whyUnusable } from './plan';

export type Run = Row<'backup_runs'>;

const ACTIVE = ['waiting', 'running'] as const;
const TOUCH_EVERY_MS = 10_000;
/** A restore's transaction may keep the embedded database from hearing anything for a minute. */
const SILENT_AFTER_MS = 180_000;
const KEPT_MS = 90 * 86_400_000;
const ALREADY_THERE = '23505';

const CUT_SHORT = 'It was cut short, as when the site stops or its host runs out of time.';

const AFTER_CUT_RESTORE = 'The site has all of its own rows or all of the backup’s. Restore again to finish.';

const runs = () => serviceClient().from('backup_runs');
const underWay = () => new Refusal('A backup or a restore is under way. Wait for it to end.', { status: 409 });

/** Does nothing to a run that has ended. */
export async function endRun(id: string, state: 'done' | 'failed', outcome: string) {
  const ending = { state, outcome, sealed_request: null, touched_at: new Date().toISOString() };
  const [ended] = await resultOf(runs().update(ending).match({ id }).in('state', ACTIVE).select('kind'));
  // Nobody watches the daily one. It is tried every hour, and mailed about once a day.
  if (state === 'failed' && ended?.kind === 'daily')
    await queueJob('mail', `backup-failed:${newYorkDate(new Date())}`, { template: 'backup-failed' });
}

export const endCutShort = ({ id, kind }: Pick<Run, 'id' | 'kind'>) =>
  endRun(id, 'failed', kind === 'restore' ? `${CUT_SHORT} ${AFTER_CUT_RESTORE}` : CUT_SHORT);

/** One whose process has fallen silent is ended here. */
export async function activeRun(now = new Date()) {
  const [run] = await resultOf(runs().select().in('state', ACTIVE));
  if (!run || now.getTime() - Date.parse(run.touched_at) < SILENT_AFTER_MS) return run ?? null;
  await endCutShort(run);
  return null;
}

export async function refuseWhileRunning() {
  if (await activeRun()) throw underWay();
}

export async function lastEndedRun(kinds: Run['kind'][]) {
  const ended = runs().select().in('kind', kinds).in('state', ['done', 'failed']);
  return (await resultOf(ended.order('created_at', { ascending: false }).limit(1)))[0] ?? null;
}

type Asked = Pick<Run, 'kind'> & Partial<Pick<Run, 'hour' | 'sealed_request'>>;

async function tryToQueue(run: Asked) {
  await activeRun();
  const { error } = await runs().insert(run);
  if (error && error.code !== ALREADY_THERE) throw new Error(`Database request failed: ${error.message}`);
  return !error;
}

export async function queueRun(run: Asked) {
  const objection = whyUnusable((await readPlan()).place.kind);
  if (objection) throw new Refusal(objection);
  if (!(await tryToQueue(run))) throw underWay();
}

/** Safe to repeat, on any instance. After a failure, the next try is in the next hour. */
export async function queueDailyBackup(now: Date) {
  const { is_daily, place, created_at } = await readPlan();
  if (!is_daily || whyUnusable(place.kind)) return;
  const [last] = await goodBackups(placeKey(place));
  if (!isDailyDue(last?.made_at ?? created_at, now)) return;
  if (await tryToQueue({ kind: 'daily', hour: now.toISOString().slice(0, 13) }))
    await resultOf(
      runs()
        .delete()
        .lt('created_at', new Date(now.getTime() - KEPT_MS).toISOString()),
    );
}

/** Gives the run that was waiting, to one caller alone. */
export async function claimRun() {
  const claim = runs().update({ state: 'running', touched_at: new Date().toISOString() }).eq('state', 'waiting');
  return (await resultOf(claim.select('id, kind')))[0];
}

/** Runs `work` on a claimed run, and tells other processes meanwhile that it is alive. */
export async function whileRunning<T>(id: string, work: (run: Run) => Promise<T>) {
  // Held, since migrating an older backup points this process at another database for a while.
  const client = serviceClient();
  const touch = () =>
    resultOf(
      client
        .from('backup_runs')
        .update({ touched_at: new Date().toISOString() })
        .match({ id, state: 'running' })
        .select(),
    );
  const [run] = await touch();
  if (!run) throw new Refusal(CUT_SHORT);
  const timer = setInterval(() => touch().catch(() => {}), TOUCH_EVERY_MS);
  return work(run).finally(() => clearInterval(timer));
}
