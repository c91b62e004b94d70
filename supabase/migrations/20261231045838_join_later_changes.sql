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
      -- A deal keeps its space pending, whatever the sheet says next.
      when stated = edit and part = 'status' and private.has_accepted_offer(listing_id) then null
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
