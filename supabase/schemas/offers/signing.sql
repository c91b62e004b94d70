-- Only the space's side says that a lease is signed, since that takes the space off the market.

create function private.sign_lease(offer public.offers, talk public.conversations, by_side text) returns void
language plpgsql as $$
declare
  other public.conversations;
  rival public.offers;
  event uuid;
begin
  update public.offers set signed_on = private.new_york_date(now()) where id = offer.id;
  perform private.record_answer(array[talk.listing_id], 'leased', case by_side when 'desk' then 'team' else by_side end);
  -- If the space comes back on the market one day, it is not as pending.
  update public.listing_confirmations set status_before = 'available' where listing_id = talk.listing_id and answer = 'leased';
  perform private.set_deal_status(talk.listing_id, 'leased');
  perform private.drop_proposed_returns(array[talk.listing_id], with_status => true);

  for other in
    select * from public.conversations
    where listing_id = talk.listing_id and id <> talk.id and stage not in ('lost', 'signed') order by id for update
  loop
    update public.offers set state = 'lapsed' where conversation_id = other.id and state = 'open' returning * into rival;
    if found then
      perform private.offer_step(rival, 'offer-expired', format('Offer %s has ended, since the space is leased.', rival.number));
    end if;
    perform private.mark_answered(other.id, 'desk', null);
    event := private.add_step(other.id, 'space-taken', 'desk', 'This space has been leased to someone else.');
    -- The pause lets a slip be undone before anyone is mailed. Someone who asked long ago is not mailed.
    insert into public.jobs (kind, key, payload, run_at)
    select 'mail', 'space-taken:' || event,
      jsonb_build_object('template', 'space-taken', 'conversationId', other.id, 'tenantId', id), now() + interval '10 minutes'
    from public.tenants
    where id = other.tenant_id and id <> talk.tenant_id and not is_sample and other.last_at > now() - interval '90 days';
  end loop;
end
$$;

create function private.unsign_lease(offer public.offers, talk public.conversations) returns void
language plpgsql as $$
declare
  told record;
  event uuid;
begin
  if private.has_accepted_offer(talk.listing_id) or private.lapse_of(offer, talk) is not null or exists (
    select from public.offers as later
    where held_listing_id = offer.held_listing_id and state = 'signed' and later.created_at > offer.created_at
  ) then
    raise sqlstate 'PT409' using message = 'The space has gone to someone else since, so this cannot be undone.';
  end if;
  update public.offers set signed_on = null, tenant_consents = false, host_consents = false where id = offer.id;
  perform private.share_lease(offer.id);
  delete from public.listing_confirmations where listing_id = offer.held_listing_id and answer = 'leased';
  perform private.set_deal_status(offer.held_listing_id, 'pending');

  for told in
    select conversations.id, last.id as event_id from public.conversations, lateral (
      select id, kind from public.conversation_events
      where conversation_id = conversations.id and kind in ('space-taken', 'space-freed') order by position desc limit 1
    ) as last
    where listing_id = talk.listing_id and conversations.id <> talk.id and last.kind = 'space-taken' and stage_at >= offer.created_at
    order by conversations.id
  loop
    event := private.add_step(told.id, 'space-freed', 'desk', 'A correction: this space is not leased yet. Another offer on it stands accepted.');
    delete from public.jobs where key = 'space-taken:' || told.event_id and state = 'waiting';
    if exists (select from public.jobs where key = 'space-taken:' || told.event_id) or private.new_york_date(now()) > offer.signed_on + 1 then
      perform private.tell('tenant', event);
    end if;
  end loop;
end
$$;

-- Keeps a lease among the comparables for just as long as both sides agree. It names no tenant.
create function private.share_lease(offer_id uuid) returns void
language plpgsql as $$
declare
  list_name constant text := 'Signed on this site';
  offer public.offers;
  shared_key text;
