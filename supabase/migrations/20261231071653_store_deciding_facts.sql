drop trigger note_changed_listing on public.listings;

drop function private.resolve_listings(uuid[]);

drop function private.write_listings(uuid[], boolean);

alter table public.former_listings
  add column stated_facts jsonb not null default '{}'::jsonb;

alter table public.former_listings
  add column text_facts jsonb;

alter table public.import_rows
  add column text_facts jsonb;

alter table public.listings
  add column stated_facts jsonb not null default '{}'::jsonb;

alter table public.listings
  add column text_facts jsonb;

create or replace function private.announce_tour(tour public.tours, by_side text, by_author text default null) returns void
language plpgsql as $$
begin
  if by_side = 'tenant' and (
    select count(*) from public.conversations as talk, private.coming_tour(talk.id)
    where tenant_id = (select tenant_id from public.conversations where id = tour.conversation_id)
  ) >= 16 then
    raise sqlstate 'PT409' using message = 'You have 16 tours coming, which is the most. Cancel one first.';
  end if;
  tour.state := 'booked';
  perform private.store_tour(tour);
  -- Asking for a time needs no other answer, unless it came with a note or a question.
  update public.conversation_events set awaits_answer = false
  where conversation_id = tour.conversation_id and awaits_answer and inquiry_id in (
    select lead.id from public.inquiries as lead where lead.id = conversation_events.inquiry_id and lead.kind = 'tour' and notes is null
      and private.questions_about(lead, (select listing_id from public.conversations where id = tour.conversation_id)) is null
  );
  perform private.note_tour(tour, 'tour-booked', by_side, by_author, format(
    '%s is booked for %s, New York time.', case when tour.seat is null then 'A tour' else 'A place at the open house' end,
    private.tour_time_words(tour.starts_at)
  ));
  perform private.mail_tour(tour, 'booked');
end
$$;

create or replace function private.attach_leads(ids uuid[], verdict text default null) returns void
language plpgsql as $$
declare
  lead public.inquiries;
  tenant uuid;
  copy jsonb;
  conversation uuid;
  landlord uuid;
  touched uuid[] := '{}';
begin
  for lead in select * from public.inquiries where id = any (ids) and kind <> 'advertiser' order by created_at, id loop
    tenant := private.tenant_of(lead.email);
    insert into public.tenant_leads (inquiry_id, tenant_id, verdict, decided_at)
    values (lead.id, tenant, attach_leads.verdict, case when attach_leads.verdict is not null then lead.created_at end);

    for copy in
      select distinct on (asked ->> 'id') asked from jsonb_array_elements(lead.listings) as asked
      union all select null where lead.listings = '[]'
    loop
      select id into conversation from public.conversations
      where tenant_id = tenant and listing_id is not distinct from (copy ->> 'id')::uuid
      order by is_void, last_at desc limit 1 for update;
      if found then
        perform private.return_passed(array[conversation]);
      else
        select landlord_id into landlord from public.handed_landlords
        where landlord_id = (select private.landlord_of((copy ->> 'id')::uuid));
        insert into public.conversations (tenant_id, listing, brand, landlord_id, handed_at, created_at)
        values (tenant, copy - 'questions', lead.brand, landlord, case when landlord is not null then lead.created_at end, lead.created_at)
        returning id into conversation;
      end if;
      perform private.add_event(conversation, 'inquiry', 'tenant', lead => lead.id, moment => lead.created_at);
      touched := touched || conversation;
    end loop;
  end loop;
  perform private.restate(touched);
end
$$;

