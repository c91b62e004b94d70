-- Each neighborhood's median asking rate over listings of one range of sizes, since small spaces ask far more per sq ft.
create function public.rates_by_size(min_size integer, max_size integer, min_rate numeric, max_rate numeric) returns jsonb
language sql stable security definer set search_path = '' as $$
  select coalesce(jsonb_object_agg(neighborhood_slug, figures), '{}')
  from (
    select neighborhood_slug, jsonb_build_object(
      'sampleSize', count(*), 'medianRate', percentile_cont(0.5) within group (order by rent_per_sq_ft)
    ) as figures
    from private.shown_listings()
    where is_public and status <> 'leased' and neighborhood_slug is not null
      and square_feet between min_size and max_size and rent_per_sq_ft between min_rate and max_rate
    group by neighborhood_slug
  ) as places
$$;
grant execute on function public.rates_by_size to anon, authenticated, service_role;
