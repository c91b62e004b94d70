// Runs the command line or the backend from a bundle, which starts in a third of the time that tsx takes.
import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';

const root = path.resolve(import.meta.dirname, '../..');
const folder = path.join(root, 'node_modules/.cache/nyc-lofts/programs');
const recordFile = path.join(folder, 'record.json');

const PROGRAMS = { commands: 'cli/main.ts', backend: 'cli/backend/serve.ts' };
/** These are native, or read files from beside their source. */
const UNBUNDLED = [
  'next',
  'sharp',
  'esbuild',
  'pdfkit',
  'fontkit',
  '@electric-sql/pglite',
  'pgsql-parser',
  'pg-native',
];
/** A process that is still running may ask for a part of an earlier bundle. */
const KEEP_OLD_PARTS_MS = 86_400_000;

/** @typedef {{root: string, entries: Record<string, string>, sources: Record<string, number>}} Bundle */

const changedAt = (/** @type {string} */ file) =>
  fs.statSync(path.resolve(root, file), { throwIfNoEntry: false })?.mtimeMs ?? 0;

function currentBundle() {
  if (!fs.existsSync(recordFile)) return null;
  try {
    /** @type {Bundle} */
    const bundle = JSON.parse(fs.readFileSync(recordFile, 'utf8'));
    const isCurrent = Object.entries(bundle.sources).every(([file, time]) => changedAt(file) === time);
    return isCurrent && bundle.root === root ? bundle : null;
  } catch {
    return null;
  }
}

/** Other processes may be reading the file, or writing the same one. */
function writeWhole(/** @type {string} */ file, /** @type {string | Uint8Array} */ content) {
  const draft = `${file}.${randomUUID()}`;
  fs.writeFileSync(draft, content, { flush: true });
  fs.renameSync(draft, file);
}

/** @type {import('esbuild').Plugin} */
const keepOwnPaths = {
  name: 'keep-own-paths',
  setup: (build) =>
    build.onLoad({ filter: /\.ts$/ }, ({ path: file }) => {
      const meta = { url: pathToFileURL(file).href, dirname: path.dirname(file), filename: file };
      const contents = fs.readFileSync(file, 'utf8').replaceAll('import.meta.', () => `(${JSON.stringify(meta)}).`);
      return { contents, loader: 'ts' };
    }),
};

/** @type {import('esbuild').Plugin} Next.js has no map of its exports, so Node needs each file's whole name. */
const nameNextFiles = {
  name: 'name-next-files',
  setup: (build) => build.onResolve({ filter: /^next\/\w+$/ }, (file) => ({ path: `${file.path}.js`, external: true })),
};

/** @returns {Promise<Bundle>} */
async function makeBundle() {
  const began = Date.now();
  const { build, stop } = await import('esbuild');
  const { outputFiles, metafile } = await build({
    absWorkingDir: root,
    entryPoints: PROGRAMS,
    outdir: folder,
    entryNames: '[name]-[hash]',
    outExtension: { '.js': '.mjs' },
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    target: 'node20',
    external: UNBUNDLED,
    // For the packages that are CommonJS.
    banner: { js: `const require = process.getBuiltinModule('node:module').createRequire(import.meta.url);` },
    plugins: [keepOwnPaths, nameNextFiles],
    ignoreAnnotations: true,
    keepNames: true,
    write: false,
    metafile: true,
    logLevel: 'silent',
  }).finally(stop);

  for (const { path: file, contents } of outputFiles) writeWhole(file, contents);
  /** @type {Bundle} */
  const bundle = { root, entries: {}, sources: {} };
  for (const [file, { entryPoint }] of Object.entries(metafile.outputs))
    if (entryPoint) bundle.entries[entryPoint] = file;
  // A file that was saved meanwhile may have been read before that.
  for (const file of [...Object.keys(metafile.inputs), import.meta.filename])
    bundle.sources[file] = Math.min(changedAt(file), began);
  writeWhole(recordFile, JSON.stringify(bundle));

  for (const file of fs.readdirSync(folder).map((name) => path.join(folder, name)))
    if (changedAt(file) < began - KEEP_OLD_PARTS_MS) fs.rmSync(file, { force: true });
  return bundle;
}

function canKeepBundle() {
  try {
    fs.mkdirSync(folder, { recursive: true });
    fs.accessSync(folder, fs.constants.W_OK);
    return true;
  } catch {
    return false;
  }
}

/** The bundle is made again when one of its sources has changed. A package that is read-only runs through tsx. */
export async function runProgram(/** @type {keyof typeof PROGRAMS} */ name) {
  const bundle = currentBundle() ?? (canKeepBundle() ? await makeBundle() : null);
  if (!bundle) (await import('tsx/esm/api')).register({ tsconfig: false });
  await import(pathToFileURL(path.join(root, bundle?.entries[PROGRAMS[name]] ?? PROGRAMS[name])).href);
}
