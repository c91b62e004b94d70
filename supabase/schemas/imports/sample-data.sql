create function public.clear_sample_data() returns boolean
language plpgsql set search_path = '' as $$
begin
  perform private.lock_catalogue();
  delete from public.sources where is_sample;
  if not found then
    return false;
  end if;
  delete from public.inquiries
  where id in (select inquiry_id from public.tenant_leads join public.tenants on tenants.id = tenant_id where is_sample);
  delete from public.shortlist_spaces where (listing ->> 'isSample')::boolean;
  delete from public.listings where is_sample;
  delete from public.buildings where is_sample;
  delete from public.permits where is_sample;
  delete from public.tax_lots where is_sample;
  delete from public.photos where is_sample;
  delete from public.market_rows where is_sample;
  delete from public.market_snapshots where is_sample;
  delete from public.signed_leases where is_sample;
  delete from public.tenants where is_sample;
  delete from public.artists where is_sample;
  delete from public.tour_hosts where is_sample and not exists (select from public.open_houses where host_id = tour_hosts.id);
  delete from public.landlords where is_sample;
  return true;
end
$$;
grant execute on function public.clear_sample_data to service_role;

-- Sample rows bring what a sheet cannot: drawn pictures, a past and pins.
create function private.add_sample_details(source uuid) returns void
language sql as $$
  delete from public.listing_events
  where listing_id in (select listing_id from public.source_rows where source_id = source and is_listed);

  insert into public.listing_events (listing_id, occurred_on, rent, status, publication)
  select listing_id, event.date, event."monthlyRent", event.status, 'published'
  from public.source_rows, jsonb_to_recordset(data -> 'history') as event (date date, "monthlyRent" integer, status text)
  where source_id = source and is_listed
  order by event.date;

  insert into public.photos (source_url, file, width, height, is_sample)
  select picture.url, picture.file, picture.width, picture.height, true
  from public.source_rows, jsonb_to_recordset(data -> 'pictures') as picture (url text, file text, width integer, height integer)
  where source_id = source and is_listed
  on conflict do nothing;

  update public.listings set
    photos = private.stored_photos(image_urls),
    floor_plan = private.stored_photos(array[floor_plan_url]) -> 0,
    pinned_until = (staged.data ->> 'pinned_until')::date,
    submitted_at = ((staged.data #>> '{history,0,date}')::date + time '12:00') at time zone 'America/New_York'
  from public.source_rows as staged
  where staged.source_id = source and is_listed and staged.listing_id = listings.id;
$$;
