import path from 'node:path';

/** What a reader loads from node_modules: sharp, which is native, and all that it needs. */
export const UNBUNDLED_PACKAGES = ['sharp', '@img', 'detect-libc', 'semver'];

/** The reader's program as one script, which needs no TypeScript loader and no source files. */
export async function bundleReader(packageRoot: string) {
  const { build } = await import(/* turbopackIgnore: true */ 'esbuild');
  const { outputFiles } = await build({
    absWorkingDir: packageRoot,
    entryPoints: [path.join('lib', 'gateways', 'reader', 'main.ts')],
    bundle: true,
    write: false,
    platform: 'node',
    target: 'node20',
    external: ['sharp'],
    // As `require`, since the script has no address for `import()` to start from.
    supported: { 'dynamic-import': false },
    minifyWhitespace: true,
    lineLimit: 200,
    logLevel: 'silent',
  });
  return outputFiles.map(({ text }) => text).join('');
}
