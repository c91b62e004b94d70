drop trigger place_listing on public.listings;

alter table public.import_changes
  drop constraint import_changes_run_id_fkey;

alter table public.source_rows
  drop constraint source_rows_source_id_fkey;

drop function private.changed_fields(uuid, jsonb, jsonb, boolean);

drop function private.end_of_wait(text, date);

drop function private.search_words(text);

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
    execute format('analyze (skip_locked) %s (%s)', grown, private.column_list(array(
      -- Long values are slow to sort, and no plan of an import turns on them.
      select attname::text from pg_catalog.pg_attribute
      where attrelid = grown and attnum > 0 and not attisdropped
        and atttypid not in ('jsonb'::regtype, 'text[]'::regtype) and attname not in ('description', 'search_text')
    )));
  end loop;
end
$$;

create or replace function private.arrival(listing uuid, data jsonb) returns jsonb
language plpgsql stable set plan_cache_mode = force_generic_plan set enable_seqscan = off as $$
declare
  today constant date := private.new_york_date(now());
  wait constant text := data ->> 'status_note';
  due date := data ->> 'available_date';
begin
  -- An admin who says 'coming soon' after the date knows better than the date.
  if due < (select private.new_york_date(edited_at) from public.listing_overrides where listing_id = listing and field = 'status') then
    due := null;
  end if;
  due := coalesce(
    due,
    (select due_on from public.listings where id = listing and counted_wait = wait and publication <> 'withdrawn'),
    private.end_of_wait(wait, today)
  );
  return jsonb_build_object('due_on', due, 'counted_wait', case when due::text is distinct from data ->> 'available_date' then wait end)
    || case when due <= today then '{"status": "available", "status_note": null}' else '{}' end::jsonb;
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
    -- A row that was copied from a listing also has the site's own columns.
    and (not (before ? 'slug' or after ? 'slug') or key = 'contact' or key = any (private.field_columns()))
$$;

create or replace function private.compare_shared(run public.import_runs, source uuid, parts integer) returns void
language plpgsql set plan_cache_mode = force_custom_plan as $$
declare
  -- Found first, since a planner that has to guess their number compares each with all the others.
  shared uuid[];
