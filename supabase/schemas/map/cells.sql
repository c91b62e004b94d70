-- The matching listings, counted in a grid. However many there are, the reply has a row for each cell at most.
create function public.map_cells(
  filters jsonb, cell_width double precision, cell_height double precision, min_rate integer, max_rate integer
) returns json
language plpgsql stable security definer set search_path = '' set plan_cache_mode = force_custom_plan as $$
begin
  return (
    select coalesce(json_agg(cells), '[]') from (
      select
        array[sum(longitude * spaces) / sum(spaces), sum(latitude * spaces) / sum(spaces)] as point,
        array[min(longitude), min(latitude), max(longitude), max(latitude)] as bounds,
        sum(spaces) as count,
        bool_and(is_approximate) as "isApproximate",
        min(rent) as "lowestRent"
      from (
        select map_latitude as latitude, map_longitude as longitude, count(*)::integer as spaces,
          bool_and(is_approximate) as is_approximate,
          -- A rent that is probably mistyped does not speak for a pin.
          min(rent) filter (
            where square_feet is null or rent * 12::bigint between square_feet * min_rate::bigint and square_feet * max_rate::bigint
          ) as rent
        from private.matching_listings(filters)
        where map_latitude is not null
        group by map_latitude, map_longitude
      ) as positions
      group by floor(longitude / cell_width), floor(latitude / cell_height)
      limit 5000
    ) as cells
  );
end
$$;
grant execute on function public.map_cells to anon, authenticated, service_role;

-- The box that holds every match, and how many have no position at all.
create function public.map_extent(filters jsonb) returns jsonb
language plpgsql stable security definer set search_path = '' set plan_cache_mode = force_custom_plan as $$
begin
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
