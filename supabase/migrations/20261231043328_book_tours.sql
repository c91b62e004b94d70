create table public.tour_feeds (
  id uuid primary key default gen_random_uuid(),
  member_id uuid unique references public.landlord_members on delete cascade,
  admin_id uuid unique,
  role text not null default 'admin',
  foreign key (admin_id, role) references public.user_roles on delete cascade,
  check ((member_id is null) <> (admin_id is null))
);

alter table public.tour_feeds
  enable row level security;

create table public.tour_hosts (
  id uuid primary key,
  landlord_id uuid references public.landlords on delete cascade,
  -- Spans of {day, from, to}, with Monday as 1, as clocks in New York read.
  hours jsonb not null default '[]',
  days_off date[] not null default '{}',
  minutes integer not null default 30 check (minutes > 0),
  notice_hours integer not null default 4 check (notice_hours >= 0),
  travel_minutes integer not null default 30 check (travel_minutes >= 0),
  -- Made-up hours, which are offered for sample spaces alone.
  is_sample boolean not null default false,
  -- Counts saves of the hours.
  version integer not null default 0,
  check (id = coalesce(landlord_id, '00000000-0000-0000-0000-000000000000'))
);

alter table public.tour_hosts
  enable row level security;

create or replace function private.desk_host() returns uuid
language sql immutable as $$
  select '00000000-0000-0000-0000-000000000000'::uuid
$$;

create or replace function private.host_of(listing uuid) returns uuid
language sql stable as $$
  select coalesce(
    (select landlord_id from public.handed_landlords where landlord_id = (select private.landlord_of(listing))), private.desk_host()
  )
$$;

create or replace function private.instant_of(typed text) returns timestamptz
language sql stable as $$
  select case when typed like '%Z' then typed::timestamptz else typed::timestamp at time zone 'America/New_York' end
$$;

create or replace function private.is_vouched(conversation uuid) returns boolean
language sql stable as $$
  select exists (select from private.events_of(conversation) where kind = 'inquiry' and is_proven)
$$;

create or replace function private.lock_hosts(hosts uuid[]) returns void
language plpgsql as $$
declare
  host uuid;
begin
  for host in select distinct unnest(hosts) order by 1 loop
    perform pg_advisory_xact_lock(hashtext('tour-host'), hashtext(host::text));
  end loop;
  update public.tours set state = 'lapsed', held_by = null where state = 'held' and held_until <= now() and host_id = any (hosts);
end
$$;

create or replace function private.locked_host(landlord uuid) returns public.tour_hosts
language plpgsql as $$
declare
  host constant uuid := coalesce(landlord, private.desk_host());
begin
  perform private.lock_hosts(array[host]);
  insert into public.tour_hosts (id, landlord_id) values (host, landlord) on conflict do nothing;
  return (select tour_hosts from public.tour_hosts where id = host);
end
$$;

create or replace function private.open_spans(host public.tour_hosts, on_day date) returns setof tstzrange
language sql stable as $$
  select tstzrange((on_day + span."from") at time zone 'America/New_York', (on_day + span."to") at time zone 'America/New_York')
  from jsonb_to_recordset(host.hours) as span (day integer, "from" time, "to" time)
  where span.day = extract(isodow from on_day) and on_day <> all (host.days_off)
$$;

create or replace function private.space_to_tour(listing uuid) returns setof public.listings
language sql stable as $$
  select * from private.shown_listings() as listings
  where id = (select coalesce(merged_into, id) from private.shown_listings() where id = listing) and private.is_on_market(listings)
$$;

create or replace function private.tour_days() returns integer
language sql immutable as $$
  select 60
$$;

create or replace function private.tour_time_words(moment timestamptz) returns text
language sql stable as $$
  select to_char(moment at time zone 'America/New_York', 'Dy, Mon FMDD "at" FMHH12:MI AM')
$$;

create or replace function public.add_open_house(listing uuid, starts text, ends text, places integer, landlord uuid default null) returns void
language plpgsql set search_path = '' as $$
declare
  host constant public.tour_hosts := private.locked_host(landlord);
  span constant tstzrange := tstzrange(private.instant_of(starts), private.instant_of(ends));
  space public.listings;
begin
  select * into space from private.space_to_tour(listing) as shown where private.host_of(shown.id) = host.id;
  if not found then
    raise sqlstate 'PT409' using hint = 'listingId', message = 'This space is off the market, or its tours are not yours to give.';
  elsif lower(span) <= now() or private.new_york_date(lower(span)) > private.new_york_date(now()) + private.tour_days() then
    raise sqlstate 'PT400' using hint = 'day', message = format('Please choose a time in the next %s days.', private.tour_days());
  elsif private.busy_times(host.id, space.building_id, 0, null) && span then
    raise sqlstate 'PT409' using hint = 'from', message = 'That overlaps a tour, an open house or a time that is being held.';
  end if;
  insert into public.open_houses (host_id, listing_id, building_id, starts_at, ends_at, parties)
  values (host.id, space.id, space.building_id, lower(span), upper(span), places);
end
$$;

create or replace function public.add_sample_tour_hours() returns void
language sql set search_path = '' as $$
  insert into public.tour_hosts (id, landlord_id, hours, is_sample)
  select coalesce(landlord, private.desk_host()), landlord, (
    select jsonb_agg(jsonb_build_object('day', weekday, 'from', '10:00', 'to', '17:00')) from generate_series(1, 5) as weekday
  ), true
  from (select id from public.landlords where is_sample union all select null) as hosts (landlord)
  on conflict do nothing;
  -- A landlord's hours count only where they answer.
  insert into public.handed_landlords (landlord_id) select id from public.landlords where is_sample on conflict do nothing;
$$;

create or replace function public.ask_for_tour(conversation uuid, tenant uuid, times text[]) returns void
language plpgsql set search_path = '' as $$
declare
  talk public.conversations;
  lead uuid;
begin
  perform from public.tenants where id = tenant for update;
  talk := private.locked_for(conversation, 'tenant', tenant);
  if not private.is_vouched(conversation) then
    raise sqlstate 'PT409' using message = 'First confirm, at the top of this page, that you sent the inquiry.';
  elsif not exists (select from private.space_to_tour(talk.listing_id)) then
    raise sqlstate 'PT409' using message = 'This space is no longer on the market.';
  elsif (select asked.times from private.asked_times(talk, 'tenant') as asked) = ask_for_tour.times then
    return;
  end if;
  perform public.count_request('tour', tenant::text, 30, 3600);
  insert into public.inquiries (kind, name, email, tour_times, brand, listings, request_hash)
  select 'tour', talk.tenant_name, email, times, talk.brand, private.copy_listings(array[talk.listing_id]), ''
  from public.tenants where id = tenant returning id into lead;
  perform private.attach_leads(array[lead], 'tenant');
  perform private.tell(
    case when exists (select from public.landlord_members where landlord_id = talk.shown_to) then 'landlord' else 'desk' end, id
  ) from public.conversation_events where inquiry_id = lead;
