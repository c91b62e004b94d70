create or replace function private.is_among(places jsonb, borough text, neighborhood text, neighborhood_slug text) returns boolean
language sql immutable as $$
  select places ? neighborhood_slug or places ? borough or places ? (borough || '/' || neighborhood)
$$;

create or replace function private.minimum_months(term text) returns numeric
language sql immutable strict as $$
  select case
    when spelled ~ '\m(month[ -]*(to|by|2)[ -]*month|mtm|m2m|m-t-m|monthly)\M'
      and not (length is not null and spelled ~ '\m(min|then|after)') then 1
    else nullif(round(length[1]::numeric * case when length[2] is null then 1 else 12 end + coalesce(length[3]::numeric, 0)), 0)
  end
  from (
    select string_agg(coalesce(array_position('{one,two,three,four,five,six,seven,eight,nine,ten,eleven,twelve}', part[1])::text, part[1]), '')
    from regexp_matches(lower(term), '[a-z]+|[^a-z]+', 'g') as part
  ) as words (spelled),
  regexp_match(
    spelled, '(\d+(?:\.\d+)?)(?: ?(?:-|–|to|or) ?\d+(?:\.\d+)?)?\+?[ -]?(?:(y(?:ea)?rs?|y)(?:,? (?:and )?(\d+) mo)?|mo|mth)'
  ) as length
$$;

create or replace function private.names_station(subway jsonb, walk jsonb) returns boolean
language sql immutable strict as $$
  select exists (
    select from jsonb_array_elements(coalesce(subway -> 'alternativeStations', '[]') || subway) as station
    where coalesce((station ->> 'walkingMinutes')::integer, 10) <= (walk -> 'minutes')::integer
      and (not walk ? 'lines' or station -> 'lines' ?| private.text_array(walk -> 'lines'))
  )
$$;

create or replace function private.page_of_listings(filters jsonb, sort text, skip integer, take integer, total integer) returns uuid[]
language plpgsql stable set search_path = '' as $$
declare
  -- Sorting this many takes less time than planning a way around it.
  few constant integer := 1000;
  leading_order constant text := case when filters ? 'group' then 'has_photo desc, ' else '' end
    || 'private.lead_rank(sheet_order, featured_level, reduced_rent)';
  following_order constant text := 'private.follow_rank(has_photo, featured_level, status), rent, id';
  plain_order constant text := case sort
    when 'price-asc' then 'rent'
    when 'price-desc' then 'rent desc nulls last'
    when 'size-asc' then 'square_feet'
    when 'size-desc' then 'square_feet desc nulls last'
    when 'rate-asc' then 'rent_per_sq_ft'
    when 'newest' then 'date_listed desc nulls last, submitted_at desc, sheet_order'
  end;
  -- What fits the tenant's words comes first: a stated term, then the most words that were set aside.
  fit_order constant text := case when plain_order is null then concat(
    case when filters ? 'termMonths' then 'private.minimum_months(lease_term) is null, ' end,
    (
      select string_agg(format('(search_text like %L)::integer', pattern), ' + ') || ' desc, '
      from unnest(private.search_patterns(filters ->> 'prefer')) as pattern where filters ? 'prefer'
    )
  ) else '' end;
  -- A pin ends with the date, so no index holds it. It only moves a space up, so the page is among these two sets.
  candidates constant text := case when plain_order is not null or fit_order <> '' or total <= few
    then 'private.matching_listings($1)' else
    format($sets$private.shown_listings() where id = any (
      array(select id from private.matching_listings($1) order by %s, %s limit $2 + $3)
      || array(select id from private.matching_listings($1) where pinned_until >= $4)
    )$sets$, leading_order, following_order)
  end;
  found_ids uuid[];
begin
  skip := greatest(skip, 0);
  -- Asking for no more than there are ends a scan at the last match.
  take := least(take, total - skip, 600);
  if take <= 0 then
    return '{}';
  end if;
  execute format(
    'select array(select id from %s order by %s offset $2 limit $3)',
    candidates,
    coalesce(plain_order || ', id', fit_order || leading_order || ', (pinned_until >= $4) is not true, ' || following_order)
  ) into found_ids using filters, skip::bigint, take, private.new_york_date(now());
  return found_ids;
