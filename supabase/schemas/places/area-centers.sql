-- Where a listing sits until its building is placed. A test keeps this equal to lib/domain/places/centers.ts,
-- which credits the sources.
create table public.area_centers (
  -- 'Borough/Area', or a ZIP code.
  key text primary key,
  latitude double precision not null,
  longitude double precision not null
);
alter table public.area_centers enable row level security;
grant select on public.area_centers to anon, authenticated, service_role;
create policy "anyone reads" on public.area_centers for select to anon, authenticated using (true);
