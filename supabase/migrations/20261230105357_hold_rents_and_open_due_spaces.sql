revoke all on table public.listing_events from anon;

drop policy "anyone reads public history" on public.listing_events;

drop trigger record_change on public.listings;

drop function private.shown_events();

drop function public.edit_listings(uuid[], jsonb, text[], integer);

create table public.confirmed_rents (
  listing_id uuid not null references public.listings on delete cascade,
  rent integer not null,
  square_feet integer not null,
  primary key (listing_id, rent, square_feet)
);

alter table public.confirmed_rents
  enable row level security;

alter table public.former_listings
  add column rent_hold text;

alter table public.former_listings
  add column due_on date;

alter table public.former_listings
  add column counted_wait text;

alter table public.listing_events
  add column is_correction boolean not null default false;

alter table public.listing_events
  add column is_held boolean not null default false;

alter table public.listings
  add column rent_hold text;

alter table public.listings
  add column due_on date;

alter table public.listings
  add column counted_wait text;

create or replace function private.arrival(listing uuid, data jsonb) returns jsonb
language plpgsql stable as $$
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

create or replace function private.corrects_rent(last public.listing_events, was public.listings, listing public.listings) returns boolean
language plpgsql stable as $$
declare
  said constant text := nullif(current_setting('catalogue.rent_change', true), '');
begin
  if last.rent is null then
    return last.is_held is true;
  elsif listing.rent_hold is not null then
    return true;
  -- A reduced rent beside the old one says that it is a reduction.
  elsif listing.monthly_rent = last.rent then
    return false;
  elsif said is not null then
    return said = 'correction';
  elsif private.is_slip(last.rent, listing.rent) then
    return true;
  -- The same rate for a corrected size.
  elsif listing.square_feet <> was.square_feet and abs(last.rent::numeric * listing.square_feet / was.square_feet - listing.rent) <= 1 then
    return true;
  elsif last.occurred_on < private.new_york_date(now()) then
    return false;
  end if;
  -- A change that is taken back on the day.
  return coalesce((
    select rent_before = listing.rent and occurred_on = last.occurred_on from private.rent_changes(listing.id) order by id desc limit 1
  ), false);
end
$$;

create or replace function private.end_of_wait(wait text, began date) returns date
language sql immutable as $$
  select (began + (parts[1] || ' ' || parts[2])::interval)::date
  from regexp_match(lower(wait), '^(?:(?:with)?in )?(?:\d{1,3} ?(?:-|–|to|/) ?)?(\d{1,3}) ?(day|week|month)s?$') as parts
$$;

create or replace function private.field_columns() returns text[]
language sql stable as $$
  select array_agg(attname::text order by attnum) from pg_catalog.pg_attribute
  where attrelid = 'public.listings'::regclass and attnum > 0 and not attisdropped and attgenerated = ''
    and attname <> all (array[
      'id', 'slug', 'building_id', 'publication', 'merged_into', 'map_latitude', 'map_longitude', 'is_approximate',
      'include_in_comps', 'photos', 'floor_plan', 'sheet_order', 'pinned_until', 'search_text', 'is_sample',
      'is_from_first_import', 'submitted_at', 'updated_at', 'edit_version', 'edition', 'claimed_at'
    ])
$$;

create or replace function private.is_first_import() returns boolean
language plpgsql stable security definer set search_path = '' as $$
begin
  return exists (select from public.editions where id = private.writing_edition() and is_new_source);
end
$$;

create or replace function private.is_implausible(rent integer, square_feet integer) returns boolean
language sql immutable as $$
  select coalesce(rent * 12::bigint not between 5::bigint * square_feet and 500::bigint * square_feet, rent < 150, false)
$$;

create or replace function private.is_slip(one integer, other integer) returns boolean
language plpgsql immutable strict as $$
declare
  digits constant text := one;
begin
  if greatest(one, other) > 2::bigint * least(one, other) then
    return true;
  elsif other * 20::bigint % one = 0 then
    return false;
  end if;
  for place in 1 .. length(digits) - 1 loop
    if overlay(digits placing reverse(substr(digits, place, 2)) from place) = other::text then
      return true;
    end if;
  end loop;
  return false;