end
$$;

create or replace function private.positions_near(walk jsonb) returns table (latitude double precision, longitude double precision)
language plpgsql stable as $$
declare
  north constant double precision := walk -> 'north';
  east constant double precision := walk -> 'east';
begin
  return query
  select distinct near.map_latitude, near.map_longitude
  from jsonb_to_recordset(walk -> 'stations') as station (latitude double precision, longitude double precision, waters lseg[]),
  lateral (
    select distinct map_latitude, map_longitude
    from (
      select map_latitude, map_longitude, is_public, is_approximate from public.listings
      union all
      select map_latitude, map_longitude, is_public, is_approximate from public.former_listings
    ) as listings
    where is_public and not is_approximate
      and map_latitude between station.latitude - north and station.latitude + north
      and map_longitude between station.longitude - east and station.longitude + east
  ) as near
  where ((near.map_latitude - station.latitude) / north) ^ 2 + ((near.map_longitude - station.longitude) / east) ^ 2 < 1
    -- Geometric tests allow for an error of a millionth, which in degrees is more than a block.
    and not exists (
      select from unnest(station.waters) as water
      where lseg(water[0] * point(1e4, 0), water[1] * point(1e4, 0))
        ?# lseg(point(station.latitude, station.longitude) * point(1e4, 0), point(near.map_latitude, near.map_longitude) * point(1e4, 0))
    );
end
$$;

create or replace function private.unheard_news(
  alert public.alerts, heard int8multirange, room integer, out section jsonb, out told int8multirange
)
language plpgsql stable set plan_cache_mode = force_custom_plan as $$
declare
  filters jsonb := alert.filters;
begin
  with fresh as materialized (
    select space.id, space.has_photo, space.sheet_order,
      -- A space that is new to the reader is just new, whatever it cost yesterday.
      case when bool_and(kind = 'drop') then max(previous_rent) end as previous_rent
    from public.listing_news as news
    join private.spaces_for_alert(filters) as space on space.id = listing_id
    where round > alert.checked_round and occurred_at > greatest(alert.confirmed_at, private.oldest_news())
      and not heard @> news.id
      and case
        when kind = 'listed' then private.is_on_market(space.publication, space.status)
        when alert.is_digest then false
        when kind = 'drop' then space.rent = news.rent
        when kind in ('pending', 'leased') then kind = filters ->> 'status'
        -- It has come to match a search by price or by status, which is news unless they know the space.
        else (kind = filters ->> 'status' or kind = 'priced' and filters ?| array['minPrice', 'maxPrice', 'minRate', 'maxRate'])
          and not exists (select from public.listing_news as other where listing_id = space.id and heard @> other.id)
      end
    group by space.id, space.has_photo, space.sheet_order
  )
  select
    jsonb_build_object(
      'alertId', alert.id,
      'newCount', count(*) - count(previous_rent),
      'dropCount', count(previous_rent),
      'spaces', (
        select jsonb_agg(jsonb_build_object('id', id, 'previousRent', previous_rent))
        from (select * from fresh order by previous_rent is null, not has_photo, sheet_order, id limit room) as shown
      )
    ),
    (select range_agg(int8range(id, id + 1)) from public.listing_news where listing_id in (select id from fresh))
  into section, told from fresh;
end
$$;

