create function private.tour_days() returns integer
language sql immutable as $$
  select 60
$$;

-- The space as readers see it, or the one that it was merged into. No row unless it is on the market.
create function private.space_to_tour(listing uuid) returns setof public.listings
language sql stable as $$
  select * from private.shown_listings() as listings
  where id = (select coalesce(merged_into, id) from private.shown_listings() where id = listing) and private.is_on_market(listings)
$$;

-- Whoever would answer a new conversation about it.
create function private.host_of(listing uuid) returns uuid
language sql stable as $$
  select coalesce(
    (select landlord_id from public.handed_landlords where landlord_id = (select private.landlord_of(listing))), private.desk_host()
  )
$$;

-- An instant, or a time as clocks in New York read.
create function private.instant_of(typed text) returns timestamptz
language sql stable as $$
  select case when typed like '%Z' then typed::timestamptz else typed::timestamp at time zone 'America/New_York' end
$$;

create function private.takes_time(tour public.tours) returns boolean
language sql stable as $$
  select tour.state = 'booked' or tour.state = 'held' and tour.held_until > now()
$$;

-- When a host cannot be at `building`: their tours and open houses, with `travel` around those that are elsewhere.
create function private.busy_times(host uuid, building uuid, travel integer, but_tour uuid) returns tstzmultirange
language sql stable as $$
  select coalesce(range_agg(tstzrange(starts_at - gap, ends_at + gap)), '{}')
  from (
    select starts_at, ends_at, building_id from public.tours
    where host_id = host and ends_at > now() - interval '1 day' and private.takes_time(tours) and id is distinct from but_tour
    union all
    select starts_at, ends_at, building_id from public.open_houses where host_id = host and ends_at > now() - interval '1 day'
  ) as taken, lateral (select make_interval(mins => case when building_id = building then 0 else travel end) as gap) as journey
$$;

create function private.open_spans(host public.tour_hosts, on_day date) returns setof tstzrange
language sql stable as $$
  select tstzrange((on_day + span."from") at time zone 'America/New_York', (on_day + span."to") at time zone 'America/New_York')
  from jsonb_to_recordset(host.hours) as span (day integer, "from" time, "to" time)
  where span.day = extract(isodow from on_day) and on_day <> all (host.days_off)
$$;

-- The one rule of what a tenant may pick. `but_tour` is the tour that is being moved.
create function private.free_slots(host uuid, space public.listings, from_day date, days integer, but_tour uuid default null)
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

create function private.slots_json(host uuid, space public.listings, from_day date, days integer, but_tour uuid default null)
returns jsonb
language sql stable as $$
  select coalesce(jsonb_agg(
    jsonb_build_object('startsAt', starts_at, 'endsAt', ends_at, 'placesLeft', places_left) order by starts_at
  ), '[]')
  from private.free_slots(
    host, space, coalesce(from_day, private.new_york_date(now())), least(days, private.tour_days() + 1), but_tour
  )
$$;

create function public.free_tour_times(listing_ids uuid[], from_day date default null, days integer default null) returns jsonb
language sql stable set search_path = '' as $$
  select coalesce(jsonb_agg(jsonb_build_object(
    'listingId', listing, 'hostId', host, 'buildingId', space.building_id, 'minutes', coalesce(minutes, 30),
    'travelMinutes', coalesce(travel_minutes, 0), 'slots', private.slots_json(host, space, from_day, days)
  ) order by place), '[]')
  from unnest(listing_ids) with ordinality as wanted (listing, place)
  cross join private.space_to_tour(listing) as space cross join private.host_of(space.id) as host
  left join public.tour_hosts on tour_hosts.id = host
$$;
grant execute on function public.free_tour_times to service_role;

-- Whatever gives out a host's time takes turns, after any conversation's lock. Holds that have run out then make room.
create function private.lock_hosts(hosts uuid[]) returns void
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

create function private.tour_time_words(moment timestamptz) returns text
language sql stable as $$
  select to_char(moment at time zone 'America/New_York', 'Dy, Mon FMDD "at" FMHH12:MI AM')
$$;

-- Gives the tour its new time, or refuses. The caller stores it. A host may choose any time at which they have nothing else.
create function private.place_tour(tour public.tours, wanted timestamptz, by_host boolean, field text) returns public.tours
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
