drop index public.listings_cheapest;

drop index public.listings_dearest;

drop index public.listings_largest;

drop index public.listings_main_order;

drop index public.listings_smallest;

drop function public.map_cells(jsonb, double precision, double precision, integer, integer);

drop function public.search_listings(jsonb, text, integer, integer);

create table public.listing_blocks (
  patch bigint not null,
  everyone bigint not null,
  plausibly_priced bigint not null,
  exactly_placed bigint not null,
  -- The box around them, or null for listings with no position.
  west double precision,
  south double precision,
  east double precision,
  north double precision,
  borough text,
  neighborhood text,
  neighborhood_slug text,
  -- In the members' order. Those with no rent come last, and are not in `rents`.
  rents integer[] not null,
  latitudes double precision[] not null,
  longitudes double precision[] not null,
  ids uuid[] not null,
  -- The known sizes in order. smallest[n + 1] is the set of the n smallest.
  sizes integer[] not null,
  smallest bigint[] not null,
  -- The set for each 'type:', 'status:' and 'amenity:', and for 'pets'.
  sets jsonb not null
) with (toast_tuple_target = 8160);

alter table public.listing_blocks
  enable row level security;

alter table public.listing_blocks
  set (toast_tuple_target=8160);

create or replace function private.are_blocks_whole() returns boolean
language plpgsql stable as $$
begin
  return not exists (select from public.editions where source_id is not null or changed_count > 0);
end
$$;

create or replace function private.block_keys() returns text[]
language sql immutable as $$
  select '{borough, neighborhood, areas, boroughs, neighborhoods, notNeighborhoods, bounds,
    minPrice, maxPrice, minSize, maxSize, types, status, notLeased, petFriendly, amenities, prefer}'::text[]
$$;

create or replace function private.blocks_rule_out(filters jsonb) returns boolean
language plpgsql stable set plan_cache_mode = force_generic_plan as $$
declare
  plain constant jsonb := filters - array(select jsonb_object_keys(filters - private.block_keys()))
    - case when filters ? 'allAmenities' then 'amenities' else '' end;
begin
  return private.can_use_blocks(plain) and not exists (select from private.matching_blocks(plain));
end
$$;

create or replace function private.build_blocks(patches bigint[]) returns void
language plpgsql set plan_cache_mode = force_generic_plan set enable_nestloop = off set work_mem = '32MB' set jit = off as $$
begin
  with members as materialized (
    select *, overall - place as block, 1::bigint << place as member
    from (
      select patch, borough, neighborhood, neighborhood_slug, id, rent, square_feet, map_latitude, map_longitude, is_approximate,
        type, status, pet_friendly, amenities,
        ((row_number() over (partition by patch, borough, neighborhood, neighborhood_slug order by rent, id) - 1) % 62)::integer as place,
        row_number() over (order by patch, borough, neighborhood, neighborhood_slug, rent, id) as overall
      from (select private.patch_of(map_latitude, map_longitude) as patch, * from public.listings where is_public) as listings
      where patch = any (patches)
    ) as numbered
  ), by_size as (
    select block, array_agg(square_feet order by square_feet, place) as sizes, array_agg(so_far order by square_feet, place) as smallest
    from (
      select block, place, square_feet, bit_or(member) over (partition by block order by square_feet, place) as so_far
      from members where square_feet is not null
    ) as sized
    group by block
  ), by_name as (
    select block, jsonb_object_agg(name, named) as sets
    from (
      select block, name, bit_or(member) as named
      from (
        select block, member, unnest(array['type:' || type, 'status:' || status, case when pet_friendly then 'pets' end]) from members
        union all
        select block, member, 'amenity:' || unnest(amenities) from members
      ) as names (block, member, name)
      where name is not null
      group by block, name
    ) as sets
    group by block
  ), blocks as (
    select block, patch, borough, neighborhood, neighborhood_slug, bit_or(member) as everyone,
      coalesce(bit_or(member) filter (where private.speaks_for_pin(rent, square_feet)), 0) as plausibly_priced,
      coalesce(bit_or(member) filter (where not is_approximate), 0) as exactly_placed,
      min(map_longitude) as west, min(map_latitude) as south, max(map_longitude) as east, max(map_latitude) as north,
      array_remove(array_agg(rent order by place), null) as rents, array_agg(id order by place) as ids,
      array_agg(map_latitude order by place) as latitudes, array_agg(map_longitude order by place) as longitudes
    from members group by block, patch, borough, neighborhood, neighborhood_slug
  )
  insert into public.listing_blocks (
    patch, borough, neighborhood, neighborhood_slug, everyone, plausibly_priced, exactly_placed, west, south, east, north,
    rents, ids, latitudes, longitudes, sizes, smallest, sets
  )
  select patch, borough, neighborhood, neighborhood_slug, everyone, plausibly_priced, exactly_placed, west, south, east, north,
    rents, ids, latitudes, longitudes, coalesce(sizes, '{}'), 0::bigint || smallest, sets
  from blocks join by_name using (block) left join by_size using (block);
