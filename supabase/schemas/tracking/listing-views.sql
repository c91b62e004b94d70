-- One row for each visit that opened a listing's page.
create table public.listing_views (
  listing_id uuid not null references public.listings on delete cascade,
  visit_id uuid not null,
  viewed_at timestamptz not null default now(),
  primary key (listing_id, visit_id)
);
create index listing_views_recent on public.listing_views (viewed_at) include (visit_id);
alter table public.listing_views enable row level security;
grant select on public.listing_views to authenticated;
grant all on public.listing_views to service_role;
create policy "admins read" on public.listing_views for select to authenticated using ((select public.is_admin()));

-- Browsers already say which page they are on, so a view costs no request and the page stays cached.
create function private.count_listing_view() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  insert into public.listing_views (listing_id, visit_id)
  select id, new.user_id from public.listings where slug = substring(new.page from '^/listings/([^/]+)$') and is_public
  on conflict do nothing;
  return null;
end
$$;
create trigger count_first_view after insert on public.presence
  for each row when (new.page like '/listings/%') execute function private.count_listing_view();
create trigger count_next_view after update on public.presence
  for each row when (new.page like '/listings/%' and new.page <> old.page) execute function private.count_listing_view();

create function public.forget_old_visits(kept_days integer) returns void
language sql set search_path = '' as $$
  delete from public.listing_views where viewed_at < now() - make_interval(days => kept_days);
  delete from public.listing_saves where saved_at < now() - make_interval(days => kept_days);
  delete from public.inquiring_visits where sent_on < private.new_york_date(now()) - kept_days;
$$;
grant execute on function public.forget_old_visits to service_role;
