-- What a landlord sent from /advertise. It reaches `listings` only when an admin approves it.
create table public.submissions (
  id uuid primary key default gen_random_uuid(),
  kind text not null check (kind in ('space', 'sheet')),
  status text not null default 'pending' check (status in ('pending', 'approved', 'declined')),
  name text not null,
  email text not null,
  phone text,
  company text,
  role text not null,
  notes text,
  -- The brand whose site the landlord used, which signs their mail.
  brand text not null,
  -- The space's address, or the name of the sheet.
  title text not null,

  -- One space: its form's fields, and its photos in private storage.
  space jsonb,
  photos jsonb not null default '[]',
  -- A sheet: a file in private storage, or a link.
  sheet_file text,
  sheet_url text,
  row_count integer,

  listing_id uuid references public.listings on delete set null,
  source_id uuid references public.sources on delete set null,
  -- What became of an approved sheet's rows. Its file has no date while some of them are unsettled.
  outcome jsonb,
  file_kept_until timestamptz,
  -- What the landlord was told when it was declined.
  reply text,
  decided_at timestamptz,
  idempotency_key text unique,
  version integer not null default 1,
  created_at timestamptz not null default now(),
  search_text text not null generated always as (
    lower(title || ' ' || name || ' ' || email || ' ' || coalesce(company, ''))
  ) stored,
  has_files boolean not null generated always as (sheet_file is not null or photos <> '[]') stored
);
create index submissions_by_status on public.submissions (status, created_at desc, id);
create index submissions_text on public.submissions using gin (search_text extensions.gin_trgm_ops);
create index submissions_listing on public.submissions (listing_id) where listing_id is not null;
create index submissions_with_files on public.submissions (status) where has_files;
alter table public.submissions enable row level security;
grant select on public.submissions to authenticated;
grant all on public.submissions to service_role;
create policy "admins read" on public.submissions for select to authenticated using ((select public.is_admin()));
create trigger next_version before update on public.submissions for each row execute function private.next_version();
