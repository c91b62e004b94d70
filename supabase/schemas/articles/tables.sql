-- Articles (/blog) and tips (/smart-tips). One that is published with a later date is scheduled.
create table public.articles (
  id uuid primary key default gen_random_uuid(),
  kind text not null check (kind in ('article', 'tip')),
  slug text not null unique check (slug ~ '^[a-z0-9]+(-[a-z0-9]+)*$' and length(slug) <= 120),
  title text not null,
  -- Empty for one that follows the text's opening.
  summary text not null default '',
  -- Markdown.
  body text not null default '',
  tags text[] not null default '{}',
  status text not null default 'draft' check (status in ('draft', 'published')),
  published_at timestamptz,
  -- The query string of the search that picks the spaces shown under it, such as type=loft&borough=brooklyn.
  listing_query text,
  -- An uploaded photo's file, width and height. Without one, a picture is drawn from `drawing_seed`.
  thumbnail jsonb,
  thumbnail_alt text not null default '',
  drawing_seed integer not null default 0,
  -- It quotes figures that were computed from the sample data.
  is_sample boolean not null default false,
  word_count integer not null generated always as (cardinality(regexp_split_to_array(btrim(body), '\s+'))) stored,
  version integer not null default 1,
  created_at timestamptz not null default now(),
  -- When the title, summary or text last changed after it went public.
  revised_at timestamptz,
  updated_at timestamptz not null default now(),
  -- Null for one that a person wrote.
  drafted_by text check (drafted_by in ('figures', 'model')),
  check (status = 'draft' or published_at is not null)
);
create index articles_newest on public.articles (kind, published_at desc, slug) where status = 'published';
create index articles_last_changed on public.articles (updated_at desc, slug);
alter table public.articles enable row level security;
grant select on public.articles to anon, authenticated;
grant all on public.articles to service_role;
create policy "anyone reads what is out" on public.articles
  for select to anon, authenticated using (status = 'published' and published_at <= now());
create policy "admins read" on public.articles for select to authenticated using ((select public.is_admin()));
create trigger bump_content_version after insert or update or delete on public.articles
  for each statement execute function private.bump_content_version('articles');
create trigger next_version before update on public.articles for each row execute function private.next_version();
