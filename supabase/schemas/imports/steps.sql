create function private.queue_import_step(run public.import_runs, delay_seconds integer default 0) returns void
language sql as $$
  insert into public.jobs (kind, key, payload, run_at)
  values (
    'import', concat_ws(':', 'import', run.id, run.revision), jsonb_build_object('runId', run.id, 'revision', run.revision),
    now() + make_interval(secs => delay_seconds)
  )
  on conflict (key) do nothing
$$;

create function private.clear_staging(import_id uuid) returns void
language sql as $$
  delete from public.import_rows where run_id = import_id;
  delete from public.import_changes where run_id = import_id;
  delete from public.import_problems where run_id = import_id;
  delete from public.import_edits where run_id = import_id;
  update public.import_runs set step = 'check', step_reached = 0, review = null where id = import_id;
$$;

create function public.discard_imports(import_ids uuid[]) returns integer
language plpgsql set search_path = '' as $$
declare
  discarded uuid[];
begin
  with ended as (
    update public.import_runs set state = 'discarded', revision = revision + 1, finished_at = clock_timestamp()
    where id = any (import_ids) and finished_at is null and (origin in ('browser', 'sync') or review = 'waiting')
    returning id
  )
  select array_agg(id) into discarded from ended;
  perform private.clear_staging(id) from unnest(discarded) as id;
  return coalesce(cardinality(discarded), 0);
end
$$;
grant execute on function public.discard_imports to service_role;

-- A landlord's sheet may make a new source, or replace one of the same landlord's.
create function private.refuse_foreign_source(run public.import_runs) returns void
language plpgsql as $$
begin
  if exists (
    select from public.sources
    where name = run.source_name and (
      is_sample <> run.is_sample or is_manual or removed_at is not null
        or (run.landlord_id is not null and landlord_id is distinct from run.landlord_id)
        or (run.submission_id is not null and landlord_email is distinct from run.landlord_email)
    )
  ) then
    raise sqlstate 'PT409' using
      message = 'That name belongs to another source, which this sheet may not replace. Choose another name.', hint = 'name';
  end if;
  perform private.refuse_too_many_sources(run);
end
$$;

-- Takes the operator's choices, and queues the staging.
create function public.request_preview(import_id uuid, seen_revision integer, choices jsonb) returns void
language plpgsql set search_path = '' as $$
declare
  run public.import_runs;
begin
  update public.import_runs set
    state = 'staging', revision = revision + 1, started_at = now(),
    source_name = choices ->> 'name', options = choices -> 'options', sync_minutes = (choices ->> 'syncMinutes')::integer,
    expected_rows = 0, staged_rows = 0, report = '{}', counts = null, preview_key = null, was_stale = false, is_separate = false,
    landlord_email = case
      when submission_id is not null then landlord_email
      else (select landlord_email from public.sources where name = choices ->> 'name')
    end
  where id = import_id and revision = seen_revision and origin = 'browser' and state in ('mapping', 'staging', 'previewed')
  returning * into run;
  if not found then
    raise sqlstate 'PT409' using message = 'This import was changed in another tab or by someone else. Reload the page.';
  end if;

  perform private.refuse_foreign_source(run);
  perform private.clear_staging(import_id);
  perform private.queue_import_step(run);
end
$$;
grant execute on function public.request_preview to service_role;

-- Stages the next batch of rows and problems. False when the run has moved on without this job.
create function public.stage_import_batch(import_id uuid, job_revision integer, rows_before integer, batch jsonb)
returns boolean
language plpgsql set search_path = '' as $$
begin
  update public.import_runs set staged_rows = rows_before + jsonb_array_length(batch -> 'rows')
  where id = import_id and revision = job_revision and state = 'staging' and staged_rows = rows_before;
  if not found then
    return false;
  end if;

  insert into public.import_rows
    (run_id, position, sheet_row, sheet_tab, row_key, building_key, floor_key, space_key, preference, data, text_facts)
  select import_id, position, sheet_row, sheet_tab, row_key, building_key, floor_key, space_key, preference, data, text_facts
  from jsonb_populate_recordset(null::public.import_rows, batch -> 'rows');
  insert into public.import_problems (run_id, kind, sheet_row, sheet_tab, position, heading, message)
  select import_id, kind, sheet_row, sheet_tab, position, heading, message
  from jsonb_populate_recordset(null::public.import_problems, batch -> 'problems')
  on conflict do nothing;
  return true;
end
$$;
grant execute on function public.stage_import_batch to service_role;

create function private.is_large_withdrawal(counts jsonb, max_share numeric) returns boolean
language sql immutable as $$
  select (counts ->> 'withdrawn')::integer + (counts ->> 'hidden')::integer > (counts ->> 'listedBefore')::integer * max_share
$$;