end
$$;

create or replace function public.call_off_open_house(house uuid, by_author text, landlord uuid default null) returns integer
language plpgsql set search_path = '' as $$
declare
  host constant uuid := coalesce(landlord, private.desk_host());
  booked integer;
begin
  if not exists (select from public.open_houses where id = house and host_id = host and starts_at > now()) then
    raise sqlstate 'PT404' using message = 'This open house has begun, or is no longer here.';
  end if;
  perform private.lock_conversations(array(select conversation_id from public.tours where open_house_id = house));
  perform private.lock_hosts(array[host]);
  booked := (select count(*) from public.tours where open_house_id = house and state = 'booked');
  perform private.end_tour(tours, 'The open house was called off.', case when landlord is null then 'desk' else 'landlord' end, by_author)
  from public.tours where open_house_id = house and state <> 'cancelled';
  delete from public.open_houses where id = house;
  return booked;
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
  delete from public.tenants where is_sample;
  delete from public.artists where is_sample;
  delete from public.tour_hosts where is_sample and not exists (select from public.open_houses where host_id = tour_hosts.id);
  delete from public.landlords where is_sample;
  return true;
end
$$;

create or replace function public.host_rules(landlord uuid default null) returns jsonb
language sql stable set search_path = '' as $$
  select jsonb_build_object(
    'hours', coalesce(hours, '[]'), 'minutes', coalesce(minutes, 30), 'noticeHours', coalesce(notice_hours, 4),
    'travelMinutes', coalesce(travel_minutes, 30), 'version', coalesce(version, 0), 'isSample', coalesce(is_sample, false),
    'daysOff', array(select off from unnest(days_off) as off where off >= private.new_york_date(now()) order by off),
    'answersAll', landlord is null or exists (select from public.handed_landlords where landlord_id = landlord)
  )
  from (select) as always left join public.tour_hosts on id = coalesce(landlord, private.desk_host())
$$;

create or replace function public.host_spaces(patterns text[], landlord uuid default null) returns jsonb
language sql stable set search_path = '' as $$
  select coalesce(jsonb_agg(jsonb_build_object('id', id, 'address', address, 'unit', unit, 'floor', floor) order by address, unit), '[]')
  from (
    select id, address, unit, floor from private.shown_listings() as listings
    where private.is_on_market(listings) and lower(concat_ws(' ', address, unit)) like all (patterns)
      and (landlord is null or id in (select private.listings_of(landlord)))
    order by address, unit limit 200
  ) as first
  where private.host_of(id) = coalesce(landlord, private.desk_host())
$$;

create or replace function public.reset_tour_feed(person uuid, is_member boolean, is_wanted boolean) returns void
language sql set search_path = '' as $$
  with ended as (
    delete from public.tour_feeds where person = case when is_member then member_id else admin_id end returning id
  )
  insert into public.ended_memberships select id from ended on conflict do nothing;
  insert into public.tour_feeds (member_id, admin_id)
  select case when is_member then person end, case when not is_member then person end where is_wanted
  on conflict do nothing;
$$;

create or replace function public.save_tour_hours(rules jsonb, seen integer, landlord uuid default null) returns void
language plpgsql set search_path = '' as $$
declare
  host constant public.tour_hosts := private.locked_host(landlord);
begin
  if host.version <> seen then
    perform private.refuse_conflict();
  end if;
  update public.tour_hosts set
    hours = rules -> 'hours', minutes = (rules ->> 'minutes')::integer, notice_hours = (rules ->> 'noticeHours')::integer,
    travel_minutes = (rules ->> 'travelMinutes')::integer, is_sample = false, version = version + 1
  where id = host.id;
end
$$;

create or replace function public.set_days_off(first_day date, last_day date, is_off boolean, landlord uuid default null) returns void
language plpgsql set search_path = '' as $$
declare
  host constant public.tour_hosts := private.locked_host(landlord);
begin
  update public.tour_hosts set days_off = array(
    select off from unnest(days_off) as off where off >= private.new_york_date(now()) and off not between first_day and last_day
    union select first_day + ahead from generate_series(0, last_day - first_day) as ahead where is_off
  )
  where id = host.id;
end
$$;

create or replace function public.tour_feed(feed uuid default null, member uuid default null, admin uuid default null) returns jsonb
language sql stable set search_path = '' as $$
  select jsonb_build_object('id', id, 'landlordId', (select landlord_id from public.landlord_members where user_id = member_id))
  from public.tour_feeds
  where (id = feed or member_id = member or admin_id = admin) and id not in (select id from public.ended_memberships)
$$;

create policy "server only" on public.tour_feeds for all to service_role using (true);

create policy "server only" on public.tour_hosts for all to service_role using (true);
revoke all on function private.desk_host() from public;
grant execute on function private.desk_host() to service_role;
revoke all on function private.host_of(uuid) from public;
grant execute on function private.host_of(uuid) to service_role;
revoke all on function private.instant_of(text) from public;
grant execute on function private.instant_of(text) to service_role;
revoke all on function private.is_vouched(uuid) from public;
grant execute on function private.is_vouched(uuid) to service_role;
revoke all on function private.lock_hosts(uuid[]) from public;
grant execute on function private.lock_hosts(uuid[]) to service_role;
revoke all on function private.locked_host(uuid) from public;
grant execute on function private.locked_host(uuid) to service_role;
revoke all on function private.open_spans(public.tour_hosts, date) from public;
grant execute on function private.open_spans(public.tour_hosts, date) to service_role;
revoke all on function private.space_to_tour(uuid) from public;
grant execute on function private.space_to_tour(uuid) to service_role;
revoke all on function private.tour_days() from public;
grant execute on function private.tour_days() to service_role;
revoke all on function private.tour_time_words(timestamp with time zone) from public;
grant execute on function private.tour_time_words(timestamp with time zone) to service_role;
revoke all on function public.add_open_house(uuid, text, text, integer, uuid) from public;
grant execute on function public.add_open_house(uuid, text, text, integer, uuid) to service_role;
revoke all on function public.add_sample_tour_hours() from public;
grant execute on function public.add_sample_tour_hours() to service_role;
revoke all on function public.ask_for_tour(uuid, uuid, text[]) from public;
grant execute on function public.ask_for_tour(uuid, uuid, text[]) to service_role;
revoke all on function public.call_off_open_house(uuid, text, uuid) from public;
grant execute on function public.call_off_open_house(uuid, text, uuid) to service_role;
revoke all on function public.host_rules(uuid) from public;
grant execute on function public.host_rules(uuid) to service_role;
revoke all on function public.host_spaces(text[], uuid) from public;
grant execute on function public.host_spaces(text[], uuid) to service_role;
revoke all on function public.reset_tour_feed(uuid, boolean, boolean) from public;
grant execute on function public.reset_tour_feed(uuid, boolean, boolean) to service_role;
revoke all on function public.save_tour_hours(jsonb, integer, uuid) from public;
grant execute on function public.save_tour_hours(jsonb, integer, uuid) to service_role;
revoke all on function public.set_days_off(date, date, boolean, uuid) from public;
grant execute on function public.set_days_off(date, date, boolean, uuid) to service_role;
revoke all on function public.tour_feed(uuid, uuid, uuid) from public;
grant execute on function public.tour_feed(uuid, uuid, uuid) to service_role;
grant all on table public.tour_feeds to service_role;
grant all on table public.tour_hosts to service_role;

