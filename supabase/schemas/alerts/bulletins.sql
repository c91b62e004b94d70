-- One mail of news to one subscriber: their digest, or what all their alerts found.
create table public.bulletins (
  id uuid primary key default gen_random_uuid(),
  subscriber_id uuid not null references public.subscribers on delete cascade,
  is_digest boolean not null,
  -- For each alert, {alertId, newCount, dropCount, spaces: [{id, previousRent}]}, with only the spaces to be shown.
  sections jsonb not null,
  created_at timestamptz not null default now()
);
create index bulletins_subscriber on public.bulletins (subscriber_id, created_at);
create index bulletins_age on public.bulletins (created_at);
alter table public.bulletins enable row level security;
grant select on public.bulletins to authenticated;
grant all on public.bulletins to service_role;
create policy "admins read" on public.bulletins for select to authenticated using ((select public.is_admin()));

-- The last Tuesday at 9 in the morning, New York time.
create function private.last_digest_time(moment timestamptz) returns timestamptz
language sql immutable as $$
  select (date_trunc('week', (moment at time zone 'America/New_York') - interval '33 hours') + interval '33 hours')
    at time zone 'America/New_York'
$$;

-- A search finds leased spaces too, and they are news only to someone who asked for them.
create function private.spaces_for_alert(filters jsonb) returns setof public.listings
language sql stable as $$
  select * from private.matching_listings(filters) where filters ? 'status' or private.is_on_market(publication, status)
$$;

-- Alerts that have news to look at and a reader with room for mail today.
create function private.due_alerts(mails_a_day jsonb) returns setof public.alerts
language sql stable as $$
  select * from public.alerts
  where not is_digest and checked_round < (select max(round) from public.listing_news)
    and (
      select count(*) from public.bulletins
      where subscriber_id = alerts.subscriber_id and not is_digest and created_at > now() - interval '1 day'
    ) < (select (mails_a_day ->> pace)::integer from public.subscribers where id = alerts.subscriber_id and not is_paused)
$$;

create function private.due_digests() returns setof public.alerts
language sql stable as $$
  select * from public.alerts
  where is_digest and checked_at < private.last_digest_time(now())
    and not (select is_paused from public.subscribers where id = alerts.subscriber_id)
$$;

-- Numbers the news that has been committed since last time, and says whether anyone is due.
create function public.open_news_round(mails_a_day jsonb) returns boolean
language plpgsql set search_path = '' as $$
begin
  perform pg_advisory_xact_lock(hashtext('news round'));
  -- A sequence, since the rows of the last round may have been put back to be looked at again.
  -- The news of an open edition waits, since nobody can see it yet.
  if exists (select from public.listing_news where round is null) then
    update public.listing_news set round = (select nextval('private.news_rounds'))
    where id in (select id from public.listing_news where round is null and not exists (select from public.editions) for update skip locked);
  end if;
  return exists (select from private.due_alerts(mails_a_day)) or exists (select from private.due_digests());
end
$$;
grant execute on function public.open_news_round to service_role;
create sequence private.news_rounds as integer;
grant usage on sequence private.news_rounds to service_role;

-- What an alert finds that its reader has not heard: a section of a bulletin, and all the news that it tells.
create function private.unheard_news(
  alert public.alerts, heard int8multirange, room integer, out section jsonb, out told int8multirange
)
language plpgsql stable set plan_cache_mode = force_custom_plan as $$
declare
  filters jsonb := alert.filters;
begin
  with fresh as materialized (
    select space.id, space.has_photo, space.sheet_order,
      -- A space that is new to the reader is just new, whatever it cost yesterday.
      case when bool_and(kind = 'drop') then max(previous_rent) end as previous_rent
    from public.listing_news as news
    join private.spaces_for_alert(filters) as space on space.id = listing_id
    where round > alert.checked_round and occurred_at > greatest(alert.confirmed_at, private.oldest_news())
      and not heard @> news.id
      and case
        when kind = 'listed' then private.is_on_market(space.publication, space.status)
        when alert.is_digest then false
        when kind = 'drop' then space.rent = news.rent
        when kind in ('pending', 'leased') then kind = filters ->> 'status'
        -- It has come to match a search by price or by status, which is news unless they know the space.
        else (kind = filters ->> 'status' or kind = 'priced' and filters ?| array['minPrice', 'maxPrice', 'minRate', 'maxRate'])
          and not exists (select from public.listing_news as other where listing_id = space.id and heard @> other.id)
      end
    group by space.id, space.has_photo, space.sheet_order
  )
  select
    jsonb_build_object(
      'alertId', alert.id,
      'newCount', count(*) - count(previous_rent),
      'dropCount', count(previous_rent),
      'spaces', (
        select jsonb_agg(jsonb_build_object('id', id, 'previousRent', previous_rent))
        from (select * from fresh order by previous_rent is null, not has_photo, sheet_order, id limit room) as shown
      )
    ),
    (select range_agg(int8range(id, id + 1)) from public.listing_news where listing_id in (select id from fresh))
  into section, told from fresh;
end
$$;

