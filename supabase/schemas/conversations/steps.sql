-- Tours and offers are steps: events that the site words itself, and from which a conversation's stage follows.

create function private.is_step(kind text) returns boolean
language sql immutable as $$
  select kind not in ('inquiry', 'message', 'handed', 'returned')
$$;

-- A conversation that was lost comes back with a new inquiry, tour or offer. A thank-you does not bring it back.
create function private.stage_of(talk public.conversations) returns text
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

create function private.restage(ids uuid[]) returns void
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

-- A lead stands where the furthest of its conversations does. A lead that the desk called won stays so.
create function private.follow_stage(conversation uuid, stage_before text) returns void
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

-- Every side that may read the step reads `words` and `facts`. It queues no mail.
create function private.add_step(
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

-- Mails a step to the tenant and to whoever answers, but for the side that took it. With no side, to both.
create function private.tell_of_step(event uuid, taken_by text default null) returns void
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
