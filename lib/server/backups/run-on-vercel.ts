import { after } from 'next/server';
import { Refusal } from '#lib/domain/refusal';
import { logProblem } from '#lib/gateways/log';
import { performRun } from './perform-run';
import { hasSameMigrations, openWithPhrase } from './restore';
import type { Host } from './restore-kept';
import { claimRun, queueDailyBackup } from './runs';

/** A function cannot start the scratch database in which an older backup is migrated. */
export const IN_A_FUNCTION: Host = {
  async open(source, phrase) {
    const archive = await openWithPhrase(source, phrase);
    if (await hasSameMigrations(archive.manifest)) return { archive, rows: archive, phrase };
    throw new Refusal(
      'Another version of the site made this backup, and Vercel cannot convert it. Download it, and restore it from your own computer as the manual describes.',
    );
  },
};

async function runWaiting() {
  await queueDailyBackup(new Date());
  const run = await claimRun();
  if (run) await performRun(run.id, IN_A_FUNCTION);
}

/** Vercel has no launcher to start a run, so there it follows the reply, within the function's time. */
export function runBackupsOnVercel() {
  if (process.env.VERCEL) after(() => runWaiting().catch((error) => logProblem('backup-not-started', error)));
}
