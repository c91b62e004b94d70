import { loadSample } from '#cli/sample/load-sample';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { testBackend, emptyCatalogue, importCsv } from '../../../supabase/tests/backend';
import { finishRun } from './import-job';

const backend = testBackend();
beforeEach(() => emptyCatalogue(backend));

const sheet = (...rows) => ['Address,Floor,Area,Rent,Size,Status', ...rows].join('\n');
const OTHERS = Array.from({ length: 9 }, (_, index) => `${index + 1} Other St,,DUMBO,1000,300,`);
const JAY = '20 Jay St #210,2,DUMBO,4500,1000,Available';
const jay = () => backend.sql(`select * from listings where address like '20 Jay%' order by submitted_at, unit`);
const everything = () =>
  backend.sql(`select (select jsonb_agg(listings order by id) from listings) as listings, (select count(*) from listing_events) as events,
    (select count(*) from buildings) as buildings, (select version from content_versions where topic = 'listings')`);

test('a space keeps its id and address on the site while its rent and status change, and each change is dated', async () => {
  await importCsv(sheet(JAY));
  const [{ id, slug }] = await jay();
  expect(await importCsv(sheet('"20 Jay Street, Suite 210",2,DUMBO,4200,1000,Leased'))).toMatchObject({
    added: 0,
    changed: 1,
  });
  expect(await jay()).toMatchObject([{ id, slug, rent: 4200 }]);
  expect(await backend.sql('select rent, status from listing_events order by id')).toEqual([
    { rent: 4500, status: 'available' },
    { rent: 4200, status: 'leased' },
  ]);
});

test('repeating an import changes nothing', async () => {
  await importCsv(sheet(JAY, ...OTHERS));
  const before = await everything();
  expect(await importCsv(sheet(JAY, ...OTHERS))).toMatchObject({ added: 0, changed: 0, unchanged: 10, withdrawn: 0 });
  expect(await everything()).toEqual(before);
});

test('moving rows reorders the site and counts as no change', async () => {
  await importCsv(sheet(JAY, ...OTHERS));
  expect(await importCsv(sheet(...OTHERS, JAY))).toMatchObject({ unchanged: 10 });
  expect(await jay()).toMatchObject([{ sheet_order: 10 }]);
});

test('a space that leaves is withdrawn, not leased or erased, and returns as itself', async () => {
  await importCsv(sheet(JAY, ...OTHERS));
  const [{ id }] = await jay();
  expect(await importCsv(sheet(...OTHERS))).toMatchObject({ withdrawn: 1 });
  expect(await jay()).toMatchObject([{ id, publication: 'withdrawn', status: 'available' }]);
  expect(await importCsv(sheet(...OTHERS))).toMatchObject({ withdrawn: 0 });
  await importCsv(sheet(JAY, ...OTHERS));
  expect(await jay()).toMatchObject([{ id, publication: 'published' }]);
});

test('withdrawing over 30% waits for confirmation, and 30% does not', async () => {
  await importCsv(sheet(JAY, ...OTHERS));
  const before = await everything();
  const sixAndANewRent = sheet(JAY.replace('4500', '4000'), ...OTHERS.slice(4));
  expect(await importCsv(sixAndANewRent)).toMatchObject({ published: false, withdrawn: 4, listedBefore: 10 });
  expect(await everything()).toEqual(before);
  expect(await importCsv(sheet(JAY, ...OTHERS.slice(3)))).toMatchObject({ published: true, withdrawn: 3 });
  expect(await importCsv(sheet(JAY), { confirm: true })).toMatchObject({ published: true, withdrawn: 6 });
});

test('an id column can be added, and then wins over the address', async () => {
  const withIds = (...rows) => ['ID,Address,Floor,Area,Rent,Size', ...rows].join('\n');
  await importCsv(sheet(JAY));
  const [{ id }] = await jay();
  expect(
    await importCsv(withIds('A,20 Jay St #210,2,DUMBO,4500,1000', 'B,20 Jay St #210,2,DUMBO,900,200')),
  ).toMatchObject({ added: 1, unchanged: 1 });
  await importCsv(withIds('A,55 Water St #1,9,DUMBO,4500,1000', 'B,20 Jay St #210,2,DUMBO,900,200'));
  expect(
    await backend.sql(
      'select listings.address, buildings.address as building from listings join buildings on buildings.id = building_id where listings.id = $1',
      [id],
    ),
  ).toEqual([{ address: '55 Water St', building: '55 Water St' }]);
});

