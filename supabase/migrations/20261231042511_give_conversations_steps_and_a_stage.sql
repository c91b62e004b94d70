drop trigger never_edited on public.conversation_events;

alter table public.conversation_events
  drop constraint conversation_events_kind_check;

alter table public.conversation_events
  add column details jsonb not null default '{}'::jsonb;

alter table public.conversations
  add column stage text not null default 'inquired'::text;

alter table public.conversations
  add column stage_at timestamp with time zone;

alter table public.conversations
  add column talked_at timestamp with time zone;

create or replace function private.add_step(
  conversation uuid, of_kind text, by_side text, words text, facts jsonb default '{}', by_author text default null,
  awaits boolean default false
) returns uuid
language plpgsql as $$
declare
  talk public.conversations;
  event uuid;
begin
  select * into strict talk from public.conversations where id = conversation for update;
  insert into public.conversation_events (conversation_id, position, kind, side, author, body, details, landlord_id, awaits_answer)
  select conversation, coalesce(max(position), 0) + 1, of_kind, by_side, by_author, words, facts, talk.landlord_id, awaits
  from public.conversation_events where conversation_id = conversation
  returning id into event;
  perform private.restate(array[conversation]);
  if talk.stage <> (select stage from public.conversations where id = conversation) then
    perform private.follow_stage(conversation, talk.stage);
  end if;
  return event;
end
$$;

create or replace function private.conversation_json(talk public.conversations, reader text) returns jsonb
language plpgsql stable as $$
begin
  return jsonb_build_object(
    'id', talk.id, 'brand', talk.brand, 'tenantName', talk.tenant_name, 'stage', talk.stage,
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
      select jsonb_build_object('side', side, 'kind', coalesce(lead.kind, case event.kind when 'message' then 'message' else 'step' end), 'excerpt', left(case
        when lead.id is null then body
        when reader <> 'landlord' or private.notes_reach(talk.shown_to, lead) then coalesce(lead.notes, '')
        else ''
      end, 160))
      from (
        select * from public.conversation_events
        where conversation_id = talk.id and kind not in ('handed', 'returned') and id in (select private.readable_events(talk, reader))
        order by created_at desc, position desc limit 1
      ) as event
      left join public.inquiries as lead on lead.id = event.inquiry_id
    )
  );
end
$$;

