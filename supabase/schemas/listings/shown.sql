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

create function private.shown_buildings() returns setof public.buildings
language sql stable as $$
  select * from public.buildings where not exists (select from public.former_buildings where id = buildings.id)
  union all
  select shown.* from public.former_buildings join public.buildings using (id), jsonb_populate_record(buildings, former) as shown
$$;

create function private.shown_events() returns setof public.listing_events
language sql stable as $$
  select * from public.listing_events where coalesce(edition <> (select id from public.editions), true)
$$;

-- Called immutable so that the planner answers it, and a search with no edition to skip reads narrow indexes alone.
-- The planner does so only when it knows `filters`, which is in a plan that is used once.
create function private.has_hidden_listings(filters jsonb) returns boolean
language plpgsql immutable as $$
begin
  return exists (select from public.editions where changed_count > 0);
end
$$;
