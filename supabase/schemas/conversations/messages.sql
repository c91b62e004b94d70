-- The conversation, if this reader may see it. `reader_id` is the tenant's or the landlord's.
create function private.conversation_for(conversation uuid, reader text, reader_id uuid) returns setof public.conversations
language sql stable as $$
  select * from public.conversations
  where id = conversation and case reader
    when 'desk' then true
    when 'tenant' then tenant_id = reader_id and not is_void
    when 'landlord' then shown_to = reader_id and private.may_hold(reader_id, listing_id)
  end
$$;

create function private.locked_for(conversation uuid, reader text, reader_id uuid) returns public.conversations
language plpgsql as $$
declare
  talk public.conversations;
begin
  perform private.lock_conversations(array[conversation]);
  perform private.return_passed(array[conversation]);
  select * into talk from private.conversation_for(conversation, reader, reader_id);
  if not found then
    raise sqlstate 'PT404' using message = 'This conversation is no longer here.';
  end if;
  return talk;
end
$$;

-- What arrived after `seen` goes on waiting, and so does a lead that a landlord was not shown.
create function private.mark_answered(conversation uuid, by_side text, seen integer) returns void
language sql as $$
  update public.conversation_events set awaits_answer = false
  where id in (
    select id from private.events_of(conversation)
    where awaits_answer and (seen is null or position <= seen) and (by_side = 'desk' or is_proven)
  )
$$;

-- The server has checked who `sender` is. `seen` is the last position that their page showed.
create function public.post_message(
  conversation uuid, by_side text, words text, attachment_ids uuid[], hourly_limit integer,
  sender uuid default null, by_author text default null, seen integer default null
) returns void
language plpgsql set search_path = '' as $$
declare
  talk constant public.conversations := private.locked_for(conversation, by_side, sender);
  event uuid;
begin
  if talk.is_void then
    raise sqlstate 'PT409' using message = 'This lead is spam or was disowned, so nothing can be sent.';
  end if;
  -- A form that is posted without script has no key, so its repeat is known by its words.
  if attachment_ids = '{}' and exists (
    select from (select * from public.conversation_events where conversation_id = conversation order by position desc limit 1) as last
    where kind = 'message' and side = by_side and author is not distinct from by_author and body = words
      and created_at > now() - interval '10 minutes'
  ) then
    return;
  end if;
  if by_side <> 'tenant' and exists (
    select from public.conversation_events
    where conversation_id = conversation and position > seen and kind = 'message' and side <> 'tenant'
      and id in (select private.readable_events(talk, by_side))
  ) then
    perform private.refuse_conflict();
  end if;
  -- What the desk wrote for the tenant alone must not reach a landlord who has been handed it meanwhile.
  if by_side = 'desk' and exists (
    select from public.conversation_events where conversation_id = conversation and position > seen and kind = 'handed'
  ) then
    perform private.refuse_conflict();
  end if;
  perform public.count_request('message', coalesce(sender::text, by_side), hourly_limit, 3600);

  event := private.add_event(conversation, 'message', by_side, words, by_author);
  update public.message_attachments set event_id = event where id = any (attachment_ids) and event_id is null;
  if by_side <> 'tenant' then
    perform private.mark_answered(conversation, by_side, seen);
    update public.inquiries set status = 'contacted' where status = 'new' and id in (
      select inquiry_id from private.events_of(conversation) where is_live and (by_side = 'desk' or is_proven)
    );
    update public.first_replies set replied_at = clock_timestamp()
    where by_side = 'landlord' and landlord_id = sender and conversation_id = conversation and replied_at is null;
  end if;
  perform private.restate(array[conversation]);
  perform private.tell(case
    when by_side <> 'tenant' then 'tenant'
    when exists (select from public.landlord_members where landlord_id = talk.shown_to) then 'landlord'
    else 'desk'
  end, event);
end
$$;
grant execute on function public.post_message to service_role;

-- For a thank-you, or a tenant who was answered by phone.
create function public.settle_conversation(conversation uuid, by_side text, seen integer, sender uuid default null)
returns void
language plpgsql set search_path = '' as $$
begin
  perform private.locked_for(conversation, by_side, sender);
  perform private.mark_answered(conversation, by_side, seen);
  perform private.restate(array[conversation]);
end
$$;
grant execute on function public.settle_conversation to service_role;

-- What the desk does with a whole lead counts in each conversation that it answers itself. An ended lead waits nowhere.
create function private.follow_lead_entry(entry public.lead_entries) returns void
language plpgsql as $$
declare
  talks constant uuid[] := private.conversations_of_lead(entry.inquiry_id);
  affected constant uuid[] := array(
    select id from public.conversations
    where id = any (talks)
      and (shown_to is null or entry.kind = 'status' and entry.body in ('won', 'closed'))
      and (entry.kind <> 'forward' or entry.listing_ids is null or listing_id is null or listing_id = any (entry.listing_ids))
  );
begin
  if entry.kind = 'note' or entry.kind = 'status' and entry.body in ('new', 'spam') then
    return;
  end if;
  perform private.lock_conversations(talks);
  if entry.kind = 'answer' then
    perform private.add_event(id, 'message', 'desk', entry.body, entry.author, moment => entry.created_at)
    from unnest(talks) as id;
    -- It may name any of the lead's spaces, so a landlord is not shown it, and their conversation goes on waiting.
    update public.conversation_events set landlord_id = null
    where conversation_id = any (talks) and kind = 'message' and created_at = entry.created_at;
  end if;
  update public.conversation_events set awaits_answer = false
  where conversation_id = any (affected) and awaits_answer and created_at <= entry.created_at;
  perform private.restate(talks);
end
$$;
