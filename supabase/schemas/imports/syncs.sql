-- Starts reading a linked source again, unless that is under way. Returns the run, or null when it has no link.
create function public.start_sync(source uuid, admin_email text default null, delay_seconds integer default 0)
returns uuid
language plpgsql set search_path = '' as $$
declare
  linked public.sources;
  run public.import_runs;
begin
  update public.sources set synced_at = now() where id = source and url is not null returning * into linked;
  if not found then
    return null;
  end if;

  select * into run from public.import_runs
  where source_name = linked.name and origin = 'sync' and state in ('fetching', 'staging', 'applying');
  if not found then
    insert into public.import_runs (source_name, source_url, options, state, origin, started_by, landlord_email, landlord_id, is_sample)
    values (
      linked.name, linked.url, linked.options, 'fetching', 'sync', admin_email, linked.landlord_email, linked.landlord_id, linked.is_sample
    )
    returning * into run;
    perform private.queue_import_step(run, delay_seconds);
  end if;
  return run.id;
end
$$;
grant execute on function public.start_sync to service_role;

-- Starts the syncs that are due, and ends the runs that nobody came back to.
create function public.tend_imports() returns void
language plpgsql set search_path = '' as $$
begin
  -- First, since it may take the catalogue's lock.
  perform public.erase_undone_listings();
  perform public.stop_import(id, revision, 'The import was interrupted. Nothing was changed.')
  from public.import_runs as run
  where finished_at is null and (state = 'applying' or origin <> 'command' and state in ('fetching', 'staging'))
    and not exists (
      select from public.jobs where kind = 'import' and state = 'waiting' and payload ->> 'runId' = run.id::text
    );
  -- delete_expired_rows has emptied their staging.
  perform public.stop_import(id, revision, 'The preview is over a day old. Nothing was changed. Preview it again.')
  from public.import_runs
  where finished_at is null and origin = 'browser' and state = 'previewed' and review is null and started_at < now() - interval '1 day';
  perform public.discard_imports(array(
    select id from public.import_runs where finished_at is null and review is null and started_at < now() - interval '7 days'
  ));

  insert into public.jobs (kind, key, payload)
  select 'import', concat_ws(':', 'roll-back', id, date_trunc('minute', now())), '{}' from private.abandoned_edition()
  on conflict (key) do nothing;
  perform private.forget_former_rows();

  perform public.start_sync(id) from (
    select id from public.sources
    where url is not null and not is_paused
      and greatest(synced_at, imported_at) + make_interval(mins => sync_minutes) <= now()
    for update skip locked
  ) as due;
end
$$;
grant execute on function public.tend_imports to service_role;

create function private.lock_sheet_source(source uuid) returns public.sources
language plpgsql as $$
declare
  locked public.sources;
begin
  perform private.lock_catalogue();
  select * into locked from public.sources
  where id = source and (not is_sample or landlord_id is not null) and not is_manual and removed_at is null for update;
  if not found then
    raise sqlstate 'PT404' using message = 'This source has been removed.';
  end if;
  return locked;
end
$$;

create function public.edit_source(source uuid, seen_version integer, changes jsonb) returns void
language plpgsql set search_path = '' as $$
declare
  before public.sources := private.lock_sheet_source(source);
  new_name text := changes ->> 'name';
begin
  if before.version <> seen_version then
    perform private.refuse_conflict();
  end if;
  if new_name = '(added by hand)' or exists (select from public.sources where name = new_name and id <> source)
    or exists (select from public.import_runs where state = 'applying' and source_name = new_name and new_name <> before.name)
  then
    raise sqlstate 'PT409' using message = 'Another source has that name.', hint = 'name';
  end if;

  update public.sources set
    name = new_name, sync_minutes = case when url is null then sync_minutes else (changes ->> 'syncMinutes')::integer end
  where id = source;
  update public.import_runs set source_name = new_name where source_name = before.name and new_name <> before.name;
end
$$;
grant execute on function public.edit_source to service_role;

-- Starts the run that withdraws the spaces that only this source lists. Its rows stay, so that a space that returns
-- gets its page back.
create function public.start_removal(source uuid) returns jsonb
language plpgsql set search_path = '' set plan_cache_mode = force_custom_plan as $$
declare
  removed public.sources := private.lock_sheet_source(source);
  run public.import_runs;
