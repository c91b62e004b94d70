-- Whatever writes the catalogue takes this lock before any row, so that its writers queue and cannot deadlock.
-- A function that reads before it writes takes it first thing. Readers and visitors' writes never take it.
-- It gives up before the statement's own 8 s are over, and so with the code that says that a retry is safe.
create function private.lock_catalogue() returns void
language sql set lock_timeout = '4s' as $$
  select pg_advisory_xact_lock(hashtext('catalogue'))
$$;

create function private.lock_before_writing() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  perform private.lock_catalogue();
  return null;
end
$$;
create trigger lock_catalogue before insert or update or delete on public.listings
  for each statement execute function private.lock_before_writing();
create trigger lock_catalogue before insert or update or delete on public.listing_contacts
  for each statement execute function private.lock_before_writing();
create trigger lock_catalogue before insert or update or delete on public.listing_overrides
  for each statement execute function private.lock_before_writing();
create trigger lock_catalogue before insert or update or delete on public.listing_confirmations
  for each statement execute function private.lock_before_writing();
create trigger lock_catalogue before insert or update or delete on public.buildings
  for each statement execute function private.lock_before_writing();
create trigger lock_catalogue before insert or update or delete on public.source_rows
  for each statement execute function private.lock_before_writing();
create trigger lock_catalogue before insert or update or delete on public.market_snapshots
  for each statement execute function private.lock_before_writing();
create trigger lock_catalogue before insert or update or delete on public.signed_leases
  for each statement execute function private.lock_before_writing();
create trigger lock_catalogue before insert or update or delete on public.landlord_pages
  for each statement execute function private.lock_before_writing();
create trigger lock_catalogue before update of landlord_id on public.sources
  for each statement execute function private.lock_before_writing();
