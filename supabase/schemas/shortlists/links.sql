-- Every change starts here. The row's lock makes changes to one list take turns, so its limits hold.
create function private.touch_shortlist(list uuid) returns public.shortlists
language plpgsql as $$
declare
  touched public.shortlists;
begin
  update public.shortlists set changed_at = clock_timestamp() where id = list returning * into touched;
  if not found then
    raise sqlstate 'PT404' using message = 'This shortlist has been deleted.';
  end if;
  return touched;
end
$$;

-- A browser sends its saves to one list at most.
create function public.collect_for_shortlist(list uuid, browser text, is_on boolean) returns void
language sql set search_path = '' as $$
  update public.shortlist_browsers set is_collecting = is_on and shortlist_id = list,
    editor_round = coalesce((select editor_round from public.shortlists where id = list and id = shortlist_id), editor_round)
  where list_key = browser and (is_on or shortlist_id = list)
$$;
grant execute on function public.collect_for_shortlist to service_role;

create function public.create_shortlist(browser text, named text, listing_ids uuid[], request text default null) returns uuid
language plpgsql set search_path = '' as $$
declare
  list uuid;
begin
  insert into public.shortlists (title, request_key) values (named, request) on conflict (request_key) do nothing
  returning id into list;
  if not found then
    return (select id from public.shortlists where request_key = request);
  end if;
  insert into public.shortlist_browsers (shortlist_id, list_key, is_owner, editor_round) values (list, browser, true, 1);
  perform public.collect_for_shortlist(list, browser, true);
  perform public.add_to_shortlist(list, listing_ids);
  return list;
end
$$;
grant execute on function public.create_shortlist to service_role;

-- Null for a link that has been ended, except in the owner's browsers.
create function public.open_shortlist(list uuid, link text, link_round integer, browser text default null) returns jsonb
language sql stable set search_path = '' as $$
  select jsonb_build_object(
    'role', role, 'personId', case when role <> 'viewer' then known.person_id end,
    'isOwnersBrowser', known.is_owner is true, 'isLinkLive', is_live,
    'isCollecting', (known.is_collecting and (known.is_owner or known.editor_round = shortlists.editor_round)) is true,
    'rounds', jsonb_build_object('owner', owner_round, 'editor', shortlists.editor_round, 'viewer', viewer_round),
    'has', jsonb_build_object('editor', has_editor_link, 'viewer', has_viewer_link)
  )
  from public.shortlists
  left join public.shortlist_browsers as known on shortlist_id = id and list_key = browser
  cross join lateral (
    select case link
      when 'owner' then link_round = owner_round
      when 'editor' then has_editor_link and link_round = shortlists.editor_round
      when 'viewer' then has_viewer_link and link_round = viewer_round
    end as is_live
  ) as checked
  cross join lateral (
    select case when is_live and link = 'viewer' then link when known.is_owner then 'owner' when is_live then link end as role
  ) as given
  where id = list and role is not null
$$;
grant execute on function public.open_shortlist to service_role;

create function public.browser_shortlists(browser text) returns jsonb
language sql stable set search_path = '' as $$
  select to_jsonb(array(
    select jsonb_build_object('id', id, 'title', title, 'round', shortlists.editor_round, 'isCollecting', is_collecting)
    from public.shortlist_browsers as known join public.shortlists on id = shortlist_id
    where list_key = browser and (is_owner or known.editor_round = shortlists.editor_round)
    order by is_collecting desc, changed_at desc limit 50
  ))
$$;
grant execute on function public.browser_shortlists to service_role;

-- Ending the owner's link also ends the ownership of every browser but the one that asks.
create function public.set_shortlist_link(list uuid, link text, is_on boolean, browser text) returns void
language plpgsql set search_path = '' as $$
begin
  perform private.touch_shortlist(list);
  update public.shortlists set
    owner_round = owner_round + (link = 'owner')::integer,
    editor_round = editor_round + (link = 'editor' and not is_on)::integer,
    viewer_round = viewer_round + (link = 'viewer' and not is_on)::integer,
    has_editor_link = case link when 'editor' then is_on else has_editor_link end,
    has_viewer_link = case link when 'viewer' then is_on else has_viewer_link end
  where id = list;
  if link = 'owner' then
    delete from public.shortlist_browsers where shortlist_id = list and is_owner and list_key <> browser;
  end if;
  insert into public.shortlist_browsers (shortlist_id, list_key, is_owner, editor_round) values (list, browser, true, 0)
  on conflict (shortlist_id, list_key) do update set is_owner = true;
end
$$;
grant execute on function public.set_shortlist_link to service_role;

-- Gives a browser its person's name: a new one, a changed one, or with `is_returning` one that is on the list.
create function public.join_shortlist(
  list uuid, browser text, chosen text, is_returning boolean, as_owner boolean, most_people integer
) returns void
language plpgsql set search_path = '' as $$
declare
  joined constant public.shortlists := private.touch_shortlist(list);
  own uuid := (select person_id from public.shortlist_browsers where shortlist_id = list and list_key = browser);
  namesake constant uuid := (select id from public.shortlist_people where shortlist_id = list and lower(name) = lower(chosen));
begin
  if namesake is not null and namesake is distinct from own then
    if not is_returning then
      raise sqlstate 'PT409' using hint = 'name',
        message = 'Someone on this list has that name. Choose another, or tick the box if it is you.';
    end if;
    own := namesake;
  elsif own is not null then
    update public.shortlist_people set name = chosen where id = own;
  elsif (select count(*) from public.shortlist_people where shortlist_id = list) >= most_people then
    raise sqlstate 'PT409' using message = format('A shortlist holds %s people. Its owner can remove someone.', most_people);
  else
    insert into public.shortlist_people (shortlist_id, name) values (list, chosen) returning id into own;
  end if;
  insert into public.shortlist_browsers as known (shortlist_id, list_key, person_id, is_owner, editor_round)
  values (list, browser, own, as_owner, joined.editor_round)
  on conflict (shortlist_id, list_key) do update
    set person_id = own, is_owner = known.is_owner or as_owner, editor_round = excluded.editor_round;
end
$$;
grant execute on function public.join_shortlist to service_role;

create function public.remove_shortlist_person(list uuid, person uuid) returns void
language plpgsql set search_path = '' as $$
begin
  perform private.touch_shortlist(list);
  delete from public.shortlist_browsers where shortlist_id = list and person_id = person and not is_owner;
  delete from public.shortlist_people where shortlist_id = list and id = person;
end
$$;
grant execute on function public.remove_shortlist_person to service_role;

create function public.set_shortlist_home(list uuid, person uuid, place text default null) returns void
language plpgsql set search_path = '' as $$
begin
  perform private.touch_shortlist(list);
  update public.shortlist_people set home = place where shortlist_id = list and id = person;
end
$$;
grant execute on function public.set_shortlist_home to service_role;
