-- A landlord's form. The server reads it and keeps the desk's fields out of it, so members cannot call these themselves.

-- Refuses an address or suite that another listing has. A landlord's own is never replaced by typing it again.
create function private.refuse_known_space(landlord uuid, wanted_key text, own_listing uuid) returns void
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

-- Publishes a change. `plan` has the arguments of add_by_hand for a new space, and those of override_listings for an edit.
create function private.publish_change(change public.listing_proposals, plan jsonb) returns uuid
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

-- Publishes what a member saved, or stores it for review. `sent` has columns of listing_proposals. Its `id` and `version`
-- name the waiting or declined change that the form showed, if any, and `listing_version` is that of the listing.
-- The server leaves `is_ready` false when it has not made the plan's photos public.
create function public.save_landlord_space(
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
grant execute on function public.save_landlord_space to service_role;
