import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { joinBackend } from '#cli/backend/join';
import { runSql } from '#cli/backend/run-sql';
import { localSecrets } from '#cli/setup/secrets';
import { isolatedEnv, migratedDataFolder, removeFolder, runCli } from './data-folder';
import { freePort } from './loopback';

export const ADMIN = { email: 'operator@example.com', password: 'a-test-password' };

/** What a test can do to a site's data from outside. */
export function siteAt(url, env) {
  async function cli(...args) {
    const { code, stdout, stderr } = await runCli(args, env);
    if (code !== 0) throw new Error(stderr);
    return stdout;
  }
  return {
    url,
    env,
    cli,
    importCsv(name, text, ...flags) {
      const file = path.join(env.DATA_DIR, name);
      fs.writeFileSync(file, text);
      return cli('import', file, ...flags);
    },
    async sql(query, parameters = []) {
      const backend = await joinBackend(process.cwd(), env.DATA_DIR);
      return runSql(backend.env, query, parameters).finally(backend.leave);
    },
    /** So that its admins land on the dashboard, whichever test comes first. */
    skipFirstSignIn() {
      return this.sql('update user_roles set has_signed_in = true');
    },
    /** Looks at the schedules and runs what is due, without waiting for the site's own timer. */
    async runJobs() {
      const secret = env.CRON_SECRET ?? localSecrets(env.DATA_DIR).CRON_SECRET;
      const headers = { authorization: `Bearer ${secret}` };
      return (await fetch(`${url}/api/internal/jobs?schedules=1`, { method: 'POST', headers })).json();
    },
    listings: async (query = '') => (await fetch(`${url}/api/listings?${query}`)).json(),
  };
}

/** Runs `start` as a user would, on a port and a data folder of its own. It has no sample data unless `settings` asks. */
export async function startSite(settings = {}, { bin = 'cli/bin.mjs', cwd = '.' } = {}) {
  const env = {
    PORT: String(await freePort()),
    DATA_DIR: settings.DATA_DIR ?? (await migratedDataFolder()),
    SAMPLE_DATA: '0',
    ADMIN_EMAIL: ADMIN.email,
    ADMIN_PASSWORD: ADMIN.password,
    ...settings,
  };
  const child = spawn(process.execPath, [bin, 'start'], { cwd, env: isolatedEnv(env) });
  const exited = once(child, 'exit');
  let output = '';
  await new Promise((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr])
      stream.on('data', (text) => (output += text).includes('Ctrl-C') && resolve());
    void exited.then(() => reject(new Error(output)));
  });

  return {
    ...siteAt(`http://localhost:${env.PORT}`, env),
    pid: child.pid,
    output: () => output,
    async stop({ keepData = false, signal = 'SIGINT' } = {}) {
      child.kill(signal);
      const [code] = await exited;
      if (!keepData) removeFolder(env.DATA_DIR);
      return code;
    },
  };
}
