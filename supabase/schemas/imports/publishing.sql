-- The source rows that an edition replaced, for rolling it back or undoing it. tend_imports deletes them when neither can be.
create table public.former_source_rows (
  edition uuid not null,
  row_key text not null,
  -- A row of source_rows, or null when there was none.
  former jsonb,
  -- That row's listing.
  listing_id uuid,
  primary key (edition, row_key)
);
create index former_source_rows_listing on public.former_source_rows (edition, listing_id) where listing_id is not null;
alter table public.former_source_rows enable row level security;
grant all on public.former_source_rows to service_role;
create policy "server only" on public.former_source_rows for all to service_role using (true);

-- Replaces the source's rows with some of the staged ones, and returns how many listings that rewrote.
create function private.write_staged_rows(writing public.editions, first_position integer, last_position integer)
returns integer
language plpgsql set plan_cache_mode = force_custom_plan as $$
declare
  reordered uuid[];
  written uuid[];
  readings jsonb;
begin
  -- An admin may have added one of these spaces by hand since they were compared.
  update public.import_rows as staged set listing_id = by_hand.listing_id
  from (
    select distinct on (known.listing_id) known.listing_id, arriving.position
    from public.import_rows as arriving join public.source_rows as known using (space_key)
    where run_id = writing.run_id and arriving.position between first_position and last_position
      and arriving.listing_id is null and source_id in (select id from public.sources where is_manual)
      and not exists (select from public.import_rows where run_id = writing.run_id and listing_id = known.listing_id)
    order by known.listing_id, arriving.position
  ) as by_hand
  where run_id = writing.run_id and staged.position = by_hand.position;

  -- A listing has one row in a source, so a corrected space loses its old key.
  with replaced as (
    delete from public.source_rows as known using public.import_rows as staged
    where run_id = writing.run_id and staged.position between first_position and last_position
      and source_id = writing.source_id and known.listing_id = staged.listing_id and known.row_key <> staged.row_key
    returning known.*
  )
  insert into public.former_source_rows (edition, row_key, listing_id, former)
  select writing.id, row_key, listing_id, to_jsonb(replaced) from replaced;

  -- A row that only moved is not a change, but the order of the sheet is the order of the site.
  with differing as materialized (
    select staged.*, to_jsonb(known) as former, (known).listing_id as former_listing,
      coalesce((known).is_listed and (known).data = staged.data, false) as only_moved
    from public.import_rows as staged
    left join lateral (
      select source_rows as known from public.source_rows where source_id = writing.source_id and row_key = staged.row_key offset 0
    ) as found on true
    where run_id = writing.run_id and staged.position between first_position and last_position
      and ((known).is_listed and (known).data = staged.data and (known).position = staged.position) is not true
  ), kept as (
    insert into public.former_source_rows (edition, row_key, listing_id, former)
    select writing.id, row_key, former_listing, former from differing
  ), moved as (
    update public.source_rows as known set position = differing.position from differing
    where only_moved and source_id = writing.source_id and known.row_key = differing.row_key
    returning known.listing_id
  ), upserted as (
    insert into public.source_rows
      (source_id, row_key, listing_id, building_key, floor_key, space_key, position, preference, data, claimed_at)
    select writing.source_id, row_key, coalesce(listing_id, gen_random_uuid()), building_key, floor_key, space_key,
      position, preference, data, claimed_at
    from differing where not only_moved
    on conflict (source_id, row_key) do update set
      (building_key, floor_key, space_key, position, preference, data, claimed_at, is_listed, changed_at) = (
        excluded.building_key, excluded.floor_key, excluded.space_key, excluded.position, excluded.preference,
        excluded.data, excluded.claimed_at, true, now()
      )
    returning listing_id
  )
  select array(select listing_id from moved), array(select listing_id from upserted), (
    select coalesce(jsonb_object_agg(private.text_key(data), text_facts), '{}') from differing
    where not only_moved and text_facts is not null
  ) into reordered, written, readings;

  if reordered <> '{}' then
    update public.listings set sheet_order = won.sheet_order
    from private.winning_rows(reordered) as won where id = won.listing_id and listings.sheet_order <> won.sheet_order;
  end if;
  if written <> '{}' then
    perform private.resolve_listings(written, readings);
  end if;
  return cardinality(reordered || written);
end
$$;

-- Takes the next batch of the rows that the sheet no longer has off the source's list, and returns how many.
create function private.unlist_missing_rows(writing public.editions) returns integer
language plpgsql set plan_cache_mode = force_custom_plan as $$
declare
  gone uuid[];
  last_key text;
begin
  with missing as materialized (
    select row_key, listing_id, to_jsonb(known) as former from public.source_rows as known
    where source_id = writing.source_id and is_listed and row_key > writing.last_key_withdrawn
      and not exists (select from public.import_rows where run_id = writing.run_id and row_key = known.row_key)
    order by row_key limit writing.batch_rows
  ), kept as (
    insert into public.former_source_rows (edition, row_key, listing_id, former) select writing.id, * from missing
  ), unlisted as (
    update public.source_rows set is_listed = false, changed_at = now()
    where source_id = writing.source_id and row_key = any (array(select row_key from missing))
    returning listing_id, row_key
  )
  select array_agg(listing_id), max(row_key) into gone, last_key from unlisted;

  if gone is not null then
    update public.editions set last_key_withdrawn = last_key where id = writing.id;
    perform private.resolve_listings(gone);
  end if;
  return coalesce(cardinality(gone), 0);
