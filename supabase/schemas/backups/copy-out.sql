-- Each table with its columns and where its rows come from. Of an account, only what every backend has.
create function private.copied_sources() returns table (name text, columns text[], source text)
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

-- Being stable, it reads every table as of the moment when its caller's statement began.
create function private.rows_in_parts() returns table (table_name text, content text)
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

-- pg_sequences has no value for a sequence that has not been used since a restore restarted it.
create function private.next_value(schema_name name, sequence_name name, step bigint) returns bigint
language plpgsql as $$
declare
  value bigint;
begin
  execute format('select last_value + is_called::integer * $1 from %I.%I', schema_name, sequence_name) into value using step;
  return value;
end
$$;

create function private.copy_out(transfer uuid, transfer_kind text) returns void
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

create function public.begin_backup(transfer uuid) returns void
language plpgsql security definer set search_path = '' set statement_timeout = '60s' set lock_timeout = '60s' as $$
begin
  -- A table that a restore empties looks empty to older snapshots too.
  perform pg_advisory_xact_lock_shared(hashtext('transfers'));
  perform private.copy_out(transfer, 'backup');
end
$$;
grant execute on function public.begin_backup to service_role;
