-- Where a sheet and someone's edit speak of the same part of a listing.

create table public.import_edits (
  run_id uuid not null references public.import_runs on delete cascade,
  -- A hash of what is shown, so that a choice holds only while both values do.
  key text not null,
  listing_id uuid not null references public.listings on delete cascade,
  part text not null,
  -- The sheet gives a new value that differs, has come to agree, or says nothing new.
  kind text not null check (kind in ('clash', 'agreed', 'stays')),
  position integer not null,
  space jsonb not null,
  -- Both are keyed by the columns of `listings`.
  edit jsonb not null,
  stated jsonb not null,
  by_landlord boolean not null,
  edited_at timestamptz not null,
  choice text check (choice in ('edit', 'sheet')),
  -- It was applied with no choice made, so the edit stayed and someone is asked.
  is_open boolean not null default false,
  -- The rows of listing_overrides that the run deleted, for its undo.
  released jsonb,
  primary key (run_id, key)
);
create index import_edits_listing on public.import_edits (listing_id);
create index import_edits_open on public.import_edits (run_id) where is_open;
alter table public.import_edits enable row level security;
grant select on public.import_edits to authenticated;
grant all on public.import_edits to service_role;
create policy "admins read" on public.import_edits for select to authenticated using ((select public.is_admin()));

-- The field that stands for those that are released together. Null for one that no sheet can dispute.
create function private.edited_part(field text) returns text
language sql immutable as $$
  select case
    when field in ('building_key', 'space_key', 'origin') then null
    when field = 'status_note' then 'status'
    when field = 'neighborhood_slug' then 'neighborhood'
    when field = 'longitude' then 'latitude'
    when field = 'borough' then 'address'
    when field = 'barred_work' then 'allowed_work'
    else field
  end
$$;

-- What a source's row says for each key of `fields`.
create function private.values_for(fields jsonb, data jsonb) returns jsonb
language sql immutable as $$
  select jsonb_object_agg(field, coalesce(data -> field, 'null')) from jsonb_object_keys(fields) as field
$$;

-- Compares the edited listings among the next `take` positions. Returns how far it came, or null when none is left.
create function private.compare_edits(run public.import_runs, source uuid, take integer) returns integer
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

create function private.count_edits(import_id uuid) returns jsonb
language sql stable as $$
  select jsonb_object_agg(kind, total)
  from (select kind, count(*) as total from public.import_edits where run_id = import_id group by kind) as kinds
$$;

-- Records what was chosen in a preview, by key, and `rest` for the clashes that it had no room for.
-- In a landlord's run, they and the desk each choose for their own edits.
create function private.record_choices(run public.import_runs, by_desk boolean, choices jsonb, rest text) returns void
language sql as $$
  update public.import_edits set choice = coalesce(choices ->> key, rest)
  where run_id = run.id and kind = 'clash' and (run.landlord_id is null or by_landlord <> by_desk)
$$;

-- Deletes the overrides that these stand for, unless they were edited again, and returns them by key.
create function private.release_edits(edits public.import_edits[]) returns table (key text, overrides jsonb)
language sql set plan_cache_mode = force_custom_plan as $$
  with freed as materialized (
    select * from unnest(edits) as freed where edited_at = (
      select max(edited_at) from public.listing_overrides where listing_id = freed.listing_id and private.edited_part(field) = part
    )
  ), kept as materialized (
    select listing_id, field from public.listing_overrides as edited
    where listing_id in (select listing_id from freed)
      and not exists (select from freed where listing_id = edited.listing_id and part = private.edited_part(field))
  ), keys as (
    -- The keys of an edited address or suite go with the last such edit, or when the sheet's replaces one.
    select distinct on (listing_id, field) key, listing_id, field
    from freed join (
      values ('building_key', '{address, borough}'::text[]), ('space_key', '{address, borough, unit, floor, square_feet}')
    ) as made (field, of_fields) on part = any (of_fields)
    where kind = 'clash' or not exists (select from kept where listing_id = freed.listing_id and kept.field = any (of_fields))
    order by listing_id, field, key
  ), taken as (
    delete from public.listing_overrides as edited
    using (select key, listing_id, jsonb_object_keys(edit) as field from freed union all select * from keys) as wanted
    where (edited.listing_id, edited.field) = (wanted.listing_id, wanted.field)
    returning key, to_jsonb(edited) as override
  ), by_hand as (
    -- A space that was added by hand outlives its row in a sheet, and must not then go back to what was first typed.
    update public.source_rows set data = data || typed.fields
    from (
      select listing_id, jsonb_object_agg(field, value) as fields from freed, jsonb_each(edit) as each (field, value)
      where not stated ? 'status' group by listing_id
    ) as typed
    where source_rows.listing_id = typed.listing_id and source_id in (select id from public.sources where is_manual)
  )
  select key, jsonb_agg(override) from taken group by key
$$;

-- In a run's last transaction, so that there is nothing to roll back.
create function private.settle_edits(written public.editions) returns void
language plpgsql set plan_cache_mode = force_custom_plan as $$
declare
  rewritten uuid[];