end
$$;

create or replace function private.build_blocks_of_edition() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  perform private.build_missing_blocks();
  return null;
end
$$;

create or replace function private.can_use_blocks(filters jsonb) returns boolean
language plpgsql stable as $$
begin
  return filters - private.block_keys() = '{}' and jsonb_strip_nulls(filters) = filters
    and coalesce(jsonb_array_length(filters -> 'types') between 1 and 2, true)
    and coalesce(jsonb_array_length(filters -> 'amenities') <= 3, true)
    and private.are_blocks_whole();
end
$$;

create or replace function private.catalogue_version() returns text
language plpgsql stable as $$
begin
  return (select version || '.' || xmin from public.content_versions where topic = 'listings');
end
$$;

create or replace function private.cells_of_blocks(filters jsonb, cell_width double precision, cell_height double precision) returns json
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

create or replace function private.extent_of_blocks(filters jsonb) returns jsonb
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

create or replace function private.is_crowded_view(bounds jsonb, cell_width double precision) returns boolean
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

create or replace function private.page_of_blocks(filters jsonb, sort text, skip integer, take integer, out total integer, out page uuid[])
language plpgsql stable set plan_cache_mode = force_generic_plan as $$
declare
  -- Looking up this many takes less time than going through an index for a page of them.
  few constant integer := 500;
  found_ids uuid[] := '{}';
  left_over bigint;
  block_ids uuid[];
begin
  total := (select coalesce(sum(private.size_of(members)), 0) from private.matching_blocks(filters));
  if total > few or total <= skip or take <= 0 then
    page := private.page_of_listings(filters, sort, skip, take, total);
    return;
  end if;

  for left_over, block_ids in select members, ids from private.matching_blocks(filters) loop
    while left_over <> 0 loop
      found_ids := array_append(found_ids, block_ids[private.first_of(left_over)]);
      left_over := left_over & (left_over - 1);
    end loop;
  end loop;
  -- The subquery hides the ids from the planner, which would weigh each one.
  execute format(
    'select array(select id from public.listings where id = any ((select $1)::uuid[]) order by %s offset $2 limit $3)',
    (private.order_of(filters, sort)).whole
  ) into page using found_ids, skip, take, private.new_york_date(now());
end
$$;

create or replace function private.page_of_listings(filters jsonb, sort text, skip integer, take integer, total integer) returns uuid[]
language plpgsql stable set search_path = '' as $$
declare
  -- Sorting this many takes less time than planning a way around it.
  few constant integer := 500;
  today constant date := private.new_york_date(now());
  ordered record;
  candidates text := 'private.matching_listings($1)';
  page_order text;
  found_ids uuid[];
begin
  skip := greatest(skip, 0);
  -- Asking for no more than there are ends a scan at the last match.
  take := least(take, total - skip, 600);
  if take <= 0 then
    return '{}';
  end if;
  ordered := private.order_of(filters, sort);
  page_order := ordered.whole;
  if ordered.indexed is not null and total > few then
    if exists (select from public.editions) or exists (select from public.listings where pinned_until >= today) then
      -- A pin ends with the date, so no index holds it. It only moves a space up, so the page is among these two sets.
      candidates := format($sets$private.shown_listings() where id = any (
        array(select id from private.matching_listings($1) order by %s limit $2 + $3)
        || array(select id from private.matching_listings($1) where pinned_until >= $4)
      )$sets$, ordered.indexed);
    else
      page_order := ordered.indexed;
    end if;
  end if;
  execute format('select array(select id from %s order by %s offset $2 limit $3)', candidates, page_order)
  into found_ids using filters, skip::bigint, take, today;
  return found_ids;
end
$$;

create or replace function private.patch_of(latitude double precision, longitude double precision) returns bigint
language sql immutable as $$
  select coalesce(floor(latitude / 0.002) * 1000000 + floor(longitude / 0.003), 0)::bigint
