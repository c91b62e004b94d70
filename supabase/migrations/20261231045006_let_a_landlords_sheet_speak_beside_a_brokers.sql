drop function private.preference_against(public.source_rows, public.sources, uuid);

create or replace function private.compare_edits(run public.import_runs, source uuid, take integer) returns integer
language plpgsql set plan_cache_mode = force_custom_plan as $$
declare
  first_position constant integer := run.step_reached + 1;
  last_position constant integer := run.step_reached + take;
  landlord constant uuid := private.landlord_behind(run);
  -- Or a landlord could agree with the desk's edit one day, and change it the next.
  spares_desk constant boolean := run.landlord_id is not null or run.origin = 'sync' and run.landlord_email is not null;
  reached integer;
begin
  select min(position) - 1 into reached from public.listing_overrides join public.import_rows using (listing_id)
  where run_id = run.id and position > last_position;

  with edits as materialized (
    select position, private.edited_part(field) as part, jsonb_object_agg(field, value) as edit,
      bool_and(by_landlord) as by_landlord, max(edited_at) as edited_at
    from public.listing_overrides join public.import_rows using (listing_id)
    where run_id = run.id and position between first_position and last_position and not is_takeover
      and private.edited_part(field) is not null
    group by 1, 2
  ), speaking as materialized (
    select position, listing_id, staged.data, own.data as before, own.is_listed, rivals.has_sheet
    from (select distinct position from edits) as edited
    join public.import_rows as staged using (position)
    left join lateral (
      select data, is_listed from public.source_rows where source_id = source and listing_id = staged.listing_id limit 1
    ) as own on true
    cross join lateral (
      select bool_or(not is_manual) as has_sheet,
        bool_or(
          (rival.claimed_at, rival.preference) > (staged.claimed_at, private.staged_preference(staged.preference, staged.listing_id, landlord))
        ) as outranks
      from public.source_rows as rival join public.sources on id = source_id
      where rival.listing_id = staged.listing_id and rival.is_listed and source_id is distinct from source
    ) as rivals
    where run_id = run.id and outranks is not true
      and (run.landlord_id is null or private.landlord_of(staged.listing_id) = run.landlord_id)
  ), compared as (
    select *, case
      when part = 'withdrawn_from' and private.is_on_market('published', data ->> 'status') is not true then null
      when stated = edit then case when is_new and has_sheet is not true and (by_landlord or not spares_desk) then 'agreed' end
      -- An empty cell is no value.
      when is_new and exists (select from jsonb_each(stated) where value not in ('null', '[]', '0')) then 'clash'
      when run.origin = 'browser' then 'stays'
    end as kind
    from edits join speaking using (position),
    private.values_for(case part when 'withdrawn_from' then '{"status": null}' else edit end, data) as stated,
    -- A row that left the sheet and is back offers its space anew.
    lateral (
      select before is null or private.values_for(stated, before) <> stated or not is_listed and stated ? 'status' as is_new
    ) as novelty
  ), told as materialized (
    select *, md5((listing_id, part, kind, edit, stated, by_landlord)::text) as key from compared where kind is not null
  ), outdated as (
    delete from public.import_edits
    where run_id = run.id and position between first_position and coalesce(reached, run.staged_rows)
      and key not in (select key from told)
  ), remarked as (
    update public.import_changes set remark = 'withheld'
    where run_id = run.id and outcome = any ('{added, changed}') and remark is distinct from 'deleted'
      and position in (select position from edits where part = 'withdrawn_from')
  ), recorded as (
    insert into public.import_edits (run_id, key, listing_id, part, kind, position, space, edit, stated, by_landlord, edited_at)
    select run.id, key, listing_id, part, kind, position, private.space_summary(data), edit, stated, by_landlord, edited_at from told
    on conflict (run_id, key) do update set edited_at = excluded.edited_at
  )
  update public.import_runs set
    changes_hash = changes_hash + (select coalesce(sum(hashtextextended(key, 0)), 0) from told where kind <> 'stays')
  where id = run.id;
  return reached;
end
$$;

create or replace function private.compare_shared(run public.import_runs, source uuid, parts integer) returns void
language plpgsql set plan_cache_mode = force_custom_plan as $$
declare
  -- Found first, since a planner that has to guess their number compares each with all the others.
  shared uuid[];
  landlord constant uuid := private.landlord_behind(run);
  theirs constant uuid[] := private.own_sources(run);
