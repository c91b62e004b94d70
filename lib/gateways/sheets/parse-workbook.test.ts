import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import writeWorkbook from 'write-excel-file/node';
import { readListings } from '#lib/domain/imports/read-listings';
import { textRow, workbookOf } from './fixtures/workbooks';
import { parseTable } from './parse-table';

const SHEET = 'xl/worksheets/sheet1.xml';
const LOFTS = [
  ['Address', 'Area'],
  ['20 Jay St', 'DUMBO'],
];

const workbook = (tabs) =>
  writeWorkbook(Object.entries(tabs).map(([sheet, data]) => ({ sheet, data, dateFormat: 'dd/mm/yyyy' }))).toBuffer();
const read = async (bytes, tab) =>
  readListings(await parseTable(bytes, tab), { map: {}, set: {} }, new Date('2026-12-01'));

/** Edits the XML inside, for what the writer cannot make. */
function edited(bytes, edits) {
  const parts = unzipSync(bytes);
  for (const [path, edit] of Object.entries(edits))
    parts[path] = strToU8(edit(strFromU8(parts[path] ?? new Uint8Array())));
  return zipSync(parts);
}
const withRow =
  (row, after = '') =>
  (xml) =>
    xml.replace('</sheetData>', `${row}</sheetData>${after}`);
const textCell = (reference, text) => `<c r="${reference}" t="inlineStr"><is><t>${text}</t></is></c>`;

test('dates, numbers and ticks keep their values, and rows their numbers', async () => {
  const headings = ['Address', 'Area', 'Rent', 'Size', 'Date Listed', 'Featured'];
  const row = ['20 Jay St', 'DUMBO', 4500.125, 850.125, new Date('2026-03-01T00:00:00Z'), true];
  const { listings, warnings } = await read(await workbook({ Lofts: [['Our lofts'], [], headings, [], row] }));
  expect(listings).toMatchObject([
    { row: 5, monthlyRent: 4500, squareFeet: 850, dateListed: '2026-03-01', featured: true },
  ]);
  expect(warnings).toEqual([]);
});

test('hyperlinks, merged cells and failed formulas are all seen', async () => {
  const rows = [
    ['Address', 'Area', 'Suite', 'Photo', 'Rent'],
    ['20 Jay St', 'DUMBO', 1, 'See photo', 4500],
  ];
  const link = '<c r="D3" t="str"><f>HYPERLINK("https://example.com/b.jpg","Photo")</f><v>Photo</v></c>';
  const bytes = edited(await workbook({ Lofts: rows }), {
    [SHEET]: withRow(
      `<row r="3"><c r="C3"><v>2</v></c>${link}<c r="E3" t="e"><v>#REF!</v></c></row>`,
      '<mergeCells><mergeCell ref="A2:A3"/><mergeCell ref="B2:B3"/></mergeCells><hyperlinks><hyperlink ref="D2" r:id="L"/></hyperlinks>',
    ),
    'xl/worksheets/_rels/sheet1.xml.rels': () =>
      '<Relationships><Relationship Id="L" Target="https://example.com/a.jpg?w=1&amp;h=2" TargetMode="External"/></Relationships>',
  });
  const { listings, warnings } = await read(bytes);
  expect(listings).toMatchObject([
    { unit: '1', imageUrls: ['https://example.com/a.jpg?w=1&h=2'] },
    { address: '20 Jay St', unit: '2', imageUrls: ['https://example.com/b.jpg'], monthlyRent: null },
  ]);
  expect(warnings.map(({ message }) => message)).toEqual([expect.stringContaining('#REF!')]);
});

test('listings on two tabs are refused until one is named', async () => {
  const bytes = await workbook({ Brooklyn: LOFTS, 'Q & A': [LOFTS[0], ['43-01 22nd St', 'LIC']] });
  await expect(read(bytes)).rejects.toThrow("2 tabs ('Brooklyn', 'Q & A')");
  await expect(read(bytes, 'Bronx')).rejects.toThrow("no tab 'Bronx'");
  expect((await read(bytes, 'q & a')).listings).toMatchObject([{ borough: 'Queens' }]);
});

test('a tab of notes and a hidden tab are named as not read', async () => {
  const bytes = edited(await workbook({ Notes: [['Call first']], Old: LOFTS, Lofts: LOFTS }), {
    'xl/workbook.xml': (xml) => xml.replace('name="Old"', 'name="Old" state="hidden"'),
  });
  const { listings, warnings } = await read(bytes);
  expect(listings).toHaveLength(1);
  expect(warnings.map(({ message }) => message)).toEqual([
    expect.stringContaining("'Notes'"),
    expect.stringContaining("'Old'"),
  ]);
});

