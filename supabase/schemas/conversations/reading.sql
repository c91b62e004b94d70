-- A tenant's notes may name any space of their lead, so a landlord reads them only if all are theirs.
create function private.notes_reach(landlord uuid, lead public.inquiries) returns boolean
language sql stable as $$
  select jsonb_array_length(lead.listings) = 1
    or not exists (select from jsonb_to_recordset(lead.listings) as asked (id uuid) where not private.may_hold(landlord, id))
$$;

-- A lead as one of its conversations shows it: its notes, and its questions about that space.
create function private.lead_words(lead public.inquiries, talk public.conversations, reader text) returns text
language sql stable as $$
  select concat_ws(E'\n\n',
    case when reader <> 'landlord' or private.notes_reach(talk.shown_to, lead) then lead.notes end,
    private.questions_about(lead, talk.listing_id)
  )
$$;

create function private.events_json(talk public.conversations, reader text, among uuid[] default null) returns jsonb
language sql stable as $$
  select coalesce(jsonb_agg(jsonb_build_object(
    'id', event.id, 'position', position, 'kind', event.kind, 'side', side, 'createdAt', event.created_at, 'details', details,
    'author', case when reader in ('desk', side) then author end,
    -- The desk may have heard from an earlier landlord of the space too.
    'landlordName', case when side = 'landlord' then (select name from public.landlords where id = event.landlord_id) end,
    'body', case
      when lead.id is null then body
      else private.lead_words(lead, talk, reader)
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

-- Lists force a new plan for each query, which this would pay for at every row.
create function private.conversation_json(talk public.conversations, reader text) returns jsonb
language plpgsql stable set plan_cache_mode = auto as $$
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
        else private.lead_words(lead, talk, reader)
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

create function private.thread_json(talk public.conversations, reader text) returns jsonb
language sql stable as $$
  select private.conversation_json(talk, reader) || jsonb_build_object('events', private.events_json(talk, reader))
$$;

create function private.mentions(talk public.conversations, patterns text[]) returns boolean
language sql immutable as $$
  select patterns = '{}'
    or lower(concat_ws(' ', talk.tenant_name, talk.listing ->> 'address', talk.listing ->> 'unit')) like all (patterns)
$$;

-- Those that wait come longest first, and the others newest first. Each order has its index.
create function public.landlord_conversations(only_waiting boolean, patterns text[], skip integer, take integer)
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
grant execute on function public.landlord_conversations to authenticated;

create function public.landlord_thread(conversation uuid) returns jsonb
language sql stable security definer set search_path = '' as $$
  select private.thread_json(talk, 'landlord') from private.conversation_for(conversation, 'landlord', public.my_landlord()) as talk
$$;
grant execute on function public.landlord_thread to authenticated;

create function public.waiting_conversations(patterns text[], skip integer, take integer) returns jsonb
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
grant execute on function public.waiting_conversations to authenticated;

create function public.waiting_leads(lead_ids uuid[]) returns uuid[]
language plpgsql stable security definer set search_path = '' as $$
begin
  perform private.refuse_non_admin();
  return array(
    select distinct event.inquiry_id from public.conversation_events as event join public.conversations on conversations.id = conversation_id
    where event.inquiry_id = any (lead_ids) and waiting_since is not null
  );
end
$$;
grant execute on function public.waiting_leads to authenticated;

create function public.lead_conversations(lead_id uuid) returns jsonb
language plpgsql stable security definer set search_path = '' as $$
begin
  perform private.refuse_non_admin();
  return (
    select coalesce(jsonb_agg(private.conversation_json(talk, 'desk') order by listing ->> 'address', listing ->> 'unit'), '[]')
    from public.conversations as talk where id = any (private.conversations_of_lead(lead_id))
  );
end
$$;
grant execute on function public.lead_conversations to authenticated;

create function public.desk_thread(conversation uuid) returns jsonb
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
grant execute on function public.desk_thread to authenticated;

-- The server has checked who the reader is.
create function public.attachment_for(attachment uuid, reader text, reader_id uuid default null)
returns setof public.message_attachments
language sql stable set search_path = '' as $$
  select file.* from public.message_attachments as file join public.conversation_events as event on event.id = event_id,
    private.conversation_for(conversation_id, reader, reader_id) as talk
  where file.id = attachment and event.id in (select private.readable_events(talk, reader))
$$;
grant execute on function public.attachment_for to service_role;
