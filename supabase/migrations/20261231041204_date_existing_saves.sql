-- A saved space's row has been written once, when it was saved.
insert into public.listing_saves (listing_id, list_key, saved_at)
select listing_id, list_key, updated_at from public.saved_listings
on conflict do nothing;
