alter table public.import_runs
  drop constraint import_runs_origin_check;

drop function private.add_sample_details(uuid);

drop function private.compare_import(uuid);

drop function private.compare_import_rows(public.import_runs, integer, integer);

drop function private.match_remaining_rows(public.import_runs, uuid);

drop function private.queue_photos(uuid);

drop function private.record_import_changes(uuid, uuid);

drop function private.replace_source_rows(uuid, uuid);

drop function private.skip_spaces_of_others(uuid, uuid);

drop function public.apply_import(uuid, numeric);

drop function public.finish_staging(uuid, integer);

drop function public.publish_import(uuid, numeric);

drop function public.remove_source(uuid);

drop function public.stage_import_rows(uuid, jsonb);

create table public.editions (
  id uuid primary key default gen_random_uuid(),
  -- When the run is no longer applying this revision, the edition is rolled back.
  run_id uuid not null references public.import_runs,
  run_revision integer not null,
  opened_at timestamptz not null default now(),
  -- Null while the run is compared, which writes nothing.
  source_id uuid,
  is_new_source boolean not null default false,
  -- How many rows the next batch writes.
  batch_rows integer not null,
  last_key_withdrawn text not null default '',
  changed_count integer not null default 0
);

alter table public.editions
  enable row level security;

create table public.former_contacts (
  listing_id uuid primary key,
  -- A row of listing_contacts, or null when there was none.
  contact jsonb
);

alter table public.former_contacts
  enable row level security;

create table public.former_listings (
  like public.listings including defaults including generated,
  primary key (id),
  foreign key (id) references public.listings on delete cascade
);

alter table public.former_listings
  enable row level security;

create table public.former_source_rows (
  edition uuid not null,
  row_key text not null,
  -- A row of source_rows, or null when there was none.
  former jsonb,
  primary key (edition, row_key)
);

alter table public.former_source_rows
  enable row level security;

alter table public.import_runs
  add column step text not null default 'check'::text;

alter table public.import_runs
  add column step_reached integer not null default 0;

alter table public.import_runs
  add column changes_hash numeric not null default 0;

alter table public.listing_events
  add column edition uuid;

create or replace function private.abandoned_edition() returns setof public.editions
language sql stable as $$
  select * from public.editions
  where not exists (select from public.import_runs where id = run_id and revision = run_revision and state = 'applying')
$$;

create or replace function private.add_sample_details(source uuid) returns void
language sql as $$
  delete from public.listing_events
  where listing_id in (select listing_id from public.source_rows where source_id = source and is_listed);

  insert into public.listing_events (listing_id, occurred_on, rent, status, publication)
  select listing_id, event.date, event."monthlyRent", event.status, 'published'
  from public.source_rows, jsonb_to_recordset(data -> 'history') as event (date date, "monthlyRent" integer, status text)
  where source_id = source and is_listed
  order by event.date;

  insert into public.photos (source_url, file, width, height, is_sample)
  select picture.url, picture.file, picture.width, picture.height, true
  from public.source_rows, jsonb_to_recordset(data -> 'pictures') as picture (url text, file text, width integer, height integer)
  where source_id = source and is_listed
  on conflict do nothing;

  update public.listings set
    photos = private.stored_photos(image_urls),
    floor_plan = private.stored_photos(array[floor_plan_url]) -> 0,
    pinned_until = (staged.data ->> 'pinned_until')::date,
    submitted_at = ((staged.data #>> '{history,0,date}')::date + time '12:00') at time zone 'America/New_York'
  from public.source_rows as staged
  where staged.source_id = source and is_listed and staged.listing_id = listings.id;
$$;

create or replace function private.analyze_grown_tables() returns void
language plpgsql set default_statistics_target = 10 as $$
declare
  grown regclass;
begin
  for grown in
    select oid from pg_catalog.pg_class
    where relnamespace = 'public'::regnamespace and relkind = 'r' and relname ~ '^(listing|former_|source_rows|buildings|jobs)'
      and pg_relation_size(oid) / current_setting('block_size')::integer > 2 * relpages + 8
  loop
    execute format('analyze (skip_locked) %s', grown);
  end loop;
end
$$;

create or replace function private.bump_content_version() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  -- An edition counts as one change, when it closes.
  update public.content_versions set version = version + 1 where topic = tg_argv[0] and private.writing_edition() is null;
  return null;
end
$$;

create or replace function private.check_run(run public.import_runs) returns void
language plpgsql as $$
begin
  if run.expected_rows <> (select count(*) from public.import_rows where run_id = run.id) then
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
  update public.import_runs set step = 'check', step_reached = 0 where id = import_id;
$$;

create or replace function private.close_edition() returns void
language plpgsql as $$
begin
  if (select changed_count > 0 from public.editions) then
    delete from public.former_listings where true;
    delete from public.former_contacts where true;
    delete from public.listing_reports using public.listings
    where listings.id = listing_id and not private.is_on_market(listings);
    update public.content_versions set version = version + 1 where topic = 'listings';
  end if;
  delete from public.editions where true;
end
$$;

create or replace function private.close_reports() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  delete from public.listing_reports where listing_id = new.id and not exists (select from public.editions where id = new.edition);
  return null;
end
$$;

create or replace function private.count_import(import_id uuid, source uuid) returns jsonb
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

create or replace function private.decide_run(run public.import_runs, source uuid, max_withdrawn_share numeric) returns void
language plpgsql as $$
declare
  found_counts constant jsonb := private.count_import(run.id, source);
  is_unconfirmed constant boolean := private.is_large_withdrawal(found_counts, max_withdrawn_share) and not run.is_confirmed;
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
  elsif is_unconfirmed or run.preview_key <> run.changes_hash::text then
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
      'submitted_at', 'updated_at', 'edit_version', 'edition'
    ])
$$;

create or replace function private.forget_idle_subscribers() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  -- Waits for a sign-up or another removal that is under way, so that the next statement sees it.
  perform from public.subscribers where id = old.subscriber_id for no key update;
  delete from public.subscribers
  where id = old.subscriber_id and not exists (select from public.alerts where subscriber_id = old.subscriber_id);
  return null;
end
$$;

create or replace function private.has_hidden_listings(filters jsonb) returns boolean
language plpgsql immutable as $$
begin
  return exists (select from public.editions where changed_count > 0);
end
$$;

create or replace function private.keep_former_contact() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  if private.writing_edition() is null then
    delete from public.former_contacts where listing_id = coalesce(old.listing_id, new.listing_id);
  else
    insert into public.former_contacts values (coalesce(old.listing_id, new.listing_id), to_jsonb(old)) on conflict do nothing;
  end if;
  return null;
end
$$;

create or replace function private.keep_former_listings() returns trigger
language plpgsql security definer set search_path = '' as $$
declare
  open_edition constant uuid := (select id from public.editions);
begin
  if private.writing_edition() is not null then
    execute format(
      'insert into public.former_listings (%1$s) select %1$s from old_rows where edition is distinct from $1',
      private.column_list(private.stored_columns())
    ) using open_edition;
  elsif exists (select from new_rows where edition = open_edition) then
    -- An edit of a row that readers cannot see yet is made to the row that they see too.
    execute format(
      'update public.former_listings as former set %s from old_rows join new_rows using (id) where former.id = new_rows.id',
      (
        select string_agg(format(
          '%1$I = case when new_rows.%1$I is distinct from old_rows.%1$I then new_rows.%1$I else former.%1$I end', name
        ), ', ')
        from unnest(private.stored_columns()) as name
      )
    );
    update public.former_listings set
      reduced_rent = case when reduced_rent < monthly_rent then reduced_rent end,
      photos = private.stored_photos(image_urls),
      floor_plan = private.stored_photos(array[floor_plan_url]) -> 0
    where id = any (array(select id from new_rows));
  end if;
  return null;
end
$$;

create or replace function private.listings_json(listing_ids uuid[], with_private_contact boolean default false) returns json
language plpgsql stable set enable_seqscan = off as $$
begin
  return (
    select coalesce(json_agg(shown order by place), '[]')
    from unnest(listing_ids) with ordinality as wanted (id, place), lateral (
      select listings.*, (
        select to_json(contact) from (
          select name, phone, email, role, company from private.shown_contact(listings.id)
          where with_private_contact or (is_direct and is_public)
        ) as contact
      ) as contact
      from private.shown_listings() as listings where listings.id = wanted.id
      -- Keeps this a look-up by key, under one plan for any number of ids.
      offset 0
    ) as shown
  );
end
$$;

create or replace function private.lock_before_writing() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  perform private.lock_catalogue();
  return null;
end
$$;

create or replace function private.lock_catalogue() returns void
language sql set lock_timeout = '4s' as $$
  select pg_advisory_xact_lock(hashtext('catalogue'))
$$;

create or replace function private.lock_sheet_source(source uuid) returns public.sources
language plpgsql as $$
declare
  locked public.sources;
begin
  perform private.lock_catalogue();
  select * into locked from public.sources
  where id = source and not is_sample and not is_manual and removed_at is null for update;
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

create or replace function private.match_by_key(import_id uuid, source uuid, first_position integer, last_position integer)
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

create or replace function private.match_by_space(run public.import_runs, source uuid, parts integer) returns void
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

create or replace function private.match_corrections(run public.import_runs, source uuid, parts integer) returns void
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

create or replace function private.matching_listings(filters jsonb) returns setof public.listings
language sql stable as $$
  select * from (
    select * from public.listings
    union all
    select * from public.former_listings where private.has_hidden_listings(filters)
  ) as listings
  where is_public
    and (not private.has_hidden_listings(filters) or coalesce(edition <> (select id from public.editions), true))
    and (not filters ? 'borough' or borough = filters ->> 'borough')
    and (not filters ? 'neighborhood' or neighborhood_slug = filters ->> 'neighborhood')
    and (not filters ? 'areas' or neighborhood = any (private.text_array(filters -> 'areas')))
    and (not filters ? 'minPrice' or rent >= (filters ->> 'minPrice')::integer)
    and (not filters ? 'maxPrice' or rent <= (filters ->> 'maxPrice')::integer)
    and (not filters ? 'minSize' or square_feet >= (filters ->> 'minSize')::integer)
    and (not filters ? 'maxSize' or square_feet <= (filters ->> 'maxSize')::integer)
    and (not filters ? 'types' or type = any (private.text_array(filters -> 'types')))
    and (not filters ? 'status' or status = filters ->> 'status')
    and (not filters ? 'notLeased' or status <> 'leased')
    and (not filters ? 'bounds' or (
      map_longitude between (filters -> 'bounds' -> 0)::float8 and (filters -> 'bounds' -> 2)::float8
      and map_latitude between (filters -> 'bounds' -> 1)::float8 and (filters -> 'bounds' -> 3)::float8
    ))
    and (not filters ? 'group' or home_group = filters ->> 'group')
    and (not filters ? 'petFriendly' or pet_friendly)
    and (not filters ? 'amenities' or amenities @> private.text_array(filters -> 'amenities'))
    and (not filters ? 'q' or (
      search_text like (private.search_patterns(filters ->> 'q'))[1]
      and search_text like all (private.search_patterns(filters ->> 'q'))
    ))
