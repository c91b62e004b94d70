drop function public.approve_submission(uuid, jsonb);

alter table public.import_changes
  add column sheet_tab text;

alter table public.import_problems
  add column sheet_tab text;

alter table public.import_rows
  add column sheet_tab text;

alter table public.submissions
  add column outcome jsonb;

alter table public.submissions
  add column file_kept_until timestamp with time zone;

create or replace function private.after_publishing(run public.import_runs) returns void
language plpgsql as $$
declare
  source uuid := (select id from public.sources where name = run.source_name);
begin
  if run.origin = 'browser' then
    update public.sources set landlord_email = run.landlord_email,
      sync_minutes = case when run.source_url is null then sync_minutes else run.sync_minutes end
    where id = source;
  end if;

  -- A sync that is under way or waiting would bring back what this run replaced.
  perform public.discard_imports(array(
    select id from public.import_runs where source_name = run.source_name and origin = 'sync' and finished_at is null
  ));
  -- Of the syncs that found nothing new, only the last is worth reading.
  delete from public.import_runs as quiet
  where source_name = run.source_name and origin = 'sync' and state = 'published' and id <> run.id
    and counts @> '{"added": 0, "changed": 0, "withdrawn": 0}' and not exists (select from public.past_editions where run_id = quiet.id);
end
$$;

create or replace function private.compare_shared(run public.import_runs, source uuid, parts integer) returns void
language plpgsql set plan_cache_mode = force_custom_plan as $$
begin
  if not exists (select from public.sources where id is distinct from source and not is_sample and removed_at is null)
    and not exists (select from public.listings where merged_into is not null)
  then
    return;
  end if;

  with merges as materialized (
    select id, merged_into from public.listings where merged_into is not null
  ), heads as materialized (
    select distinct coalesce(merged_into, listing_id) as head
    from (
      select listing_id from public.import_rows where run_id = run.id and listing_id is not null
      union all
      select listing_id from public.source_rows where source_id = source and is_listed
    ) as touched
    left join merges on id = listing_id
    where private.part_of(coalesce(merged_into, listing_id)::text, parts) = run.step_reached
      and (
        merged_into is not null or listing_id in (select merged_into from merges)
        or listing_id in (select listing_id from public.source_rows where source_id is distinct from source and is_listed)
      )
  ), members as materialized (
    select head, head as listing_id from heads union all select head, id from heads join merges on merged_into = head
  ), staged as materialized (
    select head, arriving.*, row_number() over (partition by head order by listing_id = head desc, position) = 1 as is_first
    from members join public.import_rows as arriving using (listing_id) where run_id = run.id
  ), leaving as materialized (
    select distinct on (head) head, position, listing_id, data, claimed_at
    from members join private.leaving_rows(run.id, source) using (listing_id) order by head, listing_id = head desc, position
  ), rivals as (
    select head, listing_id, known.claimed_at, preference, changed_at, known.position,
      -- As private.keep_last_status will have it.
      known.data || coalesce((
        select jsonb_build_object('status', data -> 'status', 'status_note', data -> 'status_note') from leaving
        where is_manual and leaving.listing_id = known.listing_id and leaving.claimed_at = known.claimed_at
          and data ->> 'status' <> known.data ->> 'status'
      ), '{}') as data
    from members join public.source_rows as known using (listing_id) join public.sources on id = source_id
    where is_listed and source_id is distinct from source
    union all
    select head, staged.listing_id, staged.claimed_at, staged.preference, coalesce(changed_at, 'infinity'), staged.position, staged.data
    from staged
    left join public.source_rows as own on source_id = source and own.row_key = staged.row_key and is_listed and own.data = staged.data
  ), winners as (
    -- The order of private.best_rows.
    select distinct on (head) head, listing_id, claimed_at, data from rivals
    order by head, listing_id = head desc, claimed_at desc, preference desc, changed_at desc, position
  ), effects as materialized (
    select heads.head, best.is_listed as was_listed, best.data as before, publication,
      winners.listing_id = heads.head and winners.claimed_at <> listings.claimed_at as changes_hands,
      case
        when winners.data is null or heads.head not in (select merged_into from merges) then winners.data
        else private.with_gaps_filled(winners.data, array(select id from merges where merged_into = heads.head))
      end as after
    from heads
    join private.best_rows(array(select head from heads)) as best on best.listing_id = heads.head
    join public.listings on id = heads.head
    left join winners using (head)
  ), described as materialized (
    select effects.*, fields,
      case when after is null then 'withdrawn' when not was_listed then 'added' when fields <> '[]' then 'changed' end as outcome
    from effects, lateral (
      select case
        when was_listed and (before <> after or changes_hands) then private.changed_fields(head, before, after, changes_hands) else '[]'
      end as fields offset 0
    ) as compared
  ), recorded as (
    insert into public.import_changes (run_id, outcome, position, sheet_row, sheet_tab, listing_id, space, fields, remark)
    select run.id, described.outcome, coalesce(staged.position, -leaving.position), staged.sheet_row, staged.sheet_tab, described.head,
      case described.outcome
        when 'added' then private.returning_summary(described.head, after, changes_hands)
        else private.space_summary(coalesce(after, before))
      end,
      fields,
      case
        when publication = 'deleted' then 'deleted'
        when changes_hands then 'takeover'
        when described.outcome = 'added' then 'returning'
        when described.outcome = 'changed' then 'shared'
      end
    from described left join staged on staged.head = described.head and is_first left join leaving on leaving.head = described.head
    where described.outcome is not null
  )
  update public.import_rows as arriving
  set is_shared = true, outcome = coalesce(case when is_first then described.outcome end, 'unchanged')
  from staged join described using (head) where arriving.run_id = run.id and arriving.position = staged.position;