create or replace function private.events_json(talk public.conversations, reader text, among uuid[] default null) returns jsonb
language sql stable as $$
  select coalesce(jsonb_agg(jsonb_build_object(
    'id', event.id, 'position', position, 'kind', event.kind, 'side', side, 'createdAt', event.created_at, 'details', details,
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

create or replace function private.follow_stage(conversation uuid, stage_before text) returns void
language sql as $$
  update public.inquiries set status = derived.status
  from (
    select inquiry_id, (
      select case
        when bool_or(stage = 'signed') then 'won'
        when bool_or(stage in ('touring', 'offer', 'agreed')) then 'touring'
        when bool_and(stage = 'lost') then 'closed'
        else 'contacted'
      end
      from public.conversations where id = any (private.conversations_of_lead(event.inquiry_id))
    ) as status
    from private.events_of(conversation) as event where kind = 'inquiry' and is_live
  ) as derived
  where id = derived.inquiry_id and inquiries.status <> derived.status and (inquiries.status <> 'won' or stage_before = 'signed')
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
  -- A step is about this space alone.
  update public.conversation_events set landlord_id = landlord
  where conversation_id = any (handed) and landlord_id is null and private.is_step(kind);
  events := array(
    select private.add_event(conversation, 'handed', 'desk', name, admin_email)
    from unnest(handed) as conversation, public.landlords where landlords.id = landlord
  );
  perform private.restate(handed);
  return events;
end
$$;

create or replace function private.is_step(kind text) returns boolean
language sql immutable as $$
  select kind not in ('inquiry', 'message', 'handed', 'returned')
$$;

create or replace function private.restage(ids uuid[]) returns void
language plpgsql as $$
begin
  update public.conversations set talked_at = (
    select min(created_at) from public.conversation_events
    where conversation_id = conversations.id and (kind = 'message' or kind = 'offer') and side <> 'tenant'
      and created_at >= conversations.created_at
  )
  where id = any (ids) and talked_at is null and (has_messages or stage = 'offer');
  update public.conversations set (stage, stage_at) = (derived.stage, greatest(last_at, derived.at))
  from (
    select id, private.stage_of(talk) as stage, case when stage <> 'inquired' then now() end as at
    from public.conversations as talk where id = any (ids)
  ) as derived
  where conversations.id = derived.id and conversations.stage <> derived.stage;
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
        max(event.created_at) filter (where is_live and kind not in ('handed', 'returned')) as last_at,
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
  perform private.restage(ids);

  insert into public.first_replies (landlord_id, conversation_id, asked_at)
  select shown_to, id, shown_waiting_since from public.conversations where id = any (ids) and shown_waiting_since is not null
  on conflict do nothing;
end
$$;

create or replace function private.stage_of(talk public.conversations) returns text
language sql stable as $$
  select case
    when deal = 'signed' then 'signed'
    when deal in ('offer-accepted', 'signed-undone') then 'agreed'
    when talk.is_void then 'lost'
    when deal = 'offer' then 'offer'
    when greatest(fell_at, case when taken_at > coalesce(freed_at, '-infinity') then taken_at end, closed_at) > revived_at then 'lost'
    when tours > 0 then 'touring'
    when talk.talked_at is not null or deal is not null then 'talking'
    else 'inquired'
  end
  from (
    select
      (array_agg(kind order by position desc) filter (where kind like 'offer%' or kind in ('fell-through', 'signed', 'signed-undone')))[1] as deal,
      count(*) filter (where kind = 'tour-booked') - count(*) filter (where kind = 'tour-cancelled') as tours,
      max(created_at) filter (where kind = 'fell-through') as fell_at,
      max(created_at) filter (where kind = 'space-taken') as taken_at,
      max(created_at) filter (where kind = 'space-freed') as freed_at,
      max(created_at) filter (where kind in ('inquiry', 'tour-booked', 'offer')) as revived_at
    from public.conversation_events where conversation_id = talk.id
  ) as events, (
    select max(entry.created_at) as closed_at
    from public.inquiries as lead join public.lead_entries as entry on entry.inquiry_id = lead.id
    where lead.id = talk.inquiry_id and lead.status = 'closed' and entry.kind = 'status' and entry.body = 'closed'
  ) as closing
$$;

create or replace function private.tell_of_step(event uuid, taken_by text default null) returns void
language plpgsql as $$
declare
  host constant text := (
    select case when exists (select from public.landlord_members where landlord_id = shown_to) then 'landlord' else 'desk' end
    from public.conversations where id = (select conversation_id from public.conversation_events where id = event)
  );
begin
  perform private.tell(reader, event) from unnest(array['tenant', host]) as reader where reader is distinct from taken_by;
end
$$;

alter table public.conversation_events
  add constraint conversation_events_kind_check
    check
    (kind = ANY (ARRAY['inquiry'::text, 'message'::text, 'handed'::text, 'returned'::text, 'tour-booked'::text,
    'tour-moved'::text,
    'tour-cancelled'::text,
    'offer'::text,
    'offer-accepted'::text,
    'offer-declined'::text,
    'offer-withdrawn'::text,
    'offer-expired'::text,
    'fell-through'::text, 'signed'::text, 'signed-undone'::text, 'space-taken'::text, 'space-freed'::text]));

alter table public.conversations
  add constraint conversations_stage_check
    check
    (stage = ANY (ARRAY['inquired'::text, 'talking'::text, 'touring'::text, 'offer'::text, 'agreed'::text,
    'signed'::text, 'lost'::text]));

create trigger never_edited before update of conversation_id, position, kind, side, author, body, details, inquiry_id
  on public.conversation_events for each row execute function private.refuse_event_edit();
revoke all on function private.add_step(uuid, text, text, text, jsonb, text, boolean) from public;
grant execute on function private.add_step(uuid, text, text, text, jsonb, text, boolean) to service_role;
revoke all on function private.follow_stage(uuid, text) from public;
grant execute on function private.follow_stage(uuid, text) to service_role;
revoke all on function private.is_step(text) from public;
grant execute on function private.is_step(text) to service_role;
revoke all on function private.restage(uuid[]) from public;
grant execute on function private.restage(uuid[]) to service_role;
revoke all on function private.stage_of(public.conversations) from public;
grant execute on function private.stage_of(public.conversations) to service_role;
revoke all on function private.tell_of_step(uuid, text) from public;
grant execute on function private.tell_of_step(uuid, text) to service_role;
