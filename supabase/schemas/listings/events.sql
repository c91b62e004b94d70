-- Each row is the listing's state from that day on. Mistyped rents stay here, so the public reads private.shown_events.
create table public.listing_events (
  id bigint generated always as identity primary key,
  listing_id uuid not null references public.listings on delete cascade,
  occurred_on date not null,
  rent integer,
  status text,
  publication text not null,
  -- The listing's edition at the time.
  edition uuid,
  -- Its rent is what the one before should have been.
  is_correction boolean not null default false,
  -- It has no rent because the rent was held back, and whatever is published next stands in for it.
  is_held boolean not null default false
);
create index listing_events_listing on public.listing_events (listing_id, occurred_on, id);
create index listing_events_corrections on public.listing_events (listing_id) where is_correction;
alter table public.listing_events enable row level security;
grant select on public.listing_events to authenticated;
grant all on public.listing_events to service_role;
create policy "admins read" on public.listing_events for select to authenticated using ((select public.is_admin()));

create function private.record_first_events() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  insert into public.listing_events (listing_id, occurred_on, rent, status, publication, edition, is_held)
  select id, private.new_york_date(now()), rent, status, publication, edition, rent is null and rent_hold is not null from added;
  return null;
end
$$;
create trigger record_first_events after insert on public.listings
  referencing new table as added
  for each statement execute function private.record_first_events();

create function private.record_change() returns trigger
language plpgsql security definer set search_path = '' as $$
declare
  last public.listing_events;
  told_rent integer := new.rent;
  corrects boolean;
begin
  select * into last from public.listing_events where listing_id = new.id order by occurred_on desc, id desc limit 1;
  -- While a rent is held the history keeps the last one, unless that is the one in doubt.
  if new.rent_hold is not null and not private.is_implausible(last.rent, new.square_feet) then
    told_rent := coalesce(last.rent, new.rent);
  end if;
  if (told_rent, new.status, new.publication) is not distinct from (last.rent, last.status, last.publication) then
    return null;
  end if;

  corrects := told_rent is distinct from last.rent and private.corrects_rent(last, old, new);
  if corrects and private.withdraw_slip(last, new) then
    corrects := false;
  elsif corrects and not exists (select from public.editions where id = last.edition) then
    -- A change that was taken back was none, so this corrects the rent from before it too. An open edition's
    -- events may yet be rolled back, and so take nothing back.
    update public.listing_events set is_correction = true where rent <> new.rent and id = (
      select id from private.last_price_change(new.id) where rent_before = last.rent
    );
  end if;
  insert into public.listing_events (listing_id, occurred_on, rent, status, publication, edition, is_correction, is_held)
  values (
    new.id, private.new_york_date(now()), told_rent, new.status, new.publication, new.edition, corrects,
    told_rent is null and new.rent_hold is not null and (corrects or last.is_held is true)
  );
  if corrects or told_rent < last.rent then
    perform private.note_rent_drop(new);
  end if;
  return null;
end
$$;
create trigger record_change after update on public.listings
  for each row when (
    -- An undone import is taken out of the history, so its undoing is neither a change nor a correction.
    current_setting('catalogue.is_undoing', true) is distinct from 'on' and (
      new.rent_hold is not null
      or (old.rent, old.rent_hold, old.status, old.publication) is distinct from (new.rent, new.rent_hold, new.status, new.publication)
    )
  )
  execute function private.record_change();
