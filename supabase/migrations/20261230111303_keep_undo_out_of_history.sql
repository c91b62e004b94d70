drop trigger record_change on public.listings;

create or replace function private.forget_edition(past public.past_editions, undoing public.editions) returns void
language plpgsql set plan_cache_mode = force_custom_plan as $$
declare
  touched constant uuid[] := array(select id from public.listings where edition = undoing.id and publication <> 'undone');
  eventful uuid[];
begin
  delete from public.listing_events where edition = undoing.id;
  with own as (
    delete from public.listing_events where edition = past.id and id <= past.last_event_id returning *
  )
  update public.listing_events as later set
    rent = case when later.rent is not distinct from own.rent then instead.rent else later.rent end,
    status = case when later.status is not distinct from own.status then instead.status else later.status end,
    publication = case when later.publication = own.publication then instead.publication else later.publication end,
    -- What corrected the import's rent says nothing against the one before it.
    is_correction = later.is_correction and (own.is_correction or own.rent is not distinct from instead.rent or exists (
      select from public.listing_events
      where listing_id = own.listing_id and id > own.id and id < later.id and rent is distinct from own.rent
    ))
  from (select distinct on (listing_id) * from own order by listing_id, id desc) as own, lateral (
    select * from public.listing_events
    where listing_id = own.listing_id and id < own.id and edition is distinct from past.id order by id desc limit 1
  ) as instead
  where later.listing_id = own.listing_id and later.id > past.last_event_id;

  -- A row of the import may have come to speak only later, when another source's left or a merge was made.
  eventful := array(select listing_id from public.listing_events where id > past.last_event_id intersect select unnest(touched));
  with rents as materialized (
    select shown_by as listing_id, private.stated_rent(former -> 'data') as rent
    from public.former_source_rows as undone join public.listings on id = listing_id, unnest(array[id, merged_into]) as shown_by
    where undone.edition = undoing.id and shown_by = any (eventful)
    except
    select listing_id, private.stated_rent(data) from public.source_rows where listing_id = any (eventful)
    except
    select id, rent from public.listings where id = any (eventful)
  ), false_drops as (
    delete from public.listing_news as news using rents
    where news.listing_id = rents.listing_id and kind = 'drop' and rents.rent in (news.rent, previous_rent)
      and occurred_at > past.closed_at
  ), tainted as (
    select later.id, (
      select earlier.id from public.listing_events as earlier
      where listing_id = later.listing_id and earlier.id < later.id
        and not exists (select from rents where listing_id = earlier.listing_id and rent = earlier.rent)
      order by earlier.id desc limit 1
    ) as instead_id
    from public.listing_events as later join rents using (listing_id, rent) where later.id > past.last_event_id
  ), unfounded as (
    delete from public.listing_events using tainted where listing_events.id = tainted.id and instead_id is null
  )
  update public.listing_events as later set rent = instead.rent
  from tainted join public.listing_events as instead on instead.id = instead_id where later.id = tainted.id;

  delete from public.listing_events where id in (
    select id from (
      select id, (rent, status, publication) is not distinct from lag((rent, status, publication))
        over (partition by listing_id order by occurred_on, id) as is_repeat
      from public.listing_events where listing_id = any (eventful)
    ) as history
    where is_repeat and id > past.last_event_id
  );
  perform private.record_standing(touched);

  delete from public.listing_news using public.listings
  where listings.id = listing_id and edition = undoing.id
    and (occurred_at between past.opened_at and past.closed_at or occurred_at >= undoing.opened_at);
end
$$;

create or replace function private.put_back_rows(writing public.editions, past public.past_editions) returns integer
language plpgsql set plan_cache_mode = force_custom_plan as $$
declare
  keys text[];
  ids uuid[];
  touched uuid[];
begin
  select array_agg(row_key order by row_key), array_agg(listing_id) into keys, ids from (
    select kept.row_key, known.listing_id from public.former_source_rows as kept, lateral (
      select listing_id from public.source_rows where source_id = writing.source_id and row_key = kept.row_key offset 0
    ) as known
    where edition = past.id and kept.row_key > writing.last_key_withdrawn
      and not exists (select from public.former_source_rows where edition = writing.id and row_key = kept.row_key offset 0)
    order by kept.row_key limit writing.batch_rows
  ) as batch;
  if keys is null then
    return 0;
  end if;
  update public.editions set last_key_withdrawn = keys[cardinality(keys)] where id = writing.id;

  with taken as (delete from public.source_rows where source_id = writing.source_id and row_key = any (keys) returning *)
  insert into public.former_source_rows (edition, row_key, listing_id, former)
  select writing.id, row_key, listing_id, to_jsonb(taken) from taken;
  -- By listing, since a corrected space had another key.
  with returned as (
    insert into public.source_rows
    select known.* from public.former_source_rows as kept, jsonb_populate_record(null::public.source_rows, former) as known
    where edition = past.id and kept.listing_id = any (ids)
    returning row_key
  )
  insert into public.former_source_rows (edition, row_key) select writing.id, row_key from returned on conflict do nothing;

  if past.buildings <> '{}' then
    update public.buildings set (neighborhood, neighborhood_slug, postal_code, latitude, longitude) = (
      select neighborhood, neighborhood_slug, postal_code,
        coalesce(latitude, geocoded_latitude), coalesce(longitude, geocoded_longitude)
      from jsonb_populate_record(buildings, change -> 'before')
    )
    from jsonb_each(past.buildings) as changed (building, change)
    where id = building::uuid and id in (select building_id from public.listings where id = any (ids))
      and to_jsonb(buildings) @> (change -> 'after');
  end if;

  perform set_config('catalogue.is_undoing', 'on', true);
  touched := array(select distinct unnest(array[id, coalesce(merged_into, id)]) from public.listings where id = any (ids));
  update public.listings set publication = 'undone'
  where publication in ('published', 'withdrawn')
    and id in (select unnest(touched) except select listing_id from private.best_rows(touched));
  perform private.resolve_listings(ids);
  -- The page of a space that is withdrawn again must not show what the import said of it.
  perform private.write_listings(array(select unnest(touched) except select unnest(private.listed_among(touched))), relist => false);
  perform set_config('catalogue.is_undoing', '', true);
  return cardinality(keys);
end
$$;

create or replace function private.record_standing(listing_ids uuid[]) returns void
language sql set plan_cache_mode = force_custom_plan as $$
  insert into public.listing_events (listing_id, occurred_on, rent, status, publication, is_held)
  select listings.id, private.new_york_date(now()), told_rent, listings.status, listings.publication,
    told_rent is null and rent_hold is not null
  from public.listings
  left join lateral (
    select * from public.listing_events where listing_id = listings.id order by occurred_on desc, id desc limit 1
  ) as last on true,
  -- While a rent is held the history keeps the last one.
  coalesce(case when rent_hold is not null then last.rent end, listings.rent) as told_rent
  where listings.id in (select unnest(listing_ids))
    and (told_rent, listings.status, listings.publication) is distinct from (last.rent, last.status, last.publication)
$$;

create trigger record_change after update on public.listings
  for each row when (
    -- An undone import is taken out of the history, so its undoing is neither a change nor a correction.
    current_setting('catalogue.is_undoing', true) is distinct from 'on' and (
      new.rent_hold is not null
      or (old.rent, old.rent_hold, old.status, old.publication) is distinct from (new.rent, new.rent_hold, new.status, new.publication)
    )
  )
  execute function private.record_change();
