create table public.saved_listings (
  -- A hash of the visitor's random cookie.
  list_key text not null,
  listing_id uuid not null references public.listings on delete cascade,
  updated_at timestamptz not null default clock_timestamp(),
  -- A list's cookie is renewed on each visit. This follows it to within a day, so that most visits write nothing.
  seen_at timestamptz not null default now(),
  -- The kept listing that the browser was given in place of this one, while it was merged.
  shown_as uuid,
  primary key (list_key, listing_id)
);
create index saved_listings_listing on public.saved_listings (listing_id);
create index saved_listings_age on public.saved_listings (seen_at);
alter table public.saved_listings enable row level security;
grant all on public.saved_listings to service_role;
create policy "server only" on public.saved_listings for all to service_role using (true);

-- Applies a browser's additions and removals, and returns the list as its spaces stand now, oldest first.
-- Each names the listings that it replaces in the browser's copy, after a merge or its undoing.
create function public.sync_saved_listings(list text, added uuid[], removed uuid[], max_items integer) returns jsonb
language plpgsql set search_path = '' as $$
declare
  gone constant uuid[] := array_remove(array(select private.kept_id(id) from unnest(removed) as id), null);
  saved uuid[];
  result jsonb;
begin
  -- Two tabs would each fill the room that is left.
  perform pg_advisory_xact_lock(hashtext('saved list'), hashtext(list));
  delete from public.saved_listings
  where list_key = list and (shown_as = any (removed) or not exists (
    select from private.shown_listings() as listings
    where id = (select private.kept_id(listing_id)) and private.has_page(listings) and id <> all (gone)
  ));

  update public.saved_listings set seen_at = now() where list_key = list and seen_at < now() - interval '1 day';

  saved := array(select distinct private.kept_id(listing_id) from public.saved_listings where list_key = list);
  insert into public.saved_listings (list_key, listing_id, updated_at)
  select list, named_id, clock_timestamp() + place * interval '1 microsecond'
  from unnest(added) with ordinality as wanted (named_id, place), lateral (
    select * from private.shown_listings() where id = (select private.kept_id(named_id)) offset 0
  ) as listings
  where private.has_page(listings) and id <> all (saved)
    and not exists (select from public.saved_listings where list_key = list and shown_as = named_id)
  order by place
  limit greatest(max_items - cardinality(saved), 0)
  on conflict do nothing;

  with own as materialized (
    select private.kept_id(listing_id) as id, listing_id, shown_as, updated_at from public.saved_listings where list_key = list
  ), noted as (
    update public.saved_listings set shown_as = nullif(own.id, own.listing_id) from own
    where list_key = list and saved_listings.listing_id = own.listing_id and own.shown_as is distinct from nullif(own.id, own.listing_id)
  )
  select coalesce(jsonb_agg(listing || jsonb_build_object('former_ids', array(
    select unnest(private.with_duplicates(shown_id)) union select shown_as from own where id = shown_id and shown_as is not null
    except select id from own
  )) order by place), '[]') into result
  from jsonb_array_elements(private.listings_json(array(select id from own group by id order by min(updated_at)))::jsonb)
    with ordinality as shown (listing, place), cast(listing ->> 'id' as uuid) as shown_id;
  return result;
end
$$;
grant execute on function public.sync_saved_listings to service_role;

create function public.forget_old_lists(kept_days integer) returns void
language sql set search_path = '' as $$
  delete from public.saved_listings where seen_at < now() - make_interval(days => kept_days + 1)
$$;
grant execute on function public.forget_old_lists to service_role;
