create or replace function public.discard_unused_photos(kept_days integer) returns void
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

create or replace function public.record_presence(visit uuid, path text, visitor text, minute_limit integer) returns jsonb
language plpgsql set search_path = '' as $$
begin
  perform public.count_request('presence', visitor, minute_limit, 60);
  insert into public.presence (user_id, page) values (visit, path)
  on conflict (user_id) do update set page = path, online_at = now();

  return jsonb_build_object(
    'activeUsers', (select count(*) from public.presence where online_at > now() - interval '30 seconds'),
    'settings', (
      select coalesce(jsonb_object_agg(setting_key, setting_value), '{}') from public.admin_settings
      where jsonb_typeof(setting_value) = 'boolean'
    )
  );
end
$$;

-- Logos and icons are PNG.
update storage.buckets set allowed_mime_types = array['image/webp', 'image/png'] where id = 'photos';

update public.chatbot_faqs set answer = replace(answer, 'Monday to Friday, 9 AM to 6 PM Eastern time', '{hours}')
where answer like '%Monday to Friday, 9 AM to 6 PM Eastern time%';
