create table public.listing_merges (
  duplicate_id uuid primary key references public.listings on delete cascade,
  kept_id uuid not null references public.listings on delete cascade,
  merged_at timestamptz not null default now()
);

alter table public.listing_merges
  enable row level security;

alter table public.saved_listings
  add column shown_as uuid;

create or replace function private.followed_copy(copy jsonb) returns jsonb
language sql stable as $$
  select coalesce((
    select asked || jsonb_build_object(
      'id', kept.id, 'slug', kept.slug, 'address', kept.address, 'unit', kept.unit, 'floor', kept.floor,
      'neighborhood', kept.neighborhood, 'borough', kept.borough, 'asked', asked
    )
    from public.listings as named join public.listings as kept on kept.id = named.merged_into
    where named.id = (asked ->> 'id')::uuid
  ), asked)
  from coalesce(copy -> 'asked', copy) as asked
$$;

create or replace function private.keep_rowless(listing_ids uuid[]) returns void
language sql as $$
  select private.keep_by_hand(
    array(select id from unnest(listing_ids) as id where not exists (select from public.source_rows where listing_id = id)),
    listed => false
  )
$$;

create or replace function private.kept_id(listing uuid) returns uuid
language sql stable as $$
  select coalesce(merged_into, id) from private.shown_listings() where id = listing
$$;

create or replace function private.part_listings(listing_ids uuid[]) returns void
language plpgsql as $$
declare
  parted constant uuid[] := array(select id from public.listings where id = any (listing_ids) and publication = 'merged');
  keepers constant uuid[] := array(select distinct merged_into from public.listings where id = any (parted) and merged_into is not null);
  moved uuid[];
begin
  if parted = '{}' then
    return;
  end if;
  delete from public.listing_merges where duplicate_id = any (parted);
  with recursive family (id, head) as (
    select id, id from unnest(parted) as id
    union all
    select duplicate_id, head from public.listing_merges join family on kept_id = family.id
  ), changed as (
    update public.listings set merged_into = nullif(head, listings.id) from family where family.id = listings.id
    returning listings.id
  )
  select array_agg(id) into moved from changed;
  perform private.put_back(parted);
  perform private.rewrite_kept(parted || keepers);
  perform private.follow_merges(moved);
end
$$;

create or replace function private.put_back(listing_ids uuid[]) returns void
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

create or replace function private.rewrite_kept(listing_ids uuid[]) returns void
language plpgsql as $$
begin
  perform private.resolve_listings(listing_ids);
  perform private.write_listings(listing_ids, relist => false);
  update public.listings set edit_version = edit_version + 1 where id = any (listing_ids);
end
$$;

create or replace function private.with_duplicates(listing uuid) returns uuid[]
language sql stable as $$
  select listing || array(select id from private.shown_listings() where merged_into = listing)
$$;

create or replace function private.with_gaps_filled(own jsonb, duplicates uuid[]) returns jsonb
language plpgsql stable as $$
begin
  return own || (
    select coalesce(jsonb_object_agg(field, won.data -> field order by merged_at desc, listing_id), '{}')
    from private.winning_rows(duplicates) as won
    left join public.listing_merges on duplicate_id = listing_id,
      unnest('{image_urls, floor_plan_url, description}'::text[]) as field
    where coalesce(own -> field, 'null') in ('null', '[]') and won.data -> field not in ('null', '[]')
  );
end
$$;

create or replace function public.contact_spaces(contact_id uuid, period_days integer, skip integer, take integer) returns jsonb
language plpgsql stable set search_path = '' set plan_cache_mode = force_custom_plan as $$
declare
  contact public.asked_contacts;
  since timestamptz := now() - make_interval(days => period_days);