begin
  if not exists (select from public.sources where id is distinct from source and (run.is_sample or not is_sample) and removed_at is null)
    and not exists (select from public.listings where merged_into is not null)
  then
    return;
  elsif run.step_reached = 0 then
    analyze (skip_locked) public.import_rows (listing_id);
  end if;

  shared := array(
    with merges as materialized (select id, merged_into from public.listings where merged_into is not null)
    select distinct coalesce(merged_into, listing_id)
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
  );

  with merges as materialized (
    select id, merged_into from public.listings where merged_into is not null
  ), heads as (
    select unnest(shared) as head
  ), members as materialized (
    select head, head as listing_id from heads union all select head, id from heads join merges on merged_into = head
  ), staged as materialized (
    select head, arriving.*, row_number() over (partition by head order by listing_id = head desc, position) = 1 as is_first
    from members join public.import_rows as arriving using (listing_id) where run_id = run.id
  ), leaving as materialized (
    select distinct on (head) head, position, listing_id, data, claimed_at
    from members join private.leaving_rows(run.id, source) using (listing_id) order by head, listing_id = head desc, position
  ), rivals as (
    select head, listing_id, known.claimed_at, known.preference, changed_at, known.position, source_id = any (theirs) as is_theirs,
      -- As private.keep_last_status will have it.
      known.data || coalesce((
        select jsonb_build_object('status', data -> 'status', 'status_note', data -> 'status_note') from leaving
        where is_manual and leaving.listing_id = known.listing_id and leaving.claimed_at = known.claimed_at
          and data ->> 'status' <> known.data ->> 'status'
      ), '{}') as data
    from members join public.source_rows as known using (listing_id) join public.sources on id = source_id
    where is_listed and source_id is distinct from source
    union all
    select head, staged.listing_id, staged.claimed_at, private.staged_preference(staged.preference, staged.listing_id, landlord),
      coalesce(changed_at, 'infinity'), staged.position, true, staged.data
    from staged
    left join public.source_rows as own on source_id = source and own.row_key = staged.row_key and is_listed and own.data = staged.data
  ), winners as (
    -- The order of private.best_rows.
    select distinct on (head) head, listing_id, claimed_at, is_theirs, data from rivals
    order by head, listing_id = head desc, claimed_at desc, preference desc, changed_at desc, position
  ), effects as materialized (
    select heads.head, best.data as before, publication, best.source_id = any (theirs) and winners.is_theirs as stays_theirs,
      -- A space that its landlord holds back comes onto the market when another takes it over.
      best.is_listed and (publication = 'withdrawn' and winners.claimed_at > listings.claimed_at) is not true as was_listed,
      winners.listing_id = heads.head and winners.claimed_at <> listings.claimed_at as changes_hands,
      case
        when winners.data is null or heads.head not in (select merged_into from merges) then winners.data
        else private.with_gaps_filled(winners.data, array(select id from merges where merged_into = heads.head))
      end as after
    from heads
    join private.best_rows(shared) as best on best.listing_id = heads.head
    join public.listings on id = heads.head
    left join winners using (head)
  ), described as materialized (
    select effects.*, fields,
      case when after is null then 'withdrawn' when not was_listed then 'added' when fields <> '[]' then 'changed' end as outcome
    from effects, lateral (
      select case
        when was_listed and (before <> after or changes_hands)
        then (select * from private.changed_fields(head, before, after, changes_hands)) else '[]'
      end as fields offset 0
    ) as compared
  ), private_heads as materialized (
    -- What another source says of a space is not for a landlord's eyes.
    select head from members join public.source_rows using (listing_id)
    where run.landlord_id is not null and is_listed and source_id <> all (theirs)
    except select head from effects where stays_theirs
  ), recorded as (
    insert into public.import_changes (run_id, outcome, position, sheet_row, sheet_tab, listing_id, space, fields, remark)
    select run.id, described.outcome, coalesce(staged.position, -leaving.position), staged.sheet_row, staged.sheet_tab, described.head,
      case
        when described.head in (select head from private_heads) then private.space_summary(coalesce(staged.data, leaving.data))
        when described.outcome = 'added' then private.returning_summary(described.head, after, changes_hands)
        else private.space_summary(coalesce(after, before))
      end,
      case when described.head in (select head from private_heads) then '[]' else fields end,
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

create or replace function private.raised(preference integer, is_raised boolean) returns integer
language sql immutable as $$
  select preference - case when preference > 500 then 1000 else 0 end + case when is_raised then 1000 else 0 end
$$;

create or replace function private.rank_landlords_rows(listing_ids uuid[]) returns void
language sql set plan_cache_mode = force_custom_plan as $$
  update public.source_rows set preference = ranked.preference
  from (
    select known.source_id, known.row_key, case
      when its.is_manual then 100
      else private.raised(known.preference, bool_or(by_hand.is_listed and its.landlord_id = sources.landlord_id))
    end as preference
    from public.source_rows as by_hand join public.sources on sources.id = by_hand.source_id
    join public.source_rows as known using (listing_id) join public.sources as its on its.id = known.source_id
    where sources.is_manual and sources.landlord_id is not null and listing_id in (select unnest(listing_ids))
      and (its.id = sources.id or not its.is_manual)
    group by known.source_id, known.row_key, known.preference, its.is_manual
  ) as ranked
  where (source_rows.source_id, source_rows.row_key) = (ranked.source_id, ranked.row_key) and source_rows.preference <> ranked.preference
$$;

create or replace function private.skip_spaces_of_others(run public.import_runs, source uuid, first_position integer, last_position integer)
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

create or replace function private.staged_preference(preference integer, listing uuid, landlord uuid) returns integer
language sql stable as $$
  select private.raised($1, landlord is not null and exists (
    select from public.source_rows join public.sources on id = source_id
    where listing_id = listing and is_listed and is_manual and landlord_id = landlord
  ))
$$;
revoke all on function private.raised(integer, boolean) from public;
grant execute on function private.raised(integer, boolean) to service_role;
revoke all on function private.staged_preference(integer, uuid, uuid) from public;
grant execute on function private.staged_preference(integer, uuid, uuid) to service_role;
