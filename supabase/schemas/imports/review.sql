-- A reviewed landlord's files, syncs and undos wait for the desk. What only takes spaces off the market does not.

-- How many leased or withdrawn spaces a landlord's run would take from another landlord. Null for none.
create function private.count_takeovers(run public.import_runs) returns bigint
language sql stable as $$
  select nullif(count(*), 0) from (
    select listing_id from public.import_rows where run.landlord_id is not null and run_id = run.id and is_takeover offset 0
  ) as taken
  where private.landlord_of(listing_id) <> run.landlord_id
$$;

-- Taking a space from another landlord is reviewed, whoever does it.
create function private.is_unapproved(run public.import_runs) returns boolean
language sql stable as $$
  select run.review is distinct from 'approved' and (
    exists (select from public.landlords where id = run.landlord_id and is_reviewed)
    or exists (select from public.import_runs where id = run.id and counts ? 'takeovers')
  )
$$;

create function private.needs_review(run public.import_runs, source uuid) returns boolean
language plpgsql stable set plan_cache_mode = force_custom_plan as $$
begin
  if run.ahead_of is not null or not private.is_unapproved(run) then
    return false;
  end if;
  return exists (
    select from public.import_rows as staged
    where run_id = run.id and not exists (
      select from public.source_rows as own
      where source_id = source and listing_id = staged.listing_id and is_listed and (
        own.data = staged.data
        or staged.data ->> 'status' = 'leased' and own.data - '{status, status_note}'::text[] = staged.data - '{status, status_note}'::text[]
      )
    )
  ) or exists (
    select from public.import_edits where run_id = run.id and choice = 'sheet' and stated ->> 'status' is distinct from 'leased'
  );
end
$$;

-- A landlord's newer sheet takes the place of those that wait for the same source. One that would have been a new
-- source goes too if this has most of its spaces. A sync replaces only syncs.
create function private.replace_waiting(run public.import_runs) returns void
language sql as $$
  select public.discard_imports(array(
    select id from public.import_runs as waiting
    where review = 'waiting' and id <> run.id and case
      when source_name = run.source_name then run.origin = 'browser' or origin = 'sync'
      when run.origin = 'browser' and landlord_id = run.landlord_id and not exists (select from public.sources where name = source_name)
      then expected_rows < 2 * (
        select count(*) from public.import_rows
        where run_id = waiting.id and space_key in (select space_key from public.import_rows where run_id = run.id)
      )
    end
  ))
$$;

-- Starts a run of the source as it stands, less the spaces that a waiting run drops and with those that it says are
-- leased. False when it has neither.
create function private.start_departures(run public.import_runs, source uuid) returns boolean
language plpgsql set plan_cache_mode = force_custom_plan as $$
declare
  ahead public.import_runs;
  staged integer;
begin
  if not exists (
    select from public.source_rows as own
    left join public.import_rows as arriving on run_id = run.id and arriving.listing_id = own.listing_id
    where source_id = source and is_listed
      and (run_id is null or arriving.data ->> 'status' = 'leased' and own.data ->> 'status' is distinct from 'leased')
  ) then
    return false;
  end if;

  insert into public.import_runs
    (source_name, source_url, options, is_sample, origin, state, is_confirmed, started_by, landlord_id, landlord_email, ahead_of, report)
  select name, url, options, is_sample, 'sync', 'applying', true, run.started_by, run.landlord_id, landlord_email, run.id,
    '{"skippedCount": 0}'
  from public.sources where id = source
  returning * into ahead;

  insert into public.import_rows
    (run_id, position, sheet_row, sheet_tab, row_key, building_key, floor_key, space_key, preference, data, listing_id)
  select ahead.id, row_number() over (order by own.position, own.row_key), sheet_row, sheet_tab,
    own.row_key, own.building_key, own.floor_key, own.space_key,
    case when is_let then least(own.preference, arriving.preference) else own.preference end,
    case when is_let then own.data - 'status_note' || '{"status": "leased"}' else own.data end,
    own.listing_id
  from public.source_rows as own
  join public.import_rows as arriving on run_id = run.id and arriving.listing_id = own.listing_id,
  lateral (select arriving.data ->> 'status' = 'leased' and own.data ->> 'status' is distinct from 'leased' as is_let) as leasing
  where source_id = source and is_listed;
  get diagnostics staged = row_count;
  update public.import_runs set staged_rows = staged, expected_rows = staged where id = ahead.id;

  -- What the landlord chose where an edit says otherwise.
  insert into public.import_edits (run_id, key, listing_id, part, kind, position, space, edit, stated, by_landlord, edited_at, choice)
  select ahead.id, key, listing_id, part, kind, departing.position, space, edit, stated, by_landlord, edited_at, choice
  from public.import_edits as chosen join public.import_rows as departing using (listing_id)
  where chosen.run_id = run.id and departing.run_id = ahead.id and stated ->> 'status' = 'leased' and choice is not null;

  perform private.queue_import_step(ahead);
  return true;
end
$$;

create function private.send_for_review(run public.import_runs, source uuid) returns void
language plpgsql as $$
declare
  rows_hash constant numeric := (
    select sum(hashtextextended(row_key || data::text, 0)) from public.import_rows where run_id = run.id
  );
  has_departures constant boolean := private.start_departures(run, source);
begin
  update public.import_runs set sheet_hash = rows_hash where id = run.id;

  -- The desk is not asked again each hour about a sheet that waits, or that it declined.
  if run.origin = 'sync' and not has_departures and (
    select sheet_hash = rows_hash and review <> 'approved' from public.import_runs
    where source_name = run.source_name and review is not null and origin <> 'undo' order by started_at desc limit 1
  ) then
    delete from public.import_runs
    where source_name = run.source_name and origin = 'sync' and state = 'discarded' and report ? 'isRepeat';
    update public.import_runs set report = '{"isRepeat": true}' where id = run.id;
    perform public.discard_imports(array[run.id]);
    return;
  end if;

  perform private.replace_waiting(run);
  -- After the departures it is compared again, so that the desk sees what is left.
  update public.import_runs set review = 'waiting', was_stale = false, state = case when has_departures then 'staging' else 'previewed' end
  where id = run.id;
  perform private.tell_desk_of_reviews();
end
$$;

create function public.decline_import(import_id uuid, seen_revision integer, reason text) returns void
language plpgsql set search_path = '' as $$
declare
  run public.import_runs;
begin
  select * into run from public.import_runs where id = import_id and revision = seen_revision and review = 'waiting' for update;
  if not found then
    raise sqlstate 'PT409' using message = 'This has been decided, replaced or taken back meanwhile. Reload the page.';
  end if;
  perform public.discard_imports(array[import_id]);
  update public.import_runs set review = 'declined', reply = reason where id = import_id;
  perform private.tell_landlord(run, 'import-decided');
end
$$;
grant execute on function public.decline_import to service_role;

-- The landlord hears of an approval only once it is on the site.
create function private.tell_of_approval() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  perform private.tell_landlord(new, 'import-decided');
  return null;
end
$$;
create trigger tell_of_approval after update of state on public.import_runs
  for each row when (new.review = 'approved' and new.state = 'published' and old.state <> 'published')
  execute function private.tell_of_approval();
