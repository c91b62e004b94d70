-- What a deal does to its listing. It writes overrides, which an import does not undo.

create function private.hold_space(offer uuid, listing uuid) returns void
language plpgsql as $$
begin
  perform private.lock_catalogue();
  update public.offers set held_listing_id = listing, state = 'accepted', held_from = jsonb_build_object(
    'status', (select status from public.listings where id = listing),
    'edits', (
      select coalesce(jsonb_agg(edit), '[]') from public.listing_overrides as edit
      where listing_id = listing and field in ('status', 'status_note')
    )
  )
  where id = offer;
  perform private.set_deal_status(listing, 'pending');
end
$$;

create function private.set_deal_status(listing uuid, status text) returns void
language plpgsql as $$
begin
  perform public.override_listings(array[listing], jsonb_build_object('status', status, 'status_note', null));
  -- So that the landlord, whose sheet may come to disagree, is the one who is asked.
  update public.listing_overrides set by_landlord = true
  where listing_id = listing and field in ('status', 'status_note') and private.landlord_of(listing) is not null;
end
$$;

-- Puts back what was there, unless someone has given the space another status since.
create function private.free_space(offer public.offers) returns void
language plpgsql as $$
declare
  listing constant uuid := offer.held_listing_id;
begin
  perform private.lock_catalogue();
  update public.listing_confirmations set status_before = offer.held_from ->> 'status'
  where listing_id = listing and answer = 'leased' and status_before = 'pending';
  delete from public.shelved_overrides
  where listing_id = listing and claimed_at = offer.claimed_at and (field, value) in (('status', '"pending"'), ('status_note', 'null'));
  if not exists (
    select from public.listing_overrides join public.listings on id = listing_id
    where id = listing and field = 'status' and value = '"pending"' and claimed_at = offer.claimed_at
  ) then
    return;
  end if;

  delete from public.listing_overrides where listing_id = listing and field in ('status', 'status_note');
  insert into public.listing_overrides (listing_id, field, value, edited_by, edited_at, by_landlord)
  select listing, field, value, (select id from auth.users where id = edited_by), edited_at, by_landlord
  from jsonb_populate_recordset(null::public.listing_overrides, offer.held_from -> 'edits');
  if exists (select from public.source_rows where listing_id = listing) then
    perform public.override_listings(array[listing], '{}');
  end if;
end
$$;

-- Offers that waited behind a deal would otherwise expire with neither side knowing that they could go ahead.
create function private.tell_backups(space_id uuid) returns void
language plpgsql as $$
declare
  backup record;
begin
  if not private.is_for_rent(space_id) or private.has_accepted_offer(space_id) then
    return;
  end if;
  for backup in
    select talk.id, offer.number from public.conversations as talk join public.offers as offer on conversation_id = talk.id
    where listing_id = space_id and state = 'open' and open_until >= private.new_york_date(now())
      and private.lapse_of(offer, talk) is null
    order by talk.id for update of talk
  loop
    perform private.tell_of_step(private.add_step(
      backup.id, 'space-freed', 'desk', format('The other deal on this space is off, so offer %s can now be accepted.', backup.number)
    ));
  end loop;
end
$$;

create function private.follow_deleted_offer() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  perform private.free_space(old);
  return null;
end
$$;
create trigger follow_deleted_offer after delete on public.offers
  for each row when (old.state = 'accepted') execute function private.follow_deleted_offer();
