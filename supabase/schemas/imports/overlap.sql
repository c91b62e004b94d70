-- What a run does to spaces that other sources have a say in.

-- Gives a claim to each row that starts to list a known space. The row takes the space over when it offers it, and is
-- another landlord's: by its contact, or by coming from another source while the space is off the market.
-- A landlord can write any contact, so in their own run only the sources tell whose a space is.
create function private.stake_claims(run public.import_runs, source uuid, first_position integer, last_position integer)
returns void
language plpgsql set plan_cache_mode = force_custom_plan as $$
declare
  theirs constant uuid[] := case when private.landlord_behind(run) is not null then private.own_sources(run) end;
begin
  update public.import_rows as staged set claimed_at = own.claimed_at from public.source_rows as own
  where run_id = run.id and staged.position between first_position and last_position
    and source_id = source and own.listing_id = staged.listing_id and own.claimed_at > 'epoch';

  with starting as materialized (
    select position, listing_id, data, private.is_on_market('published', data ->> 'status') as is_offered
    from public.import_rows as staged
    left join lateral (
      select data ->> 'status' = 'leased' is true as was_leased from public.source_rows
      where source_id = source and listing_id = staged.listing_id and is_listed offset 0
    ) as own on true
    where run_id = run.id and position between first_position and last_position and listing_id is not null
      and (was_leased is null or was_leased and private.is_on_market('published', data ->> 'status'))
  ), judged as (
    select position, listings.claimed_at, case
      when run.landlord_id is null then is_offered or is_same is not false
      else best.source_id = any (theirs) or not best.is_listed or is_offered and (status = 'leased' or publication = 'withdrawn')
    end as has_a_say, case
      when best.source_id = any (theirs) and (run.landlord_id is not null or best.source_id is distinct from source) then false
      when run.landlord_id is not null then true
      when is_offered is not true then false
      when best.is_listed and status is distinct from 'leased' and publication <> 'withdrawn'
        -- A broker joins the landlord, and a sheet that a landlord sent in cannot displace a space on offer.
        then not is_same and run.landlord_email is null and coalesce(starting.data #>> '{contact, role}', '') !~* 'broker'
      else not coalesce(is_same, best.source_id = source is true or best.data = starting.data)
    end as is_takeover
    from starting
    join private.best_rows(array(select listing_id from starting)) as best using (listing_id)
    join public.listings on id = best.listing_id
    left join public.listing_overrides as edited on edited.listing_id = listings.id and field = 'contact',
    coalesce(
      nullif(private.is_same_landlord(edited.value, starting.data -> 'contact'), false),
      private.is_same_landlord(best.data -> 'contact', starting.data -> 'contact')
    ) as is_same
  )
  update public.import_rows as staged set
    is_takeover = judged.is_takeover is true, claimed_at = case when judged.is_takeover then now() else judged.claimed_at end
  from judged
  where run_id = run.id and staged.position = judged.position and has_a_say
    and (judged.is_takeover or staged.claimed_at <> judged.claimed_at);
end
$$;

-- A listing that has several rows, from several sources or by a merge, shows one of them. So what a run does to it
-- is the difference between the row that speaks now and the one that will, whatever happens to the source's own.
create function private.compare_shared(run public.import_runs, source uuid, parts integer) returns void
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

-- The other source that a sheet is probably a later version of: it has most of the sheet's spaces, or the sheet has
-- most of its spaces and is not far larger.
create function private.repeated_source(run public.import_runs, source uuid) returns jsonb
language sql stable set plan_cache_mode = force_custom_plan as $$
  select jsonb_build_object('name', name, 'spaces', repeated, 'of', listed)
  from (
    select source_id, count(*) as repeated
    from public.import_rows as staged join public.source_rows as known using (listing_id)
    where run_id = run.id and is_shared and is_listed and not (is_takeover and known.data ->> 'status' = 'leased' is true)
      and not exists (select from public.source_rows where source_id = source and listing_id = staged.listing_id and is_listed)
    group by source_id
  ) as others
  join public.sources on id = source_id and not is_manual and (run.landlord_id is null or landlord_id = run.landlord_id),
  lateral (select count(*) as listed from public.source_rows where source_id = id and is_listed) as whole
  where repeated * 2 > run.expected_rows or repeated * 2 > listed and repeated * 4 >= run.expected_rows and repeated > 1
  order by repeated desc, imported_at desc limit 1
$$;
