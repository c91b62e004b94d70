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

alter table public.backup_plan
  enable row level security;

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

alter table public.backup_runs
  enable row level security;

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

alter table public.backups
  enable row level security;

create or replace function private.copied_tables() returns table (relation regclass, name text, columns text[], has_rows boolean)
language sql stable set search_path = '' as $$
  select pg_class.oid::regclass, nspname || '.' || relname,
    array(
      select attname::text from pg_attribute
      where attrelid = pg_class.oid and attnum > 0 and not attisdropped and attgenerated = '' order by attnum
    ),
    relname not in ('password_resets', 'sign_in_links')
  from pg_class join pg_namespace on pg_namespace.oid = relnamespace
  where nspname in ('public', 'private') and relkind = 'r'
    and relname not in ('transfers', 'transfer_parts', 'keyrings', 'upload_parts')
    and relname not in ('backup_plan', 'backups', 'backup_runs')
    and not exists (select from pg_depend where classid = 'pg_class'::regclass and objid = pg_class.oid and deptype = 'e')
$$;

create or replace function public.password_hash_of(address text) returns text
language sql stable security definer set search_path = '' as $$
  select encrypted_password::text from auth.users where email = address
$$;

create or replace function public.set_password_hash(address text, hash text) returns void
language sql security definer set search_path = '' as $$
  update auth.users set encrypted_password = hash where email = address
$$;

create unique index backup_runs_one_at_a_time on public.backup_runs ((true)) where state in ('waiting', 'running');

create policy "server only" on public.backup_plan for all to service_role using (true);

create policy "server only" on public.backup_runs for all to service_role using (true);

create policy "server only" on public.backups for all to service_role using (true);
revoke all on function public.password_hash_of(text) from public;
grant execute on function public.password_hash_of(text) to service_role;
revoke all on function public.set_password_hash(text, text) from public;
grant execute on function public.set_password_hash(text, text) to service_role;
grant all on table public.backup_plan to service_role;
grant all on table public.backup_runs to service_role;
grant all on table public.backups to service_role;
