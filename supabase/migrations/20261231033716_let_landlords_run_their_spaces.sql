drop trigger refuse_manual_source on public.import_runs;

drop index public.sources_manual;

alter table public.listing_confirmations
  drop constraint listing_confirmations_answered_by_check;

drop function private.managed_listing_json(public.listings);

drop function private.managed_listings(jsonb);

drop function private.manual_source();

drop function private.record_answer(uuid[], text, text);

drop function public.admin_listing(uuid);

drop function public.admin_listing_ids(jsonb, integer);

drop function public.admin_listings(jsonb, text, integer, integer);

drop function public.override_listings(uuid[], jsonb, text[]);

create table public.landlord_photos (
  name uuid primary key,
  landlord_id uuid references public.landlords on delete set null,
  created_at timestamptz not null default now()
);

alter table public.landlord_photos
  enable row level security;

create table public.listing_proposals (
  id uuid primary key default gen_random_uuid(),
  landlord_id uuid not null references public.landlords on delete cascade,
  -- Null for a new space, until it is approved.
  listing_id uuid references public.listings on delete cascade,
  is_new boolean not null default false,
  -- A new space's identity.
  space_key text,
  -- The form's inputs that it changes, and what each said when it was typed over.
  typed jsonb not null default '{}',
  replaced jsonb not null default '{}',
  -- The parts of the listing that it hands back to the sheet.
  released text[] not null default '{}',
  rent_change text not null default 'correction' check (rent_change in ('correction', 'price')),
  puts_back boolean not null default false,
  state text not null default 'waiting' check (state in ('waiting', 'approved', 'declined')),
  reason text,
  -- No reference, since a change outlives the account of whoever sent it.
  sent_by uuid not null,
  sent_at timestamptz not null default now(),
  decided_at timestamptz,
  version integer not null default 1
);

alter table public.listing_proposals
  enable row level security;

alter table public.listing_overrides
  add column by_landlord boolean not null default false;

alter table public.shelved_overrides
  add column by_landlord boolean not null default false;

create or replace function private.add_by_hand(
  new_id uuid, space jsonb, edits jsonb, pictures jsonb, landlord uuid default null, member uuid default null
) returns jsonb
language plpgsql as $$
declare
  -- What the sample landlord adds is sample data too.
  prefix constant text := private.key_prefix(landlord);
  same public.listings;
  target uuid;
  source uuid;
  sample_cleared boolean := false;
