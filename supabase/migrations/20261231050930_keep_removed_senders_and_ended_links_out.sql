create or replace function private.end_shortlist_links_again(ended jsonb) returns void
language sql as $$
  delete from public.shortlist_browsers
  using public.shortlists, jsonb_to_recordset(ended) as later (id uuid, owner_round integer, owners jsonb)
  where shortlists.id = shortlist_id and later.id = shortlist_id and shortlists.owner_round < later.owner_round
    and is_owner and not owners ? list_key;
  update public.shortlists set
    owner_round = greatest(shortlists.owner_round, later.owner_round),
    editor_round = greatest(shortlists.editor_round, later.editor_round),
    viewer_round = greatest(shortlists.viewer_round, later.viewer_round),
    has_editor_link = case when shortlists.editor_round < later.editor_round then later.has_editor_link else shortlists.has_editor_link end,
    has_viewer_link = case when shortlists.viewer_round < later.viewer_round then later.has_viewer_link else shortlists.has_viewer_link end
  from jsonb_populate_recordset(null::public.shortlists, ended) as later where later.id = shortlists.id;
$$;

create or replace function private.ended_shortlist_links() returns jsonb
language sql stable as $$
  select jsonb_agg(to_jsonb(shortlists) || jsonb_build_object(
    'owners', array(select list_key from public.shortlist_browsers where shortlist_id = id and is_owner)
  ))
  from public.shortlists where greatest(owner_round, editor_round, viewer_round) > 1
$$;

create or replace function private.own_sources(run public.import_runs) returns uuid[]
language sql stable as $$
  select array(
    select id from public.sources
    where name = run.source_name or landlord_id = (select private.landlord_behind(run))
      -- Whoever first sent a source may since have been removed from its landlord.
      or run.landlord_id is null and landlord_email = run.landlord_email
        and (landlord_id is null or landlord_id = private.senders_landlord(landlord_email))
  )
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
  sent uuid[];
  stopped uuid[];
  taken_down jsonb;
  link_rounds jsonb;
  shortlist_links jsonb;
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
  link_rounds := (select jsonb_object_agg(id, link_round) from public.tenants where link_round > 1);
  shortlist_links := private.ended_shortlist_links();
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

  -- Numbers that no running site has seen, so that it expires every page.
  update public.content_versions set version = greatest(version, seen) + 1 where true;
  delete from public.transfers where id = transfer;
  update public.transfers set touched_at = clock_timestamp() where id = replaced;
end
$$;
revoke all on function private.end_shortlist_links_again(jsonb) from public;
grant execute on function private.end_shortlist_links_again(jsonb) to service_role;
revoke all on function private.ended_shortlist_links() from public;
grant execute on function private.ended_shortlist_links() to service_role;
