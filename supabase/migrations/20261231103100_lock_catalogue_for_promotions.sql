create trigger lock_catalogue before update of state on public.promotions
  for each statement execute function private.lock_before_writing();
