-- Text search under row-level security cannot use an index, so the public functions of search run as their
-- owner. Each reads listings through private.matching_listings, or tests publication itself.

-- With a custom plan, Postgres inlines this and drops the conditions of absent filters.
-- It reads what private.shown_listings does, in a form that costs nothing while no edition is being written.
create function private.matching_listings(filters jsonb) returns setof public.listings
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
    and (not filters ? 'amenities' or amenities @> private.text_array(filters -> 'amenities')
      or private.states_amenities(facts, amenities, filters))
    and (not filters ? 'facts' or private.states(facts, amenities, type, filters ->> 'facts'))
    and (not filters ? 'q' or (
      search_text like (private.search_patterns(filters ->> 'q'))[1]
      and search_text like all (private.search_patterns(filters ->> 'q'))
    ))
$$;

-- A place is a borough's name, a page's slug, or 'Borough/Area'.
create function private.is_among(places jsonb, borough text, neighborhood text, neighborhood_slug text) returns boolean
language sql immutable as $$
  select places ? neighborhood_slug or places ? borough or places ? (borough || '/' || neighborhood)
$$;

-- The shortest lease that a term allows, as lib/domain/listings/term-months.ts reads it. One table of cases holds both.
create function private.minimum_months(term text) returns numeric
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

create function private.text_array(items jsonb) returns text[]
language sql immutable strict as $$
  select array(select jsonb_array_elements_text(items))
$$;
