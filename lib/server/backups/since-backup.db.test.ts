import { randomUUID } from 'node:crypto';
import { passwordWorks } from '#lib/gateways/supabase/accounts';
import { addAdmin, listAdmins, removeAdmin } from '#lib/server/admin/accounts';
import { importCsv, PASSWORD, testBackend } from '../../../supabase/tests/backend';

// What was taken away after a backup, and must not come back with it.
const { sql } = testBackend();

/** Gives the function that restores it, once. */
async function backUp() {
  const transfer = randomUUID();
  await sql('select begin_backup($1)', [transfer]);
  return async () => {
    await sql(`update transfers set kind = 'restore' where id = $1`, [transfer]);
    await sql('select replace_data($1, gen_random_uuid())', [transfer]);
  };
}

test('whoever unsubscribed or stopped an alert stays so, whatever was restored in between', async () => {
  const restoreEarlier = await backUp();
  await sql(`with people as (
      insert into subscribers (id, email, inbox_key, brand, confirmed_at)
      select gen_random_uuid(), name || '@example.com', name, 'lofts', now() from unnest('{leaves,stays}'::text[]) as name
      returning id
    ) insert into alerts (subscriber_id, is_digest, query, filters, confirmed_at)
    select id, false, query, '{}', now() from people, unnest('{q=a,q=b}'::text[]) as query`);
  const restore = await backUp();
  await sql(`delete from subscribers where email = 'leaves@example.com'`);
  await sql(`delete from alerts where query = 'q=b'`);

  await restoreEarlier();
  await restore();
  expect(await sql('select email, query from subscribers left join alerts on subscriber_id = subscribers.id')).toEqual([
    { email: 'stays@example.com', query: 'q=a' },
  ]);
});

test('an admin who was removed stays out, unless the backup has no other', async () => {
  const [owner, former] = ['owner@example.com', 'former@example.com'];
  await addAdmin(owner, PASSWORD);
  const restoreOwnerAlone = await backUp();
  await addAdmin(former, PASSWORD);
  const restoreBoth = await backUp();

  await removeAdmin(former);
  await restoreBoth();
  expect([await listAdmins(), await passwordWorks(former, PASSWORD)]).toEqual([[owner], false]);

  await addAdmin(former, PASSWORD);
  await removeAdmin(owner);
  await restoreOwnerAlone();
  expect([await listAdmins(), await passwordWorks(owner, PASSWORD)]).toEqual([[owner], true]);
});

test('a conversation comes back whole, and its tenant’s ended links stay ended', async () => {
  await sql(
    `select submit_inquiry('{"kind": "contact", "name": "A", "email": "a@example.com", "brand": "lofts", "request_hash": "h"}', '{}', 'visitor', 30)`,
  );
  await sql(`select post_message(id, 'desk', 'Come by.', '{}', 9) from conversations`);
  const threads = () => sql(`select private.thread_json(talk, 'desk') from conversations as talk`);
  const before = await threads();
  const restore = await backUp();
  await sql(`select post_message(id, 'desk', 'Later', '{}', 9), end_tenant_links(tenant_id) from conversations`);

  await restore();
  expect([await threads(), await sql('select link_round from tenants')]).toEqual([before, [{ link_round: 2 }]]);
});

test('a post that was withdrawn or removed stays down, unless it was put up again', async () => {
  const restoreEarlier = await backUp();
  async function post(notes) {
    await sql(`insert into wanted_posts (tenant_id, inbox_key, brand, search, filters, easings, note)
      select private.tenant_of('wants@example.com'), 'k', 'lofts', jsonb_build_object('use', note), '{}', '[]', note
      from unnest('{${notes}}'::text[]) as note`);
    await sql('select put_up_wanted_post(tenant_id, id, 30, 10) from wanted_posts where posted_at is null');
  }
  await post('stays,withdrawn,removed,replaced,again');
  const restore = await backUp();
  await post('replaced');
  await sql(
    `select withdraw_wanted_post(tenant_id, id) from wanted_posts where note in ('withdrawn', 'replaced', 'again')`,
  );
  await sql(`select put_up_wanted_post(tenant_id, id, 30, 10) from wanted_posts where note = 'again'`);
  await sql(`update wanted_posts set removed_at = now() where note = 'removed'`);

  await restoreEarlier();
  await restore();
  const posts = await sql(
    `select note, private.post_json(post) ->> 'state' as state from wanted_posts as post order by note`,
  );
  expect(posts.map(({ note, state }) => `${note}: ${state}`)).toEqual([
    'again: live',
    'removed: removed',
    'replaced: withdrawn',
    'stays: live',
    'withdrawn: withdrawn',
  ]);
});

test('a shortlist’s ended links stay ended, and so does a lost browser’s ownership', async () => {
  const [{ list }] = await sql(`select create_shortlist('lost', 'Ours', '{}') as list`);
  const setLink = (link, isOn, browser) =>
    sql('select set_shortlist_link($1, $2, $3, $4)', [list, link, isOn, browser]);
  const roleOf = async (link, round, browser = 'guest') =>
    (await sql(`select open_shortlist($1, $2, $3, $4) ->> 'role' as role`, [list, link, round, browser]))[0].role;
  await setLink('viewer', true, 'lost');
  const restore = await backUp();
  for (const link of ['owner', 'editor', 'viewer']) await setLink(link, false, 'new');
  await setLink('viewer', true, 'new');

  await restore();
  for (const link of ['owner', 'editor', 'viewer']) expect(await roleOf(link, 1, 'lost')).toBeNull();
  expect([await roleOf('editor', 2), await roleOf('viewer', 2), await roleOf('editor', 1, 'new')]).toEqual([
    null,
    'viewer',
    'owner',
  ]);
});

test('a disowned inquiry stays so, with no tour, and so does a declined space unless it was agreed to after all', async () => {
  const restoreEarlier = await backUp();
  await importCsv(
    'Address,Area,Rent,Size\n20 Jay St #1,DUMBO,4500,1000\n20 Jay St #2,DUMBO,4500,900\n20 Jay St #3,DUMBO,4500,800',
  );
  const [{ talk }] = await sql(
    `select private.open_conversation('no@example.com', 'N', id, 'lofts') as talk from listings where unit = '1'`,
  );
  await sql(`select book_tour($1, to_char(now() + interval '3 days', 'YYYY-MM-DD"T10:00"'), 'desk')`, [talk]);
  await sql(`insert into wanted_offers (post_id, listing_id, space, message, state)
    select post.id, listings.id, '{}', unit, 'open' from wanted_posts as post, listings where note = 'stays'`);
  const restore = await backUp();
  const answer = (call, units) =>
    sql(
      `select ${call} from wanted_offers as offer join wanted_posts as post on post.id = post_id where message in (${units})`,
    );
  await answer('decline_wanted_offer(tenant_id, offer.id)', `'1', '2'`);
  await answer(`agree_to_wanted_offer(tenant_id, offer.id, 'W')`, `'2'`);
  await sql('select answer_for_lead(tenant_id, inquiry_id, false) from conversations where id = $1', [talk]);
  await sql(`delete from inquiries where email = 'no@example.com'`);

  await restoreEarlier();
  await restore();
  expect((await sql('select state from wanted_offers order by message')).map(({ state }) => state)).toEqual([
    'declined',
    'open',
    'open',
  ]);
  expect(
    await sql('select is_void, state from conversations join tours on conversation_id = conversations.id'),
  ).toEqual([{ is_void: true, state: 'cancelled' }]);
});
