create table public.user_roles (
  user_id uuid not null references auth.users on delete cascade,
  role text not null check (role in ('admin')),
  email text not null,
  granted_at timestamptz not null default now(),
  -- The first sign-in lands on the launch page.
  has_signed_in boolean not null default false,
  primary key (user_id, role)
);
alter table public.user_roles enable row level security;
grant select on public.user_roles to authenticated;
grant all on public.user_roles to service_role;
create policy "users read their own roles" on public.user_roles
  for select to authenticated using (user_id = (select auth.uid()));

-- Runs as the caller, so a user learns only of their own roles.
create function public.has_role(_user_id uuid, _role text) returns boolean
language sql stable set search_path = '' as $$
  select exists (select from public.user_roles where user_id = _user_id and role = _role)
$$;
grant execute on function public.has_role to authenticated, service_role;

-- An access token outlives its session by up to an hour, so the session is looked for too.
create function public.is_admin() returns boolean
language sql stable security definer set search_path = '' as $$
  select public.has_role((select auth.uid()), 'admin')
    and exists (select from auth.sessions where id = (auth.jwt() ->> 'session_id')::uuid)
$$;
grant execute on function public.is_admin to authenticated, service_role;

create function private.refuse_non_admin() returns void
language plpgsql stable as $$
begin
  if not public.is_admin() then
    raise sqlstate 'PT403' using message = 'Only an admin can do that.';
  end if;
end
$$;
