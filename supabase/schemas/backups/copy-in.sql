-- False while another restore is under way. One that has fallen silent is called off.
create function public.begin_restore(transfer uuid, archive_layout jsonb) returns boolean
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
grant execute on function public.begin_restore to service_role;

-- It lets go sooner than a deadlock is noticed, so that the site's own requests are never the ones to fail.
create function private.lock_all(tables text) returns void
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

-- Supabase's Auth has more columns than the local one, and fails on a null in any of its tokens.
create function private.replace_accounts(accounts jsonb) returns void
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

create function private.copy_in(transfer uuid, relation regclass, name text, columns jsonb) returns void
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

-- Puts a restore's rows in the place of the site's, which become the transfer `replaced`. No trigger fires.
-- Foreign keys and indexes are made again afterwards: that is quicker, and the tables then need no order.
create function public.replace_data(transfer uuid, replaced uuid) returns void
language plpgsql security definer set search_path = '' set statement_timeout = '60s' as $$
declare
  archived jsonb;
  relations regclass[];
  lacking text;
  take_off text[];
  put_back text[];
  step text;
  seen bigint;
  sent uuid[];
  stopped uuid[];
  taken_down jsonb;
  refused jsonb;
  own_secrets jsonb;
  link_rounds jsonb;
  shortlist_links jsonb;
  tour_sequences jsonb;
  removed uuid[];
  ended uuid[];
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
  -- An import then waits between two batches, and does not compete for the tables.
  perform private.lock_catalogue();
  perform private.lock_all(array_to_string(relations, ', ') || ', auth.users');
  perform private.copy_out(replaced, 'replaced');
  seen := (select max(version) from public.content_versions);
  sent := array(select id from public.jobs where kind = 'mail' and state = 'done');
  stopped := array(select id from public.stopped_alerts);
  taken_down := (select coalesce(jsonb_agg(ended_posts), '[]') from public.ended_posts);
  refused := (select coalesce(jsonb_agg(refusals), '[]') from public.refusals);
  own_secrets := (select coalesce(jsonb_agg(secrets), '[]') from public.secrets);
  link_rounds := (select jsonb_object_agg(id, link_round) from public.tenants where link_round > 1);
  shortlist_links := private.ended_shortlist_links();
  tour_sequences := (select jsonb_object_agg(id, sequence) from public.tours where sequence > 0);
  ended := array(select id from public.ended_memberships);
  removed := array(select id from auth.users except select user_id from public.user_roles);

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

  -- Mail that was waiting in the backup, and has gone since, does not go again.
  update public.jobs set state = 'done', last_error = null, finished_at = now()
  where state <> 'done' and id in (select unnest(sent));

  -- A tenant's links that have been ended since stay ended.
  update public.tenants set link_round = (link_rounds ->> id::text)::integer where link_round < (link_rounds ->> id::text)::integer;
  perform private.end_shortlist_links_again(shortlist_links);

  perform private.keep_posts_ended(taken_down);

  -- A calendar ignores a change whose number is lower than one that it has had.
  update public.tours set sequence = (tour_sequences ->> id::text)::integer where sequence < (tour_sequences ->> id::text)::integer;

  -- Whoever has unsubscribed since stays so. An address goes with its last alert.
  insert into public.stopped_alerts select unnest(stopped) on conflict do nothing;
  delete from public.alerts where id in (select id from public.stopped_alerts);

  -- So does a landlord's member who has been removed, and an invitation that has been withdrawn.
  insert into public.ended_memberships select unnest(ended) on conflict do nothing;
  delete from public.landlord_members where id in (select id from public.ended_memberships);
  delete from public.landlord_invitations where id in (select id from public.ended_memberships);

  -- So does an admin who has been removed, unless the backup has no other.
  with dismissed as (
    delete from public.user_roles
    where user_id = any (removed) and exists (select from public.user_roles where user_id <> all (removed))
    returning user_id
  )
  update auth.users set encrypted_password = '' where id in (select user_id from dismissed);

  -- Unlike setval, this is undone if the transaction fails.
  for step in
    select format('alter sequence %I.%I restart with %s', schemaname, sequencename, value::bigint)
    from pg_sequences join jsonb_each_text(archived -> 'sequences') on key = schemaname || '.' || sequencename
  loop
    execute step;
  end loop;

  perform private.keep_refusals(refused);

  -- A trial copy must not mail real people or move their money.
  update public.secrets set is_paused = true where name in ('mail', 'stripe-key');
  -- The backup's key of an outside service may have been revoked since.
  insert into public.secrets select * from jsonb_populate_recordset(null::public.secrets, own_secrets)
  on conflict (name) do update set sealed = excluded.sealed, saved_at = excluded.saved_at, is_paused = excluded.is_paused;

  -- Numbers that no running site has seen, so that it expires every page.
  update public.content_versions set version = greatest(version, seen) + 1 where true;
  delete from public.transfers where id = transfer;
  update public.transfers set touched_at = clock_timestamp() where id = replaced;
end
$$;
grant execute on function public.replace_data to service_role;

create function public.analyze_tables() returns void
language plpgsql security definer set search_path = '' set statement_timeout = '60s' as $$
begin
  execute (select 'analyze ' || string_agg(relation::text, ', ') from private.copied_tables());
end
$$;
grant execute on function public.analyze_tables to service_role;
