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

create function private.listed_elsewhere(listing uuid, source uuid) returns boolean
language sql stable as $$
  select exists (select from public.source_rows where listing_id = listing and source_id is distinct from source and is_listed)
$$;

-- The leaving rows that are their listing's only one.
create function private.withdrawn_rows(import_id uuid, source uuid) returns setof public.source_rows
language sql stable as $$
  select * from private.leaving_rows(import_id, source) as leaving
  where not exists (select from public.source_rows where listing_id = leaving.listing_id and source_id <> source and is_listed)
    and not exists (select from public.listings where merged_into = leaving.listing_id)
    and not exists (select from public.listings where id = leaving.listing_id and merged_into is not null)
$$;

-- The rules below find the listings of staged rows that their key did not match. Each takes a large run in parts,
-- with the rows that could be rivals for one listing in the same part.
create function private.part_of(key text, parts integer) returns integer
language sql immutable as $$
  select abs(hashtext(key) % parts)
$$;

-- For a row that was found by way of `known`, which may have left while its listing stayed.
create function private.outcome_of(known public.source_rows, data jsonb) returns text
language sql stable as $$
  select case
    when known.is_listed then case when known.data = data then 'unchanged' else 'changed' end
    when private.listed_elsewhere(known.listing_id, null) then 'changed'
    else 'added'
  end
$$;

-- An export names each listing by its own id. Ids are public, so a landlord's sheet can name only the landlord's own.
create function private.match_by_id(run public.import_runs, source uuid, parts integer) returns void
language plpgsql set plan_cache_mode = force_custom_plan as $$
begin
  with matches as (
    select distinct on (staged.position) staged.position, known.listing_id,
      private.outcome_of(known, staged.data) as outcome
    from public.import_rows as staged
    join public.source_rows as known on known.listing_id = case
      when staged.row_key ~ '^id:[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$' then substr(staged.row_key, 4)::uuid
    end
    where staged.run_id = run.id and staged.listing_id is null and length(staged.row_key) = 39
      and private.part_of(staged.row_key, parts) = run.step_reached
      and (not private.is_landlords(run) or known.source_id in (select unnest(private.own_sources(run))))
      and known.building_key not like 'sample:%'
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
      private.outcome_of(known, staged.data) as outcome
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
  update public.import_rows as staged set listing_id = matches.listing_id,
    outcome = case when private.listed_elsewhere(matches.listing_id, null) then 'changed' else 'added' end
  from matches where staged.run_id = run.id and staged.position = matches.position;
end
$$;

-- What tells a space from the others of its building. Suite 705 is on floor 7 unless its row says otherwise.
create function private.premises(space_key text, floor_key text, data jsonb)
returns table (suite text, floor text, likely_floor text, size integer)
language sql immutable as $$
  select suite, nullif(floor_key, ''), coalesce(nullif(floor_key, ''), substring(suite from '^(\d{1,2})\d\d[a-z]*$')),
    (data ->> 'square_feet')::integer
  from substring(space_key from '\|suite:(.*)$') as suite
$$;

-- A row that arrives corrects one that leaves its building when nothing contradicts that, and neither has another such
-- partner. Two suites, two floors, two ids, or sizes over a tenth apart are two spaces.
create function private.match_corrections(run public.import_runs, source uuid, parts integer) returns void
language plpgsql set plan_cache_mode = force_custom_plan as $$
declare
  -- A building with more pairs than this was replaced, not corrected.
  most_pairs constant integer := 40000;
begin
  with arrived as materialized (
    select position, building_key, row_key <> space_key as has_id, premises.*, count(*) over (partition by building_key) as total
    from public.import_rows, private.premises(space_key, floor_key, data)
    where run_id = run.id and listing_id is null and private.part_of(building_key, parts) = run.step_reached
  ), gone as materialized (
    select listing_id, building_key, row_key <> space_key as has_id, premises.*, count(*) over (partition by building_key) as total
    from private.leaving_rows(run.id, source), private.premises(space_key, floor_key, data)
    where private.part_of(building_key, parts) = run.step_reached
  ), crowded as (
    select building_key from (select distinct building_key, total from arrived) as arrived
    join (select distinct building_key, total from gone) as gone using (building_key)
    where arrived.total * gone.total > most_pairs
  ), pairs as (
    select position, listing_id, count(*) over (partition by position) + count(*) over (partition by listing_id) = 2 as is_only
    from (select * from gone where building_key not in (select * from crowded)) as gone join arrived using (building_key)
    where not (gone.has_id and arrived.has_id)
      and (gone.suite <> arrived.suite or gone.floor <> arrived.floor) is not true
      and (gone.suite = arrived.suite or gone.likely_floor <> arrived.likely_floor is not true)
      -- Without two sizes, only the same suite or the same floor can vouch for it.
      and coalesce(
        abs(gone.size - arrived.size) <= gone.size / 10,
        gone.suite = arrived.suite or (gone.suite, gone.floor) is not distinct from (arrived.suite, arrived.floor)
      )
  )
  update public.import_rows as staged set listing_id = pairs.listing_id, outcome = 'changed'
  from pairs
  where run_id = run.id and staged.position = pairs.position and is_only and not private.listed_elsewhere(pairs.listing_id, source);
end
$$;
