-- A building with coordinates is looked up too, for the numbers that city records are filed under.
create function private.queue_geocoding() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  insert into public.jobs (kind, key, payload)
  select 'geocode', 'geocode:' || id, jsonb_build_object('buildingId', id, 'address', address)
  from added where not is_sample and borough is not null
  on conflict (key) do nothing;
  return null;
end
$$;
create trigger queue_geocoding after insert on public.buildings
  referencing new table as added
  for each statement execute function private.queue_geocoding();

create function public.record_geocode(building uuid, place jsonb) returns void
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
grant execute on function public.record_geocode to service_role;
