-- What a publisher reported for one neighborhood and period. Rents are dollars per sq ft a year, rates are percentages.
create table public.market_snapshots (
  id uuid primary key default gen_random_uuid(),
  -- The import whose row leads. private.resolve_market_rows writes this table and the next.
  import_name text not null,
  -- The publisher, the neighborhood and the period's last day and length: a year is not its last quarter.
  snapshot_key text not null unique,
  neighborhood_slug text not null,
  -- As a reader would write it ('Q3 2026'), and its last day.
  period text not null,
  period_end date not null,
  publisher text not null,
  sample_size integer check (sample_size > 0),

  asking_rent numeric check (asking_rent > 0),
  loft_monthly_rent numeric check (loft_monthly_rent > 0),
  office_rent_low numeric check (office_rent_low > 0),
  office_rent_high numeric check (office_rent_high >= office_rent_low),
  inventory numeric check (inventory >= 0),
  vacancy_rate numeric check (vacancy_rate between 0 and 100),
  occupancy_rate numeric check (occupancy_rate between 0 and 100),
  available_space numeric check (available_space >= 0),
  net_absorption numeric,
  under_construction numeric check (under_construction >= 0),
  cap_rate numeric check (cap_rate between 0 and 100),
  sale_price numeric check (sale_price > 0),
  days_on_market numeric check (days_on_market >= 0),
  rent_growth numeric,
  renewal_rate numeric check (renewal_rate between 0 and 100),

  is_sample boolean not null default false,
  imported_at timestamptz not null default now()
);
create index market_snapshots_neighborhood on public.market_snapshots (neighborhood_slug, period_end);
alter table public.market_snapshots enable row level security;
grant select on public.market_snapshots to anon, authenticated;
grant all on public.market_snapshots to service_role;
create policy "anyone reads" on public.market_snapshots for select to anon, authenticated using (true);
-- Pages show these beside listings, so one topic expires both.
create trigger bump_content_version after insert or update or delete on public.market_snapshots
  for each statement execute function private.bump_content_version('listings');

-- A lease that was signed. It names no tenant, since every row is public.
create table public.signed_leases (
  id uuid primary key default gen_random_uuid(),
  import_name text not null,
  -- The space and the day of signing.
  lease_key text not null unique,
  address text not null,
  unit text,
  floor text,
  -- Made like buildings.key. The sample's leases have the sample's 'sample:' prefix too.
  building_key text not null,
  neighborhood text,
  neighborhood_slug text,
  borough text,
  latitude double precision,
  longitude double precision,
  type text check (type in ('loft', 'office', 'creative-space')),
  square_feet integer not null check (square_feet > 0),
  signed_on date not null,
  -- The starting rent, a year.
  rent_per_sq_ft numeric not null check (rent_per_sq_ft > 0),
  term_months integer check (term_months > 0),
  free_months numeric check (free_months >= 0),
  allowance_per_sq_ft numeric check (allowance_per_sq_ft >= 0),
  escalation_percent numeric check (escalation_percent between 0 and 100),
  -- Who reported the lease. It is shown beside the figures.
  source text not null,
  is_sample boolean not null default false,
  imported_at timestamptz not null default now()
);
create index signed_leases_neighborhood on public.signed_leases (neighborhood_slug, signed_on);
create index signed_leases_building on public.signed_leases (building_key);
alter table public.signed_leases enable row level security;
grant select on public.signed_leases to anon, authenticated;
grant all on public.signed_leases to service_role;
create policy "anyone reads" on public.signed_leases for select to anon, authenticated using (true);
create trigger bump_content_version after insert or update or delete on public.signed_leases
  for each statement execute function private.bump_content_version('listings');

-- Leases as figures count them: one in a building that the site knows is in that building's neighborhood.
create function private.placed_leases()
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
