create trigger lock_catalogue before insert or update or delete on public.landlord_pages
  for each statement execute function private.lock_before_writing();

create trigger lock_catalogue before update of landlord_id on public.sources
  for each statement execute function private.lock_before_writing();