create or replace function private.conversation_json(talk public.conversations, reader text) returns jsonb
language plpgsql stable set plan_cache_mode = auto as $$
begin
  return jsonb_build_object(
    'id', talk.id, 'brand', talk.brand, 'tenantName', talk.tenant_name, 'stage', talk.stage,
    'leadId', case when reader = 'desk' then talk.inquiry_id end,
    'isSample', (select is_sample from public.tenants where id = talk.tenant_id),
    'isVoid', talk.is_void, 'isOverdue', reader = 'desk' and talk.is_overdue, 'isPurged', talk.purged_at is not null,
    'space', case when talk.listing is not null then jsonb_build_object(
      'id', talk.listing_id, 'address', talk.listing -> 'address', 'unit', talk.listing -> 'unit', 'floor', talk.listing -> 'floor',
      'slug', talk.listing -> 'slug', 'status', 'gone'
    ) || coalesce((
      select jsonb_build_object('slug', slug, 'status', case when is_public then status else 'withdrawn' end)
      from private.shown_listings() as listings where id = talk.listing_id and private.has_page(listings)
    ), '{}') end,
    'landlordName', (select name from public.landlords where id = talk.landlord_id),
    'isHeldBack', talk.landlord_id is not null and talk.shown_to is null,
    'lastAt', case when reader = 'landlord' then talk.shown_at else talk.last_at end,
    'waitingSince', case when reader = 'landlord' then talk.shown_waiting_since else talk.waiting_since end,
    'last', (
      select jsonb_build_object('side', side, 'kind', coalesce(lead.kind, case event.kind when 'message' then 'message' else 'step' end), 'excerpt', left(case
        when lead.id is null then body
        else private.lead_words(lead, talk, reader)
      end, 160))
      from (
        select * from public.conversation_events
        where conversation_id = talk.id and kind not in ('handed', 'returned') and id in (select private.readable_events(talk, reader))
        order by created_at desc, position desc limit 1
      ) as event
      left join public.inquiries as lead on lead.id = event.inquiry_id
    )
  );
end
$$;

create or replace function private.edited_part(field text) returns text
language sql immutable as $$
  select case
    when field in ('building_key', 'space_key', 'origin') then null
    when field = 'status_note' then 'status'
    when field = 'neighborhood_slug' then 'neighborhood'
    when field = 'longitude' then 'latitude'
    when field = 'borough' then 'address'
    when field = 'barred_work' then 'allowed_work'
    else field
  end
$$;

create or replace function private.fact_fields() returns text[]
language sql immutable as $$
  select '{ceiling_height, power, floor_load, door_size, freight, plumbing, airflow, access_hours, noise_rules,
    allowed_work, barred_work, step_free, tenure, included_costs}'::text[]
$$;

create or replace function private.field_columns() returns text[]
language sql stable as $$
  select array_agg(attname::text order by attnum) from pg_catalog.pg_attribute
  where attrelid = 'public.listings'::regclass and attnum > 0 and not attisdropped and attgenerated = ''
    and attname <> all (array[
      'id', 'slug', 'building_id', 'publication', 'merged_into', 'map_latitude', 'map_longitude', 'is_approximate',
      'include_in_comps', 'photos', 'floor_plan', 'sheet_order', 'pinned_until', 'search_text', 'is_sample',
      'is_from_first_import', 'submitted_at', 'updated_at', 'edit_version', 'edition', 'claimed_at', 'stated_facts', 'text_facts'
    ])
$$;

create or replace function private.questions_about(lead public.inquiries, listing uuid) returns text
language sql immutable as $$
  select string_agg(question, E'\n')
  from jsonb_array_elements(lead.listings) as asked, jsonb_array_elements_text(asked -> 'questions') as question
  where asked ->> 'id' = listing::text
$$;

create or replace function private.resolve_listings(listing_ids uuid[], readings jsonb default '{}') returns void
language plpgsql set plan_cache_mode = force_custom_plan as $$
declare
  wanted uuid[] := listing_ids || array(select merged_into from public.listings where merged_into is not null and id = any (listing_ids));
  listed uuid[];
begin
  perform private.follow_claims(wanted);
  perform private.rank_landlords_rows(wanted);
  listed := private.listed_among(wanted);
  perform private.keep_last_status(listed);
  perform private.write_listings(listed, relist => true, readings => readings);

  update public.listings set publication = 'withdrawn', updated_at = now()
  where publication = 'published' and id in (select unnest(wanted) except select unnest(listed));
end
$$;

create or replace function private.resolved_facts(from_text jsonb, stated jsonb) returns jsonb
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

create or replace function private.standing_data(listing uuid) returns jsonb
language sql stable as $$
  select (shown - '{search_text, include_in_comps, back_on, rent_hold, due_on, counted_wait, stated_facts, text_facts, facts}'::text[])
    || (shown -> 'stated_facts')
    || coalesce(case when shown ->> 'rent_hold' is not null then private.stated_rents(listing) end, '{}')
  from cast(private.listings_json(array[listing], with_private_contact => true) -> 0 as jsonb) as shown
$$;

create or replace function private.stated_facts(data jsonb) returns jsonb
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

create or replace function private.text_key(data jsonb) returns text
language sql immutable as $$
  select md5(coalesce(data ->> 'description', '') || coalesce(data ->> 'amenities', ''))
$$;

