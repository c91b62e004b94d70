-- Each row is the listing's state from that day on.
create table public.listing_events (
  id bigint generated always as identity primary key,
  listing_id uuid not null references public.listings on delete cascade,
  occurred_on date not null,
  rent integer,
  status text,
  publication text not null,
  -- The listing's edition at the time.
  edition uuid
);
create index listing_events_listing on public.listing_events (listing_id, occurred_on, id);
alter table public.listing_events enable row level security;
grant select on public.listing_events to anon, authenticated;
grant all on public.listing_events to service_role;
create policy "anyone reads public history" on public.listing_events for select to anon, authenticated
  using (exists (select from public.listings where listings.id = listing_id and is_public));
create policy "admins read" on public.listing_events for select to authenticated using ((select public.is_admin()));

create function private.record_first_events() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  insert into public.listing_events (listing_id, occurred_on, rent, status, publication, edition)
  select id, private.new_york_date(now()), rent, status, publication, edition from added;
  return null;
end
$$;
create trigger record_first_events after insert on public.listings
  referencing new table as added
  for each statement execute function private.record_first_events();

create function private.record_change() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  insert into public.listing_events (listing_id, occurred_on, rent, status, publication, edition)
  values (new.id, private.new_york_date(now()), new.rent, new.status, new.publication, new.edition);
  return null;
end
$$;
create trigger record_change after update on public.listings
  for each row when ((old.rent, old.status, old.publication) is distinct from (new.rent, new.status, new.publication))
  execute function private.record_change();
