create table public.sources (
  id uuid primary key default gen_random_uuid(),
  name text not null unique,
  -- Set when the source is a link. With `options` (the column mapping), it is enough to import it again.
  url text,
  options jsonb not null default '{}',
  is_sample boolean not null default false,
  imported_at timestamptz not null default now(),
  -- Whether the contacts of this source's listings get a monthly mail that asks them to confirm their spaces.
  asks_contacts boolean not null default false,
  -- It holds the spaces that the desk, or its landlord, added by hand. It is not a sheet: it cannot be imported, synced or removed.
  is_manual boolean not null default false,
  -- How often a link is read again, or null for never. Links that exist already get the default too.
  sync_minutes integer default 60 check (sync_minutes >= 15),
  is_paused boolean not null default false,
  -- When a sync last started, whatever came of it.
  synced_at timestamptz,
  -- Set when the source came from a landlord's submission.
  landlord_email text,
  landlord_id uuid references public.landlords on delete set null,
  removed_at timestamptz,
  version integer not null default 1
);
create index sources_landlord on public.sources (landlord_id) where landlord_id is not null;
create unique index sources_manual on public.sources (landlord_id) nulls not distinct where is_manual;
alter table public.sources enable row level security;
grant select on public.sources to authenticated;
grant all on public.sources to service_role;
create policy "admins read" on public.sources for select to authenticated using ((select public.is_admin()));
-- An import or a sync is not an edit, and must not look like a second admin.
create trigger next_version before update on public.sources
  for each row when ((old.name, old.sync_minutes) is distinct from (new.name, new.sync_minutes))
  execute function private.next_version();

-- What each source last said of a space. A row that left stays, so that the space gets its id back on return.
create table public.source_rows (
  -- Deferred, since under the setting of the functions that write these rows its check would be planned for each.
  source_id uuid not null references public.sources on delete cascade deferrable initially deferred,
  -- The sheet's own id, or else space_key.
  row_key text not null,
  listing_id uuid not null references public.listings on delete cascade deferrable initially deferred,
  building_key text not null,
  floor_key text not null,
  space_key text not null,
  position integer not null,
  preference integer not null,
  -- Keyed by the listing's fields, spelled as columns. What is unknown has no key.
  data jsonb not null,
  is_listed boolean not null default true,
  changed_at timestamptz not null default now(),
  -- When its landlord took the space over from another: see claims.sql.
  claimed_at timestamptz not null default 'epoch',
  -- A row that was added by hand is unlisted while a later landlord's row stands.
  is_displaced boolean not null default false,
  primary key (source_id, row_key)
);
create index source_rows_listing on public.source_rows (listing_id);
create index source_rows_claimed on public.source_rows (listing_id) where claimed_at > 'epoch';
create index source_rows_space on public.source_rows (space_key);
create index source_rows_changed on public.source_rows (changed_at) include (listing_id) where is_listed;
alter table public.source_rows enable row level security;
grant select on public.source_rows to authenticated;
grant all on public.source_rows to service_role;
create policy "admins read" on public.source_rows for select to authenticated using ((select public.is_admin()));
