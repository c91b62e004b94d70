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
create function private.skip_spaces_of_others(import_id uuid, source uuid) returns void
language sql as $$
  with taken as (
    delete from public.import_rows as staged
    where run_id = import_id and private.listed_elsewhere(listing_id, coalesce(source, import_id))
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

create function private.record_import_changes(import_id uuid, source uuid) returns void
language plpgsql set plan_cache_mode = force_custom_plan as $$
begin
  delete from public.import_changes where run_id = import_id;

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
  where run_id = import_id and outcome <> 'unchanged';

  insert into public.import_changes (run_id, outcome, position, listing_id, space)
  select import_id, 'withdrawn', row_number() over (order by position, row_key), listing_id, private.space_summary(data)
  from private.leaving_rows(import_id, source)
  where not private.listed_elsewhere(listing_id, source);
end
$$;

-- Compares the staging with the catalogue as it is now, by the steps that publish_import takes.
create function private.compare_import(import_id uuid) returns public.import_runs
language plpgsql set plan_cache_mode = force_custom_plan as $$
declare
  run public.import_runs;
  source uuid;
begin
  select * into strict run from public.import_runs where id = import_id;
  select id into source from public.sources where name = run.source_name;
  if run.expected_rows <> (select count(*) from public.import_rows where run_id = import_id) then
    raise sqlstate 'PT409' using message = 'The preview is over a day old. Nothing was changed. Preview it again.';
  end if;

  analyze public.import_rows;
  perform private.compare_import_rows(run, 1, run.staged_rows);
  perform private.match_remaining_rows(run, source);
  if run.landlord_email is not null then
    perform private.skip_spaces_of_others(import_id, source);
  end if;
  if not exists (select from public.import_rows where run_id = import_id) then
    raise sqlstate 'PT409' using message = 'Nothing was changed: other sources list every space in this sheet.';
  end if;
  perform private.record_import_changes(import_id, source);

  update public.import_runs set
    counts = (
      select jsonb_build_object(
        'added', count(*) filter (where outcome = 'added'),
        'changed', count(*) filter (where outcome = 'changed'),
        'unchanged', count(*) filter (where outcome = 'unchanged'),
        'withdrawn', (select count(*) from public.import_changes where run_id = import_id and outcome = 'withdrawn'),
        'hidden', count(*) filter (
          where outcome = 'changed' and data ->> 'status' is null
            and (select is_public from public.listings where listings.id = listing_id)
        ),
        'listedBefore', (select count(*) from public.source_rows where source_id = source and is_listed)
      )
      from public.import_rows where run_id = import_id
    ),
    preview_key = (
      select md5(coalesce(string_agg(md5(change::text), '' order by outcome, position), ''))
      from public.import_changes as change where run_id = import_id
    )
  where id = import_id
  returning * into run;
  return run;
end
$$;
