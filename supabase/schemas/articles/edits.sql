create function private.require_admin_for(deed text) returns void
language plpgsql stable set search_path = '' as $$
begin
  if not public.is_admin() then
    raise sqlstate 'PT403' using message = format('Only an admin can %s.', deed);
  end if;
end
$$;

-- A tag that other articles have keeps their spelling, so that 'brooklyn' joins 'Brooklyn'.
create function private.spelled_tags(typed text[], article_id uuid) returns text[]
language sql stable as $$
  with known as materialized (select distinct unnest(tags) as name from public.articles where id is distinct from article_id)
  select array(
    select coalesce((select name from known where lower(name) = lower(tag) order by name <> tag, name limit 1), tag)
    from unnest(typed) with ordinality as given (tag, place)
    order by place
  )
$$;

create function private.free_slug(wanted text) returns text
language plpgsql stable as $$
declare
  candidate text := wanted;
  number integer := 1;
begin
  while exists (select from public.articles where slug = candidate)
    or exists (select from public.article_redirects where old_slug = candidate)
  loop
    number := number + 1;
    candidate := wanted || '-' || number;
  end loop;
  return candidate;
end
$$;

create function private.locked_article(article_id uuid, expected_version integer) returns public.articles
language plpgsql as $$
declare
  article public.articles;
begin
  select * into article from public.articles where id = article_id for update;
  if not found then
    raise sqlstate 'PT404' using message = 'This article has been deleted.';
  end if;
  if article.version is distinct from expected_version then
    perform private.refuse_conflict();
  end if;
  return article;
end
$$;

-- Sets the columns that `fields` names. With no id it starts an article, whose slug is `suggested_slug` or, where that
-- is taken, a numbered one. Another article's former slug is given only with `takes_address`.
create function public.save_article(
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
grant execute on function public.save_article to authenticated;

-- All or none. `changes` is {articles: [{id, version, fields}]}.
create function public.save_articles(changes jsonb) returns void
language sql security definer set search_path = '' as $$
  select private.require_admin_for('edit articles');
  select public.save_article(fields, id, version)
  from jsonb_to_recordset(changes -> 'articles') as change (id uuid, version integer, fields jsonb);
$$;
grant execute on function public.save_articles to authenticated;

create function public.delete_article(article_id uuid, expected_version integer) returns text
language plpgsql security definer set search_path = '' as $$
declare
  article public.articles;
begin
  perform private.require_admin_for('edit articles');
  article := private.locked_article(article_id, expected_version);
  if article.status <> 'draft' then
    raise sqlstate 'PT409' using message = 'Unpublish it before you delete it.';
  end if;
  delete from public.articles where id = article_id;
  return article.title;
end
$$;
grant execute on function public.delete_article to authenticated;

-- `filters` may have words (in the title, slug or tags), kind and state.
create function public.list_articles(filters jsonb, skip integer, take integer) returns jsonb
language plpgsql stable security definer set search_path = '' as $$
begin
  perform private.require_admin_for('edit articles');
  return (
    with found as (
      select id, slug, updated_at,
        case when status = 'published' and published_at > now() then 'scheduled' else status end as state
      from public.articles
      where (not filters ? 'kind' or kind = filters ->> 'kind')
        and (not filters ? 'words'
          or strpos(lower(concat_ws(' ', title, slug, array_to_string(tags, ' '))), lower(filters ->> 'words')) > 0)
    )
    select jsonb_build_object(
      'counts', (select coalesce(jsonb_object_agg(state, count), '{}') from (select state, count(*) from found group by state) as counted),
      'articles', private.article_cards(array(
        select id from found where not filters ? 'state' or state = filters ->> 'state'
        order by updated_at desc, slug offset greatest(skip, 0) limit least(greatest(take, 0), 100)
      ))
    )
  );
end
$$;
grant execute on function public.list_articles to authenticated;

-- Runs as the caller, so only an admin learns of the tags of drafts.
create function public.article_tags() returns jsonb
language sql stable set search_path = '' as $$
  select coalesce(jsonb_agg(counted order by count desc, name), '[]')
  from (
    select mode() within group (order by tag) as name, count(distinct id)
    from public.articles, unnest(tags) as tag group by lower(tag) order by 2 desc, 1 limit 500
  ) as counted
$$;
grant execute on function public.article_tags to authenticated;

-- What a bulk edit would change. `edit` has a change (add, rename or remove) and its newTag, and picks articles by tag,
-- kind and words.
create function private.retagged(edit jsonb)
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

-- `fingerprint` names the articles and their versions, so that what is applied is what was shown.
create function public.preview_retag(edit jsonb, max_tags integer) returns jsonb
language plpgsql stable security definer set search_path = '' as $$
begin
  perform private.require_admin_for('edit articles');
  return (
    with changed as (select *, cardinality(after) <= greatest(max_tags, cardinality(before)) as fits from private.retagged(edit))
    select jsonb_build_object(
      'total', count(*) filter (where fits),
      'fullCount', count(*) filter (where not fits),
      'fingerprint', md5(coalesce(string_agg(id || ':' || version, ',' order by id), '')),
      'changes', (
        select coalesce(jsonb_agg(shown), '[]')
        from (select id, title, before, after from changed where fits order by title limit 100) as shown
      )
    )
    from changed
  );
end
$$;
grant execute on function public.preview_retag to authenticated;

create function public.retag_articles(edit jsonb, max_tags integer, fingerprint text) returns integer
language plpgsql security definer set search_path = '' as $$
declare
  changed_count integer;
begin
  perform private.require_admin_for('edit articles');
  lock table public.articles in exclusive mode;
  if public.preview_retag(edit, max_tags) ->> 'fingerprint' is distinct from fingerprint then
    raise sqlstate 'PT409' using message = 'Articles have changed since this preview. Nothing was applied: reload the page to preview again.';
  end if;
  update public.articles set tags = after from private.retagged(edit) as changed
  where articles.id = changed.id and cardinality(after) <= greatest(max_tags, cardinality(before));
  get diagnostics changed_count = row_count;
  return changed_count;
end
$$;
grant execute on function public.retag_articles to authenticated;