end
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
      when 'held-rent' then rent_hold is not null and status is distinct from 'leased'
      when 'edited' then id in (select listing_id from public.listing_overrides where field <> 'include_in_comps')
      when 'stale' then id in (select id from private.stale_listings((filters ->> 'staleDays')::integer))
      else true
    end
    and (not filters ? 'q' or (
      search_text like (private.search_patterns(filters ->> 'q'))[1]
      and search_text like all (private.search_patterns(filters ->> 'q'))
    ))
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

  -- A corrected space may now match a search that it missed, so its recent news is looked at again.
  update public.listing_news set round = null
  where listing_id = new.id and round is not null and occurred_at > private.oldest_news();
  return null;
end
$$;

create or replace function private.note_rent_drop(listing public.listings) returns void
language plpgsql as $$
begin
  insert into public.listing_news (listing_id, kind, rent, previous_rent)
  select listing.id, 'drop', listing.rent, rent_before
  from private.last_price_change(listing.id)
  where listing.rent < rent_before and occurred_on >= private.new_york_date(private.oldest_news())
    and private.is_on_market(listing.publication, listing.status) and not listing.is_sample
    and not exists (
      select from public.listing_news where listing_id = listing.id and kind in ('listed', 'priced', 'drop') and rent = listing.rent
    );
end
$$;

create or replace function private.record_change() returns trigger
language plpgsql security definer set search_path = '' as $$
declare
  last public.listing_events;
  told_rent integer := new.rent;
  corrects boolean;
begin
  select * into last from public.listing_events where listing_id = new.id order by occurred_on desc, id desc limit 1;
  -- While a rent is held the history keeps the last one, unless that is the one in doubt.
  if new.rent_hold is not null and not private.is_implausible(last.rent, new.square_feet) then
    told_rent := coalesce(last.rent, new.rent);
  end if;
  if (told_rent, new.status, new.publication) is not distinct from (last.rent, last.status, last.publication) then
    return null;
  end if;

  corrects := told_rent is distinct from last.rent and private.corrects_rent(last, old, new);
  if corrects and private.withdraw_slip(last, new) then
    corrects := false;
  elsif corrects then
    -- A change that was taken back was none, so this corrects the rent from before it too.
    update public.listing_events set is_correction = true where id = (
      select id from private.last_price_change(new.id) where rent_before = last.rent
    );
  end if;
  insert into public.listing_events (listing_id, occurred_on, rent, status, publication, edition, is_correction, is_held)
  values (
    new.id, private.new_york_date(now()), told_rent, new.status, new.publication, new.edition, corrects,
    told_rent is null and new.rent_hold is not null and (corrects or last.is_held is true)
  );
  if corrects or told_rent < last.rent then
    perform private.note_rent_drop(new);
  end if;
  return null;
end
$$;

create or replace function private.record_first_events() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  insert into public.listing_events (listing_id, occurred_on, rent, status, publication, edition, is_held)
  select id, private.new_york_date(now()), rent, status, publication, edition, rent is null and rent_hold is not null from added;
  return null;
end
$$;

create or replace function private.rent_changes(listing uuid)
returns table (id bigint, occurred_on date, rent_before integer, rent integer, is_correction boolean)
language sql stable as $$
  select * from (
    select id, occurred_on, lag(rent) over (order by occurred_on, id) as rent_before, rent, is_correction
    from public.listing_events where listing_id = listing
  ) as events
  where rent is distinct from rent_before
$$;

create or replace function private.rent_withheld(listing uuid, data jsonb) returns jsonb
language plpgsql stable as $$
declare
  size constant integer := data ->> 'square_feet';
  asking constant integer := data ->> 'monthly_rent';
  reduced constant integer := data ->> 'reduced_rent';
  confirmed constant integer[] := array(
    select rent from public.confirmed_rents where listing_id = listing and square_feet = coalesce(size, 0)
  );
begin
  return case
    when private.is_implausible(asking, size) and asking <> all (confirmed)
      then '{"rent_hold": "asking", "monthly_rent": null, "reduced_rent": null}'
    when reduced < asking and private.is_implausible(reduced, size) and reduced <> all (confirmed)
      then '{"rent_hold": "reduced", "reduced_rent": null}'
    else '{}'
  end;
end
$$;

