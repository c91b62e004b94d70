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
    select distinct on (building_key) building_key, won.is_sample, place.*,
      private.slugify(concat_ws(' ', place.address, place.borough)) as slug
    from private.winning_rows(listing_ids) as won,
      jsonb_to_record(won.data) as place (
        address text, neighborhood text, neighborhood_slug text, borough text, postal_code text,
        latitude double precision, longitude double precision
      )
    order by building_key, place.latitude is null, place.neighborhood is null, sheet_order
  )
  insert into public.buildings as existing
    (key, slug, address, neighborhood, neighborhood_slug, borough, postal_code, latitude, longitude, is_sample)
  select
    building_key,
    case
      when slug = '' or count(*) over (partition by slug) > 1
        or exists (select from public.buildings as other where other.slug = stated.slug)
      then concat_ws('-', nullif(slug, ''), left(md5(building_key), 6))
      else slug
    end,
    address, neighborhood, neighborhood_slug, borough, postal_code, latitude, longitude, is_sample
  from stated
  on conflict (key) do update set
    neighborhood = coalesce(excluded.neighborhood, existing.neighborhood),
    neighborhood_slug =
      case when excluded.neighborhood is null then existing.neighborhood_slug else excluded.neighborhood_slug end,
    postal_code = coalesce(excluded.postal_code, existing.postal_code),
    latitude = coalesce(excluded.latitude, existing.latitude),
    longitude = coalesce(excluded.longitude, existing.longitude)
$$;

-- Rewrites the listings that a source lists, and withdraws the rest. Deleted, merged and submitted ones stay so.
create function private.resolve_listings(listing_ids uuid[]) returns void
language plpgsql set plan_cache_mode = force_custom_plan as $$
declare
  wanted uuid[] := listing_ids || array(select merged_into from public.listings where merged_into is not null and id = any (listing_ids));
  listed uuid[] := private.listed_among(wanted);
begin
  perform private.keep_last_status(listed);
  perform private.write_listings(listed, relist => true);

  update public.listings set publication = 'withdrawn', updated_at = now()
  where publication = 'published' and id in (select unnest(wanted) except select unnest(listed));
end
$$;

-- The row that speaks for each listing: its own, else that of a duplicate merged into it, else the last one that left.
create function private.best_rows(listing_ids uuid[])
returns table (listing_id uuid, source_id uuid, building_key text, sheet_order integer, is_listed boolean, data jsonb)
language sql stable as $$
  with merges as materialized (
    select merged_into as id, array_agg(id) as duplicates from public.listings where merged_into is not null group by 1
  )
  select wanted.id, best.source_id, best.building_key, best.position, best.is_listed, best.data
  from unnest(listing_ids) as wanted (id)
  left join merges using (id)
  cross join lateral (
    select * from public.source_rows
    where source_rows.listing_id = any (wanted.id || duplicates)
    order by is_listed desc, source_rows.listing_id = wanted.id desc,
      case when is_listed then preference end desc, changed_at desc, position
    limit 1
  ) as best
$$;

-- Those of the listings that some source lists, under their own id or a merged duplicate's.
create function private.listed_among(listing_ids uuid[]) returns uuid[]
language sql stable set plan_cache_mode = force_custom_plan as $$
  select array(
    select listing_id from public.source_rows where is_listed and listing_id in (select unnest(listing_ids))
    union
    select merged_into from public.listings join public.source_rows on listing_id = id
    where is_listed and merged_into in (select unnest(listing_ids))
  )
$$;

create function private.slug_for(id uuid, address text, unit text, floor text, neighborhood text) returns text
language sql stable as $$
  select concat_ws('-',
    nullif(private.slugify(concat_ws(' ', address, coalesce(unit, 'floor ' || floor), neighborhood)), ''),
    left(id::text, 8)
  )
$$;

