drop index public.market_snapshots_import;

drop index public.signed_leases_import;

create table public.market_rows (
  id bigint generated always as identity primary key,
  kind text not null check (kind in ('snapshots', 'leases')),
  -- Its snapshot_key or lease_key.
  key text not null,
  import_name text not null,
  -- Keyed by column. What is unknown has no key.
  data jsonb not null,
  is_sample boolean not null default false,
  imported_at timestamptz not null default now(),
  unique (kind, key, import_name)
);

alter table public.market_rows
  enable row level security;

create or replace function private.arriving_market_rows(sheet_rows jsonb) returns table (key text, data jsonb)
language sql immutable as $$
  select distinct on (1) coalesce(sheet_row ->> 'snapshot_key', sheet_row ->> 'lease_key'), jsonb_strip_nulls(sheet_row)
  from jsonb_array_elements(sheet_rows) with ordinality as sheet (sheet_row, place)
  order by 1, place
$$;

create or replace function private.listing_text(space public.listings, neighborhood text, neighborhood_slug text) returns text
language sql stable as $$
  select ' ' || array_to_string(private.search_words(concat_ws(' ',
    space.address, 'unit ' || space.unit, 'floor ' || space.floor, $2, $3, space.borough, space.postal_code,
    array_to_string(space.amenities, ' '), space.description
  )), ' ') || ' '
$$;

create or replace function private.listings_json(listing_ids uuid[], with_private_contact boolean default false) returns json
language plpgsql stable set enable_seqscan = off as $$
begin
  return (
    select coalesce(json_agg(shown order by place), '[]')
    from unnest(listing_ids) with ordinality as wanted (id, place), lateral (
      select listings.*, (
        select to_json(contact) from (
          select name, phone, email, role, company from private.shown_contact(listings.id)
          where with_private_contact or (is_direct and is_public)
        ) as contact
      ) as contact, (select max(back_on) from private.returns_to_market() where listing_id = listings.id) as back_on
      from private.shown_listings() as listings where listings.id = wanted.id
      -- Keeps this a look-up by key, under one plan for any number of ids.
      offset 0
    ) as shown
  );
end
$$;

create or replace function private.matching_permits(filters jsonb, sample boolean) returns setof public.permits
language sql stable as $$
  select * from public.permits
  where is_sample = sample
    and (not filters ? 'neighborhood' or (
      address_key = any (array(select key from private.shown_buildings() where neighborhood_slug = filters ->> 'neighborhood'))
      or (
        neighborhood_slug = filters ->> 'neighborhood'
        and address_key not in (select key from private.shown_buildings() where neighborhood is not null)
      )
    ))
    and (not filters ? 'addressBorough' or borough = filters ->> 'addressBorough')
    and (not filters ? 'postalCode' or (search_text like '% ' || (filters ->> 'postalCode') || ' %' and postal_code = filters ->> 'postalCode'))
    and (not filters ? 'work' or work_type = filters ->> 'work')
    and (not filters ? 'from' or issued_on >= (filters ->> 'from')::date)
    and (not filters ? 'to' or issued_on <= (filters ->> 'to')::date)
    and (not filters ? 'q' or address_key = any (private.text_array(filters -> 'buildingKeys')) or (
      search_text like (private.search_patterns(private.without_hyphens(filters ->> 'q')))[1]
      and search_text like all (private.search_patterns(private.without_hyphens(filters ->> 'q')))
    ))
$$;

create or replace function private.placed_leases()
returns table (
  id uuid, building_key text, neighborhood text, neighborhood_slug text, borough text, latitude float8, longitude float8,
  type text, square_feet integer, signed_on date, rent_per_sq_ft numeric, source text
)
language sql stable as $$
  select leases.id, building_key, coalesce(buildings.neighborhood, leases.neighborhood),
    case when buildings.neighborhood is null then leases.neighborhood_slug else buildings.neighborhood_slug end,
    leases.borough, coalesce(leases.latitude, buildings.latitude), coalesce(leases.longitude, buildings.longitude),
    type, square_feet, signed_on, rent_per_sq_ft, source
  from public.signed_leases as leases left join public.buildings on buildings.key = building_key
$$;

create or replace function private.postal_code_of(building public.buildings) returns text
language sql stable as $$
  select coalesce(
    building.postal_code,
    (select postal_code from private.lot_of(building)),
    (select max(postal_code) from public.permits where address_key = building.key)
  )
$$;

create or replace function private.rank_comparables_in(home text[], whole_borough boolean, kind text, subject jsonb, rules jsonb)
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

