-- The command line keeps a run's problems in its report.
create function private.copy_reported_problems(import_id uuid, report jsonb) returns void
language sql as $$
  insert into public.import_problems (run_id, kind, sheet_row, sheet_tab, position, heading, message)
  select import_id, kind, (problem ->> 'row')::integer, problem ->> 'tab', place, problem ->> 'column',
    coalesce(problem ->> 'reason', problem ->> 'message')
  from (values ('skipped', report -> 'skipped'), ('warning', report -> 'warnings')) as lists (kind, problems),
    jsonb_array_elements(problems) with ordinality as listed (problem, place)
$$;

create function private.record_reported_problems() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  perform private.copy_reported_problems(new.id, new.report);
  return null;
end
$$;
create trigger record_reported_problems after insert on public.import_runs
  for each row execute function private.record_reported_problems();

create function private.space_summary(data jsonb) returns jsonb
language sql stable as $$
  select jsonb_build_object(
    'address', data -> 'address', 'unit', data -> 'unit', 'floor', data -> 'floor',
    'neighborhood', data -> 'neighborhood', 'borough', data -> 'borough', 'status', data -> 'status',
    'monthly_rent', data -> 'monthly_rent', 'reduced_rent', data -> 'reduced_rent', 'square_feet', data -> 'square_feet'
  )
$$;

-- A space that comes back shows with its edits, unless another landlord brings it.
create function private.returning_summary(listing uuid, data jsonb, changes_hands boolean) returns jsonb
language sql stable as $$
  select private.space_summary(data || coalesce(jsonb_object_agg(field, value), '{}')) from public.listing_overrides
  where listing_id = listing and (changes_hands is not true or private.outlives_landlord(field))
$$;

-- When a space changes hands, the edits that go with its landlord are among what changes.
-- Its one row is returned as a set, which lets the planner make it part of the caller's query.
create function private.changed_fields(listing uuid, stated jsonb, after jsonb, changes_hands boolean) returns setof jsonb
language sql stable as $$
  select coalesce(jsonb_agg(jsonb_build_object(
    'field', key, 'before', before -> key, 'after', after -> key, 'isOverridden', coalesce(key = any (kept), false)
  ) order by key), '[]')
  from (
    select coalesce(stated, '{}') || coalesce(jsonb_object_agg(field, value) filter (where goes), '{}') as before,
      array_agg(field) filter (where not goes) as kept
    from public.listing_overrides, lateral (select changes_hands is true and not private.outlives_landlord(field) as goes) as edit
    where listing_id = listing
  ) as edits, jsonb_object_keys(before || after) as key
  where coalesce(after -> key, 'null') <> coalesce(before -> key, 'null') and key <> 'neighborhood_slug'
    -- A row that was copied from a listing also has the site's own columns, and a sample one has a past.
    and (not (before ?| '{slug, history, pictures}' or after ? 'slug') or key = 'contact' or key = any (private.field_columns() || private.fact_fields()))
$$;

-- A landlord's sheet cannot bring in a space that someone else lists, unless it is theirs now, or was leased or
-- withdrawn and a person previews it.
create function private.skip_spaces_of_others(run public.import_runs, source uuid, first_position integer, last_position integer)
returns void
language sql as $$
  with taken as (
    delete from public.import_rows as staged
    where run_id = run.id and position between first_position and last_position
      and not (is_takeover and run.origin = 'browser')
      and exists (
        select from public.source_rows
        where listing_id = staged.listing_id and is_listed and source_id not in (select unnest(private.own_sources(run)))
      )
      and not exists (
        select from public.source_rows where source_id = source and listing_id = staged.listing_id and is_listed
      )
      and listing_id not in (select private.listings_of(run.landlord_id))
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

-- Records the changes at the next `take` positions, of the sheet and of the source. Returns the last, or null at the end.
create function private.record_import_changes(run public.import_runs, source uuid, take integer) returns integer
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
    case when outcome = 'added' then '[]' else (
      select fields
      from (select (select data from public.source_rows where listing_id = staged.listing_id and is_listed limit 1) offset 0) as known (data),
        private.changed_fields(staged.listing_id, known.data, staged.data, is_takeover) as fields
    ) end,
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

create function private.count_import(import_id uuid, source uuid) returns jsonb
language plpgsql stable set plan_cache_mode = force_custom_plan as $$
begin
  return (
    select jsonb_build_object(
      'added', count(*) filter (where outcome = 'added'),
      'changed', count(*) filter (where outcome = 'changed')
        + (select count(*) from public.import_changes where run_id = import_id and outcome = 'changed' and position < 0),
      'unchanged', count(*) filter (where outcome = 'unchanged'),
      'withdrawn', (select count(*) from private.withdrawn_rows(import_id, source))
        + (select count(*) from public.import_changes where run_id = import_id and outcome = 'withdrawn' and position < 0),
      -- A status that cannot be read takes a space off the site just as a withdrawal does.
      'hidden', count(*) filter (
        where outcome = 'changed' and data ->> 'status' is null
          and (select is_public from public.listings where listings.id = listing_id)
          and not exists (select from public.listing_overrides where listing_id = import_rows.listing_id and field = 'status')
      ),
      'listedBefore', (select count(*) from public.source_rows where source_id = source and is_listed)
    )
    from public.import_rows where run_id = import_id
  );
end
$$;
