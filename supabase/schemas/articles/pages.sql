create table public.article_redirects (
  old_slug text primary key,
  article_id uuid not null references public.articles on delete cascade
);
create index article_redirects_by_article on public.article_redirects (article_id);
alter table public.article_redirects enable row level security;
grant select on public.article_redirects to authenticated;
grant all on public.article_redirects to service_role;
create policy "admins read" on public.article_redirects for select to authenticated using ((select public.is_admin()));

create function private.is_out(article public.articles) returns boolean
language sql stable as $$
  select article.status = 'published' and article.published_at <= now()
$$;

create function private.keep_article_history() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  if new.status = 'published' then
    new.published_at := coalesce(new.published_at, now());
  end if;
  if tg_op = 'INSERT' then
    new.drawing_seed := abs(hashtext(new.slug) % 1000000);
    return new;
  end if;

  new.updated_at := now();
  if private.is_out(old) and (new.title, new.summary, new.body) <> (old.title, old.summary, old.body) then
    new.revised_at := now();
  end if;
  if new.slug <> old.slug then
    -- A draft that borrowed another article's former slug does not take its redirect.
    insert into public.article_redirects values (old.slug, old.id)
    on conflict (old_slug) do update set article_id = excluded.article_id where private.is_out(old);
  end if;
  return new;
end
$$;
create trigger keep_history before insert or update on public.articles
  for each row execute function private.keep_article_history();

create function private.next_article_due() returns timestamptz
language sql stable as $$
  select min(published_at) from public.articles where status = 'published' and published_at > now()
$$;

create function private.note_next_article() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  update public.content_versions set due_at = private.next_article_due() where topic = 'articles';
  return null;
end
$$;
create trigger note_next_article after insert or update or delete on public.articles
  for each statement execute function private.note_next_article();

-- Made-up figures leave the site with the sample data. The text is kept, since an admin may have worked on it.
create function private.withdraw_sample_articles() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  update public.articles set status = 'draft' where is_sample and status = 'published';
  return null;
end
$$;
create trigger withdraw_sample_articles after delete on public.sources
  for each row when (old.is_sample) execute function private.withdraw_sample_articles();

-- Tags are the same in any letter case.
create function private.lower_tags(tags text[]) returns text[]
language sql immutable as $$
  select lower(tags::text)::text[]
$$;

-- A card has no text, but for the opening that stands in for a missing summary.
create function private.article_cards(article_ids uuid[]) returns jsonb
language sql stable as $$
  select coalesce(jsonb_agg(
    to_jsonb(articles) || jsonb_build_object('body', case when summary = '' then left(body, 3000) else '' end) order by place
  ), '[]')
  from unnest(article_ids) with ordinality as wanted (id, place)
  join public.articles using (id)
$$;

-- The kind and current slug for a slug or a former one. Null when there is no such page.
create function public.article_address(page_slug text) returns jsonb
language sql stable security definer set search_path = '' as $$
  select jsonb_build_object('kind', kind, 'slug', slug)
  from public.articles
  where private.is_out(articles)
    and (slug = page_slug or id = (select article_id from public.article_redirects where old_slug = page_slug))
  order by slug <> page_slug
  limit 1
$$;
grant execute on function public.article_address to anon, authenticated, service_role;

create function public.browse_articles(wanted_kind text, skip integer, take integer, wanted_tag text default null)
returns jsonb
language sql stable security definer set search_path = '' as $$
  with shown as not materialized (
    select id, slug, tags, published_at from public.articles where private.is_out(articles) and kind = wanted_kind
  ), found as not materialized (
    select * from shown where wanted_tag is null or lower(wanted_tag) = any (private.lower_tags(tags))
  ), tags as (
    select mode() within group (order by tag) as name, count(distinct id)
    from shown, unnest(tags) as tag group by lower(tag) order by 2 desc, 1 limit 24
  )
  select jsonb_build_object(
    'total', (select count(*) from found),
    'articles', private.article_cards(array(
      select id from found order by published_at desc, slug offset greatest(skip, 0) limit least(greatest(take, 0), 100)
    )),
    'tags', (select coalesce(jsonb_agg(tags order by count desc, name), '[]') from tags)
  )
$$;
grant execute on function public.browse_articles to anon, authenticated, service_role;

-- Related articles share the most tags. The newest of the same kind fill what is left.
create function public.article_page(page_slug text) returns jsonb
language sql stable security definer set search_path = '' as $$
  select jsonb_build_object(
    'article', to_jsonb(subject),
    'related', private.article_cards(array(
      select id from public.articles as other
      where private.is_out(other) and id <> subject.id
      order by
        (select count(*) from unnest(tags) as tag where lower(tag) = any (subject_tags)) desc,
        kind <> subject.kind, published_at desc, slug
      limit 3
    ))
  )
  from public.articles as subject, private.lower_tags(subject.tags) as subject_tags
  where slug = page_slug and private.is_out(subject)
$$;
grant execute on function public.article_page to anon, authenticated, service_role;