create or replace function private.write_listings(listing_ids uuid[], relist boolean, readings jsonb default '{}') returns void
-- Under its callers' setting, the triggers and key checks of each row would be planned afresh.
language plpgsql set plan_cache_mode = auto as $$
declare
  copied constant text[] := array_remove(private.field_columns(), 'reduced_rent');
  shown constant text[] := copied || '{reduced_rent, include_in_comps, photos, floor_plan, search_text, building_id, stated_facts}'::text[];
begin
  if listing_ids = '{}' then
    return;
  end if;
  perform private.resolve_buildings(listing_ids);

  execute format($write$
    with won as materialized (
      select * from private.winning_rows($1)
    ), lost_contacts as (
      delete from public.listing_contacts
      where listing_id in (select listing_id from won where jsonb_typeof(data -> 'contact') is distinct from 'object')
      returning listing_id
    ), new_contacts as (
      insert into public.listing_contacts as known (listing_id, name, phone, email, role, company)
      select won.listing_id, contact.*
      from won, jsonb_to_record(nullif(won.data -> 'contact', 'null'))
        as contact (name text, phone text, email text, role text, company text)
      where jsonb_typeof(won.data -> 'contact') = 'object'
      on conflict (listing_id) do update
      set (name, phone, email, role, company) = (excluded.name, excluded.phone, excluded.email, excluded.role, excluded.company)
      where (known.name, known.phone, known.email, known.role, known.company)
        is distinct from (excluded.name, excluded.phone, excluded.email, excluded.role, excluded.company)
      returning listing_id
    )
    insert into public.listings as existing
      (%2$s, text_facts, sheet_order, id, slug, is_sample, is_from_first_import, map_latitude, map_longitude, is_approximate)
    select
      %1$s,
      case when s.reduced_rent < s.monthly_rent then s.reduced_rent end,
      coalesce(s.include_in_comps, true),
      case when s.image_urls = '{}' then '[]' else private.stored_photos(s.image_urls) end,
      case when s.floor_plan_url is not null then private.stored_photos(array[s.floor_plan_url]) -> 0 end,
      coalesce(known.search_text, private.listing_text(s, s.neighborhood, s.neighborhood_slug)),
      building.id,
      case when won.data ?| private.fact_fields() then private.stated_facts(won.data) else '{}' end,
      case when s.description is null and s.amenities = '{}' then '{}' else $3 -> private.text_key(won.data) end,
      won.sheet_order,
      won.listing_id, coalesce(known.slug, private.slug_for(won.listing_id, s.address, s.unit, s.floor, s.neighborhood)),
      won.is_sample, (select private.is_first_import()),
      -- The plainest case of private.place_listing, which is then spared.
      s.latitude, s.longitude, (s.latitude is null or s.longitude is null or building.is_moved)
    from won
    cross join jsonb_populate_record(null::public.listings, private.as_published(won.listing_id, won.data)) as s
    left join lateral (
      select id, edits ? 'latitude' as is_moved from public.buildings where key = won.building_key offset 0
    ) as building on true
    left join lateral (
      select slug, case
        -- Only for a source: after a rollback, an edited listing's text may not be that of its columns.
        when $2 and private.listing_phrase(listings, neighborhood, neighborhood_slug) = private.listing_phrase(s, s.neighborhood, s.neighborhood_slug)
        then nullif(search_text, '')
      end as search_text
      from public.listings where id = won.listing_id offset 0
    ) as known on true
    on conflict (id) do update set
      (%2$s, sheet_order) = (%4$s, excluded.sheet_order),
      text_facts = coalesce(excluded.text_facts, case
        when (existing.description, existing.amenities) is not distinct from (excluded.description, excluded.amenities)
        then existing.text_facts
      end),
      publication = case when $2 and existing.publication = 'withdrawn' then 'published' else existing.publication end,
      updated_at = case
        when not $2 or existing.publication = 'withdrawn' or (%3$s) is distinct from (%4$s)
          or existing.id in (select listing_id from new_contacts) or existing.id in (select listing_id from lost_contacts)
        then now() else existing.updated_at
      end
    $write$,
    private.column_list(copied, 's.'), private.column_list(shown),
    private.column_list(shown, 'existing.'), private.column_list(shown, 'excluded.')
  ) using listing_ids, relist, readings;

  perform private.settle_neighborhoods(array(
    select distinct building_id
    from unnest(listing_ids) as written (id) join public.listings using (id) join public.buildings on buildings.id = building_id
    where listings.neighborhood is distinct from buildings.neighborhood
  ));