create table public.open_houses (
  id uuid primary key default gen_random_uuid(),
  host_id uuid not null references public.tour_hosts on delete cascade,
  listing_id uuid not null,
  building_id uuid not null,
  starts_at timestamptz not null,
  ends_at timestamptz not null,
  parties integer not null check (parties > 0),
  check (ends_at > starts_at)
);

alter table public.open_houses
  enable row level security;

create table public.tours (
  -- Also its UID in calendars.
  id uuid primary key default gen_random_uuid(),
  conversation_id uuid not null references public.conversations on delete cascade,
  -- The lead that it was held for.
  inquiry_id uuid references public.tenant_leads on delete set null,
  host_id uuid not null,
  -- With the brand, what a cancellation needs once the conversation has been deleted.
  space jsonb not null,
  brand text not null,
  listing_id uuid not null,
  building_id uuid not null,
  starts_at timestamptz not null,
  ends_at timestamptz not null,
  open_house_id uuid references public.open_houses on delete set null,
  -- A party's number at an open house.
  seat integer,
  state text not null check (state in ('held', 'lapsed', 'booked', 'cancelled')),
  held_until timestamptz,
  -- A keyed hash of the visitor's address, kept while the hold lasts.
  held_by text,
  -- A sentence. Null for a hold that gave way to a later choice.
  ended_because text,
  sequence integer not null default 0,
  remind_at timestamptz,
  changed_at timestamptz not null default clock_timestamp(),
  check (ends_at > starts_at),
  -- Ranges alone, since comparing anything else here needs an extension. With no seat, a tour takes every seat.
  constraint tours_never_overlap exclude using gist (
    numrange(uuid_hash_extended(host_id, 0), uuid_hash_extended(host_id, 0), '[]') with &&,
    tstzrange(starts_at, ends_at) with &&,
    int4range(seat, seat, '[]') with &&
  ) where (state in ('held', 'booked'))
);

alter table public.tours
  enable row level security;

create or replace function private.announce_tour(tour public.tours, by_side text, by_author text default null) returns void
language plpgsql as $$
begin
  if by_side = 'tenant' and (
    select count(*) from public.conversations as talk, private.coming_tour(talk.id)
    where tenant_id = (select tenant_id from public.conversations where id = tour.conversation_id)
  ) >= 16 then
    raise sqlstate 'PT409' using message = 'You have 16 tours coming, which is the most. Cancel one first.';
  end if;
  tour.state := 'booked';
  perform private.store_tour(tour);
  -- Asking for a time needs no other answer, unless it came with a note.
  update public.conversation_events set awaits_answer = false
  where conversation_id = tour.conversation_id and awaits_answer and inquiry_id in (
    select lead.id from public.inquiries as lead where lead.id = conversation_events.inquiry_id and lead.kind = 'tour' and notes is null
  );
  perform private.note_tour(tour, 'tour-booked', by_side, by_author, format(
    '%s is booked for %s, New York time.', case when tour.seat is null then 'A tour' else 'A place at the open house' end,
    private.tour_time_words(tour.starts_at)
  ));
  perform private.mail_tour(tour, 'booked');
end
$$;

create or replace function private.book_held_tours() returns trigger
language plpgsql security definer set search_path = '' as $$
declare
  talks constant uuid[] := array(select conversation_id from public.tours where inquiry_id = new.inquiry_id and state in ('held', 'lapsed'));
  by_side constant text := new.verdict;
  tour public.tours;
begin
  if talks = '{}' or (select status from public.inquiries where id = new.inquiry_id) = 'spam' then
    return null;
  end if;
  perform private.return_passed(talks);
  perform private.lock_hosts(array(select host_id from public.tours where conversation_id = any (talks)));
  begin
    for tour in select * from public.tours where inquiry_id = new.inquiry_id and state in ('held', 'lapsed') order by starts_at loop
      perform private.end_tour(earlier, 'The tenant chose another time.', by_side) from private.coming_tour(tour.conversation_id) as earlier;
      perform private.end_tour(tours, null) from public.tours
      where conversation_id = tour.conversation_id and state in ('held', 'lapsed') and changed_at < tour.changed_at;
      if private.has_lost_host(tour) then
        tour := private.passed_to_desk(tour);
      elsif tour.state = 'lapsed' or not exists (select from private.space_to_tour(tour.listing_id)) then
        tour := private.place_tour(tour, tour.starts_at, false, 'startsAt');
      end if;
      perform private.announce_tour(tour, by_side);
    end loop;
  exception when sqlstate 'PT409' or sqlstate 'PT400' then
    update public.tours set state = 'lapsed', held_by = null where inquiry_id = new.inquiry_id and state = 'held';
  end;
  return null;
end
$$;

create or replace function private.cancel_deleted_tour() returns trigger
language plpgsql security definer set search_path = '' as $$
declare
  tour public.tours;
begin
  for tour in select * from private.coming_tour(old.id) loop
    tour.sequence := tour.sequence + 1;
    tour.ended_because := 'The request for it was removed.';
    perform private.mail_tour(tour, 'cancelled', is_deleted => true);
  end loop;
  return old;
end
$$;

