-- An organisation that owns sources, and so listings. Closing one deletes its row.
create table public.landlords (
  id uuid primary key default gen_random_uuid(),
  name text not null check (length(name) between 1 and 200),
  -- Whether its changes wait for the operator.
  is_reviewed boolean not null default true,
  is_sample boolean not null default false,
  version integer not null default 1,
  created_at timestamptz not null default now()
);
alter table public.landlords enable row level security;
grant select on public.landlords to authenticated;
grant all on public.landlords to service_role;
create policy "admins read" on public.landlords for select to authenticated using ((select public.is_admin()));
create policy "members read their own" on public.landlords for select to authenticated
  using (id = (select public.my_landlord()));
create trigger next_version before update on public.landlords
  for each row when ((old.name, old.is_reviewed) is distinct from (new.name, new.is_reviewed))
  execute function private.next_version();

-- An account belongs to one landlord at most.
create table public.landlord_members (
  user_id uuid primary key references auth.users on delete cascade,
  landlord_id uuid not null references public.landlords on delete cascade,
  email text not null unique,
  -- Its invitation's id.
  id uuid not null unique default gen_random_uuid(),
  has_password boolean not null default true,
  joined_at timestamptz not null default now()
);
create index landlord_members_landlord on public.landlord_members (landlord_id);
alter table public.landlord_members enable row level security;
grant select on public.landlord_members to authenticated;
grant all on public.landlord_members to service_role;
create policy "admins read" on public.landlord_members for select to authenticated using ((select public.is_admin()));
create policy "members read their colleagues" on public.landlord_members for select to authenticated
  using (landlord_id = (select public.my_landlord()));

-- Like is_admin, it looks for the token's session too.
create function public.my_landlord() returns uuid
language sql stable security definer set search_path = '' as $$
  select landlord_id from public.landlord_members
  where user_id = (select auth.uid()) and exists (select from auth.sessions where id = (auth.jwt() ->> 'session_id')::uuid)
$$;
grant execute on function public.my_landlord to authenticated, service_role;

create function public.my_workspace() returns setof public.landlords
language sql stable set search_path = '' as $$
  select * from public.landlords where id = (select public.my_landlord())
$$;
grant execute on function public.my_workspace to authenticated;
