create table public.keyrings (
  id text primary key,
  is_current boolean not null,
  key_ids text[] not null,
  copies text[] not null,
  version integer not null default 1
);

alter table public.keyrings
  enable row level security;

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

alter table public.transfers
  enable row level security;

alter table public.application_documents
  add column key_id text;

create or replace function private.copied_tables() returns table (relation regclass, name text, columns text[], has_rows boolean)
language sql stable set search_path = '' as $$
  select pg_class.oid::regclass, nspname || '.' || relname,
    array(
      select attname::text from pg_attribute
      where attrelid = pg_class.oid and attnum > 0 and not attisdropped and attgenerated = '' order by attnum
    ),
    relname <> 'password_resets'
  from pg_class join pg_namespace on pg_namespace.oid = relnamespace
  where nspname in ('public', 'private') and relkind = 'r'
    and relname not in ('transfers', 'transfer_parts', 'keyrings', 'upload_parts')
    and not exists (select from pg_depend where classid = 'pg_class'::regclass and objid = pg_class.oid and deptype = 'e')
$$;

create or replace function private.copy_in(transfer uuid, relation regclass, name text, columns jsonb) returns void
language plpgsql set search_path = '' as $$
declare
  statement text;
  part text;
begin
  select format(
    'with lines as materialized (select line::jsonb from string_to_table($1, E''\n'') as line)
     insert into %s (%s) overriding system value select %s from lines',
    relation, string_agg(quote_ident(wanted), ', '),
    string_agg(format('(line ->> %s)::%s', place - 1, coalesce(format_type(atttypid, atttypmod), 'text')), ', ')
  ) into statement
  from jsonb_array_elements_text(columns) with ordinality as archived (wanted, place)
  left join pg_attribute on attrelid = relation and attname = wanted;

  for part in select content from public.transfer_parts where transfer_id = transfer and table_name = name order by position loop
    execute statement using part;
  end loop;
end
$$;

create or replace function private.is_under_way(kinds text[]) returns boolean
language sql stable set search_path = '' as $$
  select exists (select from public.transfers where kind = any (kinds) and touched_at > now() - interval '30 seconds')
$$;

create or replace function private.lock_all(tables text) returns void
language plpgsql set lock_timeout = '400ms' as $$
begin
  for attempt in 1..30 loop
    begin
      execute format('lock table %s in access exclusive mode', tables);
      return;
    exception when lock_not_available or deadlock_detected then
      perform pg_sleep(0.1);
    end;
  end loop;
  raise sqlstate 'PT409' using message = 'The database is busy with a long write, such as an import. Try again after it.';
end
$$;

create or replace function private.next_value(schema_name name, sequence_name name, step bigint) returns bigint
language plpgsql as $$
declare
  value bigint;
begin
  execute format('select last_value + is_called::integer * $1 from %I.%I', schema_name, sequence_name) into value using step;
  return value;
end
$$;

create or replace function private.replace_accounts(accounts jsonb) returns void
language plpgsql set search_path = '' as $$
declare
  present text[] := array(select attname::text from pg_attribute where attrelid = 'auth.users'::regclass);
  fixed jsonb := '{"aud": "authenticated", "role": "authenticated"}';
  columns text;