$$;

create or replace function private.page_of_listings(filters jsonb, sort text, skip integer, take integer, total integer) returns uuid[]
language plpgsql stable set search_path = '' as $$
declare
  -- Sorting this many takes less time than planning a way around it.
  few constant integer := 1000;
  leading_order constant text := case when filters ? 'group' then 'has_photo desc, ' else '' end
    || 'private.lead_rank(sheet_order, featured_level, reduced_rent)';
  following_order constant text := 'private.follow_rank(has_photo, featured_level, status), rent, id';
  plain_order constant text := case sort
    when 'price-asc' then 'rent'
    when 'price-desc' then 'rent desc nulls last'
    when 'size-asc' then 'square_feet'
    when 'size-desc' then 'square_feet desc nulls last'
    when 'rate-asc' then 'rent_per_sq_ft'
    when 'newest' then 'date_listed desc nulls last, submitted_at desc, sheet_order'
  end;
  -- A pin ends with the date, so no index holds it. It only moves a space up, so the page is among these two sets.
  candidates constant text := case when plain_order is not null or total <= few then 'private.matching_listings($1)' else
    format($sets$private.shown_listings() where id = any (
      array(select id from private.matching_listings($1) order by %s, %s limit $2 + $3)
      || array(select id from private.matching_listings($1) where pinned_until >= $4)
    )$sets$, leading_order, following_order)
  end;
  found_ids uuid[];
begin
  skip := greatest(skip, 0);
  -- Asking for no more than there are ends a scan at the last match.
  take := least(take, total - skip, 600);
  if take <= 0 then
    return '{}';
  end if;
  execute format(
    'select array(select id from %s order by %s offset $2 limit $3)',
    candidates,
    coalesce(plain_order || ', id', leading_order || ', (pinned_until >= $4) is not true, ' || following_order)
  ) into found_ids using filters, skip::bigint, take, private.new_york_date(now());
  return found_ids;
end
$$;

create or replace function private.part_of(key text, parts integer) returns integer
language sql immutable as $$
  select abs(hashtext(key) % parts)
$$;

create or replace function private.publish_run(run public.import_runs) returns void
language plpgsql as $$
declare
  written constant public.editions := (select editions from public.editions);
  is_sample_cleared boolean := false;
begin
  perform private.close_edition();
  if run.origin = 'removal' then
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

create or replace function private.queue_import_step(run public.import_runs, delay_seconds integer default 0) returns void
language sql as $$
  insert into public.jobs (kind, key, payload, run_at)
  values (
    'import', concat_ws(':', 'import', run.id, run.revision), jsonb_build_object('runId', run.id, 'revision', run.revision),
    now() + make_interval(secs => delay_seconds)
  )
  on conflict (key) do nothing
$$;

create or replace function private.queue_photos(import_id uuid, first_position integer, last_position integer) returns void
language sql as $$
  insert into public.jobs as existing (kind, key, payload)
  select distinct 'photo', 'photo:' || md5(url), jsonb_build_object('url', url)
  from public.import_rows, jsonb_array_elements_text(data -> 'image_urls' || jsonb_build_array(data -> 'floor_plan_url')) as url
  where run_id = import_id and position between first_position and last_position
    and url is not null and not exists (select from public.photos where source_url = url)
  -- A link that failed gets another chance, since the landlord may have shared the file by now.
  on conflict (key) do update set state = 'waiting', attempts = 0, run_at = now(), finished_at = null
  where existing.state = 'failed'
$$;

create or replace function private.rank_comparables(kind text, subject jsonb, rules jsonb) returns jsonb
language plpgsql stable as $$
declare
  home constant text[] := array(
    select subject ->> 'neighborhoodSlug'
    union
    select listings.neighborhood_slug from private.shown_listings() as listings join public.buildings on buildings.id = building_id
    where key in (subject ->> 'buildingKey', 'sample:' || (subject ->> 'buildingKey'))
  );
  nearest jsonb;
begin
  -- An area with no page has no slug to look it up by.
  if array_position(home, null) is null then
    nearest := private.rank_comparables_in(home, false, kind, subject, rules);
    if nearest -> 'reach' = '1' and jsonb_array_length(nearest -> 'spaces') >= (rules ->> 'enough')::integer then
      return nearest;
    end if;
  end if;
  return private.rank_comparables_in(home, true, kind, subject, rules);
end
$$;

create or replace function private.rank_comparables_in(home text[], whole_borough boolean, kind text, subject jsonb, rules jsonb)
returns jsonb
language plpgsql stable set plan_cache_mode = force_custom_plan as $$
begin
  return (
    with wanted as materialized (
      select * from jsonb_to_record(subject) as wanted (
        id uuid, "buildingKey" text, neighborhood text, "neighborhoodSlug" text, neighbors text[], borough text,
        latitude float8, longitude float8, "isApproximate" boolean, type text, "squareFeet" float8
      ), jsonb_to_record(rules) as rule (
        "sizeRatio" float8, "nearbyMiles" float8, months integer, "perBuilding" integer, enough integer, most integer,
        "minRate" numeric, "maxRate" numeric
      )
    ), placed as (
      select pool.id, pool.building_key, pool.closed_on, pool.is_included, miles, is_same_building,
        -- The center of an area is good enough to rank by, but not to state a distance from.
        case when not (pool.is_approximate or "isApproximate") then miles end as exact_miles,
        case
          when is_same_building or pool.neighborhood_slug = "neighborhoodSlug"
            or (pool.neighborhood = wanted.neighborhood and pool.borough is not distinct from wanted.borough) then 1
          when pool.borough = wanted.borough and (pool.neighborhood_slug = any (neighbors) or miles <= "nearbyMiles") then 2
          when pool.borough = wanted.borough then 3
        end as reach,
        abs(ln(pool.square_feet / "squareFeet"))
          + case when (pool.type = 'office') <> (wanted.type = 'office') then 0.4 else 0 end
          + coalesce((private.new_york_date(now()) - pool.closed_on) / 365.0, 0) * 0.15 as unlikeness
      from wanted
      join private.comparable_pool(kind) as pool
        on pool.id is distinct from wanted.id
        and pool.square_feet between "squareFeet" / "sizeRatio" and "squareFeet" * "sizeRatio"
        and pool.rate between "minRate" and "maxRate"
        and (pool.neighborhood_slug = any (home) or (whole_borough and pool.borough is not distinct from subject ->> 'borough'))
      -- A degree of latitude is 69 miles, and in New York one of longitude is 52.5.
      cross join lateral (
        select sqrt(((pool.latitude - wanted.latitude) * 69) ^ 2 + ((pool.longitude - wanted.longitude) * 52.5) ^ 2) as miles,
          coalesce(pool.building_key in ("buildingKey", 'sample:' || "buildingKey"), false) as is_same_building
      ) as measured
      where pool.closed_on is null or pool.closed_on >= private.new_york_date(now()) - make_interval(months => months)
    ), scored as (
      select *, row_number() over (partition by building_key order by unlikeness, id) as place_in_building,
        unlikeness + case when is_same_building then 0 else 0.15 + least(coalesce(miles, 0.5), 3) * 0.2 end as score
      from placed
      where reach is not null and is_included
    ), candidates as (
      select scored.*, row_number() over (order by reach, score, scored.id) as place,
        case when reach = min(reach) over () then most else enough end as places
      from scored, wanted
      where place_in_building <= "perBuilding"
    ), chosen as (
      select * from candidates where place <= places
    )
    select jsonb_build_object(
      'reach', (select max(reach) from chosen),
      'leftOut', (select count(*) from placed where reach <= 2 and not is_included),
      'spaces', (
        select coalesce(jsonb_agg(
          jsonb_build_object('miles', exact_miles, 'isSameBuilding', is_same_building, 'closedOn', closed_on) || case kind
            when 'asking' then (
              select jsonb_build_object(
                'slug', slug, 'address', address, 'unit', unit, 'floor', floor, 'neighborhood', neighborhood,
                'borough', borough, 'type', type, 'squareFeet', square_feet, 'rate', rent_per_sq_ft, 'status', status,
                'isSample', is_sample
              )
              from private.shown_listings() as listings where listings.id = chosen.id
            )
            else (
              select jsonb_build_object(
                'address', address, 'unit', unit, 'floor', floor, 'neighborhood', neighborhood,
                'borough', borough, 'type', type, 'squareFeet', square_feet, 'rate', rent_per_sq_ft,
                'termMonths', term_months, 'freeMonths', free_months, 'source', source, 'isSample', is_sample
              )
              from public.signed_leases where signed_leases.id = chosen.id
            )
          end
          order by place
        ), '[]')
        from chosen
      )
    )
  );
end
$$;

create or replace function private.record_answer(listing_ids uuid[], given text, given_by text) returns integer
language plpgsql set plan_cache_mode = force_custom_plan as $$
declare
  answered uuid[];
begin
  perform private.lock_catalogue();
  with recorded as (
    insert into public.listing_confirmations (listing_id, answer, answered_by, status_before)
    select id, given, given_by, status from public.listings where id = any (listing_ids) and private.is_on_market(listings)
    on conflict (listing_id) do update set
      (answer, answered_by, answered_at, status_before) = (given, given_by, now(), excluded.status_before)
    returning listing_id
  )
  select array_agg(listing_id) into answered from recorded;

  if given = 'leased' and answered is not null then
    perform public.override_listings(answered, '{"status": "leased", "status_note": null}');
  end if;
  return coalesce(cardinality(answered), 0);
end
$$;

create or replace function private.record_change() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  insert into public.listing_events (listing_id, occurred_on, rent, status, publication, edition)
  values (new.id, private.new_york_date(now()), new.rent, new.status, new.publication, new.edition);
  return null;
end
$$;

create or replace function private.record_first_events() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  insert into public.listing_events (listing_id, occurred_on, rent, status, publication, edition)
  select id, private.new_york_date(now()), rent, status, publication, edition from added;
  return null;
end
$$;

create or replace function private.record_import_changes(run public.import_runs, source uuid, take integer) returns integer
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

create or replace function private.replace_sample(since timestamptz) returns boolean
language plpgsql as $$
declare
  freed constant text[] := array(select slug from public.buildings where is_sample);
begin
  if not public.clear_sample_data() then
    return false;
  end if;
  update public.buildings set slug = heirs.slug
  from (
    select distinct on (plain) id, plain as slug from public.buildings, left(slug, -7) as plain
    where created_at >= since and plain = any (freed) and slug = plain || '-' || left(md5(key), 6) order by plain, key
  ) as heirs
  where buildings.id = heirs.id;
  return true;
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
  insert into public.listing_events (listing_id, occurred_on, rent, status, publication)
  select id, private.new_york_date(now()), rent, status, publication from public.listings
  where id = any (edited) and (rent, status, publication) is distinct from (
    select (last.rent, last.status, last.publication) from public.listing_events as last
    where listing_id = listings.id order by occurred_on desc, last.id desc limit 1
  );
  return ids <> '{}';
