-- A period that is still running is dated by its import.
create function private.snapshot_json(snapshot public.market_snapshots) returns jsonb
language sql stable as $$
  select to_jsonb(snapshot) - '{id,import_name,snapshot_key,imported_at}'::text[]
    || jsonb_build_object('as_of', least(snapshot.period_end, private.new_york_date(snapshot.imported_at)))
$$;

-- What the market pages show beside market_summary. The three sources are never mixed.
create function public.market_report(min_rate numeric, max_rate numeric, bucket_edges numeric[]) returns jsonb
language sql stable security definer set search_path = '' as $$
  with recent_leases as (
    select neighborhood_slug, borough, rent_per_sq_ft, source, signed_on
    from private.placed_leases()
    where signed_on > private.new_york_date(now()) - interval '12 months' and rent_per_sq_ft between min_rate and max_rate
  ), signed as (
    select case when grouping(neighborhood_slug, borough) = 3 then 'city' else coalesce(neighborhood_slug, borough) end as place,
      jsonb_build_object(
        'sampleSize', count(*),
        'medianRate', percentile_cont(0.5) within group (order by rent_per_sq_ft),
        'sources', coalesce(jsonb_agg(distinct source), '[]'),
        'latest', max(signed_on)
      ) as figures
    from recent_leases
    group by grouping sets ((neighborhood_slug), (borough), ())
  )
  select jsonb_build_object(
    'buckets', (
      select coalesce(jsonb_object_agg(bucket, listed), '{}')
      from (
        select width_bucket(rent_per_sq_ft, bucket_edges) as bucket, count(*) as listed
        from private.shown_listings() as listings
        where is_public and status <> 'leased' and rent_per_sq_ft between min_rate and max_rate
        group by 1
      ) as buckets
    ),
    'snapshots', (
      select coalesce(jsonb_agg(private.snapshot_json(snapshot)), '[]')
      from public.market_snapshots as snapshot
      where id in (
        -- The latest to state each figure, since a report need not state them all.
        select distinct on (lower(publisher), neighborhood_slug, figure) id
        from public.market_snapshots as held, jsonb_object_keys(jsonb_strip_nulls(to_jsonb(held))) as figure
        -- Of periods that end on one day, the key puts the shortest first.
        order by lower(publisher), neighborhood_slug, figure, period_end desc, snapshot_key
      )
    ),
    'signed', (select jsonb_object_agg(place, figures) from signed where place is not null),
    'holdings', jsonb_build_object(
      'events', (
        select jsonb_build_object('count', count(*), 'first', min(occurred_on), 'last', max(occurred_on))
        from private.shown_events() as listing_events join private.shown_listings() as listings on listings.id = listing_id
        where listings.publication in ('published', 'withdrawn')
      ),
      'snapshots', (
        select jsonb_build_object(
          'count', count(*), 'first', min(period_end), 'last', max(least(period_end, private.new_york_date(imported_at)))
        )
        from public.market_snapshots
      ),
      'leases', (
        select jsonb_build_object('count', count(*), 'first', min(signed_on), 'last', max(signed_on)) from public.signed_leases
      )
    )
  )
$$;
grant execute on function public.market_report to anon, authenticated, service_role;
