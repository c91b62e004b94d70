-- For each listing, the preferred row among the sources that list it, under the admin's overrides.
create function private.winning_rows(listing_ids uuid[])
returns table (listing_id uuid, building_key text, sheet_order integer, is_sample boolean, data jsonb)
language sql stable as $$
  select best.listing_id, coalesce(edits.data ->> 'building_key', best.building_key), best.sheet_order,
    best.building_key like 'sample:%', best.data || coalesce(edits.data, '{}')
  from private.best_rows(listing_ids) as best
  cross join lateral (
    select jsonb_object_agg(field, value) as data from public.listing_overrides where listing_overrides.listing_id = best.listing_id
  ) as edits
$$;

create function private.resolve_buildings(listing_ids uuid[]) returns void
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

-- Rewrites the listings that a source lists, and withdraws the rest. Deleted, merged and submitted ones stay so.
create function private.resolve_listings(listing_ids uuid[], readings jsonb default '{}') returns void
language plpgsql set plan_cache_mode = force_custom_plan as $$
declare
  wanted uuid[] := listing_ids || array(select merged_into from public.listings where merged_into is not null and id = any (listing_ids));
  listed uuid[];
begin
  perform private.follow_claims(wanted);
  perform private.rank_landlords_rows(wanted);
  listed := private.listed_among(wanted);
  perform private.keep_last_status(listed);
  perform private.write_listings(listed, relist => true, readings => readings);

  update public.listings set publication = 'withdrawn', updated_at = now()
  where publication = 'published' and id in (select unnest(wanted) except select unnest(listed));
end
$$;

-- The row that speaks for each listing: its own, else that of a duplicate merged into it, else the last one that left.
-- `as_shown` leaves out the edition that is being written.
create function private.best_rows(listing_ids uuid[], as_shown boolean default false)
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

-- A landlord withdrew the space while a sheet still listed it. That holds for as long as a list of theirs speaks for it.
create function private.is_held_back(listing uuid) returns boolean
language sql stable as $$
  select exists (
    select from public.listing_overrides
    join public.sources as withdrawn_from on to_jsonb(withdrawn_from.id) = value
    cross join private.best_rows(array[listing]) as best
    join public.sources as speaking on speaking.id = best.source_id
    where listing_overrides.listing_id = listing and field = 'withdrawn_from'
      and (speaking.id = withdrawn_from.id or speaking.landlord_id = withdrawn_from.landlord_id)
  )
$$;

-- Those of the listings that some source lists, under their own id or a merged duplicate's, and nobody holds back.
create function private.listed_among(listing_ids uuid[]) returns uuid[]
language sql stable set plan_cache_mode = force_custom_plan as $$
  select array(
    select listing_id from public.source_rows where is_listed and listing_id in (select unnest(listing_ids))
    union
    select merged_into from public.listings join public.source_rows on listing_id = id
    where is_listed and merged_into in (select unnest(listing_ids))
    except
    select listing_id from (
      select listing_id from public.listing_overrides where field = 'withdrawn_from' and listing_id in (select unnest(listing_ids))
      offset 0
    ) as withdrawn
    where private.is_held_back(listing_id)
  )
$$;

create function private.slug_for(id uuid, address text, unit text, floor text, neighborhood text) returns text
language sql stable as $$
  select concat_ws('-',
    nullif(private.slugify(concat_ws(' ', address, coalesce(unit, 'floor ' || floor), neighborhood)), ''),
    left(id::text, 8)
  )
$$;

-- The columns of `listings` that hold a field as its source states it: all but the site's own.
create function private.field_columns() returns text[]
language sql stable as $$
  select array_agg(attname::text order by attnum) from pg_catalog.pg_attribute
  where attrelid = 'public.listings'::regclass and attnum > 0 and not attisdropped and attgenerated = ''
    and attname <> all (array[
      'id', 'slug', 'building_id', 'publication', 'merged_into', 'map_latitude', 'map_longitude', 'is_approximate',
      'include_in_comps', 'photos', 'floor_plan', 'sheet_order', 'pinned_until', 'search_text', 'is_sample',
      'is_from_first_import', 'submitted_at', 'updated_at', 'edit_version', 'edition', 'claimed_at', 'stated_facts', 'text_facts'
    ])
$$;

-- A list of columns for a statement, each after `prefix`.
create function private.column_list(names text[], prefix text default '') returns text
language sql immutable as $$
  select string_agg(prefix || quote_ident(name), ', ') from unnest(names) as name
$$;

create function private.listing_phrase(space public.listings, neighborhood text, neighborhood_slug text) returns text
language sql stable as $$
  select concat_ws(' ',
    space.address, 'unit ' || space.unit, 'floor ' || space.floor, $2, $3, space.borough, space.postal_code,
    array_to_string(space.amenities, ' '), space.description
  )
$$;

