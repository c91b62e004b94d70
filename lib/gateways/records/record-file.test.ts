import { readRows } from './record-file';

const ROWS = `1,${'x'.repeat(2000)}\n`.repeat(3000);

async function allRows(text) {
  const bytes = Buffer.from(text);
  const file = { size: bytes.length, read: async (offset, length) => bytes.subarray(offset, offset + length) };
  let [rows, place] = [[], null];
  do {
    const slice = await readRows(file, place);
    [rows, place] = [rows.concat(slice.rows), slice.next];
  } while (place);
  return rows;
}

test('a long export is read in slices, with each row once', async () => {
  expect(await allRows(`a,b\n${ROWS}`)).toHaveLength(3000);
});

test('a slice may end inside quotation marks, a line break or a letter', async () => {
  const cell = 'é"\r\n,'.repeat(301);
  const lines = Array.from({ length: 4000 }, (_, number) => `${number},"${cell.replaceAll('"', '""')}"\r\n`);
  const rows = await allRows(`\ufeff"a","b"\r\n${lines.join('')}`);
  expect(rows).toHaveLength(4000);
  expect(rows.filter(({ a, b }, number) => a !== String(number) || b !== cell)).toEqual([]);
});

test('a row that never ends is refused before the whole file is held', async () => {
  await expect(allRows(`a,b\n1,2\n1,"open\n${ROWS}`)).rejects.toThrow('Row 3 is over 2 MB');
});
