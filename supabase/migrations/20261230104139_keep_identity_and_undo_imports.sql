revoke all on function public.listing_flow() from authenticated;
revoke all on function public.source_summaries(uuid[]) from authenticated;

alter table public.import_changes
  drop constraint import_changes_remark_check;

alter table public.import_runs
  drop constraint import_runs_origin_check;

alter table public.import_runs
  drop constraint import_runs_state_check;

alter table public.listings
  drop constraint listings_publication_check;

drop function private.best_rows(uuid[]);

drop function private.changed_fields(uuid, jsonb, jsonb);

drop function private.may_share_floor(jsonb, jsonb);

drop function private.skip_spaces_of_others(uuid, uuid, integer, integer);

drop function public.request_apply(uuid, integer, boolean, numeric);

create table public.past_editions (
  id uuid primary key,
  run_id uuid not null unique references public.import_runs on delete cascade,
  source_id uuid not null references public.sources on delete cascade,
  opened_at timestamptz not null,
  closed_at timestamptz not null default clock_timestamp(),
  -- Later edits record their events under the same edition.
  last_event_id bigint not null,
  -- A row of sources, or null for its first import.
  former_source jsonb,
  -- By building, the columns that it changed, as {before, after}.
  buildings jsonb not null
);

alter table public.past_editions
  enable row level security;

create table public.shelved_overrides (
  listing_id uuid not null references public.listings on delete cascade,
  claimed_at timestamptz not null,
  field text not null,
  value jsonb not null,
  edited_by uuid references auth.users on delete set null,
  edited_at timestamptz not null,
  primary key (listing_id, claimed_at, field)
);

alter table public.shelved_overrides
  enable row level security;

alter table public.former_listings
  add column claimed_at timestamp with time zone not null default '1970-01-01 00:00:00+00'::timestamp with time zone;

alter table public.former_source_rows
  add column listing_id uuid;

alter table public.import_rows
  add column claimed_at timestamp with time zone not null default '1970-01-01 00:00:00+00'::timestamp with time zone;

alter table public.import_rows
  add column is_takeover boolean not null default false;

alter table public.import_rows
  add column is_shared boolean not null default false;

alter table public.import_runs
  add column undoes uuid;

alter table public.import_runs
  add column is_separate boolean not null default false;

alter table public.listings
  add column claimed_at timestamp with time zone not null default '1970-01-01 00:00:00+00'::timestamp with time zone;

alter table public.source_rows
  add column claimed_at timestamp with time zone not null default '1970-01-01 00:00:00+00'::timestamp with time zone;

alter table public.source_rows
  add column is_displaced boolean not null default false;

create or replace function private.after_publishing(run public.import_runs) returns void
language plpgsql as $$
declare
  source uuid := (select id from public.sources where name = run.source_name);
begin
  if run.origin = 'browser' then
    update public.sources set landlord_email = run.landlord_email,
      sync_minutes = case when run.source_url is null then sync_minutes else run.sync_minutes end
    where id = source;
  end if;
  if run.submission_id is not null then
    perform public.approve_submission(run.submission_id, jsonb_build_object('source_id', source));
  end if;

  -- A sync that is under way or waiting would bring back what this run replaced.
  perform public.discard_imports(array(
    select id from public.import_runs where source_name = run.source_name and origin = 'sync' and finished_at is null
  ));
  -- Of the syncs that found nothing new, only the last is worth reading.
  delete from public.import_runs as quiet
  where source_name = run.source_name and origin = 'sync' and state = 'published' and id <> run.id
    and counts @> '{"added": 0, "changed": 0, "withdrawn": 0}' and not exists (select from public.past_editions where run_id = quiet.id);
end
$$;

create or replace function private.check_run(run public.import_runs) returns void
language plpgsql as $$
begin
  if run.origin = 'undo' then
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

