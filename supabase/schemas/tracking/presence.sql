create table public.presence (
  user_id uuid primary key,
  page text not null,
  online_at timestamptz not null default now()
);
alter table public.presence enable row level security;
grant select on public.presence to authenticated;
grant all on public.presence to service_role;
create policy "admins read" on public.presence for select to authenticated using ((select public.is_admin()));

-- Notes that a visit is still here, and returns how many are, with the switches that pages follow live.
create function public.record_presence(visit uuid, path text, visitor text, minute_limit integer) returns jsonb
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
grant execute on function public.record_presence to service_role;

-- The same 30 seconds as the count that visitors see.
create function public.visitors_online(take integer) returns jsonb
language sql stable set search_path = '' as $$
  with pages as (
    select page, count(*) as visitors from public.presence where online_at > now() - interval '30 seconds' group by page
  )
  select jsonb_build_object(
    'total', (select coalesce(sum(visitors), 0) from pages),
    'pageCount', (select count(*) from pages),
    'pages', (
      select coalesce(jsonb_agg(busiest order by visitors desc, page), '[]')
      from (
        select page, visitors,
          (select concat_ws(', ', address, unit) from public.listings where slug = substring(page from '^/listings/(.+)$')) as listing
        from pages order by visitors desc, page limit take
      ) as busiest
    )
  )
$$;
grant execute on function public.visitors_online to authenticated;
