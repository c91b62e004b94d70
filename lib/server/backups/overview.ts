import { placeKey } from '#lib/domain/backups/place';
import { resultOf } from '#lib/gateways/supabase/result';
import { requireAdmin } from '#lib/server/admin/session';
import { phraseState } from '#lib/server/keys/phrase';
import { backupsTable, listBackups } from './kept-backups';
import { readPlan, whyUnusable } from './plan';
import { activeRun, lastEndedRun } from './runs';
import { readBackupStatus } from './status';
import { ownFolder, savedBucketKeys } from './store';

const RESTORE_SHOWN_MS = 7 * 86_400_000;

/** All that the admin area's page shows. It asks the place nothing, so a bucket that is away does not hold it up. */
export async function getBackupOverview() {
  await requireAdmin();
  // First, so that a run which ends meanwhile is shown as running, and the page looks again.
  const running = await activeRun();
  const [status, plan] = await Promise.all([readBackupStatus(), readPlan()]);
  const place = placeKey(plan.place);
  const [backups, elsewhere, lastBackup, lastRestore, keys, phrase] = await Promise.all([
    listBackups(place),
    resultOf(backupsTable().select('place').neq('place', place).not('proved_at', 'is', null).eq('is_missing', false)),
    lastEndedRun(['daily', 'manual']),
    lastEndedRun(['restore']),
    savedBucketKeys(),
    phraseState(),
  ]);
  const isRecent = lastRestore && Date.now() - Date.parse(lastRestore.touched_at) < RESTORE_SHOWN_MS;
  return {
    status,
    plan,
    backups,
    phrase: phrase === 'no-ring' ? ('ungiven' as const) : phrase,
    running: running?.kind,
    earlierPlaces: [...new Set(elsewhere.map((row) => row.place))],
    leftUndone: lastBackup?.state === 'done' ? lastBackup.outcome : null,
    lastRestore: isRecent ? lastRestore : null,
    hasKeys: Boolean(keys),
    ownFolder: ownFolder(),
    kinds: (['data-folder', 'folder', 'bucket'] as const).filter((kind) => !whyUnusable(kind)),
  };
}

/** Null for a name that is not in the list. */
export async function getBackup(name: string) {
  await requireAdmin();
  return (await listBackups(placeKey((await readPlan()).place))).find((backup) => backup.name === name) ?? null;
}