end
$$;

create or replace function private.write_staged_rows(writing public.editions, first_position integer, last_position integer)
returns integer
language plpgsql set plan_cache_mode = force_custom_plan as $$
declare
  reordered uuid[];
  written uuid[];
  readings jsonb;
begin
  -- An admin may have added one of these spaces by hand since they were compared.
  update public.import_rows as staged set listing_id = by_hand.listing_id
  from (
    select distinct on (known.listing_id) known.listing_id, arriving.position
    from public.import_rows as arriving join public.source_rows as known using (space_key)
    where run_id = writing.run_id and arriving.position between first_position and last_position
      and arriving.listing_id is null and source_id in (select id from public.sources where is_manual)
      and not exists (select from public.import_rows where run_id = writing.run_id and listing_id = known.listing_id)
    order by known.listing_id, arriving.position
  ) as by_hand
  where run_id = writing.run_id and staged.position = by_hand.position;

  -- A listing has one row in a source, so a corrected space loses its old key.
  with replaced as (
    delete from public.source_rows as known using public.import_rows as staged
    where run_id = writing.run_id and staged.position between first_position and last_position
      and source_id = writing.source_id and known.listing_id = staged.listing_id and known.row_key <> staged.row_key
    returning known.*
  )
  insert into public.former_source_rows (edition, row_key, listing_id, former)
  select writing.id, row_key, listing_id, to_jsonb(replaced) from replaced;

  -- A row that only moved is not a change, but the order of the sheet is the order of the site.
  with differing as materialized (
    select staged.*, to_jsonb(known) as former, (known).listing_id as former_listing,
      coalesce((known).is_listed and (known).data = staged.data, false) as only_moved
    from public.import_rows as staged
    left join lateral (
      select source_rows as known from public.source_rows where source_id = writing.source_id and row_key = staged.row_key offset 0
    ) as found on true
    where run_id = writing.run_id and staged.position between first_position and last_position
      and ((known).is_listed and (known).data = staged.data and (known).position = staged.position) is not true
  ), kept as (
    insert into public.former_source_rows (edition, row_key, listing_id, former)
    select writing.id, row_key, former_listing, former from differing
  ), moved as (
    update public.source_rows as known set position = differing.position from differing
    where only_moved and source_id = writing.source_id and known.row_key = differing.row_key
    returning known.listing_id
  ), upserted as (
    insert into public.source_rows
      (source_id, row_key, listing_id, building_key, floor_key, space_key, position, preference, data, claimed_at)
    select writing.source_id, row_key, coalesce(listing_id, gen_random_uuid()), building_key, floor_key, space_key,
      position, preference, data, claimed_at
    from differing where not only_moved
    on conflict (source_id, row_key) do update set
      (building_key, floor_key, space_key, position, preference, data, claimed_at, is_listed, changed_at) = (
        excluded.building_key, excluded.floor_key, excluded.space_key, excluded.position, excluded.preference,
        excluded.data, excluded.claimed_at, true, now()
      )
    returning listing_id
  )
  select array(select listing_id from moved), array(select listing_id from upserted), (
    select coalesce(jsonb_object_agg(private.text_key(data), text_facts), '{}') from differing
    where not only_moved and text_facts is not null
  ) into reordered, written, readings;

  if reordered <> '{}' then
    update public.listings set sheet_order = won.sheet_order
    from private.winning_rows(reordered) as won where id = won.listing_id and listings.sheet_order <> won.sheet_order;
  end if;
  if written <> '{}' then
    perform private.resolve_listings(written, readings);
  end if;
  return cardinality(reordered || written);
end
$$;

create or replace function public.stage_import_batch(import_id uuid, job_revision integer, rows_before integer, batch jsonb)
returns boolean
language plpgsql set search_path = '' as $$
begin
  update public.import_runs set staged_rows = rows_before + jsonb_array_length(batch -> 'rows')
  where id = import_id and revision = job_revision and state = 'staging' and staged_rows = rows_before;
  if not found then
    return false;
  end if;

  insert into public.import_rows
    (run_id, position, sheet_row, sheet_tab, row_key, building_key, floor_key, space_key, preference, data, text_facts)
  select import_id, position, sheet_row, sheet_tab, row_key, building_key, floor_key, space_key, preference, data, text_facts
  from jsonb_populate_recordset(null::public.import_rows, batch -> 'rows');
  insert into public.import_problems (run_id, kind, sheet_row, sheet_tab, position, heading, message)
  select import_id, kind, sheet_row, sheet_tab, position, heading, message
  from jsonb_populate_recordset(null::public.import_problems, batch -> 'problems')
  on conflict do nothing;
  return true;
