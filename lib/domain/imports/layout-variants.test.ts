import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import Papa from 'papaparse';
import { textRow, workbookOf } from '#lib/gateways/sheets/fixtures/workbooks';
import { parseTable } from '#lib/gateways/sheets/parse-table';
import { columnInput, readChoices } from './choices';
import { outline, tableOf, TODAY } from './fixtures/outline';
import { surveySheet } from './survey-sheet';

const FOLDER = 'lib/domain/imports/fixtures/layouts';
const LAYOUTS = readdirSync(FOLDER)
  .filter((name) => name.endsWith('.csv'))
  .map((name) => [name, readFileSync(`${FOLDER}/${name}`, 'utf8')]);

const meaningOf = (sheet, options) => outline(sheet, options).map((line) => line.replace(/^\d+: /, '').toLowerCase());

const typing = fc.record({
  retype: fc.constantFrom(
    (cell) => cell,
    (cell) => cell.toUpperCase(),
    (cell) => cell.toLowerCase(),
    (cell) => ` ${cell}  `,
    (cell) => cell.replaceAll(' ', '\u00a0'),
  ),
  titles: fc.constantFrom([], [['Current listings'], []], [['Example Realty', 'Printed 12/1/2026']]),
  hasGaps: fc.boolean(),
  hasMargin: fc.boolean(),
  isNumbered: fc.boolean(),
});
const saving = fc.oneof(
  fc.constant('xlsx'),
  fc.record({
    delimiter: fc.constantFrom(',', ';', '\t'),
    newline: fc.constantFrom('\n', '\r\n', '\r'),
    quotes: fc.boolean(),
    mark: fc.constantFrom('', '\ufeff'),
  }),
);

function fileOf(text, { retype, titles, hasGaps, hasMargin, isNumbered }, saved) {
  const typed = Papa.parse(text.trim()).data.map((row, at) =>
    [...row, ...(isNumbered ? [`line ${at}`] : [])].map(retype),
  );
  const rows = [...titles, ...typed.flatMap((row, at) => (hasGaps && at > 1 ? [[], row] : [row]))].map((row) =>
    hasMargin ? ['', ...row, ''] : row,
  );
  if (saved === 'xlsx') return workbookOf([rows.map((row, at) => textRow(at + 1, ...row)).join('')]);
  return Buffer.from(saved.mark + Papa.unparse(rows, saved));
}

test.each(LAYOUTS)('%s reads the same however it is typed and saved', async (_, text) => {
  const wanted = meaningOf(text);
  await fc.assert(
    fc.asyncProperty(typing, saving, async (typed, saved) => {
      expect(meaningOf(await parseTable(fileOf(text, typed, saved)))).toEqual(wanted);
    }),
    { seed: 15, numRuns: 12 },
  );
});

test.each(LAYOUTS)('%s reads the same by the columns step’s suggestions', (_, text) => {
  const [tab] = surveySheet(tableOf(text), { map: {}, set: {} }, TODAY);
  const form = Object.fromEntries(tab.columns.map(({ field }, index) => [columnInput(index), field]));
  expect(meaningOf(text, readChoices({ name: 'n', ...form }, tab).options)).toEqual(meaningOf(text));
});

test('headings may be merged across and down, and a hidden title still counts', async () => {
  const rows = [
    textRow(1, 'Address', 'Area', 'Rent', '', 'Size'),
    textRow(2, '', '', 'Current', 'Asking', ''),
    textRow(3, '1 Jay St', 'DUMBO', '3900', '4500', '1000'),
    textRow(4, 'Leased').replace('<row', '<row hidden="1"'),
    textRow(5, '2 Jay St', 'DUMBO', '', '4600', '1000'),
  ];
  const merges = ['A1:A2', 'B1:B2', 'C1:D1', 'E1:E2'].map((ref) => `<mergeCell ref="${ref}"/>`);
  expect(outline(await parseTable(workbookOf([rows.join('') + merges.join('')])))).toEqual([
    '3: 1 Jay St, DUMBO, 1000 sf, $4500, available',
    '5: 2 Jay St, DUMBO, 1000 sf, $4600, leased',
  ]);
});
