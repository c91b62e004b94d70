import { once } from 'node:events';
import { mkdtempSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import writeWorkbook from 'write-excel-file/node';
import { inReader } from '../reader/in-reader';
import { textRow, workbookOf } from './fixtures/workbooks';
import { loadSheet } from './load-sheet';
import { parseTable } from './parse-table';

const loadTable = async (...place) => inReader('table', await loadSheet(...place));
const OFFLINE = { offline: true, allowHosts: [] };
const CSV = 'Address,Area\n20 Jay St,DUMBO\n';
const TABLE = {
  tabs: [
    {
      name: null,
      rows: [
        { number: 1, cells: ['Address', 'Area'] },
        { number: 2, cells: ['20 Jay St', 'DUMBO'] },
      ],
    },
  ],
};

describe('bytes', () => {
  test.each([
    ['tabs', CSV.replaceAll(',', '\t')],
    ['a byte-order mark', `\ufeff${CSV}`],
    ['text kept from becoming a number', CSV.replace('DUMBO', '="DUMBO"')],
  ])('with %s give the same table', async (_, text) => expect(await parseTable(Buffer.from(text))).toEqual(TABLE));

  test('keep the row numbers of a spreadsheet program', async () => {
    const { tabs } = await parseTable(Buffer.from('a,b\n"two\nlines",c\n\n,\nd,e'));
    expect(tabs[0].rows.map(({ number }) => number)).toEqual([1, 2, 5]);
  });

  test.each([
    ['CSV UTF-8', Buffer.from('Address\nCafé', 'latin1')],
    ['CSV UTF-8', Buffer.from(CSV, 'utf16le')],
    ['old .xls', Buffer.from('d0cf11e0a1b11ae1', 'hex')],
    ['PDF', Buffer.from('%PDF-1.7')],
    ['JSON', Buffer.from('{"error":"denied"}')],
    ['empty', Buffer.from(' \n,,\n')],
    ['damaged', Buffer.from('PK\x03\x04 and no more')],
    ['Row 2 has a quotation mark', Buffer.from('a,b\n"c,d\ne,f\n')],
    ['over 50,000 rows', Buffer.from('a,b\n'.repeat(60_000))],
  ])("are refused with '%s'", (cause, bytes) => expect(parseTable(bytes)).rejects.toThrow(cause));
});

describe('a file', () => {
  const folder = mkdtempSync(join(tmpdir(), 'sheets-'));
  afterAll(() => rmSync(folder, { recursive: true }));

  test('is read by its content, whatever its name', async () => {
    writeFileSync(join(folder, 'lofts.xlsx'), CSV);
    expect(await loadTable(join(folder, 'lofts.xlsx'), OFFLINE)).toEqual(TABLE);
  });

  test('gives the tab that was chosen, before the one in its name', async () => {
    const file = join(folder, 'tabs.xlsx');
    writeFileSync(file, await writeWorkbook(['A', 'B'].map((sheet) => ({ sheet, data: [['Address']] }))).toBuffer());
    expect((await loadTable(`${file}#A`, OFFLINE)).tabs).toMatchObject([{ name: 'A' }]);
    expect((await loadTable(`${file}#A`, OFFLINE, 'B')).tabs).toMatchObject([{ name: 'B' }]);
  });

  test('is refused when it is missing, a folder or too large', async () => {
    const large = join(folder, 'large.csv');
    await expect(loadTable(large, OFFLINE)).rejects.toThrow('no such file');
    await expect(loadTable(folder, OFFLINE)).rejects.toThrow('a folder');
    writeFileSync(large, '');
    truncateSync(large, 51 * 2 ** 20);
    await expect(loadTable(large, OFFLINE)).rejects.toThrow('over 50 MB');
  });
});

describe('a link', () => {
  let asked;
  const origin = (host = '127.0.0.1') => `http://${host}:${server.address().port}`;
  const server = createServer(({ url }, response) => {
    asked.push(url);
    if (url === '/content') response.end(CSV);
    else if (url.includes('PRIVATE')) response.setHeader('content-type', 'text/html').end('<p>Sign in</p>');
    else if (url.includes('GONE')) response.writeHead(404).end();
    else if (url.includes('TABS/export?format=xlsx')) response.end(workbookOf([textRow(1, 'a'), textRow(1, 'b')]));
    else if (url.includes('BUSY/export?format=xlsx')) response.writeHead(500).end();
    else if (url.includes('BLANK')) response.end();
    else response.writeHead(307, { location: `${url.includes('ASTRAY') ? origin('localhost') : ''}/content` }).end();
  });
  const load = (path, everyTab) =>
    loadTable(`https://docs.google.com/spreadsheets${path}`, { ...OFFLINE, sheetsOrigin: origin(), everyTab });

  beforeAll(() => once(server.listen(0, '127.0.0.1'), 'listening'));
  beforeEach(() => void (asked = []));
  afterAll(() => void server.close());

  test.each([
    ['/d/ID/edit#gid=7', '/d/ID/export?format=csv&gid=7'],
    ['/u/1/d/ID/edit?usp=sharing', '/d/ID/export?format=csv'],
    ['/d/ID/export?format=xlsx&gid=7', '/d/ID/export?format=csv&gid=7'],
    ['/d/ID/gviz/tq?tqx=out:csv&gid=7', '/d/ID/export?format=csv&gid=7'],
    ['/d/e/2PACX-1/pubhtml#gid=7', '/d/e/2PACX-1/pub?gid=7&single=true&output=csv'],
    ['/u/1/d/e/2PACX-1/pub?output=tsv', '/d/e/2PACX-1/pub?output=csv'],
  ])('to the Google Sheet %s is fetched as %s', async (pasted, fetched) => {
    expect(await load(pasted)).toEqual(TABLE);
    expect(asked).toEqual([`/spreadsheets${fetched}`, '/content']);
  });

  test.each([
    ['/d/PRIVATE/edit', /web page.*Anyone with the link/],
    ['/d/e/GONE/pub', /HTTP error! status: 404.*Publish to web/],
    ['/d/BLANK/edit', /empty reply/],
    ['/d/ASTRAY/edit', /not an expected host/],
    ['/d/ID/gviz/tq?sheet=Queens', /names its tab by title/],
  ])('to the Google Sheet %s is refused with its cause', (pasted, cause) =>
    expect(load(pasted)).rejects.toThrow(cause),
  );

  test('to a Google Sheet that names no tab gives every tab, and never the first alone for a failure', async () => {
    expect((await load('/d/TABS/edit?usp=sharing', true)).tabs).toHaveLength(2);
    expect(await load('/d/TABS/edit#gid=7', true)).toEqual(TABLE);
    expect(await load('/d/ID/edit', true)).toEqual(TABLE);
    await expect(load('/d/BUSY/edit', true)).rejects.toThrow('status: 500');
  });

  test('to any other host is fetched as it is, under the policy', async () => {
    expect(await loadTable(`${origin()}/content`, { offline: true, allowHosts: ['127.0.0.1'] })).toEqual(TABLE);
    await expect(loadTable(`${origin()}/content`, OFFLINE)).rejects.toThrow('private address');
  });
});
