drop function private.spaces_to_offer(uuid, public.wanted_posts);

create or replace function private.offers_json(post public.wanted_posts, offer_ids uuid[]) returns jsonb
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

create or replace function private.spaces_to_offer(landlord uuid, post_ids uuid[]) returns table (id uuid, spaces jsonb)
language sql stable as $$
  with near as materialized (
    select post.id as post_id, listings.id as listing_id, closeness,
      case when listing_updated_at = listings.updated_at then missed else private.missed_limit(post, listings.id) end as missed
    from private.live_posts() as post,
      lateral (select * from private.unoffered_matches(landlord) where post_id = post.id order by closeness limit 5) as match,
      lateral (select * from private.shown_listings() where id = match.listing_id offset 0) as listings
    where post.id = any (post_ids) and private.is_on_offer(listings)
  ), own as materialized (
    select listing_id, listing
    from jsonb_array_elements(private.listings_json(array(select distinct listing_id from near))::jsonb) as listing,
      cast(listing ->> 'id' as uuid) as listing_id
    where private.may_offer(landlord, listing_id)
  )
  select post_id, jsonb_agg(jsonb_build_object('listing', listing, 'missed', missed) order by closeness)
  from near join own using (listing_id) where missed is not null group by post_id
$$;

create or replace function public.wanted_board(as_desk boolean, tab text, skip integer, take integer) returns jsonb
language plpgsql stable security definer set search_path = '' as $$
declare
  landlord constant uuid := private.offering_side(as_desk);
begin
  return (
    with offered as materialized (
      select post_id as id, max(created_at) as at from private.offers_by(landlord) where state <> 'refused' group by post_id
    ), listed as materialized (
      select id, at, 'offered' as list from offered
      union all
      select id, posted_at, case
        when exists (select from public.wanted_asides where post_id = post.id and landlord_id is not distinct from landlord) then 'aside'
        else 'open'
      end
      from private.live_posts() as post
      where id in (select post_id from private.unoffered_matches(landlord)) and id not in (select id from offered)
    ), page as materialized (
      select * from listed where list = tab order by at desc, id offset greatest(skip, 0) limit least(take, 50)
    ), shown as materialized (
      select at, id, private.post_json(post) || jsonb_build_object('spaces', coalesce(spaces, '[]'))
        || private.offers_json(post, array(select id from private.offers_by(landlord) where post_id = post.id)) as entry
      from page join public.wanted_posts as post using (id)
      left join private.spaces_to_offer(landlord, array(select id from page)) using (id)
      -- A space may have changed hands, or been leased, in the minute since it was matched.
      where list = 'offered' or spaces is not null
    )
    select jsonb_build_object(
      'counts', (
        select jsonb_build_object(
          'open', count(*) filter (where list = 'open'), 'offered', count(*) filter (where list = 'offered'),
          'aside', count(*) filter (where list = 'aside')
        ) from listed
      ),
      'posts', (select coalesce(jsonb_agg(entry order by at desc, id), '[]') from shown)
    )
  );
end
$$;
revoke all on function private.spaces_to_offer(uuid, uuid[]) from public;
grant execute on function private.spaces_to_offer(uuid, uuid[]) to service_role;
