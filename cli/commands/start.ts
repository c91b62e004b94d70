import { setTimeout as sleep } from 'node:timers/promises';
import { connectBackend } from '#cli/backend/connect';
import { serverName } from '#cli/backend/server-record';
import { backupRunner } from '#cli/launcher/backup-runner';
import { buildWhenOutOfDate } from '#cli/launcher/build';
import { checkKeys } from '#cli/launcher/check-keys';
import { ensureAdmin } from '#cli/launcher/first-admin';
import { seedWhenEmpty } from '#cli/launcher/first-run';
import { callSite, lockDataFolder } from '#cli/launcher/running-site';
import { openWebServer } from '#cli/launcher/web-server';
import { findWorkspace } from '#cli/launcher/workspace';
import { sampleSignIn } from '#cli/sample/landlord';
import { makeFolder } from '#lib/gateways/flush';
import { settings } from '#lib/gateways/settings';
import { loadConnections } from '#lib/server/keys/connections';

const POLL_EVERY_MS = 3_000;
const report = (step: string) => console.log(`${step}...`);

async function keepCalling(url: string, task: 'jobs' | 'refresh') {
  for (;;) {
    // The route logs its own failures.
    await callSite(url, task).catch(() => {});
    await sleep(POLL_EVERY_MS);
  }
}

export async function start({ dev = false }) {
  const { DATA_DIR, SUPABASE_URL, DATABASE_URL } = settings();
  makeFolder(DATA_DIR);
  const running: { url?: string; disconnect?: () => Promise<void> } = {};
  await lockDataFolder(() => running.url);
  const web = await openWebServer();
  const backups = backupRunner();

  const stop = async () => {
    web.close();
    await backups.stop();
    await running.disconnect?.();
    process.exit(0);
  };
  process.on('SIGINT', stop).on('SIGTERM', stop).on('SIGHUP', stop);

  if (SUPABASE_URL) report(`Connecting to ${SUPABASE_URL}`);
  else if (DATABASE_URL) report(`Migrating the PostgreSQL database ${serverName(DATABASE_URL)}`);
  else report('Starting and migrating the embedded database');
  running.disconnect = (await connectBackend()).disconnect;
  const notices = await checkKeys();
  await loadConnections();
  const { SITE_URL } = settings();
  await seedWhenEmpty(report);

  const workspace = findWorkspace();
  if (!dev) await buildWhenOutOfDate(workspace, report);
  // After the build, so that a failed one cannot swallow a password that is shown once.
  const admin = await ensureAdmin();
  const landlord = await sampleSignIn(SITE_URL);
  await web.serve(workspace.dir, dev);
  running.url = web.localUrl;

  console.log(`
  Ready:     ${SITE_URL}
  Admin:     ${SITE_URL}/admin/sign-in
  E-mail:    ${admin.email}
  Password:  ${admin.password}
${landlord}${notices.map((notice) => `\n  ${notice}\n`).join('')}
  Ctrl-C stops the site.`);
  await Promise.all([keepCalling(web.localUrl, 'refresh'), keepCalling(web.localUrl, 'jobs'), backups.keepLooking()]);
}

export const build = () => buildWhenOutOfDate(findWorkspace(), report);
