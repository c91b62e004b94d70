-- Each stretch of days for which a listing was on the market at one rent. `listed_on` is when its time on
-- market began. The day of a first import is not that day.
create function private.market_spells(place text, space_type text)
returns table (borough text, type text, square_feet integer, rent integer, since date, until date, listed_on date)
language sql stable as $$
  with states as (
    select event.id, event.listing_id, occurred_on, event.rent, listings.borough, listings.type, square_feet, date_listed,
      event.publication = 'published' and event.status <> 'leased' as is_open,
      lead(occurred_on) over in_order as until,
      max(back_on) over in_order as back_on
    from private.shown_events() as event
    join private.shown_listings() as listings on listings.id = event.listing_id
    left join private.returns_to_market() as returned on returned.event_id = event.id
    where listings.publication in ('published', 'withdrawn')
      and (space_type is null or listings.type = space_type)
      -- Spelled out so that each case has an index.
      and (
        place is null
        or (is_public and neighborhood_slug = place)
        or (is_public and listings.borough = place)
        or (not is_public and place in (neighborhood_slug, listings.borough))
      )
    window in_order as (partition by event.listing_id order by occurred_on, event.id rows unbounded preceding)
  )
  select borough, type, square_feet, rent, occurred_on, until, greatest(back_on, date_listed)
  from states
  where is_open
$$;

-- The market at the end of each month, and today, for a borough or neighborhood (or the city) and a type (or all).
create function public.market_history(
  min_rate numeric, max_rate numeric, month_count integer, place text default null, space_type text default null
) returns jsonb
language plpgsql stable security definer
set search_path = '' set plan_cache_mode = force_custom_plan set work_mem = '32MB' as $$
declare
  today date := private.new_york_date(now());
  days date[] := array(
    select least((date_trunc('month', today) + make_interval(months => 1 - back))::date - 1, today)
    from generate_series(least(month_count, 60) - 1, 0, -1) as back
  );
begin
  return (
    with standing as (
      -- A spell's days are a slice of the list, which saves trying it against each of them.
      select unnest(days[width_bucket(since - 1, days) + 1 : width_bucket(coalesce(until - 1, today), days)]) as day,
        borough, type, listed_on, case when rate between min_rate::float8 and max_rate::float8 then rate end as rate
      from (select *, rent::float8 * 12 / square_feet as rate from private.market_spells(place, space_type)) as spell
    ), months as (
      select day, case when grouping(borough, type) = 3 then 'all' else coalesce(borough, type) end as part,
        count(*) as supply,
        count(rate) as "sampleSize",
        percentile_cont(0.5) within group (order by rate) as "medianRate",
        count(*) filter (where listed_on <= day) as "daysSampleSize",
        percentile_cont(0.5) within group (order by day - listed_on) filter (where listed_on <= day) as "medianDays"
      from standing
      group by grouping sets ((day), (day, borough), (day, type))
    ), quarters as (
      select date_trunc('quarter', signed_on)::date as start, count(*) as "sampleSize", jsonb_agg(distinct source) as sources,
        percentile_cont(0.5) within group (order by rent_per_sq_ft) as "medianRate", max(signed_on) as latest
      from private.placed_leases()
      where signed_on >= date_trunc('quarter', days[1]) and rent_per_sq_ft between min_rate and max_rate
        and (place is null or place in (neighborhood_slug, borough)) and (space_type is null or type = space_type)
      group by 1
    )
    select jsonb_build_object(
      'days', (select coalesce(jsonb_agg(day order by day), '[]') from unnest(days) as day where day >= (select min(months.day) from months)),
      'months', (select coalesce(jsonb_agg(months), '[]') from months where part is not null),
      'quarters', (select coalesce(jsonb_agg(quarters order by start), '[]') from quarters),
      'snapshots', (
        select coalesce(jsonb_agg(private.snapshot_json(snapshot) order by period_end), '[]')
        from public.market_snapshots as snapshot
        where neighborhood_slug = place and period_end > today - interval '10 years'
      )
    )
  );
end
$$;
grant execute on function public.market_history to anon, authenticated, service_role;