end
$$;

create function private.queue_photos(import_id uuid, first_position integer, last_position integer) returns void
language sql as $$
  insert into public.jobs as existing (kind, key, payload)
  select distinct 'photo', 'photo:' || md5(url), jsonb_build_object('url', url)
  from public.import_rows, jsonb_array_elements_text(data -> 'image_urls' || jsonb_build_array(data -> 'floor_plan_url')) as url
  where run_id = import_id and position between first_position and last_position
    and url is not null and not exists (select from public.photos where source_url = url)
  -- A link that failed gets another chance, since the landlord may have shared the file by now.
  on conflict (key) do update set state = 'waiting', attempts = 0, run_at = now(), finished_at = null
  where existing.state = 'failed'
$$;

-- Plans are made from statistics, so a table that has doubled needs new ones. Rough ones take a tenth of the time.
create function private.analyze_grown_tables() returns void
language plpgsql set default_statistics_target = 10 as $$
declare
  grown regclass;
begin
  for grown in
    select oid from pg_catalog.pg_class
    where relnamespace = 'public'::regnamespace and relkind = 'r' and relname ~ '^(listing|former_|source_rows|buildings|jobs)'
      and pg_relation_size(oid) / current_setting('block_size')::integer > 2 * relpages + 8
  loop
    execute format('analyze (skip_locked) %s (%s)', grown, private.column_list(array(
      -- Long values are slow to sort, and no plan of an import turns on them.
      select attname::text from pg_catalog.pg_attribute
      where attrelid = grown and attnum > 0 and not attisdropped
        and atttypid not in ('jsonb'::regtype, 'text[]'::regtype) and attname not in ('description', 'search_text')
    )));
  end loop;
end
$$;

-- Writes one batch of the step 'write', 'withdraw' or 'restore'. Returns the position that it reached, or null at the step's end.
-- Everyone else who writes listings waits for it, and on the embedded backend readers too, so it is sized by the clock.
create function private.write_batch(run public.import_runs, most_rows integer) returns integer
language plpgsql as $$
declare
  batch_seconds constant float8 := 0.5;
  began constant timestamptz := clock_timestamp();
  writing public.editions := (select editions from public.editions);
  reached integer := run.step_reached + writing.batch_rows;
  changed integer;
  seconds float8;
begin
  perform set_config('catalogue.edition', writing.id::text, true);
  if run.step = 'write' then
    changed := private.write_staged_rows(writing, run.step_reached + 1, reached);
    perform private.queue_photos(run.id, run.step_reached + 1, reached) where not (run.is_sample and run.origin = 'command');
    reached := case when reached < run.staged_rows then reached end;
  else
    changed := case run.step
      when 'withdraw' then private.unlist_missing_rows(writing)
      else private.put_back_rows(writing, private.undoable_edition(run.undoes))
    end;
    reached := case when changed = writing.batch_rows then reached end;
  end if;
  perform set_config('catalogue.edition', '', true);

  seconds := greatest(extract(epoch from clock_timestamp() - began), batch_seconds / 2);
  update public.editions set
    changed_count = changed_count + changed,
    batch_rows = least(greatest(batch_rows * batch_seconds / seconds, 25), most_rows)
  where id = writing.id;
  perform private.analyze_grown_tables();
  return reached;
end
$$;

-- The sample goes when real listings show, and a real building then gets the address that a sample one held.
create function private.replace_sample(since timestamptz) returns boolean
language plpgsql as $$
declare
  freed constant text[] := array(select slug from public.buildings where is_sample);
begin
  if not public.clear_sample_data() then
    return false;
  end if;
  update public.buildings set slug = heirs.slug
  from (
    select distinct on (plain) id, plain as slug from public.buildings, left(slug, -7) as plain
    where created_at >= since and plain = any (freed) and slug = plain || '-' || left(md5(key), 6) order by plain, key
  ) as heirs
  where buildings.id = heirs.id;
  return true;
end
$$;

-- Shows all that the run has written.
create function private.publish_run(run public.import_runs) returns void
language plpgsql as $$
declare
  written constant public.editions := (select editions from public.editions);
  is_sample_cleared boolean := false;
begin
  if written.changed_count > 0 and run.origin in ('command', 'browser', 'sync') and not (run.is_sample and run.origin = 'command') then
    perform private.keep_for_undo(written);
  end if;
  if run.origin = 'undo' then
    perform private.restore_edits(written, run.undoes);
  else
    perform private.settle_edits(written);
  end if;
  perform private.close_edition();
  if run.origin = 'undo' then
    perform private.finish_undo(run, written);
    return;
  elsif run.origin = 'removal' then
    delete from public.import_runs where id = run.id;
    perform private.retire_source(written.source_id);
    return;
  end if;

  if not run.is_sample then
    is_sample_cleared := private.replace_sample(written.opened_at);
  elsif run.origin = 'command' then
    perform private.add_sample_details(written.source_id);
  end if;
  update public.sources set url = run.source_url, options = run.options, imported_at = now() where id = written.source_id;
  update public.import_runs set
    state = 'published', counts = counts || jsonb_build_object('sampleCleared', is_sample_cleared), finished_at = clock_timestamp()
  where id = run.id;
  if run.origin <> 'command' then
    perform private.after_publishing(run);
  end if;
end
$$;