create or replace function private.resolve_buildings(listing_ids uuid[]) returns void
language sql as $$
  with stated as (
    select distinct on (building_key) building_key, won.is_sample, place.*,
      private.slugify(concat_ws(' ', place.address, place.borough)) as slug
    from private.winning_rows(listing_ids) as won,
      jsonb_to_record(won.data) as place (
        address text, neighborhood text, neighborhood_slug text, borough text, postal_code text,
        latitude double precision, longitude double precision
      )
    order by building_key, place.latitude is null, place.neighborhood is null, sheet_order
  )
  insert into public.buildings as existing
    (key, slug, address, neighborhood, neighborhood_slug, borough, postal_code, latitude, longitude, is_sample)
  select
    building_key,
    case
      when slug = '' or count(*) over (partition by slug) > 1
        or exists (select from public.buildings as other where other.slug = stated.slug)
      then concat_ws('-', nullif(slug, ''), left(md5(building_key), 6))
      else slug
    end,
    address, neighborhood, neighborhood_slug, borough, postal_code, latitude, longitude, is_sample
  from stated
  on conflict (key) do update set
    postal_code = coalesce(excluded.postal_code, existing.postal_code),
    latitude = coalesce(excluded.latitude, existing.latitude),
    longitude = coalesce(excluded.longitude, existing.longitude)
$$;

create or replace function private.resolve_market_rows(wanted_kind text, keys text[]) returns void
language plpgsql as $$
declare
  target constant text := case wanted_kind when 'snapshots' then 'market_snapshots' else 'signed_leases' end;
  key_column constant text := case wanted_kind when 'snapshots' then 'snapshot_key' else 'lease_key' end;
begin
  execute format('delete from public.%I where %I in (select unnest($1))', target, key_column) using keys;
  execute format($query$
    with ranked as (
      select *, row_number() over in_order as place, count(*) over (partition by key) as imports,
        data -> 'rent_per_sq_ft' is not distinct from first_value(data -> 'rent_per_sq_ft') over in_order as agrees
      from public.market_rows
      where kind = $2 and key in (select unnest($1))
      window in_order as (partition by key order by case when kind = 'snapshots' then imported_at end desc, id)
    ), shared as (
      select ranked.key, jsonb_object_agg(field.key, field.value order by place desc) as data
      -- An area that has no page must not take the slug of another.
      from ranked, jsonb_each(case when data ? 'neighborhood' then '{"neighborhood_slug": null}' || data else data end) as field
      where imports > 1 and agrees
      group by 1
    )
    insert into public.%1$I
    select resolved.*
    from ranked left join shared using (key),
      jsonb_populate_record(null::public.%1$I, coalesce(shared.data, ranked.data) || jsonb_build_object(
        'id', gen_random_uuid(), 'import_name', import_name, 'is_sample', is_sample, 'imported_at', imported_at
      )) as resolved
    where place = 1
  $query$, target) using keys, wanted_kind;
end
$$;

create or replace function private.returns_to_market() returns table (listing_id uuid, event_id bigint, back_on date)
language sql stable as $$
  select listing_id, id, occurred_on
  from (
    select listing_id, id, occurred_on, was_gone, lag(until) over (partition by listing_id order by occurred_on, id) as left_on
    from (
      select listing_id, id, occurred_on, publication = 'published' and status <> 'leased' as is_open,
        lead(occurred_on) over in_order as until,
        lag(publication = 'withdrawn' or status = 'leased') over in_order as was_gone
      from private.shown_events()
      where listing_id in (select listing_id from public.listing_events where publication = 'withdrawn' or status = 'leased')
      window in_order as (partition by listing_id order by occurred_on, id)
    ) as states
    where is_open
  ) as openings
  where was_gone and (left_on is null or occurred_on - left_on > 14)
$$;

create or replace function private.settle_neighborhoods(building_ids uuid[]) returns void
language plpgsql set plan_cache_mode = force_custom_plan as $$
begin
  if building_ids = '{}' then
    return;
  end if;

  with votes as (
    select building_id, won.data ->> 'neighborhood' as name, won.data ->> 'neighborhood_slug' as slug,
      max(edit.edited_at) filter (where publication = 'published') as chosen_at,
      count(*) filter (where publication = 'published') as spaces, min(won.sheet_order) as first_row
    from private.winning_rows(array(select id from public.listings where building_id = any (building_ids))) as won
    join public.listings on listings.id = won.listing_id
    left join public.listing_overrides as edit on edit.listing_id = won.listing_id and field = 'neighborhood'
      -- A space that was added by hand has an edit that only repeats its row.
      and not exists (select from public.source_rows where source_rows.listing_id = edit.listing_id and data -> 'neighborhood' = edit.value)
    where won.data ->> 'neighborhood' is not null
    group by 1, 2, 3
  )
  -- An edit of the building that stays is put back by keep_building_edits.
  update public.buildings set
    neighborhood = winner.name,
    neighborhood_slug = winner.slug,
    edits = case when chosen_at > edited_at then edits - '{neighborhood, neighborhood_slug}'::text[] else edits end
  from (
    select distinct on (building_id) * from votes order by building_id, chosen_at desc nulls last, spaces desc, first_row, name
  ) as winner
  where id = winner.building_id and neighborhood is distinct from winner.name;

  update public.listings set
    neighborhood = buildings.neighborhood,
    neighborhood_slug = buildings.neighborhood_slug,
    search_text = private.listing_text(listings, buildings.neighborhood, buildings.neighborhood_slug)
  from public.buildings
  where buildings.id = building_id and building_id = any (building_ids)
    and listings.neighborhood is distinct from buildings.neighborhood;
