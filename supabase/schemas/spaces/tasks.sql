-- What tenants filter or sort by and a listing does not say, by the form's inputs, with the most costly first.
create function private.lacks(listing public.listings) returns text[]
language sql immutable as $$
  select array_remove(array[
    case when listing.rent is null and listing.rent_hold is null then 'rent' end,
    case when listing.square_feet is null then 'size' end,
    case when listing.neighborhood is null then 'neighborhood' end,
    case when not listing.has_photo then 'images' end,
    case when listing.status = 'coming-soon' and listing.available_date is null then 'availableDate' end,
    case when listing.lease_term is null then 'leaseTerm' end,
    case when listing.amenities = '{}' then 'amenities' end,
    case when listing.pet_friendly is null then 'petFriendly' end
  ], null)
$$;

-- The first few of a landlord's stale spaces and of their incomplete ones. Each total is the length of the list it links to.
create function public.landlord_space_tasks(stale_days integer, take integer) returns jsonb
language plpgsql stable security definer set search_path = '' set plan_cache_mode = force_custom_plan as $$
declare
  landlord constant uuid := private.managing_landlord(as_member => true);
  theirs constant uuid[] := private.ids_of(landlord);
begin
  return (
    with due as materialized (
      select 'stale' as list, id, extract(epoch from updated_at) as urgency from private.stale_listings(stale_days) where id = any (theirs)
      union all
      select 'incomplete', id,
        array_position('{rent, size, neighborhood, images, availableDate, leaseTerm, amenities, petFriendly}', (private.lacks(listings))[1])
      from private.managed_listings('{"only": "incomplete"}', theirs) as listings
    )
    select jsonb_build_object('hasSpaces', theirs <> '{}') || jsonb_object_agg(name, jsonb_build_object(
      'total', (select count(*) from due where list = name),
      'listings', (
        select coalesce(jsonb_agg(private.managed_listing_json(listings, landlord) order by place), '[]')
        from unnest(array(select id from due where list = name order by urgency, id limit least(take, 50))) with ordinality as page (id, place)
        join private.shown_listings() as listings using (id)
      )
    ))
    from unnest('{stale, incomplete}'::text[]) as name
  );
end
$$;
grant execute on function public.landlord_space_tasks to authenticated;
