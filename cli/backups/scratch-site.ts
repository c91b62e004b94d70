import fs from 'node:fs';
import path from 'node:path';
import { joinBackend } from '#cli/backend/join';
import { migrationFiles, versionOf } from '#cli/backend/migrations';
import { PACKAGE_ROOT } from '#cli/setup/environment';

/** A folder with only these of the site's migrations. */
export function withOnlyMigrations(folder: string, versions: string[]) {
  const migrations = path.join(folder, 'supabase/migrations');
  fs.mkdirSync(migrations, { recursive: true });
  for (const file of migrationFiles().filter((name) => versions.includes(versionOf(name))))
    fs.copyFileSync(path.join(PACKAGE_ROOT, 'supabase/migrations', file), path.join(migrations, file));
  return folder;
}

/** Points this process at an embedded database in `dataDir` while `work` runs. Opening it migrates it. */
export async function inScratchSite<T>(dataDir: string, work: () => Promise<T>, migrationsIn?: string) {
  const { env, leave } = await joinBackend(PACKAGE_ROOT, dataDir, undefined, migrationsIn);
  const before = Object.keys(env).map((name) => [name, process.env[name] ?? '']);
  Object.assign(process.env, env);
  try {
    return await work();
  } finally {
    Object.assign(process.env, Object.fromEntries(before));
    await leave();
  }
}
