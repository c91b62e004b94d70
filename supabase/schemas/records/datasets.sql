-- The last run of each dataset.
create table public.city_syncs (
  dataset text primary key,
  state text check (state in ('running', 'succeeded', 'failed')),
  -- The name of the file that the run read, or null for the publisher.
  file text,
  -- How much of that file has been read.
  percent_read integer,
  tally jsonb,
  cause text,
  ran_at timestamptz,
  -- The last good run of any kind, and the last from the publisher, which the next picks up from at `mark`.
  loaded_at timestamptz,
  synced_at timestamptz,
  mark jsonb
);
alter table public.city_syncs enable row level security;
grant select on public.city_syncs to authenticated;
grant all on public.city_syncs to service_role;
create policy "admins read" on public.city_syncs for select to authenticated using ((select public.is_admin()));
-- Pages expire when a run ends, not with each of its batches.
create trigger bump_content_version after update on public.city_syncs
  for each row when (new.state <> 'running') execute function private.bump_content_version('records');

-- PLUTO's facts for the lots of the site's buildings.
create table public.tax_lots (
  bbl text primary key,
  -- Made like buildings.key, so a sample lot matches only a sample building.
  address_key text,
  address text,
  postal_code text,
  year_built integer,
  year_altered integer,
  floors numeric,
  building_count numeric,
  lot_area numeric,
  building_area numeric,
  office_area numeric,
  factory_area numeric,
  building_class text,
  zoning text,
  historic_district text,
  -- In these seven, null is a column that the release or the file lacked.
  zoning_districts text[],
  overlays text[],
  special_districts text[],
  is_split boolean,
  is_landmark boolean,
  in_flood_zone_2007 boolean,
  in_flood_zone_2015 boolean,
  -- By kind of work, and the digest of the rules that gave them.
  verdicts jsonb not null default '{}',
  judged_by text not null default '',
  version text not null,
  is_sample boolean not null default false,
  read_at timestamptz not null default now()
);
create index tax_lots_address on public.tax_lots (address_key);
alter table public.tax_lots enable row level security;
grant select on public.tax_lots to authenticated;
grant all on public.tax_lots to service_role;
-- The list of lots would give away buildings whose listings are private.
create policy "admins read" on public.tax_lots for select to authenticated using ((select public.is_admin()));
create trigger bump_content_version after insert or update or delete on public.tax_lots
  for each statement execute function private.bump_content_version('records');

-- The city writes 43-01 with and without its hyphen.
create function private.without_hyphens(phrase text) returns text
language sql immutable as $$
  select regexp_replace(phrase, '(\d)-(\d)', '\1\2', 'g')
$$;

create function private.address_search_text(phrase text) returns text
language sql immutable as $$
  select ' ' || array_to_string(private.search_words(private.without_hyphens(phrase)), ' ') || ' '
$$;

create table public.permits (
  id text primary key,
  dataset text not null references public.city_syncs,
  job_number text not null,
  address text not null,
  address_key text not null,
  borough text not null,
  postal_code text,
  neighborhood_slug text,
  bbl text,
  bin text,
  work_type text not null,
  work text,
  floors text,
  description text,
  estimated_cost numeric,
  contractor text,
  is_renewal boolean not null,
  issued_on date not null,
  expires_on date,
  is_sample boolean not null default false,
  search_text text not null generated always as (
    private.address_search_text(address || ' ' || borough || ' ' || coalesce(postal_code, '') || ' ' || job_number)
  ) stored
);
create index permits_recent on public.permits (is_sample, issued_on desc, id);
create index permits_neighborhood on public.permits (neighborhood_slug, issued_on desc);
create index permits_address on public.permits (address_key);
create index permits_lot on public.permits (bbl);
create index permits_building on public.permits (bin);
create index permits_text on public.permits using gin (search_text extensions.gin_trgm_ops);
alter table public.permits enable row level security;
grant select on public.permits to anon, authenticated;
grant all on public.permits to service_role;
create policy "anyone reads" on public.permits for select to anon, authenticated using (true);

-- One topic's estimates for one Neighborhood Tabulation Area, over the five years to `last_year`.
create table public.census_figures (
  area_code text not null,
  area_name text not null,
  topic text not null check (topic in ('people', 'work', 'housing')),
  last_year integer not null,
  figures jsonb not null,
  primary key (area_code, topic)
);
alter table public.census_figures enable row level security;
grant select on public.census_figures to anon, authenticated;
grant all on public.census_figures to service_role;
create policy "anyone reads" on public.census_figures for select to anon, authenticated using (true);

