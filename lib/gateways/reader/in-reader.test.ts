import childProcess from 'node:child_process';
import { readFileSync } from 'node:fs';
import sharp from 'sharp';
import { textRow, workbookOf } from '../sheets/fixtures/workbooks';
import { UNBUNDLED_PACKAGES } from './bundle';
import { blankPng } from './fixtures/blank-png';
import { inReader, inReaderUnder } from './in-reader';
import { MAX_READERS, MAX_WAITING } from './limits';

const OPTIONS = { map: {}, set: {} };
const CSV = 'Address,Area,Description\n20 Jay St,DUMBO,';
const LOFTS = textRow(1, 'Address', 'Area') + textRow(2, '20 Jay St', 'DUMBO');
/** Under the real caps, to show that these files are cheap and not merely stopped. */
const TIGHT = { megabytes: 500, processorSeconds: 10 };

const read = (content, caps = TIGHT) =>
  inReaderUnder(caps, 'listings', { bytes: Buffer.from(content) }, OPTIONS, new Date());
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const manyLofts = (count) => `Address,Area,Suite\n${times(count, (at) => `20 Jay St,DUMBO,${at + 1}\n`).join('')}`;
const plain = (width, height) => sharp({ create: { width, height, channels: 3, background: '#a53' } });

describe('a small file that stands for a vast sheet', () => {
  test('is read when each of its tabs has a cell in the last column', async () => {
    const corner = '<row r="1200"><c r="XFD1200"><v>1</v></c></row>';
    expect((await read(workbookOf([LOFTS, ...times(20, () => corner)]))).listings).toHaveLength(1);
  });

  test('is read when an empty row is numbered 2,000,000,000', async () => {
    expect((await read(workbookOf([`${LOFTS}<row r="2000000000"/>`]))).listings).toHaveLength(1);
  });

  test('is read through a million formatted rows, with true row numbers', async () => {
    const empty = times(1e6, (at) => `<row r="${at + 3}" s="1"><c r="A${at + 3}" s="1"/></row>`).join('');
    const report = await read(workbookOf([LOFTS + empty + textRow(1_000_003, '20 Jay St', 'DUMBO')]));
    expect(report).toMatchObject({ listings: [{ row: 2 }], skipped: [{ row: 1_000_003 }], warnings: [] });
  });

  test('is refused when one long string fills every row', async () => {
    const strings = { 'xl/sharedStrings.xml': `<sst><si><t>${'x'.repeat(30_000)}</t></si></sst>` };
    const rows = '<row><c t="s"><v>0</v></c></row>'.repeat(40_000);
    await expect(read(workbookOf([rows], strings))).rejects.toThrow('over 100 million characters');
  });

  test('is refused when its rows times its columns are too many', async () => {
    const rows = `<row>${'<c><v>1</v></c>'.repeat(1000)}</row>${'<row><c><v>1</v></c></row>'.repeat(40_000)}`;
    await expect(read(workbookOf([rows]))).rejects.toThrow('over 20 million cells');
  });
});

describe('a CSV row', () => {
  test('that ends in 20 million commas is read', async () => {
    const report = await read(`${CSV}${','.repeat(20e6)}\n68 Jay St,DUMBO,Bright`);
    expect(report).toMatchObject({ listings: [{ row: 2 }, { row: 3, description: 'Bright' }], warnings: [] });
  });

  test('with 10 million values is refused', async () => {
    await expect(read(CSV + 'a,'.repeat(10e6))).rejects.toThrow('Row 2 takes the sheet past 1,000 columns');
  });

  test.each([
    ['words', 'a '.repeat(5e6)],
    ['commas, quoted after a space', ` "${'a,'.repeat(5e6)}"`],
    ['quotation marks', ` "a${'""'.repeat(5e6)}"`],
  ])('with a 10 MB cell of %s is read, and says that it was cut', async (_, cell) => {
    const { listings, warnings } = await read(CSV + cell);
    expect(listings[0].description.length).toBeGreaterThan(4990);
    expect(warnings).toContainEqual({ row: 2, column: 'Description', message: expect.stringContaining('32,767') });
  });
});

