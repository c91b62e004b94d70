-- The server has checked who `sender` is. `seen` is the last position that their page showed.

create function private.offer_step(
  offer public.offers, of_kind text, words text, by_side text default null, by_author text default null
) returns uuid
language plpgsql as $$
begin
  update public.conversation_events set awaits_answer = false
  where conversation_id = offer.conversation_id and kind like 'offer%' and awaits_answer;
  return private.add_step(
    offer.conversation_id, of_kind, coalesce(by_side, 'desk'), words, jsonb_build_object('offer', offer.number), by_author,
    awaits => by_side is not distinct from 'tenant' and of_kind = 'offer-accepted'
  );
end
$$;

create function private.note_hosts_answer(conversation uuid, by_side text, sender uuid, seen integer) returns void
language plpgsql as $$
begin
  if by_side <> 'tenant' then
    perform private.mark_answered(conversation, by_side, seen);
    update public.first_replies set replied_at = clock_timestamp()
    where by_side = 'landlord' and landlord_id = sender and conversation_id = conversation and replied_at is null;
  end if;
end
$$;

-- Why an open or accepted offer can no longer stand, or null.
create function private.lapse_of(offer public.offers, talk public.conversations) returns text
language sql stable as $$
  select case
    when talk.is_void then 'its inquiry was set aside'
    when listings.id is null or publication in ('deleted', 'undone') then 'the space is no longer on the site'
    when listings.claimed_at <> offer.claimed_at and talk.listing_id = coalesce(offer.held_listing_id, talk.listing_id)
      or offer.owner_id <> private.landlord_of(talk.listing_id) then 'the space has passed to another landlord'
  end
  from (select) as one left join private.shown_listings() as listings on id = talk.listing_id
$$;

-- Ends what time or the catalogue has ended. Every write asks first.
create function private.settle_offer(conversation uuid) returns void
language plpgsql as $$
declare
  talk public.conversations;
  offer public.offers;
  reason text;
begin
  select * into talk from public.conversations where id = conversation for update;
  select * into offer from public.offers where conversation_id = conversation and state in ('open', 'accepted');
  if not found then
    return;
  end if;
  perform private.return_passed(array[conversation]);
  reason := private.lapse_of(offer, talk);

  if reason is null and offer.held_listing_id <> talk.listing_id then
    -- Its listing was merged into another, or parted from one.
    perform private.free_space(offer);
    if private.is_for_rent(talk.listing_id) and not exists (select from public.offers where state = 'accepted' and held_listing_id = talk.listing_id) then
      update public.offers set claimed_at = (select claimed_at from public.listings where id = talk.listing_id) where id = offer.id;
      perform private.hold_space(offer.id, talk.listing_id);
      return;
    end if;
    reason := 'the space was listed twice, and is taken';
  end if;

  if reason is not null and offer.state = 'accepted' then
    update public.offers set state = 'fell-through' where id = offer.id;
    perform private.free_space(offer);
    perform private.tell_of_step(private.offer_step(offer, 'fell-through', format('The deal has ended, since %s.', reason)));
    perform private.tell_backups(talk.listing_id);
  elsif reason is not null then
    update public.offers set state = 'lapsed' where id = offer.id;
    perform private.tell_of_step(private.offer_step(offer, 'offer-expired', format('Offer %s has ended, since %s.', offer.number, reason)));
  elsif offer.state = 'open' and offer.open_until < private.new_york_date(now()) then
    update public.offers set state = 'expired' where id = offer.id;
    perform private.tell_of_step(private.offer_step(offer, 'offer-expired', format('Offer %s expired unanswered.', offer.number)));
  end if;
end
$$;

-- `newest` is the number of the last offer that the sender's page had, and `summary` words the terms.
create function public.make_offer(
  conversation uuid, by_side text, newest integer, seen integer, offered jsonb, of_space jsonb, summary text,
  open_days integer, hourly_limit integer, sender uuid default null, by_author text default null
) returns void
language plpgsql security definer set search_path = '' as $$
declare
  talk constant public.conversations := private.locked_for(conversation, by_side, sender);
  last_day constant date := private.new_york_date(now()) + open_days;
  last public.offers;
  event uuid;