-- Records the news as heard and queues its mail together, under the caller's lock on the subscriber.
create function private.compile_bulletin(reader uuid, digest boolean, mails_a_day jsonb, max_spaces integer)
returns boolean
language plpgsql as $$
declare
  latest integer := (select coalesce(max(round), 0) from public.listing_news);
  -- The sum is a copy in memory. A long stored value would be unpacked again for each space.
  known int8multirange := (select heard + '{}' from public.subscribers where id = reader);
  sections jsonb := '[]';
  room integer := max_spaces;
  alert public.alerts;
  news record;
  bulletin uuid;
begin
  for alert in
    select * from private.due_alerts(mails_a_day) where subscriber_id = reader and not digest
    union all
    select * from private.due_digests() where subscriber_id = reader and digest
    order by confirmed_at
  loop
    select * into news from private.unheard_news(alert, known, greatest(room, 1));
    update public.alerts set checked_round = greatest(latest, checked_round), checked_at = now() where id = alert.id;
    continue when news.told is null;
    known := known + news.told;
    sections := sections || news.section;
    room := room - jsonb_array_length(news.section -> 'spaces');
  end loop;
  if sections = '[]' then
    return false;
  end if;

  update public.subscribers set heard = known where id = reader;
  insert into public.bulletins (subscriber_id, is_digest, sections) values (reader, digest, sections)
  returning id into bulletin;
  insert into public.jobs (kind, key, payload)
  values ('mail', 'bulletin:' || bulletin, jsonb_build_object('template', 'bulletin', 'bulletinId', bulletin));
  return true;
end
$$;

-- One short slice of the subscribers who are due. Returns how many it looked at, which is none when the queue is
-- full: an inquiry's mail must not wait behind thousands of these.
create function public.compile_bulletins(batch_size integer, max_queued integer, mails_a_day jsonb, max_spaces integer)
returns integer
language plpgsql set search_path = '' as $$
declare
  deadline timestamptz;
  queued integer;
  looked_at integer := 0;
  reader uuid;
begin
  -- Two at once would each fill the room that is left.
  perform pg_advisory_xact_lock(hashtext('bulletins'));
  deadline := clock_timestamp() + interval '500 milliseconds';
  queued := (select count(*) from public.jobs where kind = 'mail' and state = 'waiting' and key like 'bulletin:%');
  for reader in
    select id from public.subscribers
    -- Those furthest behind, and some of each kind, so that steady news leaves nobody waiting for good.
    where id = any (
      array(select subscriber_id from private.due_alerts(mails_a_day) order by checked_round limit batch_size)
      || array(select subscriber_id from private.due_digests() limit batch_size)
    )
    for update skip locked
  loop
    exit when queued >= max_queued or looked_at > 0 and clock_timestamp() > deadline;
    -- Alerts go first, and the digest has what they left.
    queued := queued + private.compile_bulletin(reader, false, mails_a_day, max_spaces)::integer;
    queued := queued + private.compile_bulletin(reader, true, mails_a_day, max_spaces)::integer;
    looked_at := looked_at + 1;
  end loop;
  return looked_at;
end
$$;
grant execute on function public.compile_bulletins to service_role;

-- A bulletin as things stand when it is sent: without alerts that were removed, or spaces that no longer match.
create function public.read_bulletin(bulletin uuid) returns jsonb
language sql stable set search_path = '' as $$
  select jsonb_build_object(
    'subscriber', jsonb_build_object('id', reader.id, 'email', email, 'brand', brand),
    'isDigest', is_digest,
    'sections', (
      select coalesce(jsonb_agg(section || jsonb_build_object(
        'query', query,
        'listings', private.listings_json(array(
          select id from private.spaces_for_alert(filters)
          where id = any (array(select (space ->> 'id')::uuid from jsonb_array_elements(section -> 'spaces') as space))
        ))
      ) order by place), '[]')
      from jsonb_array_elements(sections) with ordinality as part (section, place)
      join public.alerts on alerts.id = (section ->> 'alertId')::uuid
    )
  )
  from public.bulletins join public.subscribers as reader on reader.id = subscriber_id
  where bulletins.id = bulletin
$$;
grant execute on function public.read_bulletin to service_role;

-- The newest spaces that an alert with these filters would tell of.
create function public.preview_alert(filters jsonb, take integer) returns jsonb
language plpgsql stable security definer set search_path = '' set plan_cache_mode = force_custom_plan as $$
begin
  return jsonb_build_object(
    'total', (select count(*) from private.spaces_for_alert(filters)),
    'listings', private.listings_json(array(
      select id from private.spaces_for_alert(filters)
      order by date_listed desc nulls last, submitted_at desc, not has_photo, sheet_order, id
      limit least(greatest(take, 0), 24)
    ))
  );
end
$$;
grant execute on function public.preview_alert to anon, authenticated, service_role;

create function public.tidy_subscriptions(days_to_confirm integer) returns void
language sql set search_path = '' as $$
  -- The days to confirm count from when the mail went.
  delete from public.alerts
  where confirmed_at is null and requested_at < now() - make_interval(days => days_to_confirm)
    and id::text not in (
      select payload ->> 'alertId' from public.jobs
      where kind = 'mail' and key like 'confirm-alert:%' and payload ? 'alertId'
        and (state = 'waiting' or finished_at > now() - make_interval(days => days_to_confirm))
    );
  delete from public.bulletins where created_at < now() - interval '30 days';
$$;
grant execute on function public.tidy_subscriptions to service_role;