end
$$;

create or replace function private.shared_market_rows(wanted_kind text, sheet_name text) returns jsonb
language sql stable as $$
  select coalesce(jsonb_agg(jsonb_build_object(
    'key', own.key,
    'name', other.import_name,
    'isOwnShown', case wanted_kind when 'snapshots' then own.imported_at > other.imported_at else own.id < other.id end,
    'differences', (
      select coalesce(jsonb_object_agg(field.key, jsonb_build_array(field.value, other.data -> field.key)), '{}')
      from jsonb_each(own.data) as field
      where jsonb_typeof(field.value) = 'number' and field.value <> other.data -> field.key
    )
  )), '[]')
  from public.market_rows as own
  join public.market_rows as other on other.kind = own.kind and other.key = own.key and other.id <> own.id
  where own.kind = wanted_kind and own.import_name = sheet_name
$$;

create or replace function private.standing_data(listing uuid) returns jsonb
language sql stable as $$
  select (private.listings_json(array[listing], with_private_contact => true) -> 0)::jsonb - '{search_text, include_in_comps, back_on}'::text[]
$$;

create or replace function private.write_listings(listing_ids uuid[], relist boolean) returns void
-- Under its callers' setting, the triggers and key checks of each row would be planned afresh.
language plpgsql set plan_cache_mode = auto as $$
declare
  copied constant text[] := array_remove(private.field_columns(), 'reduced_rent');
  shown constant text[] := copied || '{reduced_rent, include_in_comps, photos, floor_plan, search_text, building_id}'::text[];
begin
  perform private.resolve_buildings(listing_ids);

  execute format($write$
    with won as materialized (
      select * from private.winning_rows($1)
    ), lost_contacts as (
      delete from public.listing_contacts
      where listing_id in (select listing_id from won where jsonb_typeof(data -> 'contact') is distinct from 'object')
      returning listing_id
    ), new_contacts as (
      insert into public.listing_contacts as known (listing_id, name, phone, email, role, company)
      select won.listing_id, contact.*
      from won, jsonb_to_record(nullif(won.data -> 'contact', 'null'))
        as contact (name text, phone text, email text, role text, company text)
      where jsonb_typeof(won.data -> 'contact') = 'object'
      on conflict (listing_id) do update
      set (name, phone, email, role, company) = (excluded.name, excluded.phone, excluded.email, excluded.role, excluded.company)
      where (known.name, known.phone, known.email, known.role, known.company)
        is distinct from (excluded.name, excluded.phone, excluded.email, excluded.role, excluded.company)
      returning listing_id
    )
    insert into public.listings as existing (%2$s, sheet_order, id, slug, is_sample)
    select
      %1$s,
      case when s.reduced_rent < s.monthly_rent then s.reduced_rent end,
      coalesce(s.include_in_comps, true),
      case when s.image_urls = '{}' then '[]' else private.stored_photos(s.image_urls) end,
      case when s.floor_plan_url is not null then private.stored_photos(array[s.floor_plan_url]) -> 0 end,
      private.listing_text(s, s.neighborhood, s.neighborhood_slug),
      (select id from public.buildings where key = won.building_key), won.sheet_order,
      won.listing_id, private.slug_for(won.listing_id, s.address, s.unit, s.floor, s.neighborhood), won.is_sample
    from won, jsonb_populate_record(null::public.listings, won.data) as s
    on conflict (id) do update set
      (%2$s, sheet_order) = (%4$s, excluded.sheet_order),
      publication = case when $2 and existing.publication = 'withdrawn' then 'published' else existing.publication end,
      updated_at = case
        when not $2 or existing.publication = 'withdrawn' or (%3$s) is distinct from (%4$s)
          or existing.id in (select listing_id from new_contacts) or existing.id in (select listing_id from lost_contacts)
        then now() else existing.updated_at
      end
    $write$,
    private.column_list(copied, 's.'), private.column_list(shown),
    private.column_list(shown, 'existing.'), private.column_list(shown, 'excluded.')
  ) using listing_ids, relist;

  perform private.settle_neighborhoods(array(
    select distinct building_id
    from unnest(listing_ids) as written (id) join public.listings using (id) join public.buildings on buildings.id = building_id
    where listings.neighborhood is distinct from buildings.neighborhood
  ));
