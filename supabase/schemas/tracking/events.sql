-- First-party records of use. None holds an address, and every id is random and lasts one visit.
create table public.search_events (
  id uuid primary key default gen_random_uuid(),
  session_id uuid not null,
  search_query text,
  neighborhood_searched text,
  property_type text,
  price_range_min integer,
  price_range_max integer,
  size_range_min integer,
  size_range_max integer,
  transportation_preferences text[] not null default '{}',
  amenities_selected text[] not null default '{}',
  search_duration_ms integer not null,
  results_count integer not null,
  filters_applied jsonb not null,
  user_clicked_properties uuid[] not null default '{}',
  searched_at timestamptz not null default now(),
  -- Searches from before views and inquiring visits were recorded would look like visits that went no further.
  is_followed boolean not null default true
);
create index search_events_recent on public.search_events (searched_at desc);
alter table public.search_events enable row level security;
grant select on public.search_events to authenticated;
grant all on public.search_events to service_role;
create policy "admins read" on public.search_events for select to authenticated using ((select public.is_admin()));

create table public.email_clicks (
  id uuid primary key default gen_random_uuid(),
  listing_id uuid not null references public.listings on delete cascade,
  referrer text,
  clicked_at timestamptz not null default now()
);
create index email_clicks_listing on public.email_clicks (listing_id);
create index email_clicks_age on public.email_clicks (clicked_at);
alter table public.email_clicks enable row level security;
grant select on public.email_clicks to authenticated;
grant all on public.email_clicks to service_role;
create policy "admins read" on public.email_clicks for select to authenticated using ((select public.is_admin()));

create function public.delete_expired_rows() returns void
language sql set search_path = '' as $$
  delete from public.presence where online_at < now() - interval '5 minutes';
  delete from public.rate_limits where resets_at < now();
  delete from public.jobs where state = 'done' and finished_at < now() - interval '30 days';
  -- A run that lost its rows while it was applied would withdraw them.
  delete from public.import_rows where run_id in (
    select id from public.import_runs
    where started_at < now() - interval '1 day' and state <> 'applying' and review is distinct from 'waiting'
      and exists (select from public.import_rows where run_id = import_runs.id)
    for update skip locked
  );
$$;
grant execute on function public.delete_expired_rows to service_role;

-- Some thousands a minute, which keeps the statement short when years of them come due at once.
create function public.forget_old_events(kept_days integer) returns void
language plpgsql set search_path = '' as $$
declare
  oldest timestamptz := now() - make_interval(days => kept_days);
  batch constant integer := 5000;
begin
  delete from public.search_events
  where id = any (array(select id from public.search_events where searched_at < oldest limit batch));
  delete from public.email_clicks
  where id = any (array(select id from public.email_clicks where clicked_at < oldest limit batch));
  delete from public.unknown_questions
  where id = any (array(select id from public.unknown_questions where asked_at < oldest limit batch));
end
$$;
grant execute on function public.forget_old_events to service_role;
