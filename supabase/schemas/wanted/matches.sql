-- Matches are found when a post or the catalogue changes, so a landlord's page costs the same however many spaces they have.

create function private.searches_of(post public.wanted_posts) returns table (missed text, filters jsonb)
language sql immutable as $$
  select missed, filters from (
    select 0::bigint, 'none', post.filters
    union all
    select place, easing ->> 'limit', jsonb_strip_nulls(post.filters || (easing -> 'patch'))
    from jsonb_array_elements(post.easings) with ordinality as easings (easing, place)
  ) as searches (place, missed, filters)
  order by place
$$;

create function private.is_on_offer(listing public.listings) returns boolean
language sql immutable as $$
  select listing.is_public and listing.status in ('available', 'coming-soon')
$$;

-- The limit by which a space misses a post now, 'none', or null if it is no near match.
create function private.missed_limit(post public.wanted_posts, listing uuid) returns text
language plpgsql stable as $$
declare
  search record;
  is_found boolean;
begin
  for search in select * from private.searches_of(post) loop
    execute 'select exists (select from private.matching_listings($1) where id = $2)' into is_found using search.filters, listing;
    if is_found then
      return search.missed;
    end if;
  end loop;
  return null;
end
$$;

-- The same, from the stored match while the space is as it was.
create function private.known_miss(post public.wanted_posts, listing public.listings) returns text
language sql stable as $$
  select coalesce(
    (select missed from public.wanted_matches where post_id = post.id and listing_id = listing.id and listing_updated_at = listing.updated_at),
    private.missed_limit(post, listing.id)
  )
$$;

-- Changes with any listing, with who owns a source, and each day, since a move-in date is compared with today.
create function private.catalogue_stamp() returns text
language sql stable as $$
  select concat_ws(
    ' ', (select version from public.content_versions where topic = 'listings'), private.new_york_date(now()),
    (select md5(string_agg(id::text || landlord_id, '' order by id)) from public.sources where landlord_id is not null)
  )
$$;

create function private.match_post(post public.wanted_posts) returns void
language plpgsql set plan_cache_mode = force_custom_plan as $$
declare
  -- A post that thousands of spaces suit needs no more.
  most_found constant integer := 5000;
  kept_for_each constant integer := 5;
  -- Read first, so that a change during the search leaves the post due again.
  stamp constant text := private.catalogue_stamp();
  search record;
  more jsonb;
  found_spaces jsonb := '[]';
begin
  for search in select * from private.searches_of(post) loop
    execute $find$
      select coalesce(jsonb_agg(near), '[]') from (
        select id, updated_at, $2 as missed, case $2
          when 'none' then -1
          when 'price' then greatest(rent / nullif(($3 ->> 'maxPrice')::numeric, 0) - 1, 1 - rent / nullif(($3 ->> 'minPrice')::numeric, 0))
          when 'rate' then greatest(rent_per_sq_ft / nullif(($3 ->> 'maxRate')::numeric, 0) - 1, 1 - rent_per_sq_ft / nullif(($3 ->> 'minRate')::numeric, 0))
          when 'size' then greatest(square_feet / nullif(($3 ->> 'maxSize')::numeric, 0) - 1, 1 - square_feet / nullif(($3 ->> 'minSize')::numeric, 0))
          -- Any other miss ranks as a tenth off.
          else 0.1
        end as distance
        from private.matching_listings($1) where status in ('available', 'coming-soon') limit $4
      ) as near
    $find$ into more using search.filters, search.missed, post.filters, most_found;
    found_spaces := found_spaces || more;
    exit when search.missed = 'none' and jsonb_array_length(more) = most_found;
  end loop;

  delete from public.wanted_matches where post_id = post.id;
  with near as materialized (
    select distinct on (id) *
    from jsonb_to_recordset(found_spaces) as space (id uuid, updated_at timestamptz, missed text, distance numeric)
    order by id, missed <> 'none'
  ), ranked as (
    select near.*, landlord_id, row_number() over (order by distance, near.id) as closeness,
      row_number() over (partition by landlord_id order by distance, near.id) as own_place
    from near
    left join private.best_rows(array(select id from near), as_shown => true) as speaking on speaking.listing_id = near.id
    left join public.sources on sources.id = speaking.source_id
  )
  insert into public.wanted_matches (post_id, listing_id, landlord_id, missed, listing_updated_at, closeness)
  select post.id, id, landlord_id, missed, updated_at, closeness from ranked where own_place <= kept_for_each;

  update public.wanted_posts set matched_stamp = stamp, matched_at = clock_timestamp() where id = post.id;
end
$$;

create function public.has_unmatched_posts() returns boolean
language sql stable set search_path = '' as $$
  select exists (select from private.live_posts() where matched_stamp is distinct from (select private.catalogue_stamp()))
$$;
grant execute on function public.has_unmatched_posts to service_role;

-- Works for a quarter of a second, on the posts that have waited longest. False once none is left.
create function public.match_wanted_posts() returns boolean
language plpgsql set search_path = '' as $$
declare
  deadline constant timestamptz := clock_timestamp() + interval '250 milliseconds';
  post public.wanted_posts;
begin
  while clock_timestamp() < deadline loop
    select * into post from public.wanted_posts
    where id in (select id from private.live_posts()) and matched_stamp is distinct from (select private.catalogue_stamp())
    order by matched_at nulls first limit 1 for no key update skip locked;
    if not found then
      return false;
    end if;
    perform private.match_post(post);
  end loop;
  return true;
end
$$;
grant execute on function public.match_wanted_posts to service_role;
