drop policy "members read their own" on public.listing_overrides;

create policy "members read their own" on public.listing_overrides for select to authenticated
  using (field <> 'origin' and listing_id in (select public.my_listings()));
