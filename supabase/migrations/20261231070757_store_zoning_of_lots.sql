drop trigger bump_content_version on public.tax_lots;

alter table public.tax_lots
  add column zoning_districts text[];

alter table public.tax_lots
  add column overlays text[];

alter table public.tax_lots
  add column special_districts text[];

alter table public.tax_lots
  add column is_split boolean;

alter table public.tax_lots
  add column is_landmark boolean;

alter table public.tax_lots
  add column in_flood_zone_2007 boolean;

alter table public.tax_lots
  add column in_flood_zone_2015 boolean;

alter table public.tax_lots
  add column verdicts jsonb not null default '{}'::jsonb;

alter table public.tax_lots
  add column judged_by text not null default ''::text;

create or replace function private.parcel_of(building public.buildings) returns jsonb
language sql stable as $$
  select jsonb_build_object(
    'lot', (select to_jsonb(lot) - 'verdicts' from private.lot_of(building) as lot),
    'bbl', building.bbl,
    'bin', building.bin,
    'statedZoning', building.facts -> 'zoning'
  )
$$;

create or replace function private.zoning_verdicts(work text) returns table (building_id uuid, verdict text)
language sql stable as $$
  select building.id, lot.verdicts ->> work
  from public.buildings as building, private.lot_of(building) as lot
  where lot.verdicts ->> work <> 'unknown' and coalesce(building.facts ->> 'zoning', lot.zoning) = lot.zoning
$$;

create or replace function public.building_records(page_slug text, take integer) returns jsonb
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

create or replace function public.buildings_needing_lots(take integer, after text default '') returns jsonb
language sql stable set search_path = '' as $$
  select coalesce(jsonb_agg(due order by key), '[]') from (
    select key, bbl from public.buildings
    where key > after and not is_sample
      and not exists (
        select from private.lot_of(buildings) as lot
        where read_at > now() - interval '30 days' and special_districts is not null
          and lot.bbl = coalesce(buildings.bbl, lot.bbl)
      )
    order by key
    limit take
  ) as due
$$;

create or replace function public.listing_parcel(listing uuid) returns jsonb
language sql stable security definer set search_path = '' as $$
  select private.parcel_of(buildings)
  from private.shown_listings() as listings
  join public.buildings on buildings.id = listings.building_id
  where listings.id = listing and private.has_page(listings)
$$;

create or replace function public.store_lots(batch jsonb) returns jsonb
language sql set search_path = '' as $$
  with matched as (
    select distinct on (bbl) * from jsonb_populate_recordset(null::public.tax_lots, batch) as lot
    where address_key in (select key from public.buildings) or bbl in (select bbl from public.buildings where not is_sample)
  ), stored as (
    insert into public.tax_lots as existing (
      bbl, address_key, address, postal_code, year_built, year_altered, floors, building_count, lot_area, building_area,
      office_area, factory_area, building_class, zoning, historic_district, zoning_districts, overlays, special_districts,
      is_split, is_landmark, in_flood_zone_2007, in_flood_zone_2015, version, is_sample
    )
    select
      bbl, address_key, address, postal_code, year_built, year_altered, floors, building_count, lot_area, building_area,
      office_area, factory_area, building_class, zoning, historic_district, zoning_districts, overlays, special_districts,
      is_split, is_landmark, in_flood_zone_2007, in_flood_zone_2015, version, coalesce(is_sample, false)
    from matched
    on conflict (bbl) do update set (
      address_key, address, postal_code, year_built, year_altered, floors, building_count, lot_area, building_area,
      office_area, factory_area, building_class, zoning, historic_district, version, read_at
    ) = (
      excluded.address_key, excluded.address, coalesce(excluded.postal_code, existing.postal_code),
      excluded.year_built, excluded.year_altered, coalesce(excluded.floors, existing.floors),
      excluded.building_count, excluded.lot_area, excluded.building_area, excluded.office_area, excluded.factory_area,
      excluded.building_class, coalesce(excluded.zoning, existing.zoning), excluded.historic_district,
      excluded.version, now()
    ),
      -- A file that lacks a column erases nothing of the same release, nor what the two flood maps say, which are fixed.
      zoning_districts = coalesce(excluded.zoning_districts, case when excluded.version = existing.version then existing.zoning_districts end),
      overlays = coalesce(excluded.overlays, case when excluded.version = existing.version then existing.overlays end),
      special_districts = coalesce(excluded.special_districts, case when excluded.version = existing.version then existing.special_districts end),
      is_split = coalesce(excluded.is_split, case when excluded.version = existing.version then existing.is_split end),
      is_landmark = coalesce(excluded.is_landmark, case when excluded.version = existing.version then existing.is_landmark end),
      in_flood_zone_2007 = coalesce(excluded.in_flood_zone_2007, existing.in_flood_zone_2007),
      in_flood_zone_2015 = coalesce(excluded.in_flood_zone_2015, existing.in_flood_zone_2015),
      judged_by = ''
    where excluded.version >= existing.version
    returning bbl
  )
  select jsonb_build_object('matched', (select count(*) from matched), 'stored', (select count(*) from stored))
$$;

create or replace function public.store_verdicts(batch jsonb) returns void
language sql set search_path = '' as $$
  update public.tax_lots as lot set (verdicts, judged_by) = (judged.verdicts, judged.judged_by)
  from jsonb_populate_recordset(null::public.tax_lots, batch) as judged
  where lot.bbl = judged.bbl
    and (lot.zoning_districts, lot.overlays, lot.special_districts, lot.is_split, lot.version) is not distinct from
      (judged.zoning_districts, judged.overlays, judged.special_districts, judged.is_split, judged.version)
$$;

create trigger bump_content_version after insert or update or delete on public.tax_lots
  for each statement execute function private.bump_content_version('records');
revoke all on function private.parcel_of(public.buildings) from public;
grant execute on function private.parcel_of(public.buildings) to service_role;
revoke all on function private.zoning_verdicts(text) from public;
grant execute on function private.zoning_verdicts(text) to service_role;
revoke all on function public.listing_parcel(uuid) from public;
grant execute on function public.listing_parcel(uuid) to anon, authenticated, service_role;
revoke all on function public.store_verdicts(jsonb) from public;
grant execute on function public.store_verdicts(jsonb) to service_role;

create or replace function private.zoning_verdict(building uuid, work text) returns text
language sql stable as $$
  select coalesce((select verdict from private.zoning_verdicts(work) where building_id = building), 'unknown')
$$;
revoke all on function private.zoning_verdict(uuid, text) from public;
grant execute on function private.zoning_verdict(uuid, text) to service_role;
