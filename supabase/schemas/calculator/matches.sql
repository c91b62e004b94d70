-- The available spaces nearest in size, those with a plausible rent first, and how many match in all.
create function public.closest_spaces(filters jsonb, size integer, min_rate numeric, max_rate numeric, take integer) returns json
language plpgsql stable security definer set search_path = '' set plan_cache_mode = force_custom_plan as $$
begin
  return (
    with matches as (
      select id, square_feet, rent_per_sq_ft, has_photo from private.matching_listings(filters) where status = 'available'
    )
    select json_build_object(
      'total', (select count(*) from matches),
      'listings', private.listings_json(array(
        select id from matches
        order by (rent_per_sq_ft between min_rate and max_rate) is not true, abs(square_feet - size), not has_photo, rent_per_sq_ft, id
        limit least(greatest(take, 0), 24)
      ))
    )
  );
end
$$;
grant execute on function public.closest_spaces to anon, authenticated, service_role;
