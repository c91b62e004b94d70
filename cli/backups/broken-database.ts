import fs from 'node:fs';
import path from 'node:path';
import { joinBackend } from '#cli/backend/join';
import { recordedServer } from '#cli/backend/server-record';
import { PACKAGE_ROOT } from '#cli/setup/environment';
import { secretsFile } from '#cli/setup/secrets';
import { flushFolder, makeFolder } from '#lib/gateways/flush';
import { settings } from '#lib/gateways/settings';

/** Runs `work` after moving an embedded database that no longer starts into `aside`, since that is when one restores. */
export async function withoutBrokenDatabase<T>(aside: string, work: () => Promise<T>) {
  const { SUPABASE_URL, DATABASE_URL, DATA_DIR } = settings();
  const has = (name: string) => fs.existsSync(path.join(DATA_DIR, name));
  if (SUPABASE_URL || DATABASE_URL || recordedServer(DATA_DIR) || !has('pg')) return work();

  const joined = await joinBackend(PACKAGE_ROOT, DATA_DIR).catch((error: Error) => {
    makeFolder(aside);
    if (fs.existsSync(secretsFile(DATA_DIR))) fs.copyFileSync(secretsFile(DATA_DIR), secretsFile(aside));
    for (const name of ['storage', 'pg'].filter(has)) fs.renameSync(path.join(DATA_DIR, name), path.join(aside, name));
    [aside, DATA_DIR].forEach(flushFolder);
    console.error(`${error.message}\nIts database and files are now in ${aside}.`);
  });
  return work().finally(() => joined?.leave());
}