-- What a search's words are looked for in. It is slow to make, so a listing keeps it while its phrase stays the same.
create function private.listing_text(space public.listings, neighborhood text, neighborhood_slug text) returns text
language sql stable as $$
  select ' ' || array_to_string(private.search_words(private.listing_phrase(space, $2, $3)), ' ') || ' '
$$;

-- A winning row as the site shows it: with no rent that is held, and available once its day has come.
create function private.as_published(listing uuid, data jsonb) returns jsonb
language sql stable as $$
  select case
    when data ->> 'status' = 'coming-soon' then data || private.rent_withheld(listing, data) || private.arrival(listing, data)
    when private.is_implausible((data ->> 'monthly_rent')::integer, (data ->> 'square_feet')::integer)
      or data ->> 'reduced_rent' is not null then data || private.rent_withheld(listing, data)
    else data
  end
$$;

-- The one place where listings are written from their sources. `relist` is for what a source says: it brings withdrawn
-- listings back, and leaves the date of one that stays as it was. `readings` has the facts of texts, by private.text_key.
create function private.write_listings(listing_ids uuid[], relist boolean, readings jsonb default '{}') returns void
-- Under its callers' setting, the triggers and key checks of each row would be planned afresh.
language plpgsql set plan_cache_mode = auto as $$
declare
  copied constant text[] := array_remove(private.field_columns(), 'reduced_rent');
  shown constant text[] := copied || '{reduced_rent, include_in_comps, photos, floor_plan, search_text, building_id, stated_facts}'::text[];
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
      (%2$s, text_facts, sheet_order, id, slug, is_sample, is_from_first_import, map_latitude, map_longitude, is_approximate)
    select
      %1$s,
      case when s.reduced_rent < s.monthly_rent then s.reduced_rent end,
      coalesce(s.include_in_comps, true),
      case when s.image_urls = '{}' then '[]' else private.stored_photos(s.image_urls) end,
      case when s.floor_plan_url is not null then private.stored_photos(array[s.floor_plan_url]) -> 0 end,
      coalesce(known.search_text, private.listing_text(s, s.neighborhood, s.neighborhood_slug)),
      building.id,
      case when won.data ?| private.fact_fields() then private.stated_facts(won.data) else '{}' end,
      case when s.description is null and s.amenities = '{}' then '{}' else $3 -> private.text_key(won.data) end,
      won.sheet_order,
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
      text_facts = coalesce(excluded.text_facts, case
        when (existing.description, existing.amenities) is not distinct from (excluded.description, excluded.amenities)
        then existing.text_facts
      end),
      publication = case when $2 and existing.publication = 'withdrawn' then 'published' else existing.publication end,
      updated_at = case
        when not $2 or existing.publication = 'withdrawn' or (%3$s) is distinct from (%4$s)
          or existing.id in (select listing_id from new_contacts) or existing.id in (select listing_id from lost_contacts)
        then now() else existing.updated_at
      end
    $write$,
    private.column_list(copied, 's.'), private.column_list(shown),
    private.column_list(shown, 'existing.'), private.column_list(shown, 'excluded.')
  ) using listing_ids, relist, readings;

  perform private.settle_neighborhoods(array(
    select distinct building_id
    from unnest(listing_ids) as written (id) join public.listings using (id) join public.buildings on buildings.id = building_id
    where listings.neighborhood is distinct from buildings.neighborhood
  ));
end
$$;

-- A space that was added by hand outlives its row in a sheet. It keeps the status that the row last gave, or one that
-- was leased and then tidied out of the sheet would be available again.
create function private.keep_last_status(listing_ids uuid[]) returns void
language sql set plan_cache_mode = force_custom_plan as $$
  update public.source_rows as by_hand
  set data = by_hand.data || jsonb_build_object('status', gone.data -> 'status', 'status_note', gone.data -> 'status_note')
  from (
    select distinct on (listing_id) listing_id, source_id, data, changed_at, claimed_at from public.source_rows
    where not is_listed and listing_id in (select unnest(listing_ids)) order by listing_id, changed_at desc
  ) as gone
  join public.sources as sheet on sheet.id = gone.source_id
  where by_hand.source_id in (select id from public.sources where is_manual and (landlord_id is null or landlord_id = sheet.landlord_id))
    and by_hand.listing_id = gone.listing_id
    and by_hand.claimed_at = gone.claimed_at and by_hand.changed_at < gone.changed_at
    and gone.data ->> 'status' <> by_hand.data ->> 'status'
$$;

-- A sheet's preference, raised above every other row's or not. It may have been raised already.
create function private.raised(preference integer, is_raised boolean) returns integer
language sql immutable as $$
  select preference - case when preference > 500 then 1000 else 0 end + case when is_raised then 1000 else 0 end
$$;

-- What a landlord added by hand speaks before anyone else's sheet, and their own sheet's row for that space before both.
create function private.rank_landlords_rows(listing_ids uuid[]) returns void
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