begin
  perform public.discard_imports(array(
    select id from public.import_runs where source_name = removed.name and finished_at is null
  ));
  select * into run from public.import_runs where source_name = removed.name and origin = 'removal' and state = 'applying';
  if not found then
    insert into public.import_runs (source_name, origin, state, is_confirmed, is_sample)
    values (removed.name, 'removal', 'applying', true, removed.is_sample)
    returning * into run;
    perform private.stand_by_for(run);
  end if;
  return jsonb_build_object('runId', run.id, 'name', removed.name, 'withdrawn', (
    select count(*) from private.shown_listings() where publication = 'published' and id in (
      select coalesce(merged_into, id) from private.shown_source_rows() join public.listings on id = listing_id
      where is_listed group by 1 having bool_and(source_id = source)
    )
  ));
end
$$;
grant execute on function public.start_removal to service_role;

-- Sets the source's name free for another.
create function private.retire_source(source uuid) returns void
language plpgsql as $$
declare
  old_name constant text := (select name from public.sources where id = source);
  new_name constant text := format('%s (removed, %s)', old_name, left(source::text, 8));
begin
  perform public.discard_imports(array(select id from public.import_runs where source_name = old_name and finished_at is null));
  -- A command that is under way makes a new source.
  update public.import_runs set source_name = new_name where source_name = old_name and state not in ('staging', 'applying');
  delete from public.past_editions where source_id = source;
  update public.sources set name = new_name, url = null, removed_at = now() where id = source;
end
$$;

create function public.source_summaries(source_ids uuid[]) returns jsonb
language sql stable set search_path = '' as $$
  select coalesce(jsonb_object_agg(sources.id, jsonb_build_object(
    'spaces', (select count(*) from private.shown_source_rows() where source_id = sources.id and is_listed),
    'standing', (select to_jsonb(run) - 'survey' #- '{report,skipped}' #- '{report,warnings}' from public.standing_run(name) as run)
  )), '{}')
  from public.sources where id = any (source_ids)
$$;
grant execute on function public.source_summaries to service_role;

-- How the rows of all sources come down to the listings on the site.
create function public.listing_flow() returns jsonb
language sql stable set search_path = '' as $$
  with spaces as (
    select listing_id, count(*) as listed_rows,
      count(*) filter (where source_id in (select id from public.sources where is_manual)) as by_hand
    from private.shown_source_rows() where is_listed group by listing_id
  )
  select jsonb_build_object(
    'googleSheets', coalesce(sum(listed_rows - by_hand), 0),
    'supabase', coalesce(sum(by_hand), 0),
    'duplicatesRemoved', coalesce(sum(listed_rows), 0) - count(*) filter (where publication <> 'merged'),
    'deletedFiltered', count(*) filter (where publication = 'deleted'),
    'hidden', count(*) filter (where publication not in ('deleted', 'merged') and not is_public),
    'finalCount', (select count(*) from private.shown_listings() where is_public),
    'updatedAt', (select max(imported_at) from public.sources)
  )
  from spaces join private.shown_listings() on id = listing_id
$$;
grant execute on function public.listing_flow to service_role;

-- How the copying of a source's photo links stands, with a page of those that have failed so far.
create function public.source_photos(source uuid, skip integer, take integer) returns jsonb
language sql stable set search_path = '' as $$
  with links as materialized (
    select distinct on (url) url, data ->> 'address' as address
    from public.source_rows,
      jsonb_array_elements_text(data -> 'image_urls' || jsonb_build_array(data -> 'floor_plan_url')) as url
    where source_id = source and is_listed and url is not null
  ), missing as materialized (
    select url, address, state = 'failed' as has_failed, last_error
    from links left join public.jobs on key = 'photo:' || md5(url)
    where not exists (select from public.photos where source_url = url)
  )
  select jsonb_build_object(
    'links', (select count(*) from links),
    'waiting', (select count(*) from missing where has_failed is not true),
    'failed', (select count(*) from missing where has_failed),
    'troubled', (select count(*) from missing where last_error is not null),
    'troubles', (
      select coalesce(jsonb_agg(page), '[]')
      from (select * from missing where last_error is not null order by address, url offset skip limit take) as page
    )
  )
$$;
grant execute on function public.source_photos to service_role;

create function public.retry_source_photos(source uuid) returns integer
language sql set search_path = '' as $$
  with retried as (
    update public.jobs set state = 'waiting', attempts = 0, run_at = now(), finished_at = null, last_error = null
    where last_error is not null and state <> 'done' and key in (
      select 'photo:' || md5(url)
      from public.source_rows,
        jsonb_array_elements_text(data -> 'image_urls' || jsonb_build_array(data -> 'floor_plan_url')) as url
      where source_id = source and is_listed
    )
    returning id
  )
  select count(*)::integer from retried
$$;
grant execute on function public.retry_source_photos to service_role;