-- The one place where listings are written from their sources. `relist` brings withdrawn ones back.
create function private.write_listings(listing_ids uuid[], relist boolean) returns void
language plpgsql set plan_cache_mode = force_custom_plan as $$
begin
  perform private.resolve_buildings(listing_ids);
  delete from public.listing_contacts where listing_id in (select unnest(listing_ids));

  with won as materialized (
    select * from private.winning_rows(listing_ids)
  ), contacts as (
    insert into public.listing_contacts (listing_id, name, phone, email, role, company)
    select won.listing_id, contact.*
    from won, jsonb_to_record(nullif(won.data -> 'contact', 'null'))
      as contact (name text, phone text, email text, role text, company text)
    where jsonb_typeof(won.data -> 'contact') = 'object'
  )
  insert into public.listings as existing (
    id, slug, building_id, sheet_order, is_sample, listing_status,
    address, unit, floor, neighborhood, neighborhood_slug, borough, postal_code, latitude, longitude,
    monthly_rent, reduced_rent, square_feet, floors, type, status, status_note,
    date_listed, available_date, lease_term, featured_level, pet_friendly, amenities, description,
    subway, ferry, include_in_comps, image_urls, floor_plan_url, video_url, photos, floor_plan, search_text
  )
  select
    won.listing_id, private.slug_for(won.listing_id, s.address, s.unit, s.floor, s.neighborhood),
    (select id from public.buildings where key = won.building_key), won.sheet_order, won.is_sample, s.listing_status,
    s.address, s.unit, s.floor, s.neighborhood, s.neighborhood_slug, s.borough, s.postal_code, s.latitude, s.longitude,
    s.monthly_rent, case when s.reduced_rent < s.monthly_rent then s.reduced_rent end,
    s.square_feet, s.floors, s.type, s.status, s.status_note,
    s.date_listed, s.available_date, s.lease_term, s.featured_level, s.pet_friendly, s.amenities, s.description,
    s.subway, s.ferry, coalesce(s.include_in_comps, s.status = 'leased' or s.image_urls = '{}', false),
    s.image_urls, s.floor_plan_url, s.video_url,
    case when s.image_urls = '{}' then '[]' else private.stored_photos(s.image_urls) end,
    case when s.floor_plan_url is not null then private.stored_photos(array[s.floor_plan_url]) -> 0 end,
    ' ' || array_to_string(private.search_words(concat_ws(' ',
      s.address, 'unit ' || s.unit, 'floor ' || s.floor, s.neighborhood, s.neighborhood_slug, s.borough, s.postal_code,
      array_to_string(s.amenities, ' '), s.description
    )), ' ') || ' '
  from won, jsonb_populate_record(null::public.listings, won.data) as s
  on conflict (id) do update set
    publication = case when relist and existing.publication = 'withdrawn' then 'published' else existing.publication end,
    updated_at = now(),
    (
      building_id, sheet_order, listing_status,
      address, unit, floor, neighborhood, neighborhood_slug, borough, postal_code, latitude, longitude,
      monthly_rent, reduced_rent, square_feet, floors, type, status, status_note,
      date_listed, available_date, lease_term, featured_level, pet_friendly, amenities, description,
      subway, ferry, include_in_comps, image_urls, floor_plan_url, video_url, photos, floor_plan, search_text
    ) = (
      select
        building_id, sheet_order, listing_status,
        address, unit, floor, neighborhood, neighborhood_slug, borough, postal_code, latitude, longitude,
        monthly_rent, reduced_rent, square_feet, floors, type, status, status_note,
        date_listed, available_date, lease_term, featured_level, pet_friendly, amenities, description,
        subway, ferry, include_in_comps, image_urls, floor_plan_url, video_url, photos, floor_plan, search_text
      from (select excluded.*) as resolved
    );
end
$$;

-- A space that was added by hand outlives its row in a sheet. It keeps the status that the row last gave, or one that
-- was leased and then tidied out of the sheet would be available again.
create function private.keep_last_status(listing_ids uuid[]) returns void
language sql set plan_cache_mode = force_custom_plan as $$
  update public.source_rows as by_hand
  set data = by_hand.data || jsonb_build_object('status', gone.data -> 'status', 'status_note', gone.data -> 'status_note')
  from (
    select distinct on (listing_id) listing_id, data, changed_at from public.source_rows
    where not is_listed and listing_id in (select unnest(listing_ids)) order by listing_id, changed_at desc
  ) as gone
  where by_hand.source_id = (select id from public.sources where is_manual) and by_hand.listing_id = gone.listing_id
    and by_hand.changed_at < gone.changed_at and gone.data ->> 'status' <> by_hand.data ->> 'status'
$$;
