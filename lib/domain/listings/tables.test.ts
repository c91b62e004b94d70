import { readFileSync } from 'node:fs';
import path from 'node:path';
import { columnMatcher } from '#lib/domain/sheets/columns';
import { EXPORT_HEADINGS } from './export-table';
import { INPUTS, SHEET_INPUTS } from './field-lists';
import { HELPING_COLUMNS } from './fields';
import { LISTING_SHEET } from './rows/listing-columns';

const match = columnMatcher(LISTING_SHEET, new Map());
const fieldOf = (heading) => [...match([heading]).keys()][0];

test('no field takes a heading of another', () => {
  for (const [name, { headings }] of Object.entries(LISTING_SHEET.fields))
    for (const heading of [name, ...headings]) expect([heading, fieldOf(heading)]).toEqual([heading, name]);
});

test('the export and the template name each field by a heading that is read back', () => {
  const stored = SHEET_INPUTS.map(({ name }) => name).filter((name) => name === 'id' || !(name in HELPING_COLUMNS));
  expect(EXPORT_HEADINGS.flatMap((heading) => fieldOf(heading) ?? []).toSorted()).toEqual(stored.toSorted());
  for (const { name, template } of INPUTS) if (template) expect(fieldOf(template[0])).toBe(name);
});

/** The modules that a file loads, directly or not. */
function loadedBy(file, found = new Set()) {
  for (const [, name] of readFileSync(`${file}.ts`, 'utf8').matchAll(/^import (?!type )[^']*'([^']+)'/gm)) {
    const target = name.startsWith('.') ? path.join(path.dirname(file), name) : name.replace('#', '');
    if (found.has(target)) continue;
    found.add(target);
    if (target.startsWith('lib/')) loadedBy(target, found);
  }
  return [...found];
}

test.each(['field-lists', 'filters'])('%s brings no package or reader to the browser', (file) => {
  const loaded = loadedBy(`lib/domain/listings/${file}`);
  expect(loaded).toContain('lib/domain/places/boroughs');
  expect(loaded.filter((target) => /^(?!lib\/)|geography|kinds|rows\/|cells\/(?!text)/.test(target))).toEqual([]);
});
