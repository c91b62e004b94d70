create table public.handed_landlords (
  landlord_id uuid primary key references public.landlords on delete cascade,
  handed_at timestamptz not null default now()
);

alter table public.handed_landlords
  enable row level security;

create table public.tenants (
  id uuid primary key default gen_random_uuid(),
  email text not null unique check (email = lower(email)),
  -- A link names this number, so raising it ends them all.
  link_round integer not null default 1,
  is_sample boolean not null default false,
  created_at timestamptz not null default now()
);

alter table public.tenants
  enable row level security;

create or replace function private.admin_email() returns text
language plpgsql stable as $$
begin
  perform private.refuse_non_admin();
  return (select email from public.user_roles where user_id = auth.uid());
end
$$;

create or replace function private.attach_leads(ids uuid[], verdict text default null) returns void
language plpgsql as $$
declare
  lead public.inquiries;
  tenant uuid;
  copy jsonb;
  conversation uuid;
  landlord uuid;
  touched uuid[] := '{}';
begin
  for lead in select * from public.inquiries where id = any (ids) and kind <> 'advertiser' order by created_at, id loop
    tenant := private.tenant_of(lead.email);
    insert into public.tenant_leads (inquiry_id, tenant_id, verdict, decided_at)
    values (lead.id, tenant, attach_leads.verdict, case when attach_leads.verdict is not null then lead.created_at end);

    for copy in
      select distinct on (asked ->> 'id') asked from jsonb_array_elements(lead.listings) as asked
      union all select null where lead.listings = '[]'
    loop
      select id into conversation from public.conversations
      where tenant_id = tenant and listing_id is not distinct from (copy ->> 'id')::uuid
      order by is_void, last_at desc limit 1 for update;
      if found then
        perform private.return_passed(array[conversation]);
      else
        select landlord_id into landlord from public.handed_landlords
        where landlord_id = (select private.landlord_of((copy ->> 'id')::uuid));
        insert into public.conversations (tenant_id, listing, brand, landlord_id, handed_at, created_at)
        values (tenant, copy, lead.brand, landlord, case when landlord is not null then lead.created_at end, lead.created_at)
        returning id into conversation;
      end if;
      perform private.add_event(conversation, 'inquiry', 'tenant', lead => lead.id, moment => lead.created_at);
      touched := touched || conversation;
    end loop;
  end loop;
  perform private.restate(touched);
end
$$;

create or replace function private.decide_lead(lead uuid, given text) returns boolean
language plpgsql as $$
declare
  affected constant uuid[] := private.conversations_of_lead(lead);
  event uuid;
begin
  perform private.lock_conversations(affected);
  update public.tenant_leads set verdict = given, decided_at = clock_timestamp()
  where inquiry_id = lead and (verdict is null or given = 'disowned' and verdict <> given);
  if not found then
    return false;
  end if;
  perform private.return_passed(affected);
  perform private.restate(affected);
  for event in select id from public.conversation_events where inquiry_id = lead and given <> 'disowned' loop
    perform private.tell('landlord', event);
  end loop;
  return true;
end
$$;

create or replace function private.follow_closed_landlord() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  perform private.take_back(array(select id from public.conversations where landlord_id = old.id), null);
  return old;
end
$$;

create or replace function private.follow_deleted_lead() returns trigger
language plpgsql security definer set search_path = '' as $$
declare
  affected constant uuid[] := array(select id from public.conversations where tenant_id = old.tenant_id);
begin
  perform from public.tenants where id = old.tenant_id for update;
  delete from public.conversation_events where inquiry_id = old.inquiry_id;
  delete from public.conversations where id = any (affected)
    and not exists (select from public.conversation_events where conversation_id = conversations.id and kind = 'inquiry');
  perform private.restate(affected);
  delete from public.tenants
  where id = old.tenant_id and not exists (select from public.tenant_leads where tenant_id = old.tenant_id);
  return null;
end
$$;

create or replace function private.follow_lead_entry(entry public.lead_entries) returns void
language plpgsql as $$
declare
  affected constant uuid[] := array(
    select id from public.conversations
    where id = any (private.conversations_of_lead(entry.inquiry_id))
      and (shown_to is null or entry.kind = 'status' and entry.body in ('won', 'closed'))
      and (entry.kind <> 'forward' or entry.listing_ids is null or listing_id is null or listing_id = any (entry.listing_ids))
  );
begin
  if entry.kind = 'note' or entry.kind = 'status' and entry.body in ('new', 'spam') then
    return;
  end if;
  perform private.lock_conversations(affected);
  if entry.kind = 'answer' then
    perform private.add_event(id, 'message', 'desk', entry.body, entry.author, moment => entry.created_at)
    from unnest(affected) as id;
    -- It may name any of the lead's spaces.
    update public.conversation_events set landlord_id = null
    where conversation_id = any (affected) and kind = 'message' and created_at = entry.created_at;
  end if;
  update public.conversation_events set awaits_answer = false
  where conversation_id = any (affected) and awaits_answer and created_at <= entry.created_at;
  perform private.restate(affected);
end
$$;

create or replace function private.follow_spam() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  perform private.restate(private.conversations_of_lead(new.id));
  return null;
end
$$;

create or replace function private.hand_over(ids uuid[], landlord uuid, admin_email text) returns uuid[]
language plpgsql as $$
declare
  handed uuid[];
  events uuid[];
begin
  perform private.lock_conversations(ids);
  with changed as (
    update public.conversations set landlord_id = landlord, handed_at = clock_timestamp()
    where id = any (ids) and landlord_id is distinct from landlord returning id
  )
  select array_agg(id) into handed from changed;

  update public.conversation_events set landlord_id = landlord
  where kind = 'message' and landlord_id is null and conversation_id in (
    select id from public.conversations
    where id = any (handed) and has_messages and not exists (select from private.rival_spaces(tenant_id, landlord))
  );
  events := array(
    select private.add_event(conversation, 'handed', 'desk', name, admin_email)
    from unnest(handed) as conversation, public.landlords where landlords.id = landlord
  );
  perform private.restate(handed);
  return events;
end
$$;

create or replace function private.lock_conversations(ids uuid[]) returns void
language plpgsql as $$
begin
  perform from public.conversations where id = any (ids) order by id for update;
end
$$;

create or replace function private.may_hold(landlord uuid, listing uuid) returns boolean
language sql stable as $$
  select coalesce(private.landlord_of(listing) = landlord, false)
$$;

create or replace function private.notes_reach(landlord uuid, lead public.inquiries) returns boolean
language sql stable as $$
  select jsonb_array_length(lead.listings) = 1
    or not exists (select from jsonb_to_recordset(lead.listings) as asked (id uuid) where not private.may_hold(landlord, id))
$$;

create or replace function private.open_conversation(
  tenant_email text, tenant_name text, listing uuid, site_brand text, words text default null,
  to_landlord uuid default null, their_words text default null
) returns uuid
language plpgsql as $$
declare
  copies constant jsonb := private.copy_listings(array[listing]);
  lead public.inquiries;
  conversation uuid;
