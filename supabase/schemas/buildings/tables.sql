create table public.buildings (
  id uuid primary key default gen_random_uuid(),
  -- The normalised number, street and borough.
  key text not null unique,
  slug text not null unique,
  address text not null,
  neighborhood text,
  neighborhood_slug text,
  borough text,
  postal_code text,
  -- A source's coordinates, or else GeoSearch's.
  latitude double precision,
  longitude double precision,
  geocoded_latitude double precision,
  geocoded_longitude double precision,
  -- The city's numbers for the tax lot (10 digits) and the building (7), from GeoSearch.
  bbl text check (bbl ~ '^[1-5]\d{9}$'),
  bin text check (bin ~ '^[1-5]\d{6}$'),
  is_active boolean not null default true,
  is_sample boolean not null default false,
  created_at timestamptz not null default now(),
  search_text text not null generated always as (
    private.address_search_text(
      address || ' ' || coalesce(neighborhood, '') || ' ' || coalesce(neighborhood_slug, '') || ' '
        || coalesce(borough, '') || ' ' || coalesce(postal_code, '')
    )
  ) stored,
  name text,
  description text,
  -- As {file, width, height}.
  photo jsonb,
  -- An admin's corrections to the city's facts, keyed by the columns of `tax_lots`.
  facts jsonb not null default '{}',
  -- An admin's values for the columns that imports and GeoSearch also write.
  edits jsonb not null default '{}',
  -- A building added by hand has a page even with no spaces.
  is_manual boolean not null default false,
  edit_version integer not null default 0,
  edited_at timestamptz
);
alter table public.buildings enable row level security;
grant select on public.buildings to anon, authenticated;
grant all on public.buildings to service_role;
create policy "anyone reads buildings with a public listing" on public.buildings for select to anon, authenticated
  using (is_active and exists (select from public.listings where building_id = buildings.id and is_public));
create policy "admins read" on public.buildings for select to authenticated using ((select public.is_admin()));
create trigger bump_content_version after insert or update or delete on public.buildings
  for each statement execute function private.bump_content_version('listings');