create or replace function private.shown_states() returns setof public.listing_events
language sql stable as $$
  select * from public.listing_events where coalesce(edition <> (select id from public.editions), true)
$$;

create or replace function private.stated_rents(listing uuid) returns jsonb
language sql stable as $$
  select jsonb_build_object('monthly_rent', data -> 'monthly_rent', 'reduced_rent', data -> 'reduced_rent')
  from private.winning_rows(array[listing])
$$;

create or replace function private.withdraw_slip(last public.listing_events, listing public.listings) returns boolean
language plpgsql as $$
begin
  insert into public.listing_events (listing_id, occurred_on, rent, status, publication, edition, is_correction)
  select listing.id, private.new_york_date(now()), rent_before, last.status, last.publication, listing.edition, true
  from (select * from private.rent_changes(listing.id) order by id desc limit 1) as change
  where is_correction and rent_before <> listing.rent and private.is_slip(rent_before, rent) and private.is_slip(rent, listing.rent)
    and not private.is_slip(rent_before, listing.rent);
  return found;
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
      coalesce(s.include_in_comps, true),
      case when s.image_urls = '{}' then '[]' else private.stored_photos(s.image_urls) end,
      case when s.floor_plan_url is not null then private.stored_photos(array[s.floor_plan_url]) -> 0 end,
      private.listing_text(s, s.neighborhood, s.neighborhood_slug),
      (select id from public.buildings where key = won.building_key), won.sheet_order,
      won.listing_id, private.slug_for(won.listing_id, s.address, s.unit, s.floor, s.neighborhood), won.is_sample
    from won, jsonb_populate_record(null::public.listings, private.as_published(won.listing_id, won.data)) as s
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

