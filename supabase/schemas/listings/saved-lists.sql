create table public.saved_listings (
  -- A hash of the visitor's random cookie.
  list_key text not null,
  listing_id uuid not null references public.listings on delete cascade,
  updated_at timestamptz not null default clock_timestamp(),
  -- A list's cookie is renewed on each visit. This follows it to within a day, so that most visits write nothing.
  seen_at timestamptz not null default now(),
  primary key (list_key, listing_id)
);
create index saved_listings_listing on public.saved_listings (listing_id);
create index saved_listings_age on public.saved_listings (seen_at);
alter table public.saved_listings enable row level security;
grant all on public.saved_listings to service_role;
create policy "server only" on public.saved_listings for all to service_role using (true);

-- Applies a browser's additions and removals, and returns the list as its spaces stand now, oldest first.
-- Each names the duplicates merged into it, which it replaces in the browser's copy.
create function public.sync_saved_listings(list text, added uuid[], removed uuid[], max_items integer) returns jsonb
language plpgsql set search_path = '' as $$
begin
  -- Two tabs would each fill the room that is left.
  perform pg_advisory_xact_lock(hashtext('saved list'), hashtext(list));
  delete from public.saved_listings using private.shown_listings() as listings
  where list_key = list and id = listing_id and (
    listing_id in (select coalesce(merged_into, id) from private.shown_listings() where id = any (removed)) or not private.has_page(listings)
  );

  update public.saved_listings set seen_at = now() where list_key = list and seen_at < now() - interval '1 day';

  insert into public.saved_listings (list_key, listing_id, updated_at)
  select list, id, clock_timestamp() + place * interval '1 microsecond'
  from unnest(added) with ordinality as wanted (named_id, place)
  join private.shown_listings() as listings on id = (select coalesce(merged_into, id) from private.shown_listings() where id = named_id)
  where private.has_page(listings)
    and not exists (select from public.saved_listings where list_key = list and listing_id = id)
  order by place
  limit greatest(max_items - (select count(*) from public.saved_listings where list_key = list), 0)
  on conflict do nothing;

  return (
    select coalesce(jsonb_agg(listing || jsonb_build_object(
      'former_ids', array(select id from private.shown_listings() as listings where merged_into = (listing ->> 'id')::uuid)
    ) order by place), '[]')
    from jsonb_array_elements(private.listings_json(array(
      select listing_id from public.saved_listings where list_key = list order by updated_at
    ))::jsonb) with ordinality as saved (listing, place)
  );
end
$$;
grant execute on function public.sync_saved_listings to service_role;

create function public.forget_old_lists(kept_days integer) returns void
language sql set search_path = '' as $$
  delete from public.saved_listings where seen_at < now() - make_interval(days => kept_days + 1)
$$;
grant execute on function public.forget_old_lists to service_role;
