-- A conversation's events, with what follows from their leads. `is_live` is false for spam and for a disowned lead.
create function private.events_of(conversation uuid) returns table (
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

-- The one rule of who reads which event. `reader` is 'desk', 'tenant' or 'landlord'.
create function private.readable_events(conversation public.conversations, reader text) returns setof uuid
language sql stable as $$
  select id from private.events_of(conversation.id)
  where case reader
    when 'desk' then true
    when 'tenant' then is_live
    else conversation.shown_to is not null and (kind = 'inquiry' and is_proven or landlord_id = conversation.shown_to)
  end
$$;

-- Writers take turns, so that positions and derived columns agree.
create function private.lock_conversations(ids uuid[]) returns void
language plpgsql as $$
begin
  perform from public.conversations where id = any (ids) order by id for update;
end
$$;

create function private.restate(ids uuid[]) returns void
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

-- The caller holds the conversation's lock, and restates it afterwards.
create function private.add_event(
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

create function private.conversations_of_lead(lead uuid) returns uuid[]
language sql stable as $$
  select array(select distinct conversation_id from public.conversation_events where inquiry_id = lead)
$$;

create function private.follow_spam() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  perform private.restate(private.conversations_of_lead(new.id));
  return null;
end
$$;
create trigger follow_spam after update of status on public.inquiries
  for each row when ((old.status = 'spam') <> (new.status = 'spam')) execute function private.follow_spam();

-- A conversation goes with its last lead, and so does a tenant.
create function private.follow_deleted_lead() returns trigger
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
  where id = old.tenant_id and private.is_idle_tenant(id);
  return null;
end
$$;
create trigger follow_deleted_lead after delete on public.tenant_leads
  for each row execute function private.follow_deleted_lead();

-- Messages go together, once their conversation has been quiet for so long. Their files are left to the sweep.
create function public.forget_old_messages(retention_days integer) returns void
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
grant execute on function public.forget_old_messages to service_role;