begin
  delete from auth.users where true;
  if accounts is null then
    return;
  end if;
  if 'instance_id' = any (present) then
    fixed := fixed || '{
      "instance_id": "00000000-0000-0000-0000-000000000000", "confirmation_token": "", "recovery_token": "",
      "email_change": "", "email_change_token_new": "", "email_change_token_current": "", "phone_change": "",
      "phone_change_token": "", "reauthentication_token": ""
    }';
  end if;
  select string_agg(quote_ident(name), ', ') into columns
  from jsonb_object_keys(accounts -> 0 || fixed) as name where name = any (present);

  execute format(
    'insert into auth.users (%1$s) select %1$s from jsonb_array_elements($1) as account,
       jsonb_populate_record(null::auth.users, account || $2 || jsonb_build_object(
         ''encrypted_password'', coalesce(account ->> ''encrypted_password'', ''''),
         ''raw_app_meta_data'', coalesce(account ->> ''raw_app_meta_data'', ''{}'')::jsonb,
         ''raw_user_meta_data'', coalesce(account ->> ''raw_user_meta_data'', ''{}'')::jsonb,
         ''created_at'', coalesce(account ->> ''created_at'', now()::text),
         ''updated_at'', coalesce(account ->> ''updated_at'', now()::text)
       ))', columns
  ) using accounts, fixed;

  insert into auth.identities (id, provider, provider_id, user_id, identity_data, last_sign_in_at, created_at, updated_at)
  select gen_random_uuid(), 'email', id::text, id, jsonb_build_object('sub', id, 'email', email),
    last_sign_in_at, created_at, updated_at
  from auth.users where email is not null;
end
$$;

create or replace function private.rows_in_parts() returns table (table_name text, content text)
language plpgsql stable set search_path = '' set datestyle = 'iso' set intervalstyle = 'postgres'
set timezone = 'UTC' set extra_float_digits = 3 as $$
declare
  part_bytes constant integer := 1000000;
  copied record;
  line text;
  lines text[] := '{}';
  bytes integer := 0;
begin
  for copied in select * from private.copied_sources() order by name loop
    table_name := copied.name;
    for line in execute format(
      'select array_to_json(array[%s])::text from %s',
      (select string_agg(format('%I::text', name), ', ') from unnest(copied.columns) as name), copied.source
    ) loop
      lines := array_append(lines, line);
      bytes := bytes + octet_length(line);
      continue when bytes < part_bytes;
      content := array_to_string(lines, E'\n');
      return next;
      lines := '{}';
      bytes := 0;
    end loop;
    continue when bytes = 0;
    content := array_to_string(lines, E'\n');
    return next;
    lines := '{}';
    bytes := 0;
  end loop;
end
$$;

create or replace function private.stored_files() returns table (bucket text, name text, type text)
language sql stable as $$
  select bucket_id, name, coalesce(metadata ->> 'mimetype', 'application/octet-stream') from storage.objects
  where name not like 'uploads/%'
$$;

create or replace function public.analyze_tables() returns void
language plpgsql security definer set search_path = '' set statement_timeout = '60s' as $$
begin
  execute (select 'analyze ' || string_agg(relation::text, ', ') from private.copied_tables());
end
$$;

create or replace function public.begin_backup(transfer uuid) returns void
language plpgsql security definer set search_path = '' set statement_timeout = '60s' set lock_timeout = '60s' as $$
begin
  -- A table that a restore empties looks empty to older snapshots too.
  perform pg_advisory_xact_lock_shared(hashtext('transfers'));
  perform private.copy_out(transfer, 'backup');
end
$$;

create or replace function public.begin_restore(transfer uuid, archive_layout jsonb) returns boolean
language plpgsql set search_path = '' set statement_timeout = '60s' set lock_timeout = '60s' as $$
begin
  perform pg_advisory_xact_lock(hashtext('transfers'));
  if private.is_under_way('{restore,replaced}') then
    return false;
  end if;
  delete from public.transfers where kind = 'restore';
  insert into public.transfers (id, kind, layout) values (transfer, 'restore', archive_layout);
  return true;
end
$$;

create or replace function public.claim_jobs(job_kind text, batch_size integer, lease_seconds integer) returns setof public.jobs
language sql set search_path = '' as $$
  with due as materialized (
    select id from public.jobs
    where state = 'waiting' and kind = job_kind and run_at <= now()
      -- A restore is still removing the files that it replaced, and would take a job's new one with them.
      and not (select private.is_under_way('{replaced}'))
    order by run_at
    limit batch_size
    for update skip locked
  )
  update public.jobs
  set attempts = attempts + 1, run_at = now() + make_interval(secs => lease_seconds)
  where id in (select id from due)
  returning *
$$;

create or replace function public.count_sealed(key_ids text[], is_under boolean) returns jsonb
language sql stable set search_path = '' as $$
  select jsonb_build_object(
    'identities', (
      select count(*) from public.application_identities where (split_part(sealed, ':', 1) = any (key_ids)) = is_under
    ),
    'documents', (
      select count(*) from public.application_documents where key_id is not null and (key_id = any (key_ids)) = is_under
    )
  )
$$;

create or replace function public.format_one_identities() returns jsonb
language sql stable set search_path = '' as $$
  select coalesce(jsonb_agg(
    jsonb_build_object('id', id, 'owner', coalesce(idempotency_key::text, ''), 'sealed', sealed) order by created_at desc
  ), '[]')
  from public.application_identities join public.applications on id = application_id
  where strpos(sealed, ':') = 0
$$;

create or replace function public.list_stored_files(after_bucket text, after_name text, take integer) returns jsonb
language sql stable security definer set search_path = '' as $$
  select coalesce(jsonb_agg(file order by bucket, name), '[]') from (
    select * from private.stored_files() where (bucket, name) > (after_bucket, after_name) order by bucket, name limit take
  ) as file
$$;

create or replace function public.replace_data(transfer uuid, replaced uuid) returns void
language plpgsql security definer set search_path = '' set statement_timeout = '60s' as $$
declare
  archived jsonb;
  relations regclass[];
  lacking text;
  take_off text[];
  put_back text[];
  step text;
  seen bigint;
begin
  perform pg_advisory_xact_lock(hashtext('transfers'));
  select layout into archived from public.transfers where id = transfer and kind = 'restore' for update;
  if not found then
    raise sqlstate 'PT409' using message = 'Another restore has taken the place of this one.';
  end if;
  select min(name) into lacking from jsonb_object_keys(archived -> 'columns') as name
  where name not in (select sources.name from private.copied_sources() as sources);
  if lacking is not null then
    raise sqlstate 'PT409' using message = format('The backup has the table %s, and this database does not.', lacking);
  end if;

  relations := array(select relation from private.copied_tables() where archived -> 'columns' ? name);
  perform private.lock_all(array_to_string(relations, ', ') || ', auth.users');
  perform private.copy_out(replaced, 'replaced');
  seen := (select max(version) from public.content_versions);

  select array_agg(off order by stage), array_agg(back order by stage desc) into take_off, put_back from (
    select 1, format('alter table %s drop constraint %I', conrelid::regclass, conname),
      format('alter table %s add constraint %I %s', conrelid::regclass, conname, pg_get_constraintdef(oid))
    from pg_constraint where contype = 'f' and (conrelid = any (relations) or confrelid = any (relations))
    union all
    select 2, format('drop index %s', indexrelid::regclass), pg_get_indexdef(indexrelid)
    from pg_index where indrelid = any (relations) and not indisunique and not indisexclusion
    union all
    select 3, format('alter table %s disable trigger %I', tgrelid::regclass, tgname),
      format('alter table %s enable trigger %I', tgrelid::regclass, tgname)
    from pg_trigger where tgrelid = any (relations) and not tgisinternal and tgenabled = 'O'
  ) as steps (stage, off, back);

  foreach step in array take_off loop
    execute step;
  end loop;
  execute format('truncate %s', array_to_string(relations, ', '));
  perform private.replace_accounts((
    select jsonb_agg((
      select jsonb_object_agg(name, line::jsonb -> (place::integer - 1))
      from jsonb_array_elements_text(archived #> '{columns,auth.users}') with ordinality as columns (name, place)
    ))
    from public.transfer_parts, string_to_table(content, E'\n') as line
    where transfer_id = transfer and table_name = 'auth.users'
  ));
  perform private.copy_in(transfer, relation, name, archived -> 'columns' -> name)
  from private.copied_tables() where relation = any (relations);
  foreach step in array put_back loop
    execute step;
  end loop;

  -- Unlike setval, this is undone if the transaction fails.
  for step in
    select format('alter sequence %I.%I restart with %s', schemaname, sequencename, value::bigint)
    from pg_sequences join jsonb_each_text(archived -> 'sequences') on key = schemaname || '.' || sequencename
  loop
    execute step;
  end loop;

  -- Numbers that no running site has seen, so that it expires every page.
  update public.content_versions set version = greatest(version, seen) + 1 where true;
  delete from public.transfers where id = transfer;
  update public.transfers set touched_at = clock_timestamp() where id = replaced;
end
$$;

create or replace function public.touch_transfers(ids uuid[]) returns void
language sql set search_path = '' as $$
  update public.transfers set touched_at = clock_timestamp()
  where id in (select id from public.transfers where id = any (ids) for no key update skip locked)
$$;

create unique index keyrings_one_current on public.keyrings (is_current) where is_current;

create policy "server only" on public.keyrings for all to service_role using (true);

create policy "server only" on public.transfers for all to service_role using (true);
revoke all on function private.copied_tables() from public;
grant execute on function private.copied_tables() to service_role;
revoke all on function private.copy_in(uuid, regclass, text, jsonb) from public;
grant execute on function private.copy_in(uuid, regclass, text, jsonb) to service_role;
revoke all on function private.is_under_way(text[]) from public;
grant execute on function private.is_under_way(text[]) to service_role;
revoke all on function private.lock_all(text) from public;
grant execute on function private.lock_all(text) to service_role;
revoke all on function private.next_value(name, name, bigint) from public;
grant execute on function private.next_value(name, name, bigint) to service_role;
revoke all on function private.replace_accounts(jsonb) from public;
grant execute on function private.replace_accounts(jsonb) to service_role;
revoke all on function private.rows_in_parts() from public;
grant execute on function private.rows_in_parts() to service_role;
revoke all on function private.stored_files() from public;
grant execute on function private.stored_files() to service_role;
revoke all on function public.analyze_tables() from public;
grant execute on function public.analyze_tables() to service_role;
revoke all on function public.begin_backup(uuid) from public;
grant execute on function public.begin_backup(uuid) to service_role;
revoke all on function public.begin_restore(uuid, jsonb) from public;
grant execute on function public.begin_restore(uuid, jsonb) to service_role;
revoke all on function public.count_sealed(text[], boolean) from public;
grant execute on function public.count_sealed(text[], boolean) to service_role;
revoke all on function public.format_one_identities() from public;
grant execute on function public.format_one_identities() to service_role;
revoke all on function public.list_stored_files(text, text, integer) from public;
grant execute on function public.list_stored_files(text, text, integer) to service_role;
revoke all on function public.replace_data(uuid, uuid) from public;
grant execute on function public.replace_data(uuid, uuid) to service_role;
revoke all on function public.touch_transfers(uuid[]) from public;
grant execute on function public.touch_transfers(uuid[]) to service_role;
grant all on table public.keyrings to service_role;
grant all on table public.transfers to service_role;

create table public.transfer_parts (
  transfer_id uuid not null references public.transfers on delete cascade,
  position integer not null,
  table_name text not null,
  -- A row on each line, as a JSON array of its columns' text. So SQL's null and JSON's stay apart, and no digit is lost.
  content text not null,
  primary key (transfer_id, position)
);

alter table public.transfer_parts
  enable row level security;

create or replace function private.copied_sources() returns table (name text, columns text[], source text)
language sql stable set search_path = '' as $$
  select name, columns, relation::text || case when has_rows then '' else ' where false' end from private.copied_tables()
  union all
  select 'auth.users', array[
    'id', 'email', 'encrypted_password', 'email_confirmed_at', 'raw_app_meta_data', 'raw_user_meta_data',
    'banned_until', 'deleted_at', 'last_sign_in_at', 'created_at', 'updated_at'
  ], 'auth.users'
  union all
  select 'storage.objects', array['bucket', 'name', 'type'], 'private.stored_files()'
$$;

create or replace function private.copy_out(transfer uuid, transfer_kind text) returns void
language sql set search_path = '' as $$
  insert into public.transfers (id, kind, layout) values (transfer, transfer_kind, '{}');

  insert into public.transfer_parts (transfer_id, position, table_name, content)
  select transfer, ordinality, table_name, content from private.rows_in_parts() with ordinality;

  -- Sequences are read after the rows, so that none is behind them.
  update public.transfers set touched_at = clock_timestamp(), layout = jsonb_build_object(
    'migrations', public.applied_migrations(),
    'columns', (select jsonb_object_agg(name, columns) from private.copied_sources()),
    'sequences', (
      select coalesce(jsonb_object_agg(
        schemaname || '.' || sequencename, private.next_value(schemaname, sequencename, increment_by)::text
      ), '{}')
      from pg_sequences where schemaname in ('public', 'private')
    )
  ) where id = transfer;
$$;

create policy "server only" on public.transfer_parts for all to service_role using (true);
revoke all on function private.copied_sources() from public;
grant execute on function private.copied_sources() to service_role;
revoke all on function private.copy_out(uuid, text) from public;
grant execute on function private.copy_out(uuid, text) to service_role;
grant all on table public.transfer_parts to service_role;
