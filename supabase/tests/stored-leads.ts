// Leads as data format 1 stored them, through that release's own functions.

const LEADS = [
  ['Answered', 'listing', 'Both@example.com', '20-jay-st-%', { kind: 'answer', subject: 'Hi', body: 'Come by.' }],
  ['Again', 'tour', 'both@example.com', '20-jay-st-210'],
  ['Won', 'listing', 'won@example.com', '20-jay-st-210', { kind: 'status', body: 'won' }],
  ['Spam', 'listing', 'spam@example.com', '20-jay-st-210', { kind: 'status', body: 'spam' }],
  ['Noted', 'contact', 'noted@example.com', '', { kind: 'note', body: 'Low budget' }],
  ['Advertiser', 'advertiser', 'advertiser@example.com', ''],
];

export async function storeLeads(sql) {
  for (const [name, kind, email, slugs, entry] of LEADS) {
    const form = JSON.stringify({ name, kind, email, brand: 'lofts', request_hash: 'h' });
    const [{ id }] = await sql(
      `select submit_inquiry('${form}', array(select id from listings where slug like '${slugs}'), 'visitor', 30) as id`,
    );
    if (entry)
      await sql(`select add_lead_entry('${id}', '${JSON.stringify({ ...entry, author: 'a@example.com' })}', 1)`);
  }
}

export async function expectLeadsInConversations(sql) {
  const conversations = await sql(`
    select email, listing ->> 'unit' as unit, waiting_since is not null as waits, is_void, landlord_id,
      (select string_agg(coalesce(nullif(body, ''), kind), ' ' order by created_at) from conversation_events where conversation_id = talk.id) as events
    from conversations as talk join tenants on tenants.id = tenant_id where email <> 'a@example.com' order by email, unit`);
  expect(conversations.map(Object.values)).toEqual([
    ['both@example.com', '210', true, false, null, 'inquiry Come by. inquiry'],
    ['both@example.com', '310', false, false, null, 'inquiry Come by.'],
    ['noted@example.com', null, true, false, null, 'inquiry'],
    ['spam@example.com', '210', false, true, null, 'inquiry'],
    ['won@example.com', '210', false, false, null, 'inquiry'],
  ]);
  const counted = await sql(`select sum(inquiries)::int from listings, private.daily_figures(id, '2000-01-01', null)
    where slug = '20-jay-st-210'`);
  const asked = await sql(`select count(*)::int as sum from inquiries
    where status <> 'spam' and listings @> '[{"slug": "20-jay-st-210"}]'`);
  expect(counted).toEqual(asked);
  expect(await sql(`select key from jobs where key like 'new-messages:%'`)).toEqual([]);
}
