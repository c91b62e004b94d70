import { randomBytes, randomUUID } from 'node:crypto';
import { UPLOAD_PART_BYTES } from '#lib/domain/uploads/parts';
import { privateBucket } from '#lib/gateways/supabase/private-bucket';
import { testBackend, uploaded } from '../../../supabase/tests/backend';
import { deleteAbandonedUploads } from './abandoned';
import { storePart, takeUpload } from './uploads';

const backend = testBackend();
const files = async () => (await backend.sql('select name from storage.objects')).map(({ name }) => name);
const inMinutes = (minutes) => new Date(Date.now() + minutes * 60_000);
const send = (address) =>
  storePart({ id: randomUUID(), part: 0 }, Buffer.alloc(1000), new Headers({ 'x-forwarded-for': address }));
afterEach(() => deleteAbandonedUploads(inMinutes(61)));

test('parts wait sealed in storage, in any order and even twice, and give their file once', async () => {
  const file = Buffer.concat([randomBytes(UPLOAD_PART_BYTES), Buffer.from('a tax return')]);
  const upload = { id: randomUUID().toUpperCase(), size: file.length };
  for (const part of [1, 0, 1]) {
    const bytes = file.subarray(part * UPLOAD_PART_BYTES, (part + 1) * UPLOAD_PART_BYTES);
    await storePart({ id: upload.id, part }, bytes, new Headers());
  }
  const [, last] = (await files()).sort();
  expect(await (await privateBucket.get(last)).text()).not.toContain('tax');
  expect(JSON.stringify(await backend.sql('select * from upload_parts')).length).toBeLessThan(1000);

  expect((await takeUpload(upload)).equals(file)).toBe(true);
  expect(await files()).toEqual([]);
  await expect(takeUpload(upload)).rejects.toThrow('did not arrive whole');
});

test('an abandoned part is deleted after an hour', async () => {
  await uploaded(Buffer.from('left behind'));
  await deleteAbandonedUploads(inMinutes(59));
  expect(await files()).toHaveLength(1);
  await deleteAbandonedUploads(inMinutes(61));
  expect([await files(), await backend.sql('select from upload_parts')]).toEqual([[], []]);
});

test('what waits is bounded for one address and for all, with room left for admins', async () => {
  await send('203.0.113.1');
  await backend.sql('update upload_parts set bytes = 320e6');
  await expect(send('203.0.113.1')).rejects.toThrow('over 320 MB');

  await backend.sql('update upload_parts set bytes = 500e6 - 2000');
  const together = await Promise.allSettled([2, 3, 4, 5].map((host) => send(`203.0.113.${host}`)));
  expect(together.map(({ reason }) => reason?.status ?? 204).sort()).toEqual([204, 204, 429, 429]);
  await uploaded(Buffer.from('a sheet'));
  expect(await files()).toHaveLength(4);
});
