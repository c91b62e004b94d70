-- The command line keeps a run's problems in its report.
create function private.copy_reported_problems(import_id uuid, report jsonb) returns void
language sql as $$
  insert into public.import_problems (run_id, kind, sheet_row, position, heading, message)
  select import_id, kind, (problem ->> 'row')::integer, place, problem ->> 'column',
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
language sql immutable as $$
  select jsonb_build_object(
    'address', data -> 'address', 'unit', data -> 'unit', 'floor', data -> 'floor',
    'neighborhood', data -> 'neighborhood', 'borough', data -> 'borough', 'status', data -> 'status',
    'monthly_rent', data -> 'monthly_rent', 'reduced_rent', data -> 'reduced_rent', 'square_feet', data -> 'square_feet'
  )
$$;

create function private.changed_fields(listing uuid, before jsonb, after jsonb) returns jsonb
language sql stable as $$
  select coalesce(jsonb_agg(jsonb_build_object(
    'field', key, 'before', before -> key, 'after', after -> key,
    'isOverridden', exists (select from public.listing_overrides where listing_id = listing and field = key)
  ) order by key), '[]')
  from jsonb_object_keys(coalesce(before, '{}') || after) as key
  where coalesce(after -> key, 'null') <> coalesce(before -> key, 'null') and key <> 'neighborhood_slug'
    -- A row that was copied from a listing also has the site's own columns.
    and (after ? key or not before ? 'slug' or key = 'contact' or key = any (private.field_columns()))
$$;

-- A landlord's sheet cannot bring in a space that another source lists.
create function private.skip_spaces_of_others(import_id uuid, source uuid, first_position integer, last_position integer)
returns void
language sql as $$
  with taken as (
    delete from public.import_rows as staged
    where run_id = import_id and position between first_position and last_position
      and private.listed_elsewhere(listing_id, coalesce(source, import_id))
      and not exists (
        select from public.source_rows where source_id = source and listing_id = staged.listing_id and is_listed
      )
    returning sheet_row
  ), noted as (
    insert into public.import_problems (run_id, kind, sheet_row, position, message)
    select import_id, 'skipped', sheet_row, 0, 'Another source lists this space, and a landlord''s sheet cannot replace it'
    from taken
  )
  update public.import_runs set
    expected_rows = expected_rows - (select count(*) from taken),
    report = report || jsonb_build_object('skippedCount', (report ->> 'skippedCount')::integer + (select count(*) from taken))
  where id = import_id
$$;

-- Records the changes at the next `take` positions, of the sheet and of the source. Returns the last, or null at the end.
create function private.record_import_changes(run public.import_runs, source uuid, take integer) returns integer
language plpgsql set plan_cache_mode = force_custom_plan as $$
declare
  import_id constant uuid := run.id;
  first_position constant integer := run.step_reached + 1;
  last_position constant integer := run.step_reached + take;
begin
  if run.landlord_email is not null then
    perform private.skip_spaces_of_others(import_id, source, first_position, last_position);
  end if;

  insert into public.import_changes (run_id, outcome, position, sheet_row, listing_id, space, fields, remark)
  select import_id, outcome, position, sheet_row, listing_id, private.space_summary(staged.data),
    case when outcome = 'added' then '[]' else private.changed_fields(listing_id, (
      select known.data from public.source_rows as known
      where known.listing_id = staged.listing_id and is_listed
      order by source_id is distinct from source, preference desc, changed_at desc limit 1
    ), staged.data) end,
    case
      when listing_id is null then null
      when (select publication from public.listings where id = listing_id) = 'deleted' then 'deleted'
      when private.listed_elsewhere(listing_id, coalesce(source, import_id)) then 'shared'
      when outcome = 'added' then 'returning'
    end
  from public.import_rows as staged
  where run_id = import_id and position between first_position and last_position and outcome <> 'unchanged';

  insert into public.import_changes (run_id, outcome, position, listing_id, space)
  select import_id, 'withdrawn', position, listing_id, private.space_summary(data)
  from private.withdrawn_rows(import_id, source) where position between first_position and last_position;

  update public.import_runs set changes_hash = changes_hash + (
    select coalesce(sum(hashtextextended(change::text, 0)), 0) from public.import_changes as change
    where run_id = import_id and outcome = any ('{added, changed, withdrawn}') and position between first_position and last_position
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
      'changed', count(*) filter (where outcome = 'changed'),
      'unchanged', count(*) filter (where outcome = 'unchanged'),
      'withdrawn', (select count(*) from private.withdrawn_rows(import_id, source)),
      -- A status that cannot be read takes a space off the site just as a withdrawal does.
      'hidden', count(*) filter (
        where outcome = 'changed' and data ->> 'status' is null
          and (select is_public from public.listings where listings.id = listing_id)
      ),
      'listedBefore', (select count(*) from public.source_rows where source_id = source and is_listed)
    )
    from public.import_rows where run_id = import_id
  );
end
$$;