end
$$;

create or replace function private.restore_source_rows(abandoned public.editions) returns boolean
language plpgsql set plan_cache_mode = force_custom_plan as $$
declare
  keys constant text[] := array(
    select row_key from public.former_source_rows where edition = abandoned.id limit abandoned.batch_rows
  );
begin
  delete from public.source_rows where source_id = abandoned.source_id and row_key = any (keys);
  with taken as (delete from public.former_source_rows where edition = abandoned.id and row_key = any (keys) returning former)
  insert into public.source_rows
  select known.* from taken, jsonb_populate_record(null::public.source_rows, former) as known where former is not null;
  return keys <> '{}';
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
  update public.sources set name = new_name, url = null, removed_at = now() where id = source;
end
$$;

create or replace function private.shown_contact(listing uuid) returns setof public.listing_contacts
language sql stable as $$
  select * from public.listing_contacts
  where listing_id = listing and not exists (select from public.former_contacts where listing_id = listing)
  union all
  select former.* from public.former_contacts, jsonb_populate_record(null::public.listing_contacts, contact) as former
  where former_contacts.listing_id = listing and contact is not null
$$;

create or replace function private.shown_events() returns setof public.listing_events
language sql stable as $$
  select * from public.listing_events where coalesce(edition <> (select id from public.editions), true)
$$;

create or replace function private.shown_listings() returns setof public.listings
language sql stable as $$
  select * from (select * from public.listings union all select * from public.former_listings) as listings
  where coalesce(edition <> (select id from public.editions), true)
$$;

create or replace function private.skip_spaces_of_others(import_id uuid, source uuid, first_position integer, last_position integer)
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

create or replace function private.stamp_edition() returns trigger
language plpgsql as $$
begin
  new.edition := private.writing_edition();
  return new;
end
$$;

create or replace function private.stand_by_for(run public.import_runs) returns void
language plpgsql as $$
begin
  delete from public.jobs where key = concat_ws(':', 'import', run.id, run.revision) and attempts = 0;
  if exists (select from public.import_runs where id = run.id and state = 'applying') then
    perform private.queue_import_step(run, delay_seconds => 10);
  end if;
end
$$;

create or replace function private.stored_columns() returns text[]
language sql stable as $$
  select array_agg(attname::text order by attnum) from pg_catalog.pg_attribute
  where attrelid = 'public.listings'::regclass and attnum > 0 and not attisdropped and attgenerated = ''
$$;

create or replace function private.take_import_step(run public.import_runs, max_withdrawn_share numeric, most_rows integer)
returns void
language plpgsql as $$
declare
  steps constant text[] := '{check, keys, ids, spaces, corrections, changes, decide, write, withdraw, tidy, analyze, publish}';
  source constant uuid := (select id from public.sources where name = run.source_name);
  parts constant integer := run.staged_rows / (most_rows * 10) + 1;
  next_part constant integer := nullif(run.step_reached + 1, parts);
  -- How far the step has come, or null when it is over.
  reached integer;
begin
  case run.step
    when 'check' then
      perform private.check_run(run);
      delete from public.import_changes where run_id = run.id;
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
      perform private.match_corrections(run, source, parts);
      reached := next_part;
    when 'changes' then
      -- Nobody reads a command's changes row by row.
      if run.origin in ('browser', 'sync') then
        reached := private.record_import_changes(run, source, most_rows * 2);
      end if;
    when 'decide' then
      perform private.decide_run(run, source, max_withdrawn_share);
    when 'write', 'withdraw' then
      reached := private.write_batch(run, most_rows);
    when 'tidy' then
      delete from public.import_rows where run_id = run.id;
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

create or replace function private.unlist_missing_rows(writing public.editions) returns integer
language plpgsql set plan_cache_mode = force_custom_plan as $$
declare
  gone uuid[];
  last_key text;
