import { FEWEST_VISITS } from '#lib/domain/advertise/audience';
import { importCsv, testBackend } from '../../../supabase/tests/backend';
import { readAudience } from './audience';

const backend = testBackend();
const TODAY = '2027-03-01';

const view = (unit, at, visits) =>
  backend.sql(
    `insert into listing_views select id, gen_random_uuid(), $2::text::timestamptz
    from listings, generate_series(1, $3::int) where unit = $1`,
    [unit, `${at} America/New_York`, visits],
  );

async function inquire(name, unit, verdict, status = 'new') {
  const form = { kind: 'listing', name, email: `${name}@example.com`, brand: 'lofts', request_hash: name };
  await backend.sql(`select submit_inquiry($1::text::jsonb, array(select id from listings where unit = $2), $3, 30)`, [
    JSON.stringify(form),
    unit,
    name,
  ]);
  await backend.sql(`update inquiries set created_at = '2027-02-20', status = $2 where name = $1`, [name, status]);
  await backend.sql(`update tenant_leads set verdict = $2 from inquiries where id = inquiry_id and name = $1`, [
    name,
    verdict,
  ]);
}

test('an audience is quoted once real spaces have had enough visits, for the days that were counted', async () => {
  await importCsv('Address,Unit,Area,Rent,Size\n20 Jay St,1,DUMBO,4500,1000\n20 Jay St,2,DUMBO,3000,700');
  await backend.sql(`update listings set is_sample = true where unit = '2'`);
  await view('1', '2027-02-10 00:00', FEWEST_VISITS - 1);
  await view('2', '2027-02-10 12:00', FEWEST_VISITS);
  await view('1', '2027-03-01 00:00', 5);
  expect(await readAudience(TODAY)).toBeNull();

  await view('1', '2027-02-28 23:59', 1);
  await inquire('real', '1', 'tenant');
  await inquire('unconfirmed', '1', null);
  await inquire('spam', '1', 'tenant', 'spam');
  await inquire('sample', '2', 'tenant');
  const counts = { visits: FEWEST_VISITS, views: FEWEST_VISITS, inquiries: 1, lastDay: '2027-02-28' };
  expect(await readAudience(TODAY)).toEqual({ ...counts, firstDay: '2027-02-10' });

  await view('1', '2027-01-29 23:59', 5);
  expect(await readAudience(TODAY)).toEqual({ ...counts, firstDay: '2027-01-30' });
});
