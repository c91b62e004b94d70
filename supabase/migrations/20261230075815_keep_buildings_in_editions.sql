create table public.former_buildings (
  id uuid primary key references public.buildings on delete cascade,
  -- What the columns that the edition changed held before.
  former jsonb not null
);

alter table public.former_buildings
  enable row level security;

create or replace function private.close_edition() returns void
language plpgsql as $$
begin
  if (select changed_count > 0 from public.editions) then
    delete from public.former_listings where true;
    delete from public.former_contacts where true;
    delete from public.former_buildings where true;
    delete from public.listing_reports using public.listings
    where listings.id = listing_id and not private.is_on_market(listings);
    update public.content_versions set version = version + 1 where topic = 'listings';
  end if;
  delete from public.editions where true;
end
$$;

create or replace function private.keep_former_building() returns trigger
language plpgsql security definer set search_path = '' as $$
declare
  replaced constant jsonb := (
    select jsonb_object_agg(key, value)
    from (select * from jsonb_each(to_jsonb(old)) except select * from jsonb_each(to_jsonb(new))) as changed
  );
begin
  if private.writing_edition() is null then
    update public.former_buildings set former = former - array(select jsonb_object_keys(replaced)) where id = new.id;
  else
    insert into public.former_buildings as kept values (new.id, replaced)
    on conflict (id) do update set former = excluded.former || kept.former;
  end if;
  return null;
end
$$;

create or replace function private.restore_former_buildings(abandoned public.editions) returns boolean
language plpgsql as $$
begin
  with taken as (
    delete from public.former_buildings where id in (select id from public.former_buildings limit abandoned.batch_rows / 4 + 1)
    returning *
  )
  update public.buildings set (neighborhood, neighborhood_slug, postal_code, latitude, longitude) = (
    select neighborhood, neighborhood_slug, postal_code,
      coalesce(latitude, geocoded_latitude), coalesce(longitude, geocoded_longitude)
    from jsonb_populate_record(buildings, former)
  )
  from taken where buildings.id = taken.id;
  return found;
end
$$;

create or replace function private.shown_buildings() returns setof public.buildings
language sql stable as $$
  select * from public.buildings where not exists (select from public.former_buildings where id = buildings.id)
  union all
  select shown.* from public.former_buildings join public.buildings using (id), jsonb_populate_record(buildings, former) as shown
$$;

create or replace function public.ask_contacts() returns void
language sql set search_path = '' set statement_timeout = '60s' as $$
  with due as (
    insert into public.asked_contacts as known (email, asked_on)
    select distinct email, private.new_york_date(now()) from private.asked_spaces()
    -- What an import has written and not yet shown waits for the next round.
    where is_on_market and id not in (select listings.id from public.listings join public.editions on editions.id = edition)
    order by email
    on conflict (email) do update set asked_on = excluded.asked_on
    where not known.is_stopped and known.asked_on + interval '1 month' <= excluded.asked_on
    returning id, asked_on
  )
  insert into public.jobs (kind, key, payload)
  select 'mail', 'confirm-spaces:' || gen_random_uuid(),
    jsonb_build_object('template', 'confirm-spaces', 'contactId', id, 'askedOn', asked_on)
  from due
$$;

create or replace function public.building_page(page_slug text, take integer) returns jsonb
language sql stable security definer set search_path = '' as $$
  select jsonb_build_object(
    'building', private.building_json(buildings),
    'current', private.listings_json(array(
      select id from private.shown_listings() as listings where building_id = buildings.id and is_public and status <> 'leased'
      order by status = 'pending', status = 'coming-soon', rent, id limit least(take, 100)
    )),
    'past', private.listings_json(array(
      select id from private.shown_listings() as listings
      where building_id = buildings.id and private.has_page(listings) and (status = 'leased' or not is_public)
      order by date_listed desc nulls last, submitted_at desc, id limit least(take, 100)
    ))
  )
  from private.shown_buildings() as buildings
  where slug = page_slug and private.building_has_page(buildings)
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
  -- An import then waits between two batches, and does not compete for the tables.
  perform private.lock_catalogue();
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

create or replace function public.roll_back_edition() returns boolean
language plpgsql security definer set search_path = '' set statement_timeout = '30s' as $$
declare
  abandoned public.editions;
begin
  if not exists (select from private.abandoned_edition()) then
    return false;
  end if;
  perform private.lock_catalogue();
  select * into abandoned from private.abandoned_edition();
  if not found then
    return false;
  elsif private.restore_source_rows(abandoned) then
    return true;
  elsif private.restore_former_buildings(abandoned) then
    return true;
  elsif private.restore_former_listings(abandoned) then
    return true;
  end if;

  with unused as (
    delete from public.buildings
    where created_at >= abandoned.opened_at and not is_manual
      and not exists (select from public.listings where building_id = buildings.id)
    returning id
  )
  delete from public.jobs where key in (select 'geocode:' || id from unused);
  delete from public.sources where id = abandoned.source_id and abandoned.is_new_source;
  perform private.close_edition();
  return true;
end
$$;

create or replace function public.search_buildings(filters jsonb, skip integer, take integer) returns jsonb
language plpgsql stable security definer set search_path = '' set plan_cache_mode = force_custom_plan as $$
begin
  return (
    with matches as (
      select buildings.id, address, coalesce(available, 0) as available
      from private.shown_buildings() as buildings
      left join (
        select building_id, count(*) filter (where status in ('available', 'coming-soon')) as available
        from private.shown_listings() where is_public group by 1
      ) as spaces on building_id = buildings.id
      where is_active and (is_manual or available is not null) and (select private.buildings_are_enabled())
        and (not filters ? 'borough' or borough = filters ->> 'borough')
        and (not filters ? 'neighborhood' or neighborhood_slug = filters ->> 'neighborhood')
        and (not filters ? 'available' or available > 0)
        and (not filters ? 'q' or private.building_text(buildings) like all (private.search_patterns(private.without_hyphens(filters ->> 'q'))))
    )
    select jsonb_build_object(
      'total', (select count(*) from matches),
      'buildings', (
        select coalesce(jsonb_agg(private.building_json(building) || jsonb_build_object(
          'yearBuilt', coalesce((building).facts -> 'year_built', to_jsonb(lot.year_built)),
          'floors', coalesce((building).facts -> 'floors', to_jsonb(lot.floors))
        ) order by available desc, page.address, id), '[]')
        from (
          select * from matches order by available desc, address, id offset greatest(skip, 0) limit least(greatest(take, 0), 100)
        ) as page
        cross join lateral (select building from private.shown_buildings() as building where id = page.id offset 0) as found
        left join lateral private.lot_of(building) as lot on coalesce(lot.building_count, 1) <= 1
      )
    )
  );
end
$$;

create trigger keep_former_building after update on public.buildings
  for each row when (
    (old.neighborhood, old.neighborhood_slug, old.postal_code, old.latitude, old.longitude)
      is distinct from (new.neighborhood, new.neighborhood_slug, new.postal_code, new.latitude, new.longitude)
  )
  execute function private.keep_former_building();

create policy "server only" on public.former_buildings for all to service_role using (true);
revoke all on function private.keep_former_building() from public;
grant execute on function private.keep_former_building() to service_role;
revoke all on function private.restore_former_buildings(public.editions) from public;
grant execute on function private.restore_former_buildings(public.editions) to service_role;
revoke all on function private.shown_buildings() from public;
grant execute on function private.shown_buildings() to service_role;
grant all on table public.former_buildings to service_role;