begin
  select * into offer from public.offers where id = offer_id;
  delete from public.market_rows where kind = 'leases' and import_name = list_name and key = offer.lease_key;
  if offer.tenant_consents and offer.host_consents then
    insert into public.market_rows (kind, key, import_name, is_sample, data)
    select 'leases', lease_key, list_name, listings.is_sample, jsonb_strip_nulls(jsonb_build_object(
      'lease_key', lease_key, 'building_key', buildings.key, 'address', listings.address, 'unit', unit, 'floor', floor,
      'neighborhood', listings.neighborhood, 'neighborhood_slug', listings.neighborhood_slug, 'borough', listings.borough,
      'latitude', listings.latitude, 'longitude', listings.longitude, 'type', type, 'square_feet', offer.space -> 'squareFeet',
      'signed_on', offer.signed_on,
      'rent_per_sq_ft', round((offer.terms ->> 'rent')::numeric * 12 / (offer.space ->> 'squareFeet')::numeric, 2),
      'term_months', offer.terms -> 'months', 'free_months', offer.terms -> 'freeMonths',
      'allowance_per_sq_ft', offer.terms -> 'allowance', 'escalation_percent', offer.terms -> 'escalation',
      'source', 'Both parties, on this site'
    ))
    from public.listings join public.buildings on buildings.id = building_id,
      concat(coalesce(private.space_key_of(listings.id), listings.id::text), '|', offer.signed_on) as lease_key
    where listings.id = offer.held_listing_id
    on conflict (kind, key, import_name) do update set data = excluded.data
    returning key into shared_key;
  end if;
  update public.offers set lease_key = shared_key where id = offer_id;
  if coalesce(offer.lease_key, shared_key) is not null then
    perform private.resolve_market_rows('leases', array_remove(array[offer.lease_key, shared_key], null));
  end if;
end
$$;

create function private.record_consent(offer public.offers, talk public.conversations, by_side text, by_author text, is_given boolean)
returns void
language plpgsql as $$
begin
  if offer.state <> 'signed' then
    raise sqlstate 'PT409' using message = 'Only a signed lease can join the comparables. Reload the page.';
  elsif is_given and offer.space ->> 'squareFeet' is null then
    raise sqlstate 'PT409' using message = 'This space has no size, so its lease cannot be compared.';
  elsif is_given and by_side = 'desk' and talk.shown_to is not null then
    raise sqlstate 'PT403' using message = 'The landlord answers here, so the consent is theirs to give.';
  elsif is_given = (case when by_side = 'tenant' then offer.tenant_consents else offer.host_consents end) then
    return;
  elsif is_given then
    perform public.count_request('consent', offer.id || ' ' || by_side, 20, 3600);
  end if;
  update public.offers set
    tenant_consents = case when by_side = 'tenant' then is_given else tenant_consents end,
    host_consents = case when by_side = 'tenant' then host_consents else is_given end
  where id = offer.id returning * into offer;
  perform private.note_refusal(offer.id, case by_side when 'tenant' then 'tenant-consent' else 'host-consent' end, not is_given);
  perform private.share_lease(offer.id);
  perform private.tell_of_step(private.add_step(
    talk.id, case when is_given then 'consent-given' else 'consent-withdrawn' end, by_side,
    format(case
      when not is_given then 'Consent to share the terms of offer %s was withdrawn by %s. They are private.'
      when offer.tenant_consents and offer.host_consents
        then 'Consent to share the terms of offer %s was given by %s too. They are now among the public lease comparables, without any name.'
      else 'Consent to share the terms of offer %s among the public lease comparables was given by %s. They stay private unless the other side agrees.'
    end, offer.number, private.side_name(by_side)),
    jsonb_build_object('offer', offer.number), by_author
  ), by_side);
end
$$;

-- Consent that nobody could withdraw any more does not stand: its lead is deleted, spam or disowned.
create function private.end_consent() returns trigger
language plpgsql security definer set search_path = '' as $$
declare
  ended constant uuid[] := array(select id from public.offers where conversation_id = old.id and (tenant_consents or host_consents));
begin
  update public.offers set tenant_consents = false, host_consents = false where id = any (ended);
  perform private.note_refusal(id, 'tenant-consent'), private.share_lease(id) from unnest(ended) as id;
  return old;
end
$$;
create trigger end_consent_when_deleted before delete on public.conversations
  for each row execute function private.end_consent();
create trigger end_consent_when_void after update of is_void on public.conversations
  for each row when (new.is_void and not old.is_void) execute function private.end_consent();
