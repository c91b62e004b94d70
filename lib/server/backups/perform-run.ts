import { isRefusal } from '#lib/domain/refusal';
import { logProblem } from '#lib/gateways/log';
import { discardExpired, discardUnproved, takeStock } from './kept-backups';
import { makeBackup } from './make-backup';
import { persist } from './persist';
import { readPlan } from './plan';
import { restoreKept, type Host } from './restore-kept';
import { endRun, whileRunning, type Run } from './runs';
import { storeAt } from './store';

function causeOf(error: unknown) {
  logProblem('backup-run-failed', error);
  return isRefusal(error) ? error.message : 'The site met an error, which is in its log.';
}

/** Gives what the admin should know. */
async function work(run: Run, host: Host) {
  const plan = await readPlan();
  const store = await storeAt(plan.place);
  await takeStock(store);
  const troubles = new Set<string>();
  // A place that refuses to delete still gets its backup.
  const note = (error: unknown) => troubles.add(`Older backups could not be deleted. ${causeOf(error)}`);
  await discardUnproved(store).catch(note);
  if (run.kind === 'restore') return restoreKept(run, store, host);

  // Before as well, so that keeping fewer makes room on a full disk.
  await discardExpired(store, plan).catch(note);
  await makeBackup(store, run.kind);
  await discardExpired(store, plan).catch(note);
  return [...troubles].join(' ');
}

/** Does a run that has been claimed, and notes how it ended. */
export async function performRun(id: string, host: Host) {
  const [state, outcome] = await whileRunning(id, (run) => work(run, host)).then(
    (notes) => ['done', notes] as const,
    (error) => ['failed', causeOf(error)] as const,
  );
  await persist(() => endRun(id, state, outcome));
}
