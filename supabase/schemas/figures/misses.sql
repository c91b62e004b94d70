-- The latest searches of a period, as [filters, visit, moment], with a visit's repeats as one. A visit is only a number.
create function public.recent_searches(first_day date, last_day date, take integer) returns json
language sql stable set search_path = '' as $$
  with latest as materialized (
    select filters_applied, session_id, searched_at from public.search_events
    where searched_at >= first_day::timestamp at time zone 'America/New_York'
      and searched_at < (last_day + 1)::timestamp at time zone 'America/New_York'
      and filters_applied <> '{}'
    order by searched_at desc limit take
  )
  select json_build_object(
    'cutOn', (select private.new_york_date(min(searched_at)) from latest having count(*) = take),
    'searches', coalesce(json_agg(json_build_array(filters_applied, visit, extract(epoch from moment) * 1000)), '[]')
  )
  from (
    select filters_applied, dense_rank() over (order by session_id) as visit, max(searched_at) as moment
    from latest group by session_id, filters_applied
  ) as searches
$$;
grant execute on function public.recent_searches to service_role;

-- Whether the listing meets each limit, in order. The search itself is asked, so the two cannot disagree.
create function public.meets_limits(listing uuid, limits jsonb) returns boolean[]
language plpgsql stable set search_path = '' set plan_cache_mode = force_generic_plan set jit = off as $$
declare
  one jsonb;
  verdicts boolean[] := '{}';
begin
  for one in select jsonb_array_elements(limits) loop
    verdicts := verdicts || exists (select from private.matching_listings(one) where id = listing);
  end loop;
  return verdicts;
end
$$;
grant execute on function public.meets_limits to service_role;
