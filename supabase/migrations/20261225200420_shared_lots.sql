-- A lot with several buildings gives the floors of its tallest, and one year for all, so neither is this building's.
create or replace function public.search_buildings(filters jsonb, skip integer, take integer) returns jsonb
language plpgsql stable security definer set search_path = '' set plan_cache_mode = force_custom_plan as $$
begin
  return (
    with matches as (
      select buildings.id, address, coalesce(available, 0) as available
      from public.buildings
      left join (
        select building_id, count(*) filter (where status in ('available', 'coming-soon')) as available
        from public.listings where is_public group by 1
      ) as spaces on building_id = buildings.id
      where is_active and (is_manual or available is not null) and (select private.buildings_are_enabled())
        and (not filters ? 'borough' or borough = filters ->> 'borough')
        and (not filters ? 'neighborhood' or neighborhood_slug = filters ->> 'neighborhood')
        and (not filters ? 'available' or available > 0)
        and (not filters ? 'q' or private.building_text(buildings) like all (private.search_patterns(private.without_hyphens(filters ->> 'q'))))
    )
    select jsonb_build_object(
      'total', (select count(*) from matches),
      'buildings', (
        select coalesce(jsonb_agg(private.building_json(buildings) || jsonb_build_object(
          'yearBuilt', coalesce(facts -> 'year_built', to_jsonb(lot.year_built)),
          'floors', coalesce(facts -> 'floors', to_jsonb(lot.floors))
        ) order by available desc, page.address, id), '[]')
        from (
          select * from matches order by available desc, address, id offset greatest(skip, 0) limit least(greatest(take, 0), 100)
        ) as page
        join public.buildings using (id)
        left join lateral private.lot_of(buildings) as lot on coalesce(lot.building_count, 1) <= 1
      )
    )
  );
end
$$;
