create function public.has_real_market_data() returns boolean
language sql stable set search_path = '' as $$
  select exists (select from public.market_snapshots where not is_sample)
    or exists (select from public.signed_leases where not is_sample)
$$;
grant execute on function public.has_real_market_data to service_role;

-- Replaces what an import of this name brought before, whole or not at all. A row that another import holds moves to this one.
-- The planner cannot know how many rows the sheet has, so it is kept from looping over them.
create function public.publish_market_import(kind text, sheet_name text, sheet_rows jsonb, max_removed_share numeric, as_sample boolean)
returns jsonb
language plpgsql set search_path = '' set statement_timeout = '60s' set enable_nestloop = off as $$
declare
  target text := case kind when 'snapshots' then 'market_snapshots' when 'leases' then 'signed_leases' end;
  key_column text := case kind when 'snapshots' then 'snapshot_key' when 'leases' then 'lease_key' end;
  result jsonb;
  outdated uuid[];
  moved uuid[];
begin
  perform private.lock_catalogue();

  execute format($query$
    with arriving as (
      select sheet_row ->> %2$L as key, jsonb_strip_nulls(sheet_row) as data from jsonb_array_elements($1) as sheet_row
    ), held as (
      select id, %2$I as key, import_name = $2 as is_own,
        jsonb_strip_nulls(to_jsonb(held) - '{id,import_name,is_sample,imported_at}'::text[]) as data
      from public.%1$I as held where is_sample = $3
    )
    select
      jsonb_build_object(
        'added', count(*) filter (where held.key is null),
        'changed', count(*) filter (where held.data <> arriving.data),
        'unchanged', count(*) filter (where held.data = arriving.data),
        'removed', count(*) filter (where is_own and arriving.key is null),
        'heldBefore', count(*) filter (where is_own)
      ),
      array_agg(id) filter (where held.data <> arriving.data or (is_own and arriving.key is null)),
      array_agg(id) filter (where held.data = arriving.data and not is_own)
    from arriving full join held on held.key = arriving.key
  $query$, target, key_column) into result, outdated, moved using sheet_rows, sheet_name, as_sample;

  if (result -> 'removed')::integer > (result -> 'heldBefore')::integer * max_removed_share then
    return result || '{"published": false, "sampleCleared": false}';
  end if;
  result := result || jsonb_build_object(
    'published', true,
    'sampleCleared', case when as_sample then false else public.clear_sample_data() end
  );

  execute format('delete from public.%I where id = any ($1)', target) using outdated;
  execute format('update public.%I set import_name = $2 where id = any ($1)', target) using moved, sheet_name;
  execute format($query$
    insert into public.%1$I
    select added.*
    from jsonb_array_elements($1) as sheet_row,
      jsonb_populate_record(null::public.%1$I, sheet_row || $2 || jsonb_build_object('id', gen_random_uuid())) as added
    on conflict (%2$I) do nothing
  $query$, target, key_column)
  using sheet_rows, jsonb_build_object('import_name', sheet_name, 'is_sample', as_sample, 'imported_at', now());
  return result;
end
$$;
grant execute on function public.publish_market_import to service_role;

create function public.market_imports() returns jsonb
language sql stable set search_path = '' as $$
  select coalesce(jsonb_agg(imports order by "importedAt" desc, name), '[]')
  from (
    select kind, import_name as name, is_sample as "isSample", count(*) as "rowCount", max(imported_at) as "importedAt"
    from (
      select 'snapshots' as kind, import_name, is_sample, imported_at from public.market_snapshots
      union all
      select 'leases', import_name, is_sample, imported_at from public.signed_leases
    ) as held
    group by 1, 2, 3
  ) as imports
$$;
grant execute on function public.market_imports to authenticated, service_role;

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
