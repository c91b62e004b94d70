-- One value rather than rows, which the API would cut at 1,000. A withdrawn space still dates its neighborhood.
create function public.sitemap_entries(skip integer, take integer) returns jsonb
language sql stable security definer set search_path = '' as $$
  select jsonb_build_object(
    'listings', (
      select coalesce(jsonb_agg(jsonb_build_array(slug, updated_at)), '[]')
      from (
        select slug, updated_at from private.shown_listings() as listings where is_public
        order by submitted_at, id offset greatest(skip, 0) limit least(greatest(take, 0), 50000)
      ) as page
    ),
    'places', (
      select coalesce(jsonb_object_agg(place, updated_at), '{}')
      from (
        select coalesce(neighborhood_slug, borough) as place, max(updated_at) as updated_at
        from private.shown_listings() as listings where private.has_page(listings)
        group by grouping sets ((neighborhood_slug), (borough))
      ) as places
      where place is not null
    )
  )
$$;
grant execute on function public.sitemap_entries to anon, authenticated, service_role;
