-- Whose listings the caller manages: their landlord's, or as an admin everyone's, which is null. One person may be both.
create function private.managing_landlord(as_member boolean) returns uuid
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

-- Null for no landlord, which leaves a list unnarrowed.
create function private.ids_of(landlord uuid) returns uuid[]
language sql stable strict as $$
  select array(select private.listings_of(landlord))
$$;

-- The admin's list, or with `among` a landlord's. With a custom plan, Postgres inlines this and drops the conditions of absent filters.
create function private.managed_listings(filters jsonb, among uuid[] default null) returns setof public.listings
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

-- A landlord is not told who else lists their space.
create function private.managed_listing_json(listing public.listings, landlord uuid default null) returns jsonb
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

-- A page of the listings in `filters.publication`, with how many match in each publication.
create function public.admin_listings(filters jsonb, sort text, skip integer, take integer, as_member boolean default false) returns jsonb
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
grant execute on function public.admin_listings to authenticated;

-- One value, since a set of rows would stop at 1,000.
create function public.admin_listing_ids(filters jsonb, take integer, as_member boolean default false) returns uuid[]
language plpgsql stable security definer set search_path = '' set plan_cache_mode = force_custom_plan as $$
declare
  among constant uuid[] := private.ids_of(private.managing_landlord(as_member));
begin
  return array(select id from private.managed_listings(filters, among) where publication = filters ->> 'publication' limit take);
end
$$;
grant execute on function public.admin_listing_ids to authenticated;

-- One listing for its form: what its source says, the overrides on top, and how each picture's link has fared.
-- A landlord gets only their own, without what earlier landlords, duplicates or the desk's notes would tell them.
create function private.listing_to_edit(wanted uuid, landlord uuid) returns jsonb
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

create function public.admin_listing(wanted uuid, as_member boolean default false) returns jsonb
language sql stable security definer set search_path = '' as $$
  select private.listing_to_edit(wanted, private.managing_landlord(as_member))
$$;
grant execute on function public.admin_listing to authenticated;

-- A form names the version that it showed. A change to many listings names none.
-- `rent_change` says what a new rent is: a 'correction' or a new 'price'.
create function public.edit_listings(
  listing_ids uuid[], changes jsonb, released text[], version integer default null, rent_change text default null
) returns integer
language plpgsql security definer set search_path = '' set statement_timeout = '60s' as $$
begin
  perform private.require_listing_admin();
  perform private.lock_catalogue();
  if exists (select from public.listings where id = any (listing_ids) and edit_version <> edit_listings.version) then
    perform private.refuse_conflict();
  end if;
  perform set_config('catalogue.rent_change', coalesce(rent_change, ''), true);
  return public.override_listings(listing_ids, changes, released);
end
$$;
grant execute on function public.edit_listings to authenticated;

-- Passes over spaces that are off the market.
create function public.confirm_listings(listing_ids uuid[]) returns integer
language plpgsql security definer set search_path = '' set statement_timeout = '60s' as $$
begin
  perform private.require_listing_admin();
  return private.record_answer(listing_ids, 'available', 'team');
end
$$;
grant execute on function public.confirm_listings to authenticated;

-- Imports go on updating a deleted listing, so it is current when it is restored.
create function public.delete_listings(listing_ids uuid[]) returns integer
language plpgsql security definer set search_path = '' set statement_timeout = '60s' as $$
declare
  deleted integer;
begin
  perform private.require_listing_admin();
  perform private.lock_catalogue();
  update public.listings set publication = 'deleted', updated_at = now(), edit_version = edit_version + 1
  where id in (select unnest(listing_ids)) and publication in ('published', 'withdrawn');
  get diagnostics deleted = row_count;
  return deleted;
end
$$;
grant execute on function public.delete_listings to authenticated;

-- Puts listings back on the site: withdrawn, where no source lists them.
create function private.put_back(listing_ids uuid[]) returns void
language plpgsql as $$
declare
  listed constant uuid[] := private.listed_among(listing_ids);
begin
  update public.listings set
    publication = case when id in (select unnest(listed)) then 'published' else 'withdrawn' end,
    updated_at = now(), edit_version = edit_version + 1
  where id in (select unnest(listing_ids));
end
$$;

-- Ends a landlord's withdrawal of these, and lists by hand those that no sheet has.
create function private.list_again(listing_ids uuid[]) returns void
language plpgsql set plan_cache_mode = force_custom_plan as $$
begin
  delete from public.listing_overrides where listing_id = any (listing_ids) and field = 'withdrawn_from';
  perform private.keep_by_hand(
    array(select unnest(listing_ids) except select unnest(private.listed_among(listing_ids))), listed => true
  );
end
$$;

-- Undoes a deletion, a merge or a withdrawal.
create function public.restore_listings(listing_ids uuid[]) returns integer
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
grant execute on function public.restore_listings to authenticated;

-- A '1st' listing is featured already, and keeps its place.
create function public.feature_listings(listing_ids uuid[]) returns integer
language plpgsql security definer set search_path = '' set statement_timeout = '60s' as $$
begin
  perform private.require_listing_admin();
  perform private.lock_catalogue();
  perform public.override_listings(
    array(select id from public.listings where id in (select unnest(listing_ids)) and featured_level < 2), '{"featured_level": 1}'
  );
  return (select count(*) from public.listings where id in (select unnest(listing_ids)));
end
$$;
grant execute on function public.feature_listings to authenticated;
