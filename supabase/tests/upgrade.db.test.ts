import fs from 'node:fs';
import path from 'node:path';
import { joinBackend } from '#cli/backend/join';
import { runSql } from '#cli/backend/run-sql';
import { removeFolder, scratchFolder } from '../../e2e/support/data-folder';
import { RELEASES } from './releases';
import { SEED } from './seed';
import { expectLeadsInConversations, storeLeads } from './stored-leads';
import { expectPaymentsInLedger, storePayments } from './stored-payments';

/** What an import and an operator leave, as the first release stored it. `SEED` fills the other tables. */
const CATALOGUE = [
  `insert into sources (name, url, options) values ('sheet', 'https://example.com/a.csv', '{"map": {}, "set": {"type": "office"}}')`,
  `insert into buildings (key, slug, address, borough, is_active) values ('20 jay st|brooklyn', '20-jay-st-brooklyn', '20 Jay St', 'Brooklyn', false)`,
  `insert into listings (slug, building_id, address, unit, borough, type, status, monthly_rent, square_feet, amenities, pinned_until)
    select '20-jay-st-210', id, address, '210', borough, 'office', 'available', 4500, 1000, '{Kitchen}', '2999-01-01' from buildings`,
  `insert into source_rows select sources.id, 'k', listings.id, '20 jay st|brooklyn', 'f', 's', 1, 3, '{"address": "20 Jay St"}' from sources, listings`,
  `insert into listing_contacts select id, 'An Owner', null, 'owner@example.com', 'Owner' from listings`,
  `insert into listing_overrides (listing_id, field, value) select id, 'include_in_comps', 'true' from listings`,
  `insert into listings (slug, building_id, address, unit, borough, type, status)
    select '20-jay-st-310', id, address, '310', borough, 'loft', 'leased' from buildings`,
  `insert into import_runs (source_name, state) values ('sheet', 'published')`,
  `insert into auth.users (id, email) values (gen_random_uuid(), 'admin@example.com')`,
  `insert into user_roles (user_id, role, email) select id, 'admin', email from auth.users`,
  `insert into admin_settings (setting_key, setting_value) values ('brand_name', '"Ours"')`,
  `select submit_inquiry('{"kind": "listing", "name": "A", "email": "a@example.com", "brand": "lofts", "request_hash": "h"}', array(select id from listings), 'visitor', 30)`,
];

/** Rows that an upgrade is meant to change: a space left out of comparables for its photo, and in another area than its building. */
const OUTDATED = [
  `insert into buildings (key, slug, address, neighborhood, neighborhood_slug, borough, edits, edited_at)
    values ('45 main st|brooklyn', '45-main-st', '45 Main St', 'DUMBO', 'dumbo', 'Brooklyn', '{"neighborhood": "DUMBO", "neighborhood_slug": "dumbo"}', now())`,
  `insert into listings (slug, building_id, address, neighborhood, type, status, include_in_comps)
    select slug, id, address, 'Gowanus', 'loft', 'available', false from buildings where slug = '45-main-st'`,
  `insert into source_rows select sources.id, 'main', listings.id, '45 main st|brooklyn', 'f', 'main', 2, 3, '{"address": "45 Main St", "neighborhood": "Gowanus"}'
    from sources, listings where name = 'sheet' and slug = '45-main-st'`,
];

/** Rows of format 1 that are meant to change, and so are added after the copies are taken. */
const TO_BE_MENDED = [
  `insert into listings (slug, building_id, address, type, status, status_note, monthly_rent, square_feet, description)
    select stored.slug, id, address, 'loft', status, note, rent, 1200, about from buildings, (values
      ('odd', 'available', null, 450000, null), ('typo', 'available', null, 45000, 'Lent'),
      ('soon', 'coming-soon', 'March 2020', null, null), ('twin', 'available', null, null, 'Lent')
    ) as stored (slug, status, note, rent, about) where key = '20 jay st|brooklyn'`,
  `update listings set monthly_rent = 4500 where slug = 'typo'`,
  `update listings set publication = 'merged', merged_into = (select id from listings where slug = 'typo') where slug = 'twin'`,
  `insert into listing_overrides (listing_id, field, value) select id, 'description', '"Lent"' from listings where slug = 'typo'`,
];

/** Tables that the releases knew by another name. */
const inOldNames = (statement) => statement.replace(/\b(checkouts|refunds)\b/g, 'application_$1');
const newNameOf = (table) => table.replace(/^application_(?=checkouts|refunds)/, '');

