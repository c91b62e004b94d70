create function public.has_real_market_data() returns boolean
language sql stable set search_path = '' as $$
  select exists (select from public.market_snapshots where not is_sample)
    or exists (select from public.signed_leases where not is_sample)
$$;
grant execute on function public.has_real_market_data to service_role;

-- The sample's spaces that came and went. Without them its supply would seem to have tripled in a year.
create function public.add_sample_past(spaces jsonb) returns void
language plpgsql set search_path = '' as $$
begin
  delete from public.listings where is_sample and slug like 'sample-past-%';

  insert into public.listings (
    slug, building_id, publication, status, is_sample, include_in_comps, unit, floor, type, square_feet, monthly_rent,
    date_listed, submitted_at, address, neighborhood, neighborhood_slug, borough, postal_code, latitude, longitude
  )
  select 'sample-past-' || past.number, building.id, 'withdrawn', 'leased', true, false, past.unit, past.floor, past.type,
    past.square_feet, past.monthly_rent, past.date_listed, past.date_listed, building.address, building.neighborhood,
    building.neighborhood_slug, building.borough, building.postal_code, building.latitude, building.longitude
  from jsonb_to_recordset(spaces) as past (
    number integer, building_key text, unit text, floor text, type text, square_feet integer, monthly_rent integer, date_listed date
  )
  join public.buildings as building on building.key = past.building_key and building.is_sample;

  delete from public.listing_events
  where listing_id in (select id from public.listings where is_sample and slug like 'sample-past-%');
  insert into public.listing_events (listing_id, occurred_on, rent, status, publication)
  select listings.id, event.date, event."monthlyRent", event.status, 'published'
  from jsonb_to_recordset(spaces) as past (number integer, history jsonb)
  join public.listings on slug = 'sample-past-' || past.number,
    jsonb_to_recordset(past.history) as event (date date, "monthlyRent" integer, status text)
  order by event.date;
end
$$;
grant execute on function public.add_sample_past to service_role;