create or replace function private.change_tour(former public.tours, tour public.tours, by_side text, by_author text) returns void
language plpgsql as $$
begin
  tour.sequence := former.sequence + 1;
  perform private.store_tour(tour);
  if tour.host_id <> former.host_id then
    former.sequence := tour.sequence;
    former.ended_because := 'Someone else now shows this tenant the space.';
    perform private.mail_tour(former, 'cancelled', to_tenant => false);
  end if;
  perform private.note_tour(tour, 'tour-moved', by_side, by_author, case
    when tour.starts_at = former.starts_at
      then format('The leasing desk now gives the tour on %s, New York time.', private.tour_time_words(tour.starts_at))
    else format(
      'The tour is moved from %s to %s, New York time.', private.tour_time_words(former.starts_at), private.tour_time_words(tour.starts_at)
    )
  end);
  perform private.mail_tour(tour, case when tour.starts_at = former.starts_at then 'passed' else 'moved' end);
end
$$;

create or replace function private.coming_tour(conversation uuid) returns setof public.tours
language sql stable as $$
  select * from public.tours where conversation_id = conversation and state = 'booked' and starts_at > now()
$$;

create or replace function private.end_tour(tour public.tours, because text, by_side text default 'desk', by_author text default null)
returns void
language plpgsql as $$
declare
  was_booked constant boolean := tour.state = 'booked';
begin
  update public.tours set
    state = 'cancelled', ended_because = because, sequence = sequence + 1, held_by = null, remind_at = null, changed_at = clock_timestamp()
  where id = tour.id returning * into tour;
  if was_booked then
    perform private.note_tour(tour, 'tour-cancelled', by_side, by_author,
      format('The tour on %s, New York time, is cancelled. %s', private.tour_time_words(tour.starts_at), because));
    perform private.mail_tour(tour, 'cancelled');
  end if;
end
$$;

create or replace function private.has_lost_host(tour public.tours) returns boolean
language sql stable as $$
  select tour.host_id <> private.desk_host() and not exists (
    select from public.conversations
    where id = tour.conversation_id and landlord_id = tour.host_id and private.may_hold(landlord_id, listing_id)
      and (tour.state <> 'booked' or shown_to is not null)
  )
$$;

create or replace function private.mail_tour(
  tour public.tours, news text, to_tenant boolean default true, is_deleted boolean default false
) returns void
language sql as $$
  insert into public.jobs (kind, key, payload)
  select 'mail', concat_ws(':', case when is_deleted then 'tour-deleted' else 'tour' end, tour.id, tour.sequence, news, reader, recipient),
    jsonb_build_object(
      'template', 'tour', 'news', news, 'reader', reader, 'recipient', recipient,
      'address', case when is_deleted and reader = 'tenant' then tenants.email end,
      'tour', jsonb_build_object(
        'id', tour.id, 'conversationId', tour.conversation_id, 'sequence', tour.sequence, 'startsAt', tour.starts_at,
        'endsAt', tour.ends_at, 'space', tour.space, 'brand', tour.brand, 'isOpenHouse', tour.seat is not null,
        'endedBecause', tour.ended_because
      )
    )
  from public.conversations join public.tenants on tenants.id = tenant_id, lateral (
    select 'tenant', tenants.id where to_tenant
    union all
    select 'landlord', user_id from public.landlord_members where landlord_id = tour.host_id
    union all
    select 'desk', null where not exists (select from public.landlord_members where landlord_id = tour.host_id)
      and (to_tenant or tour.host_id = private.desk_host())
  ) as readers (reader, recipient)
  where conversations.id = tour.conversation_id and not tenants.is_sample
  on conflict do nothing
$$;

create or replace function private.new_tour(talk public.conversations, host uuid) returns public.tours
language sql as $$
  select jsonb_populate_record(null::public.tours, jsonb_build_object(
    'id', gen_random_uuid(), 'conversation_id', talk.id, 'host_id', host, 'space', talk.listing, 'brand', talk.brand,
    'listing_id', talk.listing_id, 'sequence', 0, 'changed_at', clock_timestamp()
  ))
$$;

create or replace function private.note_tour(tour public.tours, of_kind text, by_side text, by_author text, words text) returns void
language plpgsql as $$
begin
  perform private.add_step(
    tour.conversation_id, of_kind, by_side, words,
    jsonb_build_object('tourId', tour.id, 'startsAt', tour.starts_at, 'endsAt', tour.ends_at), by_author
  );
end
$$;

create or replace function private.passed_to_desk(tour public.tours) returns public.tours
language plpgsql as $$
begin
  if tour.seat is not null then
    raise sqlstate 'PT409' using message = 'An open house does not pass to the desk.';
  end if;
  tour.host_id := private.desk_host();
  return private.place_tour(tour, tour.starts_at, true, 'startsAt');
end
$$;

create or replace function private.place_tour(tour public.tours, wanted timestamptz, by_host boolean, field text) returns public.tours
language plpgsql as $$
declare
  space public.listings;
begin
  perform private.lock_hosts(array[tour.host_id]);
  select * into space from private.space_to_tour(tour.listing_id);
  if not found then
    raise sqlstate 'PT409' using hint = field, message = format('%s is no longer on the market.', tour.space ->> 'address');
  end if;
  tour.building_id := space.building_id;
  tour.space := jsonb_build_object('address', space.address, 'unit', space.unit, 'floor', space.floor, 'borough', space.borough);

  select slot.starts_at, slot.ends_at, slot.open_house_id into tour.starts_at, tour.ends_at, tour.open_house_id
  from private.free_slots(tour.host_id, space, private.new_york_date(wanted), 1, tour.id) as slot where slot.starts_at = wanted;
  if not found and not by_host then
    raise sqlstate 'PT409' using hint = field,
      message = format('%s is no longer free at %s. Please choose another time.', private.tour_time_words(wanted), space.address);
  elsif not found then
    tour.starts_at := wanted;
    tour.ends_at := wanted + make_interval(mins => coalesce((select minutes from public.tour_hosts where id = tour.host_id), 30));
    if wanted not between now() and now() + interval '1 year' then
      raise sqlstate 'PT400' using hint = field, message = 'Please choose a time in the coming year.';
    elsif private.busy_times(tour.host_id, space.building_id, 0, tour.id) && tstzrange(tour.starts_at, tour.ends_at) then
      raise sqlstate 'PT409' using hint = field,
        message = format('%s overlaps another tour, an open house or a time that is being held.', private.tour_time_words(wanted));
    end if;
  end if;

  tour.seat := (
    select min(number) from public.open_houses as house, generate_series(1, parties) as number
    where house.id = tour.open_house_id and not exists (
      select from public.tours as other
      where other.open_house_id = house.id and other.seat = number and other.state in ('held', 'booked') and other.id <> tour.id
    )
  );
  return tour;
