import { buildingKeyOf } from '#lib/domain/buildings/building-key';
import { addAdmin } from '#lib/server/admin/accounts';
import { findClosestSpaces } from '#lib/server/calculator/queries';
import { findPermits } from '#lib/server/records/queries';
import { searchListings } from '#lib/server/search/search-listings';
import { emptyCatalogue, importCsv, PASSWORD, signedIn, testBackend } from '../../../supabase/tests/backend';
import { findBuildings } from './queries';

const backend = testBackend();

afterEach(async () => {
  await emptyCatalogue(backend);
  await backend.sql('truncate permits');
});

const addPermit = (address, borough, postalCode, slug = null) =>
  backend.sql(
    `insert into permits (id, dataset, job_number, address, address_key, borough, postal_code, neighborhood_slug, work_type, is_renewal, issued_on)
     values ($2, 'dob-now', 'B1', $1, $2, $3, $4, $5, 'sign', false, '2026-01-02')`,
    [address, buildingKeyOf(address, borough), borough, postalCode, slug],
  );

test('a building, its spaces and its permits are in one neighborhood, whoever names it', async () => {
  const sheet = (...areas) =>
    ['Address,Unit,Area', ...areas.map((area, unit) => `20 Jay St,${unit + 1},${area}`)].join('\n');
  async function expectAllIn(name, slug) {
    const { listings } = await searchListings({ neighborhood: [slug], q: name });
    expect(listings.map(({ neighborhood }) => neighborhood)).toEqual([name, name, name]);
    expect((await findBuildings({ neighborhood: slug }, 1)).buildings).toMatchObject([{ neighborhood: name }]);
    expect((await findPermits({ neighborhood: slug }, 1)).permits).toMatchObject([{ buildingNeighborhood: name }]);
    expect((await findPermits({ neighborhood: 'red-hook' }, 1)).total).toBe(0);
  }
  await addPermit('20 Jay Street', 'Brooklyn', '11201', 'red-hook');
  await importCsv(sheet('Brooklyn Heights', 'DUMBO', 'DUMBO'));
  await expectAllIn('DUMBO', 'dumbo');
  await importCsv(sheet('Brooklyn Heights', 'Brooklyn Heights', 'DUMBO'));
  await expectAllIn('Brooklyn Heights', 'brooklyn-heights');

  await addAdmin('admin@example.com', PASSWORD);
  const admin = await signedIn('admin@example.com');
  async function editBuilding(changes, released = []) {
    const [{ id, edit_version }] = await backend.sql('select id, edit_version from buildings');
    const edit = { wanted: id, version: edit_version, profile: {}, changes, released };
    expect((await admin.rpc('edit_building', edit)).error).toBeNull();
  }
  await editBuilding({ neighborhood: 'Gowanus', neighborhood_slug: 'gowanus' });
  await importCsv(sheet('DUMBO', 'Brooklyn Heights', 'DUMBO'));
  await expectAllIn('Gowanus', 'gowanus');
  await editBuilding({}, ['neighborhood', 'neighborhood_slug']);
  await expectAllIn('DUMBO', 'dumbo');

  await editBuilding({ neighborhood: 'Gowanus', neighborhood_slug: 'gowanus' });
  await backend.sql(`
    insert into listing_overrides (listing_id, field, value)
    select id, key, value from listings, jsonb_each('{"neighborhood": "Bushwick", "neighborhood_slug": "bushwick"}') where unit = '2'`);
  await backend.sql(`select private.resolve_listings(array(select id from listings where unit = '2'))`);
  await expectAllIn('Bushwick', 'bushwick');
});

test('a postal address or a ZIP code finds its buildings and permits', async () => {
  await importCsv('Address,Area\n20 Jay St,DUMBO\n120 Jay St,DUMBO\n20 Jay St,Tribeca\n1211 6th Ave,Midtown');
  await addPermit('20 Jay Street', 'Brooklyn', '11201');
  await addPermit('20 Jay Street', 'Manhattan', '10013');
  await addPermit('1211 Avenue of the Americas', 'Manhattan', '10036');
  for (const [q, ...boroughs] of [
    ['20 Jay Street, Suite 210, Brooklyn, NY 11201', 'Brooklyn'],
    ['20 Jay St, New York, NY 10013', 'Manhattan'],
    ['20 Jay St, New York, NY', 'Brooklyn', 'Manhattan'],
    ['1211 Avenue of the Americas, New York, NY 10036', 'Manhattan'],
    ['1211 Sixth Avenue', 'Manhattan'],
    ['11201', 'Brooklyn'],
    ['Brooklyn, NY 11201', 'Brooklyn'],
    ['11222'],
  ]) {
    const found = [(await findBuildings({ q }, 1)).buildings, (await findPermits({ q }, 1)).permits];
    expect([q, ...found.map((rows) => rows.map(({ borough }) => borough).sort())]).toEqual([q, boroughs, boroughs]);
  }
});

test('the closest spaces come from every match, with plausible rents first', async () => {
  const others = Array.from({ length: 70 }, (_, index) => `${index + 10} Jay St,DUMBO,5000,${1200 + index},Available`);
  const near = ['1 A St,DUMBO,,1000,Available', '2 A St,DUMBO,5000,1000,Leased', '3 A St,DUMBO,9000,990,Available'];
  await importCsv(['Address,Area,Rent,Size,Status', ...others, ...near].join('\n'));
  const { total, listings } = await findClosestSpaces({ minSize: 850, maxSize: 1300 }, 1000);
  expect(total).toBe(72);
  expect(listings.map(({ squareFeet }) => squareFeet)).toEqual([990, 1200, 1201, 1202, 1203, 1204]);
});