end
$$;

create or replace function public.admin_buildings(filters jsonb, skip integer, take integer) returns jsonb
language plpgsql stable security definer set search_path = '' set plan_cache_mode = force_custom_plan as $$
begin
  perform private.require_listing_admin();
  return (
    with matches as materialized (
      select id, address from public.buildings
      where (not filters ? 'borough' or borough = filters ->> 'borough')
        and case filters ->> 'only'
          when 'inactive' then not is_active
          when 'unplaced' then latitude is null
          when 'edited' then edited_at is not null
          else true
        end
        and private.is_at_address(buildings, filters)
    )
    select jsonb_build_object(
      'total', (select count(*) from matches),
      'buildings', coalesce(jsonb_agg(private.building_json(buildings) || jsonb_build_object(
        'id', id, 'isActive', is_active, 'hasPage', private.building_has_page(buildings)
      ) order by page.address, id), '[]')
    )
    from (select * from matches order by address, id offset greatest(skip, 0) limit least(take, 200)) as page
    join public.buildings using (id)
  );
end
$$;

create or replace function public.clear_sample_data() returns boolean
language plpgsql set search_path = '' as $$
begin
  perform private.lock_catalogue();
  delete from public.sources where is_sample;
  if not found then
    return false;
  end if;
  delete from public.listings where is_sample;
  delete from public.buildings where is_sample;
  delete from public.permits where is_sample;
  delete from public.tax_lots where is_sample;
  delete from public.photos where is_sample;
  delete from public.market_rows where is_sample;
  delete from public.market_snapshots where is_sample;
  delete from public.signed_leases where is_sample;
  delete from public.artists where is_sample;
  return true;
end
$$;

create or replace function public.closest_spaces(filters jsonb, size integer, min_rate numeric, max_rate numeric, take integer) returns json
language plpgsql stable security definer set search_path = '' set plan_cache_mode = force_custom_plan as $$
begin
  return (
    with matches as (
      select id, square_feet, rent_per_sq_ft, has_photo from private.matching_listings(filters) where status = 'available'
    )
    select json_build_object(
      'total', (select count(*) from matches),
      'listings', private.listings_json(array(
        select id from matches
        order by (rent_per_sq_ft between min_rate and max_rate) is not true, abs(square_feet - size), not has_photo, rent_per_sq_ft, id
        limit least(greatest(take, 0), 24)
      ))
    )
  );
end
$$;

create or replace function public.edit_building(wanted uuid, version integer, profile jsonb, changes jsonb, released text[]) returns void
language plpgsql security definer set search_path = '' as $$
declare
  building public.buildings;
  stated public.listings;
begin
  perform private.require_listing_admin();
  perform private.lock_catalogue();
  select * into building from public.buildings where id = wanted and edit_version = edit_building.version;
  if not found then
    perform private.refuse_conflict();
  end if;
  building := jsonb_populate_record(building, profile);

  -- A released value goes back to what the building's spaces say, or else to GeoSearch's.
  select * into stated from public.listings where building_id = wanted
  order by latitude is null, neighborhood is null, postal_code is null, sheet_order limit 1;
  update public.buildings set
    (name, description, photo, facts, is_active) = (building.name, building.description, building.photo, building.facts, building.is_active),
    edits = edits - released || changes,
    neighborhood = case when 'neighborhood' = any (released) then null else neighborhood end,
    neighborhood_slug = case when 'neighborhood' = any (released) then null else neighborhood_slug end,
    postal_code = case when 'postal_code' = any (released) then stated.postal_code else postal_code end,
    latitude = case when 'latitude' = any (released) then coalesce(stated.latitude, geocoded_latitude) else latitude end,
    longitude = case when 'latitude' = any (released) then coalesce(stated.longitude, geocoded_longitude) else longitude end,
    bbl = case when 'bbl' = any (released) then null else bbl end,
    bin = case when 'bin' = any (released) then null else bin end,
    edit_version = edit_version + 1,
    edited_at = now()
  where id = wanted;

  if changes ? 'neighborhood' or 'neighborhood' = any (released) then
    perform private.settle_neighborhoods(array[wanted]);
  end if;
  if changes ? 'latitude' or 'latitude' = any (released) then
    -- Naming the column is what runs place_listing.
    update public.listings set building_id = building_id where building_id = wanted;
  end if;
  if released && '{bbl, bin}' then
    update public.jobs set state = 'waiting', attempts = 0, run_at = now(), finished_at = null where key = 'geocode:' || wanted;
  end if;
end
$$;

