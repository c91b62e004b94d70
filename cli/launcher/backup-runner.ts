// Each backup or restore gets a process of its own, which gives way to the one that serves visitors.
import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import os from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { PACKAGE_ROOT } from '#cli/setup/environment';
import { logProblem } from '#lib/gateways/log';
import { claimRun, endCutShort, queueDailyBackup } from '#lib/server/backups/runs';

const LOOK_EVERY_MS = 3_000;
const DAILY_EVERY_MS = 60_000;
/** A site that was off at night catches up, but not while it is warming up. */
const FIRST_DAILY_AFTER_MS = 15 * 60_000;

/** Call it before connecting, which puts the local backend's address and secrets in the environment. */
export function backupRunner() {
  const [env, cwd] = [{ ...process.env }, process.cwd()];
  let dailyAt = Date.now() + FIRST_DAILY_AFTER_MS;
  let current: { child: ChildProcess; ended: Promise<unknown> } | undefined;
  let isStopped = false;

  async function look() {
    if (Date.now() > dailyAt) {
      dailyAt = Date.now() + DAILY_EVERY_MS;
      await queueDailyBackup(new Date());
    }
    const run = await claimRun();
    if (!run) return;
    const program = [path.join(PACKAGE_ROOT, 'cli/backups/bin.mjs'), 'backup-run', run.id];
    const child = spawn(process.execPath, program, { env, cwd, stdio: ['ignore', 'ignore', 'inherit'] });
    // A run that noted its own end is left as it is.
    current = { child, ended: once(child, 'exit').finally(() => endCutShort(run)) };
    if (child.pid) os.setPriority(child.pid, Math.max(os.getPriority(), os.constants.priority.PRIORITY_BELOW_NORMAL));
    await current.ended;
  }

  return {
    async keepLooking() {
      for (; !isStopped; await sleep(LOOK_EVERY_MS))
        await look().catch((error) => logProblem('backup-not-started', error));
    },
    async stop() {
      isStopped = true;
      if (!current) return;
      current.child.kill();
      // With the database away, the run is ended later, for its silence.
      await Promise.race([current.ended.catch(() => {}), sleep(LOOK_EVERY_MS)]);
    },
  };
}
