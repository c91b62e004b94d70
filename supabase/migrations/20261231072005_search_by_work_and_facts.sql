create or replace function private.fit_order(ranks jsonb, zoned_for text) returns text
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

create or replace function private.order_of(filters jsonb, sort text, out whole text, out indexed text)
language plpgsql immutable set search_path = '' as $$
declare
  leading_order constant text := case when filters ? 'group' then 'has_photo desc, ' else '' end
    || 'private.lead_rank(sheet_order, featured_level, reduced_rent)';
  following_order constant text := 'private.follow_rank(has_photo, featured_level, status), rent, id';
  plain_order constant text := case sort
    when 'price-asc' then 'rent'
    when 'price-desc' then 'rent desc nulls last'
    when 'size-asc' then 'square_feet'
    when 'size-desc' then 'square_feet desc nulls last'
    when 'rate-asc' then 'rent_per_sq_ft'
    when 'newest' then 'date_listed desc nulls last, submitted_at desc, sheet_order'
  end;
  -- What fits the tenant's words comes first: stated facts, a stated term, then the most words that were set aside.
  fit_order constant text := case when plain_order is null then concat(
    case when filters ? 'ranks' then private.fit_order(filters -> 'ranks', filters ->> 'zonedFor') end,
    case when filters ? 'termMonths' then 'private.minimum_months(lease_term) is null, ' end,
    (
      select string_agg(format('(search_text like %L)::integer', pattern), ' + ') || ' desc, '
      from unnest(private.search_patterns(filters ->> 'prefer')) as pattern where filters ? 'prefer'
    )
  ) else '' end;
begin
  whole := coalesce(plain_order || ', id', fit_order || leading_order || ', (pinned_until >= $4) is not true, ' || following_order);
  indexed := case when plain_order is null and fit_order = '' then leading_order || ', ' || following_order end;
end
$$;

create or replace function private.states(facts jsonb, amenities text[], kind text, path text) returns boolean
language sql stable as $$
  select case
    when path ~ '\$[a-z]' then jsonb_path_match(facts, path::jsonpath, jsonb_build_object('amenities', amenities, 'kind', kind), true)
    else facts @@ path::jsonpath
  end
$$;

create or replace function private.states_amenities(facts jsonb, amenities text[], filters jsonb) returns boolean
language sql stable as $$
  select filters ? 'allAmenities' and facts @@ (filters ->> 'anyAmenityFact')::jsonpath
    and private.states(facts, amenities, null, filters ->> 'allAmenities')
$$;

create or replace function public.search_figures(filters jsonb, min_rate numeric, max_rate numeric) returns jsonb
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

create or replace function public.zoning_of_listings(listing_ids uuid[], work text) returns jsonb
language sql stable security definer set search_path = '' as $$
  select coalesce(jsonb_object_agg(id, private.zoning_verdict(building_id, work)), '{}')
  from private.shown_listings() where id = any (listing_ids[:600]) and is_public
$$;
revoke all on function private.fit_order(jsonb, text) from public;
grant execute on function private.fit_order(jsonb, text) to service_role;
revoke all on function private.states(jsonb, text[], text, text) from public;
grant execute on function private.states(jsonb, text[], text, text) to service_role;
revoke all on function private.states_amenities(jsonb, text[], jsonb) from public;
grant execute on function private.states_amenities(jsonb, text[], jsonb) to service_role;
revoke all on function public.search_figures(jsonb, numeric, numeric) from public;
grant execute on function public.search_figures(jsonb, numeric, numeric) to anon, authenticated, service_role;
revoke all on function public.zoning_of_listings(uuid[], text) from public;
grant execute on function public.zoning_of_listings(uuid[], text) to anon, authenticated, service_role;

create index listings_facts on public.listings using gin (facts jsonb_path_ops) where is_public;

create or replace function private.matching_listings(filters jsonb) returns setof public.listings
language sql stable as $$
  select * from (
    select * from public.listings
    union all
    select * from public.former_listings where private.has_hidden_listings(filters)
  ) as listings
  where is_public
    and (not private.has_hidden_listings(filters) or coalesce(edition <> (select id from public.editions), true))
    and (not filters ? 'borough' or borough = filters ->> 'borough')
    and (not filters ? 'neighborhood' or neighborhood_slug = filters ->> 'neighborhood')
    and (not filters ? 'areas' or neighborhood = any (private.text_array(filters -> 'areas')))
    and (not filters ? 'boroughs' or private.is_among(filters -> 'boroughs', borough, neighborhood, neighborhood_slug))
    and (not filters ? 'neighborhoods' or private.is_among(filters -> 'neighborhoods', borough, neighborhood, neighborhood_slug))
    and (not filters ? 'notNeighborhoods'
      or private.is_among(filters -> 'notNeighborhoods', borough, neighborhood, neighborhood_slug) is not true)
    and (not filters ? 'minPrice' or rent >= (filters ->> 'minPrice')::integer)
    and (not filters ? 'maxPrice' or rent <= (filters ->> 'maxPrice')::integer)
    and (not filters ? 'minSize' or square_feet >= (filters ->> 'minSize')::integer)
    and (not filters ? 'maxSize' or square_feet <= (filters ->> 'maxSize')::integer)
    -- A rent is rounded to the dollar, so a space that was listed at $55 a foot may work out at $55.01.
    and (not filters ? 'minRate' or rent >= round((filters ->> 'minRate')::numeric * square_feet / 12))
    and (not filters ? 'maxRate' or rent <= round((filters ->> 'maxRate')::numeric * square_feet / 12))
    and (not filters ? 'moveIn' or (
      status in ('available', 'coming-soon') and coalesce(
        available_date <= greatest((filters ->> 'moveIn')::date, private.new_york_date(now())), status = 'available'
      )
    ))
    and (not filters ? 'termMonths' or coalesce(private.minimum_months(lease_term) <= (filters ->> 'termMonths')::integer, true))
    and (not filters ? 'walk' or private.names_station(subway, filters -> 'walk') or (
      not is_approximate and (map_latitude, map_longitude) in (select * from private.positions_near(filters -> 'walk'))
    ))
    and (not filters ? 'types' or type = any (private.text_array(filters -> 'types')))
    and (not filters ? 'status' or status = filters ->> 'status')
    and (not filters ? 'notLeased' or status <> 'leased')
    and (not filters ? 'bounds' or (
      map_longitude between (filters -> 'bounds' -> 0)::float8 and (filters -> 'bounds' -> 2)::float8
      and map_latitude between (filters -> 'bounds' -> 1)::float8 and (filters -> 'bounds' -> 3)::float8
    ))
    and (not filters ? 'group' or home_group = filters ->> 'group')
    and (not filters ? 'petFriendly' or pet_friendly)
    and (not filters ? 'amenities' or amenities @> private.text_array(filters -> 'amenities')
      or private.states_amenities(facts, amenities, filters))
    and (not filters ? 'facts' or private.states(facts, amenities, type, filters ->> 'facts'))
    and (not filters ? 'q' or (
      search_text like (private.search_patterns(filters ->> 'q'))[1]
      and search_text like all (private.search_patterns(filters ->> 'q'))
    ))
$$;