begin
  select * into contact from public.asked_contacts where id = contact_id;
  if not found then
    return null;
  end if;
  return (
    with theirs as materialized (select * from private.asked_spaces() where email = contact.email),
    shown as (
      select listings.*, private.with_duplicates(id) as family
      from theirs join public.listings using (id) order by address, unit, floor, id offset skip limit take
    ),
    asked as materialized (
      select coalesce((select merged_into from public.listings as named where named.id = copy.id), copy.id) as id,
        count(distinct inquiries.id) as total
      from public.inquiries, jsonb_to_recordset(listings) as copy (id uuid)
      where created_at > since and status <> 'spam' group by 1
    )
    select jsonb_build_object(
      'email', contact.email, 'askedOn', contact.asked_on, 'isStopped', contact.is_stopped,
      'viewsBeginOn', (
        select private.new_york_date(coalesce(min(viewed_at), now())) from public.listing_views
        having coalesce(min(viewed_at), now()) > since
      ),
      'total', (select count(*) from theirs),
      'onMarket', (select count(*) from theirs where is_on_market),
      'spaces', coalesce(jsonb_agg((private.copy_listings(array[id]) -> 0) || jsonb_build_object(
        'freshness', public.listing_freshness(id),
        'views', (select count(distinct visit_id) from public.listing_views where listing_id = any (family) and viewed_at > since),
        'saves', (select count(distinct list_key) from public.saved_listings where listing_id = any (family)),
        'inquiries', coalesce(asked.total, 0),
        'emailPresses', (select count(*) from public.email_clicks where listing_id = any (family) and clicked_at > since)
      ) order by address, unit, floor, id), '[]')
    )
    from shown left join asked using (id)
  );
end
$$;

create or replace function public.merge_listings(kept_id uuid, duplicate_id uuid) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  kept public.listings;
  duplicate public.listings;
  moved uuid[];
begin
  perform private.require_listing_admin();
  perform private.lock_catalogue();
  select * into kept from public.listings where id = kept_id and publication in ('published', 'withdrawn');
  select * into duplicate from public.listings where id = duplicate_id and publication in ('published', 'withdrawn');
  if kept.id is null or duplicate.id is null or kept_id = duplicate_id then
    raise sqlstate 'PT409' using message = 'One of these was just merged or deleted. Reload the page.';
  end if;
  if kept.is_sample <> duplicate.is_sample then
    raise sqlstate 'PT409' using message = 'A sample listing cannot be merged with a real one.';
  end if;

  perform private.keep_rowless(array[kept_id, duplicate_id]);
  insert into public.listing_merges values (duplicate.id, kept.id);
  moved := array(select id from public.listings where id = duplicate_id or merged_into = duplicate_id);
  update public.listings set publication = 'merged', merged_into = kept_id, updated_at = now(), edit_version = edit_version + 1
  where id = any (moved);
  perform private.rewrite_kept(array[kept_id]);
  perform private.follow_merges(moved);
  return jsonb_build_array(private.managed_listing_json(kept), private.managed_listing_json(duplicate));
end
$$;

create or replace function public.override_listings(listing_ids uuid[], changes jsonb, released text[] default '{}') returns integer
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
  insert into public.listing_overrides (listing_id, field, value, edited_by)
  select id, key, value, auth.uid() from unnest(known) as id, jsonb_each(changes - 'pinned_until')
  on conflict (listing_id, field) do update set value = excluded.value, edited_by = excluded.edited_by, edited_at = now();

  if changes ? 'space_key' then
    update public.source_rows set space_key = changes ->> 'space_key'
    where listing_id = any (known) and source_id = (select id from public.sources where is_manual);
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

  perform private.keep_by_hand(withdrawn, listed => true);
  perform private.part_listings(merged);
  perform private.put_back(withdrawn || deleted);
  perform private.resolve_listings(withdrawn || deleted);
  return coalesce(cardinality(merged || withdrawn || deleted), 0);
end
$$;

create or replace function public.sync_saved_listings(list text, added uuid[], removed uuid[], max_items integer) returns jsonb
language plpgsql set search_path = '' as $$
declare
  gone constant uuid[] := array_remove(array(select private.kept_id(id) from unnest(removed) as id), null);
  saved uuid[];
  result jsonb;
begin
  -- Two tabs would each fill the room that is left.
  perform pg_advisory_xact_lock(hashtext('saved list'), hashtext(list));
  delete from public.saved_listings
  where list_key = list and (shown_as = any (removed) or not exists (
    select from private.shown_listings() as listings
    where id = (select private.kept_id(listing_id)) and private.has_page(listings) and id <> all (gone)
  ));

  update public.saved_listings set seen_at = now() where list_key = list and seen_at < now() - interval '1 day';

  saved := array(select distinct private.kept_id(listing_id) from public.saved_listings where list_key = list);
  insert into public.saved_listings (list_key, listing_id, updated_at)
  select list, named_id, clock_timestamp() + place * interval '1 microsecond'
  from unnest(added) with ordinality as wanted (named_id, place), lateral (
    select * from private.shown_listings() where id = (select private.kept_id(named_id)) offset 0
  ) as listings
  where private.has_page(listings) and id <> all (saved)
    and not exists (select from public.saved_listings where list_key = list and shown_as = named_id)
  order by place
  limit greatest(max_items - cardinality(saved), 0)
  on conflict do nothing;

  with own as materialized (
    select private.kept_id(listing_id) as id, listing_id, shown_as, updated_at from public.saved_listings where list_key = list
  ), noted as (
    update public.saved_listings set shown_as = nullif(own.id, own.listing_id) from own
    where list_key = list and saved_listings.listing_id = own.listing_id and own.shown_as is distinct from nullif(own.id, own.listing_id)
  )
  select coalesce(jsonb_agg(listing || jsonb_build_object('former_ids', array(
    select unnest(private.with_duplicates(shown_id)) union select shown_as from own where id = shown_id and shown_as is not null
    except select id from own
  )) order by place), '[]') into result
  from jsonb_array_elements(private.listings_json(array(select id from own group by id order by min(updated_at)))::jsonb)
    with ordinality as shown (listing, place), cast(listing ->> 'id' as uuid) as shown_id;
  return result;
