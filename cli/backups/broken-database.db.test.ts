import fs from 'node:fs';
import path from 'node:path';
import { replaceFile } from '#lib/gateways/flush';
import { newFolder } from '../../supabase/tests/sites';
import { withoutBrokenDatabase } from './broken-database';

jest.mock('../setup/environment', () => ({ PACKAGE_ROOT: process.cwd() }));

test('an embedded database that does not start is set aside with its files, so that a restore can go on', async () => {
  const DATA_DIR = newFolder();
  Object.assign(process.env, { DATA_DIR, DATABASE_URL: '', SUPABASE_URL: '' });
  for (const name of ['pg/PG_VERSION', 'storage/photos/a.webp']) await replaceFile(path.join(DATA_DIR, name), 'junk');
  jest.spyOn(console, 'error').mockImplementation(() => {});

  const aside = path.join(DATA_DIR, 'replaced');
  expect(await withoutBrokenDatabase(aside, async () => fs.readdirSync(DATA_DIR))).not.toContain('pg');
  expect(fs.readdirSync(aside)).toEqual(expect.arrayContaining(['pg', 'storage']));
});
