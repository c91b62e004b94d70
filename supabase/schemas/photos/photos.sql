-- One row for each link that has been copied into storage. Listings that share a link share the copy.
create table public.photos (
  source_url text primary key,
  file text not null,
  width integer not null,
  height integer not null,
  is_sample boolean not null default false,
  created_at timestamptz not null default now()
);
alter table public.photos enable row level security;
grant select on public.photos to authenticated;
grant all on public.photos to service_role;
create policy "admins read" on public.photos for select to authenticated using ((select public.is_admin()));

create function private.stored_photos(urls text[]) returns jsonb
language sql stable as $$
  select coalesce(jsonb_agg(jsonb_build_object('file', file, 'width', width, 'height', height) order by place), '[]')
  from unnest(urls) with ordinality as link (url, place)
  join public.photos on source_url = url
$$;

create function public.record_photo(url text, stored_file text, stored_width integer, stored_height integer) returns void
language plpgsql set search_path = '' as $$
begin
  -- Waits for an import's batch, whose listings would otherwise miss this photo.
  perform private.lock_catalogue();

  insert into public.photos (source_url, file, width, height)
  values (url, stored_file, stored_width, stored_height)
  on conflict (source_url) do update set file = excluded.file, width = excluded.width, height = excluded.height;

  update public.listings set
    photos = private.stored_photos(image_urls),
    floor_plan = private.stored_photos(array[floor_plan_url]) -> 0,
    updated_at = now()
  where image_urls @> array[url] or floor_plan_url = url;
end
$$;
grant execute on function public.record_photo to service_role;
