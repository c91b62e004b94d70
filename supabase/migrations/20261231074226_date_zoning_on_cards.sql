create or replace function public.zoning_of_listings(listing_ids uuid[], work text) returns jsonb
language sql stable security definer set search_path = '' as $$
  select coalesce(jsonb_object_agg(id, jsonb_build_object(
    'verdict', private.zoning_verdict(building_id, work),
    'version', (select lot.version from public.buildings, private.lot_of(buildings) as lot where buildings.id = building_id)
  )), '{}')
  from private.shown_listings() where id = any (listing_ids[:600]) and is_public
$$;