create or replace function public.market_history(
  min_rate numeric, max_rate numeric, month_count integer, place text default null, space_type text default null
) returns jsonb
language plpgsql stable security definer
set search_path = '' set plan_cache_mode = force_custom_plan set work_mem = '32MB' as $$
declare
  today date := private.new_york_date(now());
  days date[] := array(
    select least((date_trunc('month', today) + make_interval(months => 1 - back))::date - 1, today)
    from generate_series(least(month_count, 60) - 1, 0, -1) as back
  );
begin
  return (
    with standing as (
      -- A spell's days are a slice of the list, which saves trying it against each of them.
      select unnest(days[width_bucket(since - 1, days) + 1 : width_bucket(coalesce(until - 1, today), days)]) as day,
        borough, type, listed_on, case when rate between min_rate::float8 and max_rate::float8 then rate end as rate
      from (select *, rent::float8 * 12 / square_feet as rate from private.market_spells(place, space_type)) as spell
    ), months as (
      select day, case when grouping(borough, type) = 3 then 'all' else coalesce(borough, type) end as part,
        count(*) as supply,
        count(rate) as "sampleSize",
        percentile_cont(0.5) within group (order by rate) as "medianRate",
        count(*) filter (where listed_on <= day) as "daysSampleSize",
        percentile_cont(0.5) within group (order by day - listed_on) filter (where listed_on <= day) as "medianDays"
      from standing
      group by grouping sets ((day), (day, borough), (day, type))
    ), quarters as (
      select date_trunc('quarter', signed_on)::date as start, count(*) as "sampleSize", jsonb_agg(distinct source) as sources,
        percentile_cont(0.5) within group (order by rent_per_sq_ft) as "medianRate", max(signed_on) as latest
      from private.placed_leases()
      where signed_on >= date_trunc('quarter', days[1]) and rent_per_sq_ft between min_rate and max_rate
        and (place is null or place in (neighborhood_slug, borough)) and (space_type is null or type = space_type)
      group by 1
    )
    select jsonb_build_object(
      'days', (select coalesce(jsonb_agg(day order by day), '[]') from unnest(days) as day where day >= (select min(months.day) from months)),
      'months', (select coalesce(jsonb_agg(months), '[]') from months where part is not null),
      'quarters', (select coalesce(jsonb_agg(quarters order by start), '[]') from quarters),
      'snapshots', (
        select coalesce(jsonb_agg(private.snapshot_json(snapshot) order by period_end), '[]')
        from public.market_snapshots as snapshot
        where neighborhood_slug = place and period_end > today - interval '10 years'
      )
    )
  );
end
$$;

create or replace function public.market_imports() returns jsonb
language sql stable set search_path = '' as $$
  select coalesce(jsonb_agg(imports order by "importedAt" desc, name), '[]')
  from (
    select kind, import_name as name, is_sample as "isSample", count(*) as "rowCount", max(imported_at) as "importedAt"
    from public.market_rows
    group by 1, 2, 3
  ) as imports
$$;

create or replace function public.market_report(min_rate numeric, max_rate numeric, bucket_edges numeric[]) returns jsonb
language sql stable security definer set search_path = '' as $$
  with recent_leases as (
    select neighborhood_slug, borough, rent_per_sq_ft, source, signed_on
    from private.placed_leases()
    where signed_on > private.new_york_date(now()) - interval '12 months' and rent_per_sq_ft between min_rate and max_rate
  ), signed as (
    select case when grouping(neighborhood_slug, borough) = 3 then 'city' else coalesce(neighborhood_slug, borough) end as place,
      jsonb_build_object(
        'sampleSize', count(*),
        'medianRate', percentile_cont(0.5) within group (order by rent_per_sq_ft),
        'sources', coalesce(jsonb_agg(distinct source), '[]'),
        'latest', max(signed_on)
      ) as figures
    from recent_leases
    group by grouping sets ((neighborhood_slug), (borough), ())
  )
  select jsonb_build_object(
    'buckets', (
      select coalesce(jsonb_object_agg(bucket, listed), '{}')
      from (
        select width_bucket(rent_per_sq_ft, bucket_edges) as bucket, count(*) as listed
        from private.shown_listings() as listings
        where is_public and status <> 'leased' and rent_per_sq_ft between min_rate and max_rate
        group by 1
      ) as buckets
    ),
    'snapshots', (
      select coalesce(jsonb_agg(private.snapshot_json(snapshot)), '[]')
      from public.market_snapshots as snapshot
      where id in (
        -- The latest to state each figure, since a report need not state them all.
        select distinct on (lower(publisher), neighborhood_slug, figure) id
        from public.market_snapshots as held, jsonb_object_keys(jsonb_strip_nulls(to_jsonb(held))) as figure
        -- Of periods that end on one day, the key puts the shortest first.
        order by lower(publisher), neighborhood_slug, figure, period_end desc, snapshot_key
      )
    ),
    'signed', (select jsonb_object_agg(place, figures) from signed where place is not null),
    'holdings', jsonb_build_object(
      'events', (
        select jsonb_build_object('count', count(*), 'first', min(occurred_on), 'last', max(occurred_on))
        from private.shown_events() as listing_events join private.shown_listings() as listings on listings.id = listing_id
        where listings.publication in ('published', 'withdrawn')
      ),
      'snapshots', (
        select jsonb_build_object(
          'count', count(*), 'first', min(period_end), 'last', max(least(period_end, private.new_york_date(imported_at)))
        )
        from public.market_snapshots
      ),
      'leases', (
        select jsonb_build_object('count', count(*), 'first', min(signed_on), 'last', max(signed_on)) from public.signed_leases
      )
    )
  )