end
$$;

create or replace function private.reason_against(tour public.tours) returns text
language sql stable as $$
  select case
    when not exists (select from private.space_to_tour(tour.listing_id)) then case
      when (select status from private.shown_listings() where id = tour.listing_id) = 'leased' then 'The space has been leased.'
      else 'The space has been withdrawn.'
    end
    when (select is_void from public.conversations where id = tour.conversation_id)
      or tour.state <> 'booked' and tour.inquiry_id is null
      or exists (select from private.events_of(tour.conversation_id) where inquiry_id = tour.inquiry_id and not is_live)
      then 'The request for it was removed.'
  end
$$;

create or replace function private.review_tours(ids uuid[]) returns void
language plpgsql as $$
declare
  tour public.tours;
  reason text;
begin
  perform private.lock_conversations(ids);
  for tour in select * from public.tours where conversation_id = any (ids) and state <> 'cancelled' and starts_at > now() loop
    reason := private.reason_against(tour);
    if reason is not null then
      perform private.end_tour(tour, reason);
    elsif tour.state = 'booked' and private.has_lost_host(tour) then
      perform private.return_passed(array[tour.conversation_id]);
      begin
        perform private.change_tour(tour, private.passed_to_desk(tour), 'desk', null);
      exception when sqlstate 'PT409' then
        perform private.end_tour(tour, 'Its host no longer answers for this space. Please choose another time.');
      end;
    end if;
  end loop;
end
$$;

create or replace function private.store_tour(tour public.tours) returns void
language sql as $$
  insert into public.tours select tour.*
  on conflict (id) do update set
    host_id = excluded.host_id, space = excluded.space, building_id = excluded.building_id, starts_at = excluded.starts_at,
    ends_at = excluded.ends_at, open_house_id = excluded.open_house_id, seat = excluded.seat, state = excluded.state,
    sequence = excluded.sequence, held_by = null, changed_at = clock_timestamp();
  update public.tours set remind_at = case
    when starts_at > now() + interval '26 hours' then starts_at - interval '24 hours'
    when starts_at > now() + interval '3 hours' then starts_at - interval '2 hours'
  end
  where id = tour.id and state = 'booked';
$$;

create or replace function private.takes_time(tour public.tours) returns boolean
language sql stable as $$
  select tour.state = 'booked' or tour.state = 'held' and tour.held_until > now()
$$;

create or replace function private.tour_json(tour public.tours, reader text) returns jsonb
language sql stable as $$
  select jsonb_build_object(
    'id', tour.id, 'conversationId', talk.id, 'leadId', case when reader = 'desk' then coalesce(tour.inquiry_id, talk.inquiry_id) end,
    'listingId', tour.listing_id, 'space', tour.space, 'brand', tour.brand, 'startsAt', tour.starts_at, 'endsAt', tour.ends_at,
    'state', case when tour.state = 'held' and tour.held_until <= now() then 'lapsed' else tour.state end,
    'sequence', tour.sequence, 'heldUntil', tour.held_until, 'isOpenHouse', tour.seat is not null, 'isComing', tour.starts_at > now(),
    'endedBecause', tour.ended_because, 'hostName', (select name from public.landlords where id = tour.host_id),
    'isOutsideHours', reader <> 'tenant' and tour.seat is null and exists (
      select from public.tour_hosts as host where id = tour.host_id and (hours <> '[]' or days_off <> '{}') and not exists (
        select from private.open_spans(host, private.new_york_date(tour.starts_at)) as span
        where span @> tstzrange(tour.starts_at, tour.ends_at)
      )
    ),
    'tenant', jsonb_build_object('name', talk.tenant_name, 'email', tenants.email, 'phone', (
      select phone from private.events_of(talk.id) as event join public.inquiries on inquiries.id = event.inquiry_id
      where phone is not null and (is_proven or is_live and reader = 'desk') order by position desc limit 1
    ))
  )
  from public.conversations as talk join public.tenants on tenants.id = tenant_id where talk.id = tour.conversation_id
$$;

create or replace function public.book_tour(
  conversation uuid, wanted text, by_side text, sender uuid default null, by_author text default null,
  moved uuid default null, seen integer default null
) returns timestamptz
language plpgsql set search_path = '' as $$
declare
  talk constant public.conversations := private.locked_for(conversation, by_side, sender);
  moment constant timestamptz := private.instant_of(wanted);
  former public.tours;
  tour public.tours;
begin
  if talk.is_void or talk.listing_id is null then
    raise sqlstate 'PT409' using message = 'No tour can be booked in this conversation.';
  elsif by_side = 'tenant' and not private.is_vouched(conversation) then
    raise sqlstate 'PT409' using message = 'First confirm, at the top of this page, that you sent the inquiry.';
  end if;
  perform private.review_tours(array[conversation]);
  select * into former from private.coming_tour(conversation);
  if former.starts_at = moment then
    return moment;
  elsif (former.id, former.sequence) is distinct from (moved, seen) then
    raise sqlstate 'PT409' using message = 'The tour has changed meanwhile. Reload the page to see it.';
  end if;
  perform public.count_request('tour', coalesce(sender::text, by_side), case by_side when 'tenant' then 30 else 500 end, 3600);

  tour := case when former.id is null then private.new_tour(talk, private.desk_host()) else former end;
  if by_side <> 'desk' then
    tour.host_id := coalesce(talk.landlord_id, private.desk_host());
  end if;
  perform private.lock_hosts(array[tour.host_id]);
  perform private.end_tour(tours, null) from public.tours where conversation_id = conversation and state in ('held', 'lapsed');
  tour := private.place_tour(tour, moment, by_side <> 'tenant', 'startsAt');
  if former.id is null then
    perform private.announce_tour(tour, by_side, by_author);
  else
    perform private.change_tour(former, tour, by_side, by_author);
  end if;
  update public.first_replies set replied_at = clock_timestamp()
  where by_side = 'landlord' and landlord_id = sender and conversation_id = conversation and replied_at is null;
  return moment;
end
$$;

create or replace function public.cancel_tour(
  conversation uuid, tour_id uuid, seen integer, by_side text, sender uuid default null, by_author text default null
) returns void
language plpgsql set search_path = '' as $$
declare
  tour public.tours;