end
$$;

create index listing_merges_kept on public.listing_merges (kept_id);

create policy "server only" on public.listing_merges for all to service_role using (true);
revoke all on function private.followed_copy(jsonb) from public;
grant execute on function private.followed_copy(jsonb) to service_role;
revoke all on function private.keep_rowless(uuid[]) from public;
grant execute on function private.keep_rowless(uuid[]) to service_role;
revoke all on function private.kept_id(uuid) from public;
grant execute on function private.kept_id(uuid) to service_role;
revoke all on function private.part_listings(uuid[]) from public;
grant execute on function private.part_listings(uuid[]) to service_role;
revoke all on function private.put_back(uuid[]) from public;
grant execute on function private.put_back(uuid[]) to service_role;
revoke all on function private.rewrite_kept(uuid[]) from public;
grant execute on function private.rewrite_kept(uuid[]) to service_role;
revoke all on function private.with_duplicates(uuid) from public;
grant execute on function private.with_duplicates(uuid) to service_role;
revoke all on function private.with_gaps_filled(jsonb, uuid[]) from public;
grant execute on function private.with_gaps_filled(jsonb, uuid[]) to service_role;
grant all on table public.listing_merges to service_role;

create or replace function private.best_rows(listing_ids uuid[])
returns table (listing_id uuid, source_id uuid, building_key text, sheet_order integer, is_listed boolean, data jsonb)
language sql stable as $$
  with merges as materialized (
    select merged_into as id, array_agg(id) as duplicates from public.listings where merged_into is not null group by 1
  )
  select wanted.id, best.source_id, best.building_key, best.position, best.is_listed,
    case when duplicates is null then best.data else private.with_gaps_filled(best.data, duplicates) end
  from unnest(listing_ids) as wanted (id)
  left join merges using (id)
  cross join lateral (
    select * from public.source_rows
    where source_rows.listing_id = any (wanted.id || duplicates)
    order by is_listed desc, source_rows.listing_id = wanted.id desc,
      case when is_listed then preference end desc, changed_at desc, position
    limit 1
  ) as best
$$;

create or replace function private.follow_merges(listing_ids uuid[]) returns void
language sql as $$
  update public.inquiries
  set listings = (
    select jsonb_agg(private.followed_copy(copy) order by place)
    from jsonb_array_elements(listings) with ordinality as copies (copy, place)
  )
  where exists (
    select from jsonb_array_elements(listings) as copy
    where (coalesce(copy -> 'asked', copy) ->> 'id')::uuid in (select unnest(listing_ids))
  );
  update public.applications set listing = private.followed_copy(listing)
  where (coalesce(listing -> 'asked', listing) ->> 'id')::uuid in (select unnest(listing_ids));
$$;
revoke all on function private.follow_merges(uuid[]) from public;
grant execute on function private.follow_merges(uuid[]) to service_role;

insert into public.listing_merges (duplicate_id, kept_id, merged_at)
select id, merged_into, updated_at from public.listings where merged_into is not null;

-- A merge used to copy these into overrides, which its undoing left behind.
delete from public.listing_overrides using public.listings as duplicate
where duplicate.merged_into = listing_id and field in ('image_urls', 'floor_plan_url', 'description')
  and value = to_jsonb(duplicate) -> field and value not in ('null', '[]')
  and not exists (
    select from public.source_rows
    where source_rows.listing_id = listing_overrides.listing_id and data -> field not in ('null', '[]')
  );

select private.follow_merges(array(select duplicate_id from public.listing_merges));