$$;

create or replace function public.market_summary(min_rate numeric, max_rate numeric) returns jsonb
language sql stable security definer set search_path = '' as $$
  with open_listings as (
    select neighborhood_slug, borough, building_id, status, type, square_feet,
      private.new_york_date(now()) - greatest(back_on, date_listed) as days_listed,
      case when rent_per_sq_ft between min_rate and max_rate then rent end as rent,
      case when rent_per_sq_ft between min_rate and max_rate then rent_per_sq_ft end as rate
    from private.shown_listings()
    left join (select listing_id, max(back_on) as back_on from private.returns_to_market() group by 1) as returned on listing_id = id
    where is_public and status <> 'leased'
  ), figures as (
    select
      case when grouping(neighborhood_slug) = 0 then 'neighborhood' when grouping(borough) = 0 then 'borough' else 'city' end as scope,
      coalesce(neighborhood_slug, borough) as place,
      jsonb_build_object(
        'availableCount', count(*) filter (where status in ('available', 'coming-soon')),
        'buildingCount', count(distinct building_id),
        'sampleSize', count(rate),
        'averageRent', round(avg(rent)),
        'averageRate', round(avg(rate), 2),
        'medianRent', percentile_cont(0.5) within group (order by rent),
        'medianRate', percentile_cont(0.5) within group (order by rate),
        'lowRate', percentile_cont(0.25) within group (order by rate),
        'highRate', percentile_cont(0.75) within group (order by rate),
        'daysSampleSize', count(*) filter (where days_listed >= 0),
        'medianDays', percentile_cont(0.5) within group (order by days_listed) filter (where days_listed >= 0),
        'totalSize', coalesce(sum(square_feet), 0),
        'officeSampleSize', count(rate) filter (where type = 'office'),
        'medianOfficeRate', percentile_cont(0.5) within group (order by rate) filter (where type = 'office'),
        'sizeSampleSize', count(square_feet),
        'minSize', min(square_feet),
        'medianSize', percentile_cont(0.5) within group (order by square_feet),
        'maxSize', max(square_feet)
      ) as figures
    from open_listings
    group by grouping sets ((neighborhood_slug), (borough), ())
  )
  select jsonb_build_object(
    'city', (select figures from figures where scope = 'city'),
    'boroughs', (select coalesce(jsonb_object_agg(place, figures), '{}') from figures where scope = 'borough' and place is not null),
    'neighborhoods', (select coalesce(jsonb_object_agg(place, figures), '{}') from figures where scope = 'neighborhood' and place is not null)
  )
$$;

create or replace function public.publish_market_import(kind text, sheet_name text, sheet_rows jsonb, max_removed_share numeric, as_sample boolean)
returns jsonb
language plpgsql set search_path = '' set statement_timeout = '60s' set enable_nestloop = off as $$
#variable_conflict use_column
declare
  wanted_kind constant text := kind;
  result jsonb;
  gone text[];
  written text[];
