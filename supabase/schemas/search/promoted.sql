-- The two spaces at most that a search promotes. Paid ones come first, and pins take the places that they leave. Where
-- more match, the day decides, so every page of a search agrees. With no `paid_filters` it has pins alone.
create function private.promoted_among(filters jsonb, paid_filters jsonb, out paid uuid[], out pinned uuid[])
language plpgsql stable set plan_cache_mode = force_generic_plan set enable_seqscan = off set jit = off as $$
declare
  places constant integer := 2;
  today constant date := private.new_york_date(now());
begin
  select array(select listing_id from public.promotions where state = 'running' and ends_at > now() and paid_filters is not null),
    array(select id from public.listings where pinned_until >= today)
  into paid, pinned;
  if paid <> '{}' then
    paid := private.first_matches(filters || paid_filters, paid, true, places);
  end if;
  -- Pins that all have a place are not tried, which spares most searches a query. So some may not match.
  if cardinality(paid || pinned) > places or paid && pinned then
    pinned := private.first_matches(filters, array(select unnest(pinned) except select unnest(paid)), false, places - cardinality(paid));
  end if;
end
$$;

-- Under one plan, which looks each candidate up by its key. A paid one must also meet what the search only prefers.
create function private.first_matches(filters jsonb, candidates uuid[], is_paid boolean, take integer) returns uuid[]
language plpgsql stable set plan_cache_mode = force_generic_plan set enable_seqscan = off set jit = off as $$
begin
  return array(
    select candidate
    from (
      select candidate from unnest(candidates) as candidate order by md5(candidate::text || private.new_york_date(now())) offset 0
    ) as in_turn, lateral (
      select from private.matching_listings(filters) as listing
      where id = candidate and (not is_paid or (
        status <> 'leased'
        and private.area_of(neighborhood_slug, borough, neighborhood)
          = (select area from public.promotions where listing_id = candidate and state = 'running')
        and (not filters ? 'termMonths' or private.minimum_months(lease_term) is not null)
        and (not filters ? 'prefer' or search_text like all (private.search_patterns(filters ->> 'prefer')))
        and (not filters ? 'zonedFor' or private.zoning_verdict(building_id, filters ->> 'zonedFor') is distinct from 'not-allowed')
      ))
      offset 0
    ) as matched
    limit take
  );
end
$$;
