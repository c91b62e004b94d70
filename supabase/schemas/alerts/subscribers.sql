create table public.subscribers (
  -- A keyed hash of the address, so that an old unsubscribe link still works after they sign up again.
  id uuid primary key,
  email text not null unique check (email = lower(email)),
  -- The same for every spelling that reaches one inbox. Unanswered mail is counted under it.
  inbox_key text not null,
  brand text not null,
  pace text not null default 'prompt' check (pace in ('prompt', 'daily')),
  -- The ids of the listing_news that they were sent. Ranges keep a large import to a few bytes.
  heard int8multirange not null default '{}',
  confirmed_at timestamptz,
  created_at timestamptz not null default now(),
  -- The mail server refused the address for good. No news goes to it until its owner starts it again.
  is_paused boolean not null default false
);
create index subscribers_recent on public.subscribers (created_at desc, id);
create index subscribers_unconfirmed on public.subscribers (created_at) where confirmed_at is null;
alter table public.subscribers enable row level security;
grant select on public.subscribers to authenticated;
grant all on public.subscribers to service_role;
create policy "admins read" on public.subscribers for select to authenticated using ((select public.is_admin()));

-- A saved search. The weekly digest is one too, with no filters.
create table public.alerts (
  id uuid primary key default gen_random_uuid(),
  subscriber_id uuid not null references public.subscribers on delete cascade,
  is_digest boolean not null,
  -- The search as an address has it, and as private.matching_listings reads it.
  query text not null,
  filters jsonb not null,
  requested_at timestamptz not null default now(),
  confirmed_at timestamptz,
  -- The last round of news that it was compared with, and when. Null until it is confirmed.
  checked_round integer,
  checked_at timestamptz,
  unique (subscriber_id, is_digest, query)
);
create index alerts_behind on public.alerts (checked_round) where not is_digest;
create index alerts_digests on public.alerts (checked_at) where is_digest;
create index alerts_unconfirmed on public.alerts (requested_at) where confirmed_at is null;
alter table public.alerts enable row level security;
grant select on public.alerts to authenticated;
grant all on public.alerts to service_role;
create policy "admins read" on public.alerts for select to authenticated using ((select public.is_admin()));

-- Anyone can enter another person's address, so an inbox gets only so much mail that it does not answer.
-- Past that nothing is sent and nothing is said, since a refusal would tell about the address.
create function private.mail_on_request(inbox_key text, payload jsonb, limits jsonb) returns void
language plpgsql as $$
begin
  perform public.count_request('inbox-day', inbox_key, (limits ->> 'inboxDay')::integer, 86400);
  perform public.count_request('inbox-month', inbox_key, (limits ->> 'inboxMonth')::integer, 30 * 86400);
  insert into public.jobs (kind, key, payload) values ('mail', (payload ->> 'template') || ':' || gen_random_uuid(), payload);
exception when sqlstate 'PT429' then
  null;
end
$$;

-- Answers alike whether or not the address is known. An alert that is already on earns a link to it instead.
create function public.request_alert(person jsonb, wanted jsonb, visitor text, limits jsonb) returns void
language plpgsql set search_path = '' as $$
declare
  subscriber public.subscribers;
  alert public.alerts;
begin
  perform public.count_request('subscribe', visitor, (limits ->> 'visitorHour')::integer, 3600);

  insert into public.subscribers (id, email, inbox_key, brand)
  select id, email, inbox_key, brand from jsonb_populate_record(null::public.subscribers, person)
  on conflict (email) do update set inbox_key = excluded.inbox_key
  returning * into subscriber;

  insert into public.alerts (subscriber_id, is_digest, query, filters)
  select subscriber.id, is_digest, query, filters from jsonb_populate_record(null::public.alerts, wanted)
  on conflict (subscriber_id, is_digest, query) do update set requested_at = now()
  returning * into alert;

  delete from public.alerts where id in (
    select id from public.alerts where subscriber_id = subscriber.id and confirmed_at is null
    order by requested_at desc offset (limits ->> 'alerts')::integer
  );

  perform private.mail_on_request(subscriber.inbox_key, case
    when alert.confirmed_at is null then jsonb_build_object('template', 'confirm-alert', 'alertId', alert.id)
    else jsonb_build_object('template', 'alerts-link', 'subscriberId', subscriber.id)
  end, limits);
end
$$;
grant execute on function public.request_alert to service_role;