begin
  with missing as materialized (
    select row_key, to_jsonb(known) as former from public.source_rows as known
    where source_id = writing.source_id and is_listed and row_key > writing.last_key_withdrawn
      and not exists (select from public.import_rows where run_id = writing.run_id and row_key = known.row_key)
    order by row_key limit writing.batch_rows
  ), kept as (
    insert into public.former_source_rows select writing.id, row_key, former from missing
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
    changed := private.unlist_missing_rows(writing);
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

create or replace function private.write_listings(listing_ids uuid[], relist boolean) returns void
-- Under its callers' setting, the triggers and key checks of each row would be planned afresh.
language plpgsql set plan_cache_mode = auto as $$
declare
  copied constant text[] := array_remove(private.field_columns(), 'reduced_rent');
  shown constant text[] := copied || '{reduced_rent, include_in_comps, photos, floor_plan, search_text, building_id}'::text[];
begin
  perform private.resolve_buildings(listing_ids);

  execute format($write$
    with won as materialized (
      select * from private.winning_rows($1)
    ), lost_contacts as (
      delete from public.listing_contacts
      where listing_id in (select listing_id from won where jsonb_typeof(data -> 'contact') is distinct from 'object')
      returning listing_id
    ), new_contacts as (
      insert into public.listing_contacts as known (listing_id, name, phone, email, role, company)
      select won.listing_id, contact.*
      from won, jsonb_to_record(nullif(won.data -> 'contact', 'null'))
        as contact (name text, phone text, email text, role text, company text)
      where jsonb_typeof(won.data -> 'contact') = 'object'
      on conflict (listing_id) do update
      set (name, phone, email, role, company) = (excluded.name, excluded.phone, excluded.email, excluded.role, excluded.company)
      where (known.name, known.phone, known.email, known.role, known.company)
        is distinct from (excluded.name, excluded.phone, excluded.email, excluded.role, excluded.company)
      returning listing_id
    )
    insert into public.listings as existing (%2$s, sheet_order, id, slug, is_sample)
    select
      %1$s,
      case when s.reduced_rent < s.monthly_rent then s.reduced_rent end,
      coalesce(s.include_in_comps, s.status = 'leased' or s.image_urls = '{}', false),
      case when s.image_urls = '{}' then '[]' else private.stored_photos(s.image_urls) end,
      case when s.floor_plan_url is not null then private.stored_photos(array[s.floor_plan_url]) -> 0 end,
      ' ' || array_to_string(private.search_words(concat_ws(' ',
        s.address, 'unit ' || s.unit, 'floor ' || s.floor, s.neighborhood, s.neighborhood_slug, s.borough, s.postal_code,
        array_to_string(s.amenities, ' '), s.description
      )), ' ') || ' ',
      (select id from public.buildings where key = won.building_key), won.sheet_order,
      won.listing_id, private.slug_for(won.listing_id, s.address, s.unit, s.floor, s.neighborhood), won.is_sample
    from won, jsonb_populate_record(null::public.listings, won.data) as s
    on conflict (id) do update set
      (%2$s, sheet_order) = (%4$s, excluded.sheet_order),
      publication = case when $2 and existing.publication = 'withdrawn' then 'published' else existing.publication end,
      updated_at = case
        when not $2 or existing.publication = 'withdrawn' or (%3$s) is distinct from (%4$s)
          or existing.id in (select listing_id from new_contacts) or existing.id in (select listing_id from lost_contacts)
        then now() else existing.updated_at
      end
    $write$,
    private.column_list(copied, 's.'), private.column_list(shown),
    private.column_list(shown, 'existing.'), private.column_list(shown, 'excluded.')
  ) using listing_ids, relist;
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
  insert into public.former_source_rows select writing.id, row_key, to_jsonb(replaced) from replaced;

  -- A row that only moved is not a change, but the order of the sheet is the order of the site.
  with differing as materialized (
    select staged.*, to_jsonb(known) as former, coalesce((known).is_listed and (known).data = staged.data, false) as only_moved
    from public.import_rows as staged
    left join lateral (
      select source_rows as known from public.source_rows where source_id = writing.source_id and row_key = staged.row_key offset 0
    ) as found on true
    where run_id = writing.run_id and staged.position between first_position and last_position
      and ((known).is_listed and (known).data = staged.data and (known).position = staged.position) is not true
  ), kept as (
    insert into public.former_source_rows select writing.id, row_key, former from differing
  ), moved as (
    update public.source_rows as known set position = differing.position from differing
    where only_moved and source_id = writing.source_id and known.row_key = differing.row_key
    returning known.listing_id
  ), upserted as (
    insert into public.source_rows
      (source_id, row_key, listing_id, building_key, floor_key, space_key, position, preference, data)
    select writing.source_id, row_key, coalesce(listing_id, gen_random_uuid()), building_key, floor_key, space_key,
      position, preference, data
    from differing where not only_moved
    on conflict (source_id, row_key) do update set
      (building_key, floor_key, space_key, position, preference, data, is_listed, changed_at) = (
        excluded.building_key, excluded.floor_key, excluded.space_key, excluded.position, excluded.preference,
        excluded.data, true, now()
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
    from private.shown_listings() as listings left join private.best_rows(array[wanted]) as best on true
    where id = wanted
  );
end
$$;

create or replace function public.admin_listings(filters jsonb, sort text, skip integer, take integer) returns jsonb
language plpgsql stable security definer set search_path = '' as $$
declare
  result jsonb;
begin
  perform private.require_listing_admin();
  execute format($query$
    select jsonb_build_object(
      'counts', (
        select coalesce(jsonb_object_agg(publication, total), '{}')
        from (select publication, count(*) as total from private.managed_listings($1) group by 1) as counted
      ),
      'listings', (
        select coalesce(jsonb_agg(private.managed_listing_json(listings) order by place), '[]')
        from unnest(array(
          select id from private.managed_listings($1) where publication = $1 ->> 'publication' order by %s, id offset $2 limit $3
        )) with ordinality as page (id, place)
        join private.shown_listings() as listings using (id)
      ),
      'sources', (
        select coalesce(jsonb_agg(jsonb_build_object('id', id, 'name', name) order by name), '[]')
        from public.sources where removed_at is null
      )
    )$query$,
    case sort
      when 'address' then 'address, unit, floor'
      when 'rent' then 'rent desc nulls last'
      when 'size' then 'square_feet desc nulls last'
      when 'newest' then 'submitted_at desc, sheet_order'
      else 'updated_at desc, sheet_order'
    end
  ) into result using filters, greatest(skip, 0), least(greatest(take, 0), 200);
  return result;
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
  perform private.stand_by_for(run) where run.origin in ('command', 'removal');
end
$$;

create or replace function public.answer_for_spaces(contact_id uuid, listing_ids uuid[], given text) returns void
language plpgsql set search_path = '' set plan_cache_mode = force_custom_plan as $$
declare
  address text := (select email from public.asked_contacts where id = contact_id);
  theirs integer;
  leased uuid[];
begin
  perform private.lock_catalogue();
  select count(*), array_agg(id) filter (where not is_on_market) into theirs, leased
  from private.asked_spaces() where email = address and id = any (listing_ids);
  if theirs <> cardinality(listing_ids) or (given = 'available' and leased is not null) then
    raise sqlstate 'PT409' using message = 'Your spaces have changed since this page was loaded. Please reload it.';
  end if;

  if given = 'undo' then
    perform private.undo_leased(id) from unnest(leased) as id;
  end if;
  perform private.record_answer(listing_ids, case given when 'leased' then given else 'available' end, 'contact');
end
$$;

create or replace function public.approve_space(
  submission uuid, seen_version integer, corrections jsonb, space jsonb, edits jsonb, pictures jsonb
) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  corrected public.submissions := jsonb_populate_record(null::public.submissions, corrections);
  listing jsonb;
begin
  perform private.require_listing_admin();
  perform private.lock_catalogue();
  update public.submissions set (name, company, email, phone, role, title, space) =
    (corrected.name, corrected.company, corrected.email, corrected.phone, corrected.role, corrected.title, corrected.space)
  where id = submission and status = 'pending' and version = seen_version;
  if not found then
    perform private.refuse_conflict();
  end if;

  listing := public.create_listing(submission, approve_space.space, edits, pictures);
  perform public.approve_submission(submission, jsonb_build_object('listing_id', listing -> 'id'));
  return listing;
end
$$;

create or replace function public.building_page(page_slug text, take integer) returns jsonb
language sql stable security definer set search_path = '' as $$
  select jsonb_build_object(
    'building', private.building_json(buildings),
    'current', private.listings_json(array(
      select id from private.shown_listings() as listings where building_id = buildings.id and is_public and status <> 'leased'
      order by status = 'pending', status = 'coming-soon', rent, id limit least(take, 100)
    )),
    'past', private.listings_json(array(
      select id from private.shown_listings() as listings
      where building_id = buildings.id and private.has_page(listings) and (status = 'leased' or not is_public)
      order by date_listed desc nulls last, submitted_at desc, id limit least(take, 100)
    ))
  )
  from public.buildings
  where slug = page_slug and private.building_has_page(buildings)
$$;

create or replace function public.building_sitemap_entries(skip integer, take integer) returns jsonb
language sql stable security definer set search_path = '' as $$
  select coalesce(jsonb_agg(jsonb_build_array(slug, updated_at)), '[]')
  from (
    select buildings.slug, greatest(max(listings.updated_at), edited_at) as updated_at
    from public.buildings left join private.shown_listings() as listings on building_id = buildings.id and is_public
    where is_active and (is_manual or is_public) and (select private.buildings_are_enabled())
    group by buildings.id
    order by buildings.created_at, buildings.id offset greatest(skip, 0) limit least(greatest(take, 0), 50000)
  ) as page
$$;

create or replace function public.catalogue_summary() returns jsonb
language sql stable security definer set search_path = '' as $$
  select jsonb_build_object(
    'isSample', coalesce(bool_or(is_sample), false),
    'listingCount', count(*),
    'buildingCount', count(distinct building_id) filter (where building_id not in (select id from public.buildings where not is_active)) + (
      select count(*) from public.buildings
      where is_manual and is_active and not exists (select from private.shown_listings() where building_id = buildings.id and is_public)
    ),
    'boroughs', coalesce(jsonb_agg(distinct borough) filter (where borough is not null), '[]'),
    'areas', coalesce(jsonb_agg(distinct neighborhood) filter (where neighborhood is not null), '[]'),
    'updatedAt', max(updated_at)
  )
  from private.shown_listings() where is_public
$$;

create or replace function public.clear_sample_data() returns boolean
language plpgsql set search_path = '' as $$
begin
  perform private.lock_catalogue();
  delete from public.sources where is_sample;
  if not found then
    return false;
  end if;
  delete from public.listings where is_sample;
  delete from public.buildings where is_sample;
  delete from public.permits where is_sample;
  delete from public.tax_lots where is_sample;
  delete from public.photos where is_sample;
  delete from public.market_snapshots where is_sample;
  delete from public.signed_leases where is_sample;
  delete from public.artists where is_sample;
  return true;
end
$$;

create or replace function public.compile_bulletins(batch_size integer, max_queued integer, mails_a_day jsonb, max_spaces integer)
returns integer
language plpgsql set search_path = '' as $$
declare
  deadline timestamptz;
  queued integer;
  looked_at integer := 0;
  reader uuid;
begin
  -- Two at once would each fill the room that is left.
  perform pg_advisory_xact_lock(hashtext('bulletins'));
  deadline := clock_timestamp() + interval '500 milliseconds';
  queued := (select count(*) from public.jobs where kind = 'mail' and state = 'waiting' and key like 'bulletin:%');
  for reader in
    select id from public.subscribers
    -- Those furthest behind, and some of each kind, so that steady news leaves nobody waiting for good.
    where id = any (
      array(select subscriber_id from private.due_alerts(mails_a_day) order by checked_round limit batch_size)
      || array(select subscriber_id from private.due_digests() limit batch_size)
    )
    for update skip locked
  loop
    exit when queued >= max_queued or looked_at > 0 and clock_timestamp() > deadline;
    -- Alerts go first, and the digest has what they left.
    queued := queued + private.compile_bulletin(reader, false, mails_a_day, max_spaces)::integer;
    queued := queued + private.compile_bulletin(reader, true, mails_a_day, max_spaces)::integer;
    looked_at := looked_at + 1;
  end loop;
  return looked_at;
end
$$;

create or replace function public.create_building(place jsonb, profile jsonb, changes jsonb) returns uuid
language plpgsql security definer set search_path = '' as $$
declare
  typed public.buildings := jsonb_populate_record(null::public.buildings, place);
  plain_slug text := private.slugify(concat_ws(' ', typed.address, typed.borough));
  created public.buildings;
begin
  perform private.require_listing_admin();
  perform private.lock_catalogue();
  insert into public.buildings as existing (key, slug, address, neighborhood, neighborhood_slug, borough, postal_code, is_manual)
  values (
    typed.key,
    case
      when exists (select from public.buildings where slug = plain_slug) then plain_slug || '-' || left(md5(typed.key), 6)
      else plain_slug
    end,
    typed.address, typed.neighborhood, typed.neighborhood_slug, typed.borough, typed.postal_code, true
  )
  on conflict (key) do update set is_manual = true
  where not existing.is_manual and existing.edited_at is null
    and not exists (select from public.listings where building_id = existing.id and private.has_page(listings))
  returning * into created;
  if not found then
    raise sqlstate 'PT409' using hint = 'address', message = 'This building is already on the site. Find it under Buildings to edit it.';
  end if;

  perform public.edit_building(created.id, created.edit_version, profile, changes, '{}');
  return created.id;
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
    insert into public.source_rows (source_id, row_key, listing_id, building_key, floor_key, space_key, position, preference, data)
    values (
      private.manual_source(), 'id:' || new_id, target,
      space ->> 'building_key', space ->> 'floor_key', space ->> 'space_key', 9999, -1, space -> 'data'
    );
    perform private.resolve_listings(array[target]);
    -- What was typed outlives a sheet that lists the space later.
    perform public.override_listings(array[target], edits);
  end if;

  return (select jsonb_build_object('id', id, 'sampleCleared', sample_cleared) from public.listings where id = target);
end
$$;

create or replace function public.delete_building(wanted uuid) returns text
language plpgsql security definer set search_path = '' as $$
declare
  deleted text;
begin
  perform private.require_listing_admin();
  perform private.lock_catalogue();
  delete from public.buildings where id = wanted and not exists (select from public.listings where building_id = wanted)
  returning address into deleted;
  if not found then
    raise sqlstate 'PT409' using message = 'Only a building with no listings can be deleted. Switch its page off instead.';
  end if;
  return deleted;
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
    where started_at < now() - interval '1 day' and state <> 'applying'
      and exists (select from public.import_rows where run_id = import_runs.id)
    for update skip locked
  );
$$;

create or replace function public.delete_listings(listing_ids uuid[]) returns integer
language plpgsql security definer set search_path = '' set statement_timeout = '60s' as $$
declare
  deleted integer;
begin
  perform private.require_listing_admin();
  perform private.lock_catalogue();
  update public.listings set publication = 'deleted', updated_at = now(), edit_version = edit_version + 1
  where id in (select unnest(listing_ids)) and publication in ('published', 'withdrawn');
  get diagnostics deleted = row_count;
  return deleted;
end
$$;

create or replace function public.discard_imports(import_ids uuid[]) returns integer
language plpgsql set search_path = '' as $$
declare
  discarded uuid[];
begin
  with ended as (
    update public.import_runs set state = 'discarded', revision = revision + 1, finished_at = clock_timestamp()
    where id = any (import_ids) and finished_at is null and origin in ('browser', 'sync')
    returning id
  )
  select array_agg(id) into discarded from ended;
  perform private.clear_staging(id) from unnest(discarded) as id;
  return coalesce(cardinality(discarded), 0);
end
$$;

create or replace function public.discard_unused_photos(kept_days integer) returns void
language plpgsql security definer set search_path = '' set statement_timeout = '60s' as $$
begin
  -- An import or an edit in progress may be about to use one.
  perform private.lock_catalogue();
  with unused (file) as materialized (
    select left(name, 32) from storage.objects where bucket_id = 'photos' and name ~ '^[0-9a-f]{32}-\d+\.webp$'
    except
    select file from private.photos_in_use()
  ), used_again as (
    delete from public.unused_photos where not exists (select from unused where unused.file = unused_photos.file)
  )
  insert into public.unused_photos as known (file) select file from unused
  on conflict (file) do update set is_discarded = true where known.unused_since < now() - make_interval(days => kept_days);

  -- With its row and its job gone, a link that comes back to a sheet is copied again.
  with forgotten as (
    delete from public.photos where file in (select file from public.unused_photos where is_discarded) returning source_url
  )
  delete from public.jobs where key in (select 'photo:' || md5(source_url) from forgotten);
end
$$;

create or replace function public.edit_building(wanted uuid, version integer, profile jsonb, changes jsonb, released text[]) returns void
language plpgsql security definer set search_path = '' as $$
declare
  building public.buildings;
  stated public.listings;
begin
  perform private.require_listing_admin();
  perform private.lock_catalogue();
  select * into building from public.buildings where id = wanted and edit_version = edit_building.version;
  if not found then
    perform private.refuse_conflict();
  end if;
  building := jsonb_populate_record(building, profile);

  -- A released value goes back to what the building's spaces say, or else to GeoSearch's.
  select * into stated from public.listings where building_id = wanted
  order by latitude is null, neighborhood is null, postal_code is null, sheet_order limit 1;
  update public.buildings set
    (name, description, photo, facts, is_active) = (building.name, building.description, building.photo, building.facts, building.is_active),
    edits = edits - released || changes,
    neighborhood = case when 'neighborhood' = any (released) then stated.neighborhood else neighborhood end,
    neighborhood_slug = case when 'neighborhood' = any (released) then stated.neighborhood_slug else neighborhood_slug end,
    postal_code = case when 'postal_code' = any (released) then stated.postal_code else postal_code end,
    latitude = case when 'latitude' = any (released) then coalesce(stated.latitude, geocoded_latitude) else latitude end,
    longitude = case when 'latitude' = any (released) then coalesce(stated.longitude, geocoded_longitude) else longitude end,
    bbl = case when 'bbl' = any (released) then null else bbl end,
    bin = case when 'bin' = any (released) then null else bin end,
    edit_version = edit_version + 1,
    edited_at = now()
  where id = wanted;

  if changes ? 'latitude' or 'latitude' = any (released) then
    -- Naming the column is what runs place_listing.
    update public.listings set building_id = building_id where building_id = wanted;
  end if;
  if released && '{bbl, bin}' then
    update public.jobs set state = 'waiting', attempts = 0, run_at = now(), finished_at = null where key = 'geocode:' || wanted;
  end if;
end
$$;

create or replace function public.edit_listings(listing_ids uuid[], changes jsonb, released text[], version integer default null)
returns integer
language plpgsql security definer set search_path = '' set statement_timeout = '60s' as $$
begin
  perform private.require_listing_admin();
  perform private.lock_catalogue();
  if exists (select from public.listings where id = any (listing_ids) and edit_version <> edit_listings.version) then
    perform private.refuse_conflict();
  end if;
  return public.override_listings(listing_ids, changes, released);
end
$$;

create or replace function public.edit_source(source uuid, seen_version integer, changes jsonb) returns void
language plpgsql set search_path = '' as $$
declare
  before public.sources := private.lock_sheet_source(source);
  new_name text := changes ->> 'name';
begin
  if before.version <> seen_version then
    perform private.refuse_conflict();
  end if;
  if new_name = '(added by hand)' or exists (select from public.sources where name = new_name and id <> source)
    or exists (select from public.import_runs where state = 'applying' and source_name = new_name and new_name <> before.name)
  then
    raise sqlstate 'PT409' using message = 'Another source has that name.', hint = 'name';
  end if;

  update public.sources set
    name = new_name, sync_minutes = case when url is null then sync_minutes else (changes ->> 'syncMinutes')::integer end
  where id = source;
  update public.import_runs set source_name = new_name where source_name = before.name and new_name <> before.name;
end
$$;

create or replace function public.export_listings(skip integer, take integer) returns jsonb
language plpgsql stable set search_path = '' set plan_cache_mode = force_custom_plan as $$
declare
  page constant uuid[] := array(
    select id from private.shown_listings() where publication = 'published' order by sheet_order, id offset skip limit take
  );
begin
  return (
    select coalesce(jsonb_agg(coalesce(won.data, '{}') || listing order by place), '[]')
    from jsonb_array_elements(private.listings_json(page, with_private_contact => true)::jsonb)
      with ordinality as shown (listing, place)
    left join private.winning_rows(page) as won on won.listing_id = page[place]
  );
end
$$;

create or replace function public.feature_listings(listing_ids uuid[]) returns integer
language plpgsql security definer set search_path = '' set statement_timeout = '60s' as $$
begin
  perform private.require_listing_admin();
  perform private.lock_catalogue();
  perform public.override_listings(
    array(select id from public.listings where id in (select unnest(listing_ids)) and featured_level < 2), '{"featured_level": 1}'
  );
  return (select count(*) from public.listings where id in (select unnest(listing_ids)));
end
$$;

create or replace function public.listing_freshness(listing uuid) returns jsonb
language sql stable security definer set search_path = '' as $$
  select jsonb_build_object(
    'confirmedOn', private.new_york_date(answered_at),
    'confirmedBy', answered_by,
    'changedOn', private.new_york_date((select max(changed_at) from public.source_rows where listing_id = listing and is_listed))
  )
  from private.shown_listings()
  left join public.listing_confirmations on listing_id = id and answer = 'available'
  where id = listing and is_public
$$;

create or replace function public.listing_page(page_slug text) returns jsonb
language sql stable security definer set search_path = '' as $$
  select jsonb_build_object(
    'listing', private.listings_json(array[listings.id]) -> 0,
    'history', (
      select coalesce(jsonb_agg(
        jsonb_build_object('date', occurred_on, 'rent', event.rent, 'status', event.status, 'publication', event.publication)
        order by occurred_on, event.id
      ), '[]')
      from private.shown_events() as event
      where listing_id = listings.id and event.publication in ('published', 'withdrawn')
    ),
    'buildingSlug', (select slug from public.buildings where id = building_id and is_active),
    'similar', private.listings_json(private.similar_listings(listings, 6))
  )
  from private.shown_listings() as listings
  where slug = page_slug and private.has_page(listings)
$$;

create or replace function public.listing_problems(limits jsonb, kinds text[], shown text, skip integer, take integer) returns jsonb
language sql stable set search_path = '' as $$
  with failed_photos as materialized (
    select payload ->> 'url' as url, last_error from public.jobs
    where kind = 'photo' and state <> 'done' and last_error is not null
  ), checked as not materialized (
    select * from private.shown_listings() where publication = 'published' and status is distinct from 'leased'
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

create or replace function public.listing_slug(reference text) returns text
language sql stable security definer set search_path = '' as $$
  select target.slug
  from private.shown_listings() as named
  join private.shown_listings() as target on target.id = coalesce(named.merged_into, named.id)
  where private.has_page(target) and named.id = coalesce(
    (select id from private.shown_listings() where slug = reference),
    (select listing_id from public.listing_redirects where old_slug = reference),
    case when reference ~ '^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$' then reference::uuid end
  )
$$;

create or replace function public.market_report(min_rate numeric, max_rate numeric, bucket_edges numeric[]) returns jsonb
language sql stable security definer set search_path = '' as $$
  with recent_leases as (
    select neighborhood_slug, borough, rent_per_sq_ft, source, signed_on
    from public.signed_leases
    where signed_on > private.new_york_date(now()) - interval '12 months' and rent_per_sq_ft between min_rate and max_rate
  ), signed as (
    select case when grouping(neighborhood_slug, borough) = 3 then 'city' else coalesce(neighborhood_slug, borough) end as place,
      jsonb_build_object(
        'sampleSize', count(*),
        'medianRate', percentile_cont(0.5) within group (order by rent_per_sq_ft),
        'sources', coalesce(jsonb_agg(distinct source), '[]'),
        'latest', max(signed_on)
      ) as figures
    from recent_leases
    group by grouping sets ((neighborhood_slug), (borough), ())
  )
  select jsonb_build_object(
    'buckets', (
      select coalesce(jsonb_object_agg(bucket, listed), '{}')
      from (
        select width_bucket(rent_per_sq_ft, bucket_edges) as bucket, count(*) as listed
        from private.shown_listings() as listings
        where is_public and status <> 'leased' and rent_per_sq_ft between min_rate and max_rate
        group by 1
      ) as buckets
    ),
    'snapshots', (
      select coalesce(jsonb_agg(private.snapshot_json(snapshot)), '[]')
      from public.market_snapshots as snapshot
      where id in (
        select distinct on (lower(publisher), neighborhood_slug) id from public.market_snapshots
        -- Of periods that end on one day, the key puts the shortest first.
        order by lower(publisher), neighborhood_slug, period_end desc, snapshot_key
      )
    ),
    'signed', (select jsonb_object_agg(place, figures) from signed where place is not null),
    'holdings', jsonb_build_object(
      'events', (
        select jsonb_build_object('count', count(*), 'first', min(occurred_on), 'last', max(occurred_on))
        from private.shown_events() as listing_events join private.shown_listings() as listings on listings.id = listing_id
        where listings.publication in ('published', 'withdrawn')
      ),
      'snapshots', (
        select jsonb_build_object(
          'count', count(*), 'first', min(period_end), 'last', max(least(period_end, private.new_york_date(imported_at)))
        )
        from public.market_snapshots
      ),
      'leases', (
        select jsonb_build_object('count', count(*), 'first', min(signed_on), 'last', max(signed_on)) from public.signed_leases
      )
    )
  )
$$;

create or replace function public.market_summary(min_rate numeric, max_rate numeric) returns jsonb
language sql stable security definer set search_path = '' as $$
  with open_listings as (
    select neighborhood_slug, borough, building_id, status, type, square_feet,
      private.new_york_date(now()) - date_listed as days_listed,
      case when rent_per_sq_ft between min_rate and max_rate then rent end as rent,
      case when rent_per_sq_ft between min_rate and max_rate then rent_per_sq_ft end as rate
    from private.shown_listings()
    where is_public and status <> 'leased'
  ), figures as (
    select
      case when grouping(neighborhood_slug) = 0 then 'neighborhood' when grouping(borough) = 0 then 'borough' else 'city' end as scope,
      coalesce(neighborhood_slug, borough) as place,
      jsonb_build_object(
        'availableCount', count(*) filter (where status in ('available', 'coming-soon')),
        'buildingCount', count(distinct building_id),
        'sampleSize', count(rate),
        'averageRent', round(avg(rent)),
        'averageRate', round(avg(rate), 2),
        'medianRent', percentile_cont(0.5) within group (order by rent),
        'medianRate', percentile_cont(0.5) within group (order by rate),
        'lowRate', percentile_cont(0.25) within group (order by rate),
        'highRate', percentile_cont(0.75) within group (order by rate),
        'daysSampleSize', count(*) filter (where days_listed >= 0),
        'medianDays', percentile_cont(0.5) within group (order by days_listed) filter (where days_listed >= 0),
        'totalSize', coalesce(sum(square_feet), 0),
        'officeSampleSize', count(rate) filter (where type = 'office'),
        'medianOfficeRate', percentile_cont(0.5) within group (order by rate) filter (where type = 'office'),
        'sizeSampleSize', count(square_feet),
        'minSize', min(square_feet),
        'medianSize', percentile_cont(0.5) within group (order by square_feet),
        'maxSize', max(square_feet)
      ) as figures
    from open_listings
    group by grouping sets ((neighborhood_slug), (borough), ())
  )
  select jsonb_build_object(
    'city', (select figures from figures where scope = 'city'),
    'boroughs', (select coalesce(jsonb_object_agg(place, figures), '{}') from figures where scope = 'borough' and place is not null),
    'neighborhoods', (select coalesce(jsonb_object_agg(place, figures), '{}') from figures where scope = 'neighborhood' and place is not null)
  )
$$;

create or replace function public.merge_listings(kept_id uuid, duplicate_id uuid) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  kept public.listings;
  duplicate public.listings;
  gaps jsonb;
begin
  perform private.require_listing_admin();
  perform private.lock_catalogue();
  select * into kept from public.listings where id = kept_id and publication in ('published', 'withdrawn');
  select * into duplicate from public.listings where id = duplicate_id and publication in ('published', 'withdrawn');
  if kept.id is null or duplicate.id is null or kept_id = duplicate_id then
    raise sqlstate 'PT409' using message = 'One of these was just merged or deleted. Reload the page.';
  end if;
  if kept.is_sample <> duplicate.is_sample then
    raise sqlstate 'PT409' using message = 'A sample listing cannot be merged with a real one.';
  end if;

  update public.listings set publication = 'merged', merged_into = kept_id, updated_at = now(), edit_version = edit_version + 1
  where id = duplicate_id or merged_into = duplicate_id;

  with moved as (delete from public.saved_listings where listing_id = duplicate_id returning list_key, updated_at)
  insert into public.saved_listings (list_key, listing_id, updated_at)
  select list_key, kept_id, updated_at from moved on conflict do nothing;

  insert into public.listing_views (listing_id, visit_id, viewed_at)
  select kept_id, visit_id, viewed_at from public.listing_views where listing_id = duplicate_id on conflict do nothing;

  perform private.resolve_listings(array[kept_id]);
  gaps := jsonb_strip_nulls(jsonb_build_object(
    'image_urls', case when kept.image_urls = '{}' then nullif(duplicate.image_urls, '{}') end,
    'floor_plan_url', case when kept.floor_plan_url is null then duplicate.floor_plan_url end,
    'description', case when kept.description is null then duplicate.description end
  ));
  if gaps <> '{}' then
    perform public.override_listings(array[kept_id], gaps);
  end if;
  return jsonb_build_array(private.managed_listing_json(kept), private.managed_listing_json(duplicate));
end
$$;

create or replace function public.open_news_round(mails_a_day jsonb) returns boolean
language plpgsql set search_path = '' as $$
begin
  perform pg_advisory_xact_lock(hashtext('news round'));
  -- A sequence, since the rows of the last round may have been put back to be looked at again.
  -- The news of an open edition waits, since nobody can see it yet.
  if exists (select from public.listing_news where round is null) then
    update public.listing_news set round = (select nextval('private.news_rounds'))
    where id in (select id from public.listing_news where round is null and not exists (select from public.editions) for update skip locked);
  end if;
  return exists (select from private.due_alerts(mails_a_day)) or exists (select from private.due_digests());
end
$$;

create or replace function public.override_listings(listing_ids uuid[], changes jsonb, released text[] default '{}') returns integer
language plpgsql security definer set search_path = '' set plan_cache_mode = force_custom_plan as $$
declare
  known uuid[];
  slugs_before jsonb;
begin
  perform private.lock_catalogue();
  select array_agg(id), jsonb_object_agg(id, private.slug_for(id, address, unit, floor, neighborhood))
  into known, slugs_before from public.listings where id = any (listing_ids);
  if known is null then
    return 0;
  end if;

  -- A listing whose source was removed has no row left to lay an edit over.
  perform private.keep_by_hand(
    array(select id from unnest(known) as id where not exists (select from public.source_rows where listing_id = id)),
    listed => false
  );
  delete from public.listing_overrides where listing_id = any (known) and field = any (released);
  -- No sheet gives a pin, so it is a plain column.
  insert into public.listing_overrides (listing_id, field, value, edited_by)
  select id, key, value, auth.uid() from unnest(known) as id, jsonb_each(changes - 'pinned_until')
  on conflict (listing_id, field) do update set value = excluded.value, edited_by = excluded.edited_by, edited_at = now();

  if changes ? 'space_key' then
    update public.source_rows set space_key = changes ->> 'space_key'
    where listing_id = any (known) and source_id = (select id from public.sources where is_manual);
  end if;
  perform private.write_listings(known, relist => false);

  -- An address that a person corrected gets a new URL. The old one redirects.
  with renamed as (
    select id, slug as old_slug, new_slug
    from public.listings, private.slug_for(id, address, unit, floor, neighborhood) as new_slug
    where id = any (known) and new_slug not in (slug, slugs_before ->> id::text)
  ), redirected as (
    insert into public.listing_redirects (old_slug, listing_id) select old_slug, id from renamed on conflict do nothing
  )
  update public.listings set
    slug = coalesce((select new_slug from renamed where renamed.id = listings.id), slug),
    pinned_until = case when changes ? 'pinned_until' then (changes ->> 'pinned_until')::date else pinned_until end,
    edit_version = edit_version + 1
  where id = any (known);
  return cardinality(known);
end
$$;

create or replace function public.publish_market_import(kind text, sheet_name text, sheet_rows jsonb, max_removed_share numeric, as_sample boolean)
returns jsonb
language plpgsql set search_path = '' set statement_timeout = '60s' set enable_nestloop = off as $$
declare
  target text := case kind when 'snapshots' then 'market_snapshots' when 'leases' then 'signed_leases' end;
  key_column text := case kind when 'snapshots' then 'snapshot_key' when 'leases' then 'lease_key' end;
  result jsonb;
  outdated uuid[];
  moved uuid[];
begin
  perform private.lock_catalogue();

  execute format($query$
    with arriving as (
      select sheet_row ->> %2$L as key, jsonb_strip_nulls(sheet_row) as data from jsonb_array_elements($1) as sheet_row
    ), held as (
      select id, %2$I as key, import_name = $2 as is_own,
        jsonb_strip_nulls(to_jsonb(held) - '{id,import_name,is_sample,imported_at}'::text[]) as data
      from public.%1$I as held where is_sample = $3
    )
    select
      jsonb_build_object(
        'added', count(*) filter (where held.key is null),
        'changed', count(*) filter (where held.data <> arriving.data),
        'unchanged', count(*) filter (where held.data = arriving.data),
        'removed', count(*) filter (where is_own and arriving.key is null),
        'heldBefore', count(*) filter (where is_own)
      ),
      array_agg(id) filter (where held.data <> arriving.data or (is_own and arriving.key is null)),
      array_agg(id) filter (where held.data = arriving.data and not is_own)
    from arriving full join held on held.key = arriving.key
  $query$, target, key_column) into result, outdated, moved using sheet_rows, sheet_name, as_sample;

  if (result -> 'removed')::integer > (result -> 'heldBefore')::integer * max_removed_share then
    return result || '{"published": false, "sampleCleared": false}';
  end if;
  result := result || jsonb_build_object(
    'published', true,
    'sampleCleared', case when as_sample then false else public.clear_sample_data() end
  );

  execute format('delete from public.%I where id = any ($1)', target) using outdated;
  execute format('update public.%I set import_name = $2 where id = any ($1)', target) using moved, sheet_name;
  execute format($query$
    insert into public.%1$I
    select added.*
    from jsonb_array_elements($1) as sheet_row,
      jsonb_populate_record(null::public.%1$I, sheet_row || $2 || jsonb_build_object('id', gen_random_uuid())) as added
    on conflict (%2$I) do nothing
  $query$, target, key_column)
  using sheet_rows, jsonb_build_object('import_name', sheet_name, 'is_sample', as_sample, 'imported_at', now());
  return result;
end
$$;

create or replace function public.rates_by_size(min_size integer, max_size integer, min_rate numeric, max_rate numeric) returns jsonb
language sql stable security definer set search_path = '' as $$
  select coalesce(jsonb_object_agg(neighborhood_slug, figures), '{}')
  from (
    select neighborhood_slug, jsonb_build_object(
      'sampleSize', count(*), 'medianRate', percentile_cont(0.5) within group (order by rent_per_sq_ft)
    ) as figures
    from private.shown_listings()
    where is_public and status <> 'leased' and neighborhood_slug is not null
      and square_feet between min_size and max_size and rent_per_sq_ft between min_rate and max_rate
    group by neighborhood_slug
  ) as places
$$;

create or replace function public.record_geocode(building uuid, place jsonb) returns void
language sql set search_path = '' as $$
  select private.lock_catalogue();
  update public.buildings set
    geocoded_latitude = found.latitude,
    geocoded_longitude = found.longitude,
    latitude = coalesce(buildings.latitude, found.latitude),
    longitude = coalesce(buildings.longitude, found.longitude),
    postal_code = coalesce(postal_code, found."postalCode"),
    bbl = coalesce(found.bbl, buildings.bbl),
    bin = coalesce(found.bin, buildings.bin)
  from jsonb_to_record(place) as found (latitude float8, longitude float8, "postalCode" text, bbl text, bin text)
  where id = building
$$;

create or replace function public.record_photo(url text, stored_file text, stored_width integer, stored_height integer) returns void
language plpgsql set search_path = '' as $$
begin
  -- Waits for an import's batch, whose listings would otherwise miss this photo.
  perform private.lock_catalogue();

  insert into public.photos (source_url, file, width, height)
  values (url, stored_file, stored_width, stored_height)
  on conflict (source_url) do update set file = excluded.file, width = excluded.width, height = excluded.height;

  update public.listings set
    photos = private.stored_photos(image_urls),
    floor_plan = private.stored_photos(array[floor_plan_url]) -> 0,
    updated_at = now()
  where image_urls @> array[url] or floor_plan_url = url;
end
$$;

create or replace function public.report_listing(
  listing uuid, visitor text, hourly_limit integer, brand text, visit uuid default null, said text default null
) returns void
language plpgsql set search_path = '' as $$
declare
  is_first boolean;
begin
  perform pg_advisory_xact_lock(hashtext('report'), hashtext(listing::text));
  is_first := not exists (select from public.listing_reports where listing_id = listing);
  if not exists (select from private.shown_listings() as listings where id = listing and private.is_on_market(listings)) then
    raise sqlstate 'PT400' using message = 'This space is already off the market here. Thank you.', hint = 'listingId';
  end if;
  perform public.count_request('listing-report', visitor, hourly_limit, 3600);

  insert into public.listing_reports as earlier (listing_id, visit_id, note) values (listing, visit, said)
  on conflict (listing_id, visit_id) do update set note = coalesce(said, earlier.note), reported_at = now();

  if is_first then
    insert into public.jobs (kind, key, payload)
    values ('mail', 'listing-report:' || gen_random_uuid(), jsonb_build_object(
      'template', 'listing-report', 'brand', brand, 'note', said, 'listing', private.copy_listings(array[listing]) -> 0
    ));
  end if;
end
$$;

create or replace function public.restore_listings(listing_ids uuid[]) returns integer
language plpgsql security definer set search_path = '' set statement_timeout = '60s' as $$
declare
  keepers uuid[];
  restored uuid[];
  listed uuid[];
begin
  perform private.require_listing_admin();
  perform private.lock_catalogue();
  select array_agg(id), array_agg(merged_into) into restored, keepers
  from public.listings where id in (select unnest(listing_ids)) and publication in ('deleted', 'merged', 'withdrawn');
  perform private.keep_by_hand(
    array(select id from public.listings where id in (select unnest(restored)) and publication = 'withdrawn'),
    listed => true
  );

  listed := private.listed_among(restored);
  update public.listings set
    publication = case when id in (select unnest(listed)) then 'published' else 'withdrawn' end,
    merged_into = null, updated_at = now(), edit_version = edit_version + 1
  where id in (select unnest(restored));
  perform private.resolve_listings(array_remove(restored || keepers, null));
  return coalesce(cardinality(restored), 0);
end
$$;

create or replace function public.roll_back_edition() returns boolean
language plpgsql security definer set search_path = '' set statement_timeout = '30s' as $$
declare
  abandoned public.editions;
begin
  if not exists (select from private.abandoned_edition()) then
    return false;
  end if;
  perform private.lock_catalogue();
  select * into abandoned from private.abandoned_edition();
  if not found then
    return false;
  elsif private.restore_source_rows(abandoned) then
    return true;
  elsif private.restore_former_listings(abandoned) then
    return true;
  end if;

  with unused as (
    delete from public.buildings
    where created_at >= abandoned.opened_at and not is_manual
      and not exists (select from public.listings where building_id = buildings.id)
    returning id
  )
  delete from public.jobs where key in (select 'geocode:' || id from unused);
  delete from public.sources where id = abandoned.source_id and abandoned.is_new_source;
  perform private.close_edition();
  return true;
end
$$;

create or replace function public.search_buildings(filters jsonb, skip integer, take integer) returns jsonb
language plpgsql stable security definer set search_path = '' set plan_cache_mode = force_custom_plan as $$
begin
  return (
    with matches as (
      select buildings.id, address, coalesce(available, 0) as available
      from public.buildings
      left join (
        select building_id, count(*) filter (where status in ('available', 'coming-soon')) as available
        from private.shown_listings() where is_public group by 1
      ) as spaces on building_id = buildings.id
      where is_active and (is_manual or available is not null) and (select private.buildings_are_enabled())
        and (not filters ? 'borough' or borough = filters ->> 'borough')
        and (not filters ? 'neighborhood' or neighborhood_slug = filters ->> 'neighborhood')
        and (not filters ? 'available' or available > 0)
        and (not filters ? 'q' or private.building_text(buildings) like all (private.search_patterns(private.without_hyphens(filters ->> 'q'))))
    )
    select jsonb_build_object(
      'total', (select count(*) from matches),
      'buildings', (
        select coalesce(jsonb_agg(private.building_json(buildings) || jsonb_build_object(
          'yearBuilt', coalesce(facts -> 'year_built', to_jsonb(lot.year_built)),
          'floors', coalesce(facts -> 'floors', to_jsonb(lot.floors))
        ) order by available desc, page.address, id), '[]')
        from (
          select * from matches order by available desc, address, id offset greatest(skip, 0) limit least(greatest(take, 0), 100)
        ) as page
        join public.buildings using (id)
        left join lateral private.lot_of(buildings) as lot on coalesce(lot.building_count, 1) <= 1
      )
    )
  );
end
$$;

create or replace function public.set_include_in_comps(included boolean default null, only_id uuid default null, filters jsonb default null)
returns integer
language plpgsql security definer set search_path = '' set plan_cache_mode = force_custom_plan as $$
declare
  listing_ids uuid[];
begin
  if not public.is_admin() then
    raise sqlstate 'PT403' using message = 'Only an admin can choose the comparables.';
  end if;
  perform private.lock_catalogue();
  listing_ids := array(
    select id from (
      select id from public.listings where id = only_id
      union all
      select id from private.matching_listings(filters) where only_id is null and filters is not null
    ) as chosen
    left join public.listing_overrides on listing_id = id and field = 'include_in_comps'
    where value is distinct from to_jsonb(included)
    limit 500
  );

  delete from public.listing_overrides where field = 'include_in_comps' and listing_id = any (listing_ids);
  insert into public.listing_overrides (listing_id, field, value, edited_by)
  select id, 'include_in_comps', to_jsonb(included), auth.uid() from unnest(listing_ids) as id where included is not null;
  perform private.resolve_listings(listing_ids);
  return cardinality(listing_ids);
end
$$;

create or replace function public.shared_listings(short_ids text[]) returns jsonb
language sql stable security definer set search_path = '' as $$
  select private.listings_json(array(
    select target.id
    from unnest(short_ids[1:200]) with ordinality as wanted (short_id, place)
    join private.shown_listings() as named
      on named.id between rpad(short_id, 32, '0')::uuid and rpad(short_id, 32, 'f')::uuid
    join private.shown_listings() as target on target.id = coalesce(named.merged_into, named.id)
    where length(short_id) = 12 and private.has_page(target)
    group by target.id
    order by min(place)
  ))::jsonb
$$;

create or replace function public.sitemap_entries(skip integer, take integer) returns jsonb
language sql stable security definer set search_path = '' as $$
  select jsonb_build_object(
    'listings', (
      select coalesce(jsonb_agg(jsonb_build_array(slug, updated_at)), '[]')
      from (
        select slug, updated_at from private.shown_listings() as listings where is_public
        order by submitted_at, id offset greatest(skip, 0) limit least(greatest(take, 0), 50000)
      ) as page
    ),
    'places', (
      select coalesce(jsonb_object_agg(place, updated_at), '{}')
      from (
        select coalesce(neighborhood_slug, borough) as place, max(updated_at) as updated_at
        from private.shown_listings() as listings where private.has_page(listings)
        group by grouping sets ((neighborhood_slug), (borough))
      ) as places
      where place is not null
    )
  )
$$;

create or replace function public.stage_import_batch(import_id uuid, job_revision integer, rows_before integer, batch jsonb)
returns boolean
language plpgsql set search_path = '' as $$
begin
  update public.import_runs set staged_rows = rows_before + jsonb_array_length(batch -> 'rows')
  where id = import_id and revision = job_revision and state = 'staging' and staged_rows = rows_before;
  if not found then
    return false;
  end if;

  insert into public.import_rows (run_id, position, sheet_row, row_key, building_key, floor_key, space_key, preference, data)
  select import_id, position, sheet_row, row_key, building_key, floor_key, space_key, preference, data
  from jsonb_populate_recordset(null::public.import_rows, batch -> 'rows');
  insert into public.import_problems (run_id, kind, sheet_row, position, heading, message)
  select import_id, kind, sheet_row, position, heading, message
  from jsonb_populate_recordset(null::public.import_problems, batch -> 'problems')
  on conflict do nothing;
  return true;
end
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
    select count(*) from private.withdrawn_rows(run.id, source) join private.shown_listings() on id = listing_id
    where publication = 'published'
  ));
