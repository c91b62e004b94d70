-- Asking rents and signed rents in one shape, so that one rule ranks either. They are never ranked together.
-- A leased listing has only its last asking rent. If it was already leased when first imported, that rent is as old as
-- its listing date, however recent the import.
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
      from public.listing_events as event where listing_id = listings.id
    ) end,
    include_in_comps
  from public.listings
  join public.buildings on buildings.id = building_id
  where kind = 'asking' and is_public
  union all
  select leases.id, building_key, leases.neighborhood, leases.neighborhood_slug, leases.borough,
    coalesce(leases.latitude, buildings.latitude), coalesce(leases.longitude, buildings.longitude), false,
    type, square_feet, rent_per_sq_ft, signed_on, true
  from public.signed_leases as leases
  left join public.buildings on buildings.key = building_key
  where kind = 'signed'
$$;
