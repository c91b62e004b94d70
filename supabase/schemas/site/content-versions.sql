-- Each instance of the site compares these numbers with the ones it last saw, and expires its cached pages.
create table public.content_versions (
  topic text primary key,
  version bigint not null default 0,
  -- Nothing is written when a scheduled article comes due, so its topic says when to count a change.
  due_at timestamptz
);
alter table public.content_versions enable row level security;
grant all on public.content_versions to service_role;
create policy "server only" on public.content_versions for all to service_role using (true);

create function private.bump_content_version() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  -- An edition counts as one change, when it closes.
  update public.content_versions set version = version + 1 where topic = tg_argv[0] and private.writing_edition() is null;
  return null;
end
$$;

create function public.current_content_versions() returns setof public.content_versions
language sql set search_path = '' as $$
  update public.content_versions set version = version + 1, due_at = private.next_article_due()
  where topic = 'articles' and due_at <= now();
  select * from public.content_versions;
$$;
grant execute on function public.current_content_versions to service_role;
