-- An import is undone by a run of its own, whose edition puts back the source's former rows.

-- The editions that can still be undone, the newest of a source first. Their former_source_rows are kept.
create table public.past_editions (
  id uuid primary key,
  run_id uuid not null unique references public.import_runs on delete cascade,
  source_id uuid not null references public.sources on delete cascade,
  opened_at timestamptz not null,
  closed_at timestamptz not null default clock_timestamp(),
  -- Later edits record their events under the same edition.
  last_event_id bigint not null,
  -- A row of sources, or null for its first import.
  former_source jsonb,
  -- By building, the columns that it changed, as {before, after}.
  buildings jsonb not null
);
create index past_editions_source on public.past_editions (source_id, closed_at);
alter table public.past_editions enable row level security;
grant select on public.past_editions to authenticated;
grant all on public.past_editions to service_role;
create policy "admins read" on public.past_editions for select to authenticated using ((select public.is_admin()));

create function private.keep_for_undo(written public.editions) returns void
language plpgsql as $$
declare
  kept_for_a_source constant integer := 5;
begin
  insert into public.past_editions (id, run_id, source_id, opened_at, last_event_id, former_source, buildings)
  values (
    written.id, written.run_id, written.source_id, written.opened_at, (select coalesce(max(id), 0) from public.listing_events),
    (select to_jsonb(sources) from public.sources where id = written.source_id and not written.is_new_source),
    (
      select coalesce(jsonb_object_agg(id, jsonb_build_object('before', former, 'after', (
        select jsonb_object_agg(key, value) from jsonb_each(to_jsonb(buildings)) where former ? key
      ))), '{}')
      from public.former_buildings join public.buildings using (id)
    )
  );
  delete from public.past_editions where id in (
    select id from public.past_editions where source_id = written.source_id order by closed_at desc offset kept_for_a_source
  );
end
$$;

-- Only a source's last import can be undone, since each one's former rows are what the one before it wrote.
create function private.undoable_edition(import_id uuid) returns public.past_editions
language plpgsql stable as $$
declare
  past public.past_editions := (select past_editions from public.past_editions where run_id = import_id);
begin
  if (select state from public.import_runs where id = import_id) = 'undone' then
    raise sqlstate 'PT409' using message = 'This import has been undone already.';
  elsif past.id is null then
    raise sqlstate 'PT409' using message = 'This import can no longer be undone.';
  elsif exists (select from public.past_editions where source_id = past.source_id and closed_at > past.closed_at) then
    raise sqlstate 'PT409' using message = 'The source has been imported again since, so nothing was changed. Undo that import first.';
  end if;
  return past;
end
$$;

-- Returns the run that undoes an import. Asking twice gives the same one.
-- `landlord` is the one who asks, if it is not the desk. A reviewed one's run waits as a preview does.
create function public.start_undo(import_id uuid, admin_email text default null, landlord uuid default null) returns uuid
language plpgsql set search_path = '' as $$
declare
  waits constant boolean := exists (select from public.landlords where id = landlord and is_reviewed);
  run public.import_runs;
begin
  perform private.lock_catalogue();
  perform private.undoable_edition(import_id);
  select * into run from public.import_runs where undoes = import_id and finished_at is null;
  if not found then
    insert into public.import_runs (source_name, origin, state, undoes, started_by, is_sample, landlord_id, review)
    select source_name, 'undo', case when waits then 'previewed' else 'applying' end, id, admin_email, is_sample, landlord,
      case when waits then 'waiting' end
    from public.import_runs where id = import_id
    returning * into run;
    perform private.stand_by_for(run);
    perform private.tell_desk_of_reviews() where waits;
  elsif run.review = 'waiting' and not waits then
    update public.import_runs set state = 'applying', review = case when landlord is null then 'approved' end
    where id = run.id returning * into run;
    perform private.stand_by_for(run);
  end if;
  return run.id;
end
$$;
grant execute on function public.start_undo to service_role;

-- Puts back the former rows of the next batch of listings, and returns how many those are.
create function private.put_back_rows(writing public.editions, past public.past_editions) returns integer
language plpgsql set plan_cache_mode = force_custom_plan as $$
declare
  keys text[];
  ids uuid[];
  touched uuid[];
