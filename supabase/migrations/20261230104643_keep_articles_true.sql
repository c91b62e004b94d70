drop index public.articles_by_tag;

create or replace function private.article_cards(article_ids uuid[]) returns jsonb
language sql stable as $$
  select coalesce(jsonb_agg(
    to_jsonb(articles) || jsonb_build_object('body', case when summary = '' then left(body, 3000) else '' end) order by place
  ), '[]')
  from unnest(article_ids) with ordinality as wanted (id, place)
  join public.articles using (id)
$$;

create or replace function private.lower_tags(tags text[]) returns text[]
language sql immutable as $$
  select lower(tags::text)::text[]
$$;

create or replace function private.retagged(edit jsonb)
returns table (id uuid, version integer, title text, before text[], after text[])
language sql stable as $$
  with wanted as materialized (
    select lower(edit ->> 'tag') as old_tag, case
      when lower(edit ->> 'newTag') = lower(edit ->> 'tag') then edit ->> 'newTag'
      else (private.spelled_tags(array[edit ->> 'newTag'], null))[1]
    end as new_tag
  ), changed as materialized (
    select id, version, title, tags, array(
      select (array_agg(tag order by place))[1]
      from unnest(case when edit ->> 'change' = 'add' then tags || new_tag else tags end) with ordinality as listed (was, place),
        lateral (
          select case
            when edit ->> 'change' = 'add' or lower(was) <> old_tag then was
            when edit ->> 'change' = 'rename' then new_tag
          end
        ) as becomes (tag)
      where tag is not null
      group by lower(tag) order by min(place)
    ) as after
    from public.articles, wanted
    where (old_tag is null or old_tag = any (private.lower_tags(tags)))
      and (not edit ? 'kind' or kind = edit ->> 'kind')
      and (not edit ? 'words' or strpos(lower(concat_ws(' ', title, summary, body)), lower(edit ->> 'words')) > 0)
  )
  select * from changed where after <> tags
$$;

create or replace function public.article_page(page_slug text) returns jsonb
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

create or replace function public.article_tags() returns jsonb
language sql stable set search_path = '' as $$
  select coalesce(jsonb_agg(counted order by count desc, name), '[]')
  from (
    select mode() within group (order by tag) as name, count(distinct id)
    from public.articles, unnest(tags) as tag group by lower(tag) order by 2 desc, 1 limit 500
  ) as counted
$$;

create or replace function public.browse_articles(wanted_kind text, skip integer, take integer, wanted_tag text default null)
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

create or replace function public.save_article(
  fields jsonb, article_id uuid default null, expected_version integer default null, suggested_slug text default null
) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  edited public.articles;
  former_holder text;
begin
  perform private.require_admin_for('edit articles');
  select holder.title into former_holder
  from public.article_redirects as former join public.articles as holder on holder.id = former.article_id
  where former.old_slug = fields ->> 'slug' and holder.id is distinct from save_article.article_id
    and not exists (select from public.articles where slug = former.old_slug);
  if found and (fields ->> 'takes_address')::boolean is not true then
    raise sqlstate 'PT409' using hint = 'slug', message = format('Old links to that address lead to “%s”.', former_holder);
  end if;

  if article_id is null then
    insert into public.articles (id, kind, slug, title)
    values (
      coalesce((fields ->> 'id')::uuid, gen_random_uuid()), fields ->> 'kind',
      coalesce(fields ->> 'slug', private.free_slug(suggested_slug)), fields ->> 'title'
    )
    returning * into edited;
  else
    edited := private.locked_article(article_id, expected_version);
  end if;

  edited := jsonb_populate_record(edited, fields);
  if edited.status = 'published' and edited.body !~ '\S' then
    raise sqlstate 'PT400' using hint = 'body', message = 'Write the text before you publish it.';
  end if;
  if fields ? 'tags' then
    edited.tags := private.spelled_tags(edited.tags, edited.id);
  end if;

  update public.articles set
    kind = edited.kind, slug = edited.slug, title = edited.title, summary = edited.summary, body = edited.body,
    tags = edited.tags, status = edited.status, published_at = edited.published_at, listing_query = edited.listing_query,
    thumbnail = edited.thumbnail, thumbnail_alt = edited.thumbnail_alt, drawing_seed = edited.drawing_seed,
    drafted_by = edited.drafted_by, is_sample = edited.is_sample
  where id = edited.id
  returning * into edited;
  return private.article_cards(array[edited.id]) -> 0;
exception when unique_violation then
  raise sqlstate 'PT409' using hint = 'slug', message = 'Another article or tip has that address. Choose another.';
end
$$;
revoke all on function private.lower_tags(text[]) from public;
grant execute on function private.lower_tags(text[]) to service_role;

-- A summary that was copied from the text's opening becomes automatic. It is known by having been cut short, by having
-- most of the opening's words, whatever its figures, or by quoting a generated amount that the text no longer has.
do $$
begin
  -- This is no revision.
  alter table public.articles disable trigger keep_history;
  with openings as (
    select id, summary, left(regexp_replace(
      substring(regexp_replace(body, '^#+ .*$', '', 'gn') from '\S[^\n]*(?:\n[^\n]+)*'), '\]\([^)]*\)|<[^<>]*>|[*_[]', '', 'g'
    ), 200) as opening
    from public.articles where summary <> '' and length(summary) <= 200
  ), words as (
    select id, bool_or(is_summary) and bool_or(not is_summary) as is_shared
    from openings,
      lateral (values (true, regexp_replace(summary, '<[^<>]*>', ' ', 'g')), (false, opening)) as texts (is_summary, text),
      regexp_matches(lower(text), '[[:alpha:]]+', 'g') as word
    group by id, word
  )
  update public.articles set summary = ''
  where id in (select id from words group by id having avg(is_shared::integer) >= 0.6)
    or summary like '%…' and length(summary) between 150 and 200
    or drafted_by = 'figures' and exists (
      select from regexp_matches(summary, '\$[\d,.]*\d', 'g') as amount where strpos(body, amount[1]) = 0
    );
  alter table public.articles enable trigger keep_history;
end
$$;
