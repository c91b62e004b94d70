create function private.keep_building_edits() returns trigger
language plpgsql as $$
begin
  return case when new.edits = '{}' then new else jsonb_populate_record(new, new.edits) end;
end
$$;
create trigger keep_building_edits before update of address, neighborhood, neighborhood_slug, postal_code, latitude, longitude, bbl, bin, edits
  on public.buildings for each row execute function private.keep_building_edits();

create function private.building_text(building public.buildings) returns text
language sql stable as $$
  select case when building.name is null then building.search_text else building.search_text || private.address_search_text(building.name) end
$$;
