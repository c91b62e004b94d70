-- A staged run is compared and then written in steps, each a short transaction. A preview stops at 'decide'.

create function private.check_run(run public.import_runs) returns void
language plpgsql as $$
begin
  if run.origin = 'undo' then
    perform private.refuse_foreign_source(run);
    update public.editions set source_id = (private.undoable_edition(run.undoes)).source_id where run_id = run.id;
  elsif run.expected_rows <> (select count(*) from public.import_rows where run_id = run.id) then
    raise sqlstate 'PT409' using message = case run.origin
      when 'command' then 'The import was not staged whole. Nothing was changed.'
      else 'The preview is over a day old. Nothing was changed. Preview it again.'
    end;
  elsif run.origin <> 'command' then
    perform private.refuse_foreign_source(run);
  elsif run.is_sample and exists (select from public.listings where not is_sample) then
    raise sqlstate 'PT409' using message = 'The site has real listings, so sample data was not added.';
  elsif run.is_sample and public.has_real_market_data() then
    raise sqlstate 'PT409' using message = 'The site has real market data, so sample data was not added.';
  elsif exists (select from public.sources where name = run.source_name and is_sample <> run.is_sample) then
    raise sqlstate 'PT409' using message = 'That source name belongs to the sample data. Choose another.';
  end if;
end
$$;

-- Lets the run be written, unless its changes are not those that were shown, or it is unconfirmed and would withdraw
-- much of its source or stand beside one that it repeats, or it needs review.
create function private.decide_run(run public.import_runs, source uuid, max_withdrawn_share numeric) returns void
language plpgsql as $$
declare
  repeats constant jsonb := case
    when run.origin in ('command', 'browser') and run.submission_id is null then private.repeated_source(run, source)
  end;
  found_counts constant jsonb := private.count_import(run.id, source) || jsonb_strip_nulls(
    jsonb_build_object('repeats', repeats, 'edits', private.count_edits(run.id), 'takeovers', private.count_takeovers(run))
  );
  is_unconfirmed constant boolean := private.is_large_withdrawal(found_counts, max_withdrawn_share) and not run.is_confirmed
    or repeats is not null and not run.is_separate;
begin
  if private.is_landlords(run) and run.expected_rows = 0 and run.ahead_of is null then
    raise sqlstate 'PT409' using message = 'Nothing was changed: other sources list every space in this sheet.';
  end if;
  update public.import_runs set counts = found_counts, preview_key = changes_hash::text where id = run.id;

  if run.state = 'staging' then
    update public.import_runs set state = 'previewed' where id = run.id;
  elsif is_unconfirmed and run.origin = 'command' then
    update public.import_runs set state = 'needs-confirmation' where id = run.id;
  elsif is_unconfirmed and run.preview_key is null then
    perform private.hold_sync(run, 'previewed');
  elsif is_unconfirmed or run.preview_key is not null
    and (run.preview_key, run.counts - 'listedBefore' - 'edits') <> (run.changes_hash::text, found_counts - 'listedBefore' - 'edits')
  then
    update public.import_runs set state = 'previewed', was_stale = true, revision = revision + 1,
      review = case when review is not null then 'waiting' end
    where id = run.id;
  elsif private.needs_review(run, source) then
    perform private.send_for_review(run, source);
  else
    with added as (
      insert into public.sources (name, is_sample, landlord_id)
      select run.source_name, run.is_sample, run.landlord_id where source is null returning id
    )
    update public.editions set source_id = coalesce(source, (select id from added)), is_new_source = source is null
    where run_id = run.id;
    return;
  end if;
  delete from public.editions where run_id = run.id;
end
$$;

create function private.take_import_step(run public.import_runs, max_withdrawn_share numeric, most_rows integer)
returns void
language plpgsql as $$
declare
  steps constant text[] := case run.origin
    when 'undo' then '{check, restore, analyze, publish}'
    else '{check, keys, ids, spaces, corrections, claims, shared, changes, edits, decide, write, withdraw, tidy, analyze, publish}'
  end;
  source constant uuid := (select id from public.sources where name = run.source_name);
  parts constant integer := run.staged_rows / (most_rows * 10) + 1;
  next_part constant integer := nullif(run.step_reached + 1, parts);
  -- The source's leaving rows count too, and a removal has no others.
  shared_parts constant integer := case when run.step = 'shared' then
    greatest(run.staged_rows, (select count(*) from public.source_rows where source_id = source)) / (most_rows * 5) + 1
  end;
  -- How far the step has come, or null when it is over.
  reached integer;
