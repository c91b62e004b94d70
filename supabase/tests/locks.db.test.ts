import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import { anonClient, serviceClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import { emptyCatalogue, importCsv, newAdmin, testBackend } from './backend';
import { hasPostgres } from './postgres';
import { inquireAbout, lostEdits, sheetOfMonth, startTraffic } from './traffic';

const backend = testBackend();
const { sql } = backend;
let admin;
let listings;
beforeAll(async () => (admin = await newAdmin()));
beforeEach(async () => {
  await emptyCatalogue(backend);
  await importCsv(sheetOfMonth(12, 0));
  listings = await sql("select id, building_id from listings where status = 'available' order by sheet_order");
});

const asServer = (name, args) => resultOf(serviceClient().rpc(name, args));
const asAdmin = (name, args) => resultOf(admin.database.rpc(name, args));

test('no function asks for more time than Supabase allows', async () => {
  const limits = await sql(`
    select proname, split_part(setting, '=', 2)::interval <= '60 s' and split_part(setting, '=', 2) ~ '^[1-9]\\d*s$' as is_allowed
    from pg_proc, unnest(proconfig) as setting
    where pronamespace::regnamespace::text in ('public', 'private') and setting like 'statement_timeout=%'`);
  expect(limits.length).toBeGreaterThan(0);
  expect(limits.filter(({ is_allowed }) => !is_allowed)).toEqual([]);
});

test('whatever expires the listings’ pages takes the catalogue’s lock before its rows', async () => {
  expect(
    await sql(`select tgrelid::regclass::text from pg_trigger where pg_get_triggerdef(oid) like '%bump_content_version(''listings'')'
      except select tgrelid::regclass::text from pg_trigger where tgname = 'lock_catalogue'`),
  ).toEqual([]);
});

test('during an import, searches, inquiries, edits and jobs all succeed, and no edit is lost', async () => {
  await importCsv(sheetOfMonth(600, 0));
  const stop = startTraffic(admin, 20);
  const result = await importCsv(sheetOfMonth(700, 1)).catch((error) => error);
  const { failures, catalogues, edits } = await stop();

  expect(result).toMatchObject({ published: true, changed: 600, added: 100 });
  expect(failures).toEqual([]);
  expect(['600:0', '700:1']).toEqual(expect.arrayContaining([...catalogues]));
  expect(edits.size).toBeGreaterThan(0);
  expect(await lostEdits(sql, edits)).toEqual([]);
});

(hasPostgres ? describe : describe.skip)('with many connections', () => {
  let holder;
  beforeEach(() => (holder = new pg.Client(backend.databaseUrl)).connect());
  afterEach(() => holder.end());

  const waiting = () =>
    sql(`select backend_xid is not null as has_written, xact_start::text as began from pg_stat_activity
      where datname = current_database() and wait_event_type = 'Lock'`);
  async function untilWaiting(isEnough) {
    for (;;) {
      const waiters = await waiting();
      if (isEnough(waiters)) return waiters;
      await sleep(20);
    }
  }
  /** Starts the requests behind what `statement` locks, and lets them go when all of them wait. */
  async function allAtOnce(statement, requests) {
    await holder.query(`begin; ${statement}`);
    const results = Promise.all(requests.map((request) => request()));
    await untilWaiting(({ length }) => length === requests.length);
    await holder.query('commit');
    return results;
  }

  test('each writer of the catalogue waits for its lock before it holds any row, and visitors do not wait', async () => {
    const [[first, second, third, fourth], [source]] = [listings, await sql('select id from sources')];
    await holder.query('begin; select private.lock_catalogue(); update listings set floors = 2');
    const writers = [
      asServer('record_geocode', { building: first.building_id, place: { latitude: 40.7, longitude: -73.99 } }),
      asServer('record_photo', { url: 'u', stored_file: 'a', stored_width: 1, stored_height: 1 }),
      asServer('clear_sample_data'),
      asServer('add_sample_past', { spaces: [] }),
      asServer('discard_unused_photos', { kept_days: 30 }),
      asServer('confirm_source', { source: source.id }),
      asServer('start_removal', { source: source.id }),
      asServer('publish_market_import', {
        kind: 'leases',
        sheet_name: 's',
        sheet_rows: [],
        max_removed_share: 1,
        as_sample: false,
      }),
      asAdmin('set_include_in_comps', { included: false, filters: {} }),
      asAdmin('edit_listings', { listing_ids: [first.id], changes: { lease_term: '1 year' }, released: [] }),
      asAdmin('feature_listings', { listing_ids: [first.id] }),
      asAdmin('delete_listings', { listing_ids: [second.id] }),
      asAdmin('merge_listings', { kept_id: third.id, duplicate_id: fourth.id }),
      asAdmin('edit_building', { wanted: first.building_id, version: 0, profile: {}, changes: {}, released: [] }),
    ];
    const waiters = await untilWaiting(({ length }) => length === writers.length);
    expect(waiters.filter(({ has_written }) => has_written)).toEqual([]);

    await inquireAbout(first.id);
    await asServer('sync_saved_listings', { list: 'l', added: [first.id], removed: [], max_items: 9 });
    await asServer('current_content_versions');
    await asServer('store_lots', { batch: [] });
    await resultOf(anonClient().rpc('search_listings', { filters: {}, sort: 'default', skip: 0, take: 9 }));
    await holder.query('commit');
    await Promise.all(writers);
  });

  test('a write whose wait for the lock runs out is tried again', async () => {
    await holder.query('begin; select private.lock_catalogue()');
    const deleted = asAdmin('delete_listings', { listing_ids: [listings[0].id] });
    const [first] = await untilWaiting(({ length }) => length === 1);
    await untilWaiting(([waiter]) => waiter && waiter.began !== first.began);
    await holder.query('commit');
    expect(await deleted).toBe(1);
  });

  test('a write that loses a deadlock is tried again', async () => {
    await holder.query('begin; select from listings for no key update');
    const deleted = asAdmin('delete_listings', { listing_ids: [listings[0].id] });
    await untilWaiting(({ length }) => length === 1);
    // Whoever has waited longer looks for a deadlock first, and gives way.
    await holder.query('select private.lock_catalogue(); commit').catch(() => holder.query('rollback'));
    expect(await deleted).toBe(1);
  });

  test('two reports at once send one mail', async () => {
    const report = (visitor) => () =>
      asServer('report_listing', { listing: listings[0].id, visitor, hourly_limit: 9, brand: 'lofts' });
    await allAtOnce('lock table listing_reports in share mode', [report('a'), report('b')]);
    expect(await sql("select from jobs where key like 'listing-report:%'")).toHaveLength(1);
  });

  test('two tabs at once do not overfill a saved list', async () => {
    const save =
      ({ id }) =>
      () =>
        asServer('sync_saved_listings', { list: 'l', added: [id], removed: [], max_items: 1 });
    await allAtOnce('select from listings for update', listings.slice(0, 2).map(save));
    expect(await sql('select from saved_listings')).toHaveLength(1);
  });

  test('a sign-up outlives the removal of its subscriber’s last alert at the same moment', async () => {
    const id = randomUUID();
    const addAlert = (query) =>
      `insert into alerts (subscriber_id, is_digest, query, filters) values ('${id}', false, '${query}', '{}')`;
    await sql(`insert into subscribers (id, email, inbox_key, brand) values ('${id}', 'a@example.com', 'k', 'lofts')`);
    await sql(addAlert('old'));
    await allAtOnce(`update subscribers set inbox_key = 'k'; ${addAlert('new')}`, [
      () => sql("delete from alerts where query = 'old'"),
    ]);
    expect(await sql('select query from alerts')).toEqual([{ query: 'new' }]);
  });
});
