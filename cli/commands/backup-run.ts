import { changeAppSecret, isAppSecretGenerated } from '#cli/backups/app-secret';
import { withOpener } from '#cli/backups/open-backup';
import { performRun } from '#lib/server/backups/perform-run';
import { withDatabase } from './with-database';

/** What the launcher starts for a run that it has claimed. */
export function backupRun(id: string) {
  const host = { changeAppSecret: isAppSecretGenerated() ? changeAppSecret : undefined };
  return withDatabase(() => withOpener((open) => performRun(id, { ...host, open })));
}