begin
  if not exists (select from public.sources where id is distinct from source and not is_sample and removed_at is null)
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
  ), recorded as (
    insert into public.import_changes (run_id, outcome, position, sheet_row, sheet_tab, listing_id, space, fields, remark)
    select run.id, described.outcome, coalesce(staged.position, -leaving.position), staged.sheet_row, staged.sheet_tab, described.head,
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

create or replace function private.end_of_wait(wait text, began date) returns date
language plpgsql immutable as $$
declare
  parts constant text[] := regexp_match(lower(wait), '^(?:(?:with)?in )?(?:\d{1,3} ?(?:-|–|to|/) ?)?(\d{1,3}) ?(day|week|month)s?$');
begin
  return (began + (parts[1] || ' ' || parts[2])::interval)::date;
end
$$;

create or replace function private.listing_phrase(space public.listings, neighborhood text, neighborhood_slug text) returns text
language sql stable as $$
  select concat_ws(' ',
    space.address, 'unit ' || space.unit, 'floor ' || space.floor, $2, $3, space.borough, space.postal_code,
    array_to_string(space.amenities, ' '), space.description
  )
$$;

create or replace function private.note_changed_listing() returns trigger
language plpgsql security definer set search_path = '' as $$
declare
  days_to_forget constant integer := 180;
  is_on_market boolean := private.is_on_market(new.publication, new.status);
begin
  if is_on_market and not private.is_on_market(old.publication, old.status) then
    -- After so long it has had a tenant, and this is another vacancy.
    if (select max(occurred_on) from public.listing_events where listing_id = new.id)
      <= private.new_york_date(now()) - days_to_forget
    then
      delete from public.listing_news where listing_id = new.id;
    end if;
    insert into public.listing_news (listing_id, kind, rent) values (new.id, 'listed', new.rent) on conflict do nothing;
    if found then
      return null;
    end if;
  end if;

  if new.status <> old.status or old.rent is null then
    insert into public.listing_news (listing_id, kind, rent)
    select new.id, change.kind, new.rent
    from (values
      (new.status, new.status <> old.status),
      ('priced', is_on_market and old.rent is null and new.rent is not null and not exists (
        select from public.listing_news where listing_id = new.id and rent is not null
      ))
    ) as change (kind, has_happened)
    where has_happened
    on conflict do nothing;
  end if;

  -- A corrected space may now match a search that it missed, so its recent news is looked at again.
  update public.listing_news set round = null
  where listing_id = new.id and round is not null and occurred_at > private.oldest_news();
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
  insert into public.import_changes (run_id, outcome, position, sheet_row, sheet_tab, listing_id, space, fields, remark)
  select import_id, outcome, position, sheet_row, sheet_tab, listing_id,
    case
      when outcome = 'added' and listing_id is not null then private.returning_summary(listing_id, staged.data, is_takeover)
      else private.space_summary(staged.data)
    end,
    case when outcome = 'added' then '[]' else (
      select fields
      from (select (select data from public.source_rows where listing_id = staged.listing_id and is_listed limit 1) offset 0) as known (data),
        private.changed_fields(staged.listing_id, known.data, staged.data, is_takeover) as fields
    ) end,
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

create or replace function private.resolve_buildings(listing_ids uuid[]) returns void
language sql as $$
  with stated as (
    select distinct on (building_key) building_key, won.is_sample, place.*
    from private.winning_rows(listing_ids) as won,
      jsonb_to_record(won.data) as place (
        address text, neighborhood text, neighborhood_slug text, borough text, postal_code text,
        latitude double precision, longitude double precision
      )
    order by building_key, place.latitude is null, place.neighborhood is null, sheet_order
  ), named as (
    select *, count(*) over (partition by slug) > 1 as is_slug_shared
    from stated, private.slugify(concat_ws(' ', address, borough)) as slug
  )
  insert into public.buildings as existing
    (key, slug, address, neighborhood, neighborhood_slug, borough, postal_code, latitude, longitude, is_sample)
  select
    building_key,
    case
      when slug = '' or is_slug_shared or exists (select from public.buildings as other where other.slug = named.slug)
      then concat_ws('-', nullif(slug, ''), left(md5(building_key), 6))
      else slug
    end,
    address, neighborhood, neighborhood_slug, borough, postal_code, latitude, longitude, is_sample
  from named
  -- Most rows say nothing new of their building.
  where not exists (
    select from public.buildings
    where key = building_key and (postal_code, latitude, longitude) is not distinct from
      (coalesce(named.postal_code, postal_code), coalesce(named.latitude, latitude), coalesce(named.longitude, longitude))
    offset 0
  )
  on conflict (key) do update set
    postal_code = coalesce(excluded.postal_code, existing.postal_code),
    latitude = coalesce(excluded.latitude, existing.latitude),
    longitude = coalesce(excluded.longitude, existing.longitude)
$$;

create or replace function private.search_words(phrase text) returns text[]
language plpgsql immutable as $$
declare
  short_forms constant jsonb := '{
    "street": "st", "str": "st", "avenue": "ave", "av": "ave", "boulevard": "blvd", "road": "rd", "place": "pl",
    "drive": "dr", "lane": "ln", "parkway": "pkwy", "square": "sq", "plaza": "plz", "terrace": "ter",
    "highway": "hwy", "court": "ct", "bway": "broadway", "saint": "st", "fort": "ft",
    "north": "n", "south": "s", "east": "e", "west": "w", "ste": "unit", "suite": "unit", "fl": "floor", "&": "and",
    "first": "1", "second": "2", "third": "3", "fourth": "4", "fifth": "5", "sixth": "6",
    "seventh": "7", "eighth": "8", "ninth": "9", "tenth": "10", "eleventh": "11", "twelfth": "12"
  }';
  plain text := lower(coalesce(phrase, ''));
  word text;
  words text[] := '{}';
begin
  if plain ~ E'[\n\r\t\u00a0“”''’]' then
    plain := translate(plain, E'\n\r\t\u00a0“”''’', '    ""');
  end if;
  plain := regexp_replace(plain, '(\d)(st|nd|rd|th)\M', '\1', 'g');
  -- A floor's number is joined to the word, so that '5 Ave' does not find every fifth floor.
  plain := regexp_replace(plain, '\m(?:floor|fl) (\d+)\M|\m(\d+) (?:floor|fl)\M(?! \d)', 'floor\1\2', 'g');
  -- Looking behind is slow, so it is done only once the comma or hyphen is found.
  plain := regexp_replace(plain, ',(?<=\w,)|-(?<=[a-z]-)(?=[a-z])', ' ', 'g');
  foreach word in array array_remove(string_to_array(plain, ' '), '') loop
    word := coalesce(nullif(btrim(word, '.,;:!?()"#'), ''), word);
    words := array_append(words, coalesce(short_forms ->> word, word));
  end loop;
  return words;