begin
  perform private.settle_offer(conversation);
  select * into last from public.offers where conversation_id = conversation order by number desc limit 1;
  if last.number = newest + 1 and last.state = 'open' and last.side = by_side and last.terms = offered then
    return;
  elsif talk.is_void then
    raise sqlstate 'PT409' using message = 'This lead is spam or was disowned, so nothing can be sent.';
  elsif private.offers_made(conversation) <> newest then
    raise sqlstate 'PT409' using message = 'A newer offer has been made. Reload the page to read it: what you typed is kept.';
  elsif last.state = 'accepted' then
    raise sqlstate 'PT409' using message = 'An offer has been accepted here. Reload the page.';
  elsif not private.is_for_rent(talk.listing_id) then
    raise sqlstate 'PT409' using message = 'This space is off the market, so it takes no offers.';
  elsif last.state = 'open' and last.terms = offered and (last.side = 'tenant') <> (by_side = 'tenant') then
    raise sqlstate 'PT409' using message = format('These are the terms of offer %s. Change one, or accept it.', last.number);
  end if;
  perform public.count_request('offer', coalesce(sender::text, by_side), hourly_limit, 3600);

  update public.offers set state = 'replaced' where id = last.id and state = 'open';
  perform private.note_hosts_answer(conversation, by_side, sender, seen);
  event := private.add_step(
    conversation, 'offer', by_side,
    format('Offer %s, from %s: %s. Open through %s.', newest + 1, private.side_name(by_side), summary, to_char(last_day, 'Mon FMDD')),
    jsonb_build_object('offer', newest + 1), by_author, awaits => by_side = 'tenant'
  );
  insert into public.offers (conversation_id, event_id, number, side, terms, space, owner_id, claimed_at, open_until)
  select conversation, event, newest + 1, by_side, offered, of_space, private.landlord_of(id), claimed_at, last_day
  from private.shown_listings() where id = talk.listing_id;
  perform private.tell_of_step(event, by_side);
end
$$;
grant execute on function public.make_offer to service_role;

create function private.accept_offer(offer public.offers, talk public.conversations) returns void
language plpgsql as $$
begin
  if not private.is_for_rent(talk.listing_id) then
    raise sqlstate 'PT409' using message = 'This space is off the market, so the offer cannot be accepted.';
  elsif private.has_accepted_offer(talk.listing_id) then
    raise sqlstate 'PT409' using message = 'Another offer on this space stands accepted. This one can be accepted if that deal falls through.';
  end if;
  update public.offers set accepted_on = private.new_york_date(now()), parties = (
    select jsonb_build_object(
      'landlord', (select name from public.landlords where id = talk.shown_to),
      'address', address, 'unit', unit, 'floor', floor, 'borough', borough, 'isSample', is_sample
    )
    from private.shown_listings() where id = talk.listing_id
  )
  where id = offer.id;
  perform private.hold_space(offer.id, talk.listing_id);
end
$$;

-- `move` is 'accept', 'decline', 'withdraw', 'fall-through', 'sign', 'unsign', 'consent' or 'dissent'.
-- A move that has been made already changes nothing.
create function public.answer_offer(
  conversation uuid, by_side text, offer_number integer, move text, seen integer,
  sender uuid default null, by_author text default null
) returns void
language plpgsql security definer set search_path = '' as $$
declare
  mover constant text := private.side_name(by_side);
  talk public.conversations;
  offer public.offers;
  rule record;
