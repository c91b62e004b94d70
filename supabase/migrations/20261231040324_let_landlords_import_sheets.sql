revoke all on function public.source_photos(uuid, integer, integer) from authenticated;

alter table public.import_changes
  drop constraint import_changes_remark_check;

drop function public.request_apply(uuid, integer, boolean, numeric, boolean);

drop function public.start_undo(uuid, text);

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

alter table public.import_edits
  enable row level security;

alter table public.import_runs
  add column landlord_id uuid;

alter table public.import_runs
  add column review text;

alter table public.import_runs
  add column reply text;

alter table public.import_runs
  add column sheet_hash numeric;

alter table public.import_runs
  add column ahead_of uuid;

create or replace function private.after_publishing(run public.import_runs) returns void
language plpgsql as $$
declare
  source uuid := (select id from public.sources where name = run.source_name);
begin
  if run.origin = 'browser' then
    update public.sources set landlord_email = run.landlord_email,
      sync_minutes = case when run.source_url is null then sync_minutes else run.sync_minutes end
    where id = source;
    perform private.replace_waiting(run);
  end if;

  -- A sync that is under way or waiting would bring back what this run replaced.
  perform public.discard_imports(array(
    select id from public.import_runs where source_name = run.source_name and origin = 'sync' and finished_at is null
      and id is distinct from run.ahead_of
  ));
  -- Of the syncs that found nothing new, only the last is worth reading.
  delete from public.import_runs as quiet
  where source_name = run.source_name and origin = 'sync' and state = 'published' and id <> run.id
    and counts @> '{"added": 0, "changed": 0, "withdrawn": 0}' and not counts ? 'edits'
    and not exists (select from public.past_editions where run_id = quiet.id);
end
$$;

create or replace function private.changed_fields(listing uuid, stated jsonb, after jsonb, changes_hands boolean) returns setof jsonb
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
    and (not (before ?| '{slug, history, pictures}' or after ? 'slug') or key = 'contact' or key = any (private.field_columns()))
$$;

create or replace function private.check_run(run public.import_runs) returns void
language plpgsql as $$
begin
  if run.origin = 'undo' then
    perform private.refuse_foreign_source(run);
    update public.editions set source_id = (private.undoable_edition(run.undoes)).source_id where run_id = run.id;
  elsif run.expected_rows <> (select count(*) from public.import_rows where run_id = run.id) then
    raise sqlstate 'PT409' using message = case run.origin
      when 'command' then 'The import was not staged whole. Nothing was changed.'
      else 'The preview is over a day old. Nothing was changed. Preview it again.'
    end;
  elsif run.origin <> 'command' then
    perform private.refuse_foreign_source(run);
  elsif run.is_sample and exists (select from public.listings where not is_sample) then
    raise sqlstate 'PT409' using message = 'The site has real listings, so sample data was not added.';
  elsif run.is_sample and public.has_real_market_data() then
    raise sqlstate 'PT409' using message = 'The site has real market data, so sample data was not added.';
  elsif exists (select from public.sources where name = run.source_name and is_sample <> run.is_sample) then
    raise sqlstate 'PT409' using message = 'That source name belongs to the sample data. Choose another.';
  end if;
end
$$;

create or replace function private.clear_staging(import_id uuid) returns void
language sql as $$
  delete from public.import_rows where run_id = import_id;
  delete from public.import_changes where run_id = import_id;
  delete from public.import_problems where run_id = import_id;
  delete from public.import_edits where run_id = import_id;
  update public.import_runs set step = 'check', step_reached = 0, review = null where id = import_id;
$$;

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
        bool_or((rival.claimed_at, private.preference_against(rival, sources, landlord)) > (staged.claimed_at, staged.preference)) as outranks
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
    select head, listing_id, known.claimed_at, private.preference_against(known, sources, landlord) as preference, changed_at, known.position,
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
    where run.landlord_id is not null and is_listed and source_id not in (select unnest(private.own_sources(run)))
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

create or replace function private.count_edits(import_id uuid) returns jsonb
language sql stable as $$
  select jsonb_object_agg(kind, total)
  from (select kind, count(*) as total from public.import_edits where run_id = import_id group by kind) as kinds
$$;

create or replace function private.count_takeovers(run public.import_runs) returns bigint
language sql stable as $$
  select nullif(count(*), 0) from (
    select listing_id from public.import_rows where run.landlord_id is not null and run_id = run.id and is_takeover offset 0
  ) as taken
  where private.landlord_of(listing_id) <> run.landlord_id
$$;

create or replace function private.decide_run(run public.import_runs, source uuid, max_withdrawn_share numeric) returns void
language plpgsql as $$
declare
  repeats constant jsonb := case
    when run.origin in ('command', 'browser') and run.submission_id is null then private.repeated_source(run, source)
  end;
  found_counts constant jsonb := private.count_import(run.id, source) || jsonb_strip_nulls(
    jsonb_build_object('repeats', repeats, 'edits', private.count_edits(run.id), 'takeovers', private.count_takeovers(run))
  );
  is_unconfirmed constant boolean := private.is_large_withdrawal(found_counts, max_withdrawn_share) and not run.is_confirmed
    or repeats is not null and not run.is_separate;
