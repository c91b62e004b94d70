-- A listing belongs to the landlord whose source's row speaks for it now. A merged one belongs to nobody.
create function private.landlord_of(listing uuid) returns uuid
language sql stable as $$
  select landlord_id from private.best_rows(array[listing], as_shown => true) join public.sources on id = source_id
  where exists (select from public.listings where id = listing and publication not in ('merged', 'undone'))
$$;

-- Few listings have a row in another source, or a duplicate. Only of those is it asked which row speaks.
create function private.listings_of(landlord uuid) returns setof uuid
language plpgsql stable set plan_cache_mode = force_custom_plan as $$
declare
  owned constant uuid[] := array(select id from public.sources where landlord_id = landlord);
begin
  if owned = '{}' then
    return;
  end if;
  return query
  with held as materialized (
    select coalesce(merged_into, id) as id,
      merged_into is not null or id in (select merged_into from public.listings where merged_into is not null)
        or exists (select from public.source_rows where listing_id = id and source_id <> all (owned) offset 0) as is_shared
    from public.listings
    where id in (select listing_id from private.shown_source_rows() where source_id = any (owned)) and publication <> 'undone'
  )
  select id from held where not is_shared
  union all
  select listing_id from private.best_rows(array(select distinct id from held where is_shared), as_shown => true)
  where source_id = any (owned);
end
$$;

-- For policies, which cannot call a private function.
create function public.my_listings() returns setof uuid
language sql stable security definer set search_path = '' as $$
  select private.listings_of(public.my_landlord())
$$;
grant execute on function public.my_listings to authenticated;

-- Another's listing is answered as one that does not exist.
create function private.refuse_unless_manages(listing uuid) returns void
language plpgsql stable as $$
begin
  if not (public.is_admin() or coalesce(private.landlord_of(listing) = public.my_landlord(), false)) then
    raise sqlstate 'PT404' using message = 'There is no such listing.';
  end if;
end
$$;

create policy "members read their own" on public.sources for select to authenticated
  using (landlord_id = (select public.my_landlord()));
create policy "members read their own" on public.source_rows for select to authenticated
  using (source_id in (select id from public.sources where landlord_id = (select public.my_landlord())));
create policy "members read their own" on public.listings for select to authenticated
  using (id in (select public.my_listings()));
create policy "members read their own" on public.listing_contacts for select to authenticated
  using (listing_id in (select public.my_listings()));
-- Where a row came from is the desk's note.
create policy "members read their own" on public.listing_overrides for select to authenticated
  using (field <> 'origin' and listing_id in (select public.my_listings()));
