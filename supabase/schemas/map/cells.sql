-- A rent that is probably mistyped does not speak for a pin.
create function private.speaks_for_pin(rent integer, square_feet integer) returns boolean
language sql immutable as $$
  select rent is not null and (square_feet is null or not private.is_implausible(rent, square_feet))
$$;

-- The matching listings, counted in a grid. However many there are, the reply has a row for each cell at most.
create function public.map_cells(filters jsonb, cell_width double precision, cell_height double precision) returns json
language plpgsql stable security definer set search_path = '' set plan_cache_mode = force_custom_plan as $$
begin
  if private.can_use_blocks(filters) and private.is_crowded_view(filters -> 'bounds', cell_width) then
    return private.cells_of_blocks(filters, cell_width, cell_height);
  end if;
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
          bool_and(is_approximate) as is_approximate, min(rent) filter (where private.speaks_for_pin(rent, square_feet)) as rent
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

-- Whether a view is from afar, and has too many listings to read one by one.
create function private.is_crowded_view(bounds jsonb, cell_width double precision) returns boolean
language plpgsql stable set plan_cache_mode = force_generic_plan as $$
declare
  -- A pin is two cells wide, so from here on it covers a patch.
  wide_cell constant double precision := 0.002;
  many constant integer := 2000;
  seen constant box := box(point((bounds -> 0)::float8, (bounds -> 1)::float8), point((bounds -> 2)::float8, (bounds -> 3)::float8));
begin
  return cell_width >= wide_cell and (
    select coalesce(sum(private.size_of(everyone)), 0) > many from public.listing_blocks where seen is null or seen @> point(west, south)
  );
end
$$;

-- Counts and rents are exact. A block's matches are all put where the cheapest is, within the block's box.
create function private.cells_of_blocks(filters jsonb, cell_width double precision, cell_height double precision) returns json
language plpgsql stable set plan_cache_mode = force_generic_plan as $$
begin
  return (
    select coalesce(json_agg(cells), '[]') from (
      select
        array[sum(longitude * spaces) / sum(spaces), sum(latitude * spaces) / sum(spaces)] as point,
        array[
          min(case spaces when 1 then longitude else west end), min(case spaces when 1 then latitude else south end),
          max(case spaces when 1 then longitude else east end), max(case spaces when 1 then latitude else north end)
        ] as bounds,
        sum(spaces) as count,
        bool_and(is_approximate) as "isApproximate",
        min(rent) as "lowestRent"
      from (
        select latitudes[private.first_of(members)] as latitude, longitudes[private.first_of(members)] as longitude,
          private.size_of(members) as spaces, members & exactly_placed = 0 as is_approximate,
          rents[private.first_of(members & plausibly_priced)] as rent, west, south, east, north
        from private.matching_blocks(filters) where west is not null
        offset 0
      ) as blocks
      group by floor(longitude / cell_width), floor(latitude / cell_height)
      limit 5000
    ) as cells
  );
end
$$;
