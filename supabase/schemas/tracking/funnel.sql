-- The funnel's last step. It is apart from the inquiry, so that no key joins a name to that visit's searches.
create table public.inquiring_visits (
  visit_id uuid primary key,
  sent_on date not null default private.new_york_date(now())
);
alter table public.inquiring_visits enable row level security;
grant select on public.inquiring_visits to authenticated;
grant all on public.inquiring_visits to service_role;
create policy "admins read" on public.inquiring_visits for select to authenticated using ((select public.is_admin()));

create function public.lead_funnel(first_day date) returns jsonb
language plpgsql stable security definer set search_path = '' set plan_cache_mode = force_custom_plan as $$
declare
  since timestamptz := first_day::timestamp at time zone 'America/New_York';
begin
  perform private.refuse_non_admin();
  return (
    with visits as (
      select visit_id, bool_or(step = 1) as searched, bool_or(step = 2) as opened, bool_or(step = 3) as inquired
      from (
        select session_id as visit_id, 1 as step from public.search_events where searched_at >= since and is_followed
        union all
        -- A result that opens in a new tab is viewed under another visit's id.
        select session_id, 2 from public.search_events where searched_at >= since and user_clicked_properties <> '{}'
        union all
        select visit_id, 2 from public.listing_views where viewed_at >= since
        union all
        select visit_id, 3 from public.inquiring_visits where sent_on >= first_day
      ) as steps
      group by visit_id
    )
    select jsonb_build_object(
      'searched', count(*) filter (where searched),
      'opened', count(*) filter (where searched and opened),
      'inquired', count(*) filter (where searched and opened and inquired),
      'inquiredOtherwise', count(*) filter (where inquired and not (searched and opened)),
      'earlierSearches', (select count(*) from public.search_events where searched_at >= since and not is_followed),
      'views', (select count(*) from public.listing_views where viewed_at >= since),
      'emailPresses', (select count(*) from public.email_clicks where clicked_at >= since),
      'leads', (select count(*) from public.inquiries where created_at >= since and status <> 'spam'),
      'won', (select count(*) from public.inquiries where created_at >= since and status = 'won')
    )
    from visits
  );
end
$$;
grant execute on function public.lead_funnel to authenticated;
