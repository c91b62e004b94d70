-- Figures over listings that are not leased. Rents outside the plausible yearly range per sq ft are left out.
create function public.market_summary(min_rate numeric, max_rate numeric) returns jsonb
language sql stable security definer set search_path = '' as $$
  with open_listings as (
    select neighborhood_slug, borough, building_id, status, type, square_feet,
      private.new_york_date(now()) - greatest(back_on, date_listed) as days_listed,
      case when rent_per_sq_ft between min_rate and max_rate then rent end as rent,
      case when rent_per_sq_ft between min_rate and max_rate then rent_per_sq_ft end as rate
    from private.shown_listings()
    left join (select listing_id, max(back_on) as back_on from private.returns_to_market() group by 1) as returned on listing_id = id
    where is_public and status <> 'leased'
  ), figures as (
    select
      case when grouping(neighborhood_slug) = 0 then 'neighborhood' when grouping(borough) = 0 then 'borough' else 'city' end as scope,
      coalesce(neighborhood_slug, borough) as place,
      jsonb_build_object(
        'availableCount', count(*) filter (where status in ('available', 'coming-soon')),
        'buildingCount', count(distinct building_id),
        'sampleSize', count(rate),
        'averageRent', round(avg(rent)),
        'averageRate', round(avg(rate), 2),
        'medianRent', percentile_cont(0.5) within group (order by rent),
        'medianRate', percentile_cont(0.5) within group (order by rate),
        'lowRate', percentile_cont(0.25) within group (order by rate),
        'highRate', percentile_cont(0.75) within group (order by rate),
        'daysSampleSize', count(*) filter (where days_listed >= 0),
        'medianDays', percentile_cont(0.5) within group (order by days_listed) filter (where days_listed >= 0),
        'totalSize', coalesce(sum(square_feet), 0),
        'officeSampleSize', count(rate) filter (where type = 'office'),
        'medianOfficeRate', percentile_cont(0.5) within group (order by rate) filter (where type = 'office'),
        'sizeSampleSize', count(square_feet),
        'minSize', min(square_feet),
        'medianSize', percentile_cont(0.5) within group (order by square_feet),
        'maxSize', max(square_feet)
      ) as figures
    from open_listings
    group by grouping sets ((neighborhood_slug), (borough), ())
  )
  select jsonb_build_object(
    'city', (select figures from figures where scope = 'city'),
    'boroughs', (select coalesce(jsonb_object_agg(place, figures), '{}') from figures where scope = 'borough' and place is not null),
    'neighborhoods', (select coalesce(jsonb_object_agg(place, figures), '{}') from figures where scope = 'neighborhood' and place is not null)
  )
$$;
grant execute on function public.market_summary to anon, authenticated, service_role;
