-- The commonest filters, answered from the blocks under plans that are made once. private.matching_listings says what
-- each one means, and blocks.db.test.ts holds the two equal. A search with any other key goes there.
create function private.block_keys() returns text[]
language sql immutable as $$
  select '{borough, neighborhood, areas, boroughs, neighborhoods, notNeighborhoods, bounds,
    minPrice, maxPrice, minSize, maxSize, types, status, notLeased, petFriendly, amenities, prefer}'::text[]
$$;

create function private.can_use_blocks(filters jsonb) returns boolean
language plpgsql stable as $$
begin
  return filters - private.block_keys() = '{}' and jsonb_strip_nulls(filters) = filters
    and coalesce(jsonb_array_length(filters -> 'types') between 1 and 2, true)
    and coalesce(jsonb_array_length(filters -> 'amenities') <= 3, true)
    and private.are_blocks_whole();
end
$$;

create function private.size_of(members bigint) returns integer
language sql immutable as $$
  select bit_count(members::bit(64))::integer
$$;

-- The place of a set's cheapest member in the block's arrays. For an empty set it is past their end.
create function private.first_of(members bigint) returns integer
language sql immutable as $$
  select private.size_of(members # (members - 1))
$$;

-- A set by its name. With no name, it leaves out nobody.
create function private.set_named(sets jsonb, name text) returns bigint
language sql immutable as $$
  select case when name is null then -1 else coalesce((sets -> name)::bigint, 0) end
$$;

-- Each block that has matches, with the set of them. `offset 0` reads the filters once, and works out each set once.
create function private.matching_blocks(filters jsonb) returns table (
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

-- Whether any search is sure to find nothing, by those of its filters that blocks answer. A fact may stand in for an amenity.
create function private.blocks_rule_out(filters jsonb) returns boolean
language plpgsql stable set plan_cache_mode = force_generic_plan as $$
declare
  plain constant jsonb := filters - array(select jsonb_object_keys(filters - private.block_keys()))
    - case when filters ? 'allAmenities' then 'amenities' else '' end;
begin
  return private.can_use_blocks(plain) and not exists (select from private.matching_blocks(plain));
end
$$;

-- How many listings match, and a page of their ids.
create function private.page_of_blocks(
  filters jsonb, sort text, skip integer, take integer, paid uuid[], pinned uuid[], out total integer, out page uuid[]
)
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
    page := private.page_of_listings(filters, sort, skip, take, total, paid, pinned);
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
    (private.order_of(filters, sort, paid, pinned)).whole
  ) into page using found_ids, skip, take;
end
$$;
