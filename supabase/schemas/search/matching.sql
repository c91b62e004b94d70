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
    and (not filters ? 'minPrice' or rent >= (filters ->> 'minPrice')::integer)
    and (not filters ? 'maxPrice' or rent <= (filters ->> 'maxPrice')::integer)
    and (not filters ? 'minSize' or square_feet >= (filters ->> 'minSize')::integer)
    and (not filters ? 'maxSize' or square_feet <= (filters ->> 'maxSize')::integer)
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

-- Search reads from narrow indexes and stops after a page, where it would otherwise read every wide row.

create function private.text_array(items jsonb) returns text[]
language sql immutable strict as $$
  select array(select jsonb_array_elements_text(items))
$$;