end
$$;

create or replace function private.copy_reported_problems(import_id uuid, report jsonb) returns void
language sql as $$
  insert into public.import_problems (run_id, kind, sheet_row, sheet_tab, position, heading, message)
  select import_id, kind, (problem ->> 'row')::integer, problem ->> 'tab', place, problem ->> 'column',
    coalesce(problem ->> 'reason', problem ->> 'message')
  from (values ('skipped', report -> 'skipped'), ('warning', report -> 'warnings')) as lists (kind, problems),
    jsonb_array_elements(problems) with ordinality as listed (problem, place)
$$;

create or replace function private.follow_submitted_run() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  perform private.record_sheet_decision(new.submission_id);
  perform public.discard_imports(array(select id from public.import_runs where submission_id = new.submission_id));
  return null;
end
$$;

create or replace function private.is_settled(outcome jsonb) returns boolean
language sql immutable as $$
  select not (
    outcome -> 'spaces' ?| '{unreadStatus, heldRent}'
      or outcome @? '$.skipped[*] ? (!(@.reason like_regex "^(Same space|A row of totals|A note|Marked as deleted)"))'
      or outcome @? '$.tabs[*] ? (@.why != null)'
  )
$$;

create or replace function private.record_import_changes(run public.import_runs, source uuid, take integer) returns integer
language plpgsql set plan_cache_mode = force_custom_plan as $$
declare
  import_id constant uuid := run.id;
  first_position constant integer := run.step_reached + 1;
  last_position constant integer := run.step_reached + take;
begin
  insert into public.import_changes (run_id, outcome, position, sheet_row, sheet_tab, listing_id, space, fields, remark)
  select import_id, outcome, position, sheet_row, sheet_tab, listing_id,
    case
      when outcome = 'added' and listing_id is not null then private.returning_summary(listing_id, staged.data, is_takeover)
      else private.space_summary(staged.data)
    end,
    case when outcome = 'added' then '[]' else private.changed_fields(listing_id, (
      select data from public.source_rows where listing_id = staged.listing_id and is_listed limit 1
    ), staged.data, is_takeover) end,
    case
      when listing_id is null then null
      when (select publication from public.listings where id = listing_id) = 'deleted' then 'deleted'
      when is_takeover then 'takeover'
      when outcome = 'added' then 'returning'
    end
  from public.import_rows as staged
  where run_id = import_id and position between first_position and last_position and outcome <> 'unchanged' and not is_shared;

  insert into public.import_changes (run_id, outcome, position, listing_id, space, remark)
  select import_id, 'withdrawn', position, listing_id, private.space_summary(data),
    (select 'deleted' from public.listings where id = listing_id and publication = 'deleted')
  from private.withdrawn_rows(import_id, source) where position between first_position and last_position;

  update public.import_runs set changes_hash = changes_hash + (
    select coalesce(sum(hashtextextended(change::text, 0)), 0) from public.import_changes as change
    where run_id = import_id and outcome = any ('{added, changed, withdrawn}')
      and position between case first_position when 1 then -2147483647 else first_position end and last_position
  )
  where id = import_id;
  if last_position < run.staged_rows then
    return last_position;
  end if;
  return (select last_position from public.source_rows where source_id = source and is_listed and position > last_position limit 1);