end
$$;

create or replace function public.stop_import(import_id uuid, job_revision integer, cause text) returns void
language plpgsql set search_path = '' as $$
declare
  run public.import_runs;
begin
  update public.import_runs set report = jsonb_build_object('cause', cause), counts = null
  where id = import_id and revision = job_revision and finished_at is null
  returning * into run;
  if not found then
    return;
  end if;

  perform private.clear_staging(import_id);
  if run.origin = 'sync' then
    perform private.hold_sync(run, 'failed');
  elsif run.origin = 'browser' then
    update public.import_runs set state = 'mapping', revision = revision + 1 where id = import_id;
  else
    update public.import_runs set state = 'failed', finished_at = clock_timestamp() where id = import_id;
  end if;
end
$$;

create or replace function public.sync_saved_listings(list text, added uuid[], removed uuid[], max_items integer) returns jsonb
language plpgsql set search_path = '' as $$
begin
  -- Two tabs would each fill the room that is left.
  perform pg_advisory_xact_lock(hashtext('saved list'), hashtext(list));
  delete from public.saved_listings using private.shown_listings() as listings
  where list_key = list and id = listing_id and (
    listing_id in (select coalesce(merged_into, id) from private.shown_listings() where id = any (removed)) or not private.has_page(listings)
  );

  update public.saved_listings set seen_at = now() where list_key = list and seen_at < now() - interval '1 day';

  insert into public.saved_listings (list_key, listing_id, updated_at)
  select list, id, clock_timestamp() + place * interval '1 microsecond'
  from unnest(added) with ordinality as wanted (named_id, place)
  join private.shown_listings() as listings on id = (select coalesce(merged_into, id) from private.shown_listings() where id = named_id)
  where private.has_page(listings)
    and not exists (select from public.saved_listings where list_key = list and listing_id = id)
  order by place
  limit greatest(max_items - (select count(*) from public.saved_listings where list_key = list), 0)
  on conflict do nothing;

  return (
    select coalesce(jsonb_agg(listing || jsonb_build_object(
      'former_ids', array(select id from private.shown_listings() as listings where merged_into = (listing ->> 'id')::uuid)
    ) order by place), '[]')
    from jsonb_array_elements(private.listings_json(array(
      select listing_id from public.saved_listings where list_key = list order by updated_at
    ))::jsonb) with ordinality as saved (listing, place)
  );