$$;

create or replace function private.renew_blocks() returns trigger
language plpgsql security definer set search_path = '' as $$
declare
  patches bigint[];
begin
  if tg_op = 'TRUNCATE' then
    patches := array(select patch from public.listing_blocks);
  elsif tg_op = 'UPDATE' then
    -- A row that is the same before and after is here twice.
    patches := array(
      select distinct private.patch_of(map_latitude, map_longitude)
      from (select * from changed union all select * from replaced) as both_states where is_public
      group by id, borough, neighborhood, neighborhood_slug, rent, square_feet, map_latitude, map_longitude, is_approximate,
        type, status, pet_friendly, amenities
      having count(*) = 1
    );
  else
    patches := array(select distinct private.patch_of(map_latitude, map_longitude) from changed where is_public);
  end if;
  if patches <> '{}' then
    delete from public.listing_blocks where patch = any (patches);
    perform private.build_blocks(patches) where private.are_blocks_whole();
  end if;
  return null;
end
$$;

create or replace function private.set_named(sets jsonb, name text) returns bigint
language sql immutable as $$
  select case when name is null then -1 else coalesce((sets -> name)::bigint, 0) end
$$;

create or replace function private.size_of(members bigint) returns integer
language sql immutable as $$
  select bit_count(members::bit(64))::integer
$$;

create or replace function private.speaks_for_pin(rent integer, square_feet integer) returns boolean
language sql immutable as $$
  select rent is not null and (square_feet is null or not private.is_implausible(rent, square_feet))
$$;

create or replace function public.first_found(filters jsonb, changes jsonb, take integer) returns json
language plpgsql stable security definer set search_path = '' as $$
declare
  most_changes constant integer := 80;
  -- Text that no listing has is looked for once, and not again with each change.
  unknown_text constant text := case when filters ? 'q' then case
    when public.search_listings(jsonb_build_object('q', filters -> 'q'), 'default', 0, 0) ->> 'total' = '0' then filters ->> 'q'
  end end;
  tried jsonb;
  page json;
begin
  for place in 0 .. least(jsonb_array_length(changes), most_changes) - 1 loop
    tried := jsonb_strip_nulls(filters || (changes -> place));
    continue when tried ->> 'q' = unknown_text or private.blocks_rule_out(tried);
    page := public.search_listings(tried, 'default', 0, take);
    if page ->> 'total' <> '0' then
      return json_build_object('place', place, 'page', page);
    end if;
  end loop;
  return null;
end
$$;

create or replace function public.listings_of_version(listing_ids uuid[], kept_version text) returns json
language plpgsql stable security definer set search_path = '' set plan_cache_mode = force_generic_plan set enable_seqscan = off as $$
begin
  return case when kept_version = private.catalogue_version() then private.listings_json(array(
    select id from unnest(listing_ids[:600]) as wanted (id)
    where (select is_public from private.shown_listings() as listings where listings.id = wanted.id)
  )) end;
end
$$;

create or replace function public.map_cells(filters jsonb, cell_width double precision, cell_height double precision) returns json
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

create or replace function public.map_extent(filters jsonb) returns jsonb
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

create or replace function public.search_listings(filters jsonb, sort text, skip integer, take integer, kept_version text default null)
returns json
language plpgsql stable security definer set search_path = '' as $$
declare
  -- About 2,000 listings. Sorting all that match then takes less time than planning a second query.
  is_small constant boolean := pg_relation_size('public.listings') < 4000000;
  version constant text := case when kept_version is not null then private.catalogue_version() end;
  total integer;
  page uuid[];
begin
  skip := least(greatest(skip, 0), 1000000000);
  take := least(take, 600);
  if private.can_use_blocks(filters) then
    select * into total, page from private.page_of_blocks(filters, sort, skip, take);
  elsif is_small and private.blocks_rule_out(filters) then
    total := 0;
  -- Text and stated amenities are checked in the rows themselves, which one pass can both count and sort.
  elsif take > 0 and (filters ?| '{q, allAmenities}' or is_small) then
    execute format(
      'select coalesce(max(total), 0), array_agg(id) from (
        select id, count(*) over () as total from private.matching_listings($1) order by %s limit $2 + $3
      ) as first_ones',
      (private.order_of(filters, sort)).whole
    ) into total, page using filters, skip, take, private.new_york_date(now());
    page := page[skip + 1 :];
  else
    execute 'select count(*) from private.matching_listings($1)' into total using filters;
    page := private.page_of_listings(filters, sort, skip, take, total);
  end if;

  if version = kept_version then
    return json_build_object('total', total, 'version', version, 'ids', coalesce(page, '{}'));
  end if;
  return json_build_object('total', total, 'version', version, 'listings', private.listings_json(page));