end
$$;

create or replace function private.record_sheet_decision(submission uuid) returns void
language plpgsql as $$
declare
  -- Time in which to undo the import, and review the file again.
  soon constant timestamptz := now() + interval '7 days';
  mail_key constant text := 'submission-approved:' || submission;
  run public.import_runs;
  source uuid;
  found_outcome jsonb;
begin
  delete from public.jobs where key like mail_key || '%' and state <> 'done';
  select * into run from public.import_runs
  where submission_id = submission and state = 'published' order by finished_at desc limit 1;
  if not found then
    update public.submissions set (status, decided_at, source_id, outcome, file_kept_until) = ('pending', null, null, null, null)
    where id = submission;
    return;
  end if;

  source := (select id from public.sources where name = run.source_name);
  found_outcome := private.sheet_outcome(run);
  -- This sheet settles what the landlord's earlier ones left open.
  update public.submissions set file_kept_until = soon
  where source_id = source and status = 'approved' and has_files and file_kept_until is null;
  update public.submissions set
    status = 'approved', decided_at = now(), reply = null, source_id = source, outcome = found_outcome,
    file_kept_until = case when private.is_settled(found_outcome) then soon end
  where id = submission;

  -- The landlord is not told the same thing twice.
  if md5(found_outcome::text) is distinct from (
    select split_part(key, ':', 3) from public.jobs where key like mail_key || '%' order by finished_at desc limit 1
  ) then
    insert into public.jobs (kind, key, payload)
    values (
      'mail', concat_ws(':', mail_key, md5(found_outcome::text), gen_random_uuid()),
      jsonb_build_object('template', 'submission-approved', 'submissionId', submission)
    );
  end if;
end
$$;

create or replace function private.sheet_outcome(run public.import_runs) returns jsonb
language sql stable as $$
  with spaces as (
    select known.position, jsonb_build_object('address', address, 'unit', unit, 'floor', floor) as title,
      case
        when publication = 'deleted' then 'deleted'
        when publication = 'merged' then 'merged'
        when not is_public then 'unreadStatus'
        when status = 'leased' then 'leased'
        when rent_hold is not null then 'heldRent'
        else 'listed'
      end as fate
    from public.source_rows as known join public.listings on id = listing_id
    where source_id = (select id from public.sources where name = run.source_name) and is_listed
      and not coalesce(run.options -> 'keptBuildings', '[]') ? known.building_key
  ), fates as (
    select fate, count(*) as count, (array_agg(title order by position))[:10] as examples from spaces group by fate
  ), skipped as (
    -- A reason up to its particulars, or its advice to the operator.
    select regexp_replace(message, '( as row |[.:] |, and a landlord|, which are in).*', '') as reason, count(*) as count,
      (array_agg(jsonb_build_object('row', sheet_row, 'tab', sheet_tab) order by position))[:10] as rows
    from public.import_problems where run_id = run.id and kind = 'skipped' group by 1
  )
  select jsonb_build_object(
    'spaces', (select coalesce(jsonb_object_agg(fate, to_jsonb(fates) - 'fate'), '{}') from fates),
    'skipped', (select coalesce(jsonb_agg(skipped order by count desc, reason), '[]') from skipped),
    'tabs', coalesce(run.report -> 'tabs', '[]'),
    'withdrawn', run.counts -> 'withdrawn'
  )
$$;