end
$$;

create or replace function public.tend_imports() returns void
language plpgsql set search_path = '' as $$
begin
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
  delete from public.former_source_rows where edition not in (select id from public.editions);

  perform public.start_sync(id) from (
    select id from public.sources
    where url is not null and not is_paused
      and greatest(synced_at, imported_at) + make_interval(mins => sync_minutes) <= now()
    for update skip locked
  ) as due;
end
$$;

alter table public.import_runs
  add constraint import_runs_origin_check
    check (origin = ANY (ARRAY['command'::text, 'browser'::text, 'sync'::text, 'removal'::text]));

create unique index editions_one on public.editions ((true));

create index former_listings_building on public.former_listings (building_id);

create index former_listings_group on public.former_listings (home_group, neighborhood_slug);

create index former_listings_slug on public.former_listings (slug);

create index import_rows_listing on public.import_rows (run_id, listing_id) where listing_id is not null;

create trigger lock_catalogue before insert or update or delete on public.buildings
  for each statement execute function private.lock_before_writing();

create trigger lock_catalogue before insert or update or delete on public.listing_confirmations
  for each statement execute function private.lock_before_writing();

create trigger keep_former_contact after insert or update or delete on public.listing_contacts
  for each row execute function private.keep_former_contact();

create trigger lock_catalogue before insert or update or delete on public.listing_contacts
  for each statement execute function private.lock_before_writing();

