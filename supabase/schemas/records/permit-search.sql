-- A building's permits carry its number or its address. Until its number is known, those of its lot count too.
create function private.permits_of(building public.buildings) returns setof public.permits
language sql stable as $$
  select * from public.permits
  where is_sample = building.is_sample and (
    address_key = building.key
    or bin = building.bin
    or bbl = case when building.bin is null then coalesce(building.bbl, (select bbl from private.lot_of(building))) end
  )
$$;

create function private.permit_json(permit public.permits) returns jsonb
language sql immutable as $$
  select jsonb_build_object(
    'id', permit.id, 'dataset', permit.dataset, 'jobNumber', permit.job_number, 'address', permit.address,
    'borough', permit.borough, 'neighborhoodSlug', permit.neighborhood_slug, 'workType', permit.work_type,
    'work', permit.work, 'floors', permit.floors, 'description', permit.description,
    'estimatedCost', permit.estimated_cost, 'contractor', permit.contractor, 'isRenewal', permit.is_renewal,
    'issuedOn', permit.issued_on, 'expiresOn', permit.expires_on, 'isSample', permit.is_sample
  )
$$;

-- The day on which each dataset was last loaded.
create function private.record_dates() returns jsonb
language sql stable as $$
  select coalesce(jsonb_object_agg(dataset, private.new_york_date(loaded_at)), '{}')
  from public.city_syncs where loaded_at is not null
$$;

-- The first and last days of all the permits, or null when there are none.
create function private.permit_span(sample boolean) returns jsonb
language sql stable as $$
  select case when min(issued_on) is not null then jsonb_build_array(min(issued_on), max(issued_on)) end
  from public.permits where is_sample = sample
$$;

-- The months that have any permit. One step down the index for each, so the table is not scanned.
create function private.permit_months(sample boolean) returns jsonb
language sql stable as $$
  with recursive months (first_day) as (
    select min(issued_on) from public.permits where is_sample = sample
    union all
    select (
      select min(issued_on) from public.permits
      where is_sample = sample and issued_on >= (date_trunc('month', first_day::timestamp) + interval '1 month')::date
    )
    from months where first_day is not null
  )
  select coalesce(jsonb_agg(to_char(first_day, 'YYYY-MM') order by first_day), '[]') from months where first_day is not null
$$;

-- A permit for a building that the site knows is in that building's neighborhood. Its address is as readAddressQuery gives it.
create function private.matching_permits(filters jsonb, sample boolean) returns setof public.permits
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

-- Sample permits show only until there are real ones, and are never counted with them.
create function public.search_permits(filters jsonb, skip integer, take integer) returns jsonb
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
grant execute on function public.search_permits to anon, authenticated, service_role;

create function public.building_records(page_slug text, take integer) returns jsonb
language sql stable security definer set search_path = '' as $$
  select private.parcel_of(buildings) || jsonb_build_object(
    'permitCount', (select count(*) from private.permits_of(buildings)),
    'permits', (
      select coalesce(jsonb_agg(private.permit_json(permit) order by issued_on desc, id), '[]')
      from (select * from private.permits_of(buildings) order by issued_on desc, id limit least(take, 100)) as permit
    ),
    'span', private.permit_span(buildings.is_sample),
    'loadedOn', private.record_dates()
  )
  from public.buildings
  where slug = page_slug and private.building_has_page(buildings)
$$;
grant execute on function public.building_records to anon, authenticated, service_role;