create or replace function private.skip_spaces_of_others(run public.import_runs, source uuid, first_position integer, last_position integer)
returns void
language sql as $$
  with taken as (
    delete from public.import_rows as staged
    where run_id = run.id and position between first_position and last_position
      and not (is_takeover and run.origin = 'browser')
      and exists (
        select from public.source_rows join public.sources on sources.id = source_id
        where listing_id = staged.listing_id and is_listed and source_id is distinct from source
          and landlord_email is distinct from run.landlord_email
      )
      and not exists (
        select from public.source_rows where source_id = source and listing_id = staged.listing_id and is_listed
      )
    returning sheet_row, sheet_tab, position
  ), noted as (
    insert into public.import_problems (run_id, kind, sheet_row, sheet_tab, position, message)
    -- They come before the reader's problems, which count from 1.
    select run.id, 'skipped', sheet_row, sheet_tab, position - run.staged_rows,
      'Another source lists this space, and a landlord''s sheet cannot replace it'
    from taken
  )
  update public.import_runs set
    expected_rows = expected_rows - (select count(*) from taken),
    report = report || jsonb_build_object('skippedCount', (report ->> 'skippedCount')::integer + (select count(*) from taken))
  where id = run.id
$$;

create or replace function public.approve_space(
  submission uuid, seen_version integer, corrections jsonb, space jsonb, edits jsonb, pictures jsonb
) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  corrected public.submissions := jsonb_populate_record(null::public.submissions, corrections);
  listing jsonb;
begin
  perform private.require_listing_admin();
  perform private.lock_catalogue();
  update public.submissions set (name, company, email, phone, role, title, space) =
    (corrected.name, corrected.company, corrected.email, corrected.phone, corrected.role, corrected.title, corrected.space)
  where id = submission and status = 'pending' and version = seen_version;
  if not found then
    perform private.refuse_conflict();
  end if;

  -- The operator was shown that it had been deleted.
  update public.listings set publication = 'withdrawn'
  where publication = 'deleted' and id = (select id from public.listing_of_space(approve_space.space ->> 'space_key'));
  listing := public.create_listing(submission, approve_space.space, edits, pictures);
  delete from public.listing_confirmations where listing_id = (listing ->> 'id')::uuid;
  update public.submissions set status = 'approved', decided_at = now(), listing_id = (listing ->> 'id')::uuid
  where id = submission;
  perform private.queue_submission_mail('submission-approved', submission);
  return listing;
end
$$;

create or replace function public.create_listing(new_id uuid, space jsonb, edits jsonb, pictures jsonb) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  same public.listings;
  target uuid;
  sample_cleared boolean := false;
