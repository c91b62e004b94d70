-- The source of the spaces that a landlord adds by hand, or with no landlord that the desk does.
create function private.manual_source(landlord uuid default null) returns uuid
language sql as $$
  insert into public.sources (name, is_manual, landlord_id, is_sample)
  select coalesce(name || ' (added by hand, ' || left(id::text, 8) || ')', '(added by hand)'), true, id, is_sample is true
  from (select) as one left join public.landlords on id = landlord
  on conflict (landlord_id) where is_manual do update set imported_at = now()
  returning id
$$;

create function private.refuse_manual_source() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  if new.source_name = '(added by hand)' or exists (select from public.sources where is_manual and name = new.source_name) then
    raise sqlstate 'PT409' using message = 'That source name belongs to the listings added by hand. Choose another.';
  end if;
  return new;
end
$$;
create trigger refuse_manual_source before insert on public.import_runs
  for each row execute function private.refuse_manual_source();

create function private.require_listing_admin() returns void
language plpgsql stable as $$
begin
  if not public.is_admin() then
    raise sqlstate 'PT403' using message = 'Only an admin can manage listings and buildings.';
  end if;
end
$$;

-- Gives listings a row in their landlord's manual source, or the desk's, copied from how they stand. Any sheet's row is preferred to it.
create function private.keep_by_hand(listing_ids uuid[], listed boolean) returns void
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

-- A listing whose source was removed has no row left to be written from.
create function private.keep_rowless(listing_ids uuid[]) returns void
language sql as $$
  select private.keep_by_hand(
    array(select id from unnest(listing_ids) as id where not exists (select from public.source_rows where listing_id = id)),
    listed => false
  )
$$;

-- Sets and releases overrides, shows the result, and returns how many of the listings exist.
-- `changes` is keyed by the columns of `listings`, plus `contact`: {"status": "leased", "status_note": null}.
-- `member` is the account of the landlord's member whose edit it is.
create function public.override_listings(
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
grant execute on function public.override_listings to service_role;

-- Every listing that has this identity. Usually there is one at most.
create function public.listings_of_space(wanted_key text) returns setof public.listings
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
grant execute on function public.listings_of_space to authenticated;

-- The listing that stands for a space, if any. It runs as the caller, and finds only what they may read.
create function public.listing_of_space(wanted_key text) returns setof public.listings
language sql stable set search_path = '' as $$
  select * from public.listings_of_space(wanted_key)
  order by publication = 'withdrawn', publication <> 'published', status is not distinct from 'leased' limit 1
$$;
grant execute on function public.listing_of_space to authenticated;

create function private.record_pictures(pictures jsonb) returns void
language sql as $$
  insert into public.photos (source_url, file, width, height)
  select * from jsonb_to_recordset(pictures) as picture (url text, file text, width integer, height integer)
  on conflict do nothing
$$;

-- Adds a space that no sheet brought, for the desk or a landlord. `space` is shaped like a row of import_rows.
-- Asking again with the same id adds nothing. A withdrawn or leased listing of the same space comes back with its own id.
create function private.add_by_hand(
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

create function private.key_prefix(landlord uuid) returns text
language sql stable as $$
  select coalesce((select 'sample:' from public.landlords where id = landlord and is_sample), '')
$$;

create function public.create_listing(new_id uuid, space jsonb, edits jsonb, pictures jsonb) returns jsonb
language plpgsql security definer set search_path = '' as $$
begin
  perform private.require_listing_admin();
  return private.add_by_hand(new_id, space, edits, pictures);
end
$$;
grant execute on function public.create_listing to authenticated;