begin
  select array_agg(row_key order by row_key), array_agg(listing_id) into keys, ids from (
    select kept.row_key, known.listing_id from public.former_source_rows as kept, lateral (
      select listing_id from public.source_rows where source_id = writing.source_id and row_key = kept.row_key offset 0
    ) as known
    where edition = past.id and kept.row_key > writing.last_key_withdrawn
      and not exists (select from public.former_source_rows where edition = writing.id and row_key = kept.row_key offset 0)
    order by kept.row_key limit writing.batch_rows
  ) as batch;
  if keys is null then
    return 0;
  end if;
  update public.editions set last_key_withdrawn = keys[cardinality(keys)] where id = writing.id;

  with taken as (delete from public.source_rows where source_id = writing.source_id and row_key = any (keys) returning *)
  insert into public.former_source_rows (edition, row_key, listing_id, former)
  select writing.id, row_key, listing_id, to_jsonb(taken) from taken;
  -- By listing, since a corrected space had another key.
  with returned as (
    insert into public.source_rows
    select known.* from public.former_source_rows as kept, jsonb_populate_record(null::public.source_rows, former) as known
    where edition = past.id and kept.listing_id = any (ids)
    returning row_key
  )
  insert into public.former_source_rows (edition, row_key) select writing.id, row_key from returned on conflict do nothing;

  if past.buildings <> '{}' then
    update public.buildings set (neighborhood, neighborhood_slug, postal_code, latitude, longitude) = (
      select neighborhood, neighborhood_slug, postal_code,
        coalesce(latitude, geocoded_latitude), coalesce(longitude, geocoded_longitude)
      from jsonb_populate_record(buildings, change -> 'before')
    )
    from jsonb_each(past.buildings) as changed (building, change)
    where id = building::uuid and id in (select building_id from public.listings where id = any (ids))
      and to_jsonb(buildings) @> (change -> 'after');
  end if;

  perform set_config('catalogue.is_undoing', 'on', true);
  touched := array(select distinct unnest(array[id, coalesce(merged_into, id)]) from public.listings where id = any (ids));
  update public.listings set publication = 'undone'
  where publication in ('published', 'withdrawn')
    and id in (select unnest(touched) except select listing_id from private.best_rows(touched));
  perform private.resolve_listings(ids);
  -- The page of a space that is withdrawn again must not show what the import said of it.
  perform private.write_listings(array(select unnest(touched) except select unnest(private.listed_among(touched))), relist => false);
  perform set_config('catalogue.is_undoing', '', true);
  return cardinality(keys);
end
$$;

create function private.stated_rent(data jsonb) returns integer
language sql immutable as $$
  select coalesce(data ->> 'reduced_rent', data ->> 'monthly_rent')::integer
$$;

-- Takes an import and its undoing out of the price history and the news. What happened since stays, less what it had
-- from the import.
create function private.forget_edition(past public.past_editions, undoing public.editions) returns void
language plpgsql set plan_cache_mode = force_custom_plan as $$
declare
  touched constant uuid[] := array(select id from public.listings where edition = undoing.id and publication <> 'undone');
  eventful uuid[];
begin
  delete from public.listing_events where edition = undoing.id;
  with own as (
    delete from public.listing_events where edition = past.id and id <= past.last_event_id returning *
  )
  update public.listing_events as later set
    rent = case when later.rent is not distinct from own.rent then instead.rent else later.rent end,
    status = case when later.status is not distinct from own.status then instead.status else later.status end,
    publication = case when later.publication = own.publication then instead.publication else later.publication end,
    -- What corrected the import's rent says nothing against the one before it.
    is_correction = later.is_correction and (own.is_correction or own.rent is not distinct from instead.rent or exists (
      select from public.listing_events
      where listing_id = own.listing_id and id > own.id and id < later.id and rent is distinct from own.rent
    ))
  from (select distinct on (listing_id) * from own order by listing_id, id desc) as own, lateral (
    select * from public.listing_events
    where listing_id = own.listing_id and id < own.id and edition is distinct from past.id order by id desc limit 1
  ) as instead
  where later.listing_id = own.listing_id and later.id > past.last_event_id;

  -- A row of the import may have come to speak only later, when another source's left or a merge was made.
  eventful := array(select listing_id from public.listing_events where id > past.last_event_id intersect select unnest(touched));
  with rents as materialized (
    select shown_by as listing_id, private.stated_rent(former -> 'data') as rent
    from public.former_source_rows as undone join public.listings on id = listing_id, unnest(array[id, merged_into]) as shown_by
    where undone.edition = undoing.id and shown_by = any (eventful)
    except
    select listing_id, private.stated_rent(data) from public.source_rows where listing_id = any (eventful)
    except
    select id, rent from public.listings where id = any (eventful)
  ), false_drops as (
    delete from public.listing_news as news using rents
    where news.listing_id = rents.listing_id and kind = 'drop' and rents.rent in (news.rent, previous_rent)
      and occurred_at > past.closed_at
  ), tainted as (
    select later.id, (
      select earlier.id from public.listing_events as earlier
      where listing_id = later.listing_id and earlier.id < later.id
        and not exists (select from rents where listing_id = earlier.listing_id and rent = earlier.rent)
      order by earlier.id desc limit 1
    ) as instead_id
    from public.listing_events as later join rents using (listing_id, rent) where later.id > past.last_event_id
  ), unfounded as (
    delete from public.listing_events using tainted where listing_events.id = tainted.id and instead_id is null
  )
  update public.listing_events as later set rent = instead.rent
  from tainted join public.listing_events as instead on instead.id = instead_id where later.id = tainted.id;

  delete from public.listing_events where id in (
    select id from (
      select id, (rent, status, publication) is not distinct from lag((rent, status, publication))
        over (partition by listing_id order by occurred_on, id) as is_repeat
      from public.listing_events where listing_id = any (eventful)
    ) as history
    where is_repeat and id > past.last_event_id
  );
  perform private.record_standing(touched);

  delete from public.listing_news using public.listings
  where listings.id = listing_id and edition = undoing.id
    and (occurred_at between past.opened_at and past.closed_at or occurred_at >= undoing.opened_at);