begin
  perform private.lock_catalogue();
  select listing_id into target from public.source_rows
  where row_key = 'id:' || new_id and source_id in (select id from public.sources where is_manual);

  if target is null then
    select * into same from public.listing_of_space(prefix || (space ->> 'space_key'));
    if same.publication = 'deleted' then
      raise sqlstate 'PT409' using hint = 'unit',
        message = 'This space was deleted. Restore it from the Deleted tab of Listings, or give another suite or floor.';
    elsif same.publication <> 'withdrawn' and (same.status = 'leased' and space #>> '{data, status}' <> 'leased') is not true then
      raise sqlstate 'PT409' using hint = 'unit',
        message = 'This space is already listed. Edit that listing, or give another suite or floor.';
    end if;

    target := coalesce(same.id, new_id);
    if prefix = '' then
      sample_cleared := public.clear_sample_data();
    end if;
    perform private.record_pictures(pictures);
    source := private.manual_source(landlord);

    -- Between two landlords the new claim shelves the edits, which return if the former one's row speaks again.
    delete from public.listing_overrides where listing_id = target and private.landlord_of(target) is not distinct from landlord;
    delete from public.source_rows where listing_id = target and source_id = source;
    insert into public.source_rows
      (source_id, row_key, listing_id, building_key, floor_key, space_key, position, preference, data, claimed_at)
    values (
      source, 'id:' || new_id, target,
      prefix || (space ->> 'building_key'), space ->> 'floor_key', prefix || (space ->> 'space_key'), 9999, -1, space -> 'data',
      case when same.id is null then 'epoch' else now() end
    );
    perform private.resolve_listings(array[target]);
    -- What was typed outlives a sheet that lists the space later.
    perform public.override_listings(
      array[target], case when landlord is null then edits else edits || '{"pinned_until": null}' end, member => member
    );
  end if;

  return (select jsonb_build_object('id', id, 'sampleCleared', sample_cleared) from public.listings where id = target);
end
$$;

create or replace function private.decide_proposal(proposal uuid, seen_version integer, decision text, why text) returns public.listing_proposals
language plpgsql as $$
declare
  period constant interval := '2 minutes';
  since constant timestamptz := date_bin(period, now(), 'epoch');
  decided public.listing_proposals;
begin
  perform private.refuse_non_admin();
  perform private.lock_catalogue();
  update public.listing_proposals set (state, reason, decided_at) = (decision, why, now())
  where id = proposal and state = 'waiting' and version = seen_version returning * into decided;
  if not found then
    raise sqlstate 'PT409' using message = 'This change has since been amended, cancelled or decided. Reload the page to see it as it is.';
  end if;

  insert into public.jobs (kind, key, payload, run_at)
  select 'mail', format('changes-decided:%s:%s', user_id, extract(epoch from since)::bigint),
    jsonb_build_object('template', 'changes-decided', 'userId', user_id, 'since', since, 'until', since + period),
    -- Late enough for a decision that was begun in the period to have been committed.
    since + period + interval '10 seconds'
  from public.landlord_members
  where landlord_id = decided.landlord_id and (
    user_id = decided.sent_by
    or not exists (select from public.landlord_members where user_id = decided.sent_by and landlord_id = decided.landlord_id)
  )
  on conflict (key) do nothing;
  return decided;
end
$$;

create or replace function private.drop_proposed_returns(listing_ids uuid[], with_status boolean default false) returns void
language sql as $$
  update public.listing_proposals set
    puts_back = false,
    typed = case when with_status then typed - '{status, statusNote}'::text[] else typed end,
    released = case when with_status then array_remove(released, 'status') else released end
  where listing_id = any (listing_ids) and state <> 'approved'
    and (puts_back or with_status and (typed ? 'status' or 'status' = any (released)));
  delete from public.listing_proposals
  where listing_id = any (listing_ids) and state <> 'approved' and not puts_back and typed = '{}' and released = '{}';
$$;

create or replace function private.follow_claims(listing_ids uuid[]) returns void
language plpgsql set plan_cache_mode = force_custom_plan as $$
declare
  claimed constant uuid[] := array(
    select id from public.listings where claimed_at > 'epoch' and id in (select unnest(listing_ids))
    union
    select listing_id from public.source_rows where claimed_at > 'epoch' and listing_id in (select unnest(listing_ids))
  );
begin
  if claimed = '{}' then
    return;
  end if;

  -- No sheet would ever withdraw what was typed in for the earlier landlord.
  update public.source_rows as by_hand set is_listed = is_displaced, is_displaced = is_listed
  where source_id in (select id from public.sources where is_manual) and listing_id = any (claimed)
    and case
      when exists (select from public.source_rows where listing_id = by_hand.listing_id and claimed_at > by_hand.changed_at)
      then is_listed else is_displaced
    end;

  with passed as materialized (
    select id, listings.claimed_at as former_claim, speaking.claimed_at as claim
    from public.listings, lateral (
      select claimed_at from public.source_rows where listing_id = listings.id
      order by is_listed desc, case when is_listed then claimed_at end desc, changed_at desc limit 1
    ) as speaking
    where id = any (claimed) and listings.claimed_at <> speaking.claimed_at
  ), taken as (
    delete from public.listing_overrides using passed where listing_id = id and not private.outlives_landlord(field)
    returning listing_id, former_claim, field, value, edited_by, edited_at, by_landlord
  ), shelved as (
    insert into public.shelved_overrides (listing_id, claimed_at, field, value, edited_by, edited_at, by_landlord) select * from taken
  )
  update public.listings set claimed_at = claim from passed where listings.id = passed.id;

  with returned as (
    delete from public.shelved_overrides as shelved using public.listings
    where id = listing_id and id = any (claimed) and listings.claimed_at = shelved.claimed_at
    returning listing_id, field, value, edited_by, edited_at, by_landlord
  )
  insert into public.listing_overrides (listing_id, field, value, edited_by, edited_at, by_landlord) select * from returned;
end
$$;

create or replace function private.hand_spaces_to_desk() returns trigger
language plpgsql security definer set search_path = '' as $$
declare
  theirs constant uuid := (select id from public.sources where is_manual and landlord_id = old.id);
  desks uuid;
begin
  if theirs is not null then
    perform private.lock_catalogue();
    desks := private.manual_source();
    delete from public.source_rows where source_id = desks and row_key in (select row_key from public.source_rows where source_id = theirs);
    update public.source_rows set (source_id, preference) = (desks, -1) where source_id = theirs;
    update public.listing_overrides set value = to_jsonb(desks) where field = 'withdrawn_from' and value = to_jsonb(theirs);
    delete from public.sources where id = theirs;
  end if;
  return old;
end
$$;

create or replace function private.ids_of(landlord uuid) returns uuid[]
language sql stable strict as $$
  select array(select private.listings_of(landlord))
$$;

create or replace function private.is_held_back(listing uuid) returns boolean
language sql stable as $$
  select exists (
    select from public.listing_overrides
    join public.sources as withdrawn_from on to_jsonb(withdrawn_from.id) = value
    cross join private.best_rows(array[listing]) as best
    join public.sources as speaking on speaking.id = best.source_id
    where listing_overrides.listing_id = listing and field = 'withdrawn_from'
      and (speaking.id = withdrawn_from.id or speaking.landlord_id = withdrawn_from.landlord_id)
  )
$$;

create or replace function private.keep_last_status(listing_ids uuid[]) returns void
language sql set plan_cache_mode = force_custom_plan as $$
  update public.source_rows as by_hand
  set data = by_hand.data || jsonb_build_object('status', gone.data -> 'status', 'status_note', gone.data -> 'status_note')
  from (
    select distinct on (listing_id) listing_id, source_id, data, changed_at, claimed_at from public.source_rows
    where not is_listed and listing_id in (select unnest(listing_ids)) order by listing_id, changed_at desc
  ) as gone
  join public.sources as sheet on sheet.id = gone.source_id
  where by_hand.source_id in (select id from public.sources where is_manual and (landlord_id is null or landlord_id = sheet.landlord_id))
    and by_hand.listing_id = gone.listing_id
    and by_hand.claimed_at = gone.claimed_at and by_hand.changed_at < gone.changed_at
    and gone.data ->> 'status' <> by_hand.data ->> 'status'
$$;

create or replace function private.key_prefix(landlord uuid) returns text
language sql stable as $$
  select coalesce((select 'sample:' from public.landlords where id = landlord and is_sample), '')
$$;

create or replace function private.lacks(listing public.listings) returns text[]
language sql immutable as $$
  select array_remove(array[
    case when listing.rent is null and listing.rent_hold is null then 'rent' end,
    case when listing.square_feet is null then 'size' end,
    case when listing.neighborhood is null then 'neighborhood' end,
    case when not listing.has_photo then 'images' end,
    case when listing.status = 'coming-soon' and listing.available_date is null then 'availableDate' end,
    case when listing.lease_term is null then 'leaseTerm' end,
    case when listing.amenities = '{}' then 'amenities' end,
    case when listing.pet_friendly is null then 'petFriendly' end
  ], null)
$$;

create or replace function private.landlord_of_member(member uuid) returns public.landlords
language plpgsql as $$
declare
  landlord public.landlords;
begin
  -- The lock holds the review switch still until the change is stored.
  select landlords.* into landlord from public.landlords join public.landlord_members on landlord_id = landlords.id
  where user_id = member for share of landlords;
  if not found then
    raise sqlstate 'PT403' using message = 'Your access to this workspace has ended.';
  end if;
  return landlord;
end
$$;

create or replace function private.list_again(listing_ids uuid[]) returns void
language plpgsql set plan_cache_mode = force_custom_plan as $$
begin
  delete from public.listing_overrides where listing_id = any (listing_ids) and field = 'withdrawn_from';
  perform private.keep_by_hand(
    array(select unnest(listing_ids) except select unnest(private.listed_among(listing_ids))), listed => true
  );
end
$$;

create or replace function private.listed_among(listing_ids uuid[]) returns uuid[]
language sql stable set plan_cache_mode = force_custom_plan as $$
  select array(
    select listing_id from public.source_rows where is_listed and listing_id in (select unnest(listing_ids))
    union
    select merged_into from public.listings join public.source_rows on listing_id = id
    where is_listed and merged_into in (select unnest(listing_ids))
    except
    select listing_id from (
      select listing_id from public.listing_overrides where field = 'withdrawn_from' and listing_id in (select unnest(listing_ids))
      offset 0
    ) as withdrawn
    where private.is_held_back(listing_id)
  )
$$;

create or replace function private.listing_to_edit(wanted uuid, landlord uuid) returns jsonb
language plpgsql stable as $$
begin
  return (
    select private.managed_listing_json(listings, landlord) || jsonb_build_object(
      'dueOn', due_on,
      'rentChanges', (
        select coalesce(jsonb_agg(jsonb_build_object(
          'id', id, 'date', occurred_on, 'before', rent_before, 'after', rent, 'isCorrection', is_correction
        ) order by id desc), '[]')
        from private.rent_changes(wanted) where landlord is null and rent_before is not null and rent is not null
          and id in (select id from private.shown_states() where listing_id = wanted)
      ),
      'buildingId', building_id,
      'landlord', (select jsonb_build_object('id', id, 'name', name) from public.landlords where id = private.landlord_of(wanted)),
      'sheet', (select name from public.sources where id = best.source_id and not is_manual),
      'stated', coalesce(best.data, private.standing_data(wanted)),
      'overrides', (
        select coalesce(jsonb_object_agg(field, jsonb_build_object(
          'value', value, 'at', edited_at, 'byLandlord', by_landlord, 'by', case
            when landlord is null then (select email from auth.users where users.id = edited_by)
            when by_landlord then (select email from public.landlord_members where user_id = edited_by and landlord_id = landlord)
            when edited_by is not null then 'the leasing desk'
          end
        )), '{}')
        from public.listing_overrides where listing_id = wanted and (landlord is null or field <> 'origin')
      ),
      'pictures', (
        select coalesce(jsonb_object_agg(url, jsonb_build_object(
          'photo', private.stored_photos(array[url]) -> 0,
          'failure', (select last_error from public.jobs where key = 'photo:' || md5(url) and state = 'failed')
        )), '{}')
        from unnest(image_urls || floor_plan_url) as url where url is not null
      ),
      'mergedInto', (select private.managed_listing_json(kept) from private.shown_listings() as kept where kept.id = listings.merged_into),
      'duplicates', (
        select coalesce(jsonb_agg(private.managed_listing_json(merged)), '[]')
        from private.shown_listings() as merged where merged.merged_into = wanted and landlord is null
      )
    )
    from private.shown_listings() as listings left join private.best_rows(array[wanted], as_shown => true) as best on true
    where id = wanted and (landlord is null or private.landlord_of(wanted) = landlord)
  );
end
$$;

create or replace function private.managed_listing_json(listing public.listings, landlord uuid default null) returns jsonb
language sql stable as $$
  select jsonb_build_object(
    'id', listing.id, 'slug', listing.slug, 'address', listing.address, 'unit', listing.unit, 'floor', listing.floor,
    'neighborhood', listing.neighborhood, 'borough', listing.borough, 'rent', listing.rent, 'squareFeet', listing.square_feet,
    'status', listing.status, 'publication', listing.publication, 'isFeatured', listing.featured_level > 0,
    'pinnedUntil', listing.pinned_until, 'photo', listing.photos -> 0, 'photoCount', jsonb_array_length(listing.photos),
    'isSample', listing.is_sample, 'updatedAt', listing.updated_at, 'firstSeen', private.new_york_date(listing.submitted_at),
    'version', listing.edit_version, 'heldRents', case when listing.rent_hold is not null then private.stated_rents(listing.id) end,
    'confirmedOn', (
      select private.new_york_date(answered_at) from public.listing_confirmations where listing_id = listing.id and answer = 'available'
    ),
    'isEdited', exists (select from public.listing_overrides where listing_id = listing.id and field <> 'include_in_comps')
      and exists (select from private.shown_source_rows() join public.sources on id = source_id where listing_id = listing.id and not is_manual),
    'sources', array(
      select case when is_manual and landlord is not null then 'Added by hand' else name end
      from private.shown_source_rows() join public.sources on id = source_id
      where listing_id = listing.id and is_listed and (landlord is null or landlord_id = landlord) order by name
    ),
    'isInReview', exists (
      select from public.listing_proposals
      where listing_id = listing.id and state = 'waiting' and (landlord is null or landlord_id = landlord)
    ),
    'lacks', case when private.is_on_market(listing) then private.lacks(listing) else '{}' end
  )
$$;

create or replace function private.managed_listings(filters jsonb, among uuid[] default null) returns setof public.listings
language sql stable as $$
  select * from private.shown_listings() as listings
  where (among is null or id = any (among))
    and (not filters ? 'status' or coalesce(status, 'unread') = filters ->> 'status')
    and (not filters ? 'borough' or borough = filters ->> 'borough')
    and (not filters ? 'building' or building_id = (filters ->> 'building')::uuid)
    and (not filters ? 'source' or id in (select listing_id from private.shown_source_rows() where source_id = (filters ->> 'source')::uuid))
    and case filters ->> 'only'
      when 'featured' then featured_level > 0
      when 'pinned' then pinned_until >= private.new_york_date(now())
      when 'no-photo' then not has_photo
      when 'no-rent' then rent is null
      when 'held-rent' then rent_hold is not null and status is distinct from 'leased'
      when 'edited' then id in (select listing_id from public.listing_overrides where field <> 'include_in_comps')
      when 'stale' then id in (select id from private.stale_listings((filters ->> 'staleDays')::integer))
      when 'incomplete' then private.is_on_market(listings) and private.lacks(listings) <> '{}'
      else true
    end
    and (not filters ? 'q' or (
      search_text like (private.search_patterns(filters ->> 'q'))[1]
      and search_text like all (private.search_patterns(filters ->> 'q'))
    ))
$$;

create or replace function private.managing_landlord(as_member boolean) returns uuid
language plpgsql stable as $$
begin
  if as_member is not true then
    perform private.require_listing_admin();
    return null;
  elsif public.my_landlord() is null then
    raise sqlstate 'PT403' using message = 'Only a landlord can do that.';
  end if;
  return public.my_landlord();
end
$$;

create or replace function private.manual_source(landlord uuid default null) returns uuid
language sql as $$
  insert into public.sources (name, is_manual, landlord_id, is_sample)
  select coalesce(name || ' (added by hand, ' || left(id::text, 8) || ')', '(added by hand)'), true, id, is_sample is true
  from (select) as one left join public.landlords on id = landlord
  on conflict (landlord_id) where is_manual do update set imported_at = now()
  returning id
$$;

create or replace function private.mark_leased(listing_ids uuid[], member uuid) returns integer
language plpgsql set plan_cache_mode = force_custom_plan as $$
declare
  unleased constant uuid[] := array(select id from public.listings where id = any (listing_ids) and status is distinct from 'leased');
begin
  perform private.record_answer(unleased, 'leased', 'landlord', member);
  -- That passes over the withdrawn and the hidden.
  perform public.override_listings(
    array(select id from public.listings where id = any (unleased) and status is distinct from 'leased'),
    '{"status": "leased", "status_note": null}', member => member
  );
  return cardinality(unleased);
end
$$;

create or replace function private.outdate_proposals() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  if exists (select from public.listing_proposals where listing_id = new.id) then
    perform private.drop_proposed_returns(array[new.id], with_status => new.status = 'leased' and old.status is distinct from 'leased');
  end if;
  return null;
end
$$;

create or replace function private.photos_in_use() returns table (file text)
language sql stable as $$
  with links as materialized (
    select url from public.source_rows,
      jsonb_array_elements_text(data -> 'image_urls' || jsonb_build_array(data -> 'floor_plan_url')) as url
    union
    select url from public.former_source_rows,
      jsonb_array_elements_text(former #> '{data, image_urls}' || jsonb_build_array(former #> '{data, floor_plan_url}')) as url
    union
    select unnest(image_urls || floor_plan_url) from public.listings
  ), texts (content) as (
    select url from links where url like '%/photos/%'
    union all select value::text from public.listing_overrides
    union all select value::text from public.shelved_overrides
    union all select typed::text from public.listing_proposals
    union all select photo::text from public.buildings
    union all select articles::text from public.articles
    union all select courses::text from public.courses
    union all select artists::text from public.artists
    union all select chatbot_faqs::text from public.chatbot_faqs
    union all select setting_value::text from public.admin_settings
    union all select inquiries.listings::text from public.inquiries
    union all select listing::text from public.applications
  )
  select photos.file from links join public.photos on source_url = url
  union
  select found[1] from texts, regexp_matches(content, '[0-9a-f]{32}', 'g') as found
$$;

create or replace function private.propose_return(landlord uuid, listing_ids uuid[], member uuid) returns void
language plpgsql as $$
begin
  perform private.refuse_taken_space(landlord, private.space_key_of(id), id) from unnest(listing_ids) as id;
  insert into public.listing_proposals as known (landlord_id, listing_id, puts_back, sent_by)
  select landlord, id, true, member from unnest(listing_ids) as id
  on conflict (listing_id, landlord_id) where state = 'waiting'
  do update set (puts_back, sent_by, sent_at) = (true, member, now()) where not known.puts_back;
  if found then
    perform private.tell_desk_of_reviews();
  end if;
end
$$;

create or replace function private.publish_change(change public.listing_proposals, plan jsonb) returns uuid
language plpgsql as $$
declare
  listing uuid := change.listing_id;
  was_on_market boolean;
begin
  if change.is_new then
    perform private.refuse_known_space(change.landlord_id, change.space_key, null);
    listing := private.add_by_hand(change.id, plan -> 'space', plan -> 'edits', plan -> 'pictures', change.landlord_id, change.sent_by) ->> 'id';
    -- What was said of an earlier landlord's offer is not said of this one.
    delete from public.listing_confirmations where listing_id = listing;
    return listing;
  end if;

  perform private.refuse_unless_theirs(change.landlord_id, array[listing]);
  perform private.refuse_known_space(change.landlord_id, plan #>> '{changes, space_key}', listing);
  was_on_market := (select private.is_on_market(listings) from public.listings where id = listing);
  perform private.record_pictures(plan -> 'pictures');
  if change.typed ->> 'status' = 'leased' then
    perform private.mark_leased(array[listing], change.sent_by);
  end if;
  perform set_config('catalogue.rent_change', change.rent_change, true);
  perform public.override_listings(array[listing], plan -> 'changes', private.text_array(plan -> 'released'), change.sent_by);

  if change.puts_back then
    perform private.return_to_market(change.landlord_id, array[listing], change.sent_by);
  elsif not was_on_market and (select private.is_on_market(listings) from public.listings where id = listing) then
    perform private.refuse_taken_space(change.landlord_id, private.space_key_of(listing), listing);
    perform private.record_answer(array[listing], 'available', 'landlord');
  end if;
  return listing;
end
$$;

create or replace function private.rank_landlords_rows(listing_ids uuid[]) returns void
language sql set plan_cache_mode = force_custom_plan as $$
  update public.source_rows set preference = ranked.preference
  from (
    select source_id, row_key, case
      when exists (
        select from public.source_rows as own join public.sources as sheet on sheet.id = own.source_id
        where own.listing_id = by_hand.listing_id and own.is_listed and not sheet.is_manual and sheet.landlord_id = sources.landlord_id
      ) then -1 else 100
    end as preference
    from public.source_rows as by_hand join public.sources on id = source_id
    where is_manual and landlord_id is not null and listing_id in (select unnest(listing_ids))
  ) as ranked
  where (source_rows.source_id, source_rows.row_key) = (ranked.source_id, ranked.row_key) and source_rows.preference <> ranked.preference
$$;

create or replace function private.record_answer(listing_ids uuid[], given text, given_by text, member uuid default null) returns integer
language plpgsql set plan_cache_mode = force_custom_plan as $$
declare
  answered uuid[];
begin
  perform private.lock_catalogue();
  with recorded as (
    insert into public.listing_confirmations (listing_id, answer, answered_by, status_before)
    select id, given, given_by, status from public.listings where id = any (listing_ids) and private.is_on_market(listings)
    on conflict (listing_id) do update set
      (answer, answered_by, answered_at, status_before) = (given, given_by, now(), excluded.status_before)
    returning listing_id
  )
  select array_agg(listing_id) into answered from recorded;

  if given = 'leased' and answered is not null then
    perform public.override_listings(answered, '{"status": "leased", "status_note": null}', member => member);
  end if;
  return coalesce(cardinality(answered), 0);
end
$$;

create or replace function private.record_pictures(pictures jsonb) returns void
language sql as $$
  insert into public.photos (source_url, file, width, height)
  select * from jsonb_to_recordset(pictures) as picture (url text, file text, width integer, height integer)
  on conflict do nothing
$$;

create or replace function private.refuse_known_space(landlord uuid, wanted_key text, own_listing uuid) returns void
language plpgsql stable as $$
declare
  own public.listings;
begin
  if wanted_key is null or wanted_key = private.space_key_of(own_listing) then
    return;
  end if;
  perform private.refuse_taken_space(landlord, wanted_key, own_listing);
  select * into own from public.listings_of_space(wanted_key)
  where id is distinct from own_listing and private.landlord_of(id) = landlord limit 1;
  if found then
    raise sqlstate 'PT409' using hint = 'unit', message = case
      when own.publication = 'deleted' then 'The leasing desk removed this space from the site. Ask them to restore it'
      when own.publication = 'withdrawn' then 'This space is among your withdrawn ones. Put that back on the market'
      when own.status = 'leased' then 'This space is among your leased ones. Put that back on the market'
      else 'This space is already one of yours. Edit that one'
    end || ', or give another suite or floor.';
  end if;
end
$$;

create or replace function private.refuse_manual_source() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  if new.source_name = '(added by hand)' or exists (select from public.sources where is_manual and name = new.source_name) then
    raise sqlstate 'PT409' using message = 'That source name belongs to the listings added by hand. Choose another.';
  end if;
  return new;
end
$$;

create or replace function private.refuse_taken_space(landlord uuid, wanted_key text, own_listing uuid default null) returns void
language plpgsql stable as $$
begin
  if exists (
    select from public.listings_of_space(wanted_key)
    where id is distinct from own_listing and private.landlord_of(id) is distinct from landlord
      and (publication = 'deleted' or publication = 'published' and status is distinct from 'leased')
  ) then
    raise sqlstate 'PT409' using hint = 'unit',
      message = 'The site already has this space from someone else. Check the suite and floor, or ask the leasing desk to hand it over.';
  end if;
end
$$;

create or replace function private.refuse_unless_theirs(landlord uuid, listing_ids uuid[]) returns void
language plpgsql stable set plan_cache_mode = force_custom_plan as $$
begin
  if exists (
    select from unnest(listing_ids) as wanted (id) left join public.listings using (id)
    where (publication in ('published', 'withdrawn') and private.landlord_of(id) = landlord) is not true
  ) then
    raise sqlstate 'PT404' using message = 'This space is no longer one that this landlord lists. Reload the page.';
  end if;
end
$$;

create or replace function private.resolve_listings(listing_ids uuid[]) returns void
language plpgsql set plan_cache_mode = force_custom_plan as $$
declare
  wanted uuid[] := listing_ids || array(select merged_into from public.listings where merged_into is not null and id = any (listing_ids));
  listed uuid[];
begin
  perform private.follow_claims(wanted);
  perform private.rank_landlords_rows(wanted);
  listed := private.listed_among(wanted);
  perform private.keep_last_status(listed);
  perform private.write_listings(listed, relist => true);

  update public.listings set publication = 'withdrawn', updated_at = now()
  where publication = 'published' and id in (select unnest(wanted) except select unnest(listed));
end
$$;

create or replace function private.return_to_market(landlord uuid, listing_ids uuid[], member uuid) returns void
language plpgsql set plan_cache_mode = force_custom_plan as $$
declare
  withdrawn constant uuid[] := array(select id from public.listings where id = any (listing_ids) and publication = 'withdrawn');
  returning_as record;
begin
  perform private.refuse_taken_space(landlord, private.space_key_of(id), id) from unnest(listing_ids) as id;
  perform private.list_again(withdrawn);

  -- Statuses come first, so that the history has one return to the market.
  for returning_as in
    select earlier, best.data ->> 'status' is not distinct from earlier as is_as_stated, array_agg(best.listing_id) as ids
    from private.best_rows(listing_ids) as best
    join private.winning_rows(listing_ids) as won using (listing_id)
    left join public.listing_confirmations as said on said.listing_id = best.listing_id and answer = 'leased',
      coalesce(status_before, 'available') as earlier
    where won.data ->> 'status' = 'leased' group by 1, 2
  loop
    perform public.override_listings(
      returning_as.ids,
      case when returning_as.is_as_stated then '{}' else jsonb_build_object('status', returning_as.earlier, 'status_note', null) end,
      '{status, status_note}', member
    );
  end loop;

  perform private.resolve_listings(withdrawn);
  update public.listings set edit_version = edit_version + 1 where id = any (withdrawn);
  perform private.record_answer(listing_ids, 'available', 'landlord');
end
$$;

create or replace function private.settle_neighborhoods(building_ids uuid[]) returns void
language plpgsql set plan_cache_mode = force_custom_plan as $$
begin
  if building_ids = '{}' then
    return;
  end if;

  with votes as (
    select building_id, won.data ->> 'neighborhood' as name, won.data ->> 'neighborhood_slug' as slug,
      max(edit.edited_at) filter (where publication = 'published') as chosen_at,
      count(*) filter (where publication = 'published') as spaces, min(won.sheet_order) as first_row
    from private.winning_rows(array(select id from public.listings where building_id = any (building_ids))) as won
    join public.listings on listings.id = won.listing_id
    left join public.listing_overrides as edit on edit.listing_id = won.listing_id and field = 'neighborhood'
      -- A landlord's edit is only a vote, since the building may have others' spaces.
      and not by_landlord
      -- A space that was added by hand has an edit that only repeats its row.
      and not exists (select from public.source_rows where source_rows.listing_id = edit.listing_id and data -> 'neighborhood' = edit.value)
    where won.data ->> 'neighborhood' is not null
    group by 1, 2, 3
  )
  -- An edit of the building that stays is put back by keep_building_edits.
  update public.buildings set
    neighborhood = winner.name,
    neighborhood_slug = winner.slug,
    edits = case when chosen_at > edited_at then edits - '{neighborhood, neighborhood_slug}'::text[] else edits end
  from (
    select distinct on (building_id) * from votes order by building_id, chosen_at desc nulls last, spaces desc, first_row, name
  ) as winner
  where id = winner.building_id and neighborhood is distinct from winner.name;

  update public.listings set
    neighborhood = buildings.neighborhood,
    neighborhood_slug = buildings.neighborhood_slug,
    search_text = private.listing_text(listings, buildings.neighborhood, buildings.neighborhood_slug)
  from public.buildings
  where buildings.id = building_id and building_id = any (building_ids)
    and listings.neighborhood is distinct from buildings.neighborhood;
end
$$;

create or replace function private.space_key_of(listing uuid) returns text
language sql stable as $$
  select coalesce(
    (select value #>> '{}' from public.listing_overrides where listing_id = listing and field = 'space_key'),
    (select space_key from public.source_rows where listing_id = listing order by space_key like 'id:%', changed_at desc limit 1)
  )
$$;

create or replace function private.tell_desk_of_reviews() returns void
language sql as $$
  insert into public.jobs (kind, key, payload, run_at)
  select 'mail', mail.key, '{"template": "reviews-waiting"}', greatest(hour, now())
  from unnest(array[date_trunc('hour', now()), date_trunc('hour', now()) + interval '1 hour']) as hour,
    concat('reviews-waiting:', extract(epoch from hour)::bigint) as mail (key)
  where not exists (select from public.jobs where jobs.key = mail.key and (attempts > 0 or state <> 'waiting'))
  order by hour limit 1
  on conflict (key) do nothing
$$;

create or replace function private.withdraw_spaces(listing_ids uuid[], member uuid) returns integer
language plpgsql set plan_cache_mode = force_custom_plan as $$
declare
  published constant uuid[] := array(select id from public.listings where id = any (listing_ids) and publication = 'published');
begin
  -- The override holds it back from their sheets. A row that was added by hand leaves too, so that another landlord can claim it.
  with speaking as materialized (
    select listing_id, source_id, is_manual and not exists (
      select from public.source_rows as other
      where other.listing_id = any (private.with_duplicates(best.listing_id)) and other.is_listed
        and (other.source_id, other.listing_id) <> (best.source_id, best.listing_id)
    ) as is_only_by_hand
    from private.best_rows(published) as best join public.sources on id = source_id
  ), unlisted as (
    update public.source_rows set is_listed = false, changed_at = now()
    where (listing_id, source_id) in (select listing_id, source_id from speaking where is_only_by_hand)
  )
  insert into public.listing_overrides (listing_id, field, value, edited_by, by_landlord)
  select listing_id, 'withdrawn_from', to_jsonb(source_id), member, true from speaking
  on conflict (listing_id, field) do update set (value, edited_by, edited_at) = (excluded.value, excluded.edited_by, now());

  perform private.resolve_listings(published);
  update public.listings set edit_version = edit_version + 1 where id = any (published);
  return cardinality(published);
end
$$;

create or replace function private.write_staged_rows(writing public.editions, first_position integer, last_position integer)
returns integer
language plpgsql set plan_cache_mode = force_custom_plan as $$
declare
  reordered uuid[];
  written uuid[];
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
  select array(select listing_id from moved), array(select listing_id from upserted) into reordered, written;

  if reordered <> '{}' then
    update public.listings set sheet_order = won.sheet_order
    from private.winning_rows(reordered) as won where id = won.listing_id and listings.sheet_order <> won.sheet_order;
  end if;
  if written <> '{}' then
    perform private.resolve_listings(written);
  end if;
  return cardinality(reordered || written);
end
$$;

create or replace function public.admin_listing(wanted uuid, as_member boolean default false) returns jsonb
language sql stable security definer set search_path = '' as $$
  select private.listing_to_edit(wanted, private.managing_landlord(as_member))
$$;

create or replace function public.admin_listing_ids(filters jsonb, take integer, as_member boolean default false) returns uuid[]
language plpgsql stable security definer set search_path = '' set plan_cache_mode = force_custom_plan as $$
declare
  among constant uuid[] := private.ids_of(private.managing_landlord(as_member));
begin
  return array(select id from private.managed_listings(filters, among) where publication = filters ->> 'publication' limit take);
end
$$;

create or replace function public.admin_listings(filters jsonb, sort text, skip integer, take integer, as_member boolean default false) returns jsonb
language plpgsql stable security definer set search_path = '' as $$
declare
  landlord constant uuid := private.managing_landlord(as_member);
  result jsonb;
begin
  execute format($query$
    select jsonb_build_object(
      'counts', (
        select coalesce(jsonb_object_agg(publication, total), '{}')
        from (select publication, count(*) as total from private.managed_listings($1, $5) group by 1) as counted
      ),
      'listings', (
        select coalesce(jsonb_agg(private.managed_listing_json(listings, $4) order by place), '[]')
        from unnest(array(
          select id from private.managed_listings($1, $5) where publication = $1 ->> 'publication' order by %s, id offset $2 limit $3
        )) with ordinality as page (id, place)
        join private.shown_listings() as listings using (id)
      ),
      'sources', (
        select coalesce(jsonb_agg(jsonb_build_object(
          'id', id, 'name', case when is_manual and $4 is not null then 'Added by hand' else name end
        ) order by name), '[]')
        from public.sources where removed_at is null and ($4 is null or landlord_id = $4)
      )
    )$query$,
    case sort
      when 'address' then 'address, unit, floor'
      when 'rent' then 'rent desc nulls last'
      when 'size' then 'square_feet desc nulls last'
      when 'newest' then 'submitted_at desc, sheet_order'
      else 'updated_at desc, sheet_order'
    end
  ) into result using filters, greatest(skip, 0), least(greatest(take, 0), 200), landlord, private.ids_of(landlord);
  return result;
end
$$;

create or replace function public.approve_proposal(proposal uuid, seen_version integer, plan jsonb, listing_version integer default null) returns uuid
language plpgsql security definer set search_path = '' as $$
declare
  approved constant public.listing_proposals := private.decide_proposal(proposal, seen_version, 'approved', null);
  listing uuid;
begin
  if exists (select from public.listings where id = approved.listing_id and edit_version is distinct from listing_version) then
    raise sqlstate 'PT409' using message = 'The listing has been edited since this page was loaded. Reload it to compare them again.';
  end if;
  listing := private.publish_change(approved, plan);
  update public.listing_proposals set listing_id = listing where id = proposal;
  return listing;
end
$$;

create or replace function public.cancel_proposal(member uuid, proposal uuid, seen_version integer) returns void
language plpgsql security definer set search_path = '' as $$
declare
  landlord constant public.landlords := private.landlord_of_member(member);
begin
  delete from public.listing_proposals where id = proposal and landlord_id = landlord.id and version = seen_version and state <> 'approved';
  if not found then
    raise sqlstate 'PT409' using message = 'This change has since been decided, amended or cancelled. Reload the page.';
  end if;
end
$$;

create or replace function public.change_landlord_spaces(member uuid, listing_ids uuid[], operation text) returns jsonb
language plpgsql security definer set search_path = '' set plan_cache_mode = force_custom_plan set statement_timeout = '60s' as $$
declare
  landlord public.landlords;
  off_market uuid[];
begin
  perform private.lock_catalogue();
  landlord := private.landlord_of_member(member);
  perform private.refuse_unless_theirs(landlord.id, listing_ids);
  if operation <> 'restore' then
    return jsonb_build_object('waits', false, 'changed', case operation
      when 'confirm' then private.record_answer(listing_ids, 'available', 'landlord')
      when 'leased' then private.mark_leased(listing_ids, member)
      when 'withdraw' then private.withdraw_spaces(listing_ids, member)
    end);
  end if;

  off_market := array(select id from public.listings where id = any (listing_ids) and (publication = 'withdrawn' or status = 'leased'));
  if landlord.is_reviewed then
    perform private.propose_return(landlord.id, off_market, member);
  else
    perform private.return_to_market(landlord.id, off_market, member);
    perform private.drop_proposed_returns(off_market);
  end if;
  return jsonb_build_object('waits', landlord.is_reviewed, 'changed', cardinality(off_market));
end
$$;

create or replace function public.count_tasks(stale_days integer) returns jsonb
language plpgsql stable security definer set search_path = '' set plan_cache_mode = force_custom_plan as $$
begin
  perform private.refuse_non_admin();
  return jsonb_build_object(
    'leads', (select count(*) from public.inquiries where status = 'new'),
    'applications', (select count(*) from public.applications where status = 'submitted'),
    'refunds', (select count(*) from public.applications where needs_attention),
    'disputes', (select count(*) from public.applications where has_dispute_due),
    'submissions', (select count(*) from public.submissions where status = 'pending'),
    'reviews', (select count(*) from public.listing_proposals where state = 'waiting'),
    'rents', (select count(*) from private.managed_listings('{"only": "held-rent"}') where publication = 'published'),
    'reports', (select count(distinct listing_id) from public.listing_reports),
    'sources', cardinality(public.failing_sources()),
    'jobs', (select count(*) from public.jobs where state <> 'done' and last_error is not null and not is_dismissed),
    'stale', (select count(*) from private.stale_listings(stale_days)),
    'artists', (select count(*) from public.artists where status = 'pending'),
    'questions', (select count(distinct wording) from public.unknown_questions)
  );
end
$$;

create or replace function public.create_listing(new_id uuid, space jsonb, edits jsonb, pictures jsonb) returns jsonb
language plpgsql security definer set search_path = '' as $$
begin
  perform private.require_listing_admin();
  return private.add_by_hand(new_id, space, edits, pictures);
end
$$;

create or replace function public.decline_proposal(proposal uuid, seen_version integer, reason text) returns void
language sql security definer set search_path = '' as $$
  select private.decide_proposal(proposal, seen_version, 'declined', reason)
$$;

create or replace function public.find_proposals(
  states text[], skip integer, take integer,
  as_member boolean default false, of_landlord uuid default null, of_listing uuid default null, wanted uuid default null
) returns jsonb
language plpgsql stable security definer set search_path = '' set plan_cache_mode = force_custom_plan as $$
declare
  reader constant uuid := private.managing_landlord(as_member);
  landlord constant uuid := coalesce(reader, of_landlord);
begin
  return (
    with matches as not materialized (
      select * from public.listing_proposals
      where state = any (states) and (landlord is null or landlord_id = landlord)
        and (of_listing is null or listing_id = of_listing) and (wanted is null or id = wanted)
    )
    select jsonb_build_object(
      'total', (select count(*) from matches),
      'proposals', coalesce(jsonb_agg(jsonb_build_object(
        'id', id, 'version', version, 'state', state, 'isNew', is_new, 'typed', typed, 'replaced', replaced, 'released', released,
        'rentChange', rent_change, 'putsBack', puts_back, 'reason', reason, 'sentAt', sent_at, 'decidedAt', decided_at,
        'sentBy', (select email from public.landlord_members as members where user_id = sent_by and members.landlord_id = page.landlord_id),
        'landlord', (select jsonb_build_object('id', id, 'name', name) from public.landlords where id = page.landlord_id),
        'listing', private.listing_to_edit(listing_id, reader),
        'pictures', (
          select coalesce(jsonb_object_agg(url, jsonb_build_object('photo', private.stored_photos(array[url]) -> 0, 'failure', null)), '{}')
          from string_to_table(concat_ws(E'\n', typed ->> 'images', typed ->> 'floorPlan'), E'\n') as url
        ),
        'formerListing', case when reader is null and is_new and state = 'waiting' then (
          select jsonb_build_object('id', id, 'landlord', (select name from public.landlords where id = private.landlord_of(same.id)))
          from public.listing_of_space(page.space_key) as same
        ) end
      ) order by decided_at desc nulls last, sent_at, id), '[]')
    )
    from (select * from matches order by decided_at desc nulls last, sent_at, id offset greatest(skip, 0) limit least(take, 50)) as page
  );
end
$$;

create or replace function public.landlord_space_tasks(stale_days integer, take integer) returns jsonb
language plpgsql stable security definer set search_path = '' set plan_cache_mode = force_custom_plan as $$
declare
  landlord constant uuid := private.managing_landlord(as_member => true);
  theirs constant uuid[] := private.ids_of(landlord);
begin
  return (
    with due as materialized (
      select 'stale' as list, id, extract(epoch from updated_at) as urgency from private.stale_listings(stale_days) where id = any (theirs)
      union all
      select 'incomplete', id,
        array_position('{rent, size, neighborhood, images, availableDate, leaseTerm, amenities, petFriendly}', (private.lacks(listings))[1])
      from private.managed_listings('{"only": "incomplete"}', theirs) as listings
    )
    select jsonb_build_object('hasSpaces', theirs <> '{}') || jsonb_object_agg(name, jsonb_build_object(
      'total', (select count(*) from due where list = name),
      'listings', (
        select coalesce(jsonb_agg(private.managed_listing_json(listings, landlord) order by place), '[]')
        from unnest(array(select id from due where list = name order by urgency, id limit least(take, 50))) with ordinality as page (id, place)
        join private.shown_listings() as listings using (id)
      )
    ))
    from unnest('{stale, incomplete}'::text[]) as name
  );
end
$$;

create or replace function public.listing_flow() returns jsonb
language sql stable set search_path = '' as $$
  with spaces as (
    select listing_id, count(*) as listed_rows,
      count(*) filter (where source_id in (select id from public.sources where is_manual)) as by_hand
    from private.shown_source_rows() where is_listed group by listing_id
  )
  select jsonb_build_object(
    'googleSheets', coalesce(sum(listed_rows - by_hand), 0),
    'supabase', coalesce(sum(by_hand), 0),
    'duplicatesRemoved', coalesce(sum(listed_rows), 0) - count(*) filter (where publication <> 'merged'),
    'deletedFiltered', count(*) filter (where publication = 'deleted'),
    'hidden', count(*) filter (where publication not in ('deleted', 'merged') and not is_public),
    'finalCount', (select count(*) from private.shown_listings() where is_public),
    'updatedAt', (select max(imported_at) from public.sources)
  )
  from spaces join private.shown_listings() on id = listing_id
$$;

create or replace function public.listings_of_space(wanted_key text) returns setof public.listings
language sql stable set search_path = '' as $$
  select * from public.listings where id in (
    select coalesce(merged_into, id) from public.listings where id in (
      select listing_id from public.listing_overrides where field = 'space_key' and value #>> '{}' = wanted_key
      union all
      select listing_id from public.source_rows as known where space_key = wanted_key
        and not exists (select from public.listing_overrides where listing_id = known.listing_id and field = 'space_key')
    )
  )
$$;

create or replace function public.override_listings(
  listing_ids uuid[], changes jsonb, released text[] default '{}', member uuid default null
) returns integer
language plpgsql security definer set search_path = '' set plan_cache_mode = force_custom_plan as $$
declare
  known uuid[];
  slugs_before jsonb;
begin
  perform private.lock_catalogue();
  select array_agg(id), jsonb_object_agg(id, private.slug_for(id, address, unit, floor, neighborhood))
  into known, slugs_before from public.listings where id = any (listing_ids);
  if known is null then
    return 0;
  end if;

  perform private.keep_rowless(known);
  delete from public.listing_overrides where listing_id = any (known) and field = any (released);
  -- No sheet gives a pin, so it is a plain column.
  insert into public.listing_overrides (listing_id, field, value, edited_by, by_landlord)
  select id, key, value, (select users.id from auth.users where users.id = coalesce(member, auth.uid())), member is not null
  from unnest(known) as id, jsonb_each(changes - 'pinned_until')
  on conflict (listing_id, field) do update
  set (value, edited_by, by_landlord, edited_at) = (excluded.value, excluded.edited_by, excluded.by_landlord, now());

  if changes ? 'space_key' then
    update public.source_rows set space_key = changes ->> 'space_key'
    where listing_id = any (known) and source_id in (select id from public.sources where is_manual);
  end if;
  -- A kept listing may show its duplicate's pictures.
  perform private.write_listings(array(
    select unnest(known) union select merged_into from public.listings where id = any (known) and merged_into is not null
  ), relist => false);

  -- An address that a person corrected gets a new URL. The old one redirects.
  with renamed as (
    select id, slug as old_slug, new_slug
    from public.listings, private.slug_for(id, address, unit, floor, neighborhood) as new_slug
    where id = any (known) and new_slug not in (slug, slugs_before ->> id::text)
  ), redirected as (
    insert into public.listing_redirects (old_slug, listing_id) select old_slug, id from renamed on conflict do nothing
  )
  update public.listings set
    slug = coalesce((select new_slug from renamed where renamed.id = listings.id), slug),
    pinned_until = case when changes ? 'pinned_until' then (changes ->> 'pinned_until')::date else pinned_until end,
    edit_version = edit_version + 1
  where id = any (known);
  return cardinality(known);
end
$$;

create or replace function public.restore_listings(listing_ids uuid[]) returns integer
language plpgsql security definer set search_path = '' set statement_timeout = '60s' as $$
declare
  merged uuid[];
  withdrawn uuid[];
  deleted uuid[];
begin
  perform private.require_listing_admin();
  perform private.lock_catalogue();
  select array_agg(id) filter (where publication = 'merged'), array_agg(id) filter (where publication = 'withdrawn'),
    array_agg(id) filter (where publication = 'deleted')
  into merged, withdrawn, deleted from public.listings where id in (select unnest(listing_ids));

  perform private.list_again(withdrawn);
  perform private.part_listings(merged);
  perform private.put_back(withdrawn || deleted);
  perform private.resolve_listings(withdrawn || deleted);
  return coalesce(cardinality(merged || withdrawn || deleted), 0);
end
$$;

create or replace function public.save_landlord_space(
  member uuid, sent jsonb, plan jsonb, is_ready boolean, limits jsonb, listing_version integer default null
) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  landlord public.landlords;
  change public.listing_proposals := jsonb_populate_record(null::public.listing_proposals, sent);
  earlier public.listing_proposals;
  marks_leased boolean;
begin
  perform private.lock_catalogue();
  landlord := private.landlord_of_member(member);
  perform public.count_request('landlord-saves', landlord.id::text, (limits ->> 'savesPerHour')::integer, 3600);
  change.is_new := change.listing_id is null;
  if not change.is_new then
    perform private.refuse_unless_theirs(landlord.id, array[change.listing_id]);
  end if;

  delete from public.listing_proposals
  where id = change.id and version = change.version and landlord_id = landlord.id and state <> 'approved'
    and listing_id is not distinct from change.listing_id
  returning * into earlier;
  if earlier.id is distinct from change.id
    or exists (select from public.listings where id = change.listing_id and edit_version is distinct from listing_version)
    or exists (select from public.listing_proposals where listing_id = change.listing_id and landlord_id = landlord.id and state = 'waiting')
  then
    perform private.refuse_conflict();
  end if;

  marks_leased := not change.is_new and change.typed ->> 'status' is not distinct from 'leased';
  change.id := coalesce(change.id, gen_random_uuid());
  change.landlord_id := landlord.id;
  change.sent_by := member;
  change.puts_back := earlier.puts_back is true and not marks_leased;
  change.space_key := private.key_prefix(landlord.id) || (plan #>> '{space, space_key}');
  perform private.refuse_known_space(landlord.id, coalesce(change.space_key, plan #>> '{changes, space_key}'), change.listing_id);

  -- Only the desk moves a space from one landlord's workspace to another's.
  if is_ready and not landlord.is_reviewed
    and not exists (select from public.listings_of_space(change.space_key) where private.landlord_of(id) is not null)
  then
    return jsonb_build_object('waits', false, 'listingId', private.publish_change(change, plan));
  end if;

  if marks_leased then
    perform private.mark_leased(array[change.listing_id], member);
    change.typed := change.typed - '{status, statusNote}'::text[];
  end if;
  if change.typed = '{}' and change.released = '{}' and not change.puts_back then
    return jsonb_build_object('waits', false, 'listingId', change.listing_id);
  elsif exists (select from public.listing_proposals where landlord_id = landlord.id and state = 'waiting' and space_key = change.space_key) then
    raise sqlstate 'PT409' using hint = 'unit', message = 'This space already waits for review. Amend that one, or give another suite or floor.';
  elsif change.is_new and (
    select count(*) from public.listing_proposals where landlord_id = landlord.id and state <> 'approved' and is_new
  ) >= (limits ->> 'newSpaces')::integer then
    raise sqlstate 'PT429' using message = format('At most %s new spaces can be in review. Send a sheet for more.', limits ->> 'newSpaces');
  end if;

  insert into public.listing_proposals
    (id, landlord_id, listing_id, is_new, space_key, typed, replaced, released, rent_change, puts_back, sent_by, version)
  values (
    change.id, landlord.id, change.listing_id, change.is_new, change.space_key, change.typed, change.replaced, change.released,
    change.rent_change, change.puts_back, member, coalesce(earlier.version, 0) + 1
  );
  perform private.tell_desk_of_reviews();
  return jsonb_build_object('waits', true, 'listingId', change.listing_id);
end
$$;

create or replace function public.tend_proposals(decided_days integer, draft_days integer, take integer) returns uuid[]
language sql set search_path = '' as $$
  delete from public.listing_proposals where state <> 'waiting' and decided_at < now() - make_interval(days => decided_days);
  select array(
    select name from public.landlord_photos as held
    where (landlord_id is null or created_at < now() - make_interval(days => draft_days)) and not exists (
      select from public.listing_proposals
      where landlord_id = held.landlord_id and state <> 'approved' and strpos(concat(typed ->> 'images', typed ->> 'floorPlan'), name::text) > 0
    )
    limit take
  )
$$;

create or replace function public.waiting_reviews() returns jsonb
language sql stable set search_path = '' as $$
  select coalesce(jsonb_agg(jsonb_build_object('landlord', name, 'total', total) order by since), '[]')
  from (
    select landlord_id, count(*) as total, min(since) as since
    from (
      select landlord_id, sent_at as since from public.listing_proposals where state = 'waiting'
    ) as changes
    group by landlord_id
  ) as waiting
  join public.landlords on id = landlord_id
$$;

alter table public.listing_confirmations
  add constraint listing_confirmations_answered_by_check
    check (answered_by = ANY (ARRAY['contact'::text, 'team'::text, 'landlord'::text]));

create index landlord_photos_landlord on public.landlord_photos (landlord_id);

create index listing_overrides_withdrawn on public.listing_overrides (listing_id) where field = 'withdrawn_from';

create index listing_proposals_landlord on public.listing_proposals (landlord_id, state, sent_at);

create index listing_proposals_listing on public.listing_proposals (listing_id);

create index listing_proposals_state on public.listing_proposals (state, sent_at);

create unique index listing_proposals_waiting on public.listing_proposals (listing_id, landlord_id) where state = 'waiting';

create unique index sources_manual on public.sources (landlord_id) nulls not distinct where is_manual;

create trigger refuse_manual_source before insert on public.import_runs
  for each row execute function private.refuse_manual_source();

create trigger hand_spaces_to_desk before delete on public.landlords for each row execute function private.hand_spaces_to_desk();

create trigger next_version before update on public.listing_proposals for each row execute function private.next_version();

create trigger outdate_proposals after update on public.listings
  for each row when (
    new.status = 'leased' and old.status is distinct from 'leased' or new.publication = 'withdrawn' and old.publication = 'published'
  )
  execute function private.outdate_proposals();

create policy "server only" on public.landlord_photos for all to service_role using (true);

create policy "admins read" on public.listing_proposals for select to authenticated using ((select public.is_admin()));

create policy "members read their own" on public.listing_proposals for select to authenticated
  using (landlord_id = (select public.my_landlord()));
revoke all on function private.add_by_hand(uuid, jsonb, jsonb, jsonb, uuid, uuid) from public;
grant execute on function private.add_by_hand(uuid, jsonb, jsonb, jsonb, uuid, uuid) to service_role;
revoke all on function private.decide_proposal(uuid, integer, text, text) from public;
grant execute on function private.decide_proposal(uuid, integer, text, text) to service_role;
revoke all on function private.drop_proposed_returns(uuid[], boolean) from public;
grant execute on function private.drop_proposed_returns(uuid[], boolean) to service_role;
revoke all on function private.hand_spaces_to_desk() from public;
grant execute on function private.hand_spaces_to_desk() to service_role;
revoke all on function private.ids_of(uuid) from public;
grant execute on function private.ids_of(uuid) to service_role;
revoke all on function private.is_held_back(uuid) from public;
grant execute on function private.is_held_back(uuid) to service_role;
revoke all on function private.key_prefix(uuid) from public;
grant execute on function private.key_prefix(uuid) to service_role;
revoke all on function private.lacks(public.listings) from public;
grant execute on function private.lacks(public.listings) to service_role;
revoke all on function private.landlord_of_member(uuid) from public;
grant execute on function private.landlord_of_member(uuid) to service_role;
revoke all on function private.list_again(uuid[]) from public;
grant execute on function private.list_again(uuid[]) to service_role;
revoke all on function private.listing_to_edit(uuid, uuid) from public;
grant execute on function private.listing_to_edit(uuid, uuid) to service_role;
revoke all on function private.managed_listing_json(public.listings, uuid) from public;
grant execute on function private.managed_listing_json(public.listings, uuid) to service_role;
revoke all on function private.managed_listings(jsonb, uuid[]) from public;
grant execute on function private.managed_listings(jsonb, uuid[]) to service_role;
revoke all on function private.managing_landlord(boolean) from public;
grant execute on function private.managing_landlord(boolean) to service_role;
revoke all on function private.manual_source(uuid) from public;
grant execute on function private.manual_source(uuid) to service_role;
revoke all on function private.mark_leased(uuid[], uuid) from public;
grant execute on function private.mark_leased(uuid[], uuid) to service_role;
revoke all on function private.outdate_proposals() from public;
grant execute on function private.outdate_proposals() to service_role;
revoke all on function private.propose_return(uuid, uuid[], uuid) from public;
grant execute on function private.propose_return(uuid, uuid[], uuid) to service_role;
revoke all on function private.publish_change(public.listing_proposals, jsonb) from public;
grant execute on function private.publish_change(public.listing_proposals, jsonb) to service_role;
revoke all on function private.rank_landlords_rows(uuid[]) from public;
grant execute on function private.rank_landlords_rows(uuid[]) to service_role;
revoke all on function private.record_answer(uuid[], text, text, uuid) from public;
grant execute on function private.record_answer(uuid[], text, text, uuid) to service_role;
revoke all on function private.record_pictures(jsonb) from public;
grant execute on function private.record_pictures(jsonb) to service_role;
revoke all on function private.refuse_known_space(uuid, text, uuid) from public;
grant execute on function private.refuse_known_space(uuid, text, uuid) to service_role;
revoke all on function private.refuse_taken_space(uuid, text, uuid) from public;
grant execute on function private.refuse_taken_space(uuid, text, uuid) to service_role;
revoke all on function private.refuse_unless_theirs(uuid, uuid[]) from public;
grant execute on function private.refuse_unless_theirs(uuid, uuid[]) to service_role;
revoke all on function private.return_to_market(uuid, uuid[], uuid) from public;
grant execute on function private.return_to_market(uuid, uuid[], uuid) to service_role;
revoke all on function private.space_key_of(uuid) from public;
grant execute on function private.space_key_of(uuid) to service_role;
revoke all on function private.tell_desk_of_reviews() from public;
grant execute on function private.tell_desk_of_reviews() to service_role;
revoke all on function private.withdraw_spaces(uuid[], uuid) from public;
grant execute on function private.withdraw_spaces(uuid[], uuid) to service_role;
revoke all on function public.admin_listing(uuid, boolean) from public;
grant execute on function public.admin_listing(uuid, boolean) to authenticated;
revoke all on function public.admin_listing_ids(jsonb, integer, boolean) from public;
grant execute on function public.admin_listing_ids(jsonb, integer, boolean) to authenticated;
revoke all on function public.admin_listings(jsonb, text, integer, integer, boolean) from public;
grant execute on function public.admin_listings(jsonb, text, integer, integer, boolean) to authenticated;
revoke all on function public.approve_proposal(uuid, integer, jsonb, integer) from public;
grant execute on function public.approve_proposal(uuid, integer, jsonb, integer) to authenticated;
revoke all on function public.cancel_proposal(uuid, uuid, integer) from public;
grant execute on function public.cancel_proposal(uuid, uuid, integer) to service_role;
revoke all on function public.change_landlord_spaces(uuid, uuid[], text) from public;
grant execute on function public.change_landlord_spaces(uuid, uuid[], text) to service_role;
revoke all on function public.decline_proposal(uuid, integer, text) from public;
grant execute on function public.decline_proposal(uuid, integer, text) to authenticated;
revoke all on function public.find_proposals(text[], integer, integer, boolean, uuid, uuid, uuid) from public;
grant execute
  on function public.find_proposals(text[], integer, integer, boolean, uuid, uuid, uuid)
  to authenticated;
revoke all on function public.landlord_space_tasks(integer, integer) from public;
grant execute on function public.landlord_space_tasks(integer, integer) to authenticated;
revoke all on function public.listings_of_space(text) from public;
grant execute on function public.listings_of_space(text) to authenticated;
revoke all on function public.override_listings(uuid[], jsonb, text[], uuid) from public;
grant execute on function public.override_listings(uuid[], jsonb, text[], uuid) to service_role;
revoke all on function public.save_landlord_space(uuid, jsonb, jsonb, boolean, jsonb, integer) from public;
grant execute on function public.save_landlord_space(uuid, jsonb, jsonb, boolean, jsonb, integer) to service_role;
revoke all on function public.tend_proposals(integer, integer, integer) from public;
grant execute on function public.tend_proposals(integer, integer, integer) to service_role;
revoke all on function public.waiting_reviews() from public;
grant execute on function public.waiting_reviews() to service_role;
grant all on table public.landlord_photos to service_role;
grant select on table public.listing_proposals to authenticated;
grant all on table public.listing_proposals to service_role;

create or replace function private.keep_by_hand(listing_ids uuid[], listed boolean) returns void
language sql as $$
  with kept as materialized (
    select id, private.landlord_of(id) as landlord from public.listings where id = any (listing_ids)
  ), homes as materialized (
    select landlord, private.manual_source(landlord) as source from kept group by landlord
  )
  insert into public.source_rows
    (source_id, row_key, listing_id, building_key, floor_key, space_key, position, preference, is_listed, data, claimed_at)
  select source, 'id:' || listings.id, listings.id, buildings.key, '', 'id:' || listings.id, 9999, -1, listed,
    private.standing_data(listings.id), listings.claimed_at
  from kept join public.listings using (id) join public.buildings on buildings.id = building_id
  join homes on homes.landlord is not distinct from kept.landlord
  on conflict (source_id, row_key) do update set
    (is_listed, data, claimed_at, is_displaced, changed_at) = (excluded.is_listed, excluded.data, excluded.claimed_at, false, now())
$$;

create or replace function public.listing_of_space(wanted_key text) returns setof public.listings
language sql stable set search_path = '' as $$
  select * from public.listings_of_space(wanted_key)
  order by publication = 'withdrawn', publication <> 'published', status is not distinct from 'leased' limit 1
$$;
