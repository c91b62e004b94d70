import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { joinBackend } from '#cli/backend/join';
import { runSql } from '#cli/backend/run-sql';
import { supportNode20 } from '#cli/setup/node-20';
import { columnInput } from '#lib/domain/imports/choices';
import { beginRun } from '#lib/server/imports/begin-run';
import { requestApply, requestPreview } from '#lib/server/imports/decide-run';
import { advanceRun } from '#lib/server/imports/import-job';
import { removeSource } from '#lib/server/imports/manage-source';
import { readRunRow } from '#lib/server/imports/run-row';
import { migratedDataFolder, removeFolder, runCli, scratchFolder } from '../e2e/support/data-folder';
import { newAdmin } from '../supabase/tests/backend';
import { findPostgres, newDatabase, startPostgres } from '../supabase/tests/postgres';
import { lostEdits, sheetOfMonth, startTraffic } from '../supabase/tests/traffic';
import { number, report } from './report';

const DESK = { email: 'bench@example.com' };
const ROWS = Number(process.env.BENCH_ROWS ?? 50_000);
const PAUSE_MS = 2000;
// Long enough for the vacuum and the checkpoint that follow an import on the embedded backend.
const SETTLE_MS = 20_000;
const SEARCHES = ['search', 'text search', 'browse'];

async function fromCommandLine(text, env) {
  const file = path.join(env.DATA_DIR, `${randomUUID()}.csv`);
  fs.writeFileSync(file, text);
  const { code, stderr } = await runCli(['import', file, '--source', 'large'], env);
  if (code !== 0) throw new Error(stderr);
}

/** What the admin's pages and their job do. */
async function fromBrowser(text) {
  const start = { sourceName: 'large', options: { map: {}, set: {} }, startedBy: 'admin@example.com' };
  const id = await beginRun({ bytes: Buffer.from(text), name: 'large', url: null }, start);
  const { survey, revision } = await readRunRow(id);
  const columns = survey[0].columns.map(({ field }, index) => [columnInput(index), field]);
  await requestPreview(DESK, { id, revision, name: 'large', ...Object.fromEntries(columns) });
  await requestApply(DESK, await advanceRun(id));
  const { state } = await advanceRun(id);
  if (state !== 'published') throw new Error(`The run is ${state}`);
}

async function measure(name, { admin, sql, targetMs, settleMs }, work) {
  const stop = startTraffic(admin, PAUSE_MS);
  const began = performance.now();
  await work();
  const seconds = (performance.now() - began) / 1000;
  await sleep(settleMs);
  const { waits, failures, catalogues, edits } = await stop();

  const longest = (kinds) => Math.max(...kinds.flatMap((kind) => waits[kind]));
  const search = longest(SEARCHES);
  const lost = (await lostEdits(sql, edits)).length;
  const isWhole = catalogues.size <= 2 && ![...catalogues].some((seen) => seen.includes(','));
  report(
    `${name}, in ${number(seconds)} s`,
    `longest search ${number(search)} ms`,
    `under ${targetMs} ms`,
    search < targetMs,
  );
  report(
    '  meanwhile',
    `${failures.length} of ${Object.values(waits).flat().length} requests failed, ${lost} of ${edits.size} edits lost, ` +
      `${isWhole ? 'no' : 'a'} mixture seen, longest inquiry ${number(longest(['inquiry']))} ms, edit ${number(longest(['edit']))} ms`,
    'none failing',
    failures.length + lost === 0 && isWhole,
  );
}

async function importsOn(dataDir, databaseUrl) {
  supportNode20();
  const { env, leave } = await joinBackend(process.cwd(), dataDir, databaseUrl);
  Object.assign(process.env, env);
  const sql = (query) => runSql(env, query);
  const limits = databaseUrl ? { targetMs: 1000, settleMs: PAUSE_MS } : { targetMs: 5000, settleMs: SETTLE_MS };
  const site = { admin: await newAdmin(), sql, ...limits };
  const commandEnv = { DATA_DIR: dataDir, DATABASE_URL: databaseUrl ?? '' };
  const [first, second, third] = [0, 1, 2].map((month) => sheetOfMonth(ROWS, month));
  try {
    await measure('First import', site, () => fromCommandLine(first, commandEnv));
    await measure('Every rent changed', site, () => fromCommandLine(second, commandEnv));
    await measure('Again, with a preview', site, () => fromBrowser(third));
    await measure('Removing the source', site, async () =>
      removeSource(DESK, (await sql('select id from sources'))[0]),
    );
  } finally {
    await leave();
    removeFolder(dataDir);
  }
}

/** How long the requests of a busy site wait for large imports. */
export const IMPORT_PARTS = {
  async 'imports-embedded'() {
    console.log(`Importing ${number(ROWS)} rows on the embedded backend`);
    await importsOn(await migratedDataFolder());
  },
  async 'imports-postgres'() {
    if (!findPostgres()) return console.log('PostgreSQL is not installed, so imports were not timed on it.');
    const server = await startPostgres({ flushes: true });
    console.log(`Importing ${number(ROWS)} rows on PostgreSQL ${server.version}`);
    await importsOn(scratchFolder(), await newDatabase('migrated', server.port)).finally(server.stop);
  },
};
