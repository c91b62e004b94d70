create or replace function private.settle_offer(conversation uuid) returns void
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

create or replace function private.tell_backups(space_id uuid) returns void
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

create or replace function public.answer_offer(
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
    perform private.record_consent(offer, talk, by_side, move = 'consent');
    return;
  end if;

  select * into strict rule from (
    select (offer.side = 'tenant') = (by_side = 'tenant') as is_own
  ) as sides, lateral (values
    ('accept', 'open', 'accepted', not is_own, 'offer-accepted',
      format('Offer %s was accepted by %s. The letter of intent is ready, and binds nobody.', offer.number, mover)),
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
revoke all on function private.tell_backups(uuid) from public;
grant execute on function private.tell_backups(uuid) to service_role;
