create function public.stage_import_rows(import_id uuid, batch jsonb) returns void
language plpgsql set search_path = '' as $$
declare
  run public.import_runs;
  first_position integer;
  last_position integer;
begin
  select * into strict run from public.import_runs where id = import_id and state = 'staging';

  with staged as (
    insert into public.import_rows (run_id, position, sheet_row, row_key, building_key, floor_key, space_key, preference, data)
    select import_id, position, sheet_row, row_key, building_key, floor_key, space_key, preference, data
    from jsonb_populate_recordset(null::public.import_rows, batch)
    returning position
  )
  select min(position), max(position) into first_position, last_position from staged;

  perform private.compare_import_rows(run, first_position, last_position);
end
$$;
grant execute on function public.stage_import_rows to service_role;

-- Replaces the source's rows with the staged ones, and returns the listings that this touches.
create function private.replace_source_rows(import_id uuid, source uuid) returns uuid[]
language plpgsql set plan_cache_mode = force_custom_plan as $$
declare
  gone uuid[];
  reordered uuid[];
  written uuid[];
begin
  update public.import_rows set listing_id = gen_random_uuid() where run_id = import_id and listing_id is null;

  with leavers as (
    update public.source_rows set is_listed = false, changed_at = now()
    where source_id = source and row_key in (select row_key from private.leaving_rows(import_id, source))
    returning listing_id
  )
  select array_agg(listing_id) into gone from leavers;

  -- A listing has one row in a source, so a corrected space loses its old key.
  delete from public.source_rows as known using public.import_rows as staged
  where known.source_id = source and staged.run_id = import_id
    and staged.listing_id = known.listing_id and staged.row_key <> known.row_key;

  -- A row that only moved is not a change, but the order of the sheet is the order of the site.
  with moved as (
    update public.source_rows as known set position = staged.position
    from public.import_rows as staged
    where known.source_id = source and staged.run_id = import_id
      and staged.row_key = known.row_key and staged.position <> known.position
    returning known.listing_id
  )
  select array_agg(listing_id) into reordered from moved;

  -- Even an update of no rows would expire the cached pages.
  if reordered is not null then
    update public.listings set sheet_order = won.sheet_order
    from private.winning_rows(reordered) as won where id = won.listing_id;
  end if;

  with upserted as (
    insert into public.source_rows as known
      (source_id, row_key, listing_id, building_key, floor_key, space_key, position, preference, data)
    select source, row_key, listing_id, building_key, floor_key, space_key, position, preference, data
    from public.import_rows where run_id = import_id
    on conflict (source_id, row_key) do update set
      (building_key, floor_key, space_key, preference, data, is_listed, changed_at) =
      (excluded.building_key, excluded.floor_key, excluded.space_key, excluded.preference, excluded.data, true, now())
    where known.data <> excluded.data or not known.is_listed
    returning listing_id
  )
  select array_agg(listing_id) into written from upserted;

  return gone || written;
end
$$;

create function private.queue_photos(import_id uuid) returns void
language sql as $$
  insert into public.jobs as existing (kind, key, payload)
  select distinct 'photo', 'photo:' || md5(url), jsonb_build_object('url', url)
  from public.import_rows, jsonb_array_elements_text(data -> 'image_urls' || jsonb_build_array(data -> 'floor_plan_url')) as url
  where run_id = import_id and url is not null and not exists (select from public.photos where source_url = url)
  -- A link that failed gets another chance, since the landlord may have shared the file by now.
  on conflict (key) do update set state = 'waiting', attempts = 0, run_at = now(), finished_at = null
  where existing.state = 'failed'
$$;

-- Applies a staged run whole or not at all. It runs as the owner so that it may refresh the planner's statistics.
create function public.publish_import(import_id uuid, max_withdrawn_share numeric) returns jsonb
language plpgsql security definer
set search_path = '' set statement_timeout = '60s' set plan_cache_mode = force_custom_plan as $$
declare
  run public.import_runs;
  source uuid;
  result jsonb;
  listed integer;
  withdrawn integer;
  hidden integer;
  touched uuid[];
begin
  perform pg_advisory_xact_lock(hashtext('catalogue'));
  select * into strict run from public.import_runs where id = import_id and state in ('staging', 'needs-confirmation');

  if run.expected_rows <> (select count(*) from public.import_rows where run_id = import_id) then
    raise sqlstate 'PT409' using message = 'The import was not staged whole. Nothing was changed.';
  end if;
  if run.is_sample and exists (select from public.listings where not is_sample) then
    raise sqlstate 'PT409' using message = 'The site has real listings, so sample data was not added.';
  end if;
  if run.is_sample and public.has_real_market_data() then
    raise sqlstate 'PT409' using message = 'The site has real market data, so sample data was not added.';
  end if;
  if exists (select from public.sources where name = run.source_name and is_sample <> run.is_sample) then
    raise sqlstate 'PT409' using message = 'That source name belongs to the sample data. Choose another.';
  end if;

  analyze public.import_rows;
  if exists (select from public.import_runs where state = 'published' and finished_at >= run.started_at) then
    perform private.compare_import_rows(run, 1, run.expected_rows);
  end if;
  select id into source from public.sources where name = run.source_name;
  perform private.match_remaining_rows(run, source);

  select count(*) into listed from public.source_rows where source_id = source and is_listed;
  select count(*) into withdrawn from private.leaving_rows(import_id, source)
  where not private.listed_elsewhere(listing_id, source);
  -- A status that cannot be read takes a space off the site just as a withdrawal does.
  select count(*) into hidden from public.import_rows join public.listings on id = listing_id
  where run_id = import_id and outcome = 'changed' and data ->> 'status' is null and is_public;
  select jsonb_build_object(
    'added', count(*) filter (where outcome = 'added'),
    'changed', count(*) filter (where outcome = 'changed'),
    'unchanged', count(*) filter (where outcome = 'unchanged'),
    'withdrawn', withdrawn,
    'hidden', hidden,
    'listedBefore', listed
  ) into result from public.import_rows where run_id = import_id;

  if withdrawn + hidden > listed * max_withdrawn_share then
    update public.import_runs set state = 'needs-confirmation', counts = result where id = import_id;
    return result || '{"published": false, "sampleCleared": false}';
  end if;

  result := result || jsonb_build_object(
    'published', true,
    'sampleCleared', case when run.is_sample then false else public.clear_sample_data() end
  );

  insert into public.sources (name, url, options, is_sample)
  values (run.source_name, run.source_url, run.options, run.is_sample)
  on conflict (name) do update set url = excluded.url, options = excluded.options, imported_at = now()
  returning id into source;

  touched := private.replace_source_rows(import_id, source);
  if touched is not null then
    analyze public.source_rows;
    perform private.resolve_listings(touched);
    analyze public.listings, public.buildings;
  end if;

  if run.is_sample then
    perform private.add_sample_details(import_id);
  else
    perform private.queue_photos(import_id);
  end if;

  delete from public.import_rows where run_id = import_id;
  update public.import_runs set state = 'published', counts = result, finished_at = clock_timestamp() where id = import_id;
  return result;
end
$$;
grant execute on function public.publish_import to service_role;
