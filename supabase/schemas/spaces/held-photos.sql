-- The pictures that reviewed landlords have uploaded, which are in the private bucket until a change is approved.
create table public.landlord_photos (
  name uuid primary key,
  landlord_id uuid references public.landlords on delete set null,
  created_at timestamptz not null default now()
);
create index landlord_photos_landlord on public.landlord_photos (landlord_id);
alter table public.landlord_photos enable row level security;
grant all on public.landlord_photos to service_role;
create policy "server only" on public.landlord_photos for all to service_role using (true);

-- Forgets old decisions, and gives some of the pictures that no open change names and no draft is young enough to.
create function public.tend_proposals(decided_days integer, draft_days integer, take integer) returns uuid[]
language sql set search_path = '' as $$
  delete from public.listing_proposals where state <> 'waiting' and decided_at < now() - make_interval(days => decided_days);
  select array(
    select name from public.landlord_photos as held
    where (landlord_id is null or created_at < now() - make_interval(days => draft_days)) and not exists (
      select from public.listing_proposals
      where landlord_id = held.landlord_id and state <> 'approved' and strpos(concat(typed ->> 'images', typed ->> 'floorPlan'), name::text) > 0
    )
    limit take
  )
$$;
grant execute on function public.tend_proposals to service_role;
