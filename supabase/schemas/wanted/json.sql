-- Whether a space is this landlord's to offer. The desk, which is null, offers those that it answers for.
create function private.may_offer(landlord uuid, listing uuid) returns boolean
language sql stable as $$
  select case when landlord is null then not exists (select from public.handed_landlords where landlord_id = holder)
    else holder is not distinct from landlord end
  from private.landlord_of(listing) as holder
$$;

-- What keeps an offer from being agreed to. One that came before its post expired may still be.
create function private.obstacle_to(offer public.wanted_offers) returns text
language sql stable as $$
  select case
    when exists (select from public.wanted_posts where id = offer.post_id and coalesce(withdrawn_at, removed_at) is not null) then 'post'
    when not exists (
      select from private.shown_listings()
      where id = private.kept_id(offer.listing_id) and is_public and status <> 'leased'
        and (offer.landlord_id is null or private.landlord_of(id) = offer.landlord_id)
    ) then 'space'
  end
$$;

-- Says nothing of who posted. Its note is there while the post is up, if the desk let it through.
create function private.post_json(post public.wanted_posts) returns jsonb
language sql stable as $$
  select jsonb_build_object(
    'id', post.id, 'filters', post.search, 'state', state, 'isSample', post.is_sample,
    'note', case when post.note_state = 'shown' and state = 'live' then post.note end,
    'postedOn', private.new_york_date(post.posted_at), 'endsOn', private.new_york_date(post.expires_at)
  )
  from (
    select case
      when post.removed_at is not null then 'removed'
      when post.withdrawn_at is not null then 'withdrawn'
      when post.posted_at is null then 'unconfirmed'
      when post.expires_at <= now() then 'expired'
      else 'live'
    end
  ) as standing (state)
$$;

-- For its tenant and the desk.
create function private.whole_post_json(post public.wanted_posts) returns jsonb
language sql stable as $$
  select private.post_json(post) || jsonb_build_object('note', post.note, 'noteState', post.note_state)
$$;

create function private.offers_json(post public.wanted_posts, offer_ids uuid[]) returns jsonb
language plpgsql stable as $$
begin
  if offer_ids = '{}' then
    return '{"offers": []}';
  end if;
  return jsonb_build_object('offers', (
    select coalesce(jsonb_agg(jsonb_build_object(
      'id', offer.id, 'state', state, 'obstacle', private.obstacle_to(offer), 'sender', sender, 'message', message,
      'refusal', refusal, 'offeredOn', private.new_york_date(created_at), 'space', space,
      'conversation', (
        select jsonb_build_object('id', id, 'leadId', case when public.is_admin() then inquiry_id end)
        from public.conversations where id = conversation_id
      ),
      'listing', shown.listing, 'missed', shown.missed
    ) order by created_at desc), '[]')
    from public.wanted_offers as offer
    left join lateral (
      select private.listings_json(array[id]) -> 0 as listing,
        case when state in ('held', 'open', 'declined') then private.known_miss(post, listings) end as missed
      from private.shown_listings() as listings where id = private.kept_id(offer.listing_id) and is_public
      offset 0
    ) as shown on true
    where offer.id = any (offer_ids)
  ));
end
$$;
