-- What has happened to a real space that a subscriber may want to hear. Each thing is recorded once, so a
-- re-import, a rent that goes up and down, or a space that is withdrawn and listed again adds nothing.
create table public.listing_news (
  id bigint generated always as identity primary key,
  listing_id uuid not null references public.listings on delete cascade,
  -- 'listed': it came on the market. 'priced': it got its first rent. 'drop': its rent fell. Or its new status.
  kind text not null check (kind in ('listed', 'priced', 'drop', 'available', 'coming-soon', 'pending', 'leased')),
  rent integer,
  previous_rent integer,
  occurred_at timestamptz not null default now(),
  -- Null until open_news_round numbers it. A time would not do, since a long import commits after later changes.
  round integer
);
create unique index listing_news_once on public.listing_news (listing_id, kind) where kind <> 'drop';
create index listing_news_listing on public.listing_news (listing_id);
create index listing_news_round on public.listing_news (round);
alter table public.listing_news enable row level security;
grant all on public.listing_news to service_role;
create policy "server only" on public.listing_news for all to service_role using (true);

create function private.is_on_market(publication text, status text) returns boolean
language sql immutable as $$
  select coalesce(publication = 'published' and status in ('available', 'coming-soon'), false)
$$;

-- Long enough for a weekly digest that is a week late.
create function private.oldest_news() returns timestamptz
language sql stable as $$
  select now() - interval '15 days'
$$;

create function private.note_added_listings() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  insert into public.listing_news (listing_id, kind, rent)
  select id, case when private.is_on_market(publication, status) then 'listed' else status end, rent
  from added where is_public and not is_sample;
  return null;
end
$$;
create trigger note_added_listings after insert on public.listings
  referencing new table as added
  for each statement execute function private.note_added_listings();

-- Triggers fire in order of name, so this one sees listing_events before record_change adds to it. That one notes drops.
create function private.note_changed_listing() returns trigger
language plpgsql security definer set search_path = '' as $$
declare
  days_to_forget constant integer := 180;
  is_on_market boolean := private.is_on_market(new.publication, new.status);
begin
  if is_on_market and not private.is_on_market(old.publication, old.status) then
    -- After so long it has had a tenant, and this is another vacancy.
    if (select max(occurred_on) from public.listing_events where listing_id = new.id)
      <= private.new_york_date(now()) - days_to_forget
    then
      delete from public.listing_news where listing_id = new.id;
    end if;
    insert into public.listing_news (listing_id, kind, rent) values (new.id, 'listed', new.rent) on conflict do nothing;
    if found then
      return null;
    end if;
  end if;

  if new.status <> old.status or old.rent is null then
    insert into public.listing_news (listing_id, kind, rent)
    select new.id, change.kind, new.rent
    from (values
      (new.status, new.status <> old.status),
      ('priced', is_on_market and old.rent is null and new.rent is not null and not exists (
        select from public.listing_news where listing_id = new.id and rent is not null
      ))
    ) as change (kind, has_happened)
    where has_happened
    on conflict do nothing;
  end if;

  -- A corrected space may now match a search that it missed, so its recent news is looked at again.
  update public.listing_news set round = null
  where listing_id = new.id and round is not null and occurred_at > private.oldest_news();
  return null;
end
$$;
create trigger note_changed_listing after update on public.listings
  for each row when (
    new.is_public and not new.is_sample
    and (old.is_public, old.status, old.rent, old.square_feet, old.type, old.pet_friendly, old.search_text, old.facts)
      is distinct from (new.is_public, new.status, new.rent, new.square_feet, new.type, new.pet_friendly, new.search_text, new.facts)
  )
  execute function private.note_changed_listing();
