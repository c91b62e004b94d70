-- Comparables are looked for in the neighborhood first. Ranking the whole city took 250 ms at 50,000 listings.

-- `rules` is COMPARABLE_RULES, and `home` has the neighborhoods that the subject and its building are in.
create function private.rank_comparables_in(home text[], whole_borough boolean, kind text, subject jsonb, rules jsonb)
returns jsonb
language plpgsql stable set plan_cache_mode = force_custom_plan as $$
begin
  return (
    with wanted as materialized (
      select * from jsonb_to_record(subject) as wanted (
        id uuid, "buildingKey" text, neighborhood text, "neighborhoodSlug" text, neighbors text[], borough text,
        latitude float8, longitude float8, "isApproximate" boolean, type text, "squareFeet" float8
      ), jsonb_to_record(rules) as rule (
        "sizeRatio" float8, "nearbyMiles" float8, months integer, "perBuilding" integer, enough integer, most integer,
        "minRate" numeric, "maxRate" numeric
      )
    ), placed as (
      select pool.id, pool.building_key, pool.closed_on, pool.is_included, miles, is_same_building,
        -- The center of an area is good enough to rank by, but not to state a distance from.
        case when not (pool.is_approximate or "isApproximate") then miles end as exact_miles,
        case
          when is_same_building or pool.neighborhood_slug = "neighborhoodSlug"
            or (pool.neighborhood = wanted.neighborhood and pool.borough is not distinct from wanted.borough) then 1
          when pool.borough = wanted.borough and (pool.neighborhood_slug = any (neighbors) or miles <= "nearbyMiles") then 2
          when pool.borough = wanted.borough then 3
        end as reach,
        abs(ln(pool.square_feet / "squareFeet"))
          + case when (pool.type = 'office') <> (wanted.type = 'office') then 0.4 else 0 end
          + coalesce((private.new_york_date(now()) - pool.closed_on) / 365.0, 0) * 0.15 as unlikeness
      from wanted
      join private.comparable_pool(kind) as pool
        on pool.id is distinct from wanted.id
        and pool.square_feet between "squareFeet" / "sizeRatio" and "squareFeet" * "sizeRatio"
        and pool.rate between "minRate" and "maxRate"
        and (pool.neighborhood_slug = any (home) or (whole_borough and pool.borough is not distinct from subject ->> 'borough'))
      -- A degree of latitude is 69 miles, and in New York one of longitude is 52.5.
      cross join lateral (
        select sqrt(((pool.latitude - wanted.latitude) * 69) ^ 2 + ((pool.longitude - wanted.longitude) * 52.5) ^ 2) as miles,
          coalesce(pool.building_key in ("buildingKey", 'sample:' || "buildingKey"), false) as is_same_building
      ) as measured
      where pool.closed_on is null or pool.closed_on >= private.new_york_date(now()) - make_interval(months => months)
    ), scored as (
      select *, row_number() over (partition by building_key order by unlikeness, id) as place_in_building,
        unlikeness + case when is_same_building then 0 else 0.15 + least(coalesce(miles, 0.5), 3) * 0.2 end as score
      from placed
      where reach is not null and is_included
    ), candidates as (
      select scored.*, row_number() over (order by reach, score, scored.id) as place,
        case when reach = min(reach) over () then most else enough end as places
      from scored, wanted
      where place_in_building <= "perBuilding"
    ), chosen as (
      select * from candidates where place <= places
    )
    select jsonb_build_object(
      'reach', (select max(reach) from chosen),
      'leftOut', (select count(*) from placed where reach <= 2 and not is_included),
      'spaces', (
        select coalesce(jsonb_agg(
          jsonb_build_object('miles', exact_miles, 'isSameBuilding', is_same_building, 'closedOn', closed_on) || case kind
            when 'asking' then (
              select jsonb_build_object(
                'slug', slug, 'address', address, 'unit', unit, 'floor', floor, 'neighborhood', neighborhood,
                'borough', borough, 'type', type, 'squareFeet', square_feet, 'rate', rent_per_sq_ft, 'status', status,
                'isSample', is_sample
              )
              from public.listings where listings.id = chosen.id
            )
            else (
              select jsonb_build_object(
                'address', address, 'unit', unit, 'floor', floor, 'neighborhood', neighborhood,
                'borough', borough, 'type', type, 'squareFeet', square_feet, 'rate', rent_per_sq_ft,
                'termMonths', term_months, 'freeMonths', free_months, 'source', source, 'isSample', is_sample
              )
              from public.signed_leases where signed_leases.id = chosen.id
            )
          end
          order by place
        ), '[]')
        from chosen
      )
    )
  );
end
$$;

create or replace function private.rank_comparables(kind text, subject jsonb, rules jsonb) returns jsonb
language plpgsql stable as $$
declare
  home constant text[] := array(
    select subject ->> 'neighborhoodSlug'
    union
    select listings.neighborhood_slug from public.listings join public.buildings on buildings.id = building_id
    where key in (subject ->> 'buildingKey', 'sample:' || (subject ->> 'buildingKey'))
  );
  nearest jsonb;
begin
  -- An area with no page has no slug to look it up by.
  if array_position(home, null) is null then
    nearest := private.rank_comparables_in(home, false, kind, subject, rules);
    if nearest -> 'reach' = '1' and jsonb_array_length(nearest -> 'spaces') >= (rules ->> 'enough')::integer then
      return nearest;
    end if;
  end if;
  return private.rank_comparables_in(home, true, kind, subject, rules);
end
$$;
