import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { PACKAGE_ROOT } from '#cli/setup/environment';
import { takeLock } from '#cli/setup/lock';
import { Refusal } from '#lib/domain/refusal';
import { packFiles } from './packed-files';
import type { Workspace } from './workspace';

async function runNextBuild(dir: string) {
  const next = createRequire(import.meta.url).resolve('next/dist/bin/next');
  const child = spawn(process.execPath, [next, 'build'], { cwd: dir, env: { ...process.env, NODE_ENV: 'production' } });
  const stopBuild = () => child.kill();
  process.once('exit', stopBuild);

  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text: Buffer) => (output += text.toString()));
  const [code, signal] = (await once(child, 'close')) as [number | null, string | null];
  process.off('exit', stopBuild);
  if (code === 0) return;
  if (!signal) console.error(output.trimEnd());
  throw new Refusal(signal ? `The build was stopped (${signal}).` : 'The build failed: see above.');
}

/** Builds when the source has changed. Sites that start side by side share one build. */
export async function buildWhenOutOfDate(workspace: Workspace, report: (step: string) => void) {
  const stamp = path.join(workspace.dir, '.next', 'source-hash');
  const isCurrent = () => fs.existsSync(stamp) && fs.readFileSync(stamp, 'utf8') === workspace.hash;
  if (isCurrent()) return;

  report('Building the site (a minute or two, and only after a change)');
  const lockFolder = workspace.dir === PACKAGE_ROOT ? workspace.dir : path.dirname(workspace.dir);
  let lock;
  while (!(lock = await takeLock(path.join(lockFolder, '.next.lock')))) await sleep(500);
  try {
    if (isCurrent()) return;
    fs.rmSync(stamp, { force: true });
    workspace.prepare();
    await runNextBuild(workspace.dir);
    await packFiles(workspace.dir);
    fs.writeFileSync(stamp, workspace.hash);
  } finally {
    lock.release();
  }
}