begin
  perform private.lock_catalogue();

  with arriving as (
    select * from private.arriving_market_rows(sheet_rows)
  ), held as (
    select key, data from public.market_rows where kind = wanted_kind and import_name = sheet_name and is_sample = as_sample
  )
  select
    jsonb_build_object(
      'added', count(*) filter (where held.key is null),
      'changed', count(*) filter (where held.data <> arriving.data),
      'unchanged', count(*) filter (where held.data = arriving.data),
      'removed', count(*) filter (where arriving.key is null),
      'thinned', count(*) filter (where held.data <> arriving.data and not arriving.data ?& array(select jsonb_object_keys(held.data))),
      'heldBefore', count(held.key)
    ),
    coalesce(array_agg(held.key) filter (where arriving.key is null), '{}'),
    coalesce(array_agg(arriving.key) filter (where arriving.key is not null and held.data is distinct from arriving.data), '{}')
  into result, gone, written
  from arriving full join held on held.key = arriving.key;

  if cardinality(gone) + (result -> 'thinned')::integer > (result -> 'heldBefore')::integer * max_removed_share then
    return result || '{"published": false, "sampleCleared": false, "shared": []}';
  end if;
  result := result || jsonb_build_object(
    'published', true,
    'sampleCleared', case when as_sample then false else public.clear_sample_data() end
  );

  delete from public.market_rows where kind = wanted_kind and import_name = sheet_name and key in (select unnest(gone));
  insert into public.market_rows (kind, key, import_name, data, is_sample)
  select wanted_kind, key, sheet_name, data, as_sample from private.arriving_market_rows(sheet_rows) where key in (select unnest(written))
  on conflict (kind, key, import_name) do update set data = excluded.data, is_sample = excluded.is_sample, imported_at = now();
  perform private.resolve_market_rows(wanted_kind, gone || written);

  return result || jsonb_build_object('shared', private.shared_market_rows(wanted_kind, sheet_name));
end
$$;

create or replace function public.remove_market_import(sheet_kind text, sheet_name text) returns jsonb
language plpgsql set search_path = '' set statement_timeout = '60s' set enable_nestloop = off as $$
declare
  keys text[];
begin
  perform private.lock_catalogue();
  with removed as (
    delete from public.market_rows where kind = sheet_kind and import_name = sheet_name returning key
  )
  select coalesce(array_agg(key), '{}') into keys from removed;
  perform private.resolve_market_rows(sheet_kind, keys);
  return jsonb_build_object(
    'rowCount', cardinality(keys),
    'kept', (select count(distinct key) from public.market_rows where kind = sheet_kind and key in (select unnest(keys)))
  );
end
$$;

create or replace function public.search_buildings(filters jsonb, skip integer, take integer) returns jsonb
language plpgsql stable security definer set search_path = '' set plan_cache_mode = force_custom_plan as $$
begin
  return (
    with matches as (
      select buildings.id, address, coalesce(available, 0) as available
      from private.shown_buildings() as buildings
      left join (
        select building_id, count(*) filter (where status in ('available', 'coming-soon')) as available
        from private.shown_listings() where is_public group by 1
      ) as spaces on building_id = buildings.id
      where is_active and (is_manual or available is not null) and (select private.buildings_are_enabled())
        and (not filters ? 'borough' or borough = filters ->> 'borough')
        and (not filters ? 'neighborhood' or neighborhood_slug = filters ->> 'neighborhood')
        and (not filters ? 'available' or available > 0)
        and private.is_at_address(buildings, filters)
    )
    select jsonb_build_object(
      'total', (select count(*) from matches),
      'buildings', (
        select coalesce(jsonb_agg(private.building_json(building) || jsonb_build_object(
          'yearBuilt', coalesce((building).facts -> 'year_built', to_jsonb(lot.year_built)),
          'floors', coalesce((building).facts -> 'floors', to_jsonb(lot.floors))
        ) order by available desc, page.address, id), '[]')
        from (
          select * from matches order by available desc, address, id offset greatest(skip, 0) limit least(greatest(take, 0), 100)
        ) as page
        cross join lateral (select building from private.shown_buildings() as building where id = page.id offset 0) as found
        left join lateral private.lot_of(building) as lot on coalesce(lot.building_count, 1) <= 1
      )
    )
  );
end
$$;

create or replace function public.search_permits(filters jsonb, skip integer, take integer) returns jsonb
language plpgsql stable security definer set search_path = '' set plan_cache_mode = force_custom_plan as $$
declare
  sample boolean := not exists (select from public.permits where not is_sample);
begin
  return (
    with days as (
      select issued_on, work_type, count(*) as permits from private.matching_permits(filters, sample) group by 1, 2
    )
    select jsonb_build_object(
      'total', (select coalesce(sum(permits), 0) from days),
      'byMonth', (
        select coalesce(jsonb_object_agg(month, permits), '{}')
        from (select to_char(issued_on, 'YYYY-MM') as month, sum(permits) as permits from days group by 1) as months
      ),
      'byWork', (
        select coalesce(jsonb_object_agg(work_type, permits), '{}')
        from (select work_type, sum(permits) as permits from days group by 1) as kinds
      ),
      'permits', (
        select coalesce(jsonb_agg(private.permit_json(permit) || jsonb_build_object('buildingSlug', (
          select slug from public.buildings
          where key = permit.address_key and private.building_has_page(buildings)
        ), 'buildingNeighborhood', (
          select neighborhood from private.shown_buildings() where key = permit.address_key
        )) order by issued_on desc, id), '[]')
        from (
          select * from private.matching_permits(filters, sample)
          order by issued_on desc, id offset greatest(skip, 0) limit least(greatest(take, 0), 100)
        ) as permit
      ),
      'span', private.permit_span(sample),
      'loadedMonths', private.permit_months(sample),
      'isSample', sample and exists (select from public.permits),
      'loadedOn', private.record_dates()
    )
  );