begin
  if private.is_landlords(run) and run.expected_rows = 0 and run.ahead_of is null then
    raise sqlstate 'PT409' using message = 'Nothing was changed: other sources list every space in this sheet.';
  end if;
  update public.import_runs set counts = found_counts, preview_key = changes_hash::text where id = run.id;

  if run.state = 'staging' then
    update public.import_runs set state = 'previewed' where id = run.id;
  elsif is_unconfirmed and run.origin = 'command' then
    update public.import_runs set state = 'needs-confirmation' where id = run.id;
  elsif is_unconfirmed and run.preview_key is null then
    perform private.hold_sync(run, 'previewed');
  elsif is_unconfirmed or run.preview_key is not null
    and (run.preview_key, run.counts - 'listedBefore' - 'edits') <> (run.changes_hash::text, found_counts - 'listedBefore' - 'edits')
  then
    update public.import_runs set state = 'previewed', was_stale = true, revision = revision + 1,
      review = case when review is not null then 'waiting' end
    where id = run.id;
  elsif private.needs_review(run, source) then
    perform private.send_for_review(run, source);
  else
    with added as (
      insert into public.sources (name, is_sample, landlord_id)
      select run.source_name, run.is_sample, run.landlord_id where source is null returning id
    )
    update public.editions set source_id = coalesce(source, (select id from added)), is_new_source = source is null
    where run_id = run.id;
    return;
  end if;
  delete from public.editions where run_id = run.id;
end
$$;

create or replace function private.discard_landlords_runs() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  perform private.lock_catalogue();
  perform public.discard_imports(array(select id from public.import_runs where landlord_id = old.id and finished_at is null));
  return old;
end
$$;

create or replace function private.edited_part(field text) returns text
language sql immutable as $$
  select case
    when field in ('building_key', 'space_key', 'origin') then null
    when field = 'status_note' then 'status'
    when field = 'neighborhood_slug' then 'neighborhood'
    when field = 'longitude' then 'latitude'
    when field = 'borough' then 'address'
    else field
  end
$$;

create or replace function private.hold_sync(run public.import_runs, new_state text) returns void
language plpgsql as $$
begin
  if new_state is distinct from (select state from public.standing_run(run.source_name)) then
    insert into public.jobs (kind, key, payload)
    values ('mail', 'sync-trouble:' || run.id, jsonb_build_object('template', 'sync-trouble', 'runId', run.id))
    on conflict (key) do nothing;
    perform private.tell_landlord(run, 'sync-trouble');
  end if;
  perform public.discard_imports(array(
    select id from public.import_runs where source_name = run.source_name and origin = 'sync' and state = 'previewed'
      and (review is null or new_state = 'previewed')
  ));
  update public.import_runs set
    state = new_state, revision = revision + 1, finished_at = case new_state when 'failed' then clock_timestamp() end
  where id = run.id;
end
$$;

create or replace function private.is_landlords(run public.import_runs) returns boolean
language sql immutable as $$
  select run.landlord_id is not null or run.landlord_email is not null
$$;

create or replace function private.is_unapproved(run public.import_runs) returns boolean
language sql stable as $$
  select run.review is distinct from 'approved' and (
    exists (select from public.landlords where id = run.landlord_id and is_reviewed)
    or exists (select from public.import_runs where id = run.id and counts ? 'takeovers')
  )
$$;

create or replace function private.landlord_behind(run public.import_runs) returns uuid
language sql stable as $$
  select coalesce(run.landlord_id, (select landlord_id from public.sources where name = run.source_name))
$$;

create or replace function private.lock_sheet_source(source uuid) returns public.sources
language plpgsql as $$
declare
  locked public.sources;
begin
  perform private.lock_catalogue();
  select * into locked from public.sources
  where id = source and (not is_sample or landlord_id is not null) and not is_manual and removed_at is null for update;
  if not found then
    raise sqlstate 'PT404' using message = 'This source has been removed.';
  end if;
  return locked;
end
$$;

create or replace function private.match_by_id(run public.import_runs, source uuid, parts integer) returns void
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

create or replace function private.needs_review(run public.import_runs, source uuid) returns boolean
language plpgsql stable set plan_cache_mode = force_custom_plan as $$
begin
  if run.ahead_of is not null or not private.is_unapproved(run) then
    return false;
  end if;
  return exists (
    select from public.import_rows as staged
    where run_id = run.id and not exists (
      select from public.source_rows as own
      where source_id = source and listing_id = staged.listing_id and is_listed and (
        own.data = staged.data
        or staged.data ->> 'status' = 'leased' and own.data - '{status, status_note}'::text[] = staged.data - '{status, status_note}'::text[]
      )
    )
  ) or exists (
    select from public.import_edits where run_id = run.id and choice = 'sheet' and stated ->> 'status' is distinct from 'leased'
  );
end
$$;

create or replace function private.own_sources(run public.import_runs) returns uuid[]
language sql stable as $$
  select array(
    select id from public.sources
    where name = run.source_name or landlord_id = (select private.landlord_behind(run))
      or run.landlord_id is null and landlord_email = run.landlord_email
  )
$$;

