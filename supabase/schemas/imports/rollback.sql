create function private.abandoned_edition() returns setof public.editions
language sql stable as $$
  select * from public.editions
  where not exists (select from public.import_runs where id = run_id and revision = run_revision and state = 'applying')
$$;

-- Puts back a batch of the source's rows. False when none were left.
create function private.restore_source_rows(abandoned public.editions) returns boolean
language plpgsql set plan_cache_mode = force_custom_plan as $$
declare
  keys constant text[] := array(
    select row_key from public.former_source_rows where edition = abandoned.id limit abandoned.batch_rows
  );
begin
  delete from public.source_rows where source_id = abandoned.source_id and row_key = any (keys);
  with taken as (delete from public.former_source_rows where edition = abandoned.id and row_key = any (keys) returning former)
  insert into public.source_rows
  select known.* from taken, jsonb_populate_record(null::public.source_rows, former) as known where former is not null;
  return keys <> '{}';
end
$$;

-- Puts back a batch of buildings, ahead of the listings that are placed by them. False when none were left.
create function private.restore_former_buildings(abandoned public.editions) returns boolean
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

-- After events were taken out of a history, makes it end with the listing as it stands.
create function private.record_standing(listing_ids uuid[]) returns void
language sql set plan_cache_mode = force_custom_plan as $$
  insert into public.listing_events (listing_id, occurred_on, rent, status, publication, is_held)
  select listings.id, private.new_york_date(now()), told_rent, listings.status, listings.publication,
    told_rent is null and rent_hold is not null
  from public.listings
  left join lateral (
    select * from public.listing_events where listing_id = listings.id order by occurred_on desc, id desc limit 1
  ) as last on true,
  -- While a rent is held the history keeps the last one.
  coalesce(case when rent_hold is not null then last.rent end, listings.rent) as told_rent
  where listings.id in (select unnest(listing_ids))
    and (told_rent, listings.status, listings.publication) is distinct from (last.rent, last.status, last.publication)
$$;

-- Puts back a batch of listings, with the edits that were made to them meanwhile. False when none were left.
create function private.restore_former_listings(abandoned public.editions) returns boolean
language plpgsql set plan_cache_mode = force_custom_plan as $$
declare
  copied constant text[] := array(select unnest(private.stored_columns()) except values ('id'), ('edition'));
  ids constant uuid[] := array(select id from public.listings where edition = abandoned.id limit abandoned.batch_rows);
  edited constant uuid[] := array(select id from public.former_listings where id = any (ids) and updated_at >= abandoned.opened_at);
  contacts constant jsonb := (select jsonb_agg(contact) from public.former_contacts where listing_id = any (ids) and contact is not null);
begin
  perform private.follow_claims(ids);
  delete from public.listing_contacts where listing_id in (select listing_id from public.former_contacts where listing_id = any (ids));
  insert into public.listing_contacts (listing_id, name, phone, email, role, company)
  select listing_id, name, phone, email, role, company from jsonb_populate_recordset(null::public.listing_contacts, contacts);

  delete from public.listings where id = any (ids) and not exists (select from public.former_listings where id = listings.id);
  execute format(
    'update public.listings set (%s) = (%s) from public.former_listings as former where former.id = listings.id and former.id = any ($1)',
    private.column_list(copied), private.column_list(copied, 'former.')
  ) using ids;
  if edited <> '{}' then
    perform private.write_listings(edited, relist => false);
  end if;

  delete from public.listing_events where listing_id = any (ids) and edition = abandoned.id;
  delete from public.listing_news where listing_id = any (ids) and round is null and occurred_at >= abandoned.opened_at;
  with taken as (delete from public.former_listings where id = any (ids) returning id, edition)
  update public.listings set edition = taken.edition from taken where listings.id = taken.id;

  -- An edit's event went with those of the edition.
  perform private.record_standing(edited);
  return ids <> '{}';
end
$$;

-- One short step of undoing an edition whose run failed or was discarded. Readers never see it. False when there is none.
create function public.roll_back_edition() returns boolean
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
grant execute on function public.roll_back_edition to service_role;
