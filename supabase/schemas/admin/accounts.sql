-- The Auth API has no look-up by address.
create function public.user_id_by_email(address text) returns uuid
language sql stable security definer set search_path = '' as $$
  select id from auth.users where lower(email) = lower(address)
$$;
grant execute on function public.user_id_by_email to service_role;

-- The lock makes two admins who remove each other take turns, so the second is refused.
create function public.remove_admin(address text) returns void
language plpgsql set search_path = '' as $$
begin
  perform pg_advisory_xact_lock(hashtext('admins'));
  delete from public.user_roles where role = 'admin' and email = address;
  if not found then
    raise sqlstate 'PT404' using message = format('%s is not an admin.', address);
  end if;
  if not exists (select from public.user_roles where role = 'admin') then
    raise sqlstate 'PT409' using message = format('%s is the only admin. Add another first.', address);
  end if;
end
$$;
grant execute on function public.remove_admin to service_role;

create function public.admin_accounts() returns jsonb
language sql stable security definer set search_path = '' as $$
  select coalesce(jsonb_agg(account order by granted_at), '[]') from (
    -- The embedded backend counts making an account as signing in.
    select roles.email, roles.granted_at,
      case when users.last_sign_in_at > roles.granted_at then users.last_sign_in_at end as last_sign_in_at
    from public.user_roles as roles
    join auth.users on users.id = roles.user_id
    where roles.role = 'admin' and (select public.is_admin())
  ) as account
$$;
grant execute on function public.admin_accounts to authenticated;

-- The embedded backend's reset links wait here for the mail job. Admins can read jobs, so the token is not in one.
create table public.password_resets (
  email text primary key,
  id uuid not null unique default gen_random_uuid(),
  token_hash text not null,
  requested_at timestamptz not null default now()
);
alter table public.password_resets enable row level security;
grant all on public.password_resets to service_role;
create policy "server only" on public.password_resets for all to service_role using (true);

-- A new link ends the one before it, whose mail then finds no row and is dropped.
create function private.queue_password_reset(address text, token text) returns void
language sql set search_path = '' as $$
  with reset as (
    insert into public.password_resets (email, token_hash) values (address, token)
    on conflict (email) do update set id = excluded.id, token_hash = token, requested_at = now()
    returning id
  )
  insert into public.jobs (kind, key, payload)
  select 'mail', 'password-reset:' || id, jsonb_build_object('template', 'password-reset', 'resetId', id) from reset
$$;

-- A hash of the ADMIN_EMAIL and ADMIN_PASSWORD that a start last applied. The same pair is not applied again.
create table public.applied_sign_in (
  is_only boolean primary key default true check (is_only),
  hash text not null
);
alter table public.applied_sign_in enable row level security;
grant all on public.applied_sign_in to service_role;
create policy "server only" on public.applied_sign_in for all to service_role using (true);
