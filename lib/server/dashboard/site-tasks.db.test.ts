import { newAdmin, testBackend } from '../../../supabase/tests/backend';
import { readSiteTasks } from './site-tasks';

const { sql } = testBackend();

test('Today has open launch steps, failed syncs of city records, unsettled promotions and an old backup', async () => {
  const { database } = await newAdmin();
  const due = async () =>
    (await readSiteTasks(database)).filter(({ waiting }) => waiting !== 0).map(({ href }) => href);
  const before = await due();
  expect(before).toContain('/admin/launch');
  for (const quiet of ['/admin/city-records', '/admin/promotions']) expect(before).not.toContain(quiet);

  await sql(`update backup_plan set created_at = now() - interval '9 days'`);
  await sql(`update city_syncs set state = 'failed'`);
  await sql(`insert into promotions (listing_id, title, landlord_name, brand, days, cents, area, place, state, needs_attention)
    values (gen_random_uuid(), '20 Jay St', 'Jay Lofts', 'lofts', 7, 100, 'dumbo', 1, 'unplaced', true)`);
  expect(await due()).toEqual(expect.arrayContaining(['/admin/city-records', '/admin/promotions', '/admin/backups']));
});