create or replace function private.photos_in_use() returns table (file text)
language sql stable as $$
  with links as materialized (
    select url from public.source_rows,
      jsonb_array_elements_text(data -> 'image_urls' || jsonb_build_array(data -> 'floor_plan_url')) as url
    union
    select url from public.former_source_rows,
      jsonb_array_elements_text(former #> '{data, image_urls}' || jsonb_build_array(former #> '{data, floor_plan_url}')) as url
    union
    select unnest(image_urls || floor_plan_url) from public.listings
  ), texts (content) as (
    select url from links where url like '%/photos/%'
    union all select value::text from public.listing_overrides
    union all select value::text from public.shelved_overrides
    union all select typed::text from public.listing_proposals
    union all select released::text from public.import_edits where released is not null and run_id in (select run_id from public.past_editions)
    union all select photo::text from public.buildings
    union all select articles::text from public.articles
    union all select courses::text from public.courses
    union all select artists::text from public.artists
    union all select chatbot_faqs::text from public.chatbot_faqs
    union all select setting_value::text from public.admin_settings
    union all select inquiries.listings::text from public.inquiries
    union all select listing::text from public.applications
  )
  select photos.file from links join public.photos on source_url = url
  union
  select found[1] from texts, regexp_matches(content, '[0-9a-f]{32}', 'g') as found
$$;

create or replace function private.preference_against(rival public.source_rows, its_source public.sources, landlord uuid) returns integer
language sql immutable as $$
  select case when its_source.is_manual and its_source.landlord_id = landlord then -200 else rival.preference end
$$;

create or replace function private.publish_run(run public.import_runs) returns void
language plpgsql as $$
declare
  written constant public.editions := (select editions from public.editions);
  is_sample_cleared boolean := false;
begin
  if written.changed_count > 0 and run.origin in ('command', 'browser', 'sync') and not (run.is_sample and run.origin = 'command') then
    perform private.keep_for_undo(written);
  end if;
  if run.origin = 'undo' then
    perform private.restore_edits(written, run.undoes);
  else
    perform private.settle_edits(written);
  end if;
  perform private.close_edition();
  if run.origin = 'undo' then
    perform private.finish_undo(run, written);
    return;
  elsif run.origin = 'removal' then
    delete from public.import_runs where id = run.id;
    perform private.retire_source(written.source_id);
    return;
  end if;

  if not run.is_sample then
    is_sample_cleared := private.replace_sample(written.opened_at);
  elsif run.origin = 'command' then
    perform private.add_sample_details(written.source_id);
  end if;
  update public.sources set url = run.source_url, options = run.options, imported_at = now() where id = written.source_id;
  update public.import_runs set
    state = 'published', counts = counts || jsonb_build_object('sampleCleared', is_sample_cleared), finished_at = clock_timestamp()
  where id = run.id;
  if run.origin <> 'command' then
    perform private.after_publishing(run);
  end if;
end
$$;

create or replace function private.record_choices(run public.import_runs, by_desk boolean, choices jsonb, rest text) returns void
language sql as $$
  update public.import_edits set choice = coalesce(choices ->> key, rest)
  where run_id = run.id and kind = 'clash' and (run.landlord_id is null or by_landlord <> by_desk)
$$;

create or replace function private.refuse_foreign_source(run public.import_runs) returns void
language plpgsql as $$
begin
  if exists (
    select from public.sources
    where name = run.source_name and (
      is_sample <> run.is_sample or is_manual or removed_at is not null
        or (run.landlord_id is not null and landlord_id is distinct from run.landlord_id)
        or (run.submission_id is not null and landlord_email is distinct from run.landlord_email)
    )
  ) then
    raise sqlstate 'PT409' using
      message = 'That name belongs to another source, which this sheet may not replace. Choose another name.', hint = 'name';
  end if;
  perform private.refuse_too_many_sources(run);
end
$$;

create or replace function private.refuse_too_many_sources(run public.import_runs) returns void
language plpgsql as $$
declare
  -- As MOST_SOURCES has it.
  most constant integer := 50;
begin
  if run.landlord_id is not null and not exists (select from public.sources where name = run.source_name) and most <= (
    select count(*) from (
      select name from public.sources where landlord_id = run.landlord_id and not is_manual and removed_at is null
      union
      select source_name from public.import_runs where landlord_id = run.landlord_id and review = 'waiting'
    ) as theirs
    where name <> run.source_name
  ) then
    raise sqlstate 'PT409' using hint = 'name',
      message = format('A landlord may have %s sheets. Give this one the name of one that it replaces, or remove one.', most);
  end if;
end
$$;

create or replace function private.release_edits(edits public.import_edits[]) returns table (key text, overrides jsonb)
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

create or replace function private.repeated_source(run public.import_runs, source uuid) returns jsonb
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

create or replace function private.replace_waiting(run public.import_runs) returns void
language sql as $$
  select public.discard_imports(array(
    select id from public.import_runs as waiting
    where review = 'waiting' and id <> run.id and case
      when source_name = run.source_name then run.origin = 'browser' or origin = 'sync'
      when run.origin = 'browser' and landlord_id = run.landlord_id and not exists (select from public.sources where name = source_name)
      then expected_rows < 2 * (
        select count(*) from public.import_rows
        where run_id = waiting.id and space_key in (select space_key from public.import_rows where run_id = run.id)
      )
    end
  ))
$$;

create or replace function private.restore_edits(undoing public.editions, undone uuid) returns void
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

create or replace function private.send_for_review(run public.import_runs, source uuid) returns void
language plpgsql as $$
declare
  rows_hash constant numeric := (
    select sum(hashtextextended(row_key || data::text, 0)) from public.import_rows where run_id = run.id
  );
  has_departures constant boolean := private.start_departures(run, source);
begin
  update public.import_runs set sheet_hash = rows_hash where id = run.id;

  -- The desk is not asked again each hour about a sheet that waits, or that it declined.
  if run.origin = 'sync' and not has_departures and (
    select sheet_hash = rows_hash and review <> 'approved' from public.import_runs
    where source_name = run.source_name and review is not null and origin <> 'undo' order by started_at desc limit 1
  ) then
    delete from public.import_runs
    where source_name = run.source_name and origin = 'sync' and state = 'discarded' and report ? 'isRepeat';
    update public.import_runs set report = '{"isRepeat": true}' where id = run.id;
    perform public.discard_imports(array[run.id]);
    return;
  end if;

  perform private.replace_waiting(run);
  -- After the departures it is compared again, so that the desk sees what is left.
  update public.import_runs set review = 'waiting', was_stale = false, state = case when has_departures then 'staging' else 'previewed' end
  where id = run.id;
  perform private.tell_desk_of_reviews();
end
$$;

create or replace function private.settle_edits(written public.editions) returns void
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

create or replace function private.stake_claims(run public.import_runs, source uuid, first_position integer, last_position integer)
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

create or replace function private.start_departures(run public.import_runs, source uuid) returns boolean
language plpgsql set plan_cache_mode = force_custom_plan as $$
declare
  ahead public.import_runs;
  staged integer;
begin
  if not exists (
    select from public.source_rows as own
    left join public.import_rows as arriving on run_id = run.id and arriving.listing_id = own.listing_id
    where source_id = source and is_listed
      and (run_id is null or arriving.data ->> 'status' = 'leased' and own.data ->> 'status' is distinct from 'leased')
  ) then
    return false;
  end if;

  insert into public.import_runs
    (source_name, source_url, options, is_sample, origin, state, is_confirmed, started_by, landlord_id, landlord_email, ahead_of, report)
  select name, url, options, is_sample, 'sync', 'applying', true, run.started_by, run.landlord_id, landlord_email, run.id,
    '{"skippedCount": 0}'
  from public.sources where id = source
  returning * into ahead;

  insert into public.import_rows
    (run_id, position, sheet_row, sheet_tab, row_key, building_key, floor_key, space_key, preference, data, listing_id)
  select ahead.id, row_number() over (order by own.position, own.row_key), sheet_row, sheet_tab,
    own.row_key, own.building_key, own.floor_key, own.space_key,
    case when is_let then least(own.preference, arriving.preference) else own.preference end,
    case when is_let then own.data - 'status_note' || '{"status": "leased"}' else own.data end,
    own.listing_id
  from public.source_rows as own
  join public.import_rows as arriving on run_id = run.id and arriving.listing_id = own.listing_id,
  lateral (select arriving.data ->> 'status' = 'leased' and own.data ->> 'status' is distinct from 'leased' as is_let) as leasing
  where source_id = source and is_listed;
  get diagnostics staged = row_count;
  update public.import_runs set staged_rows = staged, expected_rows = staged where id = ahead.id;

  -- What the landlord chose where an edit says otherwise.
  insert into public.import_edits (run_id, key, listing_id, part, kind, position, space, edit, stated, by_landlord, edited_at, choice)
  select ahead.id, key, listing_id, part, kind, departing.position, space, edit, stated, by_landlord, edited_at, choice
  from public.import_edits as chosen join public.import_rows as departing using (listing_id)
  where chosen.run_id = run.id and departing.run_id = ahead.id and stated ->> 'status' = 'leased' and choice is not null;

  perform private.queue_import_step(ahead);
  return true;
end
$$;

create or replace function private.take_import_step(run public.import_runs, max_withdrawn_share numeric, most_rows integer)
returns void
language plpgsql as $$
declare
  steps constant text[] := case run.origin
    when 'undo' then '{check, restore, analyze, publish}'
    else '{check, keys, ids, spaces, corrections, claims, shared, changes, edits, decide, write, withdraw, tidy, analyze, publish}'
  end;
  source constant uuid := (select id from public.sources where name = run.source_name);
  parts constant integer := run.staged_rows / (most_rows * 10) + 1;
  next_part constant integer := nullif(run.step_reached + 1, parts);
  -- The source's leaving rows count too, and a removal has no others.
  shared_parts constant integer := case when run.step = 'shared' then
    greatest(run.staged_rows, (select count(*) from public.source_rows where source_id = source)) / (most_rows * 5) + 1
  end;
  -- How far the step has come, or null when it is over.
  reached integer;
begin
  case run.step
    when 'check' then
      perform private.check_run(run);
      delete from public.import_changes where run_id = run.id;
      update public.import_rows set (claimed_at, is_takeover, is_shared) = (default, default, default)
      where run_id = run.id and (claimed_at > 'epoch' or is_shared);
      analyze (skip_locked) public.import_rows (run_id, position, listing_id, outcome);
      update public.import_runs set changes_hash = 0 where id = run.id;
    when 'keys' then
      reached := run.step_reached + most_rows * 4;
      perform private.match_by_key(run.id, source, run.step_reached + 1, reached);
      reached := case when reached < run.staged_rows then reached end;
      if reached is null then
        analyze (skip_locked) public.import_rows (listing_id, outcome);
      end if;
    when 'ids' then
      perform private.match_by_id(run, source, parts);
      reached := next_part;
    when 'spaces' then
      perform private.match_by_space(run, source, parts);
      reached := next_part;
    when 'corrections' then
      if source is not null then
        perform private.match_corrections(run, source, parts);
        reached := next_part;
      end if;
    when 'claims' then
      reached := run.step_reached + most_rows * 4;
      perform private.stake_claims(run, source, run.step_reached + 1, reached);
      if private.is_landlords(run) and run.origin <> 'command' then
        perform private.skip_spaces_of_others(run, source, run.step_reached + 1, reached);
      end if;
      reached := case when reached < run.staged_rows then reached end;
    when 'shared' then
      perform private.compare_shared(run, source, shared_parts);
      reached := nullif(run.step_reached + 1, shared_parts);
    when 'changes' then
      -- Nobody reads a command's changes row by row.
      if run.origin in ('browser', 'sync') then
        reached := private.record_import_changes(run, source, most_rows * 2);
      end if;
    when 'edits' then
      reached := private.compare_edits(run, source, most_rows * 2);
    when 'decide' then
      perform private.decide_run(run, source, max_withdrawn_share);
    when 'write', 'withdraw', 'restore' then
      reached := private.write_batch(run, most_rows);
    when 'tidy' then
      delete from public.import_rows where run_id = run.id;
      delete from public.import_changes where run_id = run.id and run.origin = 'command';
    when 'analyze' then
      if (select changed_count * 10 from public.editions) > (select reltuples from pg_catalog.pg_class where oid = 'public.listings'::regclass) then
        analyze (skip_locked) public.listings, public.buildings;
      end if;
    when 'publish' then
      perform private.publish_run(run);
  end case;

  update public.import_runs set
    step = case
      when state <> run.state then 'check'
      when reached is null then steps[array_position(steps, run.step) + 1]
      else run.step
    end,
    step_reached = coalesce(reached, 0)
  where id = run.id;
end
$$;

create or replace function private.tell_landlord(run public.import_runs, template text) returns void
language sql as $$
  insert into public.jobs (kind, key, payload)
  select 'mail', concat_ws(':', template, run.id, user_id), jsonb_build_object('template', template, 'runId', run.id, 'address', email)
  from public.landlord_members where landlord_id = run.landlord_id
  on conflict (key) do nothing
$$;

create or replace function private.tell_of_approval() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  perform private.tell_landlord(new, 'import-decided');
  return null;
end
$$;

create or replace function private.values_for(fields jsonb, data jsonb) returns jsonb
language sql immutable as $$
  select jsonb_object_agg(field, coalesce(data -> field, 'null')) from jsonb_object_keys(fields) as field
$$;

create or replace function private.write_batch(run public.import_runs, most_rows integer) returns integer
language plpgsql as $$
declare
  batch_seconds constant float8 := 0.5;
  began constant timestamptz := clock_timestamp();
  writing public.editions := (select editions from public.editions);
  reached integer := run.step_reached + writing.batch_rows;
  changed integer;
  seconds float8;
begin
  perform set_config('catalogue.edition', writing.id::text, true);
  if run.step = 'write' then
    changed := private.write_staged_rows(writing, run.step_reached + 1, reached);
    perform private.queue_photos(run.id, run.step_reached + 1, reached) where not (run.is_sample and run.origin = 'command');
    reached := case when reached < run.staged_rows then reached end;
  else
    changed := case run.step
      when 'withdraw' then private.unlist_missing_rows(writing)
      else private.put_back_rows(writing, private.undoable_edition(run.undoes))
    end;
    reached := case when changed = writing.batch_rows then reached end;
  end if;
  perform set_config('catalogue.edition', '', true);

  seconds := greatest(extract(epoch from clock_timestamp() - began), batch_seconds / 2);
  update public.editions set
    changed_count = changed_count + changed,
    batch_rows = least(greatest(batch_rows * batch_seconds / seconds, 25), most_rows)
  where id = writing.id;
  perform private.analyze_grown_tables();
  return reached;
end
$$;

create or replace function public.advance_import(import_id uuid, max_withdrawn_share numeric, most_rows integer default 1000)
returns void
language plpgsql security definer
set search_path = '' set statement_timeout = '30s' set default_statistics_target = 30 set work_mem = '32MB' as $$
declare
  run public.import_runs;
  is_staged boolean;
  is_small boolean;
begin
  perform private.lock_catalogue();
  select * into run from public.import_runs where id = coalesce(
    (select run_id from public.editions),
    (select id from public.import_runs where ahead_of = import_id and finished_at is null limit 1), import_id
  ) for update;
  is_staged := run.state = 'staging' and (run.origin = 'command' or run.staged_rows >= greatest(run.expected_rows, 1));
  if public.roll_back_edition() or (run.state = 'applying' or is_staged) is not true then
    return;
  end if;

  -- Only a run from the browser, or one that waits for review, is shown first.
  if is_staged and run.origin <> 'browser' and run.review is null then
    update public.import_runs set state = 'applying' where id = run.id returning * into run;
  end if;
  if run.state = 'applying' and not exists (select from public.editions) then
    insert into public.editions (run_id, run_revision, batch_rows) values (run.id, run.revision, greatest(most_rows / 4, 1));
  end if;
  is_small := run.is_sample and run.origin = 'command' or run.step = 'check' and run.staged_rows * 4 <= most_rows and not exists (
    select from public.source_rows where source_id = (select id from public.sources where name = run.source_name) and is_listed
    offset most_rows / 4
  ) and not exists (
    select from public.former_source_rows where edition = (select id from public.past_editions where run_id = run.undoes)
    offset most_rows / 4
  );

  declare
    next_step public.import_runs := run;
  begin
    loop
      perform private.take_import_step(next_step, max_withdrawn_share, most_rows);
      select * into next_step from public.import_runs where id = run.id and state = run.state;
      exit when not (found and is_small);
    end loop;
  exception
    when sqlstate 'PT409' then
      perform public.stop_import(run.id, run.revision, sqlerrm);
    when data_exception or integrity_constraint_violation or program_limit_exceeded then
      perform public.stop_import(run.id, run.revision, format('Nothing was changed: the database refused a row (%s).', sqlerrm));
  end;
  perform private.stand_by_for(run) where run.origin in ('command', 'removal', 'undo');
end
$$;

create or replace function public.count_tasks(stale_days integer) returns jsonb
language plpgsql stable security definer set search_path = '' set plan_cache_mode = force_custom_plan as $$
begin
  perform private.refuse_non_admin();
  return jsonb_build_object(
    'overdue', (select count(*) from public.conversations where waiting_since is not null and is_overdue),
    'leads', (select count(*) from public.inquiries where status = 'new'),
    'applications', (select count(*) from public.applications where status = 'submitted'),
    'refunds', (select count(*) from public.applications where needs_attention),
    'disputes', (select count(*) from public.applications where has_dispute_due),
    'submissions', (select count(*) from public.submissions where status = 'pending'),
    'reviews', (select count(*) from public.listing_proposals where state = 'waiting')
      + (select count(*) from private.offers_to_review())
      + (select count(*) from public.import_runs where review = 'waiting'),
    'rents', (select count(*) from private.managed_listings('{"only": "held-rent"}') where publication = 'published'),
    'reports', (select count(distinct listing_id) from public.listing_reports),
    'sources', cardinality(public.failing_sources()),
    'clashes', (select count(*) from private.open_clashes(null)),
    'jobs', (select count(*) from public.jobs where state <> 'done' and last_error is not null and not is_dismissed),
    'stale', (select count(*) from private.stale_listings(stale_days)),
    'wanted', (select count(*) from private.posts_with_unread_notes()),
    'artists', (select count(*) from public.artists where status = 'pending'),
    'questions', (select count(distinct wording) from public.unknown_questions)
  );
end
$$;

create or replace function public.decline_import(import_id uuid, seen_revision integer, reason text) returns void
language plpgsql set search_path = '' as $$
declare
  run public.import_runs;
begin
  select * into run from public.import_runs where id = import_id and revision = seen_revision and review = 'waiting' for update;
  if not found then
    raise sqlstate 'PT409' using message = 'This has been decided, replaced or taken back meanwhile. Reload the page.';
  end if;
  perform public.discard_imports(array[import_id]);
  update public.import_runs set review = 'declined', reply = reason where id = import_id;
  perform private.tell_landlord(run, 'import-decided');
end
$$;

create or replace function public.delete_expired_rows() returns void
language sql set search_path = '' as $$
  delete from public.presence where online_at < now() - interval '5 minutes';
  delete from public.rate_limits where resets_at < now();
  delete from public.jobs where state = 'done' and finished_at < now() - interval '30 days';
  -- A run that lost its rows while it was applied would withdraw them.
  delete from public.import_rows where run_id in (
    select id from public.import_runs
    where started_at < now() - interval '1 day' and state <> 'applying' and review is distinct from 'waiting'
      and exists (select from public.import_rows where run_id = import_runs.id)
    for update skip locked
  );
$$;

create or replace function public.discard_imports(import_ids uuid[]) returns integer
language plpgsql set search_path = '' as $$
declare
  discarded uuid[];
begin
  with ended as (
    update public.import_runs set state = 'discarded', revision = revision + 1, finished_at = clock_timestamp()
    where id = any (import_ids) and finished_at is null and (origin in ('browser', 'sync') or review = 'waiting')
    returning id
  )
  select array_agg(id) into discarded from ended;
  perform private.clear_staging(id) from unnest(discarded) as id;
  return coalesce(cardinality(discarded), 0);
end
$$;

create or replace function public.request_apply(
  import_id uuid, seen_revision integer, confirmed boolean, max_withdrawn_share numeric, separate boolean default false,
  by_desk boolean default false, choices jsonb default '{}', rest text default null
) returns boolean
language plpgsql set search_path = '' as $$
declare
  run public.import_runs;
begin
  select * into run from public.import_runs where id = import_id for update;
  if run.state in ('applying', 'published') or not by_desk and run.review = 'waiting' and private.is_unapproved(run) then
    return false;
  elsif run.state is distinct from 'previewed' or run.revision <> seen_revision then
    raise sqlstate 'PT409' using message = 'This preview is out of date, so nothing was changed. Reload the page.';
  elsif run.counts ? 'repeats' and not separate then
    raise sqlstate 'PT400' using message = 'Update that source, or tick the box to keep both.', hint = 'separate';
  elsif private.is_large_withdrawal(run.counts, max_withdrawn_share) and not confirmed then
    raise sqlstate 'PT400' using message = 'Tick the box to confirm the withdrawals.', hint = 'confirmed';
  end if;

  perform private.record_choices(run, by_desk, choices, rest);
  update public.import_runs set state = 'applying', revision = revision + 1, is_confirmed = confirmed, is_separate = separate,
    review = case when by_desk and (review = 'waiting' or private.is_unapproved(run)) then 'approved' end
  where id = import_id returning * into run;
  perform private.queue_import_step(run);
  return true;
end
$$;

create or replace function public.request_preview(import_id uuid, seen_revision integer, choices jsonb) returns void
language plpgsql set search_path = '' as $$
declare
  run public.import_runs;
begin
  update public.import_runs set
    state = 'staging', revision = revision + 1, started_at = now(),
    source_name = choices ->> 'name', options = choices -> 'options', sync_minutes = (choices ->> 'syncMinutes')::integer,
    expected_rows = 0, staged_rows = 0, report = '{}', counts = null, preview_key = null, was_stale = false, is_separate = false,
    landlord_email = case
      when submission_id is not null then landlord_email
      else (select landlord_email from public.sources where name = choices ->> 'name')
    end
  where id = import_id and revision = seen_revision and origin = 'browser' and state in ('mapping', 'staging', 'previewed')
  returning * into run;
  if not found then
    raise sqlstate 'PT409' using message = 'This import was changed in another tab or by someone else. Reload the page.';
  end if;

  perform private.refuse_foreign_source(run);
  perform private.clear_staging(import_id);
  perform private.queue_import_step(run);
end
$$;

create or replace function public.settle_clash(clash_key text, chosen text, landlord uuid default null) returns jsonb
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

create or replace function public.standing_run(source text) returns setof public.import_runs
language sql stable set search_path = '' as $$
  select * from public.import_runs as run
  where source_name = source and (state = 'published' or origin = 'sync' and state in ('failed', 'previewed') and review is null and not exists (
    select from public.import_runs where source_name = source and origin = 'sync' and sheet_hash is not null and started_at > run.started_at
  ))
  order by coalesce(finished_at, started_at) desc limit 1
$$;

create or replace function public.start_removal(source uuid) returns jsonb
language plpgsql set search_path = '' set plan_cache_mode = force_custom_plan as $$
declare
  removed public.sources := private.lock_sheet_source(source);
  run public.import_runs;
begin
  perform public.discard_imports(array(
    select id from public.import_runs where source_name = removed.name and finished_at is null
  ));
  select * into run from public.import_runs where source_name = removed.name and origin = 'removal' and state = 'applying';
  if not found then
    insert into public.import_runs (source_name, origin, state, is_confirmed, is_sample)
    values (removed.name, 'removal', 'applying', true, removed.is_sample)
    returning * into run;
    perform private.stand_by_for(run);
  end if;
  return jsonb_build_object('runId', run.id, 'name', removed.name, 'withdrawn', (
    select count(*) from private.shown_listings() where publication = 'published' and id in (
      select coalesce(merged_into, id) from private.shown_source_rows() join public.listings on id = listing_id
      where is_listed group by 1 having bool_and(source_id = source)
    )
  ));
end
$$;

create or replace function public.start_sync(source uuid, admin_email text default null, delay_seconds integer default 0)
returns uuid
language plpgsql set search_path = '' as $$
declare
  linked public.sources;
  run public.import_runs;
begin
  update public.sources set synced_at = now() where id = source and url is not null returning * into linked;
  if not found then
    return null;
  end if;

  select * into run from public.import_runs
  where source_name = linked.name and origin = 'sync' and state in ('fetching', 'staging', 'applying');
  if not found then
    insert into public.import_runs (source_name, source_url, options, state, origin, started_by, landlord_email, landlord_id, is_sample)
    values (
      linked.name, linked.url, linked.options, 'fetching', 'sync', admin_email, linked.landlord_email, linked.landlord_id, linked.is_sample
    )
    returning * into run;
    perform private.queue_import_step(run, delay_seconds);
  end if;
  return run.id;
end
$$;

create or replace function public.start_undo(import_id uuid, admin_email text default null, landlord uuid default null) returns uuid
language plpgsql set search_path = '' as $$
declare
  waits constant boolean := exists (select from public.landlords where id = landlord and is_reviewed);
  run public.import_runs;
begin
  perform private.lock_catalogue();
  perform private.undoable_edition(import_id);
  select * into run from public.import_runs where undoes = import_id and finished_at is null;
  if not found then
    insert into public.import_runs (source_name, origin, state, undoes, started_by, is_sample, landlord_id, review)
    select source_name, 'undo', case when waits then 'previewed' else 'applying' end, id, admin_email, is_sample, landlord,
      case when waits then 'waiting' end
    from public.import_runs where id = import_id
    returning * into run;
    perform private.stand_by_for(run);
    perform private.tell_desk_of_reviews() where waits;
  elsif run.review = 'waiting' and not waits then
    update public.import_runs set state = 'applying', review = case when landlord is null then 'approved' end
    where id = run.id returning * into run;
    perform private.stand_by_for(run);
  end if;
  return run.id;
end
$$;

create or replace function public.tend_imports() returns void
language plpgsql set search_path = '' as $$
begin
  -- First, since it may take the catalogue's lock.
  perform public.erase_undone_listings();
  perform public.stop_import(id, revision, 'The import was interrupted. Nothing was changed.')
  from public.import_runs as run
  where finished_at is null and (state = 'applying' or origin <> 'command' and state in ('fetching', 'staging'))
    and not exists (
      select from public.jobs where kind = 'import' and state = 'waiting' and payload ->> 'runId' = run.id::text
    );
  -- delete_expired_rows has emptied their staging.
  perform public.stop_import(id, revision, 'The preview is over a day old. Nothing was changed. Preview it again.')
  from public.import_runs
  where finished_at is null and origin = 'browser' and state = 'previewed' and review is null and started_at < now() - interval '1 day';
  perform public.discard_imports(array(
    select id from public.import_runs where finished_at is null and review is null and started_at < now() - interval '7 days'
  ));

  insert into public.jobs (kind, key, payload)
  select 'import', concat_ws(':', 'roll-back', id, date_trunc('minute', now())), '{}' from private.abandoned_edition()
  on conflict (key) do nothing;
  perform private.forget_former_rows();

  perform public.start_sync(id) from (
    select id from public.sources
    where url is not null and not is_paused
      and greatest(synced_at, imported_at) + make_interval(mins => sync_minutes) <= now()
    for update skip locked
  ) as due;
end
$$;

create or replace function public.waiting_reviews() returns jsonb
language sql stable set search_path = '' as $$
  select coalesce(jsonb_agg(jsonb_build_object('landlord', name, 'total', total) order by since), '[]')
  from (
    select landlord_id, count(*) as total, min(since) as since
    from (
      select landlord_id, sent_at as since from public.listing_proposals where state = 'waiting'
      union all
      select landlord_id, created_at from private.offers_to_review()
      union all
      select landlord_id, started_at from public.import_runs where review = 'waiting'
    ) as changes
    group by landlord_id
  ) as waiting
  join public.landlords on id = landlord_id
$$;

alter table public.import_changes
  add constraint import_changes_remark_check
    check (remark = ANY (ARRAY['deleted'::text, 'shared'::text, 'returning'::text, 'takeover'::text, 'withheld'::text]));

alter table public.import_runs
  add constraint import_runs_landlord_id_fkey foreign key (landlord_id) references public.landlords(id) on delete
    set null;

alter table public.import_runs
  add constraint import_runs_review_check
    check (review = ANY (ARRAY['waiting'::text, 'approved'::text, 'declined'::text]));

create index import_edits_listing on public.import_edits (listing_id);

create index import_edits_open on public.import_edits (run_id) where is_open;

create index import_runs_landlord on public.import_runs (landlord_id, started_at desc) where landlord_id is not null;

create index import_runs_waiting on public.import_runs (started_at) where review = 'waiting';

create trigger tell_of_approval after update of state on public.import_runs
  for each row when (new.review = 'approved' and new.state = 'published' and old.state <> 'published')
  execute function private.tell_of_approval();

create trigger discard_runs before delete on public.landlords
  for each row execute function private.discard_landlords_runs();

create policy "members read their own" on public.import_changes for select to authenticated
  using (run_id in (select id from public.import_runs where landlord_id = (select public.my_landlord())));

create policy "admins read" on public.import_edits for select to authenticated using ((select public.is_admin()));

create policy "members read their own" on public.import_edits for select to authenticated
  using (run_id in (select id from public.import_runs where landlord_id = (select public.my_landlord())));

create policy "members read their own" on public.import_problems for select to authenticated
  using (run_id in (select id from public.import_runs where landlord_id = (select public.my_landlord())));

create policy "members read their own" on public.import_rows for select to authenticated
  using (run_id in (select id from public.import_runs where landlord_id = (select public.my_landlord())));

create policy "members read their own" on public.import_runs for select to authenticated
  using (landlord_id = (select public.my_landlord()));
revoke all on function private.compare_edits(public.import_runs, uuid, integer) from public;
grant execute on function private.compare_edits(public.import_runs, uuid, integer) to service_role;
revoke all on function private.count_edits(uuid) from public;
grant execute on function private.count_edits(uuid) to service_role;
revoke all on function private.count_takeovers(public.import_runs) from public;
grant execute on function private.count_takeovers(public.import_runs) to service_role;
revoke all on function private.discard_landlords_runs() from public;
grant execute on function private.discard_landlords_runs() to service_role;
revoke all on function private.edited_part(text) from public;
grant execute on function private.edited_part(text) to service_role;
revoke all on function private.is_landlords(public.import_runs) from public;
grant execute on function private.is_landlords(public.import_runs) to service_role;
revoke all on function private.is_unapproved(public.import_runs) from public;
grant execute on function private.is_unapproved(public.import_runs) to service_role;
revoke all on function private.landlord_behind(public.import_runs) from public;
grant execute on function private.landlord_behind(public.import_runs) to service_role;
revoke all on function private.needs_review(public.import_runs, uuid) from public;
grant execute on function private.needs_review(public.import_runs, uuid) to service_role;
revoke all on function private.own_sources(public.import_runs) from public;
grant execute on function private.own_sources(public.import_runs) to service_role;
revoke all on function private.preference_against(public.source_rows, public.sources, uuid) from public;
grant execute on function private.preference_against(public.source_rows, public.sources, uuid) to service_role;
revoke all on function private.record_choices(public.import_runs, boolean, jsonb, text) from public;
grant execute on function private.record_choices(public.import_runs, boolean, jsonb, text) to service_role;
revoke all on function private.refuse_too_many_sources(public.import_runs) from public;
grant execute on function private.refuse_too_many_sources(public.import_runs) to service_role;
revoke all on function private.release_edits(public.import_edits[]) from public;
grant execute on function private.release_edits(public.import_edits[]) to service_role;
revoke all on function private.replace_waiting(public.import_runs) from public;
grant execute on function private.replace_waiting(public.import_runs) to service_role;
revoke all on function private.restore_edits(public.editions, uuid) from public;
grant execute on function private.restore_edits(public.editions, uuid) to service_role;
revoke all on function private.send_for_review(public.import_runs, uuid) from public;
grant execute on function private.send_for_review(public.import_runs, uuid) to service_role;
revoke all on function private.settle_edits(public.editions) from public;
grant execute on function private.settle_edits(public.editions) to service_role;
revoke all on function private.start_departures(public.import_runs, uuid) from public;
grant execute on function private.start_departures(public.import_runs, uuid) to service_role;
revoke all on function private.tell_landlord(public.import_runs, text) from public;
grant execute on function private.tell_landlord(public.import_runs, text) to service_role;
revoke all on function private.tell_of_approval() from public;
grant execute on function private.tell_of_approval() to service_role;
revoke all on function private.values_for(jsonb, jsonb) from public;
grant execute on function private.values_for(jsonb, jsonb) to service_role;
revoke all on function public.decline_import(uuid, integer, text) from public;
grant execute on function public.decline_import(uuid, integer, text) to service_role;
revoke all
  on function public.request_apply(uuid, integer, boolean, numeric, boolean, boolean, jsonb, text)
  from public;
grant execute
  on function public.request_apply(uuid, integer, boolean, numeric, boolean, boolean, jsonb, text)
  to service_role;
revoke all on function public.settle_clash(text, text, uuid) from public;
grant execute on function public.settle_clash(text, text, uuid) to service_role;
revoke all on function public.source_photos(uuid, integer, integer) from service_role;
grant execute on function public.source_photos(uuid, integer, integer) to service_role;
revoke all on function public.start_undo(uuid, text, uuid) from public;
grant execute on function public.start_undo(uuid, text, uuid) to service_role;
grant select on table public.import_edits to authenticated;
grant all on table public.import_edits to service_role;

create or replace function private.open_clashes(landlord uuid) returns setof public.import_edits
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

create or replace function public.open_clashes(take integer, landlord uuid default null) returns jsonb
language sql stable set search_path = '' as $$
  with waiting as materialized (select * from private.open_clashes(landlord))
  select jsonb_build_object('total', (select count(*) from waiting), 'clashes', (
    select coalesce(jsonb_agg(page), '[]') from (select * from waiting order by position, key limit take) as page
  ))
$$;
revoke all on function private.open_clashes(uuid) from public;
grant execute on function private.open_clashes(uuid) to service_role;
revoke all on function public.open_clashes(integer, uuid) from public;
grant execute on function public.open_clashes(integer, uuid) to service_role;
