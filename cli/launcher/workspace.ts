import { createHash } from 'node:crypto';
import fs from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { PACKAGE_ROOT } from '#cli/setup/environment';
import { makeFolder } from '#lib/gateways/flush';
import { settings } from '#lib/gateways/settings';

const SOURCES = [
  'app',
  'components',
  'lib',
  'public',
  'supabase/migrations',
  'middleware.ts',
  'next.config.ts',
  'postcss.config.mjs',
  'tsconfig.json',
  'package.json',
];

/** Where the site is built and served from, and a hash of all that goes into the build. */
export type Workspace = { dir: string; hash: string; prepare(): void };

function filesUnder(name: string): string[] {
  const file = path.join(PACKAGE_ROOT, name);
  if (!fs.existsSync(file) || /\.test\.|fixtures$/.test(name)) return [];
  if (!fs.statSync(file).isDirectory()) return [name];
  return fs
    .readdirSync(file)
    .sort()
    .flatMap((entry) => filesUnder(path.join(name, entry)));
}

function sourceHash(dir: string) {
  // A build holds absolute paths, so it is out of date in a folder that moved.
  const hash = createHash('sha256').update(PACKAGE_ROOT).update(dir);
  for (const file of [...SOURCES, 'package-lock.json'].flatMap(filesUnder)) {
    hash.update(file).update(fs.readFileSync(path.join(PACKAGE_ROOT, file)));
  }
  return hash.digest('hex');
}

function commonAncestor(first: string, second: string): string {
  return path.relative(first, second).startsWith('..') ? commonAncestor(path.dirname(first), second) : first;
}

function copyWithLinkedPackages(dir: string) {
  fs.rmSync(dir, { recursive: true, force: true });
  for (const file of SOURCES.flatMap(filesUnder)) fs.cpSync(path.join(PACKAGE_ROOT, file), path.join(dir, file));

  const manifest = path.join(PACKAGE_ROOT, 'package.json');
  const { dependencies } = JSON.parse(fs.readFileSync(manifest, 'utf8')) as { dependencies: Record<string, string> };
  for (const name of Object.keys(dependencies)) {
    const folders = createRequire(manifest).resolve.paths(`${name}/package.json`) ?? [];
    const installed = folders.map((folder) => path.join(folder, name)).find((folder) => fs.existsSync(folder));
    if (!installed) throw new Error(`The package ${name} is not installed`);
    const link = path.join(dir, 'node_modules', name);
    fs.mkdirSync(path.dirname(link), { recursive: true });
    fs.symlinkSync(installed, link, 'junction');
  }
}

/** A checkout builds in place. Next cannot build under node_modules, so an installed package builds in a copy. */
export function findWorkspace(): Workspace {
  const [installFolder = '', ...inside] = PACKAGE_ROOT.split(`${path.sep}node_modules${path.sep}`);
  if (inside.length === 0) return { dir: PACKAGE_ROOT, hash: sourceHash(PACKAGE_ROOT), prepare() {} };

  makeFolder(settings().DATA_DIR);
  const dir = path.join(fs.realpathSync(settings().DATA_DIR), 'site');
  process.env.BUILD_ROOT = commonAncestor(dir, installFolder);
  return { dir, hash: sourceHash(dir), prepare: () => copyWithLinkedPackages(dir) };
}
