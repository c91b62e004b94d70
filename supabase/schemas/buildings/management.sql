create function public.admin_buildings(filters jsonb, skip integer, take integer) returns jsonb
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
grant execute on function public.admin_buildings to authenticated;

create function public.admin_building(wanted uuid) returns jsonb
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
grant execute on function public.admin_building to authenticated;

-- `profile` holds the columns that only admins write. `changes` join the edits, and `released` leave them.
create function public.edit_building(wanted uuid, version integer, profile jsonb, changes jsonb, released text[]) returns void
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
    neighborhood = case when 'neighborhood' = any (released) then null else neighborhood end,
    neighborhood_slug = case when 'neighborhood' = any (released) then null else neighborhood_slug end,
    postal_code = case when 'postal_code' = any (released) then stated.postal_code else postal_code end,
    latitude = case when 'latitude' = any (released) then coalesce(stated.latitude, geocoded_latitude) else latitude end,
    longitude = case when 'latitude' = any (released) then coalesce(stated.longitude, geocoded_longitude) else longitude end,
    bbl = case when 'bbl' = any (released) then null else bbl end,
    bin = case when 'bin' = any (released) then null else bin end,
    edit_version = edit_version + 1,
    edited_at = now()
  where id = wanted;

  if changes ? 'neighborhood' or 'neighborhood' = any (released) then
    perform private.settle_neighborhoods(array[wanted]);
  end if;
  if changes ? 'latitude' or 'latitude' = any (released) then
    -- Naming the column is what runs place_listing.
    update public.listings set building_id = building_id where building_id = wanted;
  end if;
  if released && '{bbl, bin}' then
    update public.jobs set state = 'waiting', attempts = 0, run_at = now(), finished_at = null where key = 'geocode:' || wanted;
  end if;
end
$$;
grant execute on function public.edit_building to authenticated;

-- `place` holds the key, address, borough and area. A building that is known but has no page becomes this one.
create function public.create_building(place jsonb, profile jsonb, changes jsonb) returns uuid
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
grant execute on function public.create_building to authenticated;

create function public.delete_building(wanted uuid) returns text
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
grant execute on function public.delete_building to authenticated;