/** This checkout with only the migrations of a release. */
function checkoutOf(release) {
  const root = scratchFolder();
  for (const name of ['cli', 'node_modules']) fs.symlinkSync(path.resolve(name), path.join(root, name));
  fs.cpSync('supabase/migrations', path.join(root, 'supabase/migrations'), {
    recursive: true,
    filter: (file) => !file.endsWith('.sql') || path.basename(file).slice(0, release.length) <= release,
  });
  return root;
}

const [dataDir, ...checkouts] = [scratchFolder(), ...RELEASES.map(checkoutOf)];
afterAll(() => [dataDir, ...checkouts].forEach(removeFolder));

/** Starting a checkout's backend migrates the database. */
async function upgradeTo(root, work) {
  const { env, leave } = await joinBackend(root, dataDir);
  return work((query) => runSql(env, query)).finally(leave);
}

const tablesIn = async (sql, schema) =>
  (await sql(`select tablename from pg_tables where schemaname = '${schema}'`)).map(({ tablename }) => tablename);

/** Copies every row into the schema `before`. The numbers in content_versions are meant to move, and an upload is sent again. */
async function keepCopies(sql, tables) {
  await sql('drop schema if exists before cascade');
  await sql('create schema before');
  for (const table of tables.filter((name) => !['content_versions', 'upload_parts'].includes(name))) {
    await sql(`create table before.${table} as select to_jsonb(t) as row from public.${table} t`);
    expect([table, await sql(`select true as has_row from before.${table} limit 1`)]).toEqual([
      table,
      [{ has_row: true }],
    ]);
  }
}

async function expectCopiesWhole(sql, nameOf = (table) => table) {
  for (const table of await tablesIn(sql, 'before')) {
    const lost = `select row from before.${table} where not exists (select from public.${nameOf(table)} t where to_jsonb(t) @> row)`;
    expect([table, await sql(lost)]).toEqual([table, []]);
  }
}

test('the rows of every table of each release come through the later migrations whole', async () => {
  let waiting = [...CATALOGUE, ...SEED.map(inOldNames)];
  for (const [index, root] of checkouts.entries()) {
    await upgradeTo(root, async (sql) => {
      expect((await sql('select applied_migrations() as all'))[0].all.at(-1)).toBe(RELEASES[index]);
      await expectCopiesWhole(sql);
      const tables = await tablesIn(sql, 'public');
      const isEarly = (statement) => {
        const table = /^insert into (\w+) /.exec(statement)?.[1];
        return table && !tables.includes(table);
      };
      for (const statement of waiting) if (!isEarly(statement)) await sql(statement);
      waiting = waiting.filter(isEarly);
      if (RELEASES[index] === '20261225200700') await storeLeads(sql);
      // An upgrade may reword any release's starter answers, but never the operator's.
      await sql(`update chatbot_faqs set answer = 'Our own answer.'`);
      await keepCopies(sql, tables);
      if (RELEASES[index] === '20261225200700') await storePayments(sql);
      if (root === checkouts.at(-1)) for (const statement of [...OUTDATED, ...TO_BE_MENDED]) await sql(statement);
    });
  }

  await upgradeTo(process.cwd(), async (sql) => {
    await expectCopiesWhole(sql, newNameOf);
    await expectPaymentsInLedger(sql);
    const [{ found }] = await sql(`select search_listings('{"amenities": ["Kitchen"]}', 'default', 0, 24) as found`);
    expect(found.listings).toMatchObject([{ slug: '20-jay-st-210', rent: 4500 }]);
    expect(await sql(`select include_in_comps, neighborhood from listings where slug = '45-main-st'`)).toEqual([
      { include_in_comps: true, neighborhood: 'DUMBO' },
    ]);
    // Market files are still there to list and remove, and give the rows that they gave.
    for (const kind of ['snapshots', 'leases']) await sql(`select private.resolve_market_rows('${kind}', '{k}')`);
    for (const table of ['market_snapshots', 'signed_leases'])
      expect(await sql(`select to_jsonb(t) - 'id' as row from ${table} t`)).toEqual(
        await sql(`select row - 'id' as row from before.${table}`),
      );
    const mended = await sql(`select slug, rent, private.stated_rents(id) -> 'monthly_rent' as stated, due_on::text,
      jsonb_path_query_array(listing_page(slug), '$.history[*].rent') as history,
      (select count(*)::int from listing_overrides where listing_id = id) as overrides
      from listings where slug in ('odd', 'soon', 'typo') order by slug`);
    expect(mended).toMatchObject([
      { rent: null, stated: 450000, history: [null] },
      { due_on: '2020-03-01' },
      { rent: 4500, history: [4500], overrides: 0 },
    ]);
    expect(await sql(`select distinct status from inquiries where name = 'A'`)).toEqual([{ status: 'new' }]);
    await expectLeadsInConversations(sql);
  });
});
