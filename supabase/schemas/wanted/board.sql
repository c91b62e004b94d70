-- The landlord whom the caller acts for, or null for the desk.
create function private.offering_side(as_desk boolean) returns uuid
language plpgsql stable as $$
begin
  if as_desk then
    perform private.refuse_non_admin();
    return null;
  elsif public.my_landlord() is null then
    raise sqlstate 'PT403' using message = 'Only a landlord’s member can do that.';
  end if;
  return public.my_landlord();
end
$$;

-- A side's stored matches that nobody has offered yet. An offer that the desk refused may be made again.
create function private.unoffered_matches(landlord uuid) returns setof public.wanted_matches
language sql stable as $$
  select * from public.wanted_matches as match
  where (landlord_id = landlord or (landlord is null and not exists (select from public.handed_landlords where landlord_id = match.landlord_id)))
    and not exists (select from public.wanted_offers where post_id = match.post_id and listing_id = match.listing_id and state <> 'refused')
$$;

create function private.offers_by(landlord uuid) returns setof public.wanted_offers
language sql stable as $$
  select * from public.wanted_offers where landlord_id = landlord or (landlord is null and landlord_id is null)
$$;

-- For a page of posts at once, since planning costs more than these few look-ups do.
create function private.spaces_to_offer(landlord uuid, post_ids uuid[]) returns table (id uuid, spaces jsonb)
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

-- One page of a tab, newest first, and the length of each tab.
create function public.wanted_board(as_desk boolean, tab text, skip integer, take integer) returns jsonb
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
grant execute on function public.wanted_board to authenticated;

create function public.set_post_aside(as_desk boolean, post uuid, is_aside boolean) returns void
language plpgsql security definer set search_path = '' as $$
declare
  landlord constant uuid := private.offering_side(as_desk);
begin
  if is_aside then
    insert into public.wanted_asides (post_id, landlord_id)
    select id, landlord from private.live_posts() where id = post and id in (select post_id from private.unoffered_matches(landlord))
    on conflict do nothing;
  else
    delete from public.wanted_asides where post_id = post and landlord_id is not distinct from landlord;
  end if;
end
$$;
grant execute on function public.set_post_aside to authenticated;