begin
  perform private.locked_for(conversation, by_side, sender);
  select * into tour from public.tours
  where id = tour_id and conversation_id = conversation and (by_side <> 'landlord' or state in ('booked', 'cancelled'));
  if not found then
    raise sqlstate 'PT404' using message = 'This tour is no longer here.';
  elsif tour.state = 'cancelled' then
    return;
  elsif tour.sequence <> seen then
    raise sqlstate 'PT409' using message = 'The tour has changed meanwhile. Reload the page to see it.';
  elsif tour.starts_at <= now() then
    raise sqlstate 'PT409' using message = 'This tour has already begun.';
  end if;
  perform private.end_tour(
    tour, format('The %s called it off.', replace(by_side, 'desk', 'leasing desk')), by_side, by_author
  );
end
$$;

create or replace function public.hold_tours(
  form jsonb, listing_ids uuid[], starts text[], visitor text, hourly_limit integer, limits jsonb
) returns jsonb
language plpgsql set search_path = '' as $$
declare
  lead constant uuid := public.submit_inquiry(form, listing_ids, visitor, hourly_limit);
  talks constant uuid[] := private.conversations_of_lead(lead);
  stop record;
  tour public.tours;
begin
  if not exists (select from public.tours where inquiry_id = lead) then
    if cardinality(talks) <> cardinality(listing_ids) then
      raise sqlstate 'PT400' using hint = 'stops', message = 'Two of these are the same space. Please remove one.';
    end if;
    perform private.lock_hosts(array(select private.host_of(listing_id) from public.conversations where id = any (talks)));
    perform private.end_tour(tours, null) from public.tours where conversation_id = any (talks) and state = 'held' and held_by = visitor;

    for stop in
      select talk, private.instant_of(starts[place]) as wanted
      from public.inquiries, jsonb_array_elements(listings) with ordinality as asked (copy, place), public.conversations as talk
      where inquiries.id = lead and talk.id = any (talks) and talk.listing_id = (copy ->> 'id')::uuid
    loop
      tour := private.place_tour(private.new_tour(stop.talk, private.host_of((stop.talk).listing_id)), stop.wanted, false, 'stops');
      tour.inquiry_id := lead;
      tour.state := 'held';
      tour.held_by := visitor;
      tour.held_until := least(now() + make_interval(mins => (limits ->> 'minutes')::integer), tour.starts_at);
      perform private.store_tour(tour);
      perform public.count_request('tour-hold', visitor, (limits ->> 'perDay')::integer, 86400);
      if (select count(*) from public.tours where state = 'held' and held_until > now() and held_by = visitor) > (limits ->> 'atOnce')::integer then
        raise sqlstate 'PT429' using message = 'Please first confirm the tours that we are holding for you, with the link in your mail.';
      elsif (select count(*) from public.tours where state = 'held' and host_id = tour.host_id) > (limits ->> 'perHost')::integer then
        raise sqlstate 'PT429' using message = 'Many times are being held just now. Please try again in half an hour, or ask for a time.';
      end if;
    end loop;

    -- A lead's times reach each of its landlords, so one about several spaces has none.
    update public.inquiries set tour_times = array[to_char(tour.starts_at at time zone 'America/New_York', 'YYYY-MM-DD"T"HH24:MI')]
    where id = lead and cardinality(talks) = 1;
    update public.jobs set payload = jsonb_build_object('template', 'tour-hold', 'leadId', lead) where key = 'inquiry-receipt:' || lead;
    update public.jobs set payload = jsonb_set(payload, '{inquiry}', (select to_jsonb(inquiries) from public.inquiries where id = lead))
    where key = 'inquiry-notice:' || lead;
  end if;
  return jsonb_build_object('id', lead, 'heldUntil', (select min(held_until) from public.tours where inquiry_id = lead));
end
$$;

create or replace function public.host_agenda(since timestamptz, landlord uuid default null, until timestamptz default 'infinity') returns jsonb
language sql stable set search_path = '' as $$
  select jsonb_build_object(
    'tours', (
      select coalesce(jsonb_agg(private.tour_json(tour, reader) order by starts_at), '[]') from (
        select tours as tour, starts_at from public.tours
        where host_id = host and ends_at > since and starts_at < until and (state = 'booked' or reader = 'desk' and private.takes_time(tours))
          and exists (select from private.conversation_for(conversation_id, reader, landlord))
        order by starts_at limit 1000
      ) as first
    ),
    'openHouses', (
      select coalesce(jsonb_agg(jsonb_build_object(
        'id', house.id, 'startsAt', starts_at, 'endsAt', ends_at, 'parties', parties,
        'booked', (select count(*) from public.tours where open_house_id = house.id and state = 'booked'),
        'space', jsonb_build_object('address', address, 'unit', unit, 'floor', floor, 'borough', borough)
      ) order by starts_at), '[]')
      from public.open_houses as house, lateral (select * from private.shown_listings() where id = house.listing_id) as space
      where host_id = host and ends_at > since and starts_at < until
    )
  )
  from (select coalesce(landlord, private.desk_host()) as host, case when landlord is null then 'desk' else 'landlord' end as reader) as asker
$$;

create or replace function public.lead_tours(lead_id uuid) returns jsonb
language sql stable set search_path = '' as $$
  select coalesce(jsonb_agg(private.tour_json(tours, 'tenant') order by starts_at), '[]') from public.tours where inquiry_id = lead_id
$$;

create or replace function public.tenant_tours(tenant uuid) returns jsonb
language sql stable set search_path = '' as $$
  select coalesce(jsonb_agg(private.tour_json(tours, 'tenant') order by starts_at), '[]') from public.tours
  where state <> 'cancelled' and ends_at > now()
    and conversation_id in (select id from public.conversations where tenant_id = tenant and not is_void)
$$;

create or replace function public.tend_tours() returns void
language plpgsql set search_path = '' set statement_timeout = '60s' as $$
declare
  tour public.tours;
begin
  if not pg_try_advisory_xact_lock(hashtext('tend-tours')) then
    return;
  end if;
  perform private.review_tours(array(
    select conversation_id from public.tours where state <> 'cancelled' and starts_at > now()
      and (private.reason_against(tours) is not null or state = 'booked' and private.has_lost_host(tours))
    order by starts_at limit 200
  ));
  delete from public.open_houses as house
  where ends_at < now() - interval '90 days' or starts_at > now() and (
    not exists (select from private.space_to_tour(listing_id) as space where space.id = house.listing_id)
    or host_id <> private.desk_host() and not private.may_hold(host_id, listing_id)
  ) and not exists (select from public.tours where open_house_id = house.id and private.takes_time(tours));
  update public.tours set state = 'lapsed', held_by = null where state = 'held' and held_until <= now();

  for tour in
    update public.tours set remind_at = null where state = 'booked' and starts_at > now() and remind_at <= now() returning *
  loop
    perform private.mail_tour(tour, 'reminder');
  end loop;
  delete from public.jobs where kind = 'mail' and state <> 'waiting' and key like 'tour-deleted:%';