create function public.request_alerts_link(address text, visitor text, limits jsonb) returns void
language plpgsql set search_path = '' as $$
begin
  perform public.count_request('subscribe', visitor, (limits ->> 'visitorHour')::integer, 3600);
  perform private.mail_on_request(inbox_key, jsonb_build_object('template', 'alerts-link', 'subscriberId', id), limits)
  from public.subscribers where email = address and confirmed_at is not null;
end
$$;
grant execute on function public.request_alerts_link to service_role;

-- Confirming again changes nothing.
create function public.confirm_alert(subscriber uuid, alert uuid, max_alerts integer) returns void
language plpgsql set search_path = '' as $$
declare
  inbox text;
begin
  update public.subscribers set confirmed_at = coalesce(confirmed_at, now()) where id = subscriber
  returning inbox_key into inbox;

  if not exists (select from public.alerts where id = alert and subscriber_id = subscriber) then
    raise sqlstate 'PT404' using message = 'This request is no longer here. Please sign up again.';
  end if;
  update public.alerts set
    confirmed_at = now(), checked_at = now(), checked_round = (select coalesce(max(round), 0) from public.listing_news)
  where id = alert and confirmed_at is null;

  if max_alerts < (
    select count(*) from public.alerts where subscriber_id = subscriber and confirmed_at is not null and not is_digest
  ) then
    raise sqlstate 'PT409' using message = format('You have %s alerts, which is the most. Remove one first.', max_alerts);
  end if;
  delete from public.rate_limits where scope in ('inbox-day', 'inbox-month') and subject = inbox;
end
$$;
grant execute on function public.confirm_alert to service_role;

-- An address is kept only while it has asked for something.
create function private.forget_idle_subscribers() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  -- Waits for a sign-up or another removal that is under way, so that the next statement sees it.
  perform from public.subscribers where id = old.subscriber_id for no key update;
  delete from public.subscribers
  where id = old.subscriber_id and not exists (select from public.alerts where subscriber_id = old.subscriber_id);
  return null;
end
$$;
create trigger forget_idle_subscribers after delete on public.alerts
  for each row execute function private.forget_idle_subscribers();

-- A restore keeps these, so that an older backup starts no alert that was stopped. The random id names nobody.
create table public.stopped_alerts (id uuid primary key);
alter table public.stopped_alerts enable row level security;
grant all on public.stopped_alerts to service_role;
create policy "server only" on public.stopped_alerts for all to service_role using (true);

create function private.remember_stopped_alert() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  insert into public.stopped_alerts values (old.id) on conflict do nothing;
  return null;
end
$$;
create trigger remember_stopped_alert after delete on public.alerts
  for each row when (old.confirmed_at is not null) execute function private.remember_stopped_alert();

-- Runs as the caller, so only an admin and the server get anything.
create function public.subscribers_json(subscriber_ids uuid[]) returns jsonb
language sql stable set search_path = '' as $$
  select coalesce(jsonb_agg(jsonb_build_object(
    'id', id, 'email', email, 'brand', brand, 'pace', pace, 'isPaused', is_paused,
    'confirmedAt', confirmed_at, 'createdAt', created_at,
    'alerts', (
      select coalesce(jsonb_agg(jsonb_build_object(
        'id', alert.id, 'isDigest', is_digest, 'query', query, 'confirmedAt', alert.confirmed_at
      ) order by is_digest desc, coalesce(alert.confirmed_at, requested_at), alert.id), '[]')
      from public.alerts as alert where subscriber_id = subscribers.id
    )
  ) order by place), '[]')
  from unnest(subscriber_ids) with ordinality as wanted (id, place)
  join public.subscribers using (id)
$$;
grant execute on function public.subscribers_json to authenticated, service_role;

create function public.search_subscribers(term text, tab text, skip integer, take integer) returns jsonb
language sql stable set search_path = '' as $$
  with found as materialized (
    select id, created_at, confirmed_at is not null as is_confirmed
    from public.subscribers where strpos(email, lower(term)) > 0
  )
  select jsonb_build_object(
    'counts', (
      select jsonb_build_object(
        'confirmed', count(*) filter (where is_confirmed), 'waiting', count(*) filter (where not is_confirmed)
      ) from found
    ),
    'subscribers', public.subscribers_json(array(
      select id from found where is_confirmed = (tab = 'confirmed') order by created_at desc, id offset skip limit take
    ))
  )
$$;
grant execute on function public.search_subscribers to authenticated, service_role;
