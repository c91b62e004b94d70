-- The one place where listings become JSON: every column, the contact and its last return, in the order of the ids.
-- It is json, which Postgres writes out once. As jsonb a search's reply was copied at every level.
create function private.listings_json(listing_ids uuid[], with_private_contact boolean default false) returns json
language plpgsql stable set enable_seqscan = off as $$
begin
  return (
    select coalesce(json_agg(shown order by place), '[]')
    from unnest(listing_ids) with ordinality as wanted (id, place), lateral (
      select listings.*, (
        select to_json(contact) from (
          select name, phone, email, role, company from private.shown_contact(listings.id)
          where with_private_contact or (is_direct and is_public)
        ) as contact
      ) as contact, case
        -- Most have never left the market, which is quicker to see.
        when exists (
          select from public.listing_events where listing_id = listings.id and (publication = 'withdrawn' or status = 'leased') offset 0
        )
        then (select max(back_on) from private.returns_to_market() where listing_id = listings.id)
      end as back_on
      from private.shown_listings() as listings where listings.id = wanted.id
      -- Keeps this a look-up by key, under one plan for any number of ids.
      offset 0
    ) as shown
  );
end
$$;

-- A listing as it stands, in place of a source's row.
create function private.standing_data(listing uuid) returns jsonb
language sql stable as $$
  select (shown - '{search_text, include_in_comps, back_on, rent_hold, due_on, counted_wait, stated_facts, text_facts, facts}'::text[])
    || (shown -> 'stated_facts')
    || coalesce(case when shown ->> 'rent_hold' is not null then private.stated_rents(listing) end, '{}')
  from cast(private.listings_json(array[listing], with_private_contact => true) -> 0 as jsonb) as shown
$$;

-- A page of the published listings, each with the fields that are not public and so have no column.
create function public.export_listings(skip integer, take integer) returns jsonb
language plpgsql stable set search_path = '' set plan_cache_mode = force_custom_plan as $$
declare
  page constant uuid[] := array(
    select id from private.shown_listings() where publication = 'published' order by sheet_order, id offset skip limit take
  );
begin
  return (
    select coalesce(jsonb_agg(
      coalesce(won.data, '{}') || listing
        || coalesce(case when listing ->> 'rent_hold' is not null then private.stated_rents(page[place]) end, '{}')
      order by place
    ), '[]')
    from jsonb_array_elements(private.listings_json(page, with_private_contact => true)::jsonb)
      with ordinality as shown (listing, place)
    left join private.winning_rows(page) as won on won.listing_id = page[place]
  );
end
$$;
grant execute on function public.export_listings to service_role;