end
$$;

create index market_rows_import on public.market_rows (kind, import_name);

create policy "admins read" on public.market_rows for select to authenticated using ((select public.is_admin()));
revoke all on function private.arriving_market_rows(jsonb) from public;
grant execute on function private.arriving_market_rows(jsonb) to service_role;
revoke all on function private.listing_text(public.listings, text, text) from public;
grant execute on function private.listing_text(public.listings, text, text) to service_role;
revoke all on function private.placed_leases() from public;
grant execute on function private.placed_leases() to service_role;
revoke all on function private.postal_code_of(public.buildings) from public;
grant execute on function private.postal_code_of(public.buildings) to service_role;
revoke all on function private.resolve_market_rows(text, text[]) from public;
grant execute on function private.resolve_market_rows(text, text[]) to service_role;
revoke all on function private.returns_to_market() from public;
grant execute on function private.returns_to_market() to service_role;
revoke all on function private.settle_neighborhoods(uuid[]) from public;
grant execute on function private.settle_neighborhoods(uuid[]) to service_role;
revoke all on function private.shared_market_rows(text, text) from public;
grant execute on function private.shared_market_rows(text, text) to service_role;
revoke all on function public.closest_spaces(jsonb, integer, numeric, numeric, integer) from public;
grant execute
  on function public.closest_spaces(jsonb, integer, numeric, numeric, integer)
  to anon, authenticated, service_role;
revoke all on function public.remove_market_import(text, text) from public;
grant execute on function public.remove_market_import(text, text) to service_role;
grant select on table public.market_rows to authenticated;
grant all on table public.market_rows to service_role;

create or replace function private.comparable_pool(kind text)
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

create or replace function private.is_at_address(building public.buildings, filters jsonb) returns boolean
language sql stable as $$
  select (not filters ? 'addressBorough' or coalesce(building.borough = filters ->> 'addressBorough', true))
    and (not filters ? 'postalCode' or private.postal_code_of(building) = filters ->> 'postalCode')
    and (
      not filters ? 'q' or building.key = any (private.text_array(filters -> 'buildingKeys'))
      or private.building_text(building) like all (private.search_patterns(private.without_hyphens(filters ->> 'q')))
    )
$$;

create or replace function private.market_spells(place text, space_type text)
returns table (borough text, type text, square_feet integer, rent integer, since date, until date, listed_on date)
language sql stable as $$
  with states as (
    select event.id, event.listing_id, occurred_on, event.rent, listings.borough, listings.type, square_feet, date_listed,
      event.publication = 'published' and event.status <> 'leased' as is_open,
      lead(occurred_on) over in_order as until,
      max(back_on) over in_order as back_on
    from private.shown_events() as event
    join private.shown_listings() as listings on listings.id = event.listing_id
    left join private.returns_to_market() as returned on returned.event_id = event.id
    where listings.publication in ('published', 'withdrawn')
      and (space_type is null or listings.type = space_type)
      -- Spelled out so that each case has an index.
      and (
        place is null
        or (is_public and neighborhood_slug = place)
        or (is_public and listings.borough = place)
        or (not is_public and place in (neighborhood_slug, listings.borough))
      )
    window in_order as (partition by event.listing_id order by occurred_on, event.id rows unbounded preceding)
  )
  select borough, type, square_feet, rent, occurred_on, until, greatest(back_on, date_listed)
  from states
  where is_open
$$;
revoke all on function private.is_at_address(public.buildings, jsonb) from public;
grant execute on function private.is_at_address(public.buildings, jsonb) to service_role;

-- Each import keeps the rows that it holds today.
insert into public.market_rows (kind, key, import_name, data, is_sample, imported_at)
select kind, key, import_name, jsonb_strip_nulls(data - '{id, import_name, is_sample, imported_at}'::text[]), is_sample, imported_at
from (
  select 'snapshots' as kind, snapshot_key as key, import_name, to_jsonb(held) as data, is_sample, imported_at
  from public.market_snapshots as held
  union all
  select 'leases', lease_key, import_name, to_jsonb(held), is_sample, imported_at from public.signed_leases as held
) as stored
order by imported_at;

-- A listing that was left out of comparables only for having a photo joins them.
update public.listings set include_in_comps = true
from private.winning_rows(array(select id from public.listings where not include_in_comps)) as won
where id = won.listing_id and won.data ->> 'include_in_comps' is null;

select private.settle_neighborhoods(array(
  select distinct building_id from public.listings join public.buildings on buildings.id = building_id
  where listings.neighborhood is distinct from buildings.neighborhood
));