describe('a picture', () => {
  const sizes = async (bytes) =>
    (await inReaderUnder(TIGHT, 'resizePhoto', { bytes })).map(({ width, height }) => [width, height]);

  test('of 48 megapixels comes out upright and without its metadata', async () => {
    const bytes = await plain(8064, 6048).withMetadata({ orientation: 6 }).jpeg({ optimiseCoding: false }).toBuffer();
    const copy = await sharp(await inReaderUnder(TIGHT, 'reencodePhoto', { bytes })).metadata();
    expect([copy.format, copy.width, copy.height, copy.exif]).toEqual(['webp', 1600, 2133, undefined]);
  });

  test('that is a panorama is read', async () => {
    expect((await sizes(await plain(20_000, 1000).jpeg().toBuffer())).flat()).toEqual([480, 24, 960, 48, 1600, 80]);
  });

  test.each([
    ['grey', (picture) => picture.toColourspace('b-w').png(), [90, 90, 90]],
    ['of 16 bits', (picture) => picture.toColourspace('rgb16').png(), [90, 90, 90]],
  ])('that is %s keeps its colour', async (_, save, colour) => {
    const grey = sharp({ create: { width: 2000, height: 20, channels: 3, background: '#5a5a5a' } });
    const [{ bytes }] = await inReader('resizePhoto', { bytes: await save(grey).toBuffer() });
    const { channels } = await sharp(bytes).stats();
    expect(channels.map(({ mean }) => mean)).toEqual(colour.map((value) => expect.closeTo(value, -1)));
  });

  test.each([
    ['black', 4, [0, 255]],
    ['white', 4, [255, 0]],
    ['black', 2, [0, 255]],
  ])(
    'of %s lines on nothing, in %i channels, gets a ground that shows them',
    async (background, channels, expected) => {
      const lines = sharp({ create: { width: 40, height: 20, channels: 4, background } }).extend({
        right: 40,
        background: '#0000',
      });
      const png = await (channels === 2 ? lines.toColourspace('b-w') : lines).png().toBuffer();
      const [{ bytes }] = await inReader('resizePhoto', { bytes: png });
      const pixels = await sharp(bytes).raw().toBuffer();
      expect([pixels.length, pixels[0], pixels.at(-1)]).toEqual([
        80 * 20 * 3,
        ...expected.map((value) => expect.closeTo(value, -1)),
      ]);
    },
  );

  test.each([
    [{ width: 9900, bits: 16 }, 'takes 748 MB to open. The limit is 500 MB'],
    [{ width: 10_001 }, 'over 100 megapixels'],
    [{ width: 900_000, height: 10 }, 'a side may have 65,535'],
    [{ width: 100 }, 'damaged'],
  ])('with the header %j and no pixels is refused', async (header, cause) => {
    await expect(sizes(await blankPng({ ...header, isEmpty: true }))).rejects.toThrow(cause);
  });

  test('that is an SVG is refused', async () => {
    const svg = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>';
    await expect(sizes(Buffer.from(svg))).rejects.toThrow('not a photo');
  });
});

describe('a reader', () => {
  afterEach(async () => {
    jest.restoreAllMocks();
    expect((await read(CSV)).listings).toHaveLength(1);
  });

  test('sends a long report whole and in order', async () => {
    const { listings } = await read(manyLofts(1001));
    expect(listings.map(({ row }) => row)).toEqual(times(1001, (at) => at + 2));
  });

  test('is stopped when native memory passes the cap', async () => {
    const bytes = await blankPng({ width: 8000 });
    await expect(inReaderUnder({ megabytes: 250 }, 'resizePhoto', { bytes })).rejects.toThrow(
      'The picture needs over 250 MB of memory to read.',
    );
  });

  test.each([
    [{ megabytes: 100 }, 'needs over 100 MB of memory'],
    [{ processorSeconds: 0.05 }, 'takes over 0.05 seconds'],
    [{ replyMegabytes: 0.1 }, 'comes to over 0.1 MB'],
  ])('is stopped past %j', (caps, cause) => expect(read(manyLofts(20_000), caps)).rejects.toThrow(cause));

  test('that is killed from outside blames no file', async () => {
    await Promise.allSettled(times(MAX_READERS, () => read(manyLofts(20_000), { megabytes: 1 })));
    const { spawn } = childProcess;
    jest.spyOn(childProcess, 'spawn').mockImplementationOnce((...given) => {
      const child = spawn(...given);
      return child.once('spawn', () => child.kill('SIGKILL'));
    });
    await expect(read(CSV)).rejects.toMatchObject({ name: 'Error', message: expect.stringContaining('SIGKILL') });
  });

  const statuses = async (readings) =>
    (await Promise.allSettled(readings)).map(({ reason }) => (reason ? reason.status : 200));

  test('has a queue of so many files, and refuses the rest as busy', async () => {
    const room = MAX_READERS + MAX_WAITING.files;
    expect(await statuses(times(room + 2, () => read(CSV)))).toEqual([...times(room, () => 200), 503, 503]);
  });

  test('has a queue of so many bytes', async () => {
    const bytes = Buffer.alloc(50 * 2 ** 20, '%PDF-');
    expect(await statuses(times(6, () => inReader('table', { bytes })))).toEqual([400, 400, 400, 400, 400, 503]);
  });
});

test('a build is told of every package that sharp needs', () => {
  const { dependencies, optionalDependencies } = JSON.parse(readFileSync('node_modules/sharp/package.json', 'utf8'));
  const needed = Object.keys({ ...dependencies, ...optionalDependencies }).map((name) => name.split('/')[0]);
  expect(UNBUNDLED_PACKAGES).toEqual(expect.arrayContaining(needed));
});