create or replace function public.search_analytics(first_day date, last_day date, size_edges integer[], take integer) returns jsonb
language plpgsql stable set search_path = '' set plan_cache_mode = force_custom_plan set work_mem = '32MB' as $$
begin
  return (
    with searches as materialized (
      select session_id, filters_applied::text collate "C" as search, search_query, results_count, searched_at,
        neighborhood_searched,
        (searched_at at time zone 'America/New_York')::date as day,
        user_clicked_properties <> '{}' as opened_a_space,
        -- The middle of a range, or else its one end. 'Up to 1,000' belongs under 1,000.
        width_bucket(
          coalesce(((size_range_min::bigint + size_range_max) / 2)::integer, nullif(size_range_min, 0), size_range_max - 1),
          size_edges
        ) as size_band
      from public.search_events
      where searched_at >= first_day::timestamp at time zone 'America/New_York'
        and searched_at < (last_day + 1)::timestamp at time zone 'America/New_York'
        and filters_applied <> '{}'
    ), alike as materialized (
      select search, count(*) as visits, count(*) filter (where opened) as opened,
        count(*) filter (where found_nothing) as unanswered, max(latest) as latest
      from (
        select search, bool_or(opened_a_space) as opened, bool_or(results_count = 0) as found_nothing,
          max(searched_at) as latest
        from searches group by search, session_id
      ) as by_visit
      group by search
    ), listed as materialized (
      (select 'top' as list, visits as rank, * from alike order by visits desc, latest desc limit take)
      union all
      (select 'empty', unanswered, * from alike where unanswered > 0 order by unanswered desc, latest desc limit take)
    ), described as materialized (
      select list, rank, latest, jsonb_build_object(
        'filters', search::jsonb, 'typed', typed, 'visits', visits, 'opened', opened, 'unanswered', unanswered,
        'results', results
      ) as entry
      from listed join (
        select search, mode() within group (order by nullif(lower(trim(search_query)), '') collate "C") as typed,
          (array_agg(results_count order by searched_at desc))[1] as results
        from searches where search in (select search from listed) group by search
      ) as wording using (search)
    ), market as materialized (
      select neighborhood_slug, width_bucket(square_feet, size_edges) as size_band, count(*) as spaces
      from public.listings where is_public and status in ('available', 'coming-soon')
      group by 1, 2
    )
    select jsonb_build_object(
      'totals', (
        select jsonb_build_object(
          'searches', count(*), 'visits', (select count(*) from (select distinct session_id from searches) as visits),
          'empty', count(*) filter (where results_count = 0), 'opened', count(*) filter (where opened_a_space)
        ) from searches
      ),
      'days', (select coalesce(jsonb_object_agg(day, count), '{}') from (select day, count(*) from searches group by day) as days),
      'top', (select coalesce(jsonb_agg(entry order by rank desc, latest desc), '[]') from described where list = 'top'),
      'empty', (select coalesce(jsonb_agg(entry order by rank desc, latest desc), '[]') from described where list = 'empty'),
      'neighborhoods', (
        select coalesce(jsonb_agg(jsonb_build_object('key', key, 'visits', coalesce(visits, 0), 'spaces', coalesce(spaces, 0))), '[]')
        from (
          select key, count(*) as visits
          from (select distinct string_to_table(neighborhood_searched, ',') as key, session_id from searches) as asked
          group by key
        ) as demand
        full join (select neighborhood_slug as key, sum(spaces) as spaces from market group by 1) as supply using (key)
        where key is not null
      ),
      'sizes', (
        select coalesce(jsonb_agg(jsonb_build_object('key', key, 'visits', coalesce(visits, 0), 'spaces', coalesce(spaces, 0))), '[]')
        from (
          select key, count(*) as visits from (select distinct size_band as key, session_id from searches) as asked
          group by key
        ) as demand
        full join (select size_band as key, sum(spaces) as spaces from market group by 1) as supply using (key)
        where key is not null
      )
    )
  );
end
$$;

create or replace function public.suggest_addresses(start text, take integer) returns jsonb
language plpgsql stable security definer set search_path = '' as $$
declare
  escaped constant text := regexp_replace(start, '([\\%_])', '\\\1', 'g');
begin
  return (
    select coalesce(jsonb_agg(suggested), '[]') from (
      select address, spaces from public.buildings, lateral (
        select count(*) as spaces from private.shown_listings()
        where building_id = buildings.id and is_public and status <> 'leased'
      ) as listed
      where ' ' || address ilike '% ' || escaped || '%' and spaces > 0
      order by address not ilike escaped || '%', length(address), address
      limit least(take, 20)
    ) as suggested
  );
