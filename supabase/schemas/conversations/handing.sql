create function private.may_hold(landlord uuid, listing uuid) returns boolean
language sql stable as $$
  select coalesce(private.landlord_of(listing) = landlord, false)
$$;

-- The spaces that a tenant has asked about which are not this landlord's.
create function private.rival_spaces(tenant uuid, landlord uuid) returns setof jsonb
language sql stable as $$
  select listing from public.conversations
  where tenant_id = tenant and listing is not null and not private.may_hold(landlord, listing_id)
$$;

-- Gives the events that say so. What the tenant and the desk have written may name any space, so it goes along only
-- where the tenant has asked about no other landlord's.
create function private.hand_over(ids uuid[], landlord uuid, admin_email text) returns uuid[]
language plpgsql as $$
declare
  handed uuid[];
  events uuid[];
begin
  perform private.lock_conversations(ids);
  with changed as (
    update public.conversations set landlord_id = landlord, handed_at = clock_timestamp()
    where id = any (ids) and landlord_id is distinct from landlord returning id
  )
  select array_agg(id) into handed from changed;

  update public.conversation_events set landlord_id = landlord
  where kind = 'message' and landlord_id is null and conversation_id in (
    select id from public.conversations
    where id = any (handed) and has_messages and not exists (select from private.rival_spaces(tenant_id, landlord))
  );
  -- A step is about this space alone.
  update public.conversation_events set landlord_id = landlord
  where conversation_id = any (handed) and landlord_id is null and private.is_step(kind);
  events := array(
    select private.add_event(conversation, 'handed', 'desk', name, admin_email)
    from unnest(handed) as conversation, public.landlords where landlords.id = landlord
  );
  perform private.restate(handed);
  return events;
end
$$;

create function private.take_back(ids uuid[], admin_email text) returns integer
language plpgsql as $$
declare
  taken uuid[];
begin
  perform private.lock_conversations(ids);
  with changed as (
    update public.conversations set landlord_id = null, handed_at = null
    where id = any (ids) and landlord_id is not null returning id
  )
  select coalesce(array_agg(id), '{}') into taken from changed;
  perform private.add_event(id, 'returned', 'desk', '', admin_email) from unnest(taken) as id;
  perform private.restate(taken);
  return cardinality(taken);
end
$$;

-- A conversation whose space has passed to someone else goes back to the desk. Every write asks first.
create function private.return_passed(ids uuid[]) returns void
language plpgsql as $$
declare
  passed constant uuid[] := array(
    select id from public.conversations
    where id = any (ids) and landlord_id is not null and not private.may_hold(landlord_id, listing_id)
  );
begin
  if passed <> '{}' then
    perform private.take_back(passed, null);
  end if;
end
$$;

-- Readers check each conversation themselves. This brings the counts and the desk's view into line.
create function public.return_passed_conversations() returns void
language plpgsql set search_path = '' as $$
begin
  perform private.return_passed(array(
    select id from public.conversations where landlord_id = landlords.id
      and listing_id not in (select private.listings_of(landlords.id))
  ))
  from public.landlords where exists (select from public.conversations where landlord_id = landlords.id);
end
$$;
grant execute on function public.return_passed_conversations to service_role;

create function private.follow_closed_landlord() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  perform private.take_back(array(select id from public.conversations where landlord_id = old.id), null);
  return old;
end
$$;
create trigger return_conversations before delete on public.landlords
  for each row execute function private.follow_closed_landlord();

create function private.admin_email() returns text
language plpgsql stable as $$
begin
  perform private.refuse_non_admin();
  return (select email from public.user_roles where user_id = auth.uid());
end
$$;

-- With no landlord, it takes the conversation back.
create function public.hand_conversation(conversation uuid, landlord uuid default null) returns void
language plpgsql security definer set search_path = '' as $$
declare
  admin_email constant text := private.admin_email();
  talk public.conversations;
begin
  select * into talk from public.conversations where id = conversation for update;
  if not found then
    raise sqlstate 'PT404' using message = 'This conversation has been deleted.';
  elsif landlord is null then
    perform private.take_back(array[conversation], admin_email);
  elsif private.may_hold(landlord, talk.listing_id) then
    perform private.tell('landlord', event) from unnest(private.hand_over(array[conversation], landlord, admin_email)) as event;
  else
    raise sqlstate 'PT409' using message = 'This space is not that landlord’s now. Reload the page.';
  end if;
end
$$;
grant execute on function public.hand_conversation to authenticated;

-- Gives how many changed hands. The landlord gets one mail, about those that wait for an answer.
create function public.hand_all_conversations(landlord uuid, is_handed boolean) returns integer
language plpgsql security definer set search_path = '' set statement_timeout = '60s' as $$
declare
  admin_email constant text := private.admin_email();
  events uuid[];
begin
  if not exists (select from public.landlords where id = landlord) then
    raise sqlstate 'PT404' using message = 'There is no such landlord.';
  end if;
  if not is_handed then
    delete from public.handed_landlords where landlord_id = landlord;
    return private.take_back(array(select id from public.conversations where landlord_id = landlord), admin_email);
  end if;

  insert into public.handed_landlords (landlord_id) values (landlord) on conflict do nothing;
  events := private.hand_over(
    array(select id from public.conversations where listing_id in (select private.listings_of(landlord)) and not is_void),
    landlord, admin_email
  );
  perform private.queue_news('landlord', user_id, null, array(
    select event.id from public.conversation_events as event
    join public.conversations on conversations.id = conversation_id join public.tenants on tenants.id = tenant_id
    where event.id = any (events) and shown_waiting_since is not null and not is_sample
  ))
  from public.landlord_members where landlord_id = landlord;
  return cardinality(events);
end
$$;
grant execute on function public.hand_all_conversations to authenticated;

-- After the desk has read them. A message that another landlord could read stays theirs.
create function public.share_messages(conversation uuid, event_ids uuid[]) returns void
language plpgsql security definer set search_path = '' as $$
begin
  perform private.refuse_non_admin();
  perform private.lock_conversations(array[conversation]);
  update public.conversation_events set landlord_id = (select landlord_id from public.conversations where id = conversation)
  where conversation_id = conversation and id = any (event_ids) and kind = 'message' and landlord_id is null;
  perform private.restate(array[conversation]);
end
$$;
grant execute on function public.share_messages to authenticated;
