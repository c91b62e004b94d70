-- The server has checked who asks. With no landlord, the host is the desk.

create function private.locked_host(landlord uuid) returns public.tour_hosts
language plpgsql as $$
declare
  host constant uuid := coalesce(landlord, private.desk_host());
begin
  perform private.lock_hosts(array[host]);
  insert into public.tour_hosts (id, landlord_id) values (host, landlord) on conflict do nothing;
  return (select tour_hosts from public.tour_hosts where id = host);
end
$$;

create function public.host_rules(landlord uuid default null) returns jsonb
language sql stable set search_path = '' as $$
  select jsonb_build_object(
    'hours', coalesce(hours, '[]'), 'minutes', coalesce(minutes, 30), 'noticeHours', coalesce(notice_hours, 4),
    'travelMinutes', coalesce(travel_minutes, 30), 'version', coalesce(version, 0), 'isSample', coalesce(is_sample, false),
    'daysOff', array(select off from unnest(days_off) as off where off >= private.new_york_date(now()) order by off),
    'answersAll', landlord is null or exists (select from public.handed_landlords where landlord_id = landlord)
  )
  from (select) as always left join public.tour_hosts on id = coalesce(landlord, private.desk_host())
$$;
grant execute on function public.host_rules to service_role;

-- Tours that are booked stay as they are.
create function public.save_tour_hours(rules jsonb, seen integer, landlord uuid default null) returns void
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
grant execute on function public.save_tour_hours to service_role;

create function public.set_days_off(first_day date, last_day date, is_off boolean, landlord uuid default null) returns void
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
grant execute on function public.set_days_off to service_role;

-- The spaces at which this host may hold an open house, among the first 200 that match.
create function public.host_spaces(patterns text[], landlord uuid default null) returns jsonb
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
grant execute on function public.host_spaces to service_role;

create function public.add_open_house(listing uuid, starts text, ends text, places integer, landlord uuid default null) returns void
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
grant execute on function public.add_open_house to service_role;

-- Gives how many parties were booked.
create function public.call_off_open_house(house uuid, by_author text, landlord uuid default null) returns integer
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
grant execute on function public.call_off_open_house to service_role;

-- Ends this person's calendar link, and may make another. A restore does not bring an ended one back.
create function public.reset_tour_feed(person uuid, is_member boolean, is_wanted boolean) returns void
language sql set search_path = '' as $$
  with ended as (
    delete from public.tour_feeds where person = case when is_member then member_id else admin_id end returning id
  )
  insert into public.ended_memberships select id from ended on conflict do nothing;
  insert into public.tour_feeds (member_id, admin_id)
  select case when is_member then person end, case when not is_member then person end where is_wanted
  on conflict do nothing;
$$;
grant execute on function public.reset_tour_feed to service_role;

-- By its id or by its holder. Null if it has been ended.
create function public.tour_feed(feed uuid default null, member uuid default null, admin uuid default null) returns jsonb
language sql stable set search_path = '' as $$
  select jsonb_build_object('id', id, 'landlordId', (select landlord_id from public.landlord_members where user_id = member_id))
  from public.tour_feeds
  where (id = feed or member_id = member or admin_id = admin) and id not in (select id from public.ended_memberships)
$$;
grant execute on function public.tour_feed to service_role;