end
$$;

-- A merge with a listing that only the import had is undone too, which gives the other one its own page back.
create function private.part_from_undone(undoing public.editions) returns void
language plpgsql set plan_cache_mode = force_custom_plan as $$
declare
  orphans constant uuid[] := array(
    select id from (select duplicate_id as id from public.listing_merges union select kept_id from public.listing_merges) as merged
    where exists (select from public.former_source_rows where edition = undoing.id and listing_id = id)
      and not exists (select from public.source_rows where listing_id = id)
  );
begin
  if orphans <> '{}' then
    perform private.part_listings(array(
      select duplicate_id from public.listing_merges where duplicate_id = any (orphans) or kept_id = any (orphans)
    ));
    update public.listings set publication = 'undone' where id = any (orphans) and publication <> 'deleted';
  end if;
end
$$;

-- A link is paused, or its next sync would bring the same rows back.
create function private.finish_undo(run public.import_runs, undoing public.editions) returns void
language plpgsql as $$
declare
  past constant public.past_editions := private.undoable_edition(run.undoes);
  former constant public.sources := jsonb_populate_record(null::public.sources, past.former_source);
begin
  perform private.part_from_undone(undoing);
  perform private.forget_edition(past, undoing);
  update public.import_runs set state = 'undone' where id = run.undoes;
  update public.import_runs set state = 'published', finished_at = clock_timestamp() where id = run.id;
  perform public.discard_imports(array(
    select id from public.import_runs where source_name = run.source_name and origin = 'sync' and finished_at is null
  ));

  delete from public.past_editions where id = past.id;
  if past.former_source is null then
    delete from public.sources where id = past.source_id;
  else
    update public.sources set
      (url, options, landlord_email, imported_at) = (former.url, former.options, former.landlord_email, former.imported_at),
      is_paused = is_paused or former.url is not null
    where id = past.source_id;
  end if;
end
$$;

-- Erases a batch of the listings that only an undone import had. One that somebody edited, merged or asked about goes
-- to the deleted listings instead. False when none were left.
create function public.erase_undone_listings() returns boolean
language plpgsql security definer set search_path = '' set statement_timeout = '30s' set plan_cache_mode = force_custom_plan as $$
declare
  ids uuid[];
  since timestamptz;
  emptied uuid[];
begin
  if not exists (select from public.listings where publication = 'undone') then
    return false;
  end if;
  perform private.lock_catalogue();
  select array_agg(id), min(submitted_at) into ids, since from (
    select id, submitted_at from public.listings
    where publication = 'undone' and edition is distinct from (select id from public.editions) limit 500
  ) as batch;

  delete from public.listing_overrides where listing_id = any (ids) and field = 'space_key';
  update public.listings set publication = 'deleted', updated_at = now()
  where id = any (ids) and (edit_version > 0 or id::text in (
    select copy ->> 'id' from public.inquiries, jsonb_array_elements(inquiries.listings) as copy where created_at >= since
    union all
    select listing ->> 'id' from public.applications where created_at >= since
  ));
  with erased as (delete from public.listings where id = any (ids) and publication = 'undone' returning building_id)
  select array_agg(building_id) into emptied from erased;

  with unused as (
    delete from public.buildings
    where id = any (emptied) and not is_manual and edited_at is null
      and not exists (select from public.listings where building_id = buildings.id)
      and not exists (select from public.former_listings where building_id = buildings.id)
    returning id
  )
  delete from public.jobs where key in (select 'geocode:' || id from unused);
  return ids is not null;
end
$$;
grant execute on function public.erase_undone_listings to service_role;

-- Steps from edition to edition in the index, since nearly all rows are there to stay.
create function private.forget_former_rows() returns void
language sql as $$
  with recursive held (id) as (
    (select edition from public.former_source_rows order by edition limit 1)
    union all
    select (select edition from public.former_source_rows where edition > held.id order by edition limit 1) from held where id is not null
  )
  delete from public.former_source_rows
  where edition = any (array(select id from held except select id from public.editions except select id from public.past_editions))
$$;
