create function private.new_tour(talk public.conversations, host uuid) returns public.tours
language sql as $$
  select jsonb_populate_record(null::public.tours, jsonb_build_object(
    'id', gen_random_uuid(), 'conversation_id', talk.id, 'host_id', host, 'space', talk.listing, 'brand', talk.brand,
    'listing_id', talk.listing_id, 'sequence', 0, 'changed_at', clock_timestamp()
  ))
$$;

-- The reminder goes a day before, or two hours before a tour that was booked later than that.
create function private.store_tour(tour public.tours) returns void
language sql as $$
  insert into public.tours select tour.*
  on conflict (id) do update set
    host_id = excluded.host_id, space = excluded.space, building_id = excluded.building_id, starts_at = excluded.starts_at,
    ends_at = excluded.ends_at, open_house_id = excluded.open_house_id, seat = excluded.seat, state = excluded.state,
    sequence = excluded.sequence, held_by = null, changed_at = clock_timestamp();
  update public.tours set remind_at = case
    when starts_at > now() + interval '26 hours' then starts_at - interval '24 hours'
    when starts_at > now() + interval '3 hours' then starts_at - interval '2 hours'
  end
  where id = tour.id and state = 'booked';
$$;

create function private.note_tour(tour public.tours, of_kind text, by_side text, by_author text, words text) returns void
language plpgsql as $$
begin
  perform private.add_step(
    tour.conversation_id, of_kind, by_side, words,
    jsonb_build_object('tourId', tour.id, 'startsAt', tour.starts_at, 'endsAt', tour.ends_at), by_author
  );
end
$$;

create function private.coming_tour(conversation uuid) returns setof public.tours
language sql stable as $$
  select * from public.tours where conversation_id = conversation and state = 'booked' and starts_at > now()
$$;

-- These hold the conversation's lock. A hold was never announced, so neither is its end.
create function private.end_tour(tour public.tours, because text, by_side text default 'desk', by_author text default null)
returns void
language plpgsql as $$
declare
  was_booked constant boolean := tour.state = 'booked';
begin
  update public.tours set
    state = 'cancelled', ended_because = because, sequence = sequence + 1, held_by = null, remind_at = null, changed_at = clock_timestamp()
  where id = tour.id returning * into tour;
  if was_booked then
    perform private.note_tour(tour, 'tour-cancelled', by_side, by_author,
      format('The tour on %s, New York time, is cancelled. %s', private.tour_time_words(tour.starts_at), because));
    perform private.mail_tour(tour, 'cancelled');
  end if;
end
$$;

create function private.announce_tour(tour public.tours, by_side text, by_author text default null) returns void
language plpgsql as $$
begin
  if by_side = 'tenant' and (
    select count(*) from public.conversations as talk, private.coming_tour(talk.id)
    where tenant_id = (select tenant_id from public.conversations where id = tour.conversation_id)
  ) >= 16 then
    raise sqlstate 'PT409' using message = 'You have 16 tours coming, which is the most. Cancel one first.';
  end if;
  tour.state := 'booked';
  perform private.store_tour(tour);
  -- Asking for a time needs no other answer, unless it came with a note or a question.
  update public.conversation_events set awaits_answer = false
  where conversation_id = tour.conversation_id and awaits_answer and inquiry_id in (
    select lead.id from public.inquiries as lead where lead.id = conversation_events.inquiry_id and lead.kind = 'tour' and notes is null
      and private.questions_about(lead, (select listing_id from public.conversations where id = tour.conversation_id)) is null
  );
  perform private.note_tour(tour, 'tour-booked', by_side, by_author, format(
    '%s is booked for %s, New York time.', case when tour.seat is null then 'A tour' else 'A place at the open house' end,
    private.tour_time_words(tour.starts_at)
  ));
  perform private.mail_tour(tour, 'booked');
end
$$;

-- A host who no longer has it gets a cancellation, and the next change has a higher number than that.
create function private.change_tour(former public.tours, tour public.tours, by_side text, by_author text) returns void
language plpgsql as $$
begin
  tour.sequence := former.sequence + 1;
  perform private.store_tour(tour);
  if tour.host_id <> former.host_id then
    former.sequence := tour.sequence;
    former.ended_because := 'Someone else now shows this tenant the space.';
    perform private.mail_tour(former, 'cancelled', to_tenant => false);
  end if;
  perform private.note_tour(tour, 'tour-moved', by_side, by_author, case
    when tour.starts_at = former.starts_at
      then format('The leasing desk now gives the tour on %s, New York time.', private.tour_time_words(tour.starts_at))
    else format(
      'The tour is moved from %s to %s, New York time.', private.tour_time_words(former.starts_at), private.tour_time_words(tour.starts_at)
    )
  end);
  perform private.mail_tour(tour, case when tour.starts_at = former.starts_at then 'passed' else 'moved' end);
end
$$;

create function private.is_vouched(conversation uuid) returns boolean
language sql stable as $$
  select exists (select from private.events_of(conversation) where kind = 'inquiry' and is_proven)
$$;

