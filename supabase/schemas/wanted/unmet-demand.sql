-- Confirmed posts, and visits with a search that found nothing, between two days in New York. Runs as the caller, so only
-- an admin sees any. A size counts as public.search_analytics counts it, and a budget at its top, or else just over its floor.
create function public.unmet_demand(first_day date, last_day date, size_edges integer[], budget_tops integer[]) returns jsonb
language plpgsql stable set search_path = '' set plan_cache_mode = force_custom_plan as $$
declare
  period constant tstzrange := tstzrange(
    first_day::timestamp at time zone 'America/New_York', (last_day + 1)::timestamp at time zone 'America/New_York'
  );
begin
  return (
    with asked as materialized (
      select true as is_post, id as asker, search, is_sample from public.wanted_posts
      where posted_at >= lower(period) and posted_at < upper(period) and removed_at is null
      union
      select false, session_id, filters_applied, false from public.search_events
      where searched_at >= lower(period) and searched_at < upper(period) and results_count = 0 and filters_applied <> '{}'
    ), named as (
      select distinct is_post, asker, subject, key
      from asked, jsonb_to_record(search) as wanted ("minSize" integer, "maxSize" integer, "minPrice" integer, "maxPrice" integer),
      lateral (
        select 'neighborhoods', jsonb_path_query(search, '$.neighborhood[*]') #>> '{}'
        union all
        select 'boroughs', jsonb_path_query(search, '$.borough[*]') #>> '{}' where not search ? 'neighborhood'
        union all
        select 'sizes', width_bucket(coalesce((("minSize"::bigint + "maxSize") / 2)::integer, nullif("minSize", 0), "maxSize" - 1), size_edges)::text
        union all
        select 'budgets', width_bucket(coalesce("maxPrice" - 1, nullif("minPrice", 0)), budget_tops)::text
      ) as keys (subject, key)
      where key is not null
    ), tallies as (
      select subject, key, count(*) filter (where is_post) as posts, count(*) filter (where not is_post) as visits
      from named group by subject, key
    )
    select jsonb_build_object(
      'posts', count(*) filter (where is_post), 'visits', count(distinct asker) filter (where not is_post),
      'hasSamplePosts', coalesce(bool_or(is_sample), false), 'neighborhoods', '[]'::jsonb, 'boroughs', '[]'::jsonb,
      'sizes', '[]'::jsonb, 'budgets', '[]'::jsonb
    ) || (
      select coalesce(jsonb_object_agg(subject, list), '{}')
      from (
        select subject, jsonb_agg(jsonb_build_object('key', key, 'posts', posts, 'visits', visits)) as list from tallies group by subject
      ) as lists
    )
    from asked
  );
end
$$;
grant execute on function public.unmet_demand to authenticated;
