-- Public by design. A missing key has its default, and secrets belong in the environment.
create table public.admin_settings (
  setting_key text primary key,
  setting_value jsonb not null,
  updated_at timestamptz not null default now(),
  -- APPLY is on while the sample data is there, unless the operator has chosen: a real site takes nobody's identity
  -- numbers by default.
  is_sample boolean not null default false,
  version integer not null default 1
);
alter table public.admin_settings enable row level security;
grant select on public.admin_settings to anon, authenticated;
grant insert, update on public.admin_settings to authenticated;
grant all on public.admin_settings to service_role;
create policy "anyone reads" on public.admin_settings for select to anon, authenticated using (true);
create policy "admins add" on public.admin_settings for insert to authenticated with check ((select public.is_admin()));
create policy "admins change" on public.admin_settings for update to authenticated using ((select public.is_admin()));
create trigger bump_content_version after insert or update or delete on public.admin_settings
  for each statement execute function private.bump_content_version('settings');
create trigger next_version before update on public.admin_settings
  for each row execute function private.next_version();

-- Takes an object, since the embedded backend cannot pass a bare string as jsonb.
create function public.change_settings(changes jsonb) returns void
language sql set search_path = '' as $$
  insert into public.admin_settings (setting_key, setting_value)
  select key, value from jsonb_each(changes)
  on conflict (setting_key) do update set setting_value = excluded.setting_value, updated_at = now()
$$;
grant execute on function public.change_settings to service_role;

-- A form holds several settings. Its version is the sum of theirs, which any change to one of them raises.
create function public.save_settings(changes jsonb, form_keys text[], shown_version integer) returns void
language plpgsql security definer set search_path = '' as $$
begin
  perform private.refuse_non_admin();
  -- A setting at its default has no row to lock.
  lock table public.admin_settings in share row exclusive mode;
  if shown_version is distinct from (
    select coalesce(sum(version), 0) from public.admin_settings where setting_key = any (form_keys)
  ) then
    perform private.refuse_conflict();
  end if;
  perform public.change_settings(changes);
end
$$;
grant execute on function public.save_settings to authenticated;
