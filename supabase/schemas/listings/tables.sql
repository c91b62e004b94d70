-- The result of a space's source rows and an admin's overrides. private.resolve_listings writes it.
create table public.listings (
  id uuid primary key default gen_random_uuid(),
  slug text not null unique,
  building_id uuid not null references public.buildings,
  publication text not null default 'published'
    check (publication in ('submitted', 'published', 'withdrawn', 'deleted', 'merged', 'undone')),
  merged_into uuid references public.listings on delete set null,
  listing_status text not null default 'active' check (listing_status in ('active', 'pending')),

  address text not null,
  unit text,
  floor text,
  neighborhood text,
  neighborhood_slug text,
  borough text,
  postal_code text,
  latitude double precision,
  longitude double precision,
  -- Where maps and commutes put it. private.place_listing writes these three.
  map_latitude double precision,
  map_longitude double precision,
  is_approximate boolean not null default true,

  monthly_rent integer check (monthly_rent > 0),
  reduced_rent integer check (reduced_rent > 0 and reduced_rent < monthly_rent),
  -- Which rent is left out as implausible, until an admin confirms or corrects it.
  rent_hold text check (rent_hold in ('asking', 'reduced')),
  square_feet integer check (square_feet > 0),
  floors integer,
  type text not null check (type in ('loft', 'office', 'creative-space')),
  status text check (status in ('available', 'coming-soon', 'pending', 'leased')),
  status_note text,
  date_listed date,
  available_date date,
  -- When a space that is said to be coming soon turns available, and the wait that this was counted from, if any.
  due_on date,
  counted_wait text,
  lease_term text,
  -- 0 not featured, 1 featured, 2 featured '1st'.
  featured_level smallint not null default 0 check (featured_level between 0 and 2),
  pet_friendly boolean,
  amenities text[] not null default '{}',
  description text,
  subway jsonb,
  ferry jsonb,
  include_in_comps boolean not null default true,

  -- What columns and edits state, by field, with their words: see facts.sql.
  stated_facts jsonb not null default '{}',
  -- What the description and the amenities state. Null until they are read.
  text_facts jsonb,
  -- Both together, small and flat, for searches.
  facts jsonb not null generated always as (
    case when stated_facts = '{}' then coalesce(text_facts, '{}') else private.resolved_facts(text_facts, stated_facts) end
  ) stored,

  image_urls text[] not null default '{}',
  floor_plan_url text,
  video_url text,
  -- The stored copies of the two above, as {file, width, height}.
  photos jsonb not null default '[]',
  floor_plan jsonb,

  sheet_order integer not null default 9999,
  pinned_until date,
  search_text text not null default '',
  is_sample boolean not null default false,
  -- It came with its source's first import, so it is new to the site but may not be new to the market.
  is_from_first_import boolean not null default private.is_first_import(),
  submitted_at timestamptz not null default now(),
  updated_at timestamptz not null default now(),

  is_public boolean not null generated always as (publication = 'published' and status is not null) stored,
  has_photo boolean not null generated always as (photos <> '[]') stored,
  rent integer generated always as (coalesce(reduced_rent, monthly_rent)) stored,
  rent_per_sq_ft numeric generated always as (coalesce(reduced_rent, monthly_rent) * 12.0 / square_feet) stored,
  home_group text generated always as (
    case
      when status = 'available' and featured_level > 0 and photos <> '[]' then 'featured'
      when status = 'leased' and type = 'office' then null
      else status
    end
  ) stored,
  -- Counts people's edits alone, so that an import or a photo job never looks like a second admin.
  edit_version integer not null default 0,
  -- The last edition that wrote it. While that one is open, readers see the row of former_listings instead.
  edition uuid default private.writing_edition(),
  -- The claim that its overrides belong to: see claims.sql.
  claimed_at timestamptz not null default 'epoch'
);
create index listings_building on public.listings (building_id);
create index listings_merged_into on public.listings (merged_into) where merged_into is not null;
create index listings_neighborhood on public.listings (neighborhood_slug, rent) where is_public;
create index listings_held on public.listings (id) where rent_hold is not null;
create index listings_due on public.listings (due_on) where status = 'coming-soon' and publication = 'published';
create index listings_unread on public.listings (updated_at) where text_facts is null;
create index listings_sample on public.listings (id) where is_sample;
create index listings_claimed on public.listings (id) where claimed_at > 'epoch';
-- Those that only an undone import had, until erase_undone_listings comes to them.
create index listings_undone on public.listings (id) where publication = 'undone';
create index listings_images on public.listings using gin (image_urls);
create index listings_floor_plan on public.listings (floor_plan_url) where floor_plan_url is not null;
create index listings_text on public.listings using gin (search_text extensions.gin_trgm_ops);
-- The other indexes of places hold public listings alone, and history needs the withdrawn ones too.
create index listings_not_public on public.listings (neighborhood_slug) where not is_public;
-- A view of the map is read from this index alone, with a building's spaces side by side.
create index listings_positions on public.listings (map_latitude, map_longitude)
  include (status, rent, square_feet, is_approximate, type, borough) where is_public;
