import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import { UPLOAD_PART_BYTES } from '#lib/domain/uploads/parts';
import { storePart } from '#lib/server/uploads/uploads';
import { censusWorkbook } from '../../../e2e/support/census-workbook';
import { testBackend, uploaded } from '../../../supabase/tests/backend';
import { runSyncJob } from './sync-job';
import { startFileLoad } from './uploaded-file';

const backend = testBackend();
const [HEADINGS, , , ROW] = fs.readFileSync('lib/domain/records/fixtures/dob-now-export.csv', 'utf8').split(/\r?\n/);

async function send(text) {
  const [id, bytes] = [randomUUID(), Buffer.from(text)];
  for (let part = 0; part * UPLOAD_PART_BYTES < bytes.length; part++)
    await storePart({ id, part }, bytes.subarray(part * UPLOAD_PART_BYTES, (part + 1) * UPLOAD_PART_BYTES), 'admin');
  return startFileLoad({ file: 'permits.csv', upload: { id, size: bytes.length } });
}

/** Runs the one job that is waiting, and gives what the admin's page then shows. */
async function step() {
  const [job] = await backend.sql(
    `update jobs set state = 'done' where kind = 'city-records' and state = 'waiting' returning *`,
  );
  await runSyncJob(job);
  return (await backend.sql('select * from city_syncs where dataset = $1', [job.payload.dataset]))[0];
}
const partsInStorage = () => backend.sql(`select name from storage.objects where name like 'uploads/%'`);

test('a file of several parts is loaded a slice at a time, one file at once, and is then deleted', async () => {
  const text = `${HEADINGS},Padding\n${`${ROW},${'x'.repeat(20_000)}\n`.repeat(300)}`;
  expect((await send(text)).done).toBe('Started to load DOB NOW: Build, Approved Permits from permits.csv.');
  await expect(send(`${HEADINGS}\n${ROW}`)).rejects.toThrow('is being updated now');
  expect(await step()).toMatchObject({ state: 'running', file: 'permits.csv', percent_read: 65 });
  expect(await step()).toMatchObject({ state: 'succeeded', tally: { read: 300 }, synced_at: null });
  expect(await backend.sql('select from permits')).toHaveLength(1);
  expect(await partsInStorage()).toEqual([]);
});

test('a file that is no city record is refused at once, and one that breaks later says where', async () => {
  await expect(send('Address,Rent\n20 Jay St,4000')).rejects.toThrow('The file is not PLUTO');
  await send(`${HEADINGS},Padding\n${`${ROW},${'x'.repeat(20_000)}\n`.repeat(250)}cut,short`);
  await step();
  expect(await step()).toMatchObject({ state: 'failed', cause: expect.stringContaining('Row 252 has 2 of') });
  expect(await partsInStorage()).toEqual([]);
});

test('a workbook is taken for the survey', async () => {
  await startFileLoad({
    file: 'econ.xlsx',
    upload: await uploaded(Buffer.from(await censusWorkbook({ Pop_1E: 500, MdAgeE: 40 }, 2024))),
  });
  expect(await step()).toMatchObject({ dataset: 'acs', state: 'succeeded' });
});
