create function private.listing_json(listing public.listings) returns jsonb
language sql stable as $$
  select to_jsonb(listing) - 'search_text' || jsonb_build_object('contact', (
    select to_jsonb(contact) - 'listing_id' - 'is_direct'
    from public.listing_contacts as contact
    where listing_id = listing.id and is_direct and listing.is_public
  ))
$$;

create function private.listings_json(listing_ids uuid[]) returns jsonb
language sql stable as $$
  select coalesce(jsonb_agg(private.listing_json(listings) order by place), '[]')
  from unnest(listing_ids) with ordinality as wanted (id, place)
  join public.listings using (id)
$$;

-- A search's reply is built as json, which Postgres writes out once. As jsonb it was copied at every level.
create function private.listing_rows(listing_ids uuid[]) returns json
language plpgsql stable as $$
begin
  return (
    select coalesce(json_agg(shown order by place), '[]')
    from unnest(listing_ids) with ordinality as wanted (id, place), lateral (
      select listings.*, (
        select to_json(contact) from (
          select name, phone, email, role, company from public.listing_contacts where listing_id = listings.id and is_direct
        ) as contact
      ) as contact
      from public.listings where listings.id = wanted.id and is_public
      -- Keeps this a look-up by key, under one plan for any number of ids.
      offset 0
    ) as shown
  );
end
$$;
