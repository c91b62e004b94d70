-- The listings of a share link, in its order. It names each by the first twelve digits of its id.
create function public.shared_listings(short_ids text[]) returns jsonb
language sql stable security definer set search_path = '' as $$
  select private.listings_json(array(
    select target.id
    from unnest(short_ids[1:200]) with ordinality as wanted (short_id, place)
    join private.shown_listings() as named
      on named.id between rpad(short_id, 32, '0')::uuid and rpad(short_id, 32, 'f')::uuid
    join private.shown_listings() as target on target.id = coalesce(named.merged_into, named.id)
    where length(short_id) = 12 and private.has_page(target)
    group by target.id
    order by min(place)
  ))::jsonb
$$;
grant execute on function public.shared_listings to anon, authenticated, service_role;