end
$$;

create or replace function public.store_text_facts(readings jsonb) returns void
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

create or replace function public.submit_inquiry(form jsonb, listing_ids uuid[], visitor text, hourly_limit integer)
returns uuid
language plpgsql set search_path = '' as $$
declare
  sent public.inquiries := jsonb_populate_record(null::public.inquiries, form);
  stored public.inquiries;
  copies jsonb := private.copy_listings(listing_ids);
begin
  if sent.idempotency_key is not null then
    perform pg_advisory_xact_lock(hashtext('inquiry'), hashtext(sent.idempotency_key));
    select * into stored from public.inquiries where idempotency_key = sent.idempotency_key;
    if found and stored.request_hash = sent.request_hash then
      return stored.id;
    elsif found then
      raise sqlstate 'PT400' using message = 'This Idempotency-Key was already used for a different inquiry.';
    end if;
  end if;

  if jsonb_array_length(copies) <> cardinality(listing_ids) then
    raise sqlstate 'PT400' using hint = 'listingIds', message = case sent.kind
      when 'tour' then 'This space is no longer on the site.'
      else 'A space on your list is no longer on the site. Please remove it and try again.'
    end;
  end if;
  perform public.count_request('inquiry', visitor, hourly_limit, 3600);
  -- Each space's questions are on its copy, so they go wherever it does and nowhere else.
  if form ? 'questions' then
    select jsonb_agg(copy || jsonb_strip_nulls(jsonb_build_object('questions', form -> 'questions' -> listing_ids[place]::text)) order by place)
    into copies from jsonb_array_elements(copies) with ordinality as asked (copy, place);
  end if;

  insert into public.inquiries (
    kind, name, email, phone, company, move_timing, intended_use, tour_times, notes, brand, listings,
    landing_page, referrer, idempotency_key, request_hash
  )
  values (
    sent.kind, sent.name, sent.email, sent.phone, sent.company, sent.move_timing, sent.intended_use,
    coalesce(sent.tour_times, '{}'), sent.notes, sent.brand, copies,
    sent.landing_page, sent.referrer, sent.idempotency_key, sent.request_hash
  )
  returning * into stored;

  if sent.kind in ('listing', 'tour') and form ->> 'visit_id' is not null then
    insert into public.inquiring_visits (visit_id) values ((form ->> 'visit_id')::uuid) on conflict do nothing;
  end if;

  perform private.attach_leads(array[stored.id]);
  perform private.queue_lead_mails(stored);
  return stored.id;
end
$$;

create or replace function public.unread_listings(take integer) returns json
language sql stable set search_path = '' as $$
  select coalesce(json_agg(unread), '[]') from (
    select id, description, amenities from public.listings
    -- What is written to a row of an open edition would reach the former row too, whose text is another.
    where text_facts is null and coalesce(edition <> (select editions.id from public.editions), true)
    order by updated_at desc limit take
  ) as unread
$$;

create index listings_unread on public.listings (updated_at) where text_facts is null;
revoke all on function private.fact_fields() from public;
grant execute on function private.fact_fields() to service_role;
revoke all on function private.questions_about(public.inquiries, uuid) from public;
grant execute on function private.questions_about(public.inquiries, uuid) to service_role;
revoke all on function private.resolve_listings(uuid[], jsonb) from public;
grant execute on function private.resolve_listings(uuid[], jsonb) to service_role;
revoke all on function private.resolved_facts(jsonb, jsonb) from public;
grant execute on function private.resolved_facts(jsonb, jsonb) to service_role;
revoke all on function private.stated_facts(jsonb) from public;
grant execute on function private.stated_facts(jsonb) to service_role;
revoke all on function private.text_key(jsonb) from public;
grant execute on function private.text_key(jsonb) to service_role;
revoke all on function private.write_listings(uuid[], boolean, jsonb) from public;
grant execute on function private.write_listings(uuid[], boolean, jsonb) to service_role;
revoke all on function public.store_text_facts(jsonb) from public;
grant execute on function public.store_text_facts(jsonb) to service_role;
revoke all on function public.unread_listings(integer) from public;
grant execute on function public.unread_listings(integer) to service_role;

