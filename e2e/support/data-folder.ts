import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';

export const scratchFolder = () => fs.mkdtempSync(path.join(os.tmpdir(), 'nyc-lofts-test-'));

/** Only what a child needs. A developer's own settings must not lead a test to a real project or mail server. */
export function isolatedEnv(env = {}) {
  const names = fs.existsSync('.env') ? (fs.readFileSync('.env', 'utf8').match(/^\w+(?==)/gm) ?? []) : [];
  const { PATH, HOME, TMPDIR, SystemRoot, BACKEND_IS_BRIEF } = process.env;
  return {
    ...Object.fromEntries(names.map((name) => [name, ''])),
    PATH,
    HOME,
    TMPDIR,
    SystemRoot,
    BACKEND_IS_BRIEF,
    OFFLINE: '1',
    LITE_AUTH_BCRYPT_COST: '4',
    ...env,
  };
}

export function runCli(args, env = {}): Promise<{ code: number; stdout: string; stderr: string }> {
  return new Promise((resolve) => {
    const options = { env: isolatedEnv(env), maxBuffer: 2 ** 28 };
    execFile(process.execPath, ['cli/bin.mjs', ...args], options, (error, stdout, stderr) =>
      resolve({ code: error?.code ?? 0, stdout, stderr }),
    );
  });
}

/** A data folder that is migrated and empty. It is a copy, since making a database takes ten times as long. */
export async function migratedDataFolder() {
  const hash = createHash('sha256').update(process.cwd());
  const migrations = fs.readdirSync('supabase/migrations').map((file) => `supabase/migrations/${file}`);
  for (const file of [...migrations.sort(), 'cli/backend/migrate.ts', 'cli/backend/pglite.ts'])
    hash.update(file).update(fs.readFileSync(file));
  const template = path.resolve('node_modules/.cache/nyc-lofts', hash.digest('hex').slice(0, 16));

  if (!fs.existsSync(template)) {
    fs.mkdirSync(path.dirname(template), { recursive: true });
    const draft = fs.mkdtempSync(`${template}-`);
    const { code, stderr } = await runCli(['admin', 'list'], { DATA_DIR: draft });
    if (code !== 0) throw new Error(stderr);
    // Another worker may have been quicker.
    if (!fs.existsSync(template)) fs.renameSync(path.join(draft, 'pg'), template);
    fs.rmSync(draft, { recursive: true });
  }
  const folder = scratchFolder();
  fs.cpSync(template, path.join(folder, 'pg'), { recursive: true });
  return folder;
}

export const removeFolder = (folder) => fs.rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
