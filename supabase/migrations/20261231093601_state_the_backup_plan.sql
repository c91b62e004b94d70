create trigger bump_content_version after update on public.backup_plan
  for each statement execute function private.bump_content_version('settings');