begin
  if move not in ('decline', 'withdraw') then
    perform private.lock_catalogue();
  end if;
  talk := private.locked_for(conversation, by_side, sender);
  perform private.settle_offer(conversation);
  select * into offer from public.offers
  where conversation_id = conversation and number = offer_number and event_id in (select private.readable_events(talk, by_side));
  if not found then
    raise sqlstate 'PT404' using message = 'This offer is no longer here.';
  elsif move in ('consent', 'dissent') then
    perform private.record_consent(offer, talk, by_side, by_author, move = 'consent');
    return;
  end if;

  select * into strict rule from (
    select (offer.side = 'tenant') = (by_side = 'tenant') as is_own
  ) as sides, lateral (values
    ('accept', 'open', 'accepted', not is_own, 'offer-accepted',
      format('Offer %s was accepted by %s. The letter of intent is ready, and binds nobody. The tenant can now apply from their page.', offer.number, mover)),
    ('decline', 'open', 'declined', not is_own, 'offer-declined', format('Offer %s was declined by %s.', offer.number, mover)),
    ('withdraw', 'open', 'withdrawn', is_own, 'offer-withdrawn', format('Offer %s was withdrawn by %s.', offer.number, mover)),
    ('fall-through', 'accepted', 'fell-through', true, 'fell-through', format('The deal was called off by %s.', mover)),
    ('sign', 'accepted', 'signed', by_side <> 'tenant', 'signed', format('The lease was marked as signed by %s.', mover)),
    ('unsign', 'signed', 'accepted', by_side <> 'tenant', 'signed-undone',
      format('The lease is not signed after all, says %s. The accepted offer stands.', mover))
  ) as rules (name, from_state, to_state, is_allowed, kind, words)
  where name = move;

  if not rule.is_allowed then
    raise sqlstate 'PT403' using message = 'Only the other side can do that.';
  elsif offer.state = rule.to_state then
    return;
  elsif offer.state = 'replaced' or offer.number <> private.offers_made(conversation) then
    raise sqlstate 'PT409' using message = format('Offer %s has been replaced. Reload the page to read the new one.', offer.number);
  elsif offer.state <> rule.from_state then
    raise sqlstate 'PT409' using message = format('Offer %s %s. Reload the page.', offer.number, case offer.state
      when 'open' then 'has not been accepted' when 'expired' then 'has expired' when 'lapsed' then 'has ended'
      when 'fell-through' then 'fell through' else 'has been ' || offer.state
    end);
  end if;

  case move
    when 'accept' then perform private.accept_offer(offer, talk);
    when 'fall-through' then perform private.free_space(offer);
    when 'sign' then perform private.sign_lease(offer, talk, by_side);
    when 'unsign' then perform private.unsign_lease(offer, talk);
    else null;
  end case;
  update public.offers set state = rule.to_state where id = offer.id;
  perform private.note_hosts_answer(conversation, by_side, sender, seen);
  perform private.tell_of_step(private.offer_step(offer, rule.kind, rule.words, by_side, by_author), by_side);
  if move = 'fall-through' then
    perform private.tell_backups(talk.listing_id);
  end if;
end
$$;
grant execute on function public.answer_offer to service_role;

-- Offers that came to nothing go when a quiet conversation's messages do.
create function public.tend_offers(retention_days integer) returns void
language plpgsql security definer set search_path = '' as $$
declare
  due constant uuid[] := array(
    select talk.id from public.offers as offer join public.conversations as talk on talk.id = conversation_id
    where state in ('open', 'accepted') and (
      state = 'open' and open_until < private.new_york_date(now()) or held_listing_id <> listing_id
      or private.lapse_of(offer, talk) is not null
    )
    order by talk.id limit 100
  );
begin
  if due <> '{}' then
    perform private.lock_catalogue();
    perform private.settle_offer(id) from unnest(due) as id;
  end if;
  delete from public.offers using public.conversations
  where conversations.id = conversation_id and last_at < now() - make_interval(days => retention_days)
    and state not in ('open', 'accepted', 'signed') and stage <> 'agreed';
end
$$;
grant execute on function public.tend_offers to service_role;
