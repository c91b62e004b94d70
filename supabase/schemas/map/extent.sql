-- The box that holds every match, and how many have no position at all.
create function public.map_extent(filters jsonb) returns jsonb
language plpgsql stable security definer set search_path = '' set plan_cache_mode = force_custom_plan as $$
begin
  if private.can_use_blocks(filters) then
    return private.extent_of_blocks(filters);
  end if;
  return (
    select jsonb_build_object(
      'total', count(*),
      'unplaced', count(*) - count(map_latitude),
      'bounds', case when count(map_latitude) > 0
        then array[min(map_longitude), min(map_latitude), max(map_longitude), max(map_latitude)]
      end
    )
    from private.matching_listings(filters)
  );
end
$$;
grant execute on function public.map_extent to anon, authenticated, service_role;

-- A block that lies wholly east of another cannot hold the westernmost match, so only those at the rim are opened.
create function private.extent_of_blocks(filters jsonb) returns jsonb
language plpgsql stable set plan_cache_mode = force_generic_plan as $$
declare
  whole record;
begin
  select coalesce(sum(private.size_of(members)), 0) as total,
    coalesce(sum(private.size_of(members)) filter (where west is null), 0) as unplaced,
    min(east) as west_rim, min(north) as south_rim, max(west) as east_rim, max(south) as north_rim
  into whole from private.matching_blocks(filters);

  return jsonb_build_object('total', whole.total, 'unplaced', whole.unplaced, 'bounds', (
    select array[min(longitudes[place]), min(latitudes[place]), max(longitudes[place]), max(latitudes[place])]
    from private.matching_blocks(filters), generate_series(1, cardinality(ids)) as place
    where (west <= whole.west_rim or south <= whole.south_rim or east >= whole.east_rim or north >= whole.north_rim)
      and members & (1::bigint << (place - 1)) <> 0
    having count(*) > 0
  ));
end
$$;
