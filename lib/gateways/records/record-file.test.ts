import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { openRecordFile } from './record-file';

const folder = mkdtempSync(join(tmpdir(), 'records-'));
afterAll(() => rmSync(folder, { recursive: true }));

const ROWS = `1,${'x'.repeat(2000)}\n`.repeat(3000);

async function countRows(text) {
  writeFileSync(join(folder, 'export.csv'), text);
  let count = 0;
  for await (const batch of (await openRecordFile(join(folder, 'export.csv'))).batches) {
    count += batch.length;
    await sleep(300);
  }
  return count;
}

test('a long export is read, however slowly its rows are stored', async () => {
  expect(await countRows(`a,b\n${ROWS}`)).toBe(3000);
});

test('a row that never ends is refused before the whole file is held', async () => {
  await expect(countRows(`a,b\n1,2\n1,"open\n${ROWS}`)).rejects.toThrow('Row 3 is over 2 MB');
});
