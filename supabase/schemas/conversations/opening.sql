-- The update takes the row's lock, so two leads at once cannot open one conversation twice.
create function private.tenant_of(address text) returns uuid
language sql as $$
  insert into public.tenants (email) values (lower(address))
  on conflict (email) do update set link_round = tenants.link_round returning id
$$;

-- Gives each space of these leads a conversation, or continues the one that its tenant has. It queues no mail.
create function private.attach_leads(ids uuid[], verdict text default null) returns void
language plpgsql as $$
declare
  lead public.inquiries;
  tenant uuid;
  copy jsonb;
  conversation uuid;
  landlord uuid;
  touched uuid[] := '{}';
begin
  for lead in select * from public.inquiries where id = any (ids) and kind <> 'advertiser' order by created_at, id loop
    tenant := private.tenant_of(lead.email);
    insert into public.tenant_leads (inquiry_id, tenant_id, verdict, decided_at)
    values (lead.id, tenant, attach_leads.verdict, case when attach_leads.verdict is not null then lead.created_at end);

    for copy in
      select distinct on (asked ->> 'id') asked from jsonb_array_elements(lead.listings) as asked
      union all select null where lead.listings = '[]'
    loop
      select id into conversation from public.conversations
      where tenant_id = tenant and listing_id is not distinct from (copy ->> 'id')::uuid
      order by is_void, last_at desc limit 1 for update;
      if found then
        perform private.return_passed(array[conversation]);
      else
        select landlord_id into landlord from public.handed_landlords
        where landlord_id = (select private.landlord_of((copy ->> 'id')::uuid));
        insert into public.conversations (tenant_id, listing, brand, landlord_id, handed_at, created_at)
        values (tenant, copy - 'questions', lead.brand, landlord, case when landlord is not null then lead.created_at end, lead.created_at)
        returning id into conversation;
      end if;
      perform private.add_event(conversation, 'inquiry', 'tenant', lead => lead.id, moment => lead.created_at);
      touched := touched || conversation;
    end loop;
  end loop;
  perform private.restate(touched);
end
$$;

-- The owner's word stands over the desk's, and a disowned lead stays so.
create function private.decide_lead(lead uuid, given text) returns boolean
language plpgsql as $$
declare
  affected constant uuid[] := private.conversations_of_lead(lead);
  event uuid;
begin
  perform private.lock_conversations(affected);
  update public.tenant_leads set verdict = given, decided_at = clock_timestamp()
  where inquiry_id = lead and (verdict is null or given = 'disowned' and verdict <> given);
  if not found then
    return false;
  end if;
  perform private.note_refusal(lead, 'inquiry') where given = 'disowned';
  perform private.return_passed(affected);
  perform private.restate(affected);
  -- A tour that this has booked, with no note to answer, is told by its invitation.
  for event in
    select id from public.conversation_events as asked where inquiry_id = lead and given <> 'disowned'
      and (awaits_answer or not exists (select from private.coming_tour(asked.conversation_id) where inquiry_id = lead))
  loop
    perform private.tell('landlord', event);
  end loop;
  return true;
end
$$;

create function public.let_lead_through(lead_id uuid) returns void
language plpgsql security definer set search_path = '' as $$
begin
  perform private.refuse_non_admin();
  if not private.decide_lead(lead_id, 'desk') then
    raise sqlstate 'PT409' using message = 'This has been settled meanwhile. Reload the page.';
  end if;
end
$$;
grant execute on function public.let_lead_through to authenticated;

-- For a tenant who has proved their address in another way, and agreed to talk about this space.
create function private.open_conversation(
  tenant_email text, tenant_name text, listing uuid, site_brand text, words text default null,
  to_landlord uuid default null, their_words text default null
) returns uuid
language plpgsql as $$
declare
  copies constant jsonb := private.copy_listings(array[listing]);
  lead public.inquiries;
  conversation uuid;
begin
  if copies = '[]' or to_landlord is not null and not private.may_hold(to_landlord, (copies #>> '{0,id}')::uuid) then
    raise sqlstate 'PT409' using message = 'This space is no longer on offer.';
  end if;
  insert into public.inquiries (name, email, notes, brand, listings, request_hash)
  values (tenant_name, tenant_email, nullif(words, ''), site_brand, copies, '') returning * into lead;
  perform private.attach_leads(array[lead.id], 'tenant');
  conversation := (private.conversations_of_lead(lead.id))[1];

  if to_landlord is not null then
    perform private.hand_over(array[conversation], to_landlord, null);
    if their_words <> '' then
      -- It was written before the tenant agreed, so it is dated first and answers nothing.
      perform private.add_event(conversation, 'message', 'landlord', their_words, moment => now() - interval '1 ms');
      perform private.restate(array[conversation]);
    end if;
  end if;
  perform private.queue_lead_mails(lead);
  perform private.tell('landlord', id) from public.conversation_events where inquiry_id = lead.id;
  return conversation;
end
$$;
