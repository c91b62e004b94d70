-- Whether a listing passes a check, which lib/domain/fit writes as an SQL/JSON path. Most read the facts alone, and
-- once this is inlined those can use their index.
create function private.states(facts jsonb, amenities text[], kind text, path text) returns boolean
language sql stable as $$
  select case
    when path ~ '\$[a-z]' then jsonb_path_match(facts, path::jsonpath, jsonb_build_object('amenities', amenities, 'kind', kind), true)
    else facts @@ path::jsonpath
  end
$$;
create index listings_facts on public.listings using gin (facts jsonb_path_ops) where is_public;

-- Some amenities may be stated as facts instead. The first path is there for the index.
create function private.states_amenities(facts jsonb, amenities text[], filters jsonb) returns boolean
language sql stable as $$
  select filters ? 'allAmenities' and facts @@ (filters ->> 'anyAmenityFact')::jsonpath
    and private.states(facts, amenities, null, filters ->> 'allAmenities')
$$;

-- The start of an `order by`: for each level of `ranks` the checks passed, and then the lot's zoning.
create function private.fit_order(ranks jsonb, zoned_for text) returns text
language sql immutable as $$
  select concat(
    (
      select string_agg((
        select string_agg(format('private.states(facts, amenities, type, %L)::integer', path), ' + ')
        from jsonb_array_elements_text(level) with ordinality as checks (path, place) where place <= 20
      ) || ' desc, ', '' order by place)
      from jsonb_array_elements(ranks) with ordinality as levels (level, place) where place <= 3
    ),
    case when zoned_for is not null then format($order$
      case (select jsonb_object_agg(building_id, verdict) from private.zoning_verdicts(%L)) ->> building_id::text
        when 'allowed' then 1 when 'conditions' then 2 when 'not-allowed' then 4 else 3
      end,
    $order$, zoned_for) end
  )
$$;

-- What zoning says of one kind of work, for each of a page's listings, and by which release of PLUTO.
create function public.zoning_of_listings(listing_ids uuid[], work text) returns jsonb
language sql stable security definer set search_path = '' as $$
  select coalesce(jsonb_object_agg(id, jsonb_build_object(
    'verdict', private.zoning_verdict(building_id, work),
    'version', (select lot.version from public.buildings, private.lot_of(buildings) as lot where buildings.id = building_id)
  )), '{}')
  from private.shown_listings() where id = any (listing_ids[:600]) and is_public
$$;
grant execute on function public.zoning_of_listings to anon, authenticated, service_role;

-- How many spaces a search finds and what they ask, for the city (with no borough) and for each borough.
create function public.search_figures(filters jsonb, min_rate numeric, max_rate numeric) returns jsonb
language plpgsql stable security definer set search_path = '' set plan_cache_mode = force_custom_plan as $$
begin
  return (
    select coalesce(jsonb_agg(figures), '[]') from (
      select borough, count(*) as count, max(updated_at) as "changedAt",
        count(*) filter (where is_priced) as "sampleSize",
        percentile_cont(0.5) within group (order by rent) filter (where is_priced) as "medianRent",
        percentile_cont(0.5) within group (order by rent_per_sq_ft) filter (where is_priced) as "medianRate",
        percentile_cont(0.5) within group (order by square_feet) filter (where is_priced) as "medianSize"
      from (
        select borough, updated_at, rent, rent_per_sq_ft, square_feet, rent_per_sq_ft between min_rate and max_rate as is_priced
        from private.matching_listings(filters)
      ) as spaces
      group by rollup (borough)
      having grouping(borough) = 1 or borough is not null
    ) as figures
  );
end
$$;
grant execute on function public.search_figures to anon, authenticated, service_role;