begin
  if copies = '[]' or to_landlord is not null and not private.may_hold(to_landlord, (copies #>> '{0,id}')::uuid) then
    raise sqlstate 'PT409' using message = 'This space is no longer on offer.';
  end if;
  insert into public.inquiries (name, email, notes, brand, listings, request_hash)
  values (tenant_name, tenant_email, nullif(words, ''), site_brand, copies, '') returning * into lead;
  perform private.attach_leads(array[lead.id], 'tenant');
  conversation := (private.conversations_of_lead(lead.id))[1];

  if to_landlord is not null then
    perform private.hand_over(array[conversation], to_landlord, null);
    if their_words <> '' then
      -- It was written before the tenant agreed, so it is dated first and answers nothing.
      perform private.add_event(conversation, 'message', 'landlord', their_words, moment => now() - interval '1 ms');
      perform private.restate(array[conversation]);
    end if;
  end if;
  perform private.queue_lead_mails(lead);
  perform private.tell('landlord', id) from public.conversation_events where inquiry_id = lead.id;
  return conversation;
end
$$;

create or replace function private.queue_lead_mails(lead public.inquiries) returns void
language sql as $$
  insert into public.jobs (kind, key, payload)
  select 'mail', template || ':' || lead.id, jsonb_build_object('template', template, 'inquiry', to_jsonb(lead))
  from unnest(array['inquiry-notice', 'inquiry-receipt']) as template
$$;

create or replace function private.queue_news(reader text, recipient uuid, tenant uuid, events uuid[]) returns void
language plpgsql as $$
declare
  batch constant text := concat_ws(':', reader, recipient, tenant);
  pause constant interval := '2 minutes';
begin
  if events = '{}' then
    return;
  end if;
  perform pg_advisory_xact_lock(hashtext('news'), hashtext(batch));
  update public.jobs set
    payload = jsonb_set(payload, '{eventIds}', payload -> 'eventIds' || to_jsonb(events)),
    run_at = least(now() + pause, created_at + 5 * pause)
  where attempts = 0 and id = (
    select id from public.jobs
    where state = 'waiting' and payload ? 'batch' and payload ->> 'batch' = batch and attempts = 0 and last_error is null
    limit 1
  );
  if not found then
    insert into public.jobs (kind, key, payload, run_at) values (
      'mail', 'new-messages:' || gen_random_uuid(),
      jsonb_build_object('template', 'new-messages', 'batch', batch, 'reader', reader, 'recipient', recipient, 'eventIds', events),
      now() + pause
    );
  end if;
end
$$;

create or replace function private.queue_tenant_link(tenant uuid, site_brand text) returns void
language sql as $$
  insert into public.jobs (kind, key, payload) values (
    'mail', 'tenant-link:' || gen_random_uuid(), jsonb_build_object('template', 'tenant-link', 'tenantId', tenant, 'brand', site_brand)
  )
$$;

create or replace function private.refuse_event_edit() returns trigger
language plpgsql set search_path = '' as $$
begin
  raise exception 'What was said in a conversation is never edited.';
end
$$;

create or replace function private.restate(ids uuid[]) returns void
language plpgsql as $$
begin
  perform private.lock_conversations(ids);
  update public.conversations set
    inquiry_id = state.inquiry_id,
    tenant_name = coalesce(state.name, ''),
    is_void = not state.is_live,
    last_at = coalesce(state.last_at, last_at_before),
    has_messages = state.has_messages,
    waiting_since = case when state.is_live then state.waiting_since end,
    is_overdue = is_overdue and state.is_live and state.waiting_since is not null,
    shown_to = case when state.is_proven then landlord_id end,
    shown_at = case when state.is_proven and landlord_id is not null then greatest(state.shown_at, handed_at) end,
    shown_waiting_since = case when state.is_proven and landlord_id is not null and state.shown_waiting_since is not null
      then greatest(state.shown_waiting_since, state.proven_at, handed_at) end
  from (
    select talk.id, talk.last_at as last_at_before, derived.* from public.conversations as talk, lateral (
      select
        (array_agg(event.inquiry_id order by is_live desc, position desc) filter (where kind = 'inquiry'))[1] as inquiry_id,
        (array_agg(name order by is_proven desc, is_live desc, position desc) filter (where kind = 'inquiry'))[1] as name,
        coalesce(bool_or(kind = 'inquiry' and is_live), false) as is_live,
        coalesce(bool_or(kind = 'inquiry' and is_proven), false) as is_proven,
        coalesce(bool_or(kind = 'message'), false) as has_messages,
        max(event.created_at) filter (where is_live and kind in ('inquiry', 'message')) as last_at,
        min(event.created_at) filter (where is_live and awaits_answer) as waiting_since,
        min(decided_at) filter (where is_proven) as proven_at,
        max(coalesce(decided_at, event.created_at))
          filter (where kind = 'inquiry' and is_proven or event.landlord_id = talk.landlord_id) as shown_at,
        min(coalesce(decided_at, event.created_at)) filter (where is_proven and awaits_answer) as shown_waiting_since
      from private.events_of(talk.id) as event
    ) as derived
    where talk.id = any (ids)
  ) as state
  where conversations.id = state.id;

  insert into public.first_replies (landlord_id, conversation_id, asked_at)
  select shown_to, id, shown_waiting_since from public.conversations where id = any (ids) and shown_waiting_since is not null
  on conflict do nothing;
end
$$;

create or replace function private.return_passed(ids uuid[]) returns void
language plpgsql as $$
declare
  passed constant uuid[] := array(
    select id from public.conversations
    where id = any (ids) and landlord_id is not null and not private.may_hold(landlord_id, listing_id)
  );
begin
  if passed <> '{}' then
    perform private.take_back(passed, null);
  end if;
end
$$;

create or replace function private.take_back(ids uuid[], admin_email text) returns integer
language plpgsql as $$
declare
  taken uuid[];
begin
  perform private.lock_conversations(ids);
  with changed as (
    update public.conversations set landlord_id = null, handed_at = null
    where id = any (ids) and landlord_id is not null returning id
  )
  select coalesce(array_agg(id), '{}') into taken from changed;
  perform private.add_event(id, 'returned', 'desk', '', admin_email) from unnest(taken) as id;
  perform private.restate(taken);
  return cardinality(taken);
end
$$;

create or replace function private.tenant_of(address text) returns uuid
language sql as $$
  insert into public.tenants (email) values (lower(address))
  on conflict (email) do update set link_round = tenants.link_round returning id
$$;

create or replace function public.add_lead_entry(lead_id uuid, entry jsonb, seen_version integer default null) returns void
language plpgsql set search_path = '' as $$
declare
  lead public.inquiries;
  added public.lead_entries := jsonb_populate_record(null::public.lead_entries, entry);
begin
  select * into lead from public.inquiries where id = lead_id for update;
  if not found then
    raise sqlstate 'PT404' using message = 'This lead has been deleted.';
  end if;

  if added.kind <> 'note' then
    if lead.version is distinct from seen_version then
      perform private.refuse_conflict();
    end if;
    if added.kind = 'status' and added.body = lead.status then
      return;
    end if;
    update public.inquiries
    set status = case when added.kind = 'status' then added.body when status = 'new' then 'contacted' else status end
    where id = lead_id;
  end if;

  insert into public.lead_entries (inquiry_id, kind, author, recipient, subject, body, listing_ids)
  values (
    lead_id, added.kind, added.author, case added.kind when 'answer' then lead.email else added.recipient end,
    added.subject, added.body, added.listing_ids
  )
  returning * into added;
  perform private.follow_lead_entry(added);

  if added.recipient is not null then
    -- Whoever is told of only some spaces gets no trace of the rest, and the person's own words may name any of them.
    if added.kind = 'forward' and exists (
      select from jsonb_to_recordset(lead.listings) as asked (id uuid) where id <> all (coalesce(added.listing_ids, '{}'))
    ) then
      lead.notes := null;
      lead.listings := (
        select coalesce(jsonb_agg(asked), '[]') from jsonb_array_elements(lead.listings) as asked
        where (asked ->> 'id')::uuid = any (added.listing_ids)
      );
    end if;
    insert into public.jobs (kind, key, payload)
    values ('mail', 'lead-entry:' || added.id, jsonb_build_object(
      'template', 'lead-' || added.kind, 'inquiry', to_jsonb(lead), 'entry', to_jsonb(added)
    ));
  end if;
end
$$;

create or replace function public.add_sample_conversations(site_brand text) returns void
language plpgsql set search_path = '' as $$
declare
  landlord constant uuid := (select id from public.landlords where is_sample limit 1);
  script record;
  lead uuid;
  conversation uuid;
begin
  if exists (select from public.tenants where is_sample) then
    return;
  end if;
  for script in
    select *, format('tenant-%s@sample.invalid', place) as email, now() - make_interval(hours => hours_ago) as asked_at
    from (values
      (1, 'Sample ceramics studio', 'Creative Studio', 3, 'We are three potters. Is there power for an electric kiln, and a freight elevator?', null, null),
      (2, 'Sample design firm', 'Office', 30, 'Would you consider an 18-month term for a team of six?',
        'Yes, 18 months would work. When would you like to start?', 'The first of next month, if the space can be painted by then.'),
      (3, 'Sample photographer', 'Hybrid', 75, 'Which way do the windows face?',
        'North, so the light is even all day. You are welcome to come and see it.', null)
    ) as scripts (place, name, intended_use, hours_ago, question, answer, reply)
    join (
      select id as listing, row_number() over (order by slug) as place from public.listings
      where is_public and status = 'available' and id in (select private.listings_of(landlord))
    ) as spaces using (place)
  loop
    insert into public.tenants (email, is_sample) values (script.email, true);
    insert into public.inquiries (name, email, move_timing, intended_use, notes, brand, listings, request_hash, status, created_at)
    values (
      script.name, script.email, '1-2 Months', script.intended_use, script.question, site_brand,
      private.copy_listings(array[script.listing]), '', 'contacted', script.asked_at
    ) returning id into lead;
    perform private.attach_leads(array[lead], 'tenant');
    conversation := (private.conversations_of_lead(lead))[1];
    update public.conversations set landlord_id = landlord, handed_at = script.asked_at where id = conversation;
    if script.answer is not null then
      perform private.add_event(conversation, 'message', 'landlord', script.answer, moment => script.asked_at + interval '2 hours');
      perform private.mark_answered(conversation, 'landlord', null);
      insert into public.first_replies values (landlord, conversation, script.asked_at, script.asked_at + interval '2 hours');
    end if;
    if script.reply is not null then
      perform private.add_event(conversation, 'message', 'tenant', script.reply, moment => script.asked_at + interval '9 hours');
    end if;
    perform private.restate(array[conversation]);
  end loop;
end
$$;

create or replace function public.answer_for_lead(tenant uuid, lead_id uuid, is_theirs boolean) returns void
language plpgsql set search_path = '' as $$
begin
  if not exists (
    select from public.tenant_leads where inquiry_id = lead_id and tenant_id = tenant and (verdict is distinct from 'disowned' or not is_theirs)
  ) then
    raise sqlstate 'PT404' using message = 'This inquiry is no longer here.';
  end if;
  perform private.decide_lead(lead_id, case when is_theirs then 'tenant' else 'disowned' end);
end
$$;

create or replace function public.clear_sample_data() returns boolean
language plpgsql set search_path = '' as $$
begin
  perform private.lock_catalogue();
  delete from public.sources where is_sample;
  if not found then
    return false;
  end if;
  delete from public.inquiries
  where id in (select inquiry_id from public.tenant_leads join public.tenants on tenants.id = tenant_id where is_sample);
  delete from public.listings where is_sample;
  delete from public.buildings where is_sample;
  delete from public.permits where is_sample;
  delete from public.tax_lots where is_sample;
  delete from public.photos where is_sample;
  delete from public.market_rows where is_sample;
  delete from public.market_snapshots where is_sample;
  delete from public.signed_leases where is_sample;
  delete from public.artists where is_sample;
  delete from public.landlords where is_sample;
  return true;
end
$$;

create or replace function public.count_tasks(stale_days integer) returns jsonb
language plpgsql stable security definer set search_path = '' set plan_cache_mode = force_custom_plan as $$
begin
  perform private.refuse_non_admin();
  return jsonb_build_object(
    'overdue', (select count(*) from public.conversations where waiting_since is not null and is_overdue),
    'leads', (select count(*) from public.inquiries where status = 'new'),
    'applications', (select count(*) from public.applications where status = 'submitted'),
    'refunds', (select count(*) from public.applications where needs_attention),
    'disputes', (select count(*) from public.applications where has_dispute_due),
    'submissions', (select count(*) from public.submissions where status = 'pending'),
    'reviews', (select count(*) from public.listing_proposals where state = 'waiting'),
    'rents', (select count(*) from private.managed_listings('{"only": "held-rent"}') where publication = 'published'),
    'reports', (select count(distinct listing_id) from public.listing_reports),
    'sources', cardinality(public.failing_sources()),
    'jobs', (select count(*) from public.jobs where state <> 'done' and last_error is not null and not is_dismissed),
    'stale', (select count(*) from private.stale_listings(stale_days)),
    'artists', (select count(*) from public.artists where status = 'pending'),
    'questions', (select count(distinct wording) from public.unknown_questions)
  );
end
$$;

create or replace function public.desk_thread(conversation uuid) returns jsonb
language plpgsql stable security definer set search_path = '' as $$
begin
  perform private.refuse_non_admin();
  return (
    select private.thread_json(talk, 'desk') || jsonb_build_object(
      'tenantId', tenant_id,
      'spaceLandlord', (
        select jsonb_build_object(
          'id', id, 'name', name, 'hasMembers', exists (select from public.landlord_members where landlord_id = landlords.id)
        )
        from public.landlords where id = (select private.landlord_of(talk.listing_id))
      ),
      'rivalSpaces', (
        select coalesce(jsonb_agg(space), '[]') from private.rival_spaces(tenant_id, landlord_id) as space where landlord_id is not null
      )
    )
    from public.conversations as talk where id = conversation
  );
end
$$;

create or replace function public.end_tenant_links(tenant uuid, site_brand text default null) returns void
language plpgsql set search_path = '' as $$
begin
  update public.tenants set link_round = link_round + 1 where id = tenant;
  if found and site_brand is not null then
    perform private.queue_tenant_link(tenant, site_brand);
  end if;
end
$$;

create or replace function public.forget_old_messages(retention_days integer) returns void
language plpgsql set search_path = '' as $$
declare
  quiet constant uuid[] := array(
    select id from public.conversations where has_messages and last_at < now() - make_interval(days => retention_days)
    limit 500 for update skip locked
  );
begin
  delete from public.conversation_events where conversation_id = any (quiet) and kind = 'message';
  update public.conversations set purged_at = now() where id = any (quiet);
  perform private.restate(quiet);
end
$$;

create or replace function public.hand_all_conversations(landlord uuid, is_handed boolean) returns integer
language plpgsql security definer set search_path = '' set statement_timeout = '60s' as $$
declare
  admin_email constant text := private.admin_email();
  events uuid[];
begin
  if not exists (select from public.landlords where id = landlord) then
    raise sqlstate 'PT404' using message = 'There is no such landlord.';
  end if;
  if not is_handed then
    delete from public.handed_landlords where landlord_id = landlord;
    return private.take_back(array(select id from public.conversations where landlord_id = landlord), admin_email);
  end if;

  insert into public.handed_landlords (landlord_id) values (landlord) on conflict do nothing;
  events := private.hand_over(
    array(select id from public.conversations where listing_id in (select private.listings_of(landlord)) and not is_void),
    landlord, admin_email
  );
  perform private.queue_news('landlord', user_id, null, array(
    select event.id from public.conversation_events as event
    join public.conversations on conversations.id = conversation_id join public.tenants on tenants.id = tenant_id
    where event.id = any (events) and shown_waiting_since is not null and not is_sample
  ))
  from public.landlord_members where landlord_id = landlord;
  return cardinality(events);
end
$$;

create or replace function public.landlord_conversations(only_waiting boolean, patterns text[], skip integer, take integer)
returns jsonb
language plpgsql stable security definer set search_path = '' set plan_cache_mode = force_custom_plan as $$
declare
  landlord constant uuid := public.my_landlord();
  ids uuid[];
begin
  if landlord is null then
    raise sqlstate 'PT403' using message = 'Only a landlord can do that.';
  elsif only_waiting then
    ids := array(
      select id from public.conversations as talk
      where shown_to = landlord and shown_waiting_since is not null and (patterns = '{}' or private.mentions(talk, patterns))
      order by shown_waiting_since, id offset skip limit take
    );
  else
    ids := array(
      select id from public.conversations as talk where shown_to = landlord and (patterns = '{}' or private.mentions(talk, patterns))
      order by shown_at desc, id offset skip limit take
    );
  end if;
  return jsonb_build_object(
    'waiting', (
      select count(*) from public.conversations as talk
      where shown_to = landlord and shown_waiting_since is not null and (patterns = '{}' or private.mentions(talk, patterns))
    ),
    'all', (
      select count(*) from public.conversations as talk
      where shown_to = landlord and (patterns = '{}' or private.mentions(talk, patterns))
    ),
    'isHandedAll', exists (select from public.handed_landlords where landlord_id = landlord),
    'conversations', (
      select coalesce(jsonb_agg(private.conversation_json(talk, 'landlord') order by place), '[]')
      from unnest(ids) with ordinality as page (wanted, place), private.conversation_for(wanted, 'landlord', landlord) as talk
    )
  );
end
$$;

create or replace function public.lead_conversations(lead_id uuid) returns jsonb
language plpgsql stable security definer set search_path = '' as $$
begin
  perform private.refuse_non_admin();
  return (
    select coalesce(jsonb_agg(private.conversation_json(talk, 'desk') order by listing ->> 'address', listing ->> 'unit'), '[]')
    from public.conversations as talk where id = any (private.conversations_of_lead(lead_id))
  );
end
$$;

create or replace function public.let_lead_through(lead_id uuid) returns void
language plpgsql security definer set search_path = '' as $$
begin
  perform private.refuse_non_admin();
  if not private.decide_lead(lead_id, 'desk') then
    raise sqlstate 'PT409' using message = 'This has been settled meanwhile. Reload the page.';
  end if;
end
$$;

create or replace function public.news_for(reader text, event_ids uuid[], take integer, recipient uuid default null) returns jsonb
language plpgsql stable set search_path = '' as $$
declare
  reader_id uuid := recipient;
  address text;
begin
  if reader = 'landlord' then
    select landlord_id, email into reader_id, address from public.landlord_members where user_id = recipient;
  elsif reader = 'tenant' then
    select email into address from public.tenants where id = recipient;
  end if;
  if reader <> 'desk' and address is null then
    return null;
  end if;
  return (
    with news as materialized (
      select talk, talk.last_at, array_agg(event.id) as events
      from public.conversation_events as event, private.conversation_for(conversation_id, reader, reader_id) as talk
      where event.id = any (event_ids) and not talk.is_void and event.id in (select private.readable_events(talk, reader))
      group by talk, talk.last_at
    )
    select jsonb_build_object('address', address, 'total', (select count(*) from news), 'threads', coalesce(jsonb_agg(
      private.conversation_json(talk, reader) || jsonb_build_object('events', private.events_json(talk, reader, events))
      order by last_at
    ), '[]'))
    from (select * from news order by last_at limit take) as first
  );
end
$$;

create or replace function public.note_opened_link(tenant uuid, mailed_for uuid default null) returns void
language plpgsql set search_path = '' as $$
begin
  perform private.decide_lead(private.lead_proved_by_link(tenant, mailed_for), 'tenant');
end
$$;

create or replace function public.replace_data(transfer uuid, replaced uuid) returns void
language plpgsql security definer set search_path = '' set statement_timeout = '60s' as $$
declare
  archived jsonb;
  relations regclass[];
  lacking text;
  take_off text[];
  put_back text[];
  step text;
  seen bigint;
  sent uuid[];
  stopped uuid[];
  link_rounds jsonb;
  removed uuid[];
begin
  perform pg_advisory_xact_lock(hashtext('transfers'));
  select layout into archived from public.transfers where id = transfer and kind = 'restore' for update;
  if not found then
    raise sqlstate 'PT409' using message = 'Another restore has taken the place of this one.';
  end if;
  select min(name) into lacking from jsonb_object_keys(archived -> 'columns') as name
  where name not in (select sources.name from private.copied_sources() as sources);
  if lacking is not null then
    raise sqlstate 'PT409' using message = format('The backup has the table %s, and this database does not.', lacking);
  end if;

  relations := array(select relation from private.copied_tables() where archived -> 'columns' ? name);
  -- An import then waits between two batches, and does not compete for the tables.
  perform private.lock_catalogue();
  perform private.lock_all(array_to_string(relations, ', ') || ', auth.users');
  perform private.copy_out(replaced, 'replaced');
  seen := (select max(version) from public.content_versions);
  sent := array(select id from public.jobs where kind = 'mail' and state = 'done');
  stopped := array(select id from public.stopped_alerts);
  link_rounds := (select jsonb_object_agg(id, link_round) from public.tenants where link_round > 1);
  removed := array(select id from auth.users except select user_id from public.user_roles);

  select array_agg(off order by stage), array_agg(back order by stage desc) into take_off, put_back from (
    select 1, format('alter table %s drop constraint %I', conrelid::regclass, conname),
      format('alter table %s add constraint %I %s', conrelid::regclass, conname, pg_get_constraintdef(oid))
    from pg_constraint where contype = 'f' and (conrelid = any (relations) or confrelid = any (relations))
    union all
    select 2, format('drop index %s', indexrelid::regclass), pg_get_indexdef(indexrelid)
    from pg_index where indrelid = any (relations) and not indisunique and not indisexclusion
    union all
    select 3, format('alter table %s disable trigger %I', tgrelid::regclass, tgname),
      format('alter table %s enable trigger %I', tgrelid::regclass, tgname)
    from pg_trigger where tgrelid = any (relations) and not tgisinternal and tgenabled = 'O'
  ) as steps (stage, off, back);

  foreach step in array take_off loop
    execute step;
  end loop;
  execute format('truncate %s', array_to_string(relations, ', '));
  perform private.replace_accounts((
    select jsonb_agg((
      select jsonb_object_agg(name, line::jsonb -> (place::integer - 1))
      from jsonb_array_elements_text(archived #> '{columns,auth.users}') with ordinality as columns (name, place)
    ))
    from public.transfer_parts, string_to_table(content, E'\n') as line
    where transfer_id = transfer and table_name = 'auth.users'
  ));
  perform private.copy_in(transfer, relation, name, archived -> 'columns' -> name)
  from private.copied_tables() where relation = any (relations);
  foreach step in array put_back loop
    execute step;
  end loop;

  -- Mail that was waiting in the backup, and has gone since, does not go again.
  update public.jobs set state = 'done', last_error = null, finished_at = now()
  where state <> 'done' and id in (select unnest(sent));

  -- A tenant's links that have been ended since stay ended.
  update public.tenants set link_round = (link_rounds ->> id::text)::integer where link_round < (link_rounds ->> id::text)::integer;

  -- Whoever has unsubscribed since stays so. An address goes with its last alert.
  insert into public.stopped_alerts select unnest(stopped) on conflict do nothing;
  delete from public.alerts where id in (select id from public.stopped_alerts);

  -- So does an admin who has been removed, unless the backup has no other.
  with dismissed as (
    delete from public.user_roles
    where user_id = any (removed) and exists (select from public.user_roles where user_id <> all (removed))
    returning user_id
  )
  update auth.users set encrypted_password = '' where id in (select user_id from dismissed);

  -- Unlike setval, this is undone if the transaction fails.
  for step in
    select format('alter sequence %I.%I restart with %s', schemaname, sequencename, value::bigint)
    from pg_sequences join jsonb_each_text(archived -> 'sequences') on key = schemaname || '.' || sequencename
  loop
    execute step;
  end loop;

  -- Numbers that no running site has seen, so that it expires every page.
  update public.content_versions set version = greatest(version, seen) + 1 where true;
  delete from public.transfers where id = transfer;
  update public.transfers set touched_at = clock_timestamp() where id = replaced;
end
$$;

create or replace function public.request_tenant_link(address text, site_brand text, daily_limit integer) returns void
language plpgsql set search_path = '' as $$
declare
  tenant constant uuid := (
    select id from public.tenants where email = lower(address) and not is_sample
      and exists (select from public.conversations where tenant_id = tenants.id and not is_void)
  );
begin
  if tenant is not null then
    perform public.count_request('tenant-link', tenant::text, daily_limit, 86400);
    perform private.queue_tenant_link(tenant, site_brand);
  end if;
exception when sqlstate 'PT429' then
  return;
end
$$;

create or replace function public.return_passed_conversations() returns void
language plpgsql set search_path = '' as $$
begin
  perform private.return_passed(array(
    select id from public.conversations where landlord_id = landlords.id
      and listing_id not in (select private.listings_of(landlords.id))
  ))
  from public.landlords where exists (select from public.conversations where landlord_id = landlords.id);
end
$$;

create or replace function public.settle_conversation(conversation uuid, by_side text, seen integer, sender uuid default null)
returns void
language plpgsql set search_path = '' as $$
begin
  perform private.locked_for(conversation, by_side, sender);
  perform private.mark_answered(conversation, by_side, seen);
  perform private.restate(array[conversation]);
end
$$;

create or replace function public.share_messages(conversation uuid, event_ids uuid[]) returns void
language plpgsql security definer set search_path = '' as $$
begin
  perform private.refuse_non_admin();
  perform private.lock_conversations(array[conversation]);
  update public.conversation_events set landlord_id = (select landlord_id from public.conversations where id = conversation)
  where conversation_id = conversation and id = any (event_ids) and kind = 'message' and landlord_id is null;
  perform private.restate(array[conversation]);
end
$$;

create or replace function public.submit_inquiry(form jsonb, listing_ids uuid[], visitor text, hourly_limit integer)
returns uuid
language plpgsql set search_path = '' as $$
declare
  sent public.inquiries := jsonb_populate_record(null::public.inquiries, form);
  stored public.inquiries;
  copies jsonb := private.copy_listings(listing_ids);
begin
  if sent.idempotency_key is not null then
    perform pg_advisory_xact_lock(hashtext('inquiry'), hashtext(sent.idempotency_key));
    select * into stored from public.inquiries where idempotency_key = sent.idempotency_key;
    if found and stored.request_hash = sent.request_hash then
      return stored.id;
    elsif found then
      raise sqlstate 'PT400' using message = 'This Idempotency-Key was already used for a different inquiry.';
    end if;
  end if;

  if jsonb_array_length(copies) <> cardinality(listing_ids) then
    raise sqlstate 'PT400' using hint = 'listingIds', message = case sent.kind
      when 'tour' then 'This space is no longer on the site.'
      else 'A space on your list is no longer on the site. Please remove it and try again.'
    end;
  end if;
  perform public.count_request('inquiry', visitor, hourly_limit, 3600);

  insert into public.inquiries (
    kind, name, email, phone, company, move_timing, intended_use, tour_times, notes, brand, listings,
    landing_page, referrer, idempotency_key, request_hash
  )
  values (
    sent.kind, sent.name, sent.email, sent.phone, sent.company, sent.move_timing, sent.intended_use,
    coalesce(sent.tour_times, '{}'), sent.notes, sent.brand, copies,
    sent.landing_page, sent.referrer, sent.idempotency_key, sent.request_hash
  )
  returning * into stored;

  if sent.kind in ('listing', 'tour') and form ->> 'visit_id' is not null then
    insert into public.inquiring_visits (visit_id) values ((form ->> 'visit_id')::uuid) on conflict do nothing;
  end if;

  perform private.attach_leads(array[stored.id]);
  perform private.queue_lead_mails(stored);
  return stored.id;
end
$$;

create or replace function public.waiting_conversations(patterns text[], skip integer, take integer) returns jsonb
language plpgsql stable security definer set search_path = '' set plan_cache_mode = force_custom_plan as $$
begin
  perform private.refuse_non_admin();
  return jsonb_build_object(
    'total', (
      select count(*) from public.conversations as talk
      where waiting_since is not null and (patterns = '{}' or private.mentions(talk, patterns))
    ),
    'conversations', (
      select coalesce(jsonb_agg(private.conversation_json(talk, 'desk') order by waiting_since, id), '[]') from (
        select talk, waiting_since, id from public.conversations as talk
        where waiting_since is not null and (patterns = '{}' or private.mentions(talk, patterns))
        order by waiting_since, id offset skip limit take
      ) as page
    )
  );
end
$$;

create or replace function public.waiting_leads(lead_ids uuid[]) returns uuid[]
language plpgsql stable security definer set search_path = '' as $$
begin
  perform private.refuse_non_admin();
  return array(
    select distinct event.inquiry_id from public.conversation_events as event join public.conversations on conversations.id = conversation_id
    where event.inquiry_id = any (lead_ids) and waiting_since is not null
  );
end
$$;

create index jobs_gathering on public.jobs ((payload ->> 'batch')) where state = 'waiting' and payload ? 'batch';

create trigger follow_spam after update of status on public.inquiries
  for each row when ((old.status = 'spam') <> (new.status = 'spam')) execute function private.follow_spam();

create trigger return_conversations before delete on public.landlords
  for each row execute function private.follow_closed_landlord();

create policy "admins read" on public.handed_landlords for select to authenticated using ((select public.is_admin()));

create policy "admins read" on public.tenants for select to authenticated using ((select public.is_admin()));
revoke all on function private.admin_email() from public;
grant execute on function private.admin_email() to service_role;
revoke all on function private.attach_leads(uuid[], text) from public;
grant execute on function private.attach_leads(uuid[], text) to service_role;
revoke all on function private.decide_lead(uuid, text) from public;
grant execute on function private.decide_lead(uuid, text) to service_role;
revoke all on function private.follow_closed_landlord() from public;
grant execute on function private.follow_closed_landlord() to service_role;
revoke all on function private.follow_deleted_lead() from public;
grant execute on function private.follow_deleted_lead() to service_role;
revoke all on function private.follow_lead_entry(public.lead_entries) from public;
grant execute on function private.follow_lead_entry(public.lead_entries) to service_role;
revoke all on function private.follow_spam() from public;
grant execute on function private.follow_spam() to service_role;
revoke all on function private.hand_over(uuid[], uuid, text) from public;
grant execute on function private.hand_over(uuid[], uuid, text) to service_role;
revoke all on function private.lock_conversations(uuid[]) from public;
grant execute on function private.lock_conversations(uuid[]) to service_role;
revoke all on function private.may_hold(uuid, uuid) from public;
grant execute on function private.may_hold(uuid, uuid) to service_role;
revoke all on function private.notes_reach(uuid, public.inquiries) from public;
grant execute on function private.notes_reach(uuid, public.inquiries) to service_role;
revoke all on function private.open_conversation(text, text, uuid, text, text, uuid, text) from public;
grant execute on function private.open_conversation(text, text, uuid, text, text, uuid, text) to service_role;
revoke all on function private.queue_lead_mails(public.inquiries) from public;
grant execute on function private.queue_lead_mails(public.inquiries) to service_role;
revoke all on function private.queue_news(text, uuid, uuid, uuid[]) from public;
grant execute on function private.queue_news(text, uuid, uuid, uuid[]) to service_role;
revoke all on function private.queue_tenant_link(uuid, text) from public;
grant execute on function private.queue_tenant_link(uuid, text) to service_role;
revoke all on function private.refuse_event_edit() from public;
grant execute on function private.refuse_event_edit() to service_role;
revoke all on function private.restate(uuid[]) from public;
grant execute on function private.restate(uuid[]) to service_role;
revoke all on function private.return_passed(uuid[]) from public;
grant execute on function private.return_passed(uuid[]) to service_role;
revoke all on function private.take_back(uuid[], text) from public;
grant execute on function private.take_back(uuid[], text) to service_role;
revoke all on function private.tenant_of(text) from public;
grant execute on function private.tenant_of(text) to service_role;
revoke all on function public.add_sample_conversations(text) from public;
grant execute on function public.add_sample_conversations(text) to service_role;
revoke all on function public.answer_for_lead(uuid, uuid, boolean) from public;
grant execute on function public.answer_for_lead(uuid, uuid, boolean) to service_role;
revoke all on function public.desk_thread(uuid) from public;
grant execute on function public.desk_thread(uuid) to authenticated;
revoke all on function public.end_tenant_links(uuid, text) from public;
grant execute on function public.end_tenant_links(uuid, text) to service_role;
revoke all on function public.forget_old_messages(integer) from public;
grant execute on function public.forget_old_messages(integer) to service_role;
revoke all on function public.hand_all_conversations(uuid, boolean) from public;
grant execute on function public.hand_all_conversations(uuid, boolean) to authenticated;
revoke all on function public.landlord_conversations(boolean, text[], integer, integer) from public;
grant execute on function public.landlord_conversations(boolean, text[], integer, integer) to authenticated;
revoke all on function public.lead_conversations(uuid) from public;
grant execute on function public.lead_conversations(uuid) to authenticated;
revoke all on function public.let_lead_through(uuid) from public;
grant execute on function public.let_lead_through(uuid) to authenticated;
revoke all on function public.news_for(text, uuid[], integer, uuid) from public;
grant execute on function public.news_for(text, uuid[], integer, uuid) to service_role;
revoke all on function public.note_opened_link(uuid, uuid) from public;
grant execute on function public.note_opened_link(uuid, uuid) to service_role;
revoke all on function public.request_tenant_link(text, text, integer) from public;
grant execute on function public.request_tenant_link(text, text, integer) to service_role;
revoke all on function public.return_passed_conversations() from public;
grant execute on function public.return_passed_conversations() to service_role;
revoke all on function public.settle_conversation(uuid, text, integer, uuid) from public;
grant execute on function public.settle_conversation(uuid, text, integer, uuid) to service_role;
revoke all on function public.share_messages(uuid, uuid[]) from public;
grant execute on function public.share_messages(uuid, uuid[]) to authenticated;
revoke all on function public.waiting_conversations(text[], integer, integer) from public;
grant execute on function public.waiting_conversations(text[], integer, integer) to authenticated;
revoke all on function public.waiting_leads(uuid[]) from public;
grant execute on function public.waiting_leads(uuid[]) to authenticated;
grant select on table public.handed_landlords to authenticated;
grant all on table public.handed_landlords to service_role;
grant select on table public.tenants to authenticated;
grant all on table public.tenants to service_role;

create table public.conversations (
  id uuid primary key default gen_random_uuid(),
  tenant_id uuid not null references public.tenants on delete cascade,
  -- A copy, as a lead has. Null for a message that is about no space.
  listing jsonb,
  listing_id uuid generated always as ((listing ->> 'id')::uuid) stored,
  brand text not null,
  -- Who answers. Null is the desk.
  landlord_id uuid references public.landlords on delete set null,
  handed_at timestamptz,
  -- The desk has been told of the present wait.
  is_overdue boolean not null default false,
  -- When its messages were last deleted for their age.
  purged_at timestamptz,
  created_at timestamptz not null default now(),

  -- private.restate derives the rest from the events.
  inquiry_id uuid,
  tenant_name text not null default '',
  -- Every lead in it is spam, or was disowned.
  is_void boolean not null default false,
  last_at timestamptz not null default now(),
  waiting_since timestamptz,
  has_messages boolean not null default false,
  -- The same as its landlord sees it. All are null until a lead in it is vouched for.
  shown_to uuid,
  shown_at timestamptz,
  shown_waiting_since timestamptz
);

alter table public.conversations
  enable row level security;

create table public.first_replies (
  landlord_id uuid not null references public.landlords on delete cascade,
  conversation_id uuid not null references public.conversations on delete cascade,
  asked_at timestamptz not null,
  replied_at timestamptz,
  primary key (landlord_id, conversation_id)
);

alter table public.first_replies
  enable row level security;

create table public.tenant_leads (
  inquiry_id uuid primary key references public.inquiries on delete cascade,
  tenant_id uuid not null references public.tenants on delete cascade,
  verdict text check (verdict in ('tenant', 'desk', 'disowned')),
  decided_at timestamptz
);

alter table public.tenant_leads
  enable row level security;

create or replace function private.conversation_for(conversation uuid, reader text, reader_id uuid) returns setof public.conversations
language sql stable as $$
  select * from public.conversations
  where id = conversation and case reader
    when 'desk' then true
    when 'tenant' then tenant_id = reader_id and not is_void
    when 'landlord' then shown_to = reader_id and private.may_hold(reader_id, listing_id)
  end
$$;

create or replace function private.conversation_json(talk public.conversations, reader text) returns jsonb
language plpgsql stable as $$
begin
  return jsonb_build_object(
    'id', talk.id, 'brand', talk.brand, 'tenantName', talk.tenant_name,
    'leadId', case when reader = 'desk' then talk.inquiry_id end,
    'isSample', (select is_sample from public.tenants where id = talk.tenant_id),
    'isVoid', talk.is_void, 'isOverdue', reader = 'desk' and talk.is_overdue, 'isPurged', talk.purged_at is not null,
    'space', case when talk.listing is not null then jsonb_build_object(
      'id', talk.listing_id, 'address', talk.listing -> 'address', 'unit', talk.listing -> 'unit', 'floor', talk.listing -> 'floor',
      'slug', talk.listing -> 'slug', 'status', 'gone'
    ) || coalesce((
      select jsonb_build_object('slug', slug, 'status', case when is_public then status else 'withdrawn' end)
      from private.shown_listings() as listings where id = talk.listing_id and private.has_page(listings)
    ), '{}') end,
    'landlordName', (select name from public.landlords where id = talk.landlord_id),
    'isHeldBack', talk.landlord_id is not null and talk.shown_to is null,
    'lastAt', case when reader = 'landlord' then talk.shown_at else talk.last_at end,
    'waitingSince', case when reader = 'landlord' then talk.shown_waiting_since else talk.waiting_since end,
    'last', (
      select jsonb_build_object('side', side, 'kind', coalesce(lead.kind, event.kind), 'excerpt', left(case
        when lead.id is null then body
        when reader <> 'landlord' or private.notes_reach(talk.shown_to, lead) then coalesce(lead.notes, '')
        else ''
      end, 160))
      from (
        select * from public.conversation_events
        where conversation_id = talk.id and kind in ('inquiry', 'message') and id in (select private.readable_events(talk, reader))
        order by created_at desc, position desc limit 1
      ) as event
      left join public.inquiries as lead on lead.id = event.inquiry_id
    )
  );
end
$$;

create or replace function private.follow_merges(listing_ids uuid[]) returns void
language sql as $$
  update public.inquiries
  set listings = (
    select jsonb_agg(private.followed_copy(copy) order by place)
    from jsonb_array_elements(listings) with ordinality as copies (copy, place)
  )
  where exists (
    select from jsonb_array_elements(listings) as copy
    where (coalesce(copy -> 'asked', copy) ->> 'id')::uuid in (select unnest(listing_ids))
  );
  update public.conversations set listing = private.followed_copy(listing)
  where (coalesce(listing -> 'asked', listing) ->> 'id')::uuid in (select unnest(listing_ids));
  update public.applications set listing = private.followed_copy(listing)
  where (coalesce(listing -> 'asked', listing) ->> 'id')::uuid in (select unnest(listing_ids));
$$;

create or replace function private.locked_for(conversation uuid, reader text, reader_id uuid) returns public.conversations
language plpgsql as $$
declare
  talk public.conversations;
begin
  perform private.lock_conversations(array[conversation]);
  perform private.return_passed(array[conversation]);
  select * into talk from private.conversation_for(conversation, reader, reader_id);
  if not found then
    raise sqlstate 'PT404' using message = 'This conversation is no longer here.';
  end if;
  return talk;
end
$$;

create or replace function private.mentions(talk public.conversations, patterns text[]) returns boolean
language sql immutable as $$
  select patterns = '{}'
    or lower(concat_ws(' ', talk.tenant_name, talk.listing ->> 'address', talk.listing ->> 'unit')) like all (patterns)
$$;

create or replace function private.reply_minutes(landlord uuid) returns table (asked_at timestamptz, minutes numeric)
language sql stable as $$
  select asked_at, extract(epoch from replied_at - asked_at) / 60
  from public.first_replies join public.conversations on id = conversation_id
  where first_replies.landlord_id = landlord and not is_void
$$;

create or replace function private.rival_spaces(tenant uuid, landlord uuid) returns setof jsonb
language sql stable as $$
  select listing from public.conversations
  where tenant_id = tenant and listing is not null and not private.may_hold(landlord, listing_id)
$$;

create or replace function private.tell(reader text, event uuid) returns void
language plpgsql as $$
declare
  talk public.conversations;
begin
  select conversations.* into talk from public.conversation_events
  join public.conversations on conversations.id = conversation_id join public.tenants on tenants.id = tenant_id
  where conversation_events.id = event and not is_sample;
  if not found then
    return;
  elsif reader = 'landlord' then
    perform private.queue_news(reader, user_id, talk.tenant_id, array[event])
    from public.landlord_members where landlord_id = talk.shown_to;
  else
    perform private.queue_news(reader, case reader when 'tenant' then talk.tenant_id end, talk.tenant_id, array[event]);
  end if;
end
$$;

create or replace function public.hand_conversation(conversation uuid, landlord uuid default null) returns void
language plpgsql security definer set search_path = '' as $$
declare
  admin_email constant text := private.admin_email();
  talk public.conversations;
begin
  select * into talk from public.conversations where id = conversation for update;
  if not found then
    raise sqlstate 'PT404' using message = 'This conversation has been deleted.';
  elsif landlord is null then
    perform private.take_back(array[conversation], admin_email);
  elsif private.may_hold(landlord, talk.listing_id) then
    perform private.tell('landlord', event) from unnest(private.hand_over(array[conversation], landlord, admin_email)) as event;
  else
    raise sqlstate 'PT409' using message = 'This space is not that landlord’s now. Reload the page.';
  end if;
end
$$;

create or replace function public.overdue_conversations(ids uuid[], take integer) returns jsonb
language sql stable set search_path = '' as $$
  with late as (select talk, waiting_since from public.conversations as talk where id = any (ids) and is_overdue)
  select jsonb_build_object(
    'total', (select count(*) from late),
    'conversations', coalesce(jsonb_agg(private.conversation_json(talk, 'desk') order by waiting_since), '[]')
  )
  from (select * from late order by waiting_since limit take) as first
$$;

create or replace function public.post_message(
  conversation uuid, by_side text, words text, attachment_ids uuid[], hourly_limit integer,
  sender uuid default null, by_author text default null, seen integer default null
) returns void
language plpgsql set search_path = '' as $$
declare
  talk constant public.conversations := private.locked_for(conversation, by_side, sender);
  event uuid;
begin
  if talk.is_void then
    raise sqlstate 'PT409' using message = 'This lead is spam or was disowned, so nothing can be sent.';
  end if;
  -- A form that is posted without script has no key, so its repeat is known by its words.
  if attachment_ids = '{}' and exists (
    select from (select * from public.conversation_events where conversation_id = conversation order by position desc limit 1) as last
    where kind = 'message' and side = by_side and author is not distinct from by_author and body = words
      and created_at > now() - interval '10 minutes'
  ) then
    return;
  end if;
  if by_side <> 'tenant' and exists (
    select from public.conversation_events
    where conversation_id = conversation and position > seen and kind = 'message' and side <> 'tenant'
      and author is distinct from by_author and id in (select private.readable_events(talk, by_side))
  ) then
    perform private.refuse_conflict();
  end if;
  -- What the desk wrote for the tenant alone must not reach a landlord who has been handed it meanwhile.
  if by_side = 'desk' and exists (
    select from public.conversation_events where conversation_id = conversation and position > seen and kind = 'handed'
  ) then
    perform private.refuse_conflict();
  end if;
  perform public.count_request('message', coalesce(sender::text, by_side), hourly_limit, 3600);

  event := private.add_event(conversation, 'message', by_side, words, by_author);
  update public.message_attachments set event_id = event where id = any (attachment_ids) and event_id is null;
  if by_side <> 'tenant' then
    perform private.mark_answered(conversation, by_side, seen);
    update public.inquiries set status = 'contacted' where status = 'new' and id in (
      select inquiry_id from private.events_of(conversation) where is_live and (by_side = 'desk' or is_proven)
    );
    update public.first_replies set replied_at = clock_timestamp()
    where by_side = 'landlord' and landlord_id = sender and conversation_id = conversation and replied_at is null;
  end if;
  perform private.restate(array[conversation]);
  perform private.tell(case
    when by_side <> 'tenant' then 'tenant'
    when exists (select from public.landlord_members where landlord_id = talk.shown_to) then 'landlord'
    else 'desk'
  end, event);
end
$$;

create or replace function public.tell_of_overdue(cutoff text) returns void
language sql set search_path = '' as $$
  with late as (
    update public.conversations set is_overdue = true
    where waiting_since <= cutoff::timestamp at time zone 'America/New_York' and not is_overdue
      and not exists (select from public.tenants where id = tenant_id and is_sample)
    returning id
  )
  insert into public.jobs (kind, key, payload)
  select 'mail', 'overdue-tenants:' || gen_random_uuid(), jsonb_build_object('template', 'overdue-tenants', 'ids', jsonb_agg(id))
  from late having count(*) > 0
$$;

create index conversations_handed on public.conversations (landlord_id, listing_id) where landlord_id is not null;

create index conversations_of_listing on public.conversations (listing_id);

create index conversations_of_tenant on public.conversations (tenant_id, listing_id);

create index conversations_quiet on public.conversations (last_at) where has_messages;

create index conversations_shown_waiting on public.conversations (shown_to, shown_waiting_since, id)
  where shown_waiting_since is not null;

create index conversations_shown on public.conversations (shown_to, shown_at desc, id) where shown_to is not null;

create index conversations_waiting on public.conversations (waiting_since, id) where waiting_since is not null;

create index first_replies_conversation on public.first_replies (conversation_id);

create index tenant_leads_tenant on public.tenant_leads (tenant_id);

create trigger follow_deleted_lead after delete on public.tenant_leads
  for each row execute function private.follow_deleted_lead();

create policy "admins read" on public.conversations for select to authenticated using ((select public.is_admin()));

create policy "admins read" on public.first_replies for select to authenticated using ((select public.is_admin()));

create policy "admins read" on public.tenant_leads for select to authenticated using ((select public.is_admin()));
revoke all on function private.conversation_for(uuid, text, uuid) from public;
grant execute on function private.conversation_for(uuid, text, uuid) to service_role;
revoke all on function private.conversation_json(public.conversations, text) from public;
grant execute on function private.conversation_json(public.conversations, text) to service_role;
revoke all on function private.locked_for(uuid, text, uuid) from public;
grant execute on function private.locked_for(uuid, text, uuid) to service_role;
revoke all on function private.mentions(public.conversations, text[]) from public;
grant execute on function private.mentions(public.conversations, text[]) to service_role;
revoke all on function private.reply_minutes(uuid) from public;
grant execute on function private.reply_minutes(uuid) to service_role;
revoke all on function private.rival_spaces(uuid, uuid) from public;
grant execute on function private.rival_spaces(uuid, uuid) to service_role;
revoke all on function private.tell(text, uuid) from public;
grant execute on function private.tell(text, uuid) to service_role;
revoke all on function public.hand_conversation(uuid, uuid) from public;
grant execute on function public.hand_conversation(uuid, uuid) to authenticated;
revoke all on function public.overdue_conversations(uuid[], integer) from public;
grant execute on function public.overdue_conversations(uuid[], integer) to service_role;
revoke all on function public.post_message(uuid, text, text, uuid[], integer, uuid, text, integer) from public;
grant execute
  on function public.post_message(uuid, text, text, uuid[], integer, uuid, text, integer)
  to service_role;
revoke all on function public.tell_of_overdue(text) from public;
grant execute on function public.tell_of_overdue(text) to service_role;
grant select on table public.conversations to authenticated;
grant all on table public.conversations to service_role;
grant select on table public.first_replies to authenticated;
grant all on table public.first_replies to service_role;
grant select on table public.tenant_leads to authenticated;
grant all on table public.tenant_leads to service_role;

create table public.conversation_events (
  id uuid primary key default gen_random_uuid(),
  conversation_id uuid not null references public.conversations on delete cascade,
  position integer not null,
  kind text not null check (kind in ('inquiry', 'message', 'handed', 'returned')),
  side text not null check (side in ('tenant', 'desk', 'landlord')),
  -- The admin's or the member's address, which only their own side and the desk see.
  author text,
  -- For `handed`, the landlord's name. An inquiry's words stay in its lead.
  body text not null default '',
  inquiry_id uuid references public.tenant_leads on delete cascade,
  created_at timestamptz not null default clock_timestamp(),
  -- The one landlord who may read a message. It has no foreign key, so it never passes to another.
  landlord_id uuid,
  awaits_answer boolean not null default false,
  unique (conversation_id, position),
  check ((kind = 'inquiry') = (inquiry_id is not null))
);

alter table public.conversation_events
  enable row level security;

create table public.message_attachments (
  id uuid primary key default gen_random_uuid(),
  event_id uuid references public.conversation_events on delete set null,
  name text not null,
  content_type text not null,
  size integer not null,
  key_id text not null,
  created_at timestamptz not null default clock_timestamp()
);

alter table public.message_attachments
  enable row level security;

create or replace function private.add_event(
  conversation uuid, of_kind text, by_side text, words text default '', by_author text default null,
  lead uuid default null, moment timestamptz default clock_timestamp()
) returns uuid
language sql as $$
  insert into public.conversation_events (
    conversation_id, position, kind, side, author, body, inquiry_id, created_at, landlord_id, awaits_answer
  )
  select id, (select coalesce(max(position), 0) + 1 from public.conversation_events where conversation_id = conversation),
    of_kind, by_side, by_author, words, lead, moment, case when of_kind in ('message', 'handed') then landlord_id end,
    by_side = 'tenant'
  from public.conversations where id = conversation
  returning id
$$;

create or replace function private.conversations_of_lead(lead uuid) returns uuid[]
language sql stable as $$
  select array(select distinct conversation_id from public.conversation_events where inquiry_id = lead)
$$;

create or replace function private.events_of(conversation uuid) returns table (
  id uuid, "position" integer, kind text, side text, inquiry_id uuid, landlord_id uuid, awaits_answer boolean,
  created_at timestamptz, name text, decided_at timestamptz, is_live boolean, is_proven boolean
)
language sql stable as $$
  select event.id, event.position, event.kind, side, event.inquiry_id, landlord_id, awaits_answer, event.created_at,
    lead.name, decided_at,
    event.inquiry_id is null or (lead.status <> 'spam' and verdict is distinct from 'disowned'),
    event.inquiry_id is null or (lead.status <> 'spam' and coalesce(verdict in ('tenant', 'desk'), false))
  from public.conversation_events as event
  left join public.tenant_leads on tenant_leads.inquiry_id = event.inquiry_id
  left join public.inquiries as lead on lead.id = event.inquiry_id
  where conversation_id = conversation
$$;

create or replace function private.lead_proved_by_link(tenant uuid, mailed_for uuid) returns uuid
language sql stable as $$
  select inquiry_id from public.tenant_leads as lead
  where tenant_id = tenant and verdict is null
    and (inquiry_id = mailed_for or not exists (select from public.tenant_leads where tenant_id = tenant and inquiry_id <> lead.inquiry_id))
    and not exists (
      select from unnest(private.conversations_of_lead(lead.inquiry_id)) as conversation, private.events_of(conversation) as event
      where event.kind = 'inquiry' and event.is_proven
    )
$$;

create or replace function private.mark_answered(conversation uuid, by_side text, seen integer) returns void
language sql as $$
  update public.conversation_events set awaits_answer = false
  where id in (
    select id from private.events_of(conversation)
    where awaits_answer and (seen is null or position <= seen) and (by_side = 'desk' or is_proven)
  )
$$;

create or replace function private.readable_events(conversation public.conversations, reader text) returns setof uuid
language sql stable as $$
  select id from private.events_of(conversation.id)
  where case reader
    when 'desk' then true
    when 'tenant' then is_live
    else conversation.shown_to is not null and (kind = 'inquiry' and is_proven or landlord_id = conversation.shown_to)
  end
$$;

create or replace function public.attachment_for(attachment uuid, reader text, reader_id uuid default null)
returns setof public.message_attachments
language sql stable set search_path = '' as $$
  select file.* from public.message_attachments as file join public.conversation_events as event on event.id = event_id,
    private.conversation_for(conversation_id, reader, reader_id) as talk
  where file.id = attachment and event.id in (select private.readable_events(talk, reader))
$$;

create or replace function public.count_sealed(key_ids text[], is_under boolean) returns jsonb
language sql stable set search_path = '' as $$
  select jsonb_build_object(
    'identities', (
      select count(*) from public.application_identities where (split_part(sealed, ':', 1) = any (key_ids)) = is_under
    ),
    'documents', (
      select count(*) from public.application_documents where key_id is not null and (key_id = any (key_ids)) = is_under
    ) + (select count(*) from public.message_attachments where (key_id = any (key_ids)) = is_under)
  )
$$;

create index conversation_events_of_lead on public.conversation_events (inquiry_id) where inquiry_id is not null;

create index message_attachments_event on public.message_attachments (event_id);

create trigger never_edited before update of conversation_id, position, kind, side, author, body, inquiry_id
  on public.conversation_events for each row execute function private.refuse_event_edit();

create policy "admins read" on public.conversation_events for select to authenticated using ((select public.is_admin()));

create policy "admins read" on public.message_attachments for select to authenticated using ((select public.is_admin()));
revoke all on function private.add_event(uuid, text, text, text, text, uuid, timestamp with time zone) from public;
grant execute
  on function private.add_event(uuid, text, text, text, text, uuid, timestamp with time zone)
  to service_role;
revoke all on function private.conversations_of_lead(uuid) from public;
grant execute on function private.conversations_of_lead(uuid) to service_role;
revoke all on function private.events_of(uuid) from public;
grant execute on function private.events_of(uuid) to service_role;
revoke all on function private.lead_proved_by_link(uuid, uuid) from public;
grant execute on function private.lead_proved_by_link(uuid, uuid) to service_role;
revoke all on function private.mark_answered(uuid, text, integer) from public;
grant execute on function private.mark_answered(uuid, text, integer) to service_role;
revoke all on function private.readable_events(public.conversations, text) from public;
grant execute on function private.readable_events(public.conversations, text) to service_role;
revoke all on function public.attachment_for(uuid, text, uuid) from public;
grant execute on function public.attachment_for(uuid, text, uuid) to service_role;
grant select on table public.conversation_events to authenticated;
grant all on table public.conversation_events to service_role;
grant select on table public.message_attachments to authenticated;
grant all on table public.message_attachments to service_role;

create or replace function private.events_json(talk public.conversations, reader text, among uuid[] default null) returns jsonb
language sql stable as $$
  select coalesce(jsonb_agg(jsonb_build_object(
    'id', event.id, 'position', position, 'kind', event.kind, 'side', side, 'createdAt', event.created_at,
    'author', case when reader in ('desk', side) then author end,
    -- The desk may have heard from an earlier landlord of the space too.
    'landlordName', case when side = 'landlord' then (select name from public.landlords where id = event.landlord_id) end,
    'body', case
      when lead.id is null then body
      when reader <> 'landlord' or private.notes_reach(talk.shown_to, lead) then coalesce(lead.notes, '')
      else ''
    end,
    'isWithheld', reader <> 'landlord' and talk.landlord_id is not null and case event.kind
      when 'message' then event.landlord_id is distinct from talk.landlord_id
      when 'inquiry' then lead.notes is not null and not private.notes_reach(talk.landlord_id, lead)
      else false
    end,
    'isShareable', reader = 'desk' and event.kind = 'message' and talk.landlord_id is not null and event.landlord_id is null,
    'inquiry', case when lead.id is not null then jsonb_build_object(
      'id', case when reader <> 'landlord' then lead.id end, 'kind', lead.kind, 'name', lead.name, 'email', lead.email,
      'phone', phone, 'moveTiming', move_timing, 'intendedUse', intended_use, 'tourTimes', tour_times,
      'verdict', verdict, 'isSpam', status = 'spam'
    ) end,
    'attachments', (
      select coalesce(jsonb_agg(jsonb_build_object('id', id, 'name', name, 'size', size) order by created_at), '[]')
      from public.message_attachments where event_id = event.id
    )
  ) order by event.created_at, position), '[]')
  from public.conversation_events as event
  left join public.tenant_leads on tenant_leads.inquiry_id = event.inquiry_id
  left join public.inquiries as lead on lead.id = event.inquiry_id
  where conversation_id = talk.id and event.id in (select private.readable_events(talk, reader))
    and (among is null or event.id = any (among))
$$;

create or replace function private.thread_json(talk public.conversations, reader text) returns jsonb
language sql stable as $$
  select private.conversation_json(talk, reader) || jsonb_build_object('events', private.events_json(talk, reader))
$$;

create or replace function public.landlord_thread(conversation uuid) returns jsonb
language sql stable security definer set search_path = '' as $$
  select private.thread_json(talk, 'landlord') from private.conversation_for(conversation, 'landlord', public.my_landlord()) as talk
$$;

create or replace function public.tenant_page(tenant uuid, mailed_for uuid default null, conversation uuid default null) returns jsonb
language sql stable set search_path = '' as $$
  select jsonb_build_object(
    'conversations', (
      select coalesce(jsonb_agg(private.conversation_json(talk, 'tenant') order by last_at desc, listing ->> 'address'), '[]')
      from public.conversations as talk where tenant_id = tenant and not is_void
    ),
    'thread', (
      select private.thread_json(talk, 'tenant') from private.conversation_for(coalesce(conversation, (
        select (array_agg(id))[1] from public.conversations where tenant_id = tenant and not is_void having count(*) = 1
      )), 'tenant', tenant) as talk
    ),
    'provedByLink', private.lead_proved_by_link(tenant, mailed_for),
    'unproven', (
      select coalesce(jsonb_agg(jsonb_build_object(
        'id', id, 'name', name, 'notes', notes, 'listings', listings, 'createdAt', created_at
      ) order by created_at desc), '[]')
      from (
        select inquiries.* from public.tenant_leads join public.inquiries on id = inquiry_id
        where tenant_id = tenant and verdict is null and status <> 'spam' and listings <> '[]'
        order by id = mailed_for desc, created_at desc limit 5
      ) as newest
    )
  )
$$;
revoke all on function private.events_json(public.conversations, text, uuid[]) from public;
grant execute on function private.events_json(public.conversations, text, uuid[]) to service_role;
revoke all on function private.thread_json(public.conversations, text) from public;
grant execute on function private.thread_json(public.conversations, text) to service_role;
revoke all on function public.landlord_thread(uuid) from public;
grant execute on function public.landlord_thread(uuid) to authenticated;
revoke all on function public.tenant_page(uuid, uuid, uuid) from public;
grant execute on function public.tenant_page(uuid, uuid, uuid) to service_role;