create trigger lock_catalogue before insert or update or delete on public.listing_overrides
  for each statement execute function private.lock_before_writing();

create trigger keep_former_listings after update on public.listings
  referencing old table as old_rows new table as new_rows
  for each statement execute function private.keep_former_listings();

create trigger lock_catalogue before insert or update or delete on public.listings
  for each statement execute function private.lock_before_writing();

create trigger stamp_edition before update on public.listings
  for each row when (private.writing_edition() is not null) execute function private.stamp_edition();

create trigger lock_catalogue before insert or update or delete on public.market_snapshots
  for each statement execute function private.lock_before_writing();

create trigger lock_catalogue before insert or update or delete on public.signed_leases
  for each statement execute function private.lock_before_writing();

create trigger lock_catalogue before insert or update or delete on public.source_rows
  for each statement execute function private.lock_before_writing();

create policy "server only" on public.editions for all to service_role using (true);

create policy "server only" on public.former_contacts for all to service_role using (true);

create policy "server only" on public.former_listings for all to service_role using (true);

create policy "server only" on public.former_source_rows for all to service_role using (true);
revoke all on function private.abandoned_edition() from public;
grant execute on function private.abandoned_edition() to service_role;
revoke all on function private.add_sample_details(uuid) from public;
grant execute on function private.add_sample_details(uuid) to service_role;
revoke all on function private.analyze_grown_tables() from public;
grant execute on function private.analyze_grown_tables() to service_role;
revoke all on function private.check_run(public.import_runs) from public;
grant execute on function private.check_run(public.import_runs) to service_role;
revoke all on function private.close_edition() from public;
grant execute on function private.close_edition() to service_role;
revoke all on function private.count_import(uuid, uuid) from public;
grant execute on function private.count_import(uuid, uuid) to service_role;
revoke all on function private.decide_run(public.import_runs, uuid, numeric) from public;
grant execute on function private.decide_run(public.import_runs, uuid, numeric) to service_role;
revoke all on function private.has_hidden_listings(jsonb) from public;
grant execute on function private.has_hidden_listings(jsonb) to service_role;
revoke all on function private.keep_former_contact() from public;
grant execute on function private.keep_former_contact() to service_role;
revoke all on function private.keep_former_listings() from public;
grant execute on function private.keep_former_listings() to service_role;
revoke all on function private.lock_before_writing() from public;
grant execute on function private.lock_before_writing() to service_role;
revoke all on function private.lock_catalogue() from public;
grant execute on function private.lock_catalogue() to service_role;
revoke all on function private.match_by_id(public.import_runs, uuid, integer) from public;
grant execute on function private.match_by_id(public.import_runs, uuid, integer) to service_role;
revoke all on function private.match_by_key(uuid, uuid, integer, integer) from public;
grant execute on function private.match_by_key(uuid, uuid, integer, integer) to service_role;
revoke all on function private.match_by_space(public.import_runs, uuid, integer) from public;
grant execute on function private.match_by_space(public.import_runs, uuid, integer) to service_role;
revoke all on function private.match_corrections(public.import_runs, uuid, integer) from public;
grant execute on function private.match_corrections(public.import_runs, uuid, integer) to service_role;
revoke all on function private.part_of(text, integer) from public;
grant execute on function private.part_of(text, integer) to service_role;
revoke all on function private.publish_run(public.import_runs) from public;
grant execute on function private.publish_run(public.import_runs) to service_role;
revoke all on function private.queue_photos(uuid, integer, integer) from public;
grant execute on function private.queue_photos(uuid, integer, integer) to service_role;
revoke all on function private.record_import_changes(public.import_runs, uuid, integer) from public;
grant execute on function private.record_import_changes(public.import_runs, uuid, integer) to service_role;
revoke all on function private.replace_sample(timestamp with time zone) from public;
grant execute on function private.replace_sample(timestamp with time zone) to service_role;
revoke all on function private.restore_former_listings(public.editions) from public;
grant execute on function private.restore_former_listings(public.editions) to service_role;
revoke all on function private.restore_source_rows(public.editions) from public;
grant execute on function private.restore_source_rows(public.editions) to service_role;
revoke all on function private.retire_source(uuid) from public;
grant execute on function private.retire_source(uuid) to service_role;
revoke all on function private.shown_contact(uuid) from public;
grant execute on function private.shown_contact(uuid) to service_role;
revoke all on function private.shown_events() from public;
grant execute on function private.shown_events() to service_role;
revoke all on function private.shown_listings() from public;
grant execute on function private.shown_listings() to service_role;
revoke all on function private.skip_spaces_of_others(uuid, uuid, integer, integer) from public;
grant execute on function private.skip_spaces_of_others(uuid, uuid, integer, integer) to service_role;
revoke all on function private.stamp_edition() from public;
grant execute on function private.stamp_edition() to service_role;
revoke all on function private.stand_by_for(public.import_runs) from public;
grant execute on function private.stand_by_for(public.import_runs) to service_role;
revoke all on function private.stored_columns() from public;
grant execute on function private.stored_columns() to service_role;
revoke all on function private.take_import_step(public.import_runs, numeric, integer) from public;
grant execute on function private.take_import_step(public.import_runs, numeric, integer) to service_role;
revoke all on function private.unlist_missing_rows(public.editions) from public;
grant execute on function private.unlist_missing_rows(public.editions) to service_role;
revoke all on function private.withdrawn_rows(uuid, uuid) from public;
grant execute on function private.withdrawn_rows(uuid, uuid) to service_role;
revoke all on function private.write_batch(public.import_runs, integer) from public;
grant execute on function private.write_batch(public.import_runs, integer) to service_role;
revoke all on function private.write_staged_rows(public.editions, integer, integer) from public;
grant execute on function private.write_staged_rows(public.editions, integer, integer) to service_role;
revoke all on function public.advance_import(uuid, numeric, integer) from public;
grant execute on function public.advance_import(uuid, numeric, integer) to service_role;
revoke all on function public.roll_back_edition() from public;
grant execute on function public.roll_back_edition() to service_role;
revoke all on function public.start_removal(uuid) from public;
grant execute on function public.start_removal(uuid) to service_role;
grant all on table public.editions to service_role;
grant all on table public.former_contacts to service_role;
grant all on table public.former_listings to service_role;
grant all on table public.former_source_rows to service_role;

