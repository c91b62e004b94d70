import { largeSheet } from '../e2e/support/large-sheet';
import { addLandlord } from '../e2e/support/landlord';

const BATCH = 500;
const SEARCHES = 1000;

/** Leads `$1` to `$2`, spread over the spaces and the last 80 days. The desk has let each through. */
const OPEN = `
  with spaces as (select array_agg(id order by sheet_order) as ids from listings)
  insert into inquiries (kind, name, email, brand, request_hash, notes, listings, created_at)
  select case when n % 4 = 0 then 'tour' else 'listing' end, 'Tenant ' || n, 'tenant' || n || '@tenant.test', 'lofts', n,
    'Is it still free?', private.copy_listings(array[ids[1 + n % cardinality(ids)]]), now() - (1 + n * 7919 % 1920) * interval '1 hour'
  from spaces, generate_series($1::int, $2::int) as n`;
const ATTACH = `
  select private.attach_leads(array(select id from inquiries where id not in (select inquiry_id from tenant_leads)), 'desk')`;

/** Four in five have been answered. */
const ANSWER = [
  `insert into conversation_events (conversation_id, position, kind, side, author, body, created_at, landlord_id)
   select id, 2, 'message', 'landlord', 'agent@landlord.test', 'It is. Come and see it.', created_at + interval '50 minutes', landlord_id
   from (select *, row_number() over (order by created_at) as n from conversations) as numbered where n % 5 > 0`,
  `update conversation_events set awaits_answer = false
   where awaits_answer and conversation_id in (select conversation_id from conversation_events where kind = 'message')`,
  `update first_replies set replied_at = created_at from conversation_events as reply
   where reply.conversation_id = first_replies.conversation_id and kind = 'message'`,
];
const RESTATE = `select private.restate(array(select id from conversations order by id offset $1::int limit ${BATCH}))`;

/** Each space has as many visitors on either site, and both sites have as many searches. */
const VISITS = [
  `insert into listing_views select id, gen_random_uuid(), now() - n * interval '2 days' from listings, generate_series(0, 19) as n`,
  `insert into listing_saves select id, n, now() - n * interval '9 days' from listings, generate_series(0, 2) as n`,
  `insert into search_events (session_id, search_duration_ms, results_count, searched_at, filters_applied)
   select md5((n / 2)::text)::uuid, 1, 1, now() - n * interval '40 minutes', jsonb_strip_nulls(jsonb_build_object(
     'maxPrice', case when n % 3 > 0 then 1000 + n % 37 * 500 end,
     'minSize', case when n % 4 = 0 then 250 + n % 23 * 250 end,
     'borough', case when n % 2 = 0 then to_jsonb(array[('{brooklyn,manhattan,queens}'::text[])[1 + n / 2 % 3]]) end,
     'line', case when n % 11 = 0 then to_jsonb(array[('{A,F,G,L}'::text[])[1 + n % 4]]) end,
     'petFriendly', case when n % 7 = 0 then true end
   )) from generate_series(1, ${SEARCHES}) as n`,
];

/** Gives a site one landlord, who has all of its spaces and answers their tenants. Returns the member's sign-in. */
export async function seedWorkspace(site, spaces, conversations) {
  await site.importCsv('spaces.csv', largeSheet(spaces), '--source', 'spaces');
  const member = await addLandlord(site, { sources: ['spaces'] });
  await site.sql('insert into handed_landlords (landlord_id) values ($1)', [member.id]);
  for (let done = 0; done < conversations; done += BATCH) {
    await site.sql(OPEN, [done + 1, Math.min(done + BATCH, conversations)]);
    await site.sql(ATTACH);
    if (done === 0) await site.sql('analyze');
  }
  for (const statement of [...ANSWER, ...VISITS]) await site.sql(statement);
  for (let done = 0; done < conversations; done += BATCH) await site.sql(RESTATE, [done]);
  // A tenth of the spaces are stale.
  await site.sql(`update source_rows set changed_at = now() - interval '60 days' where position % 10 = 0`);
  await site.sql('vacuum analyze');
  return member;
}