begin
  if not exists (select from public.import_edits where run_id = written.run_id) then
    return;
  end if;
  update public.import_edits set released = overrides
  from private.release_edits(array(
    select import_edits from public.import_edits where run_id = written.run_id and (kind = 'agreed' or choice = 'sheet')
  )) as freed
  where run_id = written.run_id and import_edits.key = freed.key;

  rewritten := array(
    select distinct listing_id from public.import_edits where run_id = written.run_id and kind = 'clash' and released is not null
  );
  if rewritten <> '{}' then
    perform set_config('catalogue.edition', written.id::text, true);
    perform private.resolve_listings(rewritten);
    perform set_config('catalogue.edition', '', true);
  end if;

  -- An earlier clash stays open only while an undo could bring its value back.
  update public.import_edits set is_open = false
  where is_open and run_id not in (select run_id from public.past_editions)
    and (listing_id, part) in (select listing_id, part from public.import_edits where run_id = written.run_id and kind <> 'stays');
  update public.import_edits set is_open = true where run_id = written.run_id and kind = 'clash' and choice is null;
end
$$;

-- Puts back the edits that an undone run released, except where someone has edited since or the space changed hands.
create function private.restore_edits(undoing public.editions, undone uuid) returns void
language plpgsql set plan_cache_mode = force_custom_plan as $$
declare
  ids uuid[];
begin
  with restored as (
    insert into public.listing_overrides (listing_id, field, value, edited_by, by_landlord, edited_at)
    select former.listing_id, field, coalesce(value, 'null'), (select id from auth.users where id = edited_by),
      former.by_landlord, former.edited_at
    from public.import_edits as freed, jsonb_populate_recordset(null::public.listing_overrides, released) as former
    where run_id = undone and released is not null
      and not exists (select from public.listing_overrides where listing_id = freed.listing_id and private.edited_part(field) = part)
      and not exists (
        select from public.listings
        where id = freed.listing_id and claimed_at > (select finished_at from public.import_runs where id = undone)
      )
    on conflict do nothing
    returning listing_id
  )
  select array_agg(distinct listing_id) into ids from restored;
  if ids is null then
    return;
  end if;

  perform set_config('catalogue.edition', undoing.id::text, true), set_config('catalogue.is_undoing', 'on', true);
  perform private.resolve_listings(ids);
  perform private.write_listings(array(select unnest(ids) except select unnest(private.listed_among(ids))), relist => false);
  perform set_config('catalogue.edition', '', true), set_config('catalogue.is_undoing', '', true);
end
$$;

-- The clashes that wait for a landlord, or with none for the desk. One ends by itself when either value changes.
create function private.open_clashes(landlord uuid) returns setof public.import_edits
language sql stable as $$
  with asked as materialized (
    select clash, sources.id as source, finished_at
    from public.import_edits as clash
    join public.import_runs as run on run.id = run_id and state = 'published'
    join public.sources on name = source_name
    where is_open and landlord is not distinct from case when by_landlord then sources.landlord_id end
  )
  select distinct on ((clash).listing_id, (clash).part) (clash).* from asked
  where (clash).edited_at = (
      select max(edited_at) from public.listing_overrides where listing_id = (clash).listing_id and private.edited_part(field) = (clash).part
    )
    and exists (select from public.listings where id = (clash).listing_id and publication in ('published', 'withdrawn'))
    and exists (
      select from private.best_rows(array[(clash).listing_id], as_shown => true)
      where source_id = source and is_listed and private.values_for((clash).stated, data) = (clash).stated
    )
  order by (clash).listing_id, (clash).part, finished_at desc
$$;

create function public.open_clashes(take integer, landlord uuid default null) returns jsonb
language sql stable set search_path = '' as $$
  with waiting as materialized (select * from private.open_clashes(landlord))
  select jsonb_build_object('total', (select count(*) from waiting), 'clashes', (
    select coalesce(jsonb_agg(page), '[]') from (select * from waiting order by position, key limit take) as page
  ))
$$;
grant execute on function public.open_clashes to service_role;

-- Keeps the edit, or lets the sheet's value show. Returns the space.
create function public.settle_clash(clash_key text, chosen text, landlord uuid default null) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  clash public.import_edits;
begin
  perform private.lock_catalogue();
  select * into clash from private.open_clashes(landlord) where key = clash_key;
  if not found then
    raise sqlstate 'PT409' using message = 'This was settled already, or one of its values has changed. Reload the page.';
  end if;

  update public.import_edits set is_open = false, choice = chosen where is_open and key = clash_key;
  if chosen = 'sheet' then
    -- Kept with the run, whose undo then brings the edit back.
    update public.import_edits set released = overrides from private.release_edits(array[clash]) as freed
    where run_id = clash.run_id and import_edits.key = freed.key;
    perform private.resolve_listings(array[clash.listing_id]);
    update public.listings set edit_version = edit_version + 1 where id = clash.listing_id;
  end if;
  return clash.space;
end
$$;
grant execute on function public.settle_clash to service_role;
