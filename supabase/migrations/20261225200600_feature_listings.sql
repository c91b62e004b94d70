-- A '1st' listing is featured already, and keeps its place.
create function public.feature_listings(listing_ids uuid[]) returns integer
language plpgsql security definer set search_path = '' set statement_timeout = '60s' as $$
begin
  perform private.require_listing_admin();
  perform pg_advisory_xact_lock(hashtext('catalogue'));
  perform public.override_listings(
    array(select id from public.listings where id in (select unnest(listing_ids)) and featured_level < 2), '{"featured_level": 1}'
  );
  return (select count(*) from public.listings where id in (select unnest(listing_ids)));
end
$$;
grant execute on function public.feature_listings to authenticated;
