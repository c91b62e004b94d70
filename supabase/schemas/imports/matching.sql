-- Matches staged rows with what their own source said before.
create function private.match_by_key(import_id uuid, source uuid, first_position integer, last_position integer)
returns void
language plpgsql set plan_cache_mode = force_custom_plan as $$
begin
  update public.import_rows as staged set (listing_id, outcome) = (matched.listing_id, matched.outcome)
  from (
    select arriving.position, known.listing_id,
      case when known.is_listed is not true then 'added' when known.data = arriving.data then 'unchanged' else 'changed' end as outcome
    from public.import_rows as arriving
    left join lateral (select * from public.source_rows where source_id = source and row_key = arriving.row_key offset 0) as known on true
    where run_id = import_id and arriving.position between first_position and last_position
  ) as matched
  where run_id = import_id and staged.position between first_position and last_position and staged.position = matched.position
    and (staged.listing_id, staged.outcome) is distinct from (matched.listing_id, matched.outcome);
end
$$;

-- The source's rows that no staged row stands for.
create function private.leaving_rows(import_id uuid, source uuid) returns setof public.source_rows
language sql stable as $$
  select * from public.source_rows as known
  where source_id = source and is_listed
    and not exists (select from public.import_rows where run_id = import_id and listing_id = known.listing_id)
$$;

-- Those of them that no other source lists either.
create function private.withdrawn_rows(import_id uuid, source uuid) returns setof public.source_rows
language sql stable as $$
  select * from private.leaving_rows(import_id, source) as leaving
  where not exists (select from public.source_rows where listing_id = leaving.listing_id and source_id <> source and is_listed)
$$;

create function private.listed_elsewhere(listing uuid, source uuid) returns boolean
language sql stable as $$
  select exists (select from public.source_rows where listing_id = listing and source_id <> source and is_listed)
$$;

-- For rows that give no floor: suites 705 and 1204 are two spaces, unless their size says that one was mistyped.
create function private.may_share_floor(before jsonb, after jsonb) returns boolean
language sql immutable as $$
  select coalesce(
    before ->> 'unit' is not distinct from after ->> 'unit'
      or before ->> 'square_feet' = after ->> 'square_feet'
      or substring(before ->> 'unit' from '^(\d+)\d\d\D*$') = substring(after ->> 'unit' from '^(\d+)\d\d\D*$'),
    false
  )
$$;

-- The rules below find the listings of staged rows that their key did not match. Each takes a large run in parts,
-- with the rows that could be rivals for one listing in the same part.
create function private.part_of(key text, parts integer) returns integer
language sql immutable as $$
  select abs(hashtext(key) % parts)
$$;

-- An export names each listing by its own id. Ids are public, so a landlord's sheet can name only the landlord's own.
create function private.match_by_id(run public.import_runs, source uuid, parts integer) returns void
language plpgsql set plan_cache_mode = force_custom_plan as $$
begin
  with matches as (
    select distinct on (staged.position) staged.position, known.listing_id,
      case when not known.is_listed then 'added' when known.data = staged.data then 'unchanged' else 'changed' end as outcome
    from public.import_rows as staged
    join public.source_rows as known on known.listing_id = case
      when staged.row_key ~ '^id:[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$' then substr(staged.row_key, 4)::uuid
    end
    where staged.run_id = run.id and staged.listing_id is null and length(staged.row_key) = 39
      and private.part_of(staged.row_key, parts) = run.step_reached
      and (known.source_id = source or run.landlord_email is null) and known.building_key not like 'sample:%'
      and not exists (select from public.import_rows where run_id = run.id and listing_id = known.listing_id)
    order by staged.position, known.is_listed desc, known.data = staged.data desc
  )
  update public.import_rows as staged set listing_id = matches.listing_id, outcome = matches.outcome
  from matches where staged.run_id = run.id and staged.position = matches.position;
end
$$;

create function private.match_by_space(run public.import_runs, source uuid, parts integer) returns void
language plpgsql set plan_cache_mode = force_custom_plan as $$
begin
  -- The same space under another key: in another source, or in this one before it had ids of its own.
  with candidates as (
    select distinct on (staged.position) staged.position, known.listing_id,
      case when not known.is_listed then 'added' when known.data = staged.data then 'unchanged' else 'changed' end as outcome
    from public.import_rows as staged
    join public.source_rows as known using (space_key)
    where staged.run_id = run.id and staged.listing_id is null and private.part_of(staged.space_key, parts) = run.step_reached
      and (
        known.source_id is distinct from source or staged.row_key = staged.space_key
        or known.row_key in (known.space_key, 'id:' || known.listing_id)
      )
      and not exists (select from public.import_rows where run_id = run.id and listing_id = known.listing_id)
    order by staged.position, known.is_listed desc, known.data = staged.data desc, known.changed_at desc
  ), matches as (
    select distinct on (listing_id) * from candidates order by listing_id, outcome = 'unchanged' desc, position
  )
  update public.import_rows as staged set listing_id = matches.listing_id, outcome = matches.outcome
  from matches where staged.run_id = run.id and staged.position = matches.position;

  -- The sheet has caught up with an address or suite that an admin corrected.
  with candidates as (
    select distinct on (staged.position) staged.position, edited.listing_id
    from public.import_rows as staged
    join public.listing_overrides as edited on edited.field = 'space_key' and edited.value #>> '{}' = staged.space_key
    where staged.run_id = run.id and staged.listing_id is null and private.part_of(staged.space_key, parts) = run.step_reached
      and not exists (select from public.import_rows where run_id = run.id and listing_id = edited.listing_id)
    order by staged.position, edited.edited_at
  ), matches as (
    select distinct on (listing_id) * from candidates order by listing_id, position
  )
  update public.import_rows as staged set listing_id = matches.listing_id, outcome = 'changed'
  from matches where staged.run_id = run.id and staged.position = matches.position;
end
$$;

-- Exactly one space left a floor and exactly one arrived: it was corrected. Two ids are two spaces.
create function private.match_corrections(run public.import_runs, source uuid, parts integer) returns void
language plpgsql set plan_cache_mode = force_custom_plan as $$
begin
  with left_floor as (
    select building_key, floor_key, (array_agg(listing_id))[1] as listing_id, (array_agg(data))[1] as data,
      bool_and(row_key <> space_key) as has_id
    from private.leaving_rows(run.id, source)
    where private.part_of(building_key || floor_key, parts) = run.step_reached
    group by 1, 2 having count(*) = 1
  ), arrived as (
    select building_key, floor_key, min(position) as position, bool_and(row_key <> space_key) as has_id
    from public.import_rows
    where run_id = run.id and outcome = 'added' and private.part_of(building_key || floor_key, parts) = run.step_reached
    group by 1, 2 having count(*) = 1
  )
  update public.import_rows as staged set listing_id = left_floor.listing_id, outcome = 'changed'
  from left_floor join arrived using (building_key, floor_key)
  where staged.run_id = run.id and staged.position = arrived.position and staged.listing_id is null
    and not (left_floor.has_id and arrived.has_id)
    and (staged.floor_key <> '' or private.may_share_floor(left_floor.data, staged.data))
    and not private.listed_elsewhere(left_floor.listing_id, source);
end
$$;
