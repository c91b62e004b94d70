// `npm run check [-- COMMIT]`: lint, types and tests for what differs from COMMIT, by default what is not yet on main.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { plural } from '#lib/domain/format';
import { touchedTests } from './touched-tests';

const lines = (command: string, ...args: string[]) =>
  execFileSync(command, args, { encoding: 'utf8' })
    .split(/[\0\n]/)
    .filter(Boolean);

function changedFiles(commit?: string) {
  const [main = 'HEAD'] = lines('git', 'branch', '--list', 'main', '--format=%(refname)');
  return [
    ...lines('git', 'diff', '-z', '--name-only', '--merge-base', commit ?? main),
    ...lines('git', 'ls-files', '-z', '--others', '--exclude-standard'),
  ];
}

const listTests = (...args: string[]) =>
  lines('jest', '--listTests', ...args).map((file) => path.relative('.', file).replaceAll(path.sep, '/'));

/** Steps run side by side, so each one's output is held until it ends. */
async function step(name: string, command: string, args: string[], files?: string[]) {
  if (files?.length === 0) return true;
  const child = spawn(command, [...args, ...(files ?? [])]);
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text: Buffer) => (output += text.toString()));
  const passed = (await once(child, 'close'))[0] === 0;
  const summary = passed ? (output.match(/^(Tests:|The database tests).*/gm) ?? []) : [output];
  console.log([`${passed ? 'ok' : 'FAILED'}  ${name}`, ...summary].join('\n    '));
  return passed;
}

const changed = changedFiles(process.argv[2]);
const present = changed.filter((file) => fs.existsSync(file));
const code = present.filter((file) => /\.(tsx?|mjs)$/.test(file));
console.log(`${plural(changed.length, 'file')} changed.`);

const lint = [
  step('types', 'npm', ['run', '-s', 'typecheck']),
  step('import cycles', 'npm', ['run', '-s', 'lint:cycles']),
  step('lint', 'eslint', ['--max-warnings', '0', '--no-warn-ignored'], code),
  step('format', 'prettier', ['--check', '--ignore-unknown'], present),
];
const { run, left } = touchedTests(
  changed,
  code.length > 0 ? listTests('--findRelatedTests', ...code) : [],
  listTests(),
);
const results = await Promise.all([...lint, step(plural(run.length, 'test file'), 'jest', ['--runTestsByPath'], run)]);

const others =
  left.length > 0 ? `, and ${plural(left.length, 'database test file')} of other topics that import the change` : '';
console.log(`Left to \`npm test\`: the browser tests${others}.`);
process.exitCode = results.every(Boolean) ? 0 : 1;