create or replace function private.compare_shared(run public.import_runs, source uuid, parts integer) returns void
language plpgsql set plan_cache_mode = force_custom_plan as $$
begin
  if not exists (select from public.sources where id is distinct from source and not is_sample and removed_at is null)
    and not exists (select from public.listings where merged_into is not null)
  then
    return;
  end if;

  with merges as materialized (
    select id, merged_into from public.listings where merged_into is not null
  ), heads as materialized (
    select distinct coalesce(merged_into, listing_id) as head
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
  ), members as materialized (
    select head, head as listing_id from heads union all select head, id from heads join merges on merged_into = head
  ), staged as materialized (
    select head, arriving.*, row_number() over (partition by head order by listing_id = head desc, position) = 1 as is_first
    from members join public.import_rows as arriving using (listing_id) where run_id = run.id
  ), leaving as materialized (
    select distinct on (head) head, position, listing_id, data, claimed_at
    from members join private.leaving_rows(run.id, source) using (listing_id) order by head, listing_id = head desc, position
  ), rivals as (
    select head, listing_id, known.claimed_at, preference, changed_at, known.position,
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
    join private.best_rows(array(select head from heads)) as best on best.listing_id = heads.head
    join public.listings on id = heads.head
    left join winners using (head)
  ), described as materialized (
    select effects.*, fields,
      case when after is null then 'withdrawn' when not was_listed then 'added' when fields <> '[]' then 'changed' end as outcome
    from effects, lateral (
      select case
        when was_listed and (before <> after or changes_hands) then private.changed_fields(head, before, after, changes_hands) else '[]'
      end as fields offset 0
    ) as compared
  ), recorded as (
    insert into public.import_changes (run_id, outcome, position, sheet_row, listing_id, space, fields, remark)
    select run.id, described.outcome, coalesce(staged.position, -leaving.position), staged.sheet_row, described.head,
      case described.outcome
        when 'added' then private.returning_summary(described.head, after, changes_hands)
        else private.space_summary(coalesce(after, before))
      end,
      fields,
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

create or replace function private.count_import(import_id uuid, source uuid) returns jsonb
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

create or replace function private.decide_run(run public.import_runs, source uuid, max_withdrawn_share numeric) returns void
language plpgsql as $$
declare
  repeats constant jsonb := case
    when run.origin in ('command', 'browser') and run.submission_id is null then private.repeated_source(run, source)
  end;
  found_counts constant jsonb := private.count_import(run.id, source) || jsonb_strip_nulls(jsonb_build_object('repeats', repeats));
  is_unconfirmed constant boolean := private.is_large_withdrawal(found_counts, max_withdrawn_share) and not run.is_confirmed
    or repeats is not null and not run.is_separate;
begin
  if run.landlord_email is not null and run.expected_rows = 0 then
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
    and (run.preview_key, run.counts - 'listedBefore') <> (run.changes_hash::text, found_counts - 'listedBefore')
  then
    update public.import_runs set state = 'previewed', was_stale = true, revision = revision + 1 where id = run.id;
  else
    with added as (
      insert into public.sources (name, is_sample) select run.source_name, run.is_sample where source is null returning id
    )
    update public.editions set source_id = coalesce(source, (select id from added)), is_new_source = source is null
    where run_id = run.id;
    return;
  end if;
  delete from public.editions where run_id = run.id;
end
$$;

create or replace function private.field_columns() returns text[]
language sql stable as $$
  select array_agg(attname::text order by attnum) from pg_catalog.pg_attribute
  where attrelid = 'public.listings'::regclass and attnum > 0 and not attisdropped and attgenerated = ''
    and attname <> all (array[
      'id', 'slug', 'building_id', 'publication', 'merged_into', 'map_latitude', 'map_longitude', 'is_approximate',
      'include_in_comps', 'photos', 'floor_plan', 'sheet_order', 'pinned_until', 'search_text', 'is_sample',
      'submitted_at', 'updated_at', 'edit_version', 'edition', 'claimed_at'
    ])
$$;

create or replace function private.finish_undo(run public.import_runs, undoing public.editions) returns void
language plpgsql as $$
declare
  past constant public.past_editions := private.undoable_edition(run.undoes);
  former constant public.sources := jsonb_populate_record(null::public.sources, past.former_source);
begin
  perform private.forget_edition(past, undoing);
  update public.import_runs set state = 'undone' where id = run.undoes;
  update public.import_runs set state = 'published', finished_at = clock_timestamp() where id = run.id;
  perform public.discard_imports(array(
    select id from public.import_runs where source_name = run.source_name and origin = 'sync' and finished_at is null
  ));

  delete from public.past_editions where id = past.id;
  if past.former_source is null then
    delete from public.sources where id = past.source_id;
  else
    update public.sources set
      (url, options, landlord_email, imported_at) = (former.url, former.options, former.landlord_email, former.imported_at),
      is_paused = is_paused or former.url is not null
    where id = past.source_id;
  end if;
end
$$;

create or replace function private.follow_claims(listing_ids uuid[]) returns void
language plpgsql set plan_cache_mode = force_custom_plan as $$
declare
  claimed constant uuid[] := array(
    select id from public.listings where claimed_at > 'epoch' and id in (select unnest(listing_ids))
    union
    select listing_id from public.source_rows where claimed_at > 'epoch' and listing_id in (select unnest(listing_ids))
  );
begin
  if claimed = '{}' then
    return;
  end if;

  -- No sheet would ever withdraw what was typed in for the earlier landlord.
  update public.source_rows as by_hand set is_listed = is_displaced, is_displaced = is_listed
  where source_id = (select id from public.sources where is_manual) and listing_id = any (claimed)
    and case
      when exists (select from public.source_rows where listing_id = by_hand.listing_id and claimed_at > by_hand.changed_at)
      then is_listed else is_displaced
    end;

  with passed as materialized (
    select id, listings.claimed_at as former_claim, speaking.claimed_at as claim
    from public.listings, lateral (
      select claimed_at from public.source_rows where listing_id = listings.id
      order by is_listed desc, case when is_listed then claimed_at end desc, changed_at desc limit 1
    ) as speaking
    where id = any (claimed) and listings.claimed_at <> speaking.claimed_at
  ), taken as (
    delete from public.listing_overrides using passed where listing_id = id and not private.outlives_landlord(field)
    returning listing_id, former_claim, field, value, edited_by, edited_at
  ), shelved as (
    insert into public.shelved_overrides (listing_id, claimed_at, field, value, edited_by, edited_at) select * from taken
  )
  update public.listings set claimed_at = claim from passed where listings.id = passed.id;

  with returned as (
    delete from public.shelved_overrides as shelved using public.listings
    where id = listing_id and id = any (claimed) and listings.claimed_at = shelved.claimed_at
    returning listing_id, field, value, edited_by, edited_at
  )
  insert into public.listing_overrides (listing_id, field, value, edited_by, edited_at) select * from returned;
end
$$;

create or replace function private.forget_edition(past public.past_editions, undoing public.editions) returns void
language plpgsql set plan_cache_mode = force_custom_plan as $$
declare
  touched constant uuid[] := array(select id from public.listings where edition = undoing.id and publication <> 'undone');
  eventful uuid[];
begin
  delete from public.listing_events where edition = undoing.id;
  with own as (
    delete from public.listing_events where edition = past.id and id <= past.last_event_id returning *
  ), false_drops as (
    delete from public.listing_news as news using own
    where news.listing_id = own.listing_id and kind = 'drop' and previous_rent = own.rent and occurred_at > past.closed_at
  ), mended as (
    update public.listing_events as later set
      rent = case when later.rent is not distinct from own.rent then instead.rent else later.rent end,
      status = case when later.status is not distinct from own.status then instead.status else later.status end,
      publication = case when later.publication = own.publication then instead.publication else later.publication end
    from own, lateral (
      (
        select rent, status, publication, true as is_earlier from public.listing_events
        where listing_id = own.listing_id and id < own.id and edition is distinct from past.id order by id desc limit 1
      )
      union all
      select rent, status, own.publication, false from public.listings where id = own.listing_id
      order by is_earlier desc limit 1
    ) as instead
    where later.listing_id = own.listing_id and later.id > past.last_event_id
    returning later.listing_id
  )
  select array_agg(distinct listing_id) into eventful from mended;

  delete from public.listing_events where id in (
    select id from (
      select id, (rent, status, publication) is not distinct from lag((rent, status, publication))
        over (partition by listing_id order by occurred_on, id) as is_repeat
      from public.listing_events where listing_id = any (eventful)
    ) as history
    where is_repeat and id > past.last_event_id
  );
  perform private.record_standing(touched);

  delete from public.listing_news using public.listings
  where listings.id = listing_id and edition = undoing.id
    and (occurred_at between past.opened_at and past.closed_at or occurred_at >= undoing.opened_at);
end
$$;

create or replace function private.forget_former_rows() returns void
language sql as $$
  with recursive held (id) as (
    (select edition from public.former_source_rows order by edition limit 1)
    union all
    select (select edition from public.former_source_rows where edition > held.id order by edition limit 1) from held where id is not null
  )
  delete from public.former_source_rows
  where edition = any (array(select id from held except select id from public.editions except select id from public.past_editions))
$$;

create or replace function private.is_same_landlord(one jsonb, other jsonb) returns boolean
language sql immutable as $$
  select coalesce(
    nullif(lower(one ->> 'email') = lower(other ->> 'email'), false),
    lower(one ->> 'company') = lower(other ->> 'company'),
    lower(one ->> 'email') = lower(other ->> 'email'),
    one ->> 'phone' = other ->> 'phone',
    lower(one ->> 'name') = lower(other ->> 'name')
  )
$$;

create or replace function private.keep_by_hand(listing_ids uuid[], listed boolean) returns void
language sql as $$
  insert into public.source_rows
    (source_id, row_key, listing_id, building_key, floor_key, space_key, position, preference, is_listed, data, claimed_at)
  select (select private.manual_source()), 'id:' || listings.id, listings.id, buildings.key, '', 'id:' || listings.id, 9999, -1, listed,
    private.standing_data(listings.id), listings.claimed_at
  from public.listings join public.buildings on buildings.id = building_id
  where listings.id = any (listing_ids)
  on conflict (source_id, row_key) do update set
    (is_listed, data, claimed_at, is_displaced, changed_at) = (excluded.is_listed, excluded.data, excluded.claimed_at, false, now())
$$;

create or replace function private.keep_for_undo(written public.editions) returns void
language plpgsql as $$
declare
  kept_for_a_source constant integer := 5;
begin
  insert into public.past_editions (id, run_id, source_id, opened_at, last_event_id, former_source, buildings)
  values (
    written.id, written.run_id, written.source_id, written.opened_at, (select coalesce(max(id), 0) from public.listing_events),
    (select to_jsonb(sources) from public.sources where id = written.source_id and not written.is_new_source),
    (
      select coalesce(jsonb_object_agg(id, jsonb_build_object('before', former, 'after', (
        select jsonb_object_agg(key, value) from jsonb_each(to_jsonb(buildings)) where former ? key
      ))), '{}')
      from public.former_buildings join public.buildings using (id)
    )
  );
  delete from public.past_editions where id in (
    select id from public.past_editions where source_id = written.source_id order by closed_at desc offset kept_for_a_source
  );
end
$$;

create or replace function private.keep_last_status(listing_ids uuid[]) returns void
language sql set plan_cache_mode = force_custom_plan as $$
  update public.source_rows as by_hand
  set data = by_hand.data || jsonb_build_object('status', gone.data -> 'status', 'status_note', gone.data -> 'status_note')
  from (
    select distinct on (listing_id) listing_id, data, changed_at, claimed_at from public.source_rows
    where not is_listed and listing_id in (select unnest(listing_ids)) order by listing_id, changed_at desc
  ) as gone
  where by_hand.source_id = (select id from public.sources where is_manual) and by_hand.listing_id = gone.listing_id
    and by_hand.claimed_at = gone.claimed_at and by_hand.changed_at < gone.changed_at
    and gone.data ->> 'status' <> by_hand.data ->> 'status'
$$;

create or replace function private.listed_elsewhere(listing uuid, source uuid) returns boolean
language sql stable as $$
  select exists (select from public.source_rows where listing_id = listing and source_id is distinct from source and is_listed)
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
      and (known.source_id = source or run.landlord_email is null) and known.building_key not like 'sample:%'
      and not exists (select from public.import_rows where run_id = run.id and listing_id = known.listing_id)
    order by staged.position, known.is_listed desc, known.data = staged.data desc
  )
  update public.import_rows as staged set listing_id = matches.listing_id, outcome = matches.outcome
  from matches where staged.run_id = run.id and staged.position = matches.position;