end
$$;

create index listing_blocks_patch on public.listing_blocks (patch);

create index listings_cheapest on public.listings (rent, square_feet) where is_public;

create index listings_dearest on public.listings (rent desc nulls last, square_feet) where is_public;

create index listings_largest on public.listings (square_feet desc nulls last, rent) where is_public;

create index listings_smallest on public.listings (square_feet, rent) where is_public;

create trigger build_blocks after delete on public.editions
  for each row when (old.source_id is not null or old.changed_count > 0) execute function private.build_blocks_of_edition();

create trigger renew_blocks_of_added after insert on public.listings
  referencing new table as changed for each statement execute function private.renew_blocks();

create trigger renew_blocks_of_changed after update on public.listings
  referencing old table as replaced new table as changed for each statement execute function private.renew_blocks();

create trigger renew_blocks_of_deleted after delete on public.listings
  referencing old table as changed for each statement execute function private.renew_blocks();

create trigger renew_blocks_of_emptied after truncate on public.listings
  for each statement execute function private.renew_blocks();

create policy "server only" on public.listing_blocks for all to service_role using (true);
revoke all on function private.are_blocks_whole() from public;
grant execute on function private.are_blocks_whole() to service_role;
revoke all on function private.block_keys() from public;
grant execute on function private.block_keys() to service_role;
revoke all on function private.blocks_rule_out(jsonb) from public;
grant execute on function private.blocks_rule_out(jsonb) to service_role;
revoke all on function private.build_blocks(bigint[]) from public;
grant execute on function private.build_blocks(bigint[]) to service_role;
revoke all on function private.build_blocks_of_edition() from public;
grant execute on function private.build_blocks_of_edition() to service_role;
revoke all on function private.can_use_blocks(jsonb) from public;
grant execute on function private.can_use_blocks(jsonb) to service_role;
revoke all on function private.catalogue_version() from public;
grant execute on function private.catalogue_version() to service_role;
revoke all on function private.cells_of_blocks(jsonb, double precision, double precision) from public;
grant execute on function private.cells_of_blocks(jsonb, double precision, double precision) to service_role;
revoke all on function private.extent_of_blocks(jsonb) from public;
grant execute on function private.extent_of_blocks(jsonb) to service_role;
revoke all on function private.is_crowded_view(jsonb, double precision) from public;
grant execute on function private.is_crowded_view(jsonb, double precision) to service_role;
revoke all on function private.page_of_blocks(jsonb, text, integer, integer) from public;
grant execute on function private.page_of_blocks(jsonb, text, integer, integer) to service_role;
revoke all on function private.patch_of(double precision, double precision) from public;
grant execute on function private.patch_of(double precision, double precision) to service_role;
revoke all on function private.renew_blocks() from public;
grant execute on function private.renew_blocks() to service_role;
revoke all on function private.set_named(jsonb, text) from public;
grant execute on function private.set_named(jsonb, text) to service_role;
revoke all on function private.size_of(bigint) from public;
grant execute on function private.size_of(bigint) to service_role;
revoke all on function private.speaks_for_pin(integer, integer) from public;
grant execute on function private.speaks_for_pin(integer, integer) to service_role;
revoke all on function public.listings_of_version(uuid[], text) from public;
grant execute on function public.listings_of_version(uuid[], text) to anon, authenticated, service_role;
revoke all on function public.map_cells(jsonb, double precision, double precision) from public;
grant execute
  on function public.map_cells(jsonb, double precision, double precision)
  to anon, authenticated, service_role;
revoke all on function public.search_listings(jsonb, text, integer, integer, text) from public;
grant execute
  on function public.search_listings(jsonb, text, integer, integer, text)
  to anon, authenticated, service_role;
grant all on table public.listing_blocks to service_role;

create index listings_main_order on public.listings (
  private.lead_rank(sheet_order, featured_level, reduced_rent), private.follow_rank(has_photo, featured_level, status), rent, id, square_feet
) where is_public;

create index listings_patch on public.listings (private.patch_of(map_latitude, map_longitude)) where is_public;

