import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { createServerClient } from '@supabase/ssr';
import { joinBackend } from '#cli/backend/join';
import { isolatedEnv, removeFolder, scratchFolder } from './data-folder';
import { freePort } from './loopback';

function linkEntries(from, to, except) {
  fs.mkdirSync(to, { recursive: true });
  for (const name of fs.readdirSync(from))
    if (name !== except) fs.symlinkSync(path.resolve(from, name), path.join(to, name));
}

/** React's encoding of a call with one form. An action that keeps state gets its last state first. */
export function callOf(fields = {}, parameters = '["$K1"]') {
  const body = new FormData();
  for (const [name, value] of Object.entries(fields)) body.set(`_1_${name}`, value);
  body.set('0', parameters);
  return body;
}

/** Serves the same build, on a site's database, with the middleware taken out. Pages are under /sites/lofts. */
export async function startWithoutMiddleware(site) {
  const [folder, manifest] = [scratchFolder(), 'functions-config-manifest.json'];
  linkEntries('.next', `${folder}/.next`, 'server');
  linkEntries('.next/server', `${folder}/.next/server`, manifest);
  fs.writeFileSync(`${folder}/.next/server/${manifest}`, '{"version": 1, "functions": {}}');
  fs.symlinkSync(path.resolve('node_modules'), `${folder}/node_modules`);
  fs.writeFileSync(
    `${folder}/next.config.mjs`,
    'export default { experimental: { isrFlushToDisk: false, preloadEntriesOnStart: false } };',
  );

  const backend = await joinBackend(process.cwd(), site.env.DATA_DIR);
  const port = String(await freePort());
  const command = [
    '--experimental-websocket',
    'node_modules/next/dist/bin/next',
    'start',
    folder,
    '-H',
    '127.0.0.1',
    '-p',
    port,
  ];
  const child = spawn(process.execPath, command, { env: isolatedEnv(backend.env), stdio: 'ignore' });
  const exited = once(child, 'exit');
  const url = `http://localhost:${port}`;
  while (child.exitCode === null && !(await fetch(`${url}/api/health`).catch(() => null))) await sleep(200);

  async function ask(path, { cookie = '', headers, ...request } = {}) {
    const response = await fetch(url + path, { redirect: 'manual', ...request, headers: { cookie, ...headers } });
    return { status: response.status, headers: response.headers, text: await response.text() };
  }

  return {
    url,
    ask,
    runAction({ id, page }, cookie, body = callOf()) {
      const headers = { 'next-action': id, 'x-forwarded-for': randomUUID() };
      return ask(`/sites/lofts${page}`, { cookie, method: 'POST', headers, body });
    },
    async sessionCookie(enter) {
      const jar = new Map();
      const client = createServerClient(backend.env.SUPABASE_URL, backend.env.SUPABASE_PUBLISHABLE_KEY, {
        cookieOptions: { name: 'sb-session' },
        cookies: { getAll: () => [], setAll: (all) => all.forEach(({ name, value }) => jar.set(name, value)) },
      });
      const { data, error } = await enter(client.auth);
      if (!data.session) throw new Error(`No session: ${error?.message}`);
      return [...jar].map((pair) => pair.join('=')).join('; ');
    },
    backendEnv: backend.env,
    async stop() {
      child.kill('SIGKILL');
      await Promise.all([exited, backend.leave()]);
      removeFolder(folder);
    },
  };
}
