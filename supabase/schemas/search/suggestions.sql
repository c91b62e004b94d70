-- The addresses with spaces on the market that have a word which starts like this.
create function public.suggest_addresses(start text, take integer) returns jsonb
language plpgsql stable security definer set search_path = '' as $$
declare
  escaped constant text := regexp_replace(start, '([\\%_])', '\\\1', 'g');
begin
  return (
    select coalesce(jsonb_agg(suggested), '[]') from (
      select address, spaces from public.buildings, lateral (
        select count(*) as spaces from private.shown_listings()
        where building_id = buildings.id and is_public and status <> 'leased'
      ) as listed
      where ' ' || address ilike '% ' || escaped || '%' and spaces > 0
      order by address not ilike escaped || '%', length(address), address
      limit least(take, 20)
    ) as suggested
  );
end
$$;
grant execute on function public.suggest_addresses to anon, authenticated, service_role;
