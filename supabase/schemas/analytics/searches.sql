-- What visitors searched for since a day in New York, beside what is on the market now. Demand counts visits, not
-- searches, so that one person refining a search is not a crowd. Runs as the caller: only an admin sees any events.
-- Visits are counted by grouping twice, which hashes, since count(distinct) would sort every search.
create function public.search_analytics(first_day date, last_day date, size_edges integer[], take integer) returns jsonb
language plpgsql stable set search_path = '' set plan_cache_mode = force_custom_plan set work_mem = '32MB' as $$
begin
  return (
    with searches as materialized (
      select session_id, filters_applied::text collate "C" as search, search_query, results_count, searched_at,
        neighborhood_searched,
        (searched_at at time zone 'America/New_York')::date as day,
        user_clicked_properties <> '{}' as opened_a_space,
        -- The middle of a range, or else its one end. 'Up to 1,000' belongs under 1,000.
        width_bucket(
          coalesce(((size_range_min::bigint + size_range_max) / 2)::integer, nullif(size_range_min, 0), size_range_max - 1),
          size_edges
        ) as size_band
      from public.search_events
      where searched_at >= first_day::timestamp at time zone 'America/New_York'
        and searched_at < (last_day + 1)::timestamp at time zone 'America/New_York'
        and filters_applied <> '{}'
    ), alike as materialized (
      select search, count(*) as visits, count(*) filter (where opened) as opened,
        count(*) filter (where found_nothing) as unanswered, max(latest) as latest
      from (
        select search, bool_or(opened_a_space) as opened, bool_or(results_count = 0) as found_nothing,
          max(searched_at) as latest
        from searches group by search, session_id
      ) as by_visit
      group by search
    ), listed as materialized (
      (select 'top' as list, visits as rank, * from alike order by visits desc, latest desc limit take)
      union all
      (select 'empty', unanswered, * from alike where unanswered > 0 order by unanswered desc, latest desc limit take)
    ), described as materialized (
      select list, rank, latest, jsonb_build_object(
        'filters', search::jsonb, 'typed', typed, 'visits', visits, 'opened', opened, 'unanswered', unanswered,
        'results', results
      ) as entry
      from listed join (
        select search, mode() within group (order by nullif(lower(trim(search_query)), '') collate "C") as typed,
          (array_agg(results_count order by searched_at desc))[1] as results
        from searches where search in (select search from listed) group by search
      ) as wording using (search)
    ), market as materialized (
      select neighborhood_slug, width_bucket(square_feet, size_edges) as size_band, count(*) as spaces
      from public.listings where is_public and status in ('available', 'coming-soon')
      group by 1, 2
    )
    select jsonb_build_object(
      'totals', (
        select jsonb_build_object(
          'searches', count(*), 'visits', (select count(*) from (select distinct session_id from searches) as visits),
          'empty', count(*) filter (where results_count = 0), 'opened', count(*) filter (where opened_a_space)
        ) from searches
      ),
      'days', (select coalesce(jsonb_object_agg(day, count), '{}') from (select day, count(*) from searches group by day) as days),
      'top', (select coalesce(jsonb_agg(entry order by rank desc, latest desc), '[]') from described where list = 'top'),
      'empty', (select coalesce(jsonb_agg(entry order by rank desc, latest desc), '[]') from described where list = 'empty'),
      'neighborhoods', (
        select coalesce(jsonb_agg(jsonb_build_object('key', key, 'visits', coalesce(visits, 0), 'spaces', coalesce(spaces, 0))), '[]')
        from (
          select key, count(*) as visits
          from (select distinct string_to_table(neighborhood_searched, ',') as key, session_id from searches) as asked
          group by key
        ) as demand
        full join (select neighborhood_slug as key, sum(spaces) as spaces from market group by 1) as supply using (key)
        where key is not null
      ),
      'sizes', (
        select coalesce(jsonb_agg(jsonb_build_object('key', key, 'visits', coalesce(visits, 0), 'spaces', coalesce(spaces, 0))), '[]')
        from (
          select key, count(*) as visits from (select distinct size_band as key, session_id from searches) as asked
          group by key
        ) as demand
        full join (select size_band as key, sum(spaces) as spaces from market group by 1) as supply using (key)
        where key is not null
      )
    )
  );
end
$$;
grant execute on function public.search_analytics to authenticated;
