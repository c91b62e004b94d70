import fs from 'node:fs';
import path from 'node:path';
import { execFileSync } from 'node:child_process';
import { photoBucket } from '#lib/gateways/supabase/photo-bucket';
import { privateBucket } from '#lib/gateways/supabase/private-bucket';
import { addAdmin } from '#lib/server/admin/accounts';
import { PASSWORD } from '../../supabase/tests/backend';
import {
  applyInFull,
  DOCUMENT,
  hostedSite,
  localSite,
  newFolder,
  openedByAdmin,
  READABLE,
  storeAsFormatOne,
} from '../../supabase/tests/sites';

// It has one listing, one photo, an admin and an application, in the first schema that could be copied by rows.
const FORMAT_TWO = 'cli/backups/fixtures/format-2.tgz';
const ITS_PHRASE = 'verify arrange extend liberty undo nation census fossil fee direct square chicken';

let site;
beforeAll(async () => (site = await hostedSite()));

test('the first archive of rows opens through every later migration', async () => {
  expect(await site.cli(['restore', FORMAT_TWO], { RECOVERY_PHRASE: ITS_PHRASE })).toMatchObject({ code: 0 });
  site.use();
  const [{ id }] = await site.sql('select id from applications');
  expect(await openedByAdmin(id)).toEqual(READABLE);
  expect(await site.sql('select address, rent from listings')).toEqual([{ address: '20 Jay St', rent: 4500 }]);
  expect(await (await photoBucket.get('a.webp')).text()).toBe('picture');
});

// upgrade.db.test.ts shows that such a folder's rows come through the migrations.
test('a copy of a data folder, which format 1 made, opens on another backend with no phrase', async () => {
  const old = await localSite({ embedded: true });
  const { APP_SECRET } = old.use();
  await addAdmin('admin@example.com', PASSWORD);
  const id = await applyInFull();
  const document = await storeAsFormatOne(old, id, APP_SECRET);
  await old.leave();
  const archive = path.join(newFolder(), 'site.tgz');
  execFileSync('tar', ['-czf', archive, '-C', old.dataDir, 'pg', 'secrets.json', 'storage']);

  expect(await site.cli(['restore', archive])).toMatchObject({
    code: 0,
    stdout: expect.not.stringContaining('cannot be read'),
  });
  site.use();
  expect(await openedByAdmin(id)).toEqual(READABLE);
  expect(await (await privateBucket.get(document)).text()).not.toContain(DOCUMENT);
  expect(await site.sql('select id from listings')).toEqual([]);

  fs.truncateSync(archive, 100_000);
  expect((await site.cli(['restore', archive])).stderr).toContain('is not a whole backup');
});
