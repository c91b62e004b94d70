-- The interest in real spaces over whole New York days. Anyone can send the form, so an inquiry counts only once
-- its tenant or the desk has vouched for it.
create function public.site_audience(first_day date, last_day date) returns jsonb
language plpgsql stable security definer set search_path = '' set plan_cache_mode = force_custom_plan as $$
declare
  begins constant date := coalesce(private.views_begin_on(first_day), first_day);
  since constant timestamptz := begins::timestamp at time zone 'America/New_York';
  until constant timestamptz := (last_day + 1)::timestamp at time zone 'America/New_York';
begin
  return (
    select jsonb_build_object(
      'visits', count(distinct visit_id),
      'views', count(*),
      'firstDay', begins,
      'inquiries', (
        select count(*) from public.inquiries
        where created_at >= since and created_at < until and status <> 'spam' and listings @> '[{"isSample": false}]'
          and id in (select inquiry_id from public.tenant_leads where verdict in ('tenant', 'desk'))
      )
    )
    from public.listing_views
    where viewed_at >= since and viewed_at < until and listing_id not in (select id from public.listings where is_sample)
  );
end
$$;
grant execute on function public.site_audience to service_role;
