create or replace function private.conversation_json(talk public.conversations, reader text) returns jsonb
language plpgsql stable set plan_cache_mode = auto as $$
begin
  return jsonb_build_object(
    'id', talk.id, 'brand', talk.brand, 'tenantName', talk.tenant_name,
    'leadId', case when reader = 'desk' then talk.inquiry_id end,
    'isSample', (select is_sample from public.tenants where id = talk.tenant_id),
    'isVoid', talk.is_void, 'isOverdue', reader = 'desk' and talk.is_overdue, 'isPurged', talk.purged_at is not null,
    'space', case when talk.listing is not null then jsonb_build_object(
      'id', talk.listing_id, 'address', talk.listing -> 'address', 'unit', talk.listing -> 'unit', 'floor', talk.listing -> 'floor',
      'slug', talk.listing -> 'slug', 'status', 'gone'
    ) || coalesce((
      select jsonb_build_object('slug', slug, 'status', case when is_public then status else 'withdrawn' end)
      from private.shown_listings() as listings where id = talk.listing_id and private.has_page(listings)
    ), '{}') end,
    'landlordName', (select name from public.landlords where id = talk.landlord_id),
    'isHeldBack', talk.landlord_id is not null and talk.shown_to is null,
    'lastAt', case when reader = 'landlord' then talk.shown_at else talk.last_at end,
    'waitingSince', case when reader = 'landlord' then talk.shown_waiting_since else talk.waiting_since end,
    'last', (
      select jsonb_build_object('side', side, 'kind', coalesce(lead.kind, event.kind), 'excerpt', left(case
        when lead.id is null then body
        when reader <> 'landlord' or private.notes_reach(talk.shown_to, lead) then coalesce(lead.notes, '')
        else ''
      end, 160))
      from (
        select * from public.conversation_events
        where conversation_id = talk.id and kind in ('inquiry', 'message') and id in (select private.readable_events(talk, reader))
        order by created_at desc, position desc limit 1
      ) as event
      left join public.inquiries as lead on lead.id = event.inquiry_id
    )
  );
end
$$;

create or replace function public.add_sample_conversations(site_brand text) returns void
language plpgsql set search_path = '' as $$
declare
  landlord constant uuid := (select id from public.landlords where is_sample limit 1);
  script record;
  lead uuid;
  conversation uuid;
begin
  if exists (select from public.tenants where is_sample) then
    return;
  end if;
  for script in
    select *, format('tenant-%s@sample.invalid', place) as email, now() - make_interval(hours => hours_ago) as asked_at
    from (values
      (1, 'Sample ceramics studio', 'Creative Studio', 3, 'We are three potters. Is there power for an electric kiln, and a freight elevator?', null, null),
      (2, 'Sample design firm', 'Office', 30, 'Would you consider an 18-month term for a team of six?',
        'Yes, 18 months would work. When would you like to start?', 'The first of next month, if the space can be painted by then.'),
      (3, 'Sample photographer', 'Hybrid', 75, 'Which way do the windows face?',
        'North, so the light is even all day. You are welcome to come and see it.', null)
    ) as scripts (place, name, intended_use, hours_ago, question, answer, reply)
    join (
      select id as listing, row_number() over (order by slug) as place from public.listings
      where is_public and status = 'available' and id in (select private.listings_of(landlord))
    ) as spaces using (place)
  loop
    insert into public.tenants (email, is_sample) values (script.email, true);
    insert into public.inquiries (name, email, move_timing, intended_use, notes, brand, listings, request_hash, status, created_at)
    values (
      script.name, script.email, '1-2 Months', script.intended_use, script.question, site_brand,
      private.copy_listings(array[script.listing]), '', case when script.answer is null then 'new' else 'contacted' end,
      script.asked_at
    ) returning id into lead;
    perform private.attach_leads(array[lead], 'tenant');
    conversation := (private.conversations_of_lead(lead))[1];
    update public.conversations set landlord_id = landlord, handed_at = script.asked_at where id = conversation;
    if script.answer is not null then
      perform private.add_event(conversation, 'message', 'landlord', script.answer, moment => script.asked_at + interval '2 hours');
      perform private.mark_answered(conversation, 'landlord', null);
      insert into public.first_replies values (landlord, conversation, script.asked_at, script.asked_at + interval '2 hours');
    end if;
    if script.reply is not null then
      perform private.add_event(conversation, 'message', 'tenant', script.reply, moment => script.asked_at + interval '9 hours');
    end if;
    perform private.restate(array[conversation]);
  end loop;
end
$$;

create or replace function public.post_message(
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
