-- A sheet often gives no ZIP code, while the city's records of the building do.
create function private.postal_code_of(building public.buildings) returns text
language sql stable as $$
  select coalesce(
    building.postal_code,
    (select postal_code from private.lot_of(building)),
    (select max(postal_code) from public.permits where address_key = building.key)
  )
$$;

-- `filters` has what readAddressQuery made of a search's words.
create function private.is_at_address(building public.buildings, filters jsonb) returns boolean
language sql stable as $$
  select (not filters ? 'addressBorough' or coalesce(building.borough = filters ->> 'addressBorough', true))
    and (not filters ? 'postalCode' or private.postal_code_of(building) = filters ->> 'postalCode')
    and (
      not filters ? 'q' or building.key = any (private.text_array(filters -> 'buildingKeys'))
      or private.building_text(building) like all (private.search_patterns(private.without_hyphens(filters ->> 'q')))
    )
$$;
