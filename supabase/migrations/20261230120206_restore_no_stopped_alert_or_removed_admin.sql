create table public.stopped_alerts (id uuid primary key);

alter table public.stopped_alerts
  enable row level security;

create or replace function private.building_json(building public.buildings) returns jsonb
language sql stable as $$
  select jsonb_build_object(
    'slug', building.slug, 'address', building.address, 'neighborhood', building.neighborhood,
    'neighborhoodSlug', building.neighborhood_slug, 'borough', building.borough, 'postalCode', building.postal_code,
    'latitude', building.latitude, 'longitude', building.longitude, 'isSample', building.is_sample,
    'name', building.name, 'description', building.description, 'ownPhoto', building.photo, 'facts', building.facts,
    'isListed', building.is_manual or coalesce(bool_or(is_public), false),
    'availableCount', count(*) filter (where is_open),
    'pastCount', count(*) filter (where status = 'leased' or not is_public),
    'rents', jsonb_build_array(min(rent) filter (where is_open and is_likely), max(rent) filter (where is_open and is_likely)),
    'sizes', jsonb_build_array(min(square_feet) filter (where is_open), max(square_feet) filter (where is_open)),
    -- A sample space's last picture is its facade.
    'photo', coalesce(
      building.photo,
      (array_agg(photos -> case when is_sample then -1 else 0 end order by not is_open, sheet_order, id) filter (where has_photo))[1]
    ),
    -- The best-placed space stands for the building on maps and for its trains.
    'place', coalesce((
      select jsonb_build_object(
        'map_latitude', map_latitude, 'map_longitude', map_longitude, 'is_approximate', is_approximate,
        'subway', subway, 'ferry', ferry
      )
      from private.shown_listings() as space where building_id = building.id and private.has_page(space)
      order by is_approximate, subway is null, not is_public, sheet_order, id limit 1
    ), jsonb_build_object(
      'map_latitude', building.latitude, 'map_longitude', building.longitude, 'is_approximate', building.latitude is null,
      'subway', null, 'ferry', null
    ))
  )
  from private.shown_listings() as listings, lateral (
    -- Even once confirmed, such a rent would mislead in a range.
    select is_public and status in ('available', 'coming-soon') as is_open, not private.is_implausible(rent, square_feet) as is_likely
  ) as standing
  where building_id = building.id and private.has_page(listings)
$$;

create or replace function private.remember_stopped_alert() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  insert into public.stopped_alerts values (old.id) on conflict do nothing;
  return null;
end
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
  removed uuid[];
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

  -- Whoever has unsubscribed since stays so. An address goes with its last alert.
  insert into public.stopped_alerts select unnest(stopped) on conflict do nothing;
  delete from public.alerts where id in (select id from public.stopped_alerts);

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

create trigger remember_stopped_alert after delete on public.alerts
  for each row when (old.confirmed_at is not null) execute function private.remember_stopped_alert();

create policy "server only" on public.stopped_alerts for all to service_role using (true);
revoke all on function private.remember_stopped_alert() from public;
grant execute on function private.remember_stopped_alert() to service_role;
grant all on table public.stopped_alerts to service_role;
