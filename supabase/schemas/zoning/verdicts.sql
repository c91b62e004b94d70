-- The rules are in lib/domain/zoning. Their verdicts are stored with each lot, so that a search can rank by them.

-- Passes over a lot that has changed since it was read.
create function public.store_verdicts(batch jsonb) returns void
language sql set search_path = '' as $$
  update public.tax_lots as lot set (verdicts, judged_by) = (judged.verdicts, judged.judged_by)
  from jsonb_populate_recordset(null::public.tax_lots, batch) as judged
  where lot.bbl = judged.bbl
    and (lot.zoning_districts, lot.overlays, lot.special_districts, lot.is_split, lot.version) is not distinct from
      (judged.zoning_districts, judged.overlays, judged.special_districts, judged.is_split, judged.version)
$$;
grant execute on function public.store_verdicts to service_role;

-- Leaves out buildings whose verdict is unknown, which it is too where an admin states other zoning than the city's.
create function private.zoning_verdicts(work text) returns table (building_id uuid, verdict text)
language sql stable as $$
  select building.id, lot.verdicts ->> work
  from public.buildings as building, private.lot_of(building) as lot
  where lot.verdicts ->> work <> 'unknown' and coalesce(building.facts ->> 'zoning', lot.zoning) = lot.zoning
$$;

create function private.zoning_verdict(building uuid, work text) returns text
language sql stable as $$
  select coalesce((select verdict from private.zoning_verdicts(work) where building_id = building), 'unknown')
$$;

create function private.parcel_of(building public.buildings) returns jsonb
language sql stable as $$
  select jsonb_build_object(
    'lot', (select to_jsonb(lot) - 'verdicts' from private.lot_of(building) as lot),
    'bbl', building.bbl,
    'bin', building.bin,
    'statedZoning', building.facts -> 'zoning'
  )
$$;

create function public.listing_parcel(listing uuid) returns jsonb
language sql stable security definer set search_path = '' as $$
  select private.parcel_of(buildings)
  from private.shown_listings() as listings
  join public.buildings on buildings.id = listings.building_id
  where listings.id = listing and private.has_page(listings)
$$;
grant execute on function public.listing_parcel to anon, authenticated, service_role;
