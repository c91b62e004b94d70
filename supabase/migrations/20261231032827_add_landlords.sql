create table public.landlords (
  id uuid primary key default gen_random_uuid(),
  name text not null check (length(name) between 1 and 200),
  -- Whether its changes wait for the operator.
  is_reviewed boolean not null default true,
  is_sample boolean not null default false,
  version integer not null default 1,
  created_at timestamptz not null default now()
);

alter table public.landlords
  enable row level security;

alter table public.sources
  add column landlord_id uuid;

create or replace function private.landlord_of(listing uuid) returns uuid
language sql stable as $$
  select landlord_id from private.best_rows(array[listing], as_shown => true) join public.sources on id = source_id
  where exists (select from public.listings where id = listing and publication not in ('merged', 'undone'))
$$;

create or replace function private.listings_of(landlord uuid) returns setof uuid
language plpgsql stable set plan_cache_mode = force_custom_plan as $$
declare
  owned constant uuid[] := array(select id from public.sources where landlord_id = landlord);
begin
  if owned = '{}' then
    return;
  end if;
  return query
  with held as materialized (
    select coalesce(merged_into, id) as id,
      merged_into is not null or id in (select merged_into from public.listings where merged_into is not null)
        or exists (select from public.source_rows where listing_id = id and source_id <> all (owned) offset 0) as is_shared
    from public.listings
    where id in (select listing_id from private.shown_source_rows() where source_id = any (owned)) and publication <> 'undone'
  )
  select id from held where not is_shared
  union all
  select listing_id from private.best_rows(array(select distinct id from held where is_shared), as_shown => true)
  where source_id = any (owned);
end
$$;

create or replace function private.refuse_unless_manages(listing uuid) returns void
language plpgsql stable as $$
begin
  if not (public.is_admin() or coalesce(private.landlord_of(listing) = public.my_landlord(), false)) then
    raise sqlstate 'PT404' using message = 'There is no such listing.';
  end if;
end
$$;

create or replace function public.clear_sample_data() returns boolean
language plpgsql set search_path = '' as $$
begin
  perform private.lock_catalogue();
  delete from public.sources where is_sample;
  if not found then
    return false;
  end if;
  delete from public.listings where is_sample;
  delete from public.buildings where is_sample;
  delete from public.permits where is_sample;
  delete from public.tax_lots where is_sample;
  delete from public.photos where is_sample;
  delete from public.market_rows where is_sample;
  delete from public.market_snapshots where is_sample;
  delete from public.signed_leases where is_sample;
  delete from public.artists where is_sample;
  delete from public.landlords where is_sample;
  return true;
end
$$;

alter table public.sources
  add constraint sources_landlord_id_fkey foreign key (landlord_id) references public.landlords(id) on delete set null;

create index sources_landlord on public.sources (landlord_id) where landlord_id is not null;

create trigger next_version before update on public.landlords
  for each row when ((old.name, old.is_reviewed) is distinct from (new.name, new.is_reviewed))
  execute function private.next_version();

create policy "admins read" on public.landlords for select to authenticated using ((select public.is_admin()));
revoke all on function private.landlord_of(uuid) from public;
grant execute on function private.landlord_of(uuid) to service_role;
revoke all on function private.listings_of(uuid) from public;
grant execute on function private.listings_of(uuid) to service_role;
revoke all on function private.refuse_unless_manages(uuid) from public;
grant execute on function private.refuse_unless_manages(uuid) to service_role;
grant select on table public.landlords to authenticated;
grant all on table public.landlords to service_role;

create table public.landlord_members (
  user_id uuid primary key references auth.users on delete cascade,
  landlord_id uuid not null references public.landlords on delete cascade,
  email text not null unique,
  joined_at timestamptz not null default now()
);

alter table public.landlord_members
  enable row level security;

create or replace function public.my_landlord() returns uuid
language sql stable security definer set search_path = '' as $$
  select landlord_id from public.landlord_members
  where user_id = (select auth.uid()) and exists (select from auth.sessions where id = (auth.jwt() ->> 'session_id')::uuid)
$$;

create or replace function public.my_listings() returns setof uuid
language sql stable security definer set search_path = '' as $$
  select private.listings_of(public.my_landlord())
$$;

create or replace function public.my_workspace() returns setof public.landlords
language sql stable set search_path = '' as $$
  select * from public.landlords where id = (select public.my_landlord())
$$;

create index landlord_members_landlord on public.landlord_members (landlord_id);

create policy "admins read" on public.landlord_members for select to authenticated using ((select public.is_admin()));

create policy "members read their colleagues" on public.landlord_members for select to authenticated
  using (landlord_id = (select public.my_landlord()));

create policy "members read their own" on public.landlords for select to authenticated
  using (id = (select public.my_landlord()));

create policy "members read their own" on public.listing_contacts for select to authenticated
  using (listing_id in (select public.my_listings()));

create policy "members read their own" on public.listing_overrides for select to authenticated
  using (listing_id in (select public.my_listings()));

create policy "members read their own" on public.listings for select to authenticated
  using (id in (select public.my_listings()));

create policy "members read their own" on public.source_rows for select to authenticated
  using (source_id in (select id from public.sources where landlord_id = (select public.my_landlord())));

create policy "members read their own" on public.sources for select to authenticated
  using (landlord_id = (select public.my_landlord()));
revoke all on function public.my_landlord() from public;
grant execute on function public.my_landlord() to authenticated, service_role;
revoke all on function public.my_listings() from public;
grant execute on function public.my_listings() to authenticated;
revoke all on function public.my_workspace() from public;
grant execute on function public.my_workspace() to authenticated;
grant select on table public.landlord_members to authenticated;
grant all on table public.landlord_members to service_role;
