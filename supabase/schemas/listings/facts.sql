-- The deciding facts. lib/domain/facts reads the words, and these functions store what it found.

-- The keys of a source's row, and the overrides, that state facts. Where two give one fact, the later wins.
create function private.fact_fields() returns text[]
language sql immutable as $$
  select '{ceiling_height, power, floor_load, door_size, freight, plumbing, airflow, access_hours, noise_rules,
    allowed_work, barred_work, step_free, tenure, included_costs}'::text[]
$$;

create function private.stated_facts(data jsonb) returns jsonb
language plpgsql immutable as $$
declare
  stated jsonb := '{}';
  field text;
begin
  foreach field in array private.fact_fields() loop
    if jsonb_typeof(data -> field) = 'object' then
      stated := stated || jsonb_build_object(field, data -> field);
    end if;
  end loop;
  return stated;
end
$$;

-- Columns and edits over the description, as lib/domain/facts/resolve-facts.ts has it. A stated null is unknown.
create function private.resolved_facts(from_text jsonb, stated jsonb) returns jsonb
language plpgsql immutable as $$
declare
  facts jsonb := coalesce(from_text, '{}');
  field text;
begin
  foreach field in array private.fact_fields() loop
    facts := facts || coalesce(stated -> field -> 'facts', '{}');
  end loop;
  return jsonb_strip_nulls(facts);
end
$$;

-- Names a row's description and amenities, so that what was read from them goes to no other text.
create function private.text_key(data jsonb) returns text
language sql immutable as $$
  select md5(coalesce(data ->> 'description', '') || coalesce(data ->> 'amenities', ''))
$$;

-- Listings whose text no import has read: edited, merged or restored ones, and those of earlier releases.
create function public.unread_listings(take integer) returns json
language sql stable set search_path = '' as $$
  select coalesce(json_agg(unread), '[]') from (
    select id, description, amenities from public.listings
    -- What is written to a row of an open edition would reach the former row too, whose text is another.
    where text_facts is null and coalesce(edition <> (select editions.id from public.editions), true)
    order by updated_at desc limit take
  ) as unread
$$;
grant execute on function public.unread_listings to service_role;

-- `readings` are rows of unread_listings, each with its `facts`. One whose text has changed meanwhile is dropped.
create function public.store_text_facts(readings jsonb) returns void
language plpgsql security definer set search_path = '' set plan_cache_mode = force_custom_plan as $$
begin
  perform private.lock_catalogue();
  update public.listings set text_facts = reading.facts
  from jsonb_to_recordset(readings) as reading (id uuid, description text, amenities text[], facts jsonb)
  where listings.id = reading.id and text_facts is null
    and (listings.description, listings.amenities) is not distinct from (reading.description, reading.amenities)
    and coalesce(edition <> (select editions.id from public.editions), true);
end
$$;
grant execute on function public.store_text_facts to service_role;
