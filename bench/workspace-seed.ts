import { largeSheet } from '../e2e/support/large-sheet';
import { addLandlord } from '../e2e/support/landlord';

const SEARCHES = 1000;

/**
 * Leads spread over the spaces and the last 80 days, each let through, and four in five answered. The rows are what
 * private.attach_leads and a reply would leave, written a table at a time. A lead shares its id with its tenant and
 * its conversation.
 */
const conversationRows = (total) => ({
  inquiries: `(kind, name, email, brand, request_hash, notes, listings, status, created_at)
    with copies as materialized (
      select row_number() over () - 1 as place, jsonb_build_array(copy) as copy
      from jsonb_array_elements(private.copy_listings(array(select id from listings))) as copy
    )
    select case when n % 4 = 0 then 'tour' else 'listing' end, 'Tenant ' || n, 'tenant' || n || '@tenant.test', 'lofts', n,
      'Is it still free?', copy, case when n % 5 = 0 then 'new' else 'contacted' end,
      now() - (1 + n * 7919 % 1920) * interval '1 hour'
    from generate_series(1, ${total}) as n join copies on place = n % (select count(*) from copies)`,
  tenants: '(id, email) select id, email from inquiries',
  tenant_leads: `(inquiry_id, tenant_id, verdict, decided_at) select id, id, 'desk', created_at from inquiries`,
  conversations: `(id, tenant_id, inquiry_id, listing, brand, tenant_name, landlord_id, shown_to, created_at, handed_at,
      last_at, shown_at, has_messages, waiting_since, shown_waiting_since, is_overdue)
    select id, id, id, listings -> 0, brand, name, landlord_id, landlord_id, created_at, created_at,
      last_at, last_at, since is null, since, since, status = 'new'
    from inquiries, handed_landlords, lateral (
      select case when status = 'new' then created_at end as since,
        case when status = 'new' then created_at else created_at + interval '50 minutes' end as last_at
    ) as times`,
  conversation_events: `(conversation_id, position, kind, side, author, body, inquiry_id, created_at, landlord_id, awaits_answer)
    select id, 1, 'inquiry', 'tenant', null, '', id, created_at, null, not has_messages from conversations
    union all
    select id, 2, 'message', 'landlord', 'agent@landlord.test', 'It is. Come and see it.', null, last_at, landlord_id, false
    from conversations where has_messages`,
  first_replies: `(landlord_id, conversation_id, asked_at, replied_at)
    select landlord_id, id, created_at, case when has_messages then last_at end from conversations`,
});

/** Each space has as many visitors on either site, and both sites have as many searches. */
const VISITS = [
  `insert into listing_views select id, gen_random_uuid(), now() - n * interval '4 days' from listings, generate_series(0, 9) as n`,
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
  for (const [table, rows] of Object.entries(conversationRows(conversations))) {
    await site.sql(`insert into ${table} ${rows}`);
    // Or the next table's foreign keys would each read all of this one.
    await site.sql(`analyze ${table}`);
  }
  for (const statement of VISITS) await site.sql(statement);
  // A tenth of the spaces are stale.
  await site.sql(`update source_rows set changed_at = now() - interval '60 days' where position % 10 = 0`);
  await site.sql('vacuum analyze');
  return member;
}
