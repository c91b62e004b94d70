create function public.ledger_by_month() returns jsonb
language plpgsql stable security definer set search_path = '' as $$
begin
  perform private.refuse_non_admin();
  return (
    with entries as (
      select entry.*, coalesce(starts_with(payment.session_id, 'cs_test_'), false) as is_test
      from public.ledger_entries as entry left join public.checkouts as payment on payment.id = entry.payment_id
    ), sums as (
      select to_char(private.new_york_date(posted_at), 'YYYY-MM') as month, line,
        coalesce(sum(cents) filter (where kind = 'paid'), 0) as paid,
        coalesce(sum(cents) filter (where kind in ('owed_back', 'refunding', 'refunded')), 0) as refunded,
        coalesce(sum(cents) filter (where kind = 'disputed'), 0) as disputed
      from entries where not is_test group by 1, 2
    )
    select jsonb_build_object(
      'sums', (select coalesce(jsonb_agg(sums order by month, line), '[]') from sums),
      'depositsHeld', (
        select coalesce(sum(held), 0) from (
          select greatest(0, sum(case kind when 'paid' then cents when 'owed_back' then 0 else -cents end)) as held
          from entries where line = 'deposit' and not is_test group by payment_id
        ) as deposits
      ),
      'testPayments', (select count(distinct payment_id) from entries where is_test)
    )
  );
end
$$;
revoke all on function public.ledger_by_month() from public;
grant execute on function public.ledger_by_month() to authenticated;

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
revoke all on function public.site_audience(date, date) from public;
grant execute on function public.site_audience(date, date) to service_role;