-- A reply that lacks a value never erases the one that is stored.
create function public.store_permits(batch jsonb) returns void
language sql set search_path = '' as $$
  insert into public.permits as existing (
    id, dataset, job_number, address, address_key, borough, postal_code, neighborhood_slug, bbl, bin, work_type, work,
    floors, description, estimated_cost, contractor, is_renewal, issued_on, expires_on, is_sample
  )
  select
    id, dataset, job_number, address, address_key, borough, postal_code, neighborhood_slug, bbl, bin, work_type, work,
    floors, description, estimated_cost, contractor, is_renewal, issued_on, expires_on, coalesce(is_sample, false)
  from jsonb_populate_recordset(null::public.permits, batch)
  on conflict (id) do update set
    (job_number, address, address_key, borough, work_type, work, is_renewal, issued_on) = (
      excluded.job_number, excluded.address, excluded.address_key, excluded.borough,
      excluded.work_type, excluded.work, excluded.is_renewal, excluded.issued_on
    ),
    postal_code = coalesce(excluded.postal_code, existing.postal_code),
    neighborhood_slug = coalesce(excluded.neighborhood_slug, existing.neighborhood_slug),
    bbl = coalesce(excluded.bbl, existing.bbl),
    bin = coalesce(excluded.bin, existing.bin),
    floors = coalesce(excluded.floors, existing.floors),
    description = coalesce(excluded.description, existing.description),
    estimated_cost = coalesce(excluded.estimated_cost, existing.estimated_cost),
    contractor = coalesce(excluded.contractor, existing.contractor),
    expires_on = coalesce(excluded.expires_on, existing.expires_on)
  -- The embedded backend never vacuums, so an unchanged row is not written again.
  where not to_jsonb(existing) @> (jsonb_strip_nulls(to_jsonb(excluded)) - 'search_text')
$$;
grant execute on function public.store_permits to service_role;

-- Keeps the lots that are the site's buildings. An older release never replaces a newer one.
create function public.store_lots(batch jsonb) returns jsonb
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
grant execute on function public.store_lots to service_role;

create function public.store_census_figures(batch jsonb) returns integer
language sql set search_path = '' as $$
  with stored as (
    insert into public.census_figures as existing
    select * from jsonb_populate_recordset(null::public.census_figures, batch)
    on conflict (area_code, topic) do update set
      (area_name, last_year, figures) = (excluded.area_name, excluded.last_year, excluded.figures)
    where excluded.last_year >= existing.last_year
    returning area_code
  )
  select count(*)::integer from stored
$$;
grant execute on function public.store_census_figures to service_role;

-- By the lot's number where GeoSearch gave one, and else by address.
create function private.lot_of(building public.buildings) returns setof public.tax_lots
language sql stable as $$
  select * from public.tax_lots
  where is_sample = building.is_sample and (bbl = building.bbl or address_key = building.key)
  order by bbl is distinct from building.bbl, version desc, building_area desc nulls last, bbl
  limit 1
$$;

create function public.buildings_needing_lots(take integer, after text default '') returns jsonb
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
grant execute on function public.buildings_needing_lots to service_role;

create function public.building_postal_codes() returns text[]
language sql stable set search_path = '' as $$
  select array(
    select postal_code from public.buildings where not is_sample and postal_code ~ '^\d{5}$'
    union select postal_code from public.tax_lots where not is_sample and postal_code is not null
  )
$$;
grant execute on function public.building_postal_codes to service_role;

-- With `every_days`, a sync starts only when it is due, and three hours after one that failed.
-- A site with no real listings downloads nothing until someone has asked for it once.
create function public.queue_city_sync(run jsonb, every_days integer default null) returns boolean
language plpgsql set search_path = '' as $$
declare
  last public.city_syncs;
begin
  select * into strict last from public.city_syncs where dataset = run ->> 'dataset' for update;
  if exists (select from public.jobs where kind = 'city-records' and state = 'waiting' and payload ->> 'dataset' = last.dataset) then
    return false;
  end if;
  if every_days is not null and (
    last.synced_at > now() - make_interval(days => every_days)
    or (last.state <> 'succeeded' and last.ran_at > now() - interval '3 hours')
    or (last.synced_at is null and not exists (select from public.listings where not is_sample))
  ) then
    return false;
  end if;
  insert into public.jobs (kind, key, payload) values ('city-records', 'city-records:' || gen_random_uuid(), run);
  update public.city_syncs set state = 'running', file = run ->> 'file', percent_read = null, tally = null, cause = null, ran_at = now()
  where dataset = last.dataset;
  return true;
end
$$;
grant execute on function public.queue_city_sync to service_role;