end
$$;

create or replace function private.match_by_space(run public.import_runs, source uuid, parts integer) returns void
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

create or replace function private.match_corrections(run public.import_runs, source uuid, parts integer) returns void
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

create or replace function private.outcome_of(known public.source_rows, data jsonb) returns text
language sql stable as $$
  select case
    when known.is_listed then case when known.data = data then 'unchanged' else 'changed' end
    when private.listed_elsewhere(known.listing_id, null) then 'changed'
    else 'added'
  end
$$;

create or replace function private.outlives_landlord(field text) returns boolean
language sql immutable as $$
  select field in (
    'address', 'unit', 'floor', 'neighborhood', 'neighborhood_slug', 'borough', 'postal_code', 'latitude', 'longitude',
    'subway', 'ferry', 'building_key', 'space_key', 'include_in_comps'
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

create or replace function private.premises(space_key text, floor_key text, data jsonb)
returns table (suite text, floor text, likely_floor text, size integer)
language sql immutable as $$
  select suite, nullif(floor_key, ''), coalesce(nullif(floor_key, ''), substring(suite from '^(\d{1,2})\d\d[a-z]*$')),
    (data ->> 'square_feet')::integer
  from substring(space_key from '\|suite:(.*)$') as suite
$$;

create or replace function private.publish_run(run public.import_runs) returns void
language plpgsql as $$
declare
  written constant public.editions := (select editions from public.editions);
  is_sample_cleared boolean := false;
begin
  if written.changed_count > 0 and run.origin in ('command', 'browser', 'sync') and not run.is_sample then
    perform private.keep_for_undo(written);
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

  if run.is_sample then
    perform private.add_sample_details(written.source_id);
  else
    is_sample_cleared := private.replace_sample(written.opened_at);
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

create or replace function private.put_back_rows(writing public.editions, past public.past_editions) returns integer
language plpgsql set plan_cache_mode = force_custom_plan as $$
declare
  keys text[];
  ids uuid[];
  touched uuid[];
begin
  select array_agg(row_key order by row_key), array_agg(listing_id) into keys, ids from (
    select kept.row_key, known.listing_id from public.former_source_rows as kept, lateral (
      select listing_id from public.source_rows where source_id = writing.source_id and row_key = kept.row_key offset 0
    ) as known
    where edition = past.id and kept.row_key > writing.last_key_withdrawn
      and not exists (select from public.former_source_rows where edition = writing.id and row_key = kept.row_key offset 0)
    order by kept.row_key limit writing.batch_rows
  ) as batch;
  if keys is null then
    return 0;
  end if;
  update public.editions set last_key_withdrawn = keys[cardinality(keys)] where id = writing.id;

  with taken as (delete from public.source_rows where source_id = writing.source_id and row_key = any (keys) returning *)
  insert into public.former_source_rows (edition, row_key, listing_id, former)
  select writing.id, row_key, listing_id, to_jsonb(taken) from taken;
  -- By listing, since a corrected space had another key.
  with returned as (
    insert into public.source_rows
    select known.* from public.former_source_rows as kept, jsonb_populate_record(null::public.source_rows, former) as known
    where edition = past.id and kept.listing_id = any (ids)
    returning row_key
  )
  insert into public.former_source_rows (edition, row_key) select writing.id, row_key from returned on conflict do nothing;

  if past.buildings <> '{}' then
    update public.buildings set (neighborhood, neighborhood_slug, postal_code, latitude, longitude) = (
      select neighborhood, neighborhood_slug, postal_code,
        coalesce(latitude, geocoded_latitude), coalesce(longitude, geocoded_longitude)
      from jsonb_populate_record(buildings, change -> 'before')
    )
    from jsonb_each(past.buildings) as changed (building, change)
    where id = building::uuid and id in (select building_id from public.listings where id = any (ids))
      and to_jsonb(buildings) @> (change -> 'after');
  end if;

  touched := array(select distinct unnest(array[id, coalesce(merged_into, id)]) from public.listings where id = any (ids));
  update public.listings set publication = 'undone'
  where publication in ('published', 'withdrawn')
    and id in (select unnest(touched) except select listing_id from private.best_rows(touched));
  perform private.resolve_listings(ids);
  -- The page of a space that is withdrawn again must not show what the import said of it.
  perform private.write_listings(array(select unnest(touched) except select unnest(private.listed_among(touched))), relist => false);
  return cardinality(keys);
end
$$;

create or replace function private.record_import_changes(run public.import_runs, source uuid, take integer) returns integer
language plpgsql set plan_cache_mode = force_custom_plan as $$
declare
  import_id constant uuid := run.id;
  first_position constant integer := run.step_reached + 1;
  last_position constant integer := run.step_reached + take;
begin
  insert into public.import_changes (run_id, outcome, position, sheet_row, listing_id, space, fields, remark)
  select import_id, outcome, position, sheet_row, listing_id,
    case
      when outcome = 'added' and listing_id is not null then private.returning_summary(listing_id, staged.data, is_takeover)
      else private.space_summary(staged.data)
    end,
    case when outcome = 'added' then '[]' else private.changed_fields(listing_id, (
      select data from public.source_rows where listing_id = staged.listing_id and is_listed limit 1
    ), staged.data, is_takeover) end,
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

create or replace function private.record_standing(listing_ids uuid[]) returns void
language sql set plan_cache_mode = force_custom_plan as $$
  insert into public.listing_events (listing_id, occurred_on, rent, status, publication)
  select id, private.new_york_date(now()), rent, status, publication from public.listings
  where id in (select unnest(listing_ids)) and (rent, status, publication) is distinct from (
    select (last.rent, last.status, last.publication) from public.listing_events as last
    where listing_id = listings.id order by occurred_on desc, last.id desc limit 1
  )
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
  join public.sources on id = source_id and not is_manual,
  lateral (select count(*) as listed from public.source_rows where source_id = id and is_listed) as whole
  where repeated * 2 > run.expected_rows or repeated * 2 > listed and repeated * 4 >= run.expected_rows and repeated > 1
  order by repeated desc, imported_at desc limit 1
$$;

create or replace function private.resolve_listings(listing_ids uuid[]) returns void
language plpgsql set plan_cache_mode = force_custom_plan as $$
declare
  wanted uuid[] := listing_ids || array(select merged_into from public.listings where merged_into is not null and id = any (listing_ids));
  listed uuid[];
begin
  perform private.follow_claims(wanted);
  listed := private.listed_among(wanted);
  perform private.keep_last_status(listed);
  perform private.write_listings(listed, relist => true);

  update public.listings set publication = 'withdrawn', updated_at = now()
  where publication = 'published' and id in (select unnest(wanted) except select unnest(listed));
end
$$;

create or replace function private.restore_former_listings(abandoned public.editions) returns boolean
language plpgsql set plan_cache_mode = force_custom_plan as $$
declare
  copied constant text[] := array(select unnest(private.stored_columns()) except values ('id'), ('edition'));
  ids constant uuid[] := array(select id from public.listings where edition = abandoned.id limit abandoned.batch_rows);
  edited constant uuid[] := array(select id from public.former_listings where id = any (ids) and updated_at >= abandoned.opened_at);
  contacts constant jsonb := (select jsonb_agg(contact) from public.former_contacts where listing_id = any (ids) and contact is not null);
begin
  perform private.follow_claims(ids);
  delete from public.listing_contacts where listing_id in (select listing_id from public.former_contacts where listing_id = any (ids));
  insert into public.listing_contacts (listing_id, name, phone, email, role, company)
  select listing_id, name, phone, email, role, company from jsonb_populate_recordset(null::public.listing_contacts, contacts);

  delete from public.listings where id = any (ids) and not exists (select from public.former_listings where id = listings.id);
  execute format(
    'update public.listings set (%s) = (%s) from public.former_listings as former where former.id = listings.id and former.id = any ($1)',
    private.column_list(copied), private.column_list(copied, 'former.')
  ) using ids;
  if edited <> '{}' then
    perform private.write_listings(edited, relist => false);
  end if;

  delete from public.listing_events where listing_id = any (ids) and edition = abandoned.id;
  delete from public.listing_news where listing_id = any (ids) and round is null and occurred_at >= abandoned.opened_at;
  with taken as (delete from public.former_listings where id = any (ids) returning id, edition)
  update public.listings set edition = taken.edition from taken where listings.id = taken.id;

  -- An edit's event went with those of the edition.
  perform private.record_standing(edited);
  return ids <> '{}';
end
$$;

create or replace function private.retire_source(source uuid) returns void
language plpgsql as $$
declare
  old_name constant text := (select name from public.sources where id = source);
  new_name constant text := format('%s (removed, %s)', old_name, left(source::text, 8));
begin
  perform public.discard_imports(array(select id from public.import_runs where source_name = old_name and finished_at is null));
  -- A command that is under way makes a new source.
  update public.import_runs set source_name = new_name where source_name = old_name and state not in ('staging', 'applying');
  delete from public.past_editions where source_id = source;
  update public.sources set name = new_name, url = null, removed_at = now() where id = source;
end
$$;

create or replace function private.returning_summary(listing uuid, data jsonb, changes_hands boolean) returns jsonb
language sql stable as $$
  select private.space_summary(data || coalesce(jsonb_object_agg(field, value), '{}')) from public.listing_overrides
  where listing_id = listing and (changes_hands is not true or private.outlives_landlord(field))
$$;

create or replace function private.shown_contacts() returns setof public.listing_contacts
language sql stable as $$
  select * from public.listing_contacts as known where not exists (select from public.former_contacts where listing_id = known.listing_id)
  union all
  select former.* from public.former_contacts, jsonb_populate_record(null::public.listing_contacts, contact) as former
  where contact is not null
$$;

create or replace function private.shown_source_rows() returns setof public.source_rows
language sql stable as $$
  select * from public.source_rows as known
  where source_id is distinct from (select source_id from public.editions) or not exists (
    select from public.former_source_rows where edition = (select id from public.editions) and row_key = known.row_key offset 0
  )
  union all
  select (select source_id from public.editions), kept.row_key, kept.listing_id, building_key, floor_key, space_key, position,
    preference, data, is_listed, changed_at, claimed_at, is_displaced
  from public.former_source_rows as kept, jsonb_populate_record(null::public.source_rows, former)
  where edition = (select id from public.editions) and kept.listing_id is not null
$$;

create or replace function private.skip_spaces_of_others(run public.import_runs, source uuid, first_position integer, last_position integer)
returns void
language sql as $$
  with taken as (
    delete from public.import_rows as staged
    where run_id = run.id and position between first_position and last_position
      and private.listed_elsewhere(listing_id, source) and not (is_takeover and run.origin = 'browser')
      and not exists (
        select from public.source_rows where source_id = source and listing_id = staged.listing_id and is_listed
      )
    returning sheet_row
  ), noted as (
    insert into public.import_problems (run_id, kind, sheet_row, position, message)
    select run.id, 'skipped', sheet_row, 0, 'Another source lists this space, and a landlord''s sheet cannot replace it'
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
    select position, listings.claimed_at, is_offered or is_same is not false as has_a_say, is_offered and case
      when best.is_listed and status is distinct from 'leased'
        -- A broker joins the landlord, and a sheet that a landlord sent in cannot displace a space on offer.
        then not is_same and run.landlord_email is null and coalesce(starting.data #>> '{contact, role}', '') !~* 'broker'
      else not coalesce(is_same, best.source_id = source is true or best.data = starting.data)
    end as is_takeover
    from starting
    join private.best_rows(array(select listing_id from starting)) as best using (listing_id)
    join public.listings on id = listing_id
    left join public.listing_contacts as shown using (listing_id),
    coalesce(
      nullif(private.is_same_landlord(to_jsonb(shown), starting.data -> 'contact'), false),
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

create or replace function private.stale_listings(after_days integer) returns setof public.listings
language sql stable as $$
  select * from private.shown_listings() as listings
  where private.is_on_market(listings)
    and not exists (
      select from private.shown_source_rows()
      where listing_id = listings.id and is_listed and changed_at > now() - make_interval(days => after_days)
    )
    and not exists (
      select from public.listing_confirmations
      where listing_id = listings.id and answer = 'available' and answered_at > now() - make_interval(days => after_days)
    )
$$;

create or replace function private.take_import_step(run public.import_runs, max_withdrawn_share numeric, most_rows integer)
returns void
language plpgsql as $$
declare
  steps constant text[] := case run.origin
    when 'undo' then '{check, restore, analyze, publish}'
    else '{check, keys, ids, spaces, corrections, claims, shared, changes, decide, write, withdraw, tidy, analyze, publish}'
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
      if run.landlord_email is not null and run.origin <> 'command' then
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

create or replace function private.undoable_edition(import_id uuid) returns public.past_editions
language plpgsql stable as $$
declare
  past public.past_editions := (select past_editions from public.past_editions where run_id = import_id);
begin
  if (select state from public.import_runs where id = import_id) = 'undone' then
    raise sqlstate 'PT409' using message = 'This import has been undone already.';
  elsif past.id is null then
    raise sqlstate 'PT409' using message = 'This import can no longer be undone.';
  elsif exists (select from public.past_editions where source_id = past.source_id and closed_at > past.closed_at) then
    raise sqlstate 'PT409' using message = 'The source has been imported again since, so nothing was changed. Undo that import first.';
  end if;
  return past;
end
$$;

create or replace function private.unlist_missing_rows(writing public.editions) returns integer
language plpgsql set plan_cache_mode = force_custom_plan as $$
declare
  gone uuid[];
  last_key text;
begin
  with missing as materialized (
    select row_key, listing_id, to_jsonb(known) as former from public.source_rows as known
    where source_id = writing.source_id and is_listed and row_key > writing.last_key_withdrawn
      and not exists (select from public.import_rows where run_id = writing.run_id and row_key = known.row_key)
    order by row_key limit writing.batch_rows
  ), kept as (
    insert into public.former_source_rows (edition, row_key, listing_id, former) select writing.id, * from missing
  ), unlisted as (
    update public.source_rows set is_listed = false, changed_at = now()
    where source_id = writing.source_id and row_key = any (array(select row_key from missing))
    returning listing_id, row_key
  )
  select array_agg(listing_id), max(row_key) into gone, last_key from unlisted;

  if gone is not null then
    update public.editions set last_key_withdrawn = last_key where id = writing.id;
    perform private.resolve_listings(gone);
  end if;
  return coalesce(cardinality(gone), 0);
end
$$;

create or replace function private.withdrawn_rows(import_id uuid, source uuid) returns setof public.source_rows
language sql stable as $$
  select * from private.leaving_rows(import_id, source) as leaving
  where not exists (select from public.source_rows where listing_id = leaving.listing_id and source_id <> source and is_listed)
    and not exists (select from public.listings where merged_into = leaving.listing_id)
    and not exists (select from public.listings where id = leaving.listing_id and merged_into is not null)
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
    perform private.queue_photos(run.id, run.step_reached + 1, reached) where not run.is_sample;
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

create or replace function private.write_staged_rows(writing public.editions, first_position integer, last_position integer)
returns integer
language plpgsql set plan_cache_mode = force_custom_plan as $$
declare
  reordered uuid[];
  written uuid[];
begin
  -- An admin may have added one of these spaces by hand since they were compared.
  update public.import_rows as staged set listing_id = by_hand.listing_id
  from (
    select distinct on (known.listing_id) known.listing_id, arriving.position
    from public.import_rows as arriving join public.source_rows as known using (space_key)
    where run_id = writing.run_id and arriving.position between first_position and last_position
      and arriving.listing_id is null and source_id = (select id from public.sources where is_manual)
      and not exists (select from public.import_rows where run_id = writing.run_id and listing_id = known.listing_id)
    order by known.listing_id, arriving.position
  ) as by_hand
  where run_id = writing.run_id and staged.position = by_hand.position;

  -- A listing has one row in a source, so a corrected space loses its old key.
  with replaced as (
    delete from public.source_rows as known using public.import_rows as staged
    where run_id = writing.run_id and staged.position between first_position and last_position
      and source_id = writing.source_id and known.listing_id = staged.listing_id and known.row_key <> staged.row_key
    returning known.*
  )
  insert into public.former_source_rows (edition, row_key, listing_id, former)
  select writing.id, row_key, listing_id, to_jsonb(replaced) from replaced;

  -- A row that only moved is not a change, but the order of the sheet is the order of the site.
  with differing as materialized (
    select staged.*, to_jsonb(known) as former, (known).listing_id as former_listing,
      coalesce((known).is_listed and (known).data = staged.data, false) as only_moved
    from public.import_rows as staged
    left join lateral (
      select source_rows as known from public.source_rows where source_id = writing.source_id and row_key = staged.row_key offset 0
    ) as found on true
    where run_id = writing.run_id and staged.position between first_position and last_position
      and ((known).is_listed and (known).data = staged.data and (known).position = staged.position) is not true
  ), kept as (
    insert into public.former_source_rows (edition, row_key, listing_id, former)
    select writing.id, row_key, former_listing, former from differing
  ), moved as (
    update public.source_rows as known set position = differing.position from differing
    where only_moved and source_id = writing.source_id and known.row_key = differing.row_key
    returning known.listing_id
  ), upserted as (
    insert into public.source_rows
      (source_id, row_key, listing_id, building_key, floor_key, space_key, position, preference, data, claimed_at)
    select writing.source_id, row_key, coalesce(listing_id, gen_random_uuid()), building_key, floor_key, space_key,
      position, preference, data, claimed_at
    from differing where not only_moved
    on conflict (source_id, row_key) do update set
      (building_key, floor_key, space_key, position, preference, data, claimed_at, is_listed, changed_at) = (
        excluded.building_key, excluded.floor_key, excluded.space_key, excluded.position, excluded.preference,
        excluded.data, excluded.claimed_at, true, now()
      )
    returning listing_id
  )
  select array(select listing_id from moved), array(select listing_id from upserted) into reordered, written;

  if reordered <> '{}' then
    update public.listings set sheet_order = won.sheet_order
    from private.winning_rows(reordered) as won where id = won.listing_id and listings.sheet_order <> won.sheet_order;
  end if;
  if written <> '{}' then
    perform private.resolve_listings(written);
  end if;
  return cardinality(reordered || written);
end
$$;

create or replace function public.admin_building(wanted uuid) returns jsonb
language plpgsql stable security definer set search_path = '' as $$
begin
  perform private.require_listing_admin();
  return (
    select to_jsonb(buildings) || jsonb_build_object(
      'lot', (select to_jsonb(lot) from private.lot_of(buildings) as lot),
      'hasPage', private.building_has_page(buildings),
      'listingCount', (select count(*) from private.shown_listings() where building_id = wanted)
    )
    from private.shown_buildings() as buildings where id = wanted
  );
end
$$;

create or replace function public.admin_buildings(filters jsonb, skip integer, take integer) returns jsonb
language plpgsql stable security definer set search_path = '' set plan_cache_mode = force_custom_plan as $$
begin
  perform private.require_listing_admin();
  return (
    with matches as materialized (
      select id, address from private.shown_buildings() as buildings
      where (not filters ? 'borough' or borough = filters ->> 'borough')
        and case filters ->> 'only'
          when 'inactive' then not is_active
          when 'unplaced' then latitude is null
          when 'edited' then edited_at is not null
          else true
        end
        and private.is_at_address(buildings, filters)
    )
    select jsonb_build_object(
      'total', (select count(*) from matches),
      'buildings', coalesce(jsonb_agg(private.building_json(buildings) || jsonb_build_object(
        'id', id, 'isActive', is_active, 'hasPage', private.building_has_page(buildings)
      ) order by page.address, id), '[]')
    )
    from (select * from matches order by address, id offset greatest(skip, 0) limit least(take, 200)) as page
    join private.shown_buildings() as buildings using (id)
  );
end
$$;

create or replace function public.admin_listing(wanted uuid) returns jsonb
language plpgsql stable security definer set search_path = '' as $$
begin
  perform private.require_listing_admin();
  return (
    select private.managed_listing_json(listings) || jsonb_build_object(
      'version', edit_version,
      'buildingId', building_id,
      'sheet', (select name from public.sources where id = best.source_id and not is_manual),
      'stated', coalesce(best.data, private.standing_data(wanted)),
      'overrides', (
        select coalesce(jsonb_object_agg(field, jsonb_build_object('value', value, 'at', edited_at, 'by', email)), '{}')
        from public.listing_overrides left join auth.users on users.id = edited_by where listing_id = wanted
      ),
      'pictures', (
        select coalesce(jsonb_object_agg(url, jsonb_build_object(
          'photo', private.stored_photos(array[url]) -> 0,
          'failure', (select last_error from public.jobs where key = 'photo:' || md5(url) and state = 'failed')
        )), '{}')
        from unnest(image_urls || floor_plan_url) as url where url is not null
      ),
      'mergedInto', (select private.managed_listing_json(kept) from private.shown_listings() as kept where kept.id = listings.merged_into),
      'duplicates', (
        select coalesce(jsonb_agg(private.managed_listing_json(merged)), '[]')
        from private.shown_listings() as merged where merged.merged_into = wanted
      )
    )
    from private.shown_listings() as listings left join private.best_rows(array[wanted], as_shown => true) as best on true
    where id = wanted
  );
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
  select * into run from public.import_runs where id = coalesce((select run_id from public.editions), import_id) for update;
  is_staged := run.state = 'staging' and (run.origin = 'command' or run.staged_rows >= greatest(run.expected_rows, 1));
  if public.roll_back_edition() or (run.state = 'applying' or is_staged) is not true then
    return;
  end if;

  -- Only a run from the browser is shown first.
  if is_staged and run.origin <> 'browser' then
    update public.import_runs set state = 'applying' where id = run.id returning * into run;
  end if;
  if run.state = 'applying' and not exists (select from public.editions) then
    insert into public.editions (run_id, run_revision, batch_rows) values (run.id, run.revision, greatest(most_rows / 4, 1));
  end if;
  is_small := run.is_sample or run.step = 'check' and run.staged_rows * 4 <= most_rows and not exists (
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

create or replace function public.ask_contacts() returns void
language sql set search_path = '' set statement_timeout = '60s' as $$
  with due as (
    insert into public.asked_contacts as known (email, asked_on)
    select distinct email, private.new_york_date(now()) from private.asked_spaces()
    where is_on_market
    order by email
    on conflict (email) do update set asked_on = excluded.asked_on
    where not known.is_stopped and known.asked_on + interval '1 month' <= excluded.asked_on
    returning id, asked_on
  )
  insert into public.jobs (kind, key, payload)
  select 'mail', 'confirm-spaces:' || gen_random_uuid(),
    jsonb_build_object('template', 'confirm-spaces', 'contactId', id, 'askedOn', asked_on)
  from due
$$;

create or replace function public.contact_spaces(contact_id uuid, period_days integer, skip integer, take integer) returns jsonb
language plpgsql stable set search_path = '' set plan_cache_mode = force_custom_plan as $$
declare
  contact public.asked_contacts;
  since timestamptz := now() - make_interval(days => period_days);
begin
  select * into contact from public.asked_contacts where id = contact_id;
  if not found then
    return null;
  end if;
  return (
    with theirs as materialized (select * from private.asked_spaces() where email = contact.email),
    shown as (
      select listings.*, private.with_duplicates(id) as family
      from theirs join private.shown_listings() as listings using (id) order by address, unit, floor, id offset skip limit take
    ),
    asked as materialized (
      select coalesce((select merged_into from public.listings as named where named.id = copy.id), copy.id) as id,
        count(distinct inquiries.id) as total
      from public.inquiries, jsonb_to_recordset(listings) as copy (id uuid)
      where created_at > since and status <> 'spam' group by 1
    )
    select jsonb_build_object(
      'email', contact.email, 'askedOn', contact.asked_on, 'isStopped', contact.is_stopped,
      'viewsBeginOn', (
        select private.new_york_date(coalesce(min(viewed_at), now())) from public.listing_views
        having coalesce(min(viewed_at), now()) > since
      ),
      'total', (select count(*) from theirs),
      'onMarket', (select count(*) from theirs where is_on_market),
      'spaces', coalesce(jsonb_agg((private.copy_listings(array[id]) -> 0) || jsonb_build_object(
        'freshness', public.listing_freshness(id),
        'views', (select count(distinct visit_id) from public.listing_views where listing_id = any (family) and viewed_at > since),
        'saves', (select count(distinct list_key) from public.saved_listings where listing_id = any (family)),
        'inquiries', coalesce(asked.total, 0),
        'emailPresses', (select count(*) from public.email_clicks where listing_id = any (family) and clicked_at > since)
      ) order by address, unit, floor, id), '[]')
    )
    from shown left join asked using (id)
  );
end
$$;

create or replace function public.create_listing(new_id uuid, space jsonb, edits jsonb, pictures jsonb) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  same public.listings;
  target uuid;
  sample_cleared boolean := false;
begin
  perform private.require_listing_admin();
  perform private.lock_catalogue();
  select listing_id into target from public.source_rows
  where row_key = 'id:' || new_id and source_id = (select id from public.sources where is_manual);

  if target is null then
    select * into same from public.listings where id in (
      select listing_id from public.listing_overrides where field = 'space_key' and value #>> '{}' = space ->> 'space_key'
      union all
      select listing_id from public.source_rows as known where space_key = space ->> 'space_key'
        and not exists (select from public.listing_overrides where listing_id = known.listing_id and field = 'space_key')
    )
    order by publication = 'withdrawn', publication <> 'published' limit 1;
    if same.publication = 'deleted' then
      raise sqlstate 'PT409' using hint = 'unit',
        message = 'This space was deleted. Restore it from the Deleted tab of Listings, or give another suite or floor.';
    elsif same.publication <> 'withdrawn' then
      raise sqlstate 'PT409' using hint = 'unit',
        message = 'This space is already listed. Edit that listing, or give another suite or floor.';
    end if;

    target := coalesce(same.id, new_id);
    sample_cleared := public.clear_sample_data();
    insert into public.photos (source_url, file, width, height)
    select * from jsonb_to_recordset(pictures) as picture (url text, file text, width integer, height integer)
    on conflict do nothing;

    delete from public.listing_overrides where listing_id = target;
    delete from public.source_rows where listing_id = target and source_id = (select id from public.sources where is_manual);
    insert into public.source_rows
      (source_id, row_key, listing_id, building_key, floor_key, space_key, position, preference, data, claimed_at)
    values (
      private.manual_source(), 'id:' || new_id, target,
      space ->> 'building_key', space ->> 'floor_key', space ->> 'space_key', 9999, -1, space -> 'data',
      case when same.id is null then 'epoch' else now() end
    );
    perform private.resolve_listings(array[target]);
    -- What was typed outlives a sheet that lists the space later.
    perform public.override_listings(array[target], edits);
  end if;

  return (select jsonb_build_object('id', id, 'sampleCleared', sample_cleared) from public.listings where id = target);
end
$$;

create or replace function public.erase_undone_listings() returns boolean
language plpgsql security definer set search_path = '' set statement_timeout = '30s' set plan_cache_mode = force_custom_plan as $$
declare
  ids uuid[];
  since timestamptz;
  emptied uuid[];
begin
  if not exists (select from public.listings where publication = 'undone') then
    return false;
  end if;
  perform private.lock_catalogue();
  select array_agg(id), min(submitted_at) into ids, since from (
    select id, submitted_at from public.listings
    where publication = 'undone' and edition is distinct from (select id from public.editions) limit 500
  ) as batch;

  delete from public.listing_overrides where listing_id = any (ids) and field = 'space_key';
  update public.listings set publication = 'deleted', updated_at = now()
  where id = any (ids) and (edit_version > 0 or id::text in (
    select copy ->> 'id' from public.inquiries, jsonb_array_elements(inquiries.listings) as copy where created_at >= since
    union all
    select listing ->> 'id' from public.applications where created_at >= since
  ));
  with erased as (delete from public.listings where id = any (ids) and publication = 'undone' returning building_id)
  select array_agg(building_id) into emptied from erased;

  with unused as (
    delete from public.buildings
    where id = any (emptied) and not is_manual and edited_at is null
      and not exists (select from public.listings where building_id = buildings.id)
      and not exists (select from public.former_listings where building_id = buildings.id)
    returning id
  )
  delete from public.jobs where key in (select 'geocode:' || id from unused);
  return ids is not null;
end
$$;

create or replace function public.lead_page(lead_id uuid) returns jsonb
language sql stable security definer set search_path = '' as $$
  select jsonb_build_object(
    'lead', to_jsonb(inquiries),
    'entries', (
      select coalesce(jsonb_agg(jsonb_build_object(
        'id', entry.id, 'kind', entry.kind, 'author', author, 'recipient', recipient, 'subject', subject, 'body', body,
        'listingIds', listing_ids,
        'createdAt', entry.created_at, 'delivery', jobs.state, 'failure', jobs.last_error
      ) order by entry.created_at desc), '[]')
      from public.lead_entries as entry
      left join public.jobs on jobs.key = 'lead-entry:' || entry.id
      where inquiry_id = lead_id
    ),
    'contacts', (
      select coalesce(jsonb_agg(jsonb_build_object(
        'listingId', listing_id, 'name', contact.name, 'company', contact.company, 'role', role, 'email', contact.email
      )), '[]')
      from jsonb_to_recordset(inquiries.listings) as asked (id uuid)
      cross join private.shown_contact(asked.id) as contact
      where contact.email is not null
    ),
    'recentRecipients', (
      select coalesce(jsonb_agg(distinct recipient), '[]')
      from (select recipient from public.lead_entries where kind = 'forward' order by created_at desc limit 100) as recent
    )
  )
  from public.inquiries where id = lead_id and public.is_admin()
$$;

create or replace function public.listing_checks(
  list text, stale_days integer, skip integer, take integer, source uuid default null, query text default ''
) returns jsonb
language plpgsql stable security definer set search_path = '' set plan_cache_mode = force_custom_plan as $$
declare
  words text[] := array(select '% ' || word || '%' from unnest(private.search_words(query)) as word);
begin
  perform private.refuse_non_admin();
  return (
    with matches as materialized (select * from private.listings_to_check(list, stale_days, source, words))
    select jsonb_build_object(
      'total', (select count(*) from matches),
      'spaces', coalesce(jsonb_agg(jsonb_build_object(
        'id', id, 'slug', slug, 'address', address, 'unit', unit, 'floor', floor, 'isSample', is_sample,
        'status', status,
        'freshness', public.listing_freshness(id),
        'contact', (
          select jsonb_build_object('name', name, 'phone', phone, 'email', email)
          from private.shown_contact(listings.id)
        ),
        'reportCount', (select count(*) from public.listing_reports where listing_id = listings.id),
        'reports', (
          select coalesce(jsonb_agg(jsonb_build_object('id', latest.id, 'note', note, 'at', reported_at)), '[]')
          from (
            select * from public.listing_reports where listing_id = listings.id
            order by note is null, reported_at desc limit 5
          ) as latest
        )
      ) order by waiting_since, id), '[]')
    )
    from (select * from matches order by waiting_since, id offset skip limit take) as shown
    join private.shown_listings() as listings using (id)
  );
end
$$;

create or replace function public.listing_flow() returns jsonb
language sql stable set search_path = '' as $$
  with spaces as (
    select listing_id, count(*) as listed_rows,
      count(*) filter (where source_id = (select id from public.sources where is_manual)) as by_hand
    from private.shown_source_rows() where is_listed group by listing_id
  )
  select jsonb_build_object(
    'googleSheets', coalesce(sum(listed_rows - by_hand), 0),
    'supabase', coalesce(sum(by_hand), 0),
    'duplicatesRemoved', coalesce(sum(listed_rows), 0) - count(*) filter (where publication <> 'merged'),
    'deletedFiltered', count(*) filter (where publication = 'deleted'),
    'hidden', count(*) filter (where publication not in ('deleted', 'merged') and not is_public),
    'finalCount', (select count(*) from private.shown_listings() where is_public),
    'updatedAt', (select max(imported_at) from public.sources)
  )
  from spaces join private.shown_listings() on id = listing_id
$$;

create or replace function public.listing_freshness(listing uuid) returns jsonb
language sql stable security definer set search_path = '' as $$
  select jsonb_build_object(
    'confirmedOn', private.new_york_date(answered_at),
    'confirmedBy', answered_by,
    'changedOn', private.new_york_date((select max(changed_at) from private.shown_source_rows() where listing_id = listing and is_listed))
  )
  from private.shown_listings()
  left join public.listing_confirmations on listing_id = id and answer = 'available' and answered_at >= claimed_at
  where id = listing and is_public
$$;

create or replace function public.listing_problems(limits jsonb, kinds text[], shown text, skip integer, take integer) returns jsonb
language sql stable security definer set search_path = '' as $$
  with failed_photos as materialized (
    select payload ->> 'url' as url, last_error from public.jobs
    where kind = 'photo' and state <> 'done' and last_error is not null
  ), checked as not materialized (
    select * from private.shown_listings()
    where (select public.is_admin()) and publication = 'published' and status is distinct from 'leased'
  ), photo_errors as materialized (
    select id, min(last_error) as error
    from checked, unnest(image_urls || floor_plan_url) as link (url) join failed_photos using (url)
    group by id
  ), flags as materialized (
    select id, sheet_order, array_remove(array[
      case when status is null then 'hidden' end,
      case when rent < (limits ->> 'minRent')::integer
        or rent_per_sq_ft not between (limits ->> 'minRate')::integer and (limits ->> 'maxRate')::integer then 'odd-rent' end,
      case when square_feet not between (limits ->> 'minSize')::integer and (limits ->> 'maxSize')::integer then 'odd-size' end,
      -- In New York a degree of latitude is 69 miles, and one of longitude is 52.
      case when not is_approximate
        and sqrt((69 * (map_latitude - center.latitude)) ^ 2 + (52 * (map_longitude - center.longitude)) ^ 2)
          > (limits ->> 'maxMiles')::integer then 'odd-position' end,
      case when error is not null then 'failed-photo' end,
      case when rent is null then 'no-rent' end,
      case when square_feet is null then 'no-size' end,
      case when borough is null or neighborhood is null then 'no-place' end,
      case when is_approximate then 'no-position' end,
      case when not has_photo and error is null then 'no-photo' end
    ], null) as problems
    from checked
    left join photo_errors using (id)
    left join public.area_centers as center on center.key = borough || '/' || neighborhood
  ), counts as materialized (
    select kind, count(*) from flags, unnest(problems) as kind group by kind
  ), chosen as materialized (
    select kind from counts order by kind = shown desc, array_position(kinds, kind) limit 1
  )
  select jsonb_build_object(
    'checked', (select count(*) from flags),
    'counts', (select coalesce(jsonb_object_agg(kind, count), '{}') from counts),
    'shown', (select kind from chosen),
    'rows', (
      select coalesce(jsonb_agg(jsonb_build_object(
        'id', id, 'address', address, 'unit', unit, 'floor', floor, 'neighborhood', neighborhood, 'borough', borough,
        'rent', rent, 'squareFeet', square_feet, 'rate', rent_per_sq_ft, 'photoError', error
      ) order by page.sheet_order, id), '[]')
      from (
        select id, sheet_order from flags where (select kind from chosen) = any (problems)
        order by sheet_order, id offset skip limit take
      ) as page
      join private.shown_listings() using (id)
      left join photo_errors using (id)
    )
  )
$$;

create or replace function public.request_apply(
  import_id uuid, seen_revision integer, confirmed boolean, max_withdrawn_share numeric, separate boolean default false
) returns boolean
language plpgsql set search_path = '' as $$
declare
  run public.import_runs;
begin
  select * into run from public.import_runs where id = import_id for update;
  if run.state in ('applying', 'published') then
    return false;
  elsif run.state is distinct from 'previewed' or run.revision <> seen_revision then
    raise sqlstate 'PT409' using message = 'This preview is out of date, so nothing was changed. Reload the page.';
  elsif run.counts ? 'repeats' and not separate then
    raise sqlstate 'PT400' using message = 'Update that source, or tick the box to keep both.', hint = 'separate';
  elsif private.is_large_withdrawal(run.counts, max_withdrawn_share) and not confirmed then
    raise sqlstate 'PT400' using message = 'Tick the box to confirm the withdrawals.', hint = 'confirmed';
  end if;

  update public.import_runs set state = 'applying', revision = revision + 1, is_confirmed = confirmed, is_separate = separate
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
    raise sqlstate 'PT409' using message = 'This import was changed in another tab or by another admin. Reload the page.';
  end if;

  perform private.refuse_foreign_source(run);
  perform private.clear_staging(import_id);
  perform private.queue_import_step(run);
end
$$;

create or replace function public.source_summaries(source_ids uuid[]) returns jsonb
language sql stable set search_path = '' as $$
  select coalesce(jsonb_object_agg(sources.id, jsonb_build_object(
    'spaces', (select count(*) from private.shown_source_rows() where source_id = sources.id and is_listed),
    'standing', (select to_jsonb(run) - 'survey' #- '{report,skipped}' #- '{report,warnings}' from public.standing_run(name) as run)
  )), '{}')
  from public.sources where id = any (source_ids)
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
    insert into public.import_runs (source_name, origin, state, is_confirmed) values (removed.name, 'removal', 'applying', true)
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

create or replace function public.start_undo(import_id uuid, admin_email text default null) returns uuid
language plpgsql set search_path = '' as $$
declare
  run public.import_runs;
begin
  perform private.lock_catalogue();
  perform private.undoable_edition(import_id);
  select * into run from public.import_runs where undoes = import_id and finished_at is null;
  if not found then
    insert into public.import_runs (source_name, origin, state, undoes, started_by)
    select source_name, 'undo', 'applying', id, admin_email from public.import_runs where id = import_id
    returning * into run;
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
  where finished_at is null and origin = 'browser' and state = 'previewed' and started_at < now() - interval '1 day';
  perform public.discard_imports(array(
    select id from public.import_runs where finished_at is null and started_at < now() - interval '7 days'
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

alter table public.import_changes
  add constraint import_changes_remark_check
    check (remark = ANY (ARRAY['deleted'::text, 'shared'::text, 'returning'::text, 'takeover'::text]));

alter table public.import_runs
  add constraint import_runs_origin_check
    check (origin = ANY (ARRAY['command'::text, 'browser'::text, 'sync'::text, 'removal'::text, 'undo'::text]));

alter table public.import_runs
  add constraint import_runs_state_check
    check
    (state = ANY (ARRAY['mapping'::text, 'fetching'::text, 'staging'::text, 'previewed'::text, 'applying'::text,
    'needs-confirmation'::text, 'published'::text, 'failed'::text, 'discarded'::text, 'undone'::text]));

alter table public.listings
  add constraint listings_publication_check
    check
    (publication = ANY (ARRAY['submitted'::text, 'published'::text, 'withdrawn'::text, 'deleted'::text, 'merged'::text,
    'undone'::text]));

create index former_source_rows_listing on public.former_source_rows (edition, listing_id) where listing_id is not null;

create index listings_claimed on public.listings (id) where claimed_at > 'epoch';

create index listings_undone on public.listings (id) where publication = 'undone';

create index past_editions_source on public.past_editions (source_id, closed_at);

create index source_rows_claimed on public.source_rows (listing_id) where claimed_at > 'epoch';

create policy "admins read" on public.past_editions for select to authenticated using ((select public.is_admin()));

create policy "server only" on public.shelved_overrides for all to service_role using (true);
revoke all on function private.compare_shared(public.import_runs, uuid, integer) from public;
grant execute on function private.compare_shared(public.import_runs, uuid, integer) to service_role;
revoke all on function private.finish_undo(public.import_runs, public.editions) from public;
grant execute on function private.finish_undo(public.import_runs, public.editions) to service_role;
revoke all on function private.follow_claims(uuid[]) from public;
grant execute on function private.follow_claims(uuid[]) to service_role;
revoke all on function private.forget_edition(public.past_editions, public.editions) from public;
grant execute on function private.forget_edition(public.past_editions, public.editions) to service_role;
revoke all on function private.forget_former_rows() from public;
grant execute on function private.forget_former_rows() to service_role;
revoke all on function private.is_same_landlord(jsonb, jsonb) from public;
grant execute on function private.is_same_landlord(jsonb, jsonb) to service_role;
revoke all on function private.keep_for_undo(public.editions) from public;
grant execute on function private.keep_for_undo(public.editions) to service_role;
revoke all on function private.outcome_of(public.source_rows, jsonb) from public;
grant execute on function private.outcome_of(public.source_rows, jsonb) to service_role;
revoke all on function private.outlives_landlord(text) from public;
grant execute on function private.outlives_landlord(text) to service_role;
revoke all on function private.premises(text, text, jsonb) from public;
grant execute on function private.premises(text, text, jsonb) to service_role;
revoke all on function private.put_back_rows(public.editions, public.past_editions) from public;
grant execute on function private.put_back_rows(public.editions, public.past_editions) to service_role;
revoke all on function private.record_standing(uuid[]) from public;
grant execute on function private.record_standing(uuid[]) to service_role;
revoke all on function private.repeated_source(public.import_runs, uuid) from public;
grant execute on function private.repeated_source(public.import_runs, uuid) to service_role;
revoke all on function private.returning_summary(uuid, jsonb, boolean) from public;
grant execute on function private.returning_summary(uuid, jsonb, boolean) to service_role;
revoke all on function private.shown_contacts() from public;
grant execute on function private.shown_contacts() to service_role;
revoke all on function private.shown_source_rows() from public;
grant execute on function private.shown_source_rows() to service_role;
revoke all on function private.skip_spaces_of_others(public.import_runs, uuid, integer, integer) from public;
grant execute
  on function private.skip_spaces_of_others(public.import_runs, uuid, integer, integer)
  to service_role;
revoke all on function private.stake_claims(public.import_runs, uuid, integer, integer) from public;
grant execute on function private.stake_claims(public.import_runs, uuid, integer, integer) to service_role;
revoke all on function private.undoable_edition(uuid) from public;
grant execute on function private.undoable_edition(uuid) to service_role;
revoke all on function public.erase_undone_listings() from public;
grant execute on function public.erase_undone_listings() to service_role;
revoke all on function public.listing_flow() from service_role;
grant execute on function public.listing_flow() to service_role;
revoke all on function public.request_apply(uuid, integer, boolean, numeric, boolean) from public;
grant execute on function public.request_apply(uuid, integer, boolean, numeric, boolean) to service_role;
revoke all on function public.start_undo(uuid, text) from public;
grant execute on function public.start_undo(uuid, text) to service_role;
grant select on table public.past_editions to authenticated;
grant all on table public.past_editions to service_role;
grant all on table public.shelved_overrides to service_role;

create or replace function private.asked_spaces() returns table (id uuid, email text, is_on_market boolean)
language sql stable as $$
  select listings.id, lower(email), private.is_on_market(listings)
  from private.shown_contacts() as contact
  join private.shown_listings() as listings on listings.id = contact.listing_id
  left join public.listing_confirmations as last_word on last_word.listing_id = listings.id
  where email is not null and is_public
    and (
      status <> 'leased'
      or (answer = 'leased' and answered_by = 'contact' and answered_at > now() - interval '60 days'
        and not exists (
          select from public.listing_overrides
          where listing_id = listings.id and field = 'status' and edited_at > answered_at
        ))
    )
    and exists (
      select from private.shown_source_rows() as source_rows join public.sources on sources.id = source_id
      where source_rows.listing_id = listings.id and is_listed and asks_contacts
    )
$$;

create or replace function private.best_rows(listing_ids uuid[], as_shown boolean default false)
returns table (listing_id uuid, source_id uuid, building_key text, sheet_order integer, is_listed boolean, data jsonb)
language sql stable as $$
  with merges as materialized (
    select merged_into as id, array_agg(id) as duplicates from public.listings where merged_into is not null group by 1
  )
  select wanted.id, best.source_id, best.building_key, best.position, best.is_listed,
    case when duplicates is null then best.data else private.with_gaps_filled(best.data, duplicates) end
  from unnest(listing_ids) as wanted (id)
  left join merges using (id)
  cross join lateral (
    select * from (
      select * from public.source_rows where not as_shown union all select * from private.shown_source_rows() where as_shown
    ) as source_rows
    where source_rows.listing_id = any (wanted.id || duplicates)
    order by is_listed desc, source_rows.listing_id = wanted.id desc,
      case when is_listed then claimed_at end desc, case when is_listed then preference end desc, changed_at desc, position
    limit 1
  ) as best
$$;

create or replace function private.changed_fields(listing uuid, stated jsonb, after jsonb, changes_hands boolean) returns jsonb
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
    -- A row that was copied from a listing also has the site's own columns.
    and (not (before ? 'slug' or after ? 'slug') or key = 'contact' or key = any (private.field_columns()))
$$;

create or replace function private.listings_to_check(list text, stale_days integer, source uuid, words text[])
returns table (id uuid, waiting_since timestamptz)
language sql stable as $$
  with listed as (
    select id, search_text, (select min(reported_at) from public.listing_reports where listing_id = listings.id) as since
    from private.shown_listings() as listings where list = 'reported' and id in (select listing_id from public.listing_reports)
    union all
    select id, search_text, updated_at from private.stale_listings(stale_days) where list = 'stale'
    union all
    select id, search_text, updated_at from private.shown_listings() as listings where list = 'all' and private.is_on_market(listings)
  )
  select id, since from listed
  where (words[1] is null or (search_text like words[1] and search_text like all (words)))
    and (source is null or id in (select listing_id from private.shown_source_rows() where source_id = source and is_listed))
$$;

create or replace function private.managed_listing_json(listing public.listings) returns jsonb
language sql stable as $$
  select jsonb_build_object(
    'id', listing.id, 'slug', listing.slug, 'address', listing.address, 'unit', listing.unit, 'floor', listing.floor,
    'neighborhood', listing.neighborhood, 'borough', listing.borough, 'rent', listing.rent, 'squareFeet', listing.square_feet,
    'status', listing.status, 'publication', listing.publication, 'isFeatured', listing.featured_level > 0,
    'pinnedUntil', listing.pinned_until, 'photo', listing.photos -> 0, 'photoCount', jsonb_array_length(listing.photos),
    'isSample', listing.is_sample, 'updatedAt', listing.updated_at, 'firstSeen', private.new_york_date(listing.submitted_at),
    'confirmedOn', (
      select private.new_york_date(answered_at) from public.listing_confirmations where listing_id = listing.id and answer = 'available'
    ),
    'isEdited', exists (select from public.listing_overrides where listing_id = listing.id and field <> 'include_in_comps')
      and exists (select from private.shown_source_rows() join public.sources on id = source_id where listing_id = listing.id and not is_manual),
    'sources', array(
      select name from private.shown_source_rows() join public.sources on id = source_id where listing_id = listing.id and is_listed order by name
    )
  )
$$;

create or replace function private.managed_listings(filters jsonb) returns setof public.listings
language sql stable as $$
  select * from private.shown_listings()
  where (not filters ? 'status' or coalesce(status, 'unread') = filters ->> 'status')
    and (not filters ? 'borough' or borough = filters ->> 'borough')
    and (not filters ? 'building' or building_id = (filters ->> 'building')::uuid)
    and (not filters ? 'source' or id in (select listing_id from private.shown_source_rows() where source_id = (filters ->> 'source')::uuid))
    and case filters ->> 'only'
      when 'featured' then featured_level > 0
      when 'pinned' then pinned_until >= private.new_york_date(now())
      when 'no-photo' then not has_photo
      when 'no-rent' then rent is null
      when 'edited' then id in (select listing_id from public.listing_overrides where field <> 'include_in_comps')
      when 'stale' then id in (select id from private.stale_listings((filters ->> 'staleDays')::integer))
      else true
    end
    and (not filters ? 'q' or (
      search_text like (private.search_patterns(filters ->> 'q'))[1]
      and search_text like all (private.search_patterns(filters ->> 'q'))
    ))
$$;
revoke all on function private.best_rows(uuid[], boolean) from public;
grant execute on function private.best_rows(uuid[], boolean) to service_role;
revoke all on function private.changed_fields(uuid, jsonb, jsonb, boolean) from public;
grant execute on function private.changed_fields(uuid, jsonb, jsonb, boolean) to service_role;

-- An edition that is open now may still be rolled back to these rows.
update public.former_source_rows
set listing_id = (former ->> 'listing_id')::uuid, former = former || '{"claimed_at": "epoch", "is_displaced": false}'
where former is not null;