create or replace function private.build_missing_blocks() returns void
language sql as $$
  select private.build_blocks(array(
    select distinct private.patch_of(map_latitude, map_longitude) from public.listings where is_public
    except select patch from public.listing_blocks
  ))
$$;

create or replace function private.first_of(members bigint) returns integer
language sql immutable as $$
  select private.size_of(members # (members - 1))
$$;

create or replace function private.matching_blocks(filters jsonb) returns table (
  members bigint, plausibly_priced bigint, exactly_placed bigint,
  west double precision, south double precision, east double precision, north double precision,
  rents integer[], latitudes double precision[], longitudes double precision[], ids uuid[]
)
language sql stable as $$
  select found.*
  from (
    select filters ->> 'borough' as borough, filters ->> 'neighborhood' as slug, filters -> 'areas' as areas,
      filters -> 'boroughs' as boroughs, filters -> 'neighborhoods' as places, filters -> 'notNeighborhoods' as not_places,
      (filters ->> 'minPrice')::integer - 1 as too_cheap, (filters ->> 'maxPrice')::integer as max_price,
      (filters ->> 'minSize')::integer - 1 as too_small, (filters ->> 'maxSize')::integer as max_size,
      'type:' || (filters -> 'types' ->> 0) as type, 'type:' || (filters -> 'types' ->> 1) as other_type,
      'status:' || (filters ->> 'status') as status, filters ? 'notLeased' as not_leased,
      case when filters ? 'petFriendly' then 'pets' end as pets,
      'amenity:' || (filters -> 'amenities' ->> 0) as amenity_1, 'amenity:' || (filters -> 'amenities' ->> 1) as amenity_2,
      'amenity:' || (filters -> 'amenities' ->> 2) as amenity_3,
      (filters -> 'bounds' -> 0)::float8 as west, (filters -> 'bounds' -> 1)::float8 as south,
      (filters -> 'bounds' -> 2)::float8 as east, (filters -> 'bounds' -> 3)::float8 as north
    offset 0
  ) as asked, lateral (
    select everyone
        & case when too_cheap is null then -1 else (1::bigint << cardinality(rents)) - (1::bigint << width_bucket(too_cheap, rents)) end
        & case when max_price is null then -1 else (1::bigint << width_bucket(max_price, rents)) - 1 end
        & case when too_small is null then -1 else smallest[cardinality(smallest)] - smallest[width_bucket(too_small, sizes) + 1] end
        & case when max_size is null then -1 else smallest[width_bucket(max_size, sizes) + 1] end
        & (private.set_named(sets, type) | case when other_type is null then 0 else private.set_named(sets, other_type) end)
        & case when not_leased then ~private.set_named(sets, 'status:leased') else -1 end
        & private.set_named(sets, status) & private.set_named(sets, pets)
        & private.set_named(sets, amenity_1) & private.set_named(sets, amenity_2) & private.set_named(sets, amenity_3)
        & case
          when asked.west is null or (
            block.west >= asked.west and block.east <= asked.east and block.south >= asked.south and block.north <= asked.north
          ) then -1
          -- The edge of the view cuts through this block.
          else (
            select coalesce(bit_or(1::bigint << (place - 1)), 0) from generate_series(1, cardinality(ids)) as place
            where longitudes[place] between asked.west and asked.east and latitudes[place] between asked.south and asked.north
          )
        end as members,
      plausibly_priced, exactly_placed, block.west, block.south, block.east, block.north, rents, latitudes, longitudes, ids
    from public.listing_blocks as block
    where (asked.west is null or (
        block.east >= asked.west and block.west <= asked.east and block.north >= asked.south and block.south <= asked.north
      ))
      and (asked.borough is null or block.borough = asked.borough)
      and (slug is null or neighborhood_slug = slug)
      and (areas is null or areas ? neighborhood)
      and (boroughs is null or private.is_among(boroughs, block.borough, neighborhood, neighborhood_slug))
      and (places is null or private.is_among(places, block.borough, neighborhood, neighborhood_slug))
      and (not_places is null or private.is_among(not_places, block.borough, neighborhood, neighborhood_slug) is not true)
    offset 0
  ) as found
  where members <> 0
$$;
revoke all on function private.build_missing_blocks() from public;
grant execute on function private.build_missing_blocks() to service_role;
revoke all on function private.first_of(bigint) from public;
grant execute on function private.first_of(bigint) to service_role;
revoke all on function private.matching_blocks(jsonb) from public;
grant execute on function private.matching_blocks(jsonb) to service_role;
