-- A withdrawn listing keeps its page, which offers other spaces.
create function private.has_page(listing public.listings) returns boolean
language sql immutable as $$
  select listing.is_public or listing.publication = 'withdrawn'
$$;

-- The current slug for a slug, a former slug or an id. Null when there is no such page.
create function public.listing_slug(reference text) returns text
language sql stable security definer set search_path = '' as $$
  select target.slug
  from private.shown_listings() as named
  join private.shown_listings() as target on target.id = coalesce(named.merged_into, named.id)
  where private.has_page(target) and named.id = coalesce(
    (select id from private.shown_listings() where slug = reference),
    (select listing_id from public.listing_redirects where old_slug = reference),
    case when reference ~ '^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$' then reference::uuid end
  )
$$;
grant execute on function public.listing_slug to anon, authenticated, service_role;

-- Spaces on the market that are nearest in size, from the same neighborhood first, then borough, then city.
create function private.similar_listings(subject public.listings, take integer) returns uuid[]
language plpgsql stable set plan_cache_mode = force_custom_plan as $$
declare
  found_ids uuid[] := '{}';
  scope jsonb;
begin
  foreach scope in array array[
    case
      when subject.neighborhood_slug is not null then jsonb_build_object('neighborhood', subject.neighborhood_slug)
      else jsonb_build_object('borough', subject.borough, 'areas', array[subject.neighborhood])
    end,
    jsonb_build_object('borough', subject.borough),
    '{}'
  ] loop
    found_ids := found_ids || array(
      select id from private.matching_listings(scope)
      where status in ('available', 'coming-soon') and id <> subject.id and id <> all (found_ids)
      order by
        coalesce(abs(ln(square_feet::float8 / subject.square_feet)), 1)
          + coalesce(abs(ln(rent::float8 / subject.rent)) / 2, 0.3)
          + ((type = 'office') <> (subject.type = 'office'))::integer * 0.3,
        id
      limit take - cardinality(found_ids)
    );
    exit when cardinality(found_ids) = take;
  end loop;
  return found_ids;
end
$$;

create function public.listing_page(page_slug text) returns jsonb
language sql stable security definer set search_path = '' as $$
  select jsonb_build_object(
    'listing', private.listings_json(array[listings.id]) -> 0,
    'history', (
      select coalesce(jsonb_agg(
        jsonb_build_object('date', occurred_on, 'rent', event.rent, 'status', event.status, 'publication', event.publication)
        order by occurred_on, event.id
      ), '[]')
      from (
        select *, (rent, status, publication) is distinct from lag((rent, status, publication)) over (order by occurred_on, id) as is_change
        from (
          -- A rent roll's occupied space has no rent. An earlier figure may be its tenant's, read as an asking rent.
          select id, occurred_on, status, publication,
            case when not bool_or(status = 'leased' is true and rent is null) over (order by occurred_on desc, id desc) then rent end as rent
          from private.shown_events() where listing_id = listings.id and publication in ('published', 'withdrawn')
        ) as event
      ) as event
      where is_change
    ),
    'buildingSlug', (select slug from public.buildings where id = building_id and is_active),
    'landlordPage', private.landlord_link(listings.id),
    'similar', private.listings_json(private.similar_listings(listings, 6))
  )
  from private.shown_listings() as listings
  where slug = page_slug and private.has_page(listings)
$$;
grant execute on function public.listing_page to anon, authenticated, service_role;
