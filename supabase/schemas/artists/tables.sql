create table public.artists (
  id uuid primary key default gen_random_uuid(),
  -- Given at the first approval and kept from then on, so a declined submission takes nobody's address.
  slug text unique,
  status text not null default 'pending' check (status in ('pending', 'published', 'unpublished', 'declined')),
  name text not null,
  discipline text not null,
  -- Null is somewhere else in the city.
  neighborhood_slug text,
  bio text not null,
  website text,
  -- [{file, width, height, caption}]. The files are in public storage only while the profile is published.
  portfolio jsonb not null default '[]' check (jsonb_typeof(portfolio) = 'array'),
  is_sample boolean not null default false,
  version integer not null default 1,
  created_at timestamptz not null default now(),
  updated_at timestamptz not null default now(),
  published_at timestamptz,
  check (status <> 'published' or (slug is not null and published_at is not null))
);
create index artists_in_directory on public.artists (published_at desc, id) where status = 'published';
create index artists_by_status on public.artists (status, created_at desc, id);
alter table public.artists enable row level security;
grant select on public.artists to anon, authenticated;
grant all on public.artists to service_role;
create policy "anyone reads published" on public.artists for select to anon, authenticated using (status = 'published');
create policy "admins read" on public.artists for select to authenticated using ((select public.is_admin()));
create trigger next_version before update on public.artists
  for each row execute function private.next_version();
-- A submission changes no public page, so only other rows expire them.
create trigger bump_content_version after update or delete on public.artists
  for each statement execute function private.bump_content_version('artists');
create trigger bump_content_version_on_insert after insert on public.artists
  for each row when (new.status = 'published') execute function private.bump_content_version('artists');

create table public.artist_contacts (
  artist_id uuid primary key references public.artists on delete cascade,
  email text not null,
  phone text,
  -- The artist's own choice.
  is_public boolean not null default false,
  -- Mail to the artist comes from the brand that they wrote to.
  brand text not null,
  consented_at timestamptz not null default now()
);
alter table public.artist_contacts enable row level security;
grant select on public.artist_contacts to anon, authenticated;
grant all on public.artist_contacts to service_role;
create policy "anyone reads what a published artist shows" on public.artist_contacts for select to anon, authenticated
  using (is_public and exists (select from public.artists where id = artist_id and status = 'published'));
create policy "admins read" on public.artist_contacts for select to authenticated using ((select public.is_admin()));
