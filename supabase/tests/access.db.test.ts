import { createAccount } from '#lib/gateways/supabase/accounts';
import { bucket as bucketNamed } from '#lib/gateways/supabase/bucket';
import { anonClient } from '#lib/gateways/supabase/clients';
import { addAdmin } from '#lib/server/admin/accounts';
import { newLandlord, newMember } from '#lib/server/landlords/fixtures/index';
import { FUNCTIONS, TABLES } from './access';
import { testBackend, importCsv, PASSWORD, signedIn } from './backend';
import { DESKS_SECRET, ONE_LANDLORD, SECRET } from './one-landlord';
import { SEED } from './seed';
import { functionProbe, isBlank } from './try-functions';

const DENIED = '42501';
const HIDDEN = ['submitted', 'deleted', 'merged'];

const backend = testBackend();
const clients = {};
const landlords = {};

const countRows = async (table, where = 'true') =>
  (await backend.sql(`select count(*)::int from ${table} where ${where}`))[0].count;

beforeAll(async () => {
  await importCsv(`Address,Area,Rent,Size,Status,Contact Email,Contact Role
1 Open St,DUMBO,3000,700,Available,owner@example.com,Owner
2 Open St,DUMBO,3000,700,Available,broker@example.com,Broker
3 Secret St,DUMBO,3000,700,???,secret@example.com,Owner
4 Withdrawn St,DUMBO,3000,700,Available,secret@example.com,Owner
${HIDDEN.map((state, index) => `${index + 5} Secret St #${state},DUMBO,3000,700,Available,secret@example.com,Owner`).join('\n')}`);
  await backend.sql(
    `update listings set publication = coalesce(lower(unit), 'withdrawn') where unit is not null or address like '%Withdrawn%'`,
  );
  for (const statement of [...SEED, ...ONE_LANDLORD]) await backend.sql(statement);

  await addAdmin('admin@example.com', PASSWORD);
  await createAccount('tenant@example.com', PASSWORD);
  const [seeded] = await backend.sql('select id from landlords');
  const removed = await newMember(seeded.id);
  await backend.sql('select remove_member($1, $2)', [seeded.id, removed.email]);
  const [member, rival] = [await newMember(seeded.id), await newLandlord({ name: 'Rival' })];
  Object.assign(landlords, { member: seeded.id, rival: rival.landlord.id });
  Object.assign(clients, {
    member: member.database,
    rival: rival.database,
    removed: removed.database,
    anon: anonClient(),
    user: await signedIn('tenant@example.com'),
    admin: await signedIn('admin@example.com'),
  });
});

describe('the catalogue', () => {
  test('has no table or view but those listed, each with row-level security and a policy', async () => {
    const tables = await backend.sql(`
      select relname as name, relrowsecurity and exists (select from pg_policy where polrelid = pg_class.oid) as guarded
      from pg_class where relnamespace::regnamespace::text in ('public', 'private') and relkind in ('r', 'p', 'v', 'm', 'f')`);
    expect(Object.fromEntries(tables.map(({ name, guarded }) => [name, guarded]))).toEqual(
      Object.fromEntries(Object.keys(TABLES).map((name) => [name, true])),
    );
  });

  test('has no function but those listed, each granted to whom it says', async () => {
    const functions = await backend.sql(`
      select proname as name, case
        when has_function_privilege('anon', oid, 'execute') then 'public'
        when has_function_privilege('authenticated', oid, 'execute') then 'signed-in'
        when has_function_privilege('service_role', oid, 'execute') then 'server'
      end as callers
      from pg_proc where pronamespace = 'public'::regnamespace`);
    expect(Object.fromEntries(functions.map(({ name, callers }) => [name, callers]))).toEqual(
      Object.fromEntries(
        Object.entries(FUNCTIONS).map(([name, callers]) => [name, callers.replace('member', 'signed-in')]),
      ),
    );
  });

  test('keeps private functions from visitors, and fixes the search path of any that runs as its owner', async () => {
    const exposed = await backend.sql(`
      select proname from pg_proc
      where (pronamespace = 'private'::regnamespace
          and (has_function_privilege('anon', oid, 'execute') or has_function_privilege('authenticated', oid, 'execute')))
        or (pronamespace::regnamespace::text in ('public', 'private') and prosecdef and not coalesce('search_path=""' = any (proconfig), false))`);
    expect(exposed).toEqual([]);
  });
});

describe.each(Object.entries(TABLES))('%s', (table, { readers, visible, member, adminWrites }) => {
  async function readable(who) {
    const { count, error } = await clients[who].from(table).select('*', { count: 'exact' }).limit(1);
    if (error) expect(error.code).toBe(DENIED);
    return count ?? 0;
  }

  test(`is read by: ${readers}`, async () => {
    const all = await countRows(table);
    const open = readers === 'public' ? await countRows(table, visible) : 0;
    expect(readers === 'public' ? open : all).toBeGreaterThan(0);
    expect({ anon: await readable('anon'), user: await readable('user'), admin: await readable('admin') }).toEqual({
      anon: open,
      user: open,
      admin: readers === 'server' ? 0 : all,
    });
    if (member) {
      expect(await countRows(table, member.replaceAll(':landlord', `'${landlords.member}'::uuid`))).toBeGreaterThan(0);
      expect(await readable('removed')).toBe(open);
    }
    for (const [who, id] of Object.entries(landlords)) {
      const own = member?.replaceAll(':landlord', `'${id}'::uuid`) ?? 'false';
      expect([who, await readable(who)]).toEqual([who, await countRows(table, `(${visible ?? false}) or (${own})`)]);
    }
  });

  test('cannot be written by a visitor or a landlord’s member', async () => {
    const contents = () => backend.sql(`select md5(string_agg(row::text, '' order by row::text)) from ${table} as row`);
    const before = await contents();
    const [{ column, value }] = await backend.sql(`
      select attname as column, (select to_jsonb(row) -> attname::text from ${table} as row limit 1) as value
      from pg_attribute where attrelid = '${table}'::regclass and attnum > 0 and attnotnull and attidentity = '' and attgenerated = ''
      order by attnum limit 1`);

    for (const who of ['anon', 'member']) {
      const rows = () => clients[who].from(table);
      expect((await rows().insert({ [column]: value })).error?.code).toBe(DENIED);
      expect((await rows().delete().not(column, 'is', null)).error?.code).toBe(DENIED);
      const update = await rows()
        .update({ [column]: value })
        .not(column, 'is', null)
        .select(column);
      expect(adminWrites && who === 'member' ? update.data : update.error?.code).toEqual(
        adminWrites && who === 'member' ? [] : DENIED,
      );
    }
    expect(await contents()).toEqual(before);
  });
});

test.each(Object.entries(FUNCTIONS).filter(([, callers]) => callers !== 'public'))(
  '%s refuses all but: %s',
  async (name, callers) => {
    const [{ names }] = await backend.sql(
      `select coalesce(proargnames[:pronargs], '{}') as names from pg_proc where proname = $1 and pronamespace = 'public'::regnamespace`,
      [name],
    );
    const nulls = Object.fromEntries(names.map((argument) => [argument, null]));
    for (const who of callers === 'server' ? ['anon', 'user', 'admin'] : ['anon']) {
      expect((await clients[who].rpc(name, nulls)).error?.code).toBe(DENIED);
    }
  },
);

describe('with the ids of real rows', () => {
  const ARGUMENTS = {
    'skip integer': [0],
    'filters jsonb': ['{"publication": "published"}'],
    'source text': ['sheet'],
    'states text[]': ['{waiting}'],
    'words text': ['', 'Hello'],
  };
  let probe, secrets;

  beforeAll(async () => {
    const tables = await backend.sql(`select table_name as name from information_schema.columns
      where table_schema = 'public' and column_name = 'id' and data_type = 'uuid'`);
    const rows = await backend.sql(`
      ${tables.map(({ name }) => `(select id from ${name} limit 1)`).join(' union ')}
      union select id from listings union select id from conversations union select user_id from user_roles`);
    const ids = rows.map(({ id }) => id);
    const [post] = await backend.sql('select id from wanted_posts');
    probe = await functionProbe(backend.sql, ids, { ...ARGUMENTS, 'post uuid': [post.id] });
    const open =
      await backend.sql(`select id from listings where is_public union select building_id from listings where is_public
      union select id from wanted_posts`);
    const closed = ids.filter((id) => id !== landlords.rival && !open.some((row) => row.id === id));
    secrets = new RegExp([SECRET, 'Secret St', 'a@example', 'broker@', ...closed].join('|'));
  });

  const hasReached = ({ answer, wrote }) => wrote || !isBlank(answer);

  test.each(Object.entries(FUNCTIONS).filter(([, callers]) => ['signed-in', 'member'].includes(callers)))(
    '%s tells and changes nothing for those who are not: %s',
    async (name, callers) => {
      const outsiders = ['user', 'removed', callers === 'member' ? 'rival' : 'member'];
      const calls = probe.callsOf(name);
      const outcomes = [];
      for (const who of outsiders)
        for (const outcome of await probe.attempt(clients[who], calls)) outcomes.push({ who, ...outcome });
      const isLeak = ({ who, answer, message, wrote }) =>
        wrote ||
        (who !== 'member' && secrets.test(JSON.stringify([answer, message]))) ||
        (probe.runsAsOwner(name) && !isBlank(answer) && String(answer) !== landlords.rival);
      expect(
        outcomes
          .filter(isLeak)
          .slice(0, 1)
          .map((leak) => JSON.stringify(leak)),
      ).toEqual([]);
      // One that runs as its caller reads only what the policies give, which are tried above.
      if (!probe.runsAsOwner(name) || outcomes.every(({ code }) => code === 'PT403')) return;

      // It did not turn them away at the door, so the same call must get somewhere for whoever has the right.
      const entitled = clients[callers === 'member' ? 'member' : 'admin'];
      const own = await probe.attempt(entitled, calls);
      expect(own.some(hasReached) || [...new Set(own.map(({ message }) => message ?? 'blank'))]).toBe(true);
      if (callers === 'member') expect(JSON.stringify(own)).not.toContain(DESKS_SECRET);
    },
  );
});

test('a user learns of no role but their own', async () => {
  const [{ user_id }] = await backend.sql('select user_id from user_roles');
  const question = { _user_id: user_id, _role: 'admin' };
  expect((await clients.user.rpc('has_role', question)).data).toBe(false);
  expect((await clients.admin.rpc('has_role', question)).data).toBe(true);
});

test('an admin changes a setting', async () => {
  const { data } = await clients.admin
    .from('admin_settings')
    .update({ setting_value: false })
    .eq('setting_key', 'chatbot_enabled')
    .select('setting_value');
  expect(data).toEqual([{ setting_value: false }]);
});

test('public functions show no hidden listing, and no contact of a broker or a withdrawn space', async () => {
  const { anon } = clients;
  const all = await backend.sql('select id, slug from listings');
  const replies = await Promise.all([
    anon.rpc('search_listings', { filters: {}, sort: 'default', skip: 0, take: 100 }),
    anon.rpc('browse_listings', { filters: {}, group_sizes: { featured: 9, available: 9, leased: 9 } }),
    anon.rpc('sitemap_entries', { skip: 0, take: 100 }),
    ...all.flatMap(({ id, slug }) => [
      anon.rpc('listing_page', { page_slug: slug }),
      anon.rpc('listing_slug', { reference: id }),
    ]),
  ]);
  expect(replies.filter(({ error }) => error)).toEqual([]);
  const shown = JSON.stringify(replies.map(({ data }) => data));
  expect(shown).toContain('owner@example.com');
  expect(shown).not.toMatch(/secret|broker@/i);
  expect((await anon.rpc('catalogue_summary')).data.listingCount).toBe(2);
});

test.each(['photos', 'private'])('the %s bucket is closed to visitors and to landlords’ members', async (id) => {
  await bucketNamed(id).put('a.webp', Buffer.from('picture'), 'image/webp');
  for (const who of ['anon', 'member']) {
    const bucket = clients[who].storage.from(id);
    expect((await bucket.download('a.webp')).data).toBeNull();
    expect((await bucket.upload('b.webp', Buffer.from('x'), { contentType: 'image/webp' })).data).toBeNull();
  }
});
