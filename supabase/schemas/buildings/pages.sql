create function private.buildings_are_enabled() returns boolean
language sql stable as $$
  select not exists (select from public.admin_settings where setting_key = 'buildings_page_enabled' and setting_value = 'false')
$$;

-- Like a listing, a building keeps its page when its spaces are withdrawn. It then leaves the directory.
create function private.building_has_page(building public.buildings) returns boolean
language sql stable as $$
  select building.is_active and private.buildings_are_enabled()
    and (building.is_manual or exists (select from private.shown_listings() as listings where building_id = building.id and private.has_page(listings)))
$$;

create function public.has_building_page(page_slug text) returns boolean
language sql stable security definer set search_path = '' as $$
  select exists (select from public.buildings where slug = page_slug and private.building_has_page(buildings))
$$;
grant execute on function public.has_building_page to anon, authenticated, service_role;

-- A building with what its spaces on the market add up to.
create function private.building_json(building public.buildings) returns jsonb
language sql stable as $$
  select jsonb_build_object(
    'slug', building.slug, 'address', building.address, 'neighborhood', building.neighborhood,
    'neighborhoodSlug', building.neighborhood_slug, 'borough', building.borough, 'postalCode', building.postal_code,
    'latitude', building.latitude, 'longitude', building.longitude, 'isSample', building.is_sample,
    'name', building.name, 'description', building.description, 'ownPhoto', building.photo, 'facts', building.facts,
    'isListed', building.is_manual or coalesce(bool_or(is_public), false),
    'availableCount', count(*) filter (where is_open),
    'pastCount', count(*) filter (where status = 'leased' or not is_public),
    'rents', jsonb_build_array(min(rent) filter (where is_open and is_likely), max(rent) filter (where is_open and is_likely)),
    'sizes', jsonb_build_array(min(square_feet) filter (where is_open), max(square_feet) filter (where is_open)),
    -- A sample space's last picture is its facade.
    'photo', coalesce(
      building.photo,
      (array_agg(photos -> case when is_sample then -1 else 0 end order by not is_open, sheet_order, id) filter (where has_photo))[1]
    ),
    -- The best-placed space stands for the building on maps and for its trains.
    'place', coalesce((
      select jsonb_build_object(
        'map_latitude', map_latitude, 'map_longitude', map_longitude, 'is_approximate', is_approximate,
        'subway', subway, 'ferry', ferry
      )
      from private.shown_listings() as space where building_id = building.id and private.has_page(space)
      order by is_approximate, subway is null, not is_public, sheet_order, id limit 1
    ), jsonb_build_object(
      'map_latitude', building.latitude, 'map_longitude', building.longitude, 'is_approximate', building.latitude is null,
      'subway', null, 'ferry', null
    ))
  )
  from private.shown_listings() as listings, lateral (
    -- Even once confirmed, such a rent would mislead in a range.
    select is_public and status in ('available', 'coming-soon') as is_open, not private.is_implausible(rent, square_feet) as is_likely
  ) as standing
  where building_id = building.id and private.has_page(listings)
$$;

-- A lot with several buildings gives the floors of its tallest, and one year for all, so neither is this building's.
create function public.search_buildings(filters jsonb, skip integer, take integer) returns jsonb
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
grant execute on function public.search_buildings to anon, authenticated, service_role;

create function public.building_page(page_slug text, take integer) returns jsonb
language sql stable security definer set search_path = '' as $$
  select jsonb_build_object(
    'building', private.building_json(buildings),
    'current', private.listings_json(array(
      select id from private.shown_listings() as listings where building_id = buildings.id and is_public and status <> 'leased'
      order by status = 'pending', status = 'coming-soon', rent, id limit least(take, 100)
    )),
    'past', private.listings_json(array(
      select id from private.shown_listings() as listings
      where building_id = buildings.id and private.has_page(listings) and (status = 'leased' or not is_public)
      order by date_listed desc nulls last, submitted_at desc, id limit least(take, 100)
    ))
  )
  from private.shown_buildings() as buildings
  where slug = page_slug and private.building_has_page(buildings)
$$;
grant execute on function public.building_page to anon, authenticated, service_role;

create function public.building_sitemap_entries(skip integer, take integer) returns jsonb
language sql stable security definer set search_path = '' as $$
  select coalesce(jsonb_agg(jsonb_build_array(slug, updated_at)), '[]')
  from (
    select buildings.slug, greatest(max(listings.updated_at), edited_at) as updated_at
    from public.buildings left join private.shown_listings() as listings on building_id = buildings.id and is_public
    where is_active and (is_manual or is_public) and (select private.buildings_are_enabled())
    group by buildings.id
    order by buildings.created_at, buildings.id offset greatest(skip, 0) limit least(greatest(take, 0), 50000)
  ) as page
$$;
grant execute on function public.building_sitemap_entries to anon, authenticated, service_role;
