-- What readers see: the catalogue without the edition that is being written. Whatever shows listings, their contacts,
-- their history or where a building is reads these, or private.matching_listings, and not the tables.

-- Neither half has a condition of its own, which lets the planner use their indexes in joins.
create function private.shown_listings() returns setof public.listings
language sql stable as $$
  select * from (select * from public.listings union all select * from public.former_listings) as listings
  where coalesce(edition <> (select id from public.editions), true)
$$;

create function private.shown_contact(listing uuid) returns setof public.listing_contacts
language sql stable as $$
  select * from public.listing_contacts
  where listing_id = listing and not exists (select from public.former_contacts where listing_id = listing)
  union all
  select former.* from public.former_contacts, jsonb_populate_record(null::public.listing_contacts, contact) as former
  where former_contacts.listing_id = listing and contact is not null
$$;

create function private.shown_contacts() returns setof public.listing_contacts
language sql stable as $$
  select * from public.listing_contacts as known where not exists (select from public.former_contacts where listing_id = known.listing_id)
  union all
  select former.* from public.former_contacts, jsonb_populate_record(null::public.listing_contacts, contact) as former
  where contact is not null
$$;

create function private.shown_source_rows() returns setof public.source_rows
language sql stable as $$
  select * from public.source_rows as known
  where source_id is distinct from (select source_id from public.editions) or not exists (
    select from public.former_source_rows where edition = (select id from public.editions) and row_key = known.row_key offset 0
  )
  union all
  select (select source_id from public.editions), kept.row_key, kept.listing_id, building_key, floor_key, space_key, position,
    preference, data, is_listed, changed_at, claimed_at, is_displaced
  from public.former_source_rows as kept, jsonb_populate_record(null::public.source_rows, former)
  where edition = (select id from public.editions) and kept.listing_id is not null
$$;

create function private.shown_buildings() returns setof public.buildings
language sql stable as $$
  select * from public.buildings where not exists (select from public.former_buildings where id = buildings.id)
  union all
  select shown.* from public.former_buildings join public.buildings using (id), jsonb_populate_record(buildings, former) as shown
$$;

-- For reading when listings came and went. Its rents are as they were recorded, mistakes included.
create function private.shown_states() returns setof public.listing_events
language sql stable as $$
  select * from public.listing_events where coalesce(edition <> (select id from public.editions), true)
$$;

-- A corrected rent is replaced by its correction, back to when it was first given. Few listings have one.
create function private.shown_events()
returns table (id bigint, listing_id uuid, occurred_on date, rent integer, status text, publication text)
language sql stable as $$
  select id, listing_id, occurred_on, rent, status, publication from private.shown_states() as events
  where not exists (select from public.listing_events as fix where fix.listing_id = events.listing_id and is_correction)
  union all
  select id, listing_id, occurred_on,
    first_value(rent) over (partition by listing_id, price order by occurred_on desc, id desc), status, publication
  from (
    select *, count(*) filter (where has_moved and not is_correction) over (partition by listing_id order by occurred_on, id) as price
    from (
      select *, rent is distinct from lag(rent) over (partition by listing_id order by occurred_on, id) as has_moved
      from private.shown_states() as events
      where exists (select from public.listing_events as fix where fix.listing_id = events.listing_id and is_correction)
    ) as moves
  ) as prices
$$;

-- Called immutable so that the planner answers it, and a search with no edition to skip reads narrow indexes alone.
-- The planner does so only when it knows `filters`, which is in a plan that is used once.
create function private.has_hidden_listings(filters jsonb) returns boolean
language plpgsql immutable as $$
begin
  return exists (select from public.editions where changed_count > 0);
end
$$;
