import fs from 'node:fs';
import path from 'node:path';
import ts from 'typescript';
import { inBrowserWords } from '#lib/domain/imports/browser-wording';

const ADVICE =
  /(^|[ (`])--[a-z]{3,}|\b(npm|npx|supabase) [a-z]+|\bcommand\b|\bterminal\b|\.env\b|\b[A-Z]{2,}(_[A-Z]+)+\b|\bOFFLINE\b|secrets\.json/;

/** Whose words no admin page shows. */
const NOT_FOR_ADMINS = [
  // Stop the site from starting.
  'lib/gateways/settings.ts',
  'lib/server/site/schema.ts',
  // The public reference for developers, and prose about places.
  'lib/domain/api/',
  'lib/domain/places/',
  'lib/domain/records/census-areas.ts',
];

const filesUnder = (folder) =>
  fs
    .readdirSync(folder, { recursive: true })
    .map((name) => path.join(folder, name))
    .filter((file) => /\.tsx?$/.test(file));

/** The admin area's pages and handlers, the jobs whose failures it shows, and all that they import. */
function adminSources() {
  const files = new Set([
    ...filesUnder('app').filter((file) => /\/(admin|landlord|reset-password|market)\//.test(file)),
    'lib/server/jobs/workers.ts',
  ]);
  for (const file of files) {
    for (const { fileName } of ts.preProcessFile(fs.readFileSync(file, 'utf8')).importedFiles) {
      const stem = fileName.startsWith('#')
        ? fileName.slice(1)
        : fileName.startsWith('.') && path.join(path.dirname(file), fileName);
      const found = stem && [`${stem}.ts`, `${stem}.tsx`].find((name) => fs.existsSync(name));
      if (found) files.add(found);
    }
  }
  return [...files].filter((file) => !NOT_FOR_ADMINS.some((start) => file.startsWith(start)));
}

/** Its text of three words or more, with 'x' for each value that is filled in. */
function sentencesIn(file) {
  const texts = [];
  (function visit(node) {
    if (ts.isStringLiteralLike(node) || ts.isJsxText(node)) texts.push(node.text);
    if (ts.isTemplateExpression(node))
      texts.push([node.head, ...node.templateSpans.map(({ literal }) => literal)].map(({ text }) => text).join('x'));
    ts.forEachChild(node, visit);
  })(ts.createSourceFile(file, fs.readFileSync(file, 'utf8'), ts.ScriptTarget.Latest));
  return texts.map((text) => text.replace(/\s+/g, ' ').trim()).filter((text) => text.split(' ').length > 2);
}

test('nothing that the admin area can say names a command, a flag or a server setting', () => {
  const sources = adminSources();
  expect(sources).toEqual(expect.arrayContaining(['lib/gateways/stripe.ts', 'components/records/sync-entry.tsx']));
  const advice = sources.flatMap((file) =>
    sentencesIn(file)
      // The sheet reader also serves the command line, and the admin area rewords what it says.
      .map((text) => (/^lib\/(domain|gateways)\//.test(file) ? inBrowserWords(text) : text))
      .flatMap((text) => (ADVICE.test(text) ? `${file}: ${text}` : [])),
  );
  expect(advice).toEqual([]);
});