-- Queues the publishing of the preview that was seen. False when it was asked for already.
-- The desk's word on a landlord's run approves it. `choices` and `rest` are those of private.record_choices.
create function public.request_apply(
  import_id uuid, seen_revision integer, confirmed boolean, max_withdrawn_share numeric, separate boolean default false,
  by_desk boolean default false, choices jsonb default '{}', rest text default null
) returns boolean
language plpgsql set search_path = '' as $$
declare
  run public.import_runs;
begin
  select * into run from public.import_runs where id = import_id for update;
  if run.state in ('applying', 'published') or not by_desk and run.review = 'waiting' and private.is_unapproved(run) then
    return false;
  elsif run.state is distinct from 'previewed' or run.revision <> seen_revision then
    raise sqlstate 'PT409' using message = 'This preview is out of date, so nothing was changed. Reload the page.';
  elsif run.counts ? 'repeats' and not separate then
    raise sqlstate 'PT400' using message = 'Update that source, or tick the box to keep both.', hint = 'separate';
  elsif private.is_large_withdrawal(run.counts, max_withdrawn_share) and not confirmed then
    raise sqlstate 'PT400' using message = 'Tick the box to confirm the withdrawals.', hint = 'confirmed';
  end if;

  perform private.record_choices(run, by_desk, choices, rest);
  update public.import_runs set state = 'applying', revision = revision + 1, is_confirmed = confirmed, is_separate = separate,
    review = case when by_desk and (review = 'waiting' or private.is_unapproved(run)) then 'approved' end
  where id = import_id returning * into run;
  perform private.queue_import_step(run);
  return true;
end
$$;
grant execute on function public.request_apply to service_role;

-- The run that says how a source stands: its last import, or a later sync that failed or waits for a confirmation.
-- A sync that got as far as review ends the trouble.
create function public.standing_run(source text) returns setof public.import_runs
language sql stable set search_path = '' as $$
  select * from public.import_runs as run
  where source_name = source and (state = 'published' or origin = 'sync' and state in ('failed', 'previewed') and review is null and not exists (
    select from public.import_runs where source_name = source and origin = 'sync' and sheet_hash is not null and started_at > run.started_at
  ))
  order by coalesce(finished_at, started_at) desc limit 1
$$;
grant execute on function public.standing_run to authenticated, service_role;

-- Ends a sync that changed nothing. The desk and the landlord are mailed when trouble starts, not each time that it repeats.
create function private.hold_sync(run public.import_runs, new_state text) returns void
language plpgsql as $$
begin
  if new_state is distinct from (select state from public.standing_run(run.source_name)) then
    insert into public.jobs (kind, key, payload)
    values ('mail', 'sync-trouble:' || run.id, jsonb_build_object('template', 'sync-trouble', 'runId', run.id))
    on conflict (key) do nothing;
    perform private.tell_landlord(run, 'sync-trouble');
  end if;
  perform public.discard_imports(array(
    select id from public.import_runs where source_name = run.source_name and origin = 'sync' and state = 'previewed'
      and (review is null or new_state = 'previewed')
  ));
  update public.import_runs set
    state = new_state, revision = revision + 1, finished_at = case new_state when 'failed' then clock_timestamp() end
  where id = run.id;
end
$$;

-- A run from the browser goes back to its columns, where the cause can be mended. Any other fails.
create function public.stop_import(import_id uuid, job_revision integer, cause text) returns void
language plpgsql set search_path = '' as $$
declare
  run public.import_runs;
begin
  update public.import_runs set report = jsonb_build_object('cause', cause), counts = null
  where id = import_id and revision = job_revision and finished_at is null
  returning * into run;
  if not found then
    return;
  end if;

  perform private.clear_staging(import_id);
  if run.origin = 'sync' then
    perform private.hold_sync(run, 'failed');
  elsif run.origin = 'browser' then
    update public.import_runs set state = 'mapping', revision = revision + 1 where id = import_id;
  else
    update public.import_runs set state = 'failed', finished_at = clock_timestamp() where id = import_id;
  end if;
end
$$;
grant execute on function public.stop_import to service_role;

create function private.after_publishing(run public.import_runs) returns void
language plpgsql as $$
declare
  source uuid := (select id from public.sources where name = run.source_name);
begin
  if run.origin = 'browser' then
    update public.sources set landlord_email = run.landlord_email,
      sync_minutes = case when run.source_url is null then sync_minutes else run.sync_minutes end
    where id = source;
    perform private.replace_waiting(run);
  end if;

  -- A sync that is under way or waiting would bring back what this run replaced.
  perform public.discard_imports(array(
    select id from public.import_runs where source_name = run.source_name and origin = 'sync' and finished_at is null
      and id is distinct from run.ahead_of
  ));
  -- Of the syncs that found nothing new, only the last is worth reading.
  delete from public.import_runs as quiet
  where source_name = run.source_name and origin = 'sync' and state = 'published' and id <> run.id
    and counts @> '{"added": 0, "changed": 0, "withdrawn": 0}' and not counts ? 'edits'
    and not exists (select from public.past_editions where run_id = quiet.id);
end
$$;
