drop function private.listing_json(public.listings);

drop function private.listing_rows(uuid[]);

drop function private.listings_json(uuid[]);

create or replace function private.column_list(names text[], prefix text default '') returns text
language sql immutable as $$
  select string_agg(prefix || quote_ident(name), ', ') from unnest(names) as name
$$;

create or replace function private.field_columns() returns text[]
language sql stable as $$
  select array_agg(attname::text order by attnum) from pg_catalog.pg_attribute
  where attrelid = 'public.listings'::regclass and attnum > 0 and not attisdropped and attgenerated = ''
    and attname <> all (array[
      'id', 'slug', 'building_id', 'publication', 'merged_into', 'map_latitude', 'map_longitude', 'is_approximate',
      'include_in_comps', 'photos', 'floor_plan', 'sheet_order', 'pinned_until', 'search_text', 'is_sample',
      'submitted_at', 'updated_at', 'edit_version'
    ])
$$;

create or replace function private.listings_json(listing_ids uuid[], with_private_contact boolean default false) returns json
language plpgsql stable as $$
begin
  return (
    select coalesce(json_agg(shown order by place), '[]')
    from unnest(listing_ids) with ordinality as wanted (id, place), lateral (
      select listings.*, (
        select to_json(contact) from (
          select name, phone, email, role, company from public.listing_contacts
          where listing_id = listings.id and (with_private_contact or (is_direct and is_public))
        ) as contact
      ) as contact
      from public.listings where listings.id = wanted.id
      -- Keeps this a look-up by key, under one plan for any number of ids.
      offset 0
    ) as shown
  );
end
$$;

create or replace function private.match_remaining_rows(run public.import_runs, source uuid) returns void
language plpgsql set plan_cache_mode = force_custom_plan as $$
begin
  -- An export names each listing by its own id. Ids are public, so a landlord's sheet can name only the landlord's own.
  with matches as (
    select distinct on (staged.position) staged.position, known.listing_id,
      case when not known.is_listed then 'added' when known.data = staged.data then 'unchanged' else 'changed' end as outcome
    from public.import_rows as staged
    join public.source_rows as known on known.listing_id = case
      when staged.row_key ~ '^id:[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$' then substr(staged.row_key, 4)::uuid
    end
    where staged.run_id = run.id and staged.listing_id is null and length(staged.row_key) = 39
      and (known.source_id = source or run.landlord_email is null) and known.building_key not like 'sample:%'
      and not exists (select from public.import_rows where run_id = run.id and listing_id = known.listing_id)
    order by staged.position, known.is_listed desc, known.data = staged.data desc
  )
  update public.import_rows as staged set listing_id = matches.listing_id, outcome = matches.outcome
  from matches where staged.run_id = run.id and staged.position = matches.position;

  -- The same space under another key: in another source, or in this one before it had ids of its own.
  with candidates as (
    select distinct on (staged.position) staged.position, known.listing_id,
      case when not known.is_listed then 'added' when known.data = staged.data then 'unchanged' else 'changed' end as outcome
    from public.import_rows as staged
    join public.source_rows as known using (space_key)
    where staged.run_id = run.id and staged.listing_id is null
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
    where staged.run_id = run.id and staged.listing_id is null
      and not exists (select from public.import_rows where run_id = run.id and listing_id = edited.listing_id)
    order by staged.position, edited.edited_at
  ), matches as (
    select distinct on (listing_id) * from candidates order by listing_id, position
  )
  update public.import_rows as staged set listing_id = matches.listing_id, outcome = 'changed'
  from matches where staged.run_id = run.id and staged.position = matches.position;

  -- Exactly one space left a floor and exactly one arrived: it was corrected. Two ids are two spaces.
  with left_floor as (
    select building_key, floor_key, (array_agg(listing_id))[1] as listing_id, (array_agg(data))[1] as data,
      bool_and(row_key <> space_key) as has_id
    from private.leaving_rows(run.id, source)
    group by 1, 2 having count(*) = 1
  ), arrived as (
    select building_key, floor_key, min(position) as position, bool_and(row_key <> space_key) as has_id
    from public.import_rows
    where run_id = run.id and outcome = 'added'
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

create or replace function private.standing_data(listing uuid) returns jsonb
language sql stable as $$
  select (private.listings_json(array[listing], with_private_contact => true) -> 0)::jsonb - '{search_text, include_in_comps}'::text[]
$$;

create or replace function private.write_listings(listing_ids uuid[], relist boolean) returns void
language plpgsql set plan_cache_mode = force_custom_plan as $$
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
      'mergedInto', (select private.managed_listing_json(kept) from public.listings as kept where kept.id = listings.merged_into),
      'duplicates', (
        select coalesce(jsonb_agg(private.managed_listing_json(merged)), '[]')
        from public.listings as merged where merged.merged_into = wanted
      )
    )
    from public.listings left join private.best_rows(array[wanted]) as best on true
    where id = wanted
  );
