-- Each merge as it was made. listings.merged_into names the end of a chain of these.
create table public.listing_merges (
  duplicate_id uuid primary key references public.listings on delete cascade,
  kept_id uuid not null references public.listings on delete cascade,
  merged_at timestamptz not null default now()
);
create index listing_merges_kept on public.listing_merges (kept_id);
alter table public.listing_merges enable row level security;
grant all on public.listing_merges to service_role;
create policy "server only" on public.listing_merges for all to service_role using (true);

-- The listing that stands for this one: itself, unless it was merged.
create function private.kept_id(listing uuid) returns uuid
language sql stable as $$
  select coalesce(merged_into, id) from private.shown_listings() where id = listing
$$;

create function private.with_duplicates(listing uuid) returns uuid[]
language sql stable as $$
  select listing || array(select id from private.shown_listings() where merged_into = listing)
$$;

-- A source's row with the pictures and description that it lacks, each from the first duplicate that has it.
create function private.with_gaps_filled(own jsonb, duplicates uuid[]) returns jsonb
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

-- A lead's or an application's copy of a listing. While that one is merged, it names the kept one, and holds the
-- original in `asked`.
create function private.followed_copy(copy jsonb) returns jsonb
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

-- Brings the leads, conversations and applications about these listings into line with the merges as they stand.
create function private.follow_merges(listing_ids uuid[]) returns void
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
  update public.conversations set listing = private.followed_copy(listing)
  where (coalesce(listing -> 'asked', listing) ->> 'id')::uuid in (select unnest(listing_ids));
  update public.applications set listing = private.followed_copy(listing)
  where (coalesce(listing -> 'asked', listing) ->> 'id')::uuid in (select unnest(listing_ids));
$$;

-- The duplicate keeps its source rows, saves and views, so imports leave it merged and an undo has little to move.
create function public.merge_listings(kept_id uuid, duplicate_id uuid) returns jsonb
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
grant execute on function public.merge_listings to authenticated;

-- After their duplicates have changed. resolve_listings alone would leave a withdrawn one as it was.
create function private.rewrite_kept(listing_ids uuid[]) returns void
language plpgsql as $$
begin
  perform private.resolve_listings(listing_ids);
  perform private.write_listings(listing_ids, relist => false);
  update public.listings set edit_version = edit_version + 1 where id = any (listing_ids);
end
$$;

-- Undoes the merges of these listings. Each takes back whatever had been merged into it.
create function private.part_listings(listing_ids uuid[]) returns void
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