end
$$;
revoke all on function private.is_among(jsonb, text, text, text) from public;
grant execute on function private.is_among(jsonb, text, text, text) to service_role;
revoke all on function private.minimum_months(text) from public;
grant execute on function private.minimum_months(text) to service_role;
revoke all on function private.names_station(jsonb, jsonb) from public;
grant execute on function private.names_station(jsonb, jsonb) to service_role;
revoke all on function private.positions_near(jsonb) from public;
grant execute on function private.positions_near(jsonb) to service_role;
revoke all on function public.suggest_addresses(text, integer) from public;
grant execute on function public.suggest_addresses(text, integer) to anon, authenticated, service_role;

create or replace function private.matching_listings(filters jsonb) returns setof public.listings
language sql stable as $$
  select * from (
    select * from public.listings
    union all
    select * from public.former_listings where private.has_hidden_listings(filters)
  ) as listings
  where is_public
    and (not private.has_hidden_listings(filters) or coalesce(edition <> (select id from public.editions), true))
    and (not filters ? 'borough' or borough = filters ->> 'borough')
    and (not filters ? 'neighborhood' or neighborhood_slug = filters ->> 'neighborhood')
    and (not filters ? 'areas' or neighborhood = any (private.text_array(filters -> 'areas')))
    and (not filters ? 'boroughs' or private.is_among(filters -> 'boroughs', borough, neighborhood, neighborhood_slug))
    and (not filters ? 'neighborhoods' or private.is_among(filters -> 'neighborhoods', borough, neighborhood, neighborhood_slug))
    and (not filters ? 'notNeighborhoods'
      or private.is_among(filters -> 'notNeighborhoods', borough, neighborhood, neighborhood_slug) is not true)
    and (not filters ? 'minPrice' or rent >= (filters ->> 'minPrice')::integer)
    and (not filters ? 'maxPrice' or rent <= (filters ->> 'maxPrice')::integer)
    and (not filters ? 'minSize' or square_feet >= (filters ->> 'minSize')::integer)
    and (not filters ? 'maxSize' or square_feet <= (filters ->> 'maxSize')::integer)
    -- A rent is rounded to the dollar, so a space that was listed at $55 a foot may work out at $55.01.
    and (not filters ? 'minRate' or rent >= round((filters ->> 'minRate')::numeric * square_feet / 12))
    and (not filters ? 'maxRate' or rent <= round((filters ->> 'maxRate')::numeric * square_feet / 12))
    and (not filters ? 'moveIn' or (
      status in ('available', 'coming-soon') and coalesce(
        available_date <= greatest((filters ->> 'moveIn')::date, private.new_york_date(now())), status = 'available'
      )
    ))
    and (not filters ? 'termMonths' or coalesce(private.minimum_months(lease_term) <= (filters ->> 'termMonths')::integer, true))
    and (not filters ? 'walk' or private.names_station(subway, filters -> 'walk') or (
      not is_approximate and (map_latitude, map_longitude) in (select * from private.positions_near(filters -> 'walk'))
    ))
    and (not filters ? 'types' or type = any (private.text_array(filters -> 'types')))
    and (not filters ? 'status' or status = filters ->> 'status')
    and (not filters ? 'notLeased' or status <> 'leased')
    and (not filters ? 'bounds' or (
      map_longitude between (filters -> 'bounds' -> 0)::float8 and (filters -> 'bounds' -> 2)::float8
      and map_latitude between (filters -> 'bounds' -> 1)::float8 and (filters -> 'bounds' -> 3)::float8
    ))
    and (not filters ? 'group' or home_group = filters ->> 'group')
    and (not filters ? 'petFriendly' or pet_friendly)
    and (not filters ? 'amenities' or amenities @> private.text_array(filters -> 'amenities'))
    and (not filters ? 'q' or (
      search_text like (private.search_patterns(filters ->> 'q'))[1]
      and search_text like all (private.search_patterns(filters ->> 'q'))
    ))
$$;
