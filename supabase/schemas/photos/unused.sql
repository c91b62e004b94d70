-- Photos in storage that nothing referred to at the last sweep.
create table public.unused_photos (
  file text primary key,
  unused_since timestamptz not null default now(),
  -- Its copies are about to be deleted, so nothing may be stored under its name.
  is_discarded boolean not null default false
);
alter table public.unused_photos enable row level security;
grant all on public.unused_photos to service_role;
create policy "server only" on public.unused_photos for all to service_role using (true);

-- Whatever may hold a photo's name, or a link that was copied. A new place for photos must be added here.
create function private.photos_in_use() returns table (file text)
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
    union all select released::text from public.import_edits where released is not null and run_id in (select run_id from public.past_editions)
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

-- Notes which photos are unused, and discards those that have been so for `kept_days`. The job then deletes their files.
create function public.discard_unused_photos(kept_days integer) returns void
language plpgsql security definer set search_path = '' set statement_timeout = '60s' as $$
begin
  -- An import or an edit in progress may be about to use one.
  perform private.lock_catalogue();
  with unused (file) as materialized (
    select left(name, 32) from storage.objects where bucket_id = 'photos' and name ~ '^[0-9a-f]{32}-\d+\.(webp|png)$'
    except
    select file from private.photos_in_use()
  ), used_again as (
    delete from public.unused_photos where not exists (select from unused where unused.file = unused_photos.file)
  )
  insert into public.unused_photos as known (file) select file from unused
  on conflict (file) do update set is_discarded = true where known.unused_since < now() - make_interval(days => kept_days);

  -- With its row and its job gone, a link that comes back to a sheet is copied again.
  with forgotten as (
    delete from public.photos where file in (select file from public.unused_photos where is_discarded) returning source_url
  )
  delete from public.jobs where key in (select 'photo:' || md5(source_url) from forgotten);
end
$$;
grant execute on function public.discard_unused_photos to service_role;

create function public.queue_photo_sweep() returns void
language sql security definer set search_path = '' as $$
  insert into public.jobs (kind, key, payload)
  select 'unused-photos', 'unused-photos:' || to_char(now(), 'IYYY-IW'), '{}'
  where exists (select from storage.objects where bucket_id = 'photos')
  on conflict (key) do nothing
$$;
grant execute on function public.queue_photo_sweep to service_role;