alter table public.former_listings
  add column facts jsonb generated always as (
CASE
    when stated_facts = '{}'::jsonb THEN COALESCE(text_facts, '{}'::jsonb)
    ELSE private.resolved_facts(text_facts, stated_facts)
end) stored not null;

alter table public.listings
  add column facts jsonb generated always as (
CASE
    when stated_facts = '{}'::jsonb THEN COALESCE(text_facts, '{}'::jsonb)
    ELSE private.resolved_facts(text_facts, stated_facts)
end) stored not null;

create trigger note_changed_listing after update on public.listings
  for each row when (
    new.is_public and not new.is_sample
    and (old.is_public, old.status, old.rent, old.square_feet, old.type, old.pet_friendly, old.search_text, old.facts)
      is distinct from (new.is_public, new.status, new.rent, new.square_feet, new.type, new.pet_friendly, new.search_text, new.facts)
  )
  execute function private.note_changed_listing();

create or replace function private.changed_fields(listing uuid, stated jsonb, after jsonb, changes_hands boolean) returns setof jsonb
language sql stable as $$
  select coalesce(jsonb_agg(jsonb_build_object(
    'field', key, 'before', before -> key, 'after', after -> key, 'isOverridden', coalesce(key = any (kept), false)
  ) order by key), '[]')
  from (
    select coalesce(stated, '{}') || coalesce(jsonb_object_agg(field, value) filter (where goes), '{}') as before,
      array_agg(field) filter (where not goes) as kept
    from public.listing_overrides, lateral (select changes_hands is true and not private.outlives_landlord(field) as goes) as edit
    where listing_id = listing
  ) as edits, jsonb_object_keys(before || after) as key
  where coalesce(after -> key, 'null') <> coalesce(before -> key, 'null') and key <> 'neighborhood_slug'
    -- A row that was copied from a listing also has the site's own columns, and a sample one has a past.
    and (not (before ?| '{slug, history, pictures}' or after ? 'slug') or key = 'contact' or key = any (private.field_columns() || private.fact_fields()))
$$;

create or replace function private.lead_words(lead public.inquiries, talk public.conversations, reader text) returns text
language sql stable as $$
  select concat_ws(E'\n\n',
    case when reader <> 'landlord' or private.notes_reach(talk.shown_to, lead) then lead.notes end,
    private.questions_about(lead, talk.listing_id)
  )
$$;
revoke all on function private.lead_words(public.inquiries, public.conversations, text) from public;
grant execute on function private.lead_words(public.inquiries, public.conversations, text) to service_role;

create or replace function private.events_json(talk public.conversations, reader text, among uuid[] default null) returns jsonb
language sql stable as $$
  select coalesce(jsonb_agg(jsonb_build_object(
    'id', event.id, 'position', position, 'kind', event.kind, 'side', side, 'createdAt', event.created_at, 'details', details,
    'author', case when reader in ('desk', side) then author end,
    -- The desk may have heard from an earlier landlord of the space too.
    'landlordName', case when side = 'landlord' then (select name from public.landlords where id = event.landlord_id) end,
    'body', case
      when lead.id is null then body
      else private.lead_words(lead, talk, reader)
    end,
    'isWithheld', reader <> 'landlord' and talk.landlord_id is not null and case event.kind
      when 'message' then event.landlord_id is distinct from talk.landlord_id
      when 'inquiry' then lead.notes is not null and not private.notes_reach(talk.landlord_id, lead)
      else false
    end,
    'isShareable', reader = 'desk' and event.kind = 'message' and talk.landlord_id is not null and event.landlord_id is null,
    'inquiry', case when lead.id is not null then jsonb_build_object(
      'id', case when reader <> 'landlord' then lead.id end, 'kind', lead.kind, 'name', lead.name, 'email', lead.email,
      'phone', phone, 'moveTiming', move_timing, 'intendedUse', intended_use, 'tourTimes', tour_times,
      'verdict', verdict, 'isSpam', status = 'spam'
    ) end,
    'attachments', (
      select coalesce(jsonb_agg(jsonb_build_object('id', id, 'name', name, 'size', size) order by created_at), '[]')
      from public.message_attachments where event_id = event.id
    )
  ) order by event.created_at, position), '[]')
  from public.conversation_events as event
  left join public.tenant_leads on tenant_leads.inquiry_id = event.inquiry_id
  left join public.inquiries as lead on lead.id = event.inquiry_id
  where conversation_id = talk.id and event.id in (select private.readable_events(talk, reader))
    and (among is null or event.id = any (among))
$$;
