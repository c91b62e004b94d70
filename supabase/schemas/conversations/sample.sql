-- A few made-up conversations for the sample landlord. No mail is ever queued about a sample tenant.
create function public.add_sample_conversations(site_brand text) returns void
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
grant execute on function public.add_sample_conversations to service_role;
