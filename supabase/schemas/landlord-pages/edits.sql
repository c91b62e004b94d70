-- Makes the proposal public. A new name gives a new address, and the old one leads to it.
create function private.publish_page_words(landlord uuid) returns void
language plpgsql as $$
declare
  page constant public.landlord_pages := (select pages from public.landlord_pages as pages where landlord_id = landlord);
  chosen text := page.proposal ->> 'slug';
  tries integer := 1;
begin
  perform pg_advisory_xact_lock(hashtext('landlord slug'));
  while exists (
    select from public.landlord_pages where landlord_id <> landlord and (slug = chosen or former_slugs @> array[chosen])
  ) loop
    tries := tries + 1;
    chosen := (page.proposal ->> 'slug') || '-' || tries;
  end loop;
  update public.landlord_pages set
    name = proposal ->> 'name', about = proposal ->> 'about', proposal = null, declined_note = null, updated_at = now(),
    slug = chosen, former_slugs = array_remove(array_remove(former_slugs || slug, null), chosen)
  where landlord_id = landlord;
end
$$;

-- `known_version` is 0 for a landlord with no page yet. The switch never waits, and a reviewed landlord's new words do.
create function public.save_landlord_page(landlord uuid, known_version integer, switched_on boolean, words jsonb)
returns public.landlord_pages
language plpgsql set search_path = '' as $$
declare
  reviewed boolean;
  page public.landlord_pages;
  is_new boolean;
  was_waiting boolean;
begin
  select is_reviewed into strict reviewed from public.landlords where id = landlord for no key update;
  select * into page from public.landlord_pages where landlord_id = landlord for update;
  if coalesce(page.version, 0) <> known_version then
    perform private.refuse_conflict();
  end if;
  is_new := (page.name, page.about) is distinct from (words ->> 'name', words ->> 'about');
  was_waiting := coalesce(page.is_waiting, false);

  insert into public.landlord_pages (landlord_id) values (landlord) on conflict do nothing;
  update public.landlord_pages set
    is_on = switched_on,
    proposal = case when is_new then words end,
    proposed_at = case when was_waiting then proposed_at else now() end,
    -- Words that were declined are not asked about again.
    declined_note = case when proposal - 'slug' = words - 'slug' then declined_note end
  where landlord_id = landlord returning * into page;

  if is_new and not reviewed and page.declined_note is null then
    perform private.publish_page_words(landlord);
    select * into page from public.landlord_pages where landlord_id = landlord;
  elsif page.is_waiting and not was_waiting then
    perform private.tell_desk_of_reviews();
  end if;
  return page;
end
$$;
grant execute on function public.save_landlord_page to service_role;

-- `known_version` holds the operator to the words that they read. Taking a page down hands its words back, declined.
create function public.review_landlord_page(landlord uuid, known_version integer, verdict text, note text default null)
returns void
language plpgsql security definer set search_path = '' as $$
declare
  page public.landlord_pages;
begin
  perform private.refuse_non_admin();
  select * into page from public.landlord_pages where landlord_id = landlord and version = known_version for update;
  if not found or not (case verdict when 'take-down' then page.name is not null else page.proposal is not null end) then
    raise sqlstate 'PT409' using message = 'This page has changed since you opened it. Reload, and read it again.';
  end if;

  if verdict = 'approve' then
    perform private.publish_page_words(landlord);
  elsif verdict = 'decline' then
    update public.landlord_pages set declined_note = note where landlord_id = landlord;
  else
    update public.landlord_pages set
      proposal = coalesce(proposal, jsonb_build_object('name', name, 'about', about, 'slug', slug)),
      name = null, about = null, declined_note = note
    where landlord_id = landlord;
  end if;
end
$$;
grant execute on function public.review_landlord_page to authenticated;