create or replace function public.admin_listing(wanted uuid) returns jsonb
language plpgsql stable security definer set search_path = '' as $$
begin
  perform private.require_listing_admin();
  return (
    select private.managed_listing_json(listings) || jsonb_build_object(
      'dueOn', due_on,
      'rentChanges', (
        select coalesce(jsonb_agg(jsonb_build_object(
          'id', id, 'date', occurred_on, 'before', rent_before, 'after', rent, 'isCorrection', is_correction
        ) order by id desc), '[]')
        from private.rent_changes(wanted) where rent_before is not null and rent is not null
      ),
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

create or replace function public.confirm_listing_rent(listing uuid, seen jsonb) returns void
language plpgsql security definer set search_path = '' as $$
declare
  size integer;
begin
  perform private.require_listing_admin();
  perform private.lock_catalogue();
  select square_feet into size from public.listings where id = listing and rent_hold is not null;
  if not found or seen is distinct from private.stated_rents(listing) || jsonb_build_object('square_feet', size) then
    raise sqlstate 'PT409' using message = 'This rent or size has just changed. Reload the page to see it as it is.';
  end if;
  insert into public.confirmed_rents
  select listing, value::integer, coalesce(size, 0) from jsonb_each_text(seen - 'square_feet') where value is not null
  on conflict do nothing;
  perform private.write_listings(array[listing], relist => false);
end
$$;

create or replace function public.count_tasks(stale_days integer) returns jsonb
language plpgsql stable security definer set search_path = '' set plan_cache_mode = force_custom_plan as $$
begin
  perform private.refuse_non_admin();
  return jsonb_build_object(
    'leads', (select count(*) from public.inquiries where status = 'new'),
    'applications', (select count(*) from public.applications where status = 'submitted'),
    'refunds', (select count(*) from public.applications where needs_attention),
    'disputes', (select count(*) from public.applications where has_dispute_due),
    'submissions', (select count(*) from public.submissions where status = 'pending'),
    'rents', (select count(*) from private.managed_listings('{"only": "held-rent"}') where publication = 'published'),
    'reports', (select count(distinct listing_id) from public.listing_reports),
    'sources', cardinality(public.failing_sources()),
    'jobs', (select count(*) from public.jobs where state <> 'done' and last_error is not null and not is_dismissed),
    'stale', (select count(*) from private.stale_listings(stale_days)),
    'artists', (select count(*) from public.artists where status = 'pending'),
    'questions', (select count(distinct wording) from public.unknown_questions)
  );
end
$$;

create or replace function public.edit_listing_history(listing uuid, event_id bigint, corrects boolean) returns void
language plpgsql security definer set search_path = '' as $$
declare
  change record;
begin
  perform private.require_listing_admin();
  perform private.lock_catalogue();
  select * into change from private.rent_changes(listing) where id = event_id and rent_before is not null;
  if not found then
    raise sqlstate 'PT409' using message = 'That change is no longer in the history. Reload the page.';
  end if;
  update public.listing_events set is_correction = corrects where id = event_id;
  delete from public.listing_news where corrects and listing_id = listing and kind = 'drop' and previous_rent = change.rent_before;
  update public.listings set updated_at = now() where id = listing;
  perform private.note_rent_drop(listings) from public.listings where id = listing;
end
$$;

create or replace function public.edit_listings(
  listing_ids uuid[], changes jsonb, released text[], version integer default null, rent_change text default null
) returns integer
language plpgsql security definer set search_path = '' set statement_timeout = '60s' as $$
begin
  perform private.require_listing_admin();
  perform private.lock_catalogue();
  if exists (select from public.listings where id = any (listing_ids) and edit_version <> edit_listings.version) then
    perform private.refuse_conflict();
  end if;
  perform set_config('catalogue.rent_change', coalesce(rent_change, ''), true);
  return public.override_listings(listing_ids, changes, released);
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
    select coalesce(jsonb_agg(
      coalesce(won.data, '{}') || listing
        || coalesce(case when listing ->> 'rent_hold' is not null then private.stated_rents(page[place]) end, '{}')
      order by place
    ), '[]')
    from jsonb_array_elements(private.listings_json(page, with_private_contact => true)::jsonb)
      with ordinality as shown (listing, place)
    left join private.winning_rows(page) as won on won.listing_id = page[place]
  );
end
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
      case when rent_hold is not null then 'odd-rent' end,
      case when square_feet not between (limits ->> 'minSize')::integer and (limits ->> 'maxSize')::integer then 'odd-size' end,
      -- In New York a degree of latitude is 69 miles, and one of longitude is 52.
      case when not is_approximate
        and sqrt((69 * (map_latitude - center.latitude)) ^ 2 + (52 * (map_longitude - center.longitude)) ^ 2)
          > (limits ->> 'maxMiles')::integer then 'odd-position' end,
      case when error is not null then 'failed-photo' end,
      case when rent is null and rent_hold is null then 'no-rent' end,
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

create or replace function public.open_due_listings() returns void
language plpgsql security definer set search_path = '' as $$
declare
  due constant uuid[] := array(
    select id from public.listings
    where status = 'coming-soon' and publication = 'published' and due_on <= private.new_york_date(now()) limit 2000
  );
begin
  if due <> '{}' then
    perform private.lock_catalogue();
    -- An open edition's rows must not show early, so these wait for it.
    perform private.write_listings(due, relist => false) where not exists (select from public.editions);
  end if;
end
$$;

alter table public.listings
  add constraint listings_rent_hold_check check (rent_hold = ANY (ARRAY['asking'::text, 'reduced'::text]));

create index listing_events_corrections on public.listing_events (listing_id) where is_correction;

create index listings_due on public.listings (due_on) where status = 'coming-soon' and publication = 'published';

create index listings_held on public.listings (id) where rent_hold is not null;

create trigger record_change after update on public.listings
  for each row when (
    new.rent_hold is not null
    or (old.rent, old.rent_hold, old.status, old.publication) is distinct from (new.rent, new.rent_hold, new.status, new.publication)
  )
  execute function private.record_change();

create policy "server only" on public.confirmed_rents for all to service_role using (true);
revoke all on function private.arrival(uuid, jsonb) from public;
grant execute on function private.arrival(uuid, jsonb) to service_role;
revoke all on function private.corrects_rent(public.listing_events, public.listings, public.listings) from public;
grant execute
  on function private.corrects_rent(public.listing_events, public.listings, public.listings)
  to service_role;
revoke all on function private.end_of_wait(text, date) from public;
grant execute on function private.end_of_wait(text, date) to service_role;
revoke all on function private.is_first_import() from public;
grant execute on function private.is_first_import() to service_role;
revoke all on function private.is_implausible(integer, integer) from public;
grant execute on function private.is_implausible(integer, integer) to service_role;
revoke all on function private.is_slip(integer, integer) from public;
grant execute on function private.is_slip(integer, integer) to service_role;
revoke all on function private.note_rent_drop(public.listings) from public;
grant execute on function private.note_rent_drop(public.listings) to service_role;
revoke all on function private.rent_changes(uuid) from public;
grant execute on function private.rent_changes(uuid) to service_role;
revoke all on function private.rent_withheld(uuid, jsonb) from public;
grant execute on function private.rent_withheld(uuid, jsonb) to service_role;
revoke all on function private.shown_states() from public;
grant execute on function private.shown_states() to service_role;
revoke all on function private.stated_rents(uuid) from public;
grant execute on function private.stated_rents(uuid) to service_role;
revoke all on function private.withdraw_slip(public.listing_events, public.listings) from public;
grant execute on function private.withdraw_slip(public.listing_events, public.listings) to service_role;
revoke all on function public.confirm_listing_rent(uuid, jsonb) from public;
grant execute on function public.confirm_listing_rent(uuid, jsonb) to authenticated;
revoke all on function public.edit_listing_history(uuid, bigint, boolean) from public;
grant execute on function public.edit_listing_history(uuid, bigint, boolean) to authenticated;
revoke all on function public.edit_listings(uuid[], jsonb, text[], integer, text) from public;
grant execute on function public.edit_listings(uuid[], jsonb, text[], integer, text) to authenticated;
revoke all on function public.open_due_listings() from public;
grant execute on function public.open_due_listings() to service_role;
grant all on table public.confirmed_rents to service_role;

alter table public.former_listings
  add column is_from_first_import boolean not null default private.is_first_import();

alter table public.listings
  add column is_from_first_import boolean not null default private.is_first_import();

create or replace function private.as_published(listing uuid, data jsonb) returns jsonb
language sql stable as $$
  select case
    when data ->> 'status' = 'coming-soon' then data || private.rent_withheld(listing, data) || private.arrival(listing, data)
    when private.is_implausible((data ->> 'monthly_rent')::integer, (data ->> 'square_feet')::integer)
      or data ->> 'reduced_rent' is not null then data || private.rent_withheld(listing, data)
    else data
  end
$$;

create or replace function private.last_price_change(listing uuid) returns table (id bigint, occurred_on date, rent_before integer)
language sql stable as $$
  select id, occurred_on, rent_before from private.rent_changes(listing) where not is_correction order by id desc limit 1
$$;

create or replace function private.managed_listing_json(listing public.listings) returns jsonb
language sql stable as $$
  select jsonb_build_object(
    'id', listing.id, 'slug', listing.slug, 'address', listing.address, 'unit', listing.unit, 'floor', listing.floor,
    'neighborhood', listing.neighborhood, 'borough', listing.borough, 'rent', listing.rent, 'squareFeet', listing.square_feet,
    'status', listing.status, 'publication', listing.publication, 'isFeatured', listing.featured_level > 0,
    'pinnedUntil', listing.pinned_until, 'photo', listing.photos -> 0, 'photoCount', jsonb_array_length(listing.photos),
    'isSample', listing.is_sample, 'updatedAt', listing.updated_at, 'firstSeen', private.new_york_date(listing.submitted_at),
    'version', listing.edit_version, 'heldRents', case when listing.rent_hold is not null then private.stated_rents(listing.id) end,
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

create or replace function private.returns_to_market() returns table (listing_id uuid, event_id bigint, back_on date)
language sql stable as $$
  select listing_id, id, occurred_on
  from (
    select listing_id, id, occurred_on, was_gone, lag(until) over (partition by listing_id order by occurred_on, id) as left_on
    from (
      select listing_id, id, occurred_on, publication = 'published' and status <> 'leased' as is_open,
        lead(occurred_on) over in_order as until,
        lag(publication = 'withdrawn' or status = 'leased') over in_order as was_gone
      from private.shown_states()
      where listing_id in (select listing_id from public.listing_events where publication = 'withdrawn' or status = 'leased')
      window in_order as (partition by listing_id order by occurred_on, id)
    ) as states
    where is_open
  ) as openings
  where was_gone and (left_on is null or occurred_on - left_on > 14)
$$;

create or replace function private.shown_events()
returns table (id bigint, listing_id uuid, occurred_on date, rent integer, status text, publication text)
language sql stable as $$
  select id, listing_id, occurred_on, rent, status, publication from private.shown_states() as events
  where not exists (select from public.listing_events as fix where fix.listing_id = events.listing_id and is_correction)
  union all
  select id, listing_id, occurred_on,
    first_value(rent) over (partition by listing_id, price order by occurred_on desc, id desc), status, publication
  from (
    select *, count(*) filter (where has_moved and not is_correction) over (partition by listing_id order by occurred_on, id) as price
    from (
      select *, rent is distinct from lag(rent) over (partition by listing_id order by occurred_on, id) as has_moved
      from private.shown_states() as events
      where exists (select from public.listing_events as fix where fix.listing_id = events.listing_id and is_correction)
    ) as moves
  ) as prices
$$;

create or replace function private.standing_data(listing uuid) returns jsonb
language sql stable as $$
  select (shown - '{search_text, include_in_comps, back_on, rent_hold, due_on, counted_wait}'::text[])
    || coalesce(case when shown ->> 'rent_hold' is not null then private.stated_rents(listing) end, '{}')
  from cast(private.listings_json(array[listing], with_private_contact => true) -> 0 as jsonb) as shown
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
      from (
        select *, (rent, status, publication) is distinct from lag((rent, status, publication)) over (order by occurred_on, id) as is_change
        from private.shown_events() where listing_id = listings.id and publication in ('published', 'withdrawn')
      ) as event
      where is_change
    ),
    'buildingSlug', (select slug from public.buildings where id = building_id and is_active),
    'similar', private.listings_json(private.similar_listings(listings, 6))
  )
  from private.shown_listings() as listings
  where slug = page_slug and private.has_page(listings)
