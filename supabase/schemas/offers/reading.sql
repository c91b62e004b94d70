-- The server has checked who the reader is. `reader_id` is the tenant's or the landlord's.

create function private.offer_json(offer public.offers) returns jsonb
language sql stable as $$
  select jsonb_build_object(
    'id', offer.id, 'number', offer.number, 'side', offer.side, 'terms', offer.terms, 'space', offer.space,
    'state', case when offer.state = 'open' and offer.open_until < private.new_york_date(now()) then 'expired' else offer.state end,
    'openUntil', offer.open_until, 'createdAt', offer.created_at, 'acceptedOn', offer.accepted_on, 'signedOn', offer.signed_on,
    'parties', offer.parties, 'tenantConsents', offer.tenant_consents, 'hostConsents', offer.host_consents,
    'isShared', exists (select from public.signed_leases where lease_key = offer.lease_key)
  )
$$;

create function private.readable_offers(talk public.conversations, reader text) returns setof public.offers
language sql stable as $$
  select * from public.offers where conversation_id = talk.id and event_id in (select private.readable_events(talk, reader))
$$;

-- The newest offer of each of these conversations that the reader may see. Those that still stand come first.
create function private.compared_offers(ids uuid[], reader text, reader_id uuid) returns jsonb
language sql stable as $$
  select coalesce(jsonb_agg(jsonb_build_object(
    'conversation', private.conversation_json(talk, reader), 'offer', private.offer_json(offer)
  ) order by is_over, created_at desc), '[]')
  from (
    select talk, offer, (offer).created_at, (offer).state not in ('open', 'accepted', 'signed') as is_over
    from (select distinct conversation_id from public.offers where conversation_id = any (ids)) as offered,
      private.conversation_for(offered.conversation_id, reader, reader_id) as talk,
      lateral (select offer from private.readable_offers(talk, reader) as offer order by number desc limit 1) as newest
    where not talk.is_void
    order by is_over, 3 desc limit 50
  ) as compared
$$;

create function public.deal_for(conversation uuid, reader text, reader_id uuid default null) returns jsonb
language sql stable set search_path = '' as $$
  select jsonb_build_object(
    'brand', talk.brand,
    'offers', (select coalesce(jsonb_agg(private.offer_json(offer) order by number desc), '[]') from private.readable_offers(talk, reader) as offer),
    'newest', private.offers_made(talk.id),
    'listing', (
      select private.listings_json(array[id]) -> 0 from private.shown_listings() as listings
      where id = talk.listing_id and private.has_page(listings)
    ),
    'applicationId', (
      select id from public.applications where reader <> 'landlord'
        and offer_id = (select id from public.offers where conversation_id = talk.id order by number desc limit 1)
    ),
    'isForRent', private.is_for_rent(talk.listing_id),
    'isTaken', private.has_accepted_offer(talk.listing_id),
    'similar', coalesce((
      select private.listings_json(private.similar_listings(listings, 4))::jsonb from private.shown_listings() as listings
      where id = talk.listing_id and reader = 'tenant' and talk.stage not in ('agreed', 'signed') and not private.is_on_market(listings)
    ), '[]'),
    'rivals', case when reader = 'tenant' then '[]' else private.compared_offers(
      array(select id from public.conversations where listing_id = talk.listing_id), reader, reader_id
    ) end
  )
  from private.conversation_for(conversation, reader, reader_id) as talk
$$;
grant execute on function public.deal_for to service_role;

create function public.offers_of_tenant(tenant uuid) returns jsonb
language sql stable set search_path = '' as $$
  select private.compared_offers(array(select id from public.conversations where tenant_id = tenant), 'tenant', tenant)
$$;
grant execute on function public.offers_of_tenant to service_role;

create function public.letter_for(offer_id uuid, reader text, reader_id uuid default null) returns jsonb
language sql stable set search_path = '' as $$
  select jsonb_build_object('brand', talk.brand, 'offer', private.offer_json(offer))
  from private.conversation_for((select conversation_id from public.offers where id = offer_id), reader, reader_id) as talk,
    private.readable_offers(talk, reader) as offer
  where offer.id = offer_id and state in ('accepted', 'signed')
$$;
grant execute on function public.letter_for to service_role;
