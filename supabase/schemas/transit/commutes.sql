-- Homes never reach the database. The server times each distinct position, and Postgres sorts the listings by it.

create function public.matching_positions(filters jsonb) returns jsonb
language plpgsql stable security definer set search_path = '' set plan_cache_mode = force_custom_plan as $$
begin
  return (
    select coalesce(jsonb_agg(array[map_latitude, map_longitude]), '[]')
    from (select distinct map_latitude, map_longitude from private.matching_listings(filters)) as positions
    where map_latitude is not null
  );
end
$$;
grant execute on function public.matching_positions to anon, authenticated, service_role;

-- `times` holds [latitude, longitude, average, longest] for each position. Listings with no time come last.
create function public.search_by_commute(filters jsonb, times jsonb, skip integer, take integer, paid_filters jsonb default null)
returns jsonb
language plpgsql stable security definer
set search_path = '' set plan_cache_mode = force_custom_plan as $$
declare
  page uuid[] := array(
    select id
    from private.matching_listings(filters)
    left join (
      select (item ->> 0)::float8 as map_latitude, (item ->> 1)::float8 as map_longitude,
        (item -> 2)::integer as average, (item -> 3)::integer as longest
      from jsonb_array_elements(times) as item
    ) as timed using (map_latitude, map_longitude)
    order by average, longest, is_approximate, rent, id
    offset greatest(skip, 0) limit least(greatest(take, 0), 600)
  );
begin
  return jsonb_build_object(
    'total', (select count(*) from private.matching_listings(filters)),
    'promoted', (select paid || pinned from private.promoted_among(filters, paid_filters)),
    'listings', private.listings_json(page)
  );
end
$$;
grant execute on function public.search_by_commute to anon, authenticated, service_role;