test('too many rows or columns are refused', async () => {
  const rows = Array.from({ length: 51_000 }, (_, at) => `<row r="${at + 3}">${textCell(`A${at + 3}`, 'x')}</row>`);
  await expect(parseTable(workbookOf([rows.join('')]))).rejects.toThrow('over 50,000 rows');
  const wide = `<row r="7">${'<c><v>1</v></c>'.repeat(1001)}</row>`;
  await expect(parseTable(workbookOf([wide]))).rejects.toThrow('Row 7 takes the sheet past 1,000 columns');
});

const rowsOf = async (...given) => (await parseTable(workbookOf(...given))).tabs[0].rows;

test('a cell in a far corner adds one row and one column', async () => {
  expect(await rowsOf([`${textRow(1, 'a', 'b')}<row r="900000">${textCell('XFD900000', 'x')}</row>`])).toEqual([
    { number: 1, cells: ['a', 'b', ''] },
    { number: 900_000, cells: ['', '', 'x'] },
  ]);
});

test('rows and cells without an address follow the one before, be it empty', async () => {
  const empty = '<row r="4"/><row r="5" s="1"><c r="A5" s="1"/></row>';
  const rows = `${textRow(1, 'a', 'b')}${empty}<row><c/><c><v>1</v></c></row><row/><row><c><v>2</v></c></row>`;
  expect((await rowsOf([rows])).slice(1)).toEqual([
    { number: 6, cells: ['', '1'] },
    { number: 8, cells: ['2', ''] },
  ]);
});

test('text is joined from its runs and unescaped, without its phonetic guide', async () => {
  const strings = '<si><r><t xml:space="preserve">Café </t></r><r><t>&amp; bar</t></r><rPh><t>kafe</t></rPh></si><si/>';
  const cells = '<c t="s"><v>0</v></c><c t="s"><v>1</v></c><c t="str"><f>A1</f><v>a_x000A_b_x005F_x0041_</v></c>';
  const [row] = await rowsOf([`<row>${cells}</row>`], { 'xl/sharedStrings.xml': `<sst>${strings}</sst>` });
  expect(row.cells).toEqual(['Café & bar', 'a\nb_x0041_']);
});

test.each([
  [14, null, '2026-03-01'],
  [164, '[$-409]mmmm\\ d\\,\\ yyyy;@', '2026-03-01'],
  [164, 'yyyy-mm-dd hh:mm:ss.000', '2026-03-01'],
  [164, 'General', '46082'],
  [164, '#,##0 &quot;days&quot;', '46082'],
  [164, '#,##0\\ \\s\\f;[Red]&quot;none&quot;', '46082'],
  [44, null, '46082'],
])('a number in format %d, %s, reads as %s', async (id, code, text) => {
  const spelled = code ? `<numFmts><numFmt numFmtId="${id}" formatCode="${code}"/></numFmts>` : '';
  const styles = `<styleSheet>${spelled}<cellStyleXfs><xf numFmtId="14"/></cellStyleXfs><cellXfs><xf numFmtId="0"/><xf numFmtId="${id}"/></cellXfs></styleSheet>`;
  const [row] = await rowsOf(['<row><c s="1"><v>46082</v></c><c><v>5</v></c></row>'], { 'xl/styles.xml': styles });
  expect(row.cells).toEqual([text, '5']);
});

test('a workbook that counts days from 1904 gives the same dates', async () => {
  const bytes = edited(await workbook({ Lofts: [[new Date('2026-03-01T00:00:00Z')]] }), {
    'xl/workbook.xml': (xml) => xml.replace('<sheets', '<workbookPr date1904="1"/><sheets'),
    [SHEET]: (xml) => xml.replace('46082', '44620'),
  });
  expect((await parseTable(bytes)).tabs[0].rows[0].cells).toEqual(['2026-03-01']);
});

test.each([
  ['is cut short', (xml) => xml.slice(0, xml.indexOf('</sheetData>'))],
  ['names a string that is not there', withRow('<row r="3"><c r="A3" t="s"><v>99</v></c></row>')],
  ['nests without end', withRow('<a>'.repeat(100_000))],
])('a tab that %s is called damaged', async (_, edit) => {
  await expect(parseTable(edited(await workbook({ Lofts: LOFTS }), { [SHEET]: edit }))).rejects.toThrow('damaged');
});

test.each([
  [2 ** 30, 'unzips to over'],
  [10, 'damaged'],
])('a part that declares %d bytes is refused', async (size, cause) => {
  const bytes = Buffer.from(zipSync({ 'xl/workbook.xml': strToU8(' '.repeat(100_000)) }));
  bytes.writeUInt32LE(size, bytes.indexOf('PK\x01\x02') + 24);
  await expect(parseTable(bytes)).rejects.toThrow(cause);
});

test('another kind of zip file is refused', async () => {
  await expect(parseTable(zipSync({ 'content.xml': strToU8('<a/>') }))).rejects.toThrow('not an Excel workbook');
});