$$;
revoke all on function private.as_published(uuid, jsonb) from public;
grant execute on function private.as_published(uuid, jsonb) to service_role;
revoke all on function private.last_price_change(uuid) from public;
grant execute on function private.last_price_change(uuid) to service_role;
revoke all on function private.shown_events() from public;
grant execute on function private.shown_events() to service_role;

-- Typos that were since put right.
update public.listing_events set is_correction = true
from (
  select event.id, event.rent, lag(event.rent) over in_order as rent_before, square_feet
  from public.listing_events as event join public.listings on listings.id = listing_id
  where not is_sample
  window in_order as (partition by listing_id order by occurred_on, event.id)
) as change
where change.id = listing_events.id and change.rent is distinct from rent_before
  and (private.is_implausible(rent_before, square_feet) or private.is_slip(rent_before, change.rent));

-- Implausible rents wait for an admin. The figures stay in the source's row.
select private.keep_rowless(array(
  select id from public.listings
  where private.is_implausible(monthly_rent, square_feet) or private.is_implausible(reduced_rent, square_feet)
));
update public.listings set rent_hold = 'asking', monthly_rent = null, reduced_rent = null
where private.is_implausible(monthly_rent, square_feet);
update public.listings set rent_hold = 'reduced', reduced_rent = null where private.is_implausible(reduced_rent, square_feet);

-- A wait counts from the last day on which it can have been stated.
update public.listings set
  counted_wait = case when available_date is null then status_note end,
  due_on = coalesce(
    available_date,
    private.end_of_wait(status_note, private.new_york_date(greatest(
      (select max(changed_at) from public.source_rows where listing_id = listings.id),
      (select max(edited_at) from public.listing_overrides where listing_id = listings.id and field = 'status_note')
    ))),
    case
      when status_note ~* '^q[1-4] 20\d\d$' then make_date(right(status_note, 4)::integer, substr(status_note, 2, 1)::integer * 3 - 2, 1)
      when status_note ~* '^(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.? 20\d\d$'
        then to_date(left(status_note, 3) || right(status_note, 4), 'MonYYYY')
    end
  )
where status = 'coming-soon';

-- Only recent ones could be badged as new.
update public.listings set is_from_first_import = true
from public.source_rows join public.sources on sources.id = source_id
join (select source_name, min(finished_at) as finished_at from public.import_runs where state = 'published' group by 1) as first_run
  on source_name = sources.name
where listings.id = listing_id and submitted_at <= first_run.finished_at and submitted_at > now() - interval '30 days';