begin
  perform private.require_listing_admin();
  perform private.lock_catalogue();
  select listing_id into target from public.source_rows
  where row_key = 'id:' || new_id and source_id = (select id from public.sources where is_manual);

  if target is null then
    select * into same from public.listing_of_space(space ->> 'space_key');
    if same.publication = 'deleted' then
      raise sqlstate 'PT409' using hint = 'unit',
        message = 'This space was deleted. Restore it from the Deleted tab of Listings, or give another suite or floor.';
    elsif same.publication <> 'withdrawn' and (same.status = 'leased' and space #>> '{data, status}' <> 'leased') is not true then
      raise sqlstate 'PT409' using hint = 'unit',
        message = 'This space is already listed. Edit that listing, or give another suite or floor.';
    end if;

    target := coalesce(same.id, new_id);
    sample_cleared := public.clear_sample_data();
    insert into public.photos (source_url, file, width, height)
    select * from jsonb_to_recordset(pictures) as picture (url text, file text, width integer, height integer)
    on conflict do nothing;

    delete from public.listing_overrides where listing_id = target;
    delete from public.source_rows where listing_id = target and source_id = (select id from public.sources where is_manual);
    insert into public.source_rows
      (source_id, row_key, listing_id, building_key, floor_key, space_key, position, preference, data, claimed_at)
    values (
      private.manual_source(), 'id:' || new_id, target,
      space ->> 'building_key', space ->> 'floor_key', space ->> 'space_key', 9999, -1, space -> 'data',
      case when same.id is null then 'epoch' else now() end
    );
    perform private.resolve_listings(array[target]);
    -- What was typed outlives a sheet that lists the space later.
    perform public.override_listings(array[target], edits);
  end if;

  return (select jsonb_build_object('id', id, 'sampleCleared', sample_cleared) from public.listings where id = target);
end
$$;

create or replace function public.emptied_buildings(import_id uuid) returns jsonb
language sql stable set search_path = '' as $$
  select coalesce(jsonb_agg(emptied order by spaces desc, address), '[]')
  from (
    select building_key as key, min(data ->> 'address') as address, count(*) as spaces
    from public.source_rows
    where is_listed and data ->> 'status' <> 'leased'
      and source_id = (
        select sources.id from public.sources join public.import_runs as run on source_name = name where run.id = import_id
      )
      and building_key not in (select building_key from public.import_rows where run_id = import_id)
      and listing_id not in (select listing_id from public.import_rows where run_id = import_id and listing_id is not null)
    group by building_key
  ) as emptied
$$;

create or replace function public.landlord_source(email text, streets text[]) returns uuid
language sql stable set search_path = '' as $$
  select sources.id from public.sources join public.source_rows on source_id = sources.id
  where landlord_email = lower(email) and removed_at is null and split_part(building_key, '|', 1) in (select unnest(streets))
  group by sources.id order by count(*) desc, imported_at desc limit 1
$$;

create or replace function public.listing_of_space(wanted_key text) returns setof public.listings
language sql stable set search_path = '' as $$
  select * from public.listings where id in (
    select coalesce(merged_into, id) from public.listings where id in (
      select listing_id from public.listing_overrides where field = 'space_key' and value #>> '{}' = wanted_key
      union all
      select listing_id from public.source_rows as known where space_key = wanted_key
        and not exists (select from public.listing_overrides where listing_id = known.listing_id and field = 'space_key')
    )
  )
  order by publication = 'withdrawn', publication <> 'published', status is not distinct from 'leased' limit 1
$$;

create or replace function public.stage_import_batch(import_id uuid, job_revision integer, rows_before integer, batch jsonb)
returns boolean
language plpgsql set search_path = '' as $$
begin
  update public.import_runs set staged_rows = rows_before + jsonb_array_length(batch -> 'rows')
  where id = import_id and revision = job_revision and state = 'staging' and staged_rows = rows_before;
  if not found then
    return false;
  end if;

  insert into public.import_rows (run_id, position, sheet_row, sheet_tab, row_key, building_key, floor_key, space_key, preference, data)
  select import_id, position, sheet_row, sheet_tab, row_key, building_key, floor_key, space_key, preference, data
  from jsonb_populate_recordset(null::public.import_rows, batch -> 'rows');
  insert into public.import_problems (run_id, kind, sheet_row, sheet_tab, position, heading, message)
  select import_id, kind, sheet_row, sheet_tab, position, heading, message
  from jsonb_populate_recordset(null::public.import_problems, batch -> 'problems')
  on conflict do nothing;
  return true;
end
$$;

create trigger follow_submitted_run after update of state on public.import_runs
  for each row when (new.submission_id is not null and new.state in ('published', 'undone') and new.state <> old.state)
  execute function private.follow_submitted_run();
revoke all on function private.follow_submitted_run() from public;
grant execute on function private.follow_submitted_run() to service_role;
revoke all on function private.is_settled(jsonb) from public;
grant execute on function private.is_settled(jsonb) to service_role;
revoke all on function private.record_sheet_decision(uuid) from public;
grant execute on function private.record_sheet_decision(uuid) to service_role;
revoke all on function private.sheet_outcome(public.import_runs) from public;
grant execute on function private.sheet_outcome(public.import_runs) to service_role;
revoke all on function public.emptied_buildings(uuid) from public;
grant execute on function public.emptied_buildings(uuid) to authenticated, service_role;
revoke all on function public.landlord_source(text, text[]) from public;
grant execute on function public.landlord_source(text, text[]) to service_role;
revoke all on function public.listing_of_space(text) from public;
grant execute on function public.listing_of_space(text) to authenticated;

-- A landlord's mail that is still waiting is composed from the outcome.
update public.submissions set outcome = private.sheet_outcome(run)
from public.import_runs as run
where run.submission_id = submissions.id and run.state = 'published'
  and exists (select from public.jobs where key = 'submission-approved:' || submissions.id and state <> 'done');