end
$$;

create or replace function public.tour_for_mail(tour_id uuid, reader text, recipient uuid default null) returns jsonb
language sql stable set search_path = '' as $$
  select jsonb_build_object(
    'address', coalesce(member.email, (select email from public.tenants where id = recipient and reader = 'tenant')),
    'tour', (
      select private.tour_json(tours, reader)
      from public.tours, private.conversation_for(conversation_id, reader, coalesce(member.landlord_id, recipient)) as talk
      where tours.id = tour_id
    )
  )
  from (select) as always left join public.landlord_members as member on member.user_id = recipient and reader = 'landlord'
$$;

create index open_houses_of_host on public.open_houses (host_id, ends_at);

create index tours_coming on public.tours (starts_at) where state <> 'cancelled';

create index tours_held on public.tours (held_by) where state = 'held';

create index tours_of_conversation on public.tours (conversation_id);

create index tours_of_host on public.tours (host_id, ends_at);

create index tours_of_lead on public.tours (inquiry_id) where inquiry_id is not null;

create index tours_of_open_house on public.tours (open_house_id) where open_house_id is not null;

create trigger cancel_deleted_tour before delete on public.conversations
  for each row execute function private.cancel_deleted_tour();

create trigger book_held_tours after update of verdict on public.tenant_leads
  for each row when (old.verdict is null and new.verdict in ('tenant', 'desk')) execute function private.book_held_tours();

create policy "server only" on public.open_houses for all to service_role using (true);

create policy "server only" on public.tours for all to service_role using (true);
revoke all on function private.announce_tour(public.tours, text, text) from public;
grant execute on function private.announce_tour(public.tours, text, text) to service_role;
revoke all on function private.book_held_tours() from public;
grant execute on function private.book_held_tours() to service_role;
revoke all on function private.cancel_deleted_tour() from public;
grant execute on function private.cancel_deleted_tour() to service_role;
revoke all on function private.change_tour(public.tours, public.tours, text, text) from public;
grant execute on function private.change_tour(public.tours, public.tours, text, text) to service_role;
revoke all on function private.coming_tour(uuid) from public;
grant execute on function private.coming_tour(uuid) to service_role;
revoke all on function private.end_tour(public.tours, text, text, text) from public;
grant execute on function private.end_tour(public.tours, text, text, text) to service_role;
revoke all on function private.has_lost_host(public.tours) from public;
grant execute on function private.has_lost_host(public.tours) to service_role;
revoke all on function private.mail_tour(public.tours, text, boolean, boolean) from public;
grant execute on function private.mail_tour(public.tours, text, boolean, boolean) to service_role;
revoke all on function private.new_tour(public.conversations, uuid) from public;
grant execute on function private.new_tour(public.conversations, uuid) to service_role;
revoke all on function private.note_tour(public.tours, text, text, text, text) from public;
grant execute on function private.note_tour(public.tours, text, text, text, text) to service_role;
revoke all on function private.passed_to_desk(public.tours) from public;
grant execute on function private.passed_to_desk(public.tours) to service_role;
revoke all on function private.place_tour(public.tours, timestamp with time zone, boolean, text) from public;
grant execute
  on function private.place_tour(public.tours, timestamp with time zone, boolean, text)
  to service_role;
revoke all on function private.reason_against(public.tours) from public;
grant execute on function private.reason_against(public.tours) to service_role;
revoke all on function private.review_tours(uuid[]) from public;
grant execute on function private.review_tours(uuid[]) to service_role;
revoke all on function private.store_tour(public.tours) from public;
grant execute on function private.store_tour(public.tours) to service_role;
revoke all on function private.takes_time(public.tours) from public;
grant execute on function private.takes_time(public.tours) to service_role;
revoke all on function private.tour_json(public.tours, text) from public;
grant execute on function private.tour_json(public.tours, text) to service_role;
revoke all on function public.book_tour(uuid, text, text, uuid, text, uuid, integer) from public;
grant execute on function public.book_tour(uuid, text, text, uuid, text, uuid, integer) to service_role;
revoke all on function public.cancel_tour(uuid, uuid, integer, text, uuid, text) from public;
grant execute on function public.cancel_tour(uuid, uuid, integer, text, uuid, text) to service_role;
revoke all on function public.hold_tours(jsonb, uuid[], text[], text, integer, jsonb) from public;
grant execute on function public.hold_tours(jsonb, uuid[], text[], text, integer, jsonb) to service_role;
revoke all on function public.host_agenda(timestamp with time zone, uuid, timestamp with time zone) from public;
grant execute
  on function public.host_agenda(timestamp with time zone, uuid, timestamp with time zone)
  to service_role;
revoke all on function public.lead_tours(uuid) from public;
grant execute on function public.lead_tours(uuid) to service_role;
revoke all on function public.tenant_tours(uuid) from public;
grant execute on function public.tenant_tours(uuid) to service_role;
revoke all on function public.tend_tours() from public;
grant execute on function public.tend_tours() to service_role;
revoke all on function public.tour_for_mail(uuid, text, uuid) from public;
grant execute on function public.tour_for_mail(uuid, text, uuid) to service_role;
grant all on table public.open_houses to service_role;
grant all on table public.tours to service_role;

create or replace function private.asked_times(talk public.conversations, reader text) returns table (times text[], is_vouched boolean)
language sql stable as $$
  select coming, is_proven from (
    select lead.created_at, lead.status, is_proven, array(select asked from unnest(tour_times) as asked where private.instant_of(asked) > now()) as coming
    from private.events_of(talk.id) as event join public.inquiries as lead on lead.id = event.inquiry_id
    where lead.kind = 'tour' and is_live and (is_proven or reader = 'desk') order by position desc limit 1
  ) as latest
  where coming <> '{}' and status not in ('won', 'closed') and exists (select from private.space_to_tour(talk.listing_id)) and not exists (
    select from public.tours where conversation_id = talk.id and changed_at >= latest.created_at
      and (private.takes_time(tours) or ended_because is not null)
  )
$$;