alter table public.listings enable row level security;
grant select on public.listings to anon, authenticated;
grant all on public.listings to service_role;
create policy "anyone reads public listings" on public.listings for select to anon, authenticated using (is_public);
create policy "admins read" on public.listings for select to authenticated using ((select public.is_admin()));
create trigger bump_content_version after insert or update or delete on public.listings
  for each statement execute function private.bump_content_version('listings');

create table public.listing_contacts (
  listing_id uuid primary key references public.listings on delete cascade,
  name text,
  phone text,
  email text,
  role text,
  company text,
  -- Tenants see a landlord's own contact. A broker's stays private, and they reach the leasing desk.
  is_direct boolean not null generated always as (
    coalesce(lower(role) in ('management', 'landlord', 'property manager', 'owner'), false)
  ) stored
);
create index listing_contacts_email on public.listing_contacts (lower(email));
alter table public.listing_contacts enable row level security;
grant select on public.listing_contacts to anon, authenticated;
grant all on public.listing_contacts to service_role;
create policy "anyone reads direct contacts" on public.listing_contacts for select to anon, authenticated
  using (is_direct and exists (select from public.listings where id = listing_id and is_public));
create policy "admins read" on public.listing_contacts for select to authenticated using ((select public.is_admin()));
create trigger bump_content_version after insert or update or delete on public.listing_contacts
  for each statement execute function private.bump_content_version('listings');

-- An admin's or a landlord's value for one column of a listing, or for its `contact`. It outlives imports until released.
create table public.listing_overrides (
  listing_id uuid not null references public.listings on delete cascade,
  field text not null,
  value jsonb not null,
  edited_by uuid references auth.users on delete set null,
  edited_at timestamptz not null default now(),
  by_landlord boolean not null default false,
  primary key (listing_id, field)
);
-- Overrides also hold `building_key` and `space_key`, which say what an edited address or suite identifies,
-- and `withdrawn_from`: see private.is_held_back.
create index listing_overrides_space on public.listing_overrides ((value #>> '{}')) where field = 'space_key';
create index listing_overrides_withdrawn on public.listing_overrides (listing_id) where field = 'withdrawn_from';
alter table public.listing_overrides enable row level security;
grant select on public.listing_overrides to authenticated;
grant all on public.listing_overrides to service_role;
create policy "admins read" on public.listing_overrides for select to authenticated using ((select public.is_admin()));

create table public.listing_redirects (
  old_slug text primary key,
  listing_id uuid not null references public.listings on delete cascade
);
create index listing_redirects_listing on public.listing_redirects (listing_id);
alter table public.listing_redirects enable row level security;
grant select on public.listing_redirects to authenticated;
grant all on public.listing_redirects to service_role;
create policy "admins read" on public.listing_redirects for select to authenticated using ((select public.is_admin()));
