-- A listing is where its source says, else at its building, else at the center of its area or ZIP code.
-- Where an admin put the building, its spaces are too, unless an admin placed the space itself.
-- It runs for each row of an import, so its look-ups are planned once, and by index however small the tables were.
create function private.place_listing() returns trigger
language plpgsql security definer
set search_path = '' set plan_cache_mode = force_generic_plan set enable_seqscan = off as $$
begin
  if new.latitude is not null and new.longitude is not null and (
    not exists (select from public.buildings where id = new.building_id and edits ? 'latitude')
    or exists (select from public.listing_overrides where listing_id = new.id and field = 'latitude')
  ) then
    new.map_latitude := new.latitude;
    new.map_longitude := new.longitude;
  else
    select latitude, longitude into new.map_latitude, new.map_longitude from public.buildings where id = new.building_id;
  end if;

  new.is_approximate := new.map_latitude is null or new.map_longitude is null;
  if new.is_approximate then
    select latitude, longitude into new.map_latitude, new.map_longitude
    from public.area_centers
    where key in (new.borough || '/' || new.neighborhood, new.postal_code)
    order by key = new.postal_code
    limit 1;
  end if;
  return new;
end
$$;
create trigger place_new_listing before insert on public.listings
  for each row when (new.is_approximate) execute function private.place_listing();
create trigger place_listing
  before update of latitude, longitude, building_id, neighborhood, borough, postal_code on public.listings
  for each row execute function private.place_listing();

create function private.follow_buildings() returns trigger
language plpgsql security definer set search_path = '' as $$
declare
  moved uuid[] := array(
    select id from (
      select id, latitude, longitude from current_rows except select id, latitude, longitude from former_rows
    ) as changed
  );
begin
  if moved <> '{}' then
    -- Naming the column is what runs place_listing.
    update public.listings set building_id = building_id where building_id in (select unnest(moved)) and latitude is null;
  end if;
  return null;
end
$$;
create trigger follow_buildings after update on public.buildings
  referencing old table as former_rows new table as current_rows
  for each statement execute function private.follow_buildings();

-- Coordinates that a source takes back were probably wrong, so the building gives them up too.
create function private.forget_coordinates() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  update public.buildings set (latitude, longitude) = (
    select coalesce(other.latitude, geocoded_latitude), coalesce(other.longitude, geocoded_longitude)
    from (select) as one_row
    left join public.listings as other on other.building_id = buildings.id and other.latitude is not null
    limit 1
  )
  where id = old.building_id and (latitude, longitude) = (old.latitude, old.longitude);
  return null;
end
$$;
create trigger forget_coordinates after update of latitude on public.listings
  for each row when (old.latitude is not null and new.latitude is null)
  execute function private.forget_coordinates();