-- The server has checked who `sender` is. A tenant books with whoever answers, and a host with themselves.
-- With `seen`, it moves the tour that their page showed at that sequence.
create function public.book_tour(
  conversation uuid, wanted text, by_side text, sender uuid default null, by_author text default null,
  moved uuid default null, seen integer default null
) returns timestamptz
language plpgsql set search_path = '' as $$
declare
  talk constant public.conversations := private.locked_for(conversation, by_side, sender);
  moment constant timestamptz := private.instant_of(wanted);
  former public.tours;
  tour public.tours;
begin
  if talk.is_void or talk.listing_id is null then
    raise sqlstate 'PT409' using message = 'No tour can be booked in this conversation.';
  elsif by_side = 'tenant' and not private.is_vouched(conversation) then
    raise sqlstate 'PT409' using message = 'First confirm, at the top of this page, that you sent the inquiry.';
  end if;
  perform private.review_tours(array[conversation]);
  select * into former from private.coming_tour(conversation);
  if former.starts_at = moment then
    return moment;
  elsif (former.id, former.sequence) is distinct from (moved, seen) then
    raise sqlstate 'PT409' using message = 'The tour has changed meanwhile. Reload the page to see it.';
  end if;
  perform public.count_request('tour', coalesce(sender::text, by_side), case by_side when 'tenant' then 30 else 500 end, 3600);

  tour := case when former.id is null then private.new_tour(talk, private.desk_host()) else former end;
  if by_side <> 'desk' then
    tour.host_id := coalesce(talk.landlord_id, private.desk_host());
  end if;
  perform private.lock_hosts(array[tour.host_id]);
  perform private.end_tour(tours, null) from public.tours where conversation_id = conversation and state in ('held', 'lapsed');
  tour := private.place_tour(tour, moment, by_side <> 'tenant', 'startsAt');
  if former.id is null then
    perform private.announce_tour(tour, by_side, by_author);
  else
    perform private.change_tour(former, tour, by_side, by_author);
  end if;
  update public.first_replies set replied_at = clock_timestamp()
  where by_side = 'landlord' and landlord_id = sender and conversation_id = conversation and replied_at is null;
  return moment;
end
$$;
grant execute on function public.book_tour to service_role;

-- With `is_hold`, the sender's page showed a time that was only held.
create function public.cancel_tour(
  conversation uuid, tour_id uuid, seen integer, by_side text, sender uuid default null, by_author text default null,
  is_hold boolean default false
) returns void
language plpgsql set search_path = '' as $$
declare
  because constant text := format('The %s called it off.', replace(by_side, 'desk', 'leasing desk'));
  tour public.tours;
begin
  perform private.locked_for(conversation, by_side, sender);
  select * into tour from public.tours
  where id = tour_id and conversation_id = conversation and (by_side <> 'landlord' or state in ('booked', 'cancelled'));
  if not found then
    raise sqlstate 'PT404' using message = 'This tour is no longer here.';
  elsif tour.state = 'cancelled' then
    return;
  elsif tour.sequence <> seen or is_hold and tour.state = 'booked' then
    raise sqlstate 'PT409' using message = 'The tour has changed meanwhile. Reload the page to see it.';
  elsif tour.starts_at <= now() then
    raise sqlstate 'PT409' using message = 'This tour has already begun.';
  end if;
  perform private.end_tour(tour, because, by_side, by_author);
  perform private.release_holds(array[tour.inquiry_id], because) where tour.state <> 'booked';
end
$$;
grant execute on function public.cancel_tour to service_role;

-- A tenant's link has proved their address, so the request is vouched for from the start.
create function public.ask_for_tour(conversation uuid, tenant uuid, times text[]) returns void
language plpgsql set search_path = '' as $$
declare
  talk public.conversations;
  lead uuid;
begin
  perform from public.tenants where id = tenant for update;
  talk := private.locked_for(conversation, 'tenant', tenant);
  if not private.is_vouched(conversation) then
    raise sqlstate 'PT409' using message = 'First confirm, at the top of this page, that you sent the inquiry.';
  elsif not exists (select from private.space_to_tour(talk.listing_id)) then
    raise sqlstate 'PT409' using message = 'This space is no longer on the market.';
  elsif (select asked.times from private.asked_times(talk, 'tenant') as asked) = ask_for_tour.times then
    return;
  end if;
  perform public.count_request('tour', tenant::text, 30, 3600);
  insert into public.inquiries (kind, name, email, tour_times, brand, listings, request_hash)
  select 'tour', talk.tenant_name, email, times, talk.brand, private.copy_listings(array[talk.listing_id]), ''
  from public.tenants where id = tenant returning id into lead;
  perform private.keep_on_shortlist(conversation, lead);
  perform private.attach_leads(array[lead], 'tenant');
  perform private.tell(
    case when exists (select from public.landlord_members where landlord_id = talk.shown_to) then 'landlord' else 'desk' end, id
  ) from public.conversation_events where inquiry_id = lead;
end
$$;
grant execute on function public.ask_for_tour to service_role;
