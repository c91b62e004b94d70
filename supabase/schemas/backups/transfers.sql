-- Every row of the site, on its way to or from an archive. A hosted project has no transaction longer than one call, so
-- one call copies all rows into parts, or out of them, and the parts then travel at any pace.
create table public.transfers (
  id uuid primary key,
  -- 'replaced' is what a restore took out. It is kept until it has been written to an archive.
  kind text not null check (kind in ('backup', 'restore', 'replaced')),
  -- The migrations, the columns of each table, and the sequences.
  layout jsonb not null,
  created_at timestamptz not null default now(),
  -- Its process moves this every few seconds.
  touched_at timestamptz not null default now()
);
alter table public.transfers enable row level security;
grant all on public.transfers to service_role;
create policy "server only" on public.transfers for all to service_role using (true);

create table public.transfer_parts (
  transfer_id uuid not null references public.transfers on delete cascade,
  position integer not null,
  table_name text not null,
  -- A row on each line, as a JSON array of its columns' text. So SQL's null and JSON's stay apart, and no digit is lost.
  content text not null,
  primary key (transfer_id, position)
);
alter table public.transfer_parts enable row level security;
grant all on public.transfer_parts to service_role;
create policy "server only" on public.transfer_parts for all to service_role using (true);

create function public.touch_transfers(ids uuid[]) returns void
language sql set search_path = '' as $$
  update public.transfers set touched_at = clock_timestamp()
  where id in (select id from public.transfers where id = any (ids) for no key update skip locked)
$$;
grant execute on function public.touch_transfers to service_role;

create function private.is_under_way(kinds text[]) returns boolean
language sql stable set search_path = '' as $$
  select exists (select from public.transfers where kind = any (kinds) and touched_at > now() - interval '30 seconds')
$$;

-- Every table but those that carry the others or list backups, the keys and half-sent uploads.
-- Mailed links are emptied, never copied.
create function private.copied_tables() returns table (relation regclass, name text, columns text[], has_rows boolean)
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

create function private.stored_files() returns table (bucket text, name text, type text)
language sql stable as $$
  select bucket_id, name, coalesce(metadata ->> 'mimetype', 'application/octet-stream') from storage.objects
  where name not like 'uploads/%'
$$;

create function public.list_stored_files(after_bucket text, after_name text, take integer) returns jsonb
language sql stable security definer set search_path = '' as $$
  select coalesce(jsonb_agg(file order by bucket, name), '[]') from (
    select * from private.stored_files() where (bucket, name) > (after_bucket, after_name) order by bucket, name limit take
  ) as file
$$;
grant execute on function public.list_stored_files to service_role;