end
$$;

create or replace function private.space_summary(data jsonb) returns jsonb
language sql stable as $$
  select jsonb_build_object(
    'address', data -> 'address', 'unit', data -> 'unit', 'floor', data -> 'floor',
    'neighborhood', data -> 'neighborhood', 'borough', data -> 'borough', 'status', data -> 'status',
    'monthly_rent', data -> 'monthly_rent', 'reduced_rent', data -> 'reduced_rent', 'square_feet', data -> 'square_feet'
  )
$$;

create or replace function private.write_listings(listing_ids uuid[], relist boolean) returns void
-- Under its callers' setting, the triggers and key checks of each row would be planned afresh.
language plpgsql set plan_cache_mode = auto as $$
declare
  copied constant text[] := array_remove(private.field_columns(), 'reduced_rent');
  shown constant text[] := copied || '{reduced_rent, include_in_comps, photos, floor_plan, search_text, building_id}'::text[];
begin
  if listing_ids = '{}' then
    return;
  end if;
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
    insert into public.listings as existing
      (%2$s, sheet_order, id, slug, is_sample, is_from_first_import, map_latitude, map_longitude, is_approximate)
    select
      %1$s,
      case when s.reduced_rent < s.monthly_rent then s.reduced_rent end,
      coalesce(s.include_in_comps, true),
      case when s.image_urls = '{}' then '[]' else private.stored_photos(s.image_urls) end,
      case when s.floor_plan_url is not null then private.stored_photos(array[s.floor_plan_url]) -> 0 end,
      coalesce(known.search_text, private.listing_text(s, s.neighborhood, s.neighborhood_slug)),
      building.id, won.sheet_order,
      won.listing_id, coalesce(known.slug, private.slug_for(won.listing_id, s.address, s.unit, s.floor, s.neighborhood)),
      won.is_sample, (select private.is_first_import()),
      -- The plainest case of private.place_listing, which is then spared.
      s.latitude, s.longitude, (s.latitude is null or s.longitude is null or building.is_moved)
    from won
    cross join jsonb_populate_record(null::public.listings, private.as_published(won.listing_id, won.data)) as s
    left join lateral (
      select id, edits ? 'latitude' as is_moved from public.buildings where key = won.building_key offset 0
    ) as building on true
    left join lateral (
      select slug, case
        -- Only for a source: after a rollback, an edited listing's text may not be that of its columns.
        when $2 and private.listing_phrase(listings, neighborhood, neighborhood_slug) = private.listing_phrase(s, s.neighborhood, s.neighborhood_slug)
        then nullif(search_text, '')
      end as search_text
      from public.listings where id = won.listing_id offset 0
    ) as known on true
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

  perform private.settle_neighborhoods(array(
    select distinct building_id
    from unnest(listing_ids) as written (id) join public.listings using (id) join public.buildings on buildings.id = building_id
    where listings.neighborhood is distinct from buildings.neighborhood
  ));
end
$$;

alter table public.import_changes
  add constraint import_changes_run_id_fkey foreign key (run_id) references public.import_runs(id) on delete cascade
    deferrable initially deferred;

alter table public.source_rows
  add constraint source_rows_source_id_fkey foreign key (source_id) references public.sources(id) on delete cascade
    deferrable initially deferred;

create trigger place_listing
  before update of latitude, longitude, building_id, neighborhood, borough, postal_code on public.listings
  for each row execute function private.place_listing();

create trigger place_new_listing before insert on public.listings
  for each row when (new.is_approximate) execute function private.place_listing();
revoke all on function private.changed_fields(uuid, jsonb, jsonb, boolean) from public;
grant execute on function private.changed_fields(uuid, jsonb, jsonb, boolean) to service_role;
revoke all on function private.end_of_wait(text, date) from public;
grant execute on function private.end_of_wait(text, date) to service_role;
revoke all on function private.listing_phrase(public.listings, text, text) from public;
grant execute on function private.listing_phrase(public.listings, text, text) to service_role;
revoke all on function private.search_words(text) from public;
grant execute on function private.search_words(text) to service_role;

create or replace function private.listing_text(space public.listings, neighborhood text, neighborhood_slug text) returns text
language sql stable as $$
  select ' ' || array_to_string(private.search_words(private.listing_phrase(space, $2, $3)), ' ') || ' '
$$;
