-- Adds spaces, or puts back those that were removed. It adds all or none.
create function public.add_to_shortlist(list uuid, listing_ids uuid[], person uuid default null) returns integer
language plpgsql set search_path = '' as $$
declare
  copies constant jsonb := private.copy_listings(listing_ids);
  copy jsonb;
begin
  perform private.touch_shortlist(list);
  for copy in select jsonb_array_elements(copies) loop
    update public.shortlist_spaces set is_removed = false
    where shortlist_id = list and private.kept_id(listing_id) = (copy ->> 'id')::uuid;
    continue when found;
    insert into public.shortlist_spaces (shortlist_id, listing, last_event, added_by)
    select list, copy, max(id), person from private.shown_states() where listing_id = (copy ->> 'id')::uuid;
  end loop;
  perform private.refuse_full_shortlist(list);
  return jsonb_array_length(copies);
end
$$;
grant execute on function public.add_to_shortlist to service_role;

-- lib/domain/shortlists/limits.ts states these two numbers.
create function private.refuse_full_shortlist(list uuid) returns void
language plpgsql as $$
begin
  if (select count(*) from public.shortlist_spaces where shortlist_id = list and not is_removed) > 60 then
    raise sqlstate 'PT409' using message = 'A shortlist holds 60 spaces. Remove some first.';
  elsif (select count(*) from public.shortlist_spaces where shortlist_id = list) > 300 then
    raise sqlstate 'PT409' using message = 'This shortlist has had 300 spaces, counting those removed. Please start another.';
  end if;
end
$$;

-- This is how Add to List, on any card or page, reaches the team.
create function private.collect_save() returns trigger
language plpgsql set search_path = '' as $$
begin
  perform public.add_to_shortlist(shortlist_id, array[new.listing_id], person_id)
  from public.shortlist_browsers as known join public.shortlists on id = shortlist_id
  where list_key = new.list_key and is_collecting and (is_owner or known.editor_round = shortlists.editor_round);
  return null;
exception when sqlstate 'PT409' or sqlstate 'PT404' then
  -- The save stands, and the shortlist's page offers it.
  return null;
end
$$;
create trigger collect_save after insert on public.saved_listings
  for each row execute function private.collect_save();

-- Starts a change to one of a list's spaces, and gives it with any others whose listings have been merged with its own.
create function private.touch_shortlist_space(list uuid, space uuid) returns uuid[]
language plpgsql as $$
declare
  listed uuid;
begin
  perform private.touch_shortlist(list);
  select listing_id into listed from public.shortlist_spaces where shortlist_id = list and id = space;
  if not found then
    raise sqlstate 'PT404' using message = 'That space is not on this shortlist.';
  end if;
  return array(
    select id from public.shortlist_spaces
    where shortlist_id = list and (id = space or listing_id = any (private.with_duplicates(private.kept_id(listed))))
  );
end
$$;

create function public.set_shortlist_space(list uuid, space uuid, removed boolean) returns void
language plpgsql set search_path = '' as $$
declare
  same constant uuid[] := private.touch_shortlist_space(list, space);
begin
  update public.shortlist_spaces set is_removed = removed where id = any (same);
  perform private.refuse_full_shortlist(list);
end
$$;
grant execute on function public.set_shortlist_space to service_role;

create function public.vote_on_shortlist(list uuid, space uuid, person uuid, given text default null) returns void
language plpgsql set search_path = '' as $$
declare
  same constant uuid[] := private.touch_shortlist_space(list, space);
begin
  delete from public.shortlist_votes where space_id = any (same) and person_id = person;
  insert into public.shortlist_votes (space_id, person_id, vote) select space, person, given where given is not null;
end
$$;
grant execute on function public.vote_on_shortlist to service_role;

create function public.add_shortlist_note(list uuid, space uuid, person uuid, words text, most integer) returns void
language plpgsql set search_path = '' as $$
begin
  perform private.touch_shortlist_space(list, space);
  -- A page without script posts its form again when it is reloaded.
  if exists (
    select from public.shortlist_notes
    where space_id = space and person_id = person and body = words and created_at > now() - interval '10 minutes'
  ) then
    return;
  elsif (
    select count(*) from public.shortlist_notes join public.shortlist_spaces as spaces on spaces.id = space_id
    where shortlist_id = list
  ) >= most then
    raise sqlstate 'PT409' using message = format('A shortlist holds %s notes. Delete some first.', most);
  end if;
  insert into public.shortlist_notes (space_id, person_id, body) values (space, person, words);
end
$$;
grant execute on function public.add_shortlist_note to service_role;

create function public.add_shortlist_photo(list uuid, space uuid, person uuid, photo uuid, most integer) returns void
language plpgsql set search_path = '' as $$
begin
  perform private.touch_shortlist_space(list, space);
  if (
    select count(*) from public.shortlist_photos join public.shortlist_spaces as spaces on spaces.id = space_id
    where shortlist_id = list
  ) >= most then
    raise sqlstate 'PT409' using message = format('A shortlist holds %s photos. Delete some first.', most);
  end if;
  update public.shortlist_photos set space_id = space, person_id = person where id = photo;
end
$$;
grant execute on function public.add_shortlist_photo to service_role;

-- A note or a photo, by its author or the owner. One that has already gone is no fault.
create function public.delete_from_shortlist(list uuid, entry uuid, is_owner boolean, person uuid default null) returns void
language plpgsql set search_path = '' as $$
declare
  spaces constant uuid[] := array(select id from public.shortlist_spaces where shortlist_id = list);
begin
  perform private.touch_shortlist(list);
  if not is_owner and exists (
    select from (
      select id, space_id, person_id from public.shortlist_notes
      union all select id, space_id, person_id from public.shortlist_photos
    ) as entries
    where id = entry and space_id = any (spaces) and (person_id = person) is not true
  ) then
    raise sqlstate 'PT403' using message = 'Only whoever added this, or the list’s owner, can delete it.';
  end if;
  delete from public.shortlist_notes where id = entry and space_id = any (spaces);
  update public.shortlist_photos set space_id = null where id = entry and space_id = any (spaces);
end
$$;
grant execute on function public.delete_from_shortlist to service_role;

create function public.note_shortlist_leads(list uuid, lead_ids uuid[], person uuid default null) returns void
language plpgsql set search_path = '' as $$
begin
  perform private.touch_shortlist(list);
  insert into public.shortlist_leads (inquiry_id, shortlist_id, person_id)
  select id, list, person from public.inquiries where id = any (lead_ids) on conflict do nothing;
end
$$;
grant execute on function public.note_shortlist_leads to service_role;
