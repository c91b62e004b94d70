-- Who changed what, and when. The address is copied, so that the record outlives the account.
create table public.admin_changes (
  id bigint generated always as identity primary key,
  admin_email text not null,
  summary text not null,
  -- The admin page of what was changed.
  href text,
  created_at timestamptz not null default now()
);
create index admin_changes_text on public.admin_changes
  using gin (lower(admin_email || ' ' || summary) extensions.gin_trgm_ops);
alter table public.admin_changes enable row level security;
grant select on public.admin_changes to authenticated;
grant select, insert on public.admin_changes to service_role;
create policy "admins read" on public.admin_changes for select to authenticated using ((select public.is_admin()));

-- Newest first. It runs as its owner, since text search under row-level security cannot use an index.
create function public.search_admin_changes(words text, skip integer, take integer) returns jsonb
language plpgsql stable security definer set search_path = '' set plan_cache_mode = force_custom_plan as $$
declare
  patterns text[] := array(
    select '%' || regexp_replace(word, '([\\%_])', '\\\1', 'g') || '%'
    from regexp_split_to_table(lower(trim(words)), '\s+') as word order by length(word) desc
  );
begin
  perform private.refuse_non_admin();
  return (
    with matches as not materialized (
      select * from public.admin_changes
      where trim(words) = '' or (
        lower(admin_email || ' ' || summary) like patterns[1] and lower(admin_email || ' ' || summary) like all (patterns)
      )
    )
    select jsonb_build_object(
      'total', (select count(*) from matches),
      'rows', (select coalesce(jsonb_agg(page), '[]') from (select * from matches order by id desc offset skip limit take) as page)
    )
  );
end
$$;
grant execute on function public.search_admin_changes to authenticated;