begin
  case run.step
    when 'check' then
      perform private.check_run(run);
      delete from public.import_changes where run_id = run.id;
      update public.import_rows set (claimed_at, is_takeover, is_shared) = (default, default, default)
      where run_id = run.id and (claimed_at > 'epoch' or is_shared);
      analyze (skip_locked) public.import_rows (run_id, position, listing_id, outcome);
      update public.import_runs set changes_hash = 0 where id = run.id;
    when 'keys' then
      reached := run.step_reached + most_rows * 4;
      perform private.match_by_key(run.id, source, run.step_reached + 1, reached);
      reached := case when reached < run.staged_rows then reached end;
      if reached is null then
        analyze (skip_locked) public.import_rows (listing_id, outcome);
      end if;
    when 'ids' then
      perform private.match_by_id(run, source, parts);
      reached := next_part;
    when 'spaces' then
      perform private.match_by_space(run, source, parts);
      reached := next_part;
    when 'corrections' then
      if source is not null then
        perform private.match_corrections(run, source, parts);
        reached := next_part;
      end if;
    when 'claims' then
      reached := run.step_reached + most_rows * 4;
      perform private.stake_claims(run, source, run.step_reached + 1, reached);
      if private.is_landlords(run) and run.origin <> 'command' then
        perform private.skip_spaces_of_others(run, source, run.step_reached + 1, reached);
      end if;
      reached := case when reached < run.staged_rows then reached end;
    when 'shared' then
      perform private.compare_shared(run, source, shared_parts);
      reached := nullif(run.step_reached + 1, shared_parts);
    when 'changes' then
      -- Nobody reads a command's changes row by row.
      if run.origin in ('browser', 'sync') then
        reached := private.record_import_changes(run, source, most_rows * 2);
      end if;
    when 'edits' then
      reached := private.compare_edits(run, source, most_rows * 2);
    when 'decide' then
      perform private.decide_run(run, source, max_withdrawn_share);
    when 'write', 'withdraw', 'restore' then
      reached := private.write_batch(run, most_rows);
    when 'tidy' then
      delete from public.import_rows where run_id = run.id;
      delete from public.import_changes where run_id = run.id and run.origin = 'command';
    when 'analyze' then
      if (select changed_count * 10 from public.editions) > (select reltuples from pg_catalog.pg_class where oid = 'public.listings'::regclass) then
        analyze (skip_locked) public.listings, public.buildings;
      end if;
    when 'publish' then
      perform private.publish_run(run);
  end case;

  update public.import_runs set
    step = case
      when state <> run.state then 'check'
      when reached is null then steps[array_position(steps, run.step) + 1]
      else run.step
    end,
    step_reached = coalesce(reached, 0)
  where id = run.id;
end
$$;

-- Should a command's process die, or the request that removes a source or undoes an import, a job carries on with its run.
create function private.stand_by_for(run public.import_runs) returns void
language plpgsql as $$
begin
  delete from public.jobs where key = concat_ws(':', 'import', run.id, run.revision) and attempts = 0;
  if exists (select from public.import_runs where id = run.id and state = 'applying') then
    perform private.queue_import_step(run, delay_seconds => 10);
  end if;
end
$$;

-- Takes the next step of a staged run, or all of them for a small one. While another run has the edition, it takes
-- that one's step instead, so that no import waits for a process that has died. A batch has `most_rows` at most.
-- It runs as the owner so that it may refresh the planner's statistics.
create function public.advance_import(import_id uuid, max_withdrawn_share numeric, most_rows integer default 1000)
returns void
language plpgsql security definer
set search_path = '' set statement_timeout = '30s' set default_statistics_target = 30 set work_mem = '32MB' as $$
declare
  run public.import_runs;
  is_staged boolean;
  is_small boolean;
begin
  perform private.lock_catalogue();
  select * into run from public.import_runs where id = coalesce(
    (select run_id from public.editions),
    (select id from public.import_runs where ahead_of = import_id and finished_at is null limit 1), import_id
  ) for update;
  is_staged := run.state = 'staging' and (run.origin = 'command' or run.staged_rows >= greatest(run.expected_rows, 1));
  if public.roll_back_edition() or (run.state = 'applying' or is_staged) is not true then
    return;
  end if;

  -- Only a run from the browser, or one that waits for review, is shown first.
  if is_staged and run.origin <> 'browser' and run.review is null then
    update public.import_runs set state = 'applying' where id = run.id returning * into run;
  end if;
  if run.state = 'applying' and not exists (select from public.editions) then
    insert into public.editions (run_id, run_revision, batch_rows) values (run.id, run.revision, greatest(most_rows / 4, 1));
  end if;
  is_small := run.is_sample and run.origin = 'command' or run.step = 'check' and run.staged_rows * 4 <= most_rows and not exists (
    select from public.source_rows where source_id = (select id from public.sources where name = run.source_name) and is_listed
    offset most_rows / 4
  ) and not exists (
    select from public.former_source_rows where edition = (select id from public.past_editions where run_id = run.undoes)
    offset most_rows / 4
  );

  declare
    next_step public.import_runs := run;
  begin
    loop
      perform private.take_import_step(next_step, max_withdrawn_share, most_rows);
      select * into next_step from public.import_runs where id = run.id and state = run.state;
      exit when not (found and is_small);
    end loop;
  exception
    when sqlstate 'PT409' then
      perform public.stop_import(run.id, run.revision, sqlerrm);
    when data_exception or integrity_constraint_violation or program_limit_exceeded then
      perform public.stop_import(run.id, run.revision, format('Nothing was changed: the database refused a row (%s).', sqlerrm));
  end;
  perform private.stand_by_for(run) where run.origin in ('command', 'removal', 'undo');
end
$$;
grant execute on function public.advance_import to service_role;
