-- Asking rents and signed rents in one shape, so that one rule ranks either. They are never ranked together.
-- A leased listing has only its last asking rent. If it was already leased when first imported, that rent is as old as
-- its listing date, however recent the import.
create function private.comparable_pool(kind text)
returns table (
  id uuid, building_key text, neighborhood text, neighborhood_slug text, borough text,
  latitude double precision, longitude double precision, is_approximate boolean,
  type text, square_feet integer, rate numeric, closed_on date, is_included boolean
)
language sql stable as $$
  select listings.id, buildings.key, listings.neighborhood, listings.neighborhood_slug, listings.borough,
    map_latitude, map_longitude, is_approximate, type, square_feet, rent_per_sq_ft,
    case when status = 'leased' then (
      select least(max(occurred_on), case when bool_and(event.status = 'leased') then date_listed end)
      from private.shown_events() as event where listing_id = listings.id
    ) end,
    include_in_comps
  from private.shown_listings() as listings
  join public.buildings on buildings.id = building_id
  where kind = 'asking' and is_public
  union all
  select id, building_key, neighborhood, neighborhood_slug, borough, latitude, longitude, false,
    type, square_feet, rent_per_sq_ft, signed_on, true
  from private.placed_leases()
  where kind = 'signed'
$$;

-- The spaces most like `subject`. Reach 1 is its building or neighborhood, 2 is nearby and 3 is its borough.
-- Rents change quickly from one area to the next, so a wider reach only makes up the number that a median needs.
-- `rules` is COMPARABLE_RULES.
create function private.rank_comparables(kind text, subject jsonb, rules jsonb) returns jsonb
language plpgsql stable as $$
declare
  home constant text[] := array(
    select subject ->> 'neighborhoodSlug'
    union
    select listings.neighborhood_slug from private.shown_listings() as listings join public.buildings on buildings.id = building_id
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

-- One set for each subject, in order. `kind` is 'asking' or 'signed'.
create function public.find_comparables(kind text, subjects jsonb, rules jsonb) returns jsonb
language sql stable security definer set search_path = '' as $$
  select coalesce(jsonb_agg(private.rank_comparables(kind, subject, rules) order by place), '[]')
  from jsonb_array_elements(subjects) with ordinality as asked (subject, place)
  where place <= 200
$$;
grant execute on function public.find_comparables to anon, authenticated, service_role;

-- Switches one listing, or with no id every listing that the filters find. Null goes back to what its source says.
-- A call switches some hundreds and returns how many, so it is repeated until none are left.
create function public.set_include_in_comps(included boolean default null, only_id uuid default null, filters jsonb default null)
returns integer
language plpgsql security definer set search_path = '' set plan_cache_mode = force_custom_plan as $$
declare
  listing_ids uuid[];
begin
  if not public.is_admin() then
    raise sqlstate 'PT403' using message = 'Only an admin can choose the comparables.';
  end if;
  perform private.lock_catalogue();
  listing_ids := array(
    select id from (
      select id from public.listings where id = only_id
      union all
      select id from private.matching_listings(filters) where only_id is null and filters is not null
    ) as chosen
    left join public.listing_overrides on listing_id = id and field = 'include_in_comps'
    where value is distinct from to_jsonb(included)
    limit 500
  );

  delete from public.listing_overrides where field = 'include_in_comps' and listing_id = any (listing_ids);
  insert into public.listing_overrides (listing_id, field, value, edited_by)
  select id, 'include_in_comps', to_jsonb(included), auth.uid() from unnest(listing_ids) as id where included is not null;
  perform private.resolve_listings(listing_ids);
  return cardinality(listing_ids);
end
$$;
grant execute on function public.set_include_in_comps to authenticated;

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
      select pool.id, pool.building_key, pool.neighborhood, pool.closed_on, pool.is_included, miles, is_same_building,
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
              from private.shown_listings() as listings where listings.id = chosen.id
            )
            else (
              select jsonb_build_object(
                'address', address, 'unit', unit, 'floor', floor, 'neighborhood', chosen.neighborhood,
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