create or replace function private.busy_times(host uuid, building uuid, travel integer, but_tour uuid) returns tstzmultirange
language sql stable as $$
  select coalesce(range_agg(tstzrange(starts_at - gap, ends_at + gap)), '{}')
  from (
    select starts_at, ends_at, building_id from public.tours
    where host_id = host and ends_at > now() - interval '1 day' and private.takes_time(tours) and id is distinct from but_tour
    union all
    select starts_at, ends_at, building_id from public.open_houses where host_id = host and ends_at > now() - interval '1 day'
  ) as taken, lateral (select make_interval(mins => case when building_id = building then 0 else travel end) as gap) as journey
$$;

create or replace function private.free_slots(host uuid, space public.listings, from_day date, days integer, but_tour uuid default null)
returns table (starts_at timestamptz, ends_at timestamptz, open_house_id uuid, places_left integer)
language sql stable as $$
  with busy as materialized (
    select private.busy_times(host, space.building_id, travel_minutes, but_tour) as times from public.tour_hosts where id = host
  )
  select slot, slot + length, null::uuid, null::integer
  from public.tour_hosts as rules, busy, make_interval(mins => minutes) as length, generate_series(0, days - 1) as ahead,
    private.open_spans(rules, from_day + ahead) as span,
    generate_series(lower(span), upper(span) - length, make_interval(mins => case minutes % 30 when 0 then 30 else 15 end)) as slot
  where rules.id = host and (space.is_sample or not rules.is_sample)
    and from_day + ahead <= private.new_york_date(now()) + private.tour_days()
    and slot > now() + make_interval(hours => notice_hours) and not busy.times && tstzrange(slot, slot + length)
  union all
  select house.starts_at, house.ends_at, house.id, parties - taken
  from public.open_houses as house, lateral (
    select count(*)::integer as taken from public.tours
    where tours.open_house_id = house.id and private.takes_time(tours) and tours.id is distinct from but_tour
  ) as seats
  where house.host_id = host and house.listing_id = space.id and house.starts_at > now() and taken < parties
    and private.new_york_date(house.starts_at) between from_day and from_day + days - 1
$$;

create or replace function private.request_json(talk public.conversations, reader text) returns jsonb
language sql stable as $$
  select jsonb_build_object(
    'conversationId', talk.id, 'leadId', case when reader = 'desk' then talk.inquiry_id end, 'tenantName', talk.tenant_name,
    'space', talk.listing, 'times', times, 'isVouched', is_vouched,
    'moves', (select jsonb_build_object('id', id, 'sequence', sequence, 'startsAt', starts_at) from private.coming_tour(talk.id))
  )
  from private.asked_times(talk, reader)
$$;

create or replace function private.slots_json(host uuid, space public.listings, from_day date, days integer, but_tour uuid default null)
returns jsonb
language sql stable as $$
  select coalesce(jsonb_agg(
    jsonb_build_object('startsAt', starts_at, 'endsAt', ends_at, 'placesLeft', places_left) order by starts_at
  ), '[]')
  from private.free_slots(
    host, space, coalesce(from_day, private.new_york_date(now())), least(days, private.tour_days() + 1), but_tour
  )
$$;

create or replace function public.conversation_tour(conversation uuid, reader text, reader_id uuid default null) returns jsonb
language sql stable set search_path = '' as $$
  select jsonb_build_object(
    'tour', (
      select private.tour_json(tours, reader) from public.tours
      where conversation_id = talk.id and (state = 'booked' or reader <> 'landlord' and starts_at > now())
        and (state <> 'cancelled' or ended_because is not null)
      order by state = 'booked' and starts_at > now() desc, changed_at desc limit 1
    ),
    'request', private.request_json(talk, reader),
    'isVouched', private.is_vouched(talk.id),
    'slots', (
      select case when reader = 'tenant' then private.slots_json(
        coalesce(talk.landlord_id, private.desk_host()), space, null, null, (select id from private.coming_tour(talk.id))
      ) else '[]' end
      from private.space_to_tour(talk.listing_id) as space
    )
  )
  from private.conversation_for(conversation, reader, reader_id) as talk where not talk.is_void and talk.listing_id is not null
$$;

create or replace function public.free_tour_times(listing_ids uuid[], from_day date default null, days integer default null) returns jsonb
language sql stable set search_path = '' as $$
  select coalesce(jsonb_agg(jsonb_build_object(
    'listingId', listing, 'hostId', host, 'buildingId', space.building_id, 'minutes', coalesce(minutes, 30),
    'travelMinutes', coalesce(travel_minutes, 0), 'slots', private.slots_json(host, space, from_day, days)
  ) order by place), '[]')
  from unnest(listing_ids) with ordinality as wanted (listing, place)
  cross join private.space_to_tour(listing) as space cross join private.host_of(space.id) as host
  left join public.tour_hosts on tour_hosts.id = host
$$;

create or replace function public.host_requests(landlord uuid default null) returns jsonb
language sql stable set search_path = '' as $$
  select coalesce(jsonb_agg(request order by request #>> '{times,0}'), '[]') from (
    select private.request_json(talk, case when landlord is null then 'desk' else 'landlord' end) as request
    from public.conversations as talk
    where (landlord is null and shown_to is null or shown_to = landlord and private.may_hold(landlord, listing_id)) and id in (
      select conversation_id from public.inquiries as lead join public.conversation_events as event on event.inquiry_id = lead.id
      where lead.kind = 'tour' and lead.created_at > now() - make_interval(days => private.tour_days() + 2)
        and (select max(asked) from unnest(tour_times) as asked) >= private.new_york_date(now())::text
    )
    offset 0
  ) as asked
  where request is not null
$$;
revoke all on function private.asked_times(public.conversations, text) from public;
grant execute on function private.asked_times(public.conversations, text) to service_role;
revoke all on function private.busy_times(uuid, uuid, integer, uuid) from public;
grant execute on function private.busy_times(uuid, uuid, integer, uuid) to service_role;
revoke all on function private.free_slots(uuid, public.listings, date, integer, uuid) from public;
grant execute on function private.free_slots(uuid, public.listings, date, integer, uuid) to service_role;
revoke all on function private.request_json(public.conversations, text) from public;
grant execute on function private.request_json(public.conversations, text) to service_role;
revoke all on function private.slots_json(uuid, public.listings, date, integer, uuid) from public;
grant execute on function private.slots_json(uuid, public.listings, date, integer, uuid) to service_role;
revoke all on function public.conversation_tour(uuid, text, uuid) from public;
grant execute on function public.conversation_tour(uuid, text, uuid) to service_role;
revoke all on function public.free_tour_times(uuid[], date, integer) from public;
grant execute on function public.free_tour_times(uuid[], date, integer) to service_role;
revoke all on function public.host_requests(uuid) from public;
grant execute on function public.host_requests(uuid) to service_role;
