-- These three describe archives, so they are in none, and a restore leaves them as they are.

-- One row, made when it is first read.
create table public.backup_plan (
  id boolean primary key default true check (id),
  -- A folder or a bucket. A bucket's keys are among the secrets.
  place jsonb not null default '{"kind": "data-folder"}',
  is_daily boolean not null default true,
  keep_days integer not null default 7 check (keep_days > 0),
  keep_weeks integer not null default 4 check (keep_weeks >= 0),
  version integer not null default 1,
  created_at timestamptz not null default now()
);
alter table public.backup_plan enable row level security;
grant all on public.backup_plan to service_role;
create policy "server only" on public.backup_plan for all to service_role using (true);
-- The privacy page states the plan.
create trigger bump_content_version after update on public.backup_plan
  for each statement execute function private.bump_content_version('settings');

-- A row comes before its file, so that whatever a crash leaves is known to be ours and not to be good.
create table public.backups (
  place text not null,
  name text not null,
  -- 'found' is an archive that this site did not put there, and never deletes.
  kind text not null check (kind in ('daily', 'manual', 'before-restore', 'found')),
  made_at timestamptz not null,
  proved_at timestamptz,
  bytes bigint not null default 0,
  row_count integer,
  file_count integer,
  -- What it lacks, if anything.
  caveat text,
  is_missing boolean not null default false,
  primary key (place, name)
);
alter table public.backups enable row level security;
grant all on public.backups to service_role;
create policy "server only" on public.backups for all to service_role using (true);

-- Not jobs: a run may outlast any lease, and a restore replaces the jobs.
create table public.backup_runs (
  id uuid primary key default gen_random_uuid(),
  kind text not null check (kind in ('daily', 'manual', 'restore')),
  -- The hour of a daily try, which two instances agree on.
  hour text unique,
  state text not null default 'waiting' check (state in ('waiting', 'running', 'done', 'failed')),
  -- What to restore and for whom, encrypted since it may hold the recovery phrase. It goes when the run ends.
  sealed_request text,
  outcome text,
  created_at timestamptz not null default now(),
  -- Its process moves this every few seconds.
  touched_at timestamptz not null default now()
);
create unique index backup_runs_one_at_a_time on public.backup_runs ((true)) where state in ('waiting', 'running');
alter table public.backup_runs enable row level security;
grant all on public.backup_runs to service_role;
create policy "server only" on public.backup_runs for all to service_role using (true);

-- With these two, the admin who asks for a restore keeps the password that they have just typed.
create function public.password_hash_of(address text) returns text
language sql stable security definer set search_path = '' as $$
  select encrypted_password::text from auth.users where email = address
$$;
grant execute on function public.password_hash_of to service_role;

create function public.set_password_hash(address text, hash text) returns void
language sql security definer set search_path = '' as $$
  update auth.users set encrypted_password = hash where email = address
$$;
grant execute on function public.set_password_hash to service_role;
