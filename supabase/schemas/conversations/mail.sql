create index jobs_gathering on public.jobs ((payload ->> 'batch')) where state = 'waiting' and payload ? 'batch';

-- Events join the recipient's mail about this tenant until a worker takes it: two minutes after the last of them, and
-- ten after the first at most. The job holds only ids, and what may be said is decided when it is sent.
create function private.queue_news(reader text, recipient uuid, tenant uuid, events uuid[]) returns void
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

create function private.tell(reader text, event uuid) returns void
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

-- What a mail may say now, in its first `take` conversations. Null when its recipient is gone.
create function public.news_for(reader text, event_ids uuid[], take integer, recipient uuid default null) returns jsonb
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
grant execute on function public.news_for to service_role;

-- Each wait is told once. `cutoff` is as clocks in New York read.
create function public.tell_of_overdue(cutoff text) returns void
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
grant execute on function public.tell_of_overdue to service_role;

create function public.overdue_conversations(ids uuid[], take integer) returns jsonb
language sql stable set search_path = '' as $$
  with late as (select talk, waiting_since from public.conversations as talk where id = any (ids) and is_overdue)
  select jsonb_build_object(
    'total', (select count(*) from late),
    'conversations', coalesce(jsonb_agg(private.conversation_json(talk, 'desk') order by waiting_since), '[]')
  )
  from (select * from late order by waiting_since limit take) as first
$$;
grant execute on function public.overdue_conversations to service_role;
