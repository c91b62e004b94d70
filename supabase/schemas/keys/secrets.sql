-- Keys of outside services that an admin has entered, encrypted under the ring. A removed one keeps an empty row, so
-- that a restore does not bring it back.
create table public.secrets (
  name text primary key,
  sealed text,
  saved_at timestamptz not null default now(),
  -- It came with a backup, and is not used until an admin says so.
  is_paused boolean not null default false
);
alter table public.secrets enable row level security;
grant all on public.secrets to service_role;
create policy "server only" on public.secrets for all to service_role using (true);
-- Pages show what the keys allow, such as a price.
create trigger bump_content_version after insert or update or delete on public.secrets
  for each statement execute function private.bump_content_version('settings');
