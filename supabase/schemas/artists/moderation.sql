-- Every uploaded picture in a portfolio has a private original, `held`. It has a public `file` only while published.
create function private.uploaded_pictures(portfolio jsonb, copy text) returns setof text
language sql immutable as $$
  select work ->> copy from jsonb_array_elements(portfolio) as work where work ? 'held' and work ? copy
$$;

-- A job, so that a picture that was taken down is deleted even if storage is away just then.
create function private.discard_unused_pictures() returns trigger
language plpgsql security definer set search_path = '' as $$
declare
  held text[] := array(
    select private.uploaded_pictures(old.portfolio, 'held') except select private.uploaded_pictures(new.portfolio, 'held')
  );
  files text[] := array(
    select private.uploaded_pictures(old.portfolio, 'file') except select private.uploaded_pictures(new.portfolio, 'file')
  );
begin
  if cardinality(held || files) > 0 then
    insert into public.jobs (kind, key, payload)
    values ('artist-pictures', 'artist-pictures:' || gen_random_uuid(), jsonb_build_object('held', held, 'files', files));
  end if;
  return null;
end
$$;
create trigger discard_unused_pictures after update of portfolio or delete on public.artists
  for each row execute function private.discard_unused_pictures();

-- False when this submission is already stored, as it is when the first reply was lost.
create function public.submit_artist(profile jsonb, contact jsonb) returns boolean
language plpgsql set search_path = '' as $$
declare
  submitted uuid;
begin
  insert into public.artists (id, name, discipline, neighborhood_slug, bio, website, portfolio)
  select id, name, discipline, neighborhood_slug, bio, website, portfolio
  from jsonb_populate_record(null::public.artists, profile)
  on conflict (id) do nothing
  returning id into submitted;
  if submitted is null then
    return false;
  end if;

  insert into public.artist_contacts (artist_id, email, phone, is_public, brand)
  select submitted, email, phone, is_public, brand from jsonb_populate_record(null::public.artist_contacts, contact);

  insert into public.jobs (kind, key, payload)
  select 'mail', template || ':' || submitted, jsonb_build_object('template', template, 'artistId', submitted)
  from unnest(array['artist-notice', 'artist-receipt']) as template;
  return true;
end
$$;
grant execute on function public.submit_artist to service_role;

create function private.free_artist_slug(wanted text) returns text
language plpgsql set search_path = '' as $$
declare
  candidate text := wanted;
  namesakes integer := 1;
begin
  perform pg_advisory_xact_lock(hashtext('artist-slugs'));
  -- /artists/submit is the form.
  while candidate = 'submit' or exists (select from public.artists where slug = candidate) loop
    namesakes := namesakes + 1;
    candidate := wanted || '-' || namesakes;
  end loop;
  return candidate;
end
$$;

-- Saves an admin's edits and decision together, and tells the artist of a new status.
create function public.save_artist(shown_version integer, profile jsonb, contact jsonb, note text) returns void
language plpgsql security definer set search_path = '' as $$
declare
  sent public.artists := jsonb_populate_record(null::public.artists, profile);
  stored public.artists;
  is_first_approval boolean;
begin
  perform private.require_admin_for('edit an artist');
  select * into stored from public.artists where id = sent.id and version = shown_version for update;
  if not found then
    perform private.refuse_conflict();
  end if;
  is_first_approval := sent.status = 'published' and stored.slug is null;

  update public.artists set
    status = sent.status,
    slug = case when is_first_approval then private.free_artist_slug(sent.slug) else slug end,
    published_at = case when is_first_approval then now() else published_at end,
    name = sent.name,
    discipline = sent.discipline,
    neighborhood_slug = sent.neighborhood_slug,
    bio = sent.bio,
    website = sent.website,
    portfolio = sent.portfolio,
    updated_at = now()
  where id = sent.id;

  -- An admin may hide contact details. Only the artist can choose to show them.
  update public.artist_contacts set
    email = contact ->> 'email',
    phone = contact ->> 'phone',
    is_public = is_public and (contact ->> 'is_public')::boolean
  where artist_id = sent.id;

  if sent.status <> stored.status and not stored.is_sample then
    insert into public.jobs (kind, key, payload)
    values ('mail', concat_ws(':', 'artist-decision', sent.id, shown_version), jsonb_build_object(
      'template', 'artist-decision', 'artistId', sent.id, 'status', sent.status, 'note', note
    ));
  end if;
end
$$;
grant execute on function public.save_artist to authenticated;

-- Returns the artist's name.
create function public.delete_artist(artist_id uuid, shown_version integer) returns text
language plpgsql security definer set search_path = '' as $$
declare
  deleted text;
begin
  perform private.require_admin_for('delete an artist');
  delete from public.artists where id = artist_id and version = shown_version returning name into deleted;
  if not found then
    perform private.refuse_conflict();
  end if;
  return deleted;
end
$$;
grant execute on function public.delete_artist to authenticated;

-- One page of one status, and how many the words find in each status.
create function public.review_artists(shown_status text, words text, skip integer, take integer) returns jsonb
language sql stable set search_path = '' as $$
  with found as materialized (
    select id, status, created_at from public.artists
    where words = '' or strpos(lower(name), lower(words)) > 0
      or id in (select artist_id from public.artist_contacts where strpos(lower(email), lower(words)) > 0)
  ),
  page as (
    select id from found where status = shown_status order by created_at desc, id offset skip limit take
  )
  select jsonb_build_object(
    'counts', (
      select coalesce(jsonb_object_agg(status, total), '{}')
      from (select status, count(*) as total from found group by status) as counted
    ),
    'artists', (
      select coalesce(jsonb_agg(jsonb_build_object(
        'id', id, 'name', name, 'discipline', discipline, 'neighborhoodSlug', neighborhood_slug, 'email', email,
        'cover', portfolio -> 0, 'isSample', is_sample, 'createdAt', created_at
      ) order by created_at desc, id), '[]')
      from page join public.artists using (id) left join public.artist_contacts on artist_id = id
    )
  )
$$;
grant execute on function public.review_artists to authenticated;

create function public.artist_sitemap_entries() returns jsonb
language sql stable set search_path = '' as $$
  select coalesce(jsonb_agg(jsonb_build_array(slug, updated_at) order by slug), '[]')
  from public.artists where status = 'published'
$$;
grant execute on function public.artist_sitemap_entries to anon, authenticated;