create or replace function private.building_has_page(building public.buildings) returns boolean
language sql stable as $$
  select building.is_active and private.buildings_are_enabled()
    and (building.is_manual or exists (select from private.shown_listings() as listings where building_id = building.id and private.has_page(listings)))
$$;

create or replace function private.building_json(building public.buildings) returns jsonb
language sql stable as $$
  select jsonb_build_object(
    'slug', building.slug, 'address', building.address, 'neighborhood', building.neighborhood,
    'neighborhoodSlug', building.neighborhood_slug, 'borough', building.borough, 'postalCode', building.postal_code,
    'latitude', building.latitude, 'longitude', building.longitude, 'isSample', building.is_sample,
    'name', building.name, 'description', building.description, 'ownPhoto', building.photo, 'facts', building.facts,
    'isListed', building.is_manual or coalesce(bool_or(is_public), false),
    'availableCount', count(*) filter (where is_open),
    'pastCount', count(*) filter (where status = 'leased' or not is_public),
    'rents', jsonb_build_array(min(rent) filter (where is_open and is_likely), max(rent) filter (where is_open and is_likely)),
    'sizes', jsonb_build_array(min(square_feet) filter (where is_open), max(square_feet) filter (where is_open)),
    -- A sample space's last picture is its facade.
    'photo', coalesce(
      building.photo,
      (array_agg(photos -> case when is_sample then -1 else 0 end order by not is_open, sheet_order, id) filter (where has_photo))[1]
    ),
    -- The best-placed space stands for the building on maps and for its trains.
    'place', coalesce((
      select jsonb_build_object(
        'map_latitude', map_latitude, 'map_longitude', map_longitude, 'is_approximate', is_approximate,
        'subway', subway, 'ferry', ferry
      )
      from private.shown_listings() as space where building_id = building.id and private.has_page(space)
      order by is_approximate, subway is null, not is_public, sheet_order, id limit 1
    ), jsonb_build_object(
      'map_latitude', building.latitude, 'map_longitude', building.longitude, 'is_approximate', building.latitude is null,
      'subway', null, 'ferry', null
    ))
  )
  from private.shown_listings() as listings, lateral (
    -- Outside PLAUSIBLE_RENT_PER_SQ_FT, a rent is probably mistyped.
    select is_public and status in ('available', 'coming-soon') as is_open, coalesce(rent_per_sq_ft between 5 and 500, true) as is_likely
  ) as standing
  where building_id = building.id and private.has_page(listings)
$$;

create or replace function private.comparable_pool(kind text)
returns table (
  id uuid, building_key text, neighborhood text, neighborhood_slug text, borough text,
  latitude double precision, longitude double precision, is_approximate boolean,
  type text, square_feet integer, rate numeric, closed_on date, is_included boolean
)
language sql stable as $$
  select listings.id, buildings.key, listings.neighborhood, listings.neighborhood_slug, listings.borough,
    map_latitude, map_longitude, is_approximate, type, square_feet, rent_per_sq_ft,
    case when status = 'leased' then (
      select least(max(occurred_on), case when bool_and(event.status = 'leased') then date_listed end)
      from private.shown_events() as event where listing_id = listings.id
    ) end,
    include_in_comps
  from private.shown_listings() as listings
  join public.buildings on buildings.id = building_id
  where kind = 'asking' and is_public
  union all
  select leases.id, building_key, leases.neighborhood, leases.neighborhood_slug, leases.borough,
    coalesce(leases.latitude, buildings.latitude), coalesce(leases.longitude, buildings.longitude), false,
    type, square_feet, rent_per_sq_ft, signed_on, true
  from public.signed_leases as leases
  left join public.buildings on buildings.key = building_key
  where kind = 'signed'
$$;

create or replace function private.copy_listings(listing_ids uuid[]) returns jsonb
language sql stable as $$
  select coalesce(jsonb_agg(jsonb_build_object(
    'id', id, 'slug', slug, 'address', address, 'unit', unit, 'floor', floor,
    'neighborhood', neighborhood, 'borough', borough, 'rent', rent, 'squareFeet', square_feet,
    'status', case when is_public then status else 'withdrawn' end, 'isSample', is_sample
  ) order by place), '[]')
  from unnest(listing_ids) with ordinality as wanted (named_id, place)
  join private.shown_listings() as listings on id = (select coalesce(merged_into, id) from private.shown_listings() where id = named_id)
  where private.has_page(listings)
$$;

create or replace function private.managed_listings(filters jsonb) returns setof public.listings
language sql stable as $$
  select * from private.shown_listings()
  where (not filters ? 'status' or coalesce(status, 'unread') = filters ->> 'status')
    and (not filters ? 'borough' or borough = filters ->> 'borough')
    and (not filters ? 'building' or building_id = (filters ->> 'building')::uuid)
    and (not filters ? 'source' or id in (select listing_id from public.source_rows where source_id = (filters ->> 'source')::uuid))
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

create or replace function private.market_spells(place text, space_type text)
returns table (borough text, type text, square_feet integer, rent integer, since date, until date, listed_on date)
language sql stable as $$
  with states as (
    select event.id, listing_id, occurred_on, event.rent, listings.borough, listings.type, square_feet, date_listed,
      event.publication = 'published' and event.status <> 'leased' as is_open,
      lead(occurred_on) over in_order as until,
      lag(event.publication = 'withdrawn' or event.status = 'leased') over in_order as was_gone
    from private.shown_events() as event
    join private.shown_listings() as listings on listings.id = listing_id
    where listings.publication in ('published', 'withdrawn')
      and (space_type is null or listings.type = space_type)
      -- Spelled out so that each case has an index.
      and (
        place is null
        or (is_public and neighborhood_slug = place)
        or (is_public and listings.borough = place)
        or (not is_public and place in (neighborhood_slug, listings.borough))
      )
    window in_order as (partition by listing_id order by occurred_on, event.id rows unbounded preceding)
  )
  select borough, type, square_feet, rent, occurred_on, until,
    coalesce(max(occurred_on) filter (where was_gone) over in_order, date_listed)
  from states
  where is_open
  window in_order as (partition by listing_id order by occurred_on, id rows unbounded preceding)
$$;
