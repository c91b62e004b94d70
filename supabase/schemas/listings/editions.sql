-- An edition is a change to many listings that is written in short transactions and shown all at once. Each listing
-- that it writes gets its id, and a copy of the former row is kept. Until it closes, readers skip the first and see
-- the second. There is at most one.
create table public.editions (
  id uuid primary key default gen_random_uuid(),
  -- When the run is no longer applying this revision, the edition is rolled back.
  run_id uuid not null references public.import_runs,
  run_revision integer not null,
  opened_at timestamptz not null default now(),
  -- Null while the run is compared, which writes nothing.
  source_id uuid,
  is_new_source boolean not null default false,
  -- How many rows the next batch writes.
  batch_rows integer not null,
  -- How far a step that goes through the source's rows has come.
  last_key_withdrawn text not null default '',
  changed_count integer not null default 0
);
create unique index editions_one on public.editions ((true));
alter table public.editions enable row level security;
grant all on public.editions to service_role;
create policy "server only" on public.editions for all to service_role using (true);

create table public.former_listings (
  like public.listings including defaults including generated,
  primary key (id),
  foreign key (id) references public.listings on delete cascade
);
create index former_listings_slug on public.former_listings (slug);
create index former_listings_building on public.former_listings (building_id);
create index former_listings_group on public.former_listings (home_group, neighborhood_slug);
alter table public.former_listings enable row level security;
grant all on public.former_listings to service_role;
create policy "server only" on public.former_listings for all to service_role using (true);

create table public.former_contacts (
  listing_id uuid primary key,
  -- A row of listing_contacts, or null when there was none.
  contact jsonb
);
alter table public.former_contacts enable row level security;
grant all on public.former_contacts to service_role;
create policy "server only" on public.former_contacts for all to service_role using (true);

create table public.former_buildings (
  id uuid primary key references public.buildings on delete cascade,
  -- What the columns that the edition changed held before.
  former jsonb not null
);
alter table public.former_buildings enable row level security;
grant all on public.former_buildings to service_role;
create policy "server only" on public.former_buildings for all to service_role using (true);

-- The edition that this transaction is writing. Any other write is someone's edit, and shows at once.
create function private.writing_edition() returns uuid
language sql stable as $$
  select nullif(current_setting('catalogue.edition', true), '')::uuid
$$;

create function private.is_first_import() returns boolean
language plpgsql stable security definer set search_path = '' as $$
begin
  return exists (select from public.editions where id = private.writing_edition() and is_new_source);
end
$$;

-- The columns that are copied to and from former_listings.
create function private.stored_columns() returns text[]
language sql stable as $$
  select array_agg(attname::text order by attnum) from pg_catalog.pg_attribute
  where attrelid = 'public.listings'::regclass and attnum > 0 and not attisdropped and attgenerated = ''
$$;

create function private.stamp_edition() returns trigger
language plpgsql as $$
begin
  new.edition := private.writing_edition();
  return new;
end
$$;
create trigger stamp_edition before update on public.listings
  for each row when (private.writing_edition() is not null) execute function private.stamp_edition();

create function private.keep_former_listings() returns trigger
language plpgsql security definer set search_path = '' as $$
declare
  open_edition constant uuid := (select id from public.editions);
begin
  if private.writing_edition() is not null then
    execute format(
      'insert into public.former_listings (%1$s) select %1$s from old_rows where edition is distinct from $1',
      private.column_list(private.stored_columns())
    ) using open_edition;
  elsif exists (select from new_rows where edition = open_edition) then
    -- An edit of a row that readers cannot see yet is made to the row that they see too.
    execute format(
      'update public.former_listings as former set %s from old_rows join new_rows using (id) where former.id = new_rows.id',
      (
        select string_agg(format(
          '%1$I = case when new_rows.%1$I is distinct from old_rows.%1$I then new_rows.%1$I else former.%1$I end', name
        ), ', ')
        from unnest(private.stored_columns()) as name
      )
    );
    update public.former_listings set
      reduced_rent = case when reduced_rent < monthly_rent then reduced_rent end,
      photos = private.stored_photos(image_urls),
      floor_plan = private.stored_photos(array[floor_plan_url]) -> 0
    where id = any (array(select id from new_rows));
  end if;
  return null;
end
$$;
create trigger keep_former_listings after update on public.listings
  referencing old table as old_rows new table as new_rows
  for each statement execute function private.keep_former_listings();

create function private.keep_former_contact() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  if private.writing_edition() is null then
    delete from public.former_contacts where listing_id = coalesce(old.listing_id, new.listing_id);
  else
    insert into public.former_contacts values (coalesce(old.listing_id, new.listing_id), to_jsonb(old)) on conflict do nothing;
  end if;
  return null;
end
$$;
create trigger keep_former_contact after insert or update or delete on public.listing_contacts
  for each row execute function private.keep_former_contact();

create function private.keep_former_building() returns trigger
language plpgsql security definer set search_path = '' as $$
declare
  replaced constant jsonb := (
    select jsonb_object_agg(key, value)
    from (select * from jsonb_each(to_jsonb(old)) except select * from jsonb_each(to_jsonb(new))) as changed
  );
begin
  if private.writing_edition() is null then
    update public.former_buildings set former = former - array(select jsonb_object_keys(replaced)) where id = new.id;
  else
    insert into public.former_buildings as kept values (new.id, replaced)
    on conflict (id) do update set former = excluded.former || kept.former;
  end if;
  return null;
end
$$;
create trigger keep_former_building after update on public.buildings
  for each row when (
    (old.neighborhood, old.neighborhood_slug, old.postal_code, old.latitude, old.longitude)
      is distinct from (new.neighborhood, new.neighborhood_slug, new.postal_code, new.latitude, new.longitude)
  )
  execute function private.keep_former_building();

create function private.close_edition() returns void
language plpgsql as $$
begin
  if (select changed_count > 0 from public.editions) then
    delete from public.former_listings where true;
    delete from public.former_contacts where true;
    delete from public.former_buildings where true;
    delete from public.listing_reports using public.listings
    where listings.id = listing_id and not private.is_on_market(listings);
    update public.content_versions set version = version + 1 where topic = 'listings';
  end if;
  delete from public.editions where true;
end
$$;
