import { createHash } from 'node:crypto';
import fs from 'node:fs';
import { migrationFiles, versionOf } from '#cli/backend/migrations';
import { RELEASED_DIGEST, RELEASES } from './releases';

test('no released migration is edited, renamed or removed, and none is put among them', () => {
  const hash = createHash('sha256');
  for (const file of migrationFiles().sort())
    if (versionOf(file) <= RELEASES.at(-1))
      hash.update(file).update(fs.readFileSync(`supabase/migrations/${file}`, 'utf8').replaceAll('\r\n', '\n'));
  expect(hash.digest('hex')).toBe(RELEASED_DIGEST);
});

test('each migration has a version of its own', () => {
  const files = migrationFiles();
  expect(files.filter((file) => !/^\d{14}_\w+\.sql$/.test(file))).toEqual([]);
  expect(files.filter((file, place) => files.map(versionOf).indexOf(versionOf(file)) !== place)).toEqual([]);
});