test('two sources share a space: the more available row shows, and it is withdrawn only when neither lists it', async () => {
  await importCsv(sheet(JAY, ...OTHERS), { source: 'landlord' });
  await importCsv(sheet('20 Jay Street #210,2,DUMBO,9999,1000,Leased', ...OTHERS), { source: 'broker' });
  expect(await jay()).toMatchObject([{ rent: 4500, status: 'available' }]);
  expect(await importCsv(sheet(...OTHERS), { source: 'landlord' })).toMatchObject({ withdrawn: 0 });
  expect(await jay()).toMatchObject([{ rent: 9999, publication: 'published' }]);
  expect(await importCsv(sheet(...OTHERS), { source: 'broker' })).toMatchObject({ withdrawn: 1 });
});

test("an admin's edit and deletion outlive imports", async () => {
  await importCsv(sheet(JAY));
  await backend.sql(
    `insert into listing_overrides (listing_id, field, value) select id, 'monthly_rent', '3900' from listings`,
  );
  await backend.sql(`update listings set publication = 'deleted'`);
  await importCsv(sheet('20 Jay St #210,2,DUMBO,5000,1100,'));
  expect(await jay()).toMatchObject([{ rent: 3900, square_feet: 1100, publication: 'deleted' }]);
});

test('a failure in the last batch leaves everything as it was', async () => {
  await importCsv(sheet(JAY));
  const before = await everything();
  await backend.sql(`alter table listings add constraint refuse_last check (address <> '1001 Long St')`);
  const rows = Array.from({ length: 1001 }, (_, index) => `${index + 1} Long St,,DUMBO,1000,300,`);
  await expect(importCsv(sheet(JAY.replace('4500', '4000'), ...rows))).rejects.toThrow('refuse_last');
  await backend.sql('alter table listings drop constraint refuse_last');
  expect(await everything()).toEqual([{ ...before[0], version: expect.any(Number) }]);
});

test('a run that was not staged whole is refused', async () => {
  const { data } = await serviceClient()
    .from('import_runs')
    .insert({ source_name: 'cut', expected_rows: 5 })
    .select('id')
    .single();
  await expect(finishRun(data.id)).rejects.toThrow('The import was not staged whole. Nothing was changed.');
});

test('a sheet whose every row is skipped withdraws nothing, even when confirmed', async () => {
  await importCsv(sheet(JAY));
  await expect(importCsv(sheet(',,DUMBO,1000,300,'), { confirm: true })).rejects.toThrow(
    /^Nothing was changed: every row was skipped \(row 2/,
  );
});

test('two imports at once do not double a space', async () => {
  await Promise.all([
    importCsv(sheet(JAY, ...OTHERS)),
    importCsv(sheet(JAY, ...OTHERS)),
    importCsv(sheet(JAY), { source: 'other' }),
  ]);
  expect(await backend.sql('select count(*)::int from listings')).toEqual([{ count: 10 }]);
});

test('the first real import clears the sample, even where it has the same space', async () => {
  await loadSample(new Date());
  const [twin] = await backend.sql('select id, address, unit, floor, neighborhood from listings where sheet_order = 1');
  expect(
    (await backend.sql('select min(occurred_on) <= current_date - 700 as is_old from listing_events'))[0].is_old,
  ).toBe(true);

  const talk = () => backend.sql('select shown_waiting_since is not null as waits from conversations order by last_at');
  expect(await talk()).toEqual([{ waits: false }, { waits: true }, { waits: true }]);

  const real = sheet(`${twin.address} #${twin.unit},${twin.floor},${twin.neighborhood},4500,1000,`);
  expect(await importCsv(real)).toMatchObject({ added: 1, sampleCleared: true });
  expect(await backend.sql('select id = $1 as is_twin, is_sample from listings', [twin.id])).toEqual([
    { is_twin: false, is_sample: false },
  ]);
  for (const { table_name } of await backend.sql(
    `select table_name from information_schema.columns where table_schema = 'public' and column_name = 'is_sample' and table_name <> 'import_runs'`,
  )) {
    expect([table_name, await backend.sql(`select from ${table_name} where is_sample`)]).toEqual([table_name, []]);
  }
  expect([await talk(), await backend.sql('select from inquiries')]).toEqual([[], []]);
  expect(await importCsv(real)).toMatchObject({ sampleCleared: false });
  await expect(loadSample(new Date())).rejects.toThrow('The site has real listings');
});

test('statuses that would hide over 30% of a source wait for confirmation', async () => {
  await importCsv(sheet(...OTHERS));
  expect(await importCsv(sheet(...OTHERS.map((row) => `${row}???`)))).toMatchObject({ published: false, hidden: 9 });
});
