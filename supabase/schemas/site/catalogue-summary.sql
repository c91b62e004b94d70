-- What every page shows of the catalogue as a whole.
create function public.catalogue_summary() returns jsonb
language sql stable security definer set search_path = '' as $$
  select jsonb_build_object(
    'isSample', coalesce(bool_or(is_sample), false),
    'listingCount', count(*),
    'hasOffices', coalesce(bool_or(type = 'office'), false),
    'buildingCount', count(distinct building_id) filter (where building_id not in (select id from public.buildings where not is_active)) + (
      select count(*) from public.buildings
      where is_manual and is_active and not exists (select from private.shown_listings() where building_id = buildings.id and is_public)
    ),
    'boroughs', coalesce(jsonb_agg(distinct borough) filter (where borough is not null), '[]'),
    'areas', coalesce(jsonb_agg(distinct neighborhood) filter (where neighborhood is not null), '[]'),
    'updatedAt', max(updated_at)
  )
  from private.shown_listings() where is_public
$$;
grant execute on function public.catalogue_summary to anon, authenticated, service_role;