end
$$;

create or replace function public.browse_listings(filters jsonb, group_sizes jsonb) returns json
language plpgsql stable security definer set search_path = '' as $$
declare
  total integer;
  totals jsonb;
begin
  execute $query$
    select coalesce(sum(spaces), 0), jsonb_object_agg(coalesce(home_group, ''), spaces)
    from (select home_group, count(*) as spaces from private.matching_listings($1) group by home_group) as counted
  $query$ into total, totals using filters;

  return json_build_object(
    'total', total,
    'activity', private.listings_json(
      case when total > 0 then private.recent_activity(filters, private.new_york_date(now())) end
    ),
    'groups', (
      select json_object_agg(name, json_build_object('total', spaces, 'listings', private.listings_json(case
        when spaces = 0 then null
        when name = 'featured' then private.featured_sequence(filters, now(), least(size::integer, 100))
        else private.page_of_listings(filters || jsonb_build_object('group', name), 'default', 0, size::integer, spaces)
      end)))
      from jsonb_each_text(group_sizes) as sizes (name, size), coalesce((totals ->> name)::integer, 0) as spaces
      where name in ('featured', 'available', 'coming-soon', 'pending', 'leased')
    )
  );
end
$$;

create or replace function public.export_listings(skip integer, take integer) returns jsonb
language plpgsql stable set search_path = '' set plan_cache_mode = force_custom_plan as $$
declare
  page constant uuid[] := array(
    select id from public.listings where publication = 'published' order by sheet_order, id offset skip limit take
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

create or replace function public.listing_page(page_slug text) returns jsonb
language sql stable security definer set search_path = '' as $$
  select jsonb_build_object(
    'listing', private.listings_json(array[listings.id]) -> 0,
    'history', (
      select coalesce(jsonb_agg(
        jsonb_build_object('date', occurred_on, 'rent', event.rent, 'status', event.status, 'publication', event.publication)
        order by occurred_on, event.id
      ), '[]')
      from public.listing_events as event
      where listing_id = listings.id and event.publication in ('published', 'withdrawn')
    ),
    'buildingSlug', (select slug from public.buildings where id = building_id and is_active),
    'similar', private.listings_json(private.similar_listings(listings, 6))
  )
  from public.listings
  where slug = page_slug and private.has_page(listings)
$$;

create or replace function public.search_listings(filters jsonb, sort text, skip integer, take integer) returns json
language plpgsql stable security definer set search_path = '' as $$
declare
  total integer;
begin
  execute 'select count(*) from private.matching_listings($1)' into total using filters;
  return json_build_object(
    'total', total, 'listings', private.listings_json(private.page_of_listings(filters, sort, skip, take, total))
  );
end
$$;

create or replace function public.shared_listings(short_ids text[]) returns jsonb
language sql stable security definer set search_path = '' as $$
  select private.listings_json(array(
    select target.id
    from unnest(short_ids[1:200]) with ordinality as wanted (short_id, place)
    join public.listings as named
      on named.id between rpad(short_id, 32, '0')::uuid and rpad(short_id, 32, 'f')::uuid
    join public.listings as target on target.id = coalesce(named.merged_into, named.id)
    where length(short_id) = 12 and private.has_page(target)
    group by target.id
    order by min(place)
  ))::jsonb
$$;

create or replace function public.sync_saved_listings(list text, added uuid[], removed uuid[], max_items integer) returns jsonb
language plpgsql set search_path = '' as $$
begin
  delete from public.saved_listings using public.listings
  where list_key = list and id = listing_id and (
    listing_id in (select coalesce(merged_into, id) from public.listings where id = any (removed)) or not private.has_page(listings)
  );

  update public.saved_listings set seen_at = now() where list_key = list and seen_at < now() - interval '1 day';

  insert into public.saved_listings (list_key, listing_id, updated_at)
  select list, id, clock_timestamp() + place * interval '1 microsecond'
  from unnest(added) with ordinality as wanted (named_id, place)
  join public.listings on id = (select coalesce(merged_into, id) from public.listings where id = named_id)
  where private.has_page(listings)
    and not exists (select from public.saved_listings where list_key = list and listing_id = id)
  order by place
  limit greatest(max_items - (select count(*) from public.saved_listings where list_key = list), 0)
  on conflict do nothing;

  return (
    select coalesce(jsonb_agg(listing || jsonb_build_object(
      'former_ids', array(select id from public.listings where merged_into = (listing ->> 'id')::uuid)
    ) order by place), '[]')
    from jsonb_array_elements(private.listings_json(array(
      select listing_id from public.saved_listings where list_key = list order by updated_at
    ))::jsonb) with ordinality as saved (listing, place)
  );
end
$$;
revoke all on function private.column_list(text[], text) from public;
grant execute on function private.column_list(text[], text) to service_role;
revoke all on function private.field_columns() from public;
grant execute on function private.field_columns() to service_role;
revoke all on function private.listings_json(uuid[], boolean) from public;
grant execute on function private.listings_json(uuid[], boolean) to service_role;
revoke all on function private.standing_data(uuid) from public;
grant execute on function private.standing_data(uuid) to service_role;
revoke all on function public.export_listings(integer, integer) from public;
grant execute on function public.export_listings(integer, integer) to service_role;

create or replace function private.changed_fields(listing uuid, before jsonb, after jsonb) returns jsonb
language sql stable as $$
  select coalesce(jsonb_agg(jsonb_build_object(
    'field', key, 'before', before -> key, 'after', after -> key,
    'isOverridden', exists (select from public.listing_overrides where listing_id = listing and field = key)
  ) order by key), '[]')
  from jsonb_object_keys(coalesce(before, '{}') || after) as key
  where coalesce(after -> key, 'null') <> coalesce(before -> key, 'null') and key <> 'neighborhood_slug'
    -- A row that was copied from a listing also has the site's own columns.
    and (after ? key or not before ? 'slug' or key = 'contact' or key = any (private.field_columns()))
$$;

create or replace function private.keep_by_hand(listing_ids uuid[], listed boolean) returns void
language sql as $$
  insert into public.source_rows
    (source_id, row_key, listing_id, building_key, floor_key, space_key, position, preference, is_listed, data)
  select (select private.manual_source()), 'id:' || listings.id, listings.id, buildings.key, '', 'id:' || listings.id, 9999, -1, listed,
    private.standing_data(listings.id)
  from public.listings join public.buildings on buildings.id = building_id
  where listings.id = any (listing_ids)
  on conflict (source_id, row_key) do update set is_listed = excluded.is_listed, data = excluded.data, changed_at = now()
$$;

-- A row has no key for what is unknown. With its old keys, every row would count as changed at the next import.
update public.source_rows
set data = data - array(select key from jsonb_each(data) where value = 'null');
update public.import_rows
set data = data - array(select key from jsonb_each(data) where value = 'null');
