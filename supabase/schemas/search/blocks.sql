-- A roll-up of the public listings, so that a count or a wide view of the map need not read each one. A block is up to
-- 62 listings of one area and one patch of ground, cheapest first. A set of its members is a number with a bit for each.
-- Rows are kept uncompressed, since every search reads them.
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
create index listing_blocks_patch on public.listing_blocks (patch);
alter table public.listing_blocks enable row level security;
grant all on public.listing_blocks to service_role;
create policy "server only" on public.listing_blocks for all to service_role using (true);

-- About 250 by 220 meters.
create function private.patch_of(latitude double precision, longitude double precision) returns bigint
language sql immutable as $$
  select coalesce(floor(latitude / 0.002) * 1000000 + floor(longitude / 0.003), 0)::bigint
$$;
create index listings_patch on public.listings (private.patch_of(map_latitude, map_longitude)) where is_public;

-- While an edition is being written, blocks are neither read nor built.
create function private.are_blocks_whole() returns boolean
language plpgsql stable as $$
begin
  return not exists (select from public.editions where source_id is not null or changed_count > 0);
end
$$;

-- Its one plan must suit one patch or a whole catalogue.
create function private.build_blocks(patches bigint[]) returns void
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

create function private.renew_blocks() returns trigger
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
create trigger renew_blocks_of_added after insert on public.listings
  referencing new table as changed for each statement execute function private.renew_blocks();
create trigger renew_blocks_of_changed after update on public.listings
  referencing old table as replaced new table as changed for each statement execute function private.renew_blocks();
create trigger renew_blocks_of_deleted after delete on public.listings
  referencing old table as changed for each statement execute function private.renew_blocks();
create trigger renew_blocks_of_emptied after truncate on public.listings
  for each statement execute function private.renew_blocks();

create function private.build_missing_blocks() returns void
language sql as $$
  select private.build_blocks(array(
    select distinct private.patch_of(map_latitude, map_longitude) from public.listings where is_public
    except select patch from public.listing_blocks
  ))
$$;

create function private.build_blocks_of_edition() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  perform private.build_missing_blocks();
  return null;
end
$$;
create trigger build_blocks after delete on public.editions
  for each row when (old.source_id is not null or old.changed_count > 0) execute function private.build_blocks_of_edition();
