-- Anyone can type any address into a form, so a time that is picked there is only held. Vouching for the lead books it.

-- Stores one lead, and holds every time or none. `starts` goes with `listing_ids`. A repeated key holds nothing more.
create function public.hold_tours(
  form jsonb, listing_ids uuid[], starts text[], visitor text, hourly_limit integer, limits jsonb
) returns jsonb
language plpgsql set search_path = '' as $$
declare
  lead constant uuid := public.submit_inquiry(form, listing_ids, visitor, hourly_limit);
  talks constant uuid[] := private.conversations_of_lead(lead);
  stop record;
  tour public.tours;
begin
  if not exists (select from public.tours where inquiry_id = lead) then
    if cardinality(talks) <> cardinality(listing_ids) then
      raise sqlstate 'PT400' using hint = 'stops', message = 'Two of these are the same space. Please remove one.';
    end if;
    perform private.lock_hosts(array(select private.host_of(listing_id) from public.conversations where id = any (talks)));
    perform private.end_tour(tours, null) from public.tours where conversation_id = any (talks) and state = 'held' and held_by = visitor;

    for stop in
      select talk, private.instant_of(starts[place]) as wanted
      from public.inquiries, jsonb_array_elements(listings) with ordinality as asked (copy, place), public.conversations as talk
      where inquiries.id = lead and talk.id = any (talks) and talk.listing_id = (copy ->> 'id')::uuid
    loop
      tour := private.place_tour(private.new_tour(stop.talk, private.host_of((stop.talk).listing_id)), stop.wanted, false, 'stops');
      tour.inquiry_id := lead;
      tour.state := 'held';
      tour.held_by := visitor;
      tour.held_until := least(now() + make_interval(mins => (limits ->> 'minutes')::integer), tour.starts_at);
      perform private.store_tour(tour);
      perform public.count_request('tour-hold', visitor, (limits ->> 'perDay')::integer, 86400);
      if (select count(*) from public.tours where state = 'held' and held_until > now() and held_by = visitor) > (limits ->> 'atOnce')::integer then
        raise sqlstate 'PT429' using message = 'Please first confirm the tours that we are holding for you, with the link in your mail.';
      elsif (select count(*) from public.tours where state = 'held' and host_id = tour.host_id) > (limits ->> 'perHost')::integer then
        raise sqlstate 'PT429' using message = 'Many times are being held just now. Please try again in half an hour, or ask for a time.';
      end if;
    end loop;

    -- A lead's times reach each of its landlords, so one about several spaces has none.
    update public.inquiries set tour_times = array[to_char(tour.starts_at at time zone 'America/New_York', 'YYYY-MM-DD"T"HH24:MI')]
    where id = lead and cardinality(talks) = 1;
    update public.jobs set payload = jsonb_build_object('template', 'tour-hold', 'leadId', lead) where key = 'inquiry-receipt:' || lead;
    update public.jobs set payload = jsonb_set(payload, '{inquiry}', (select to_jsonb(inquiries) from public.inquiries where id = lead))
    where key = 'inquiry-notice:' || lead;
  end if;
  return jsonb_build_object('id', lead, 'heldUntil', (select min(held_until) from public.tours where inquiry_id = lead));
end
$$;
grant execute on function public.hold_tours to service_role;

-- Times that were held together go together. So do those that have lapsed, which the mailed link would still book.
create function private.release_holds(leads uuid[], because text) returns void
language plpgsql as $$
begin
  perform private.lock_conversations(array(select conversation_id from public.tours where inquiry_id = any (leads)));
  perform private.end_tour(tours, because) from public.tours where inquiry_id = any (leads) and state in ('held', 'lapsed');
end
$$;

-- Books all of a lead's times or none. One that has lapsed is booked if it is still free.
create function private.book_held_tours() returns trigger
language plpgsql security definer set search_path = '' as $$
declare
  talks constant uuid[] := array(select conversation_id from public.tours where inquiry_id = new.inquiry_id and state in ('held', 'lapsed'));
  by_side constant text := new.verdict;
  tour public.tours;
begin
  if talks = '{}' or (select status from public.inquiries where id = new.inquiry_id) = 'spam' then
    return null;
  end if;
  perform private.return_passed(talks);
  perform private.lock_hosts(array(select host_id from public.tours where conversation_id = any (talks)));
  begin
    -- A hold that gave way to the tenant's later choice has no reason, and does not stop the others.
    select * into tour from public.tours where inquiry_id = new.inquiry_id and state = 'cancelled' and ended_because is not null;
    if found then
      raise sqlstate 'PT409' using message = format('The tour of %s is off. %s', tour.space ->> 'address', tour.ended_because);
    end if;
    for tour in select * from public.tours where inquiry_id = new.inquiry_id and state in ('held', 'lapsed') order by starts_at loop
      perform private.end_tour(earlier, 'The tenant chose another time.', by_side) from private.coming_tour(tour.conversation_id) as earlier;
      perform private.end_tour(tours, null) from public.tours
      where conversation_id = tour.conversation_id and state in ('held', 'lapsed') and changed_at < tour.changed_at;
      if private.has_lost_host(tour) then
        tour := private.passed_to_desk(tour);
      elsif tour.state = 'lapsed' or not exists (select from private.space_to_tour(tour.listing_id)) then
        tour := private.place_tour(tour, tour.starts_at, false, 'startsAt');
      end if;
      perform private.announce_tour(tour, by_side);
    end loop;
  exception when sqlstate 'PT409' or sqlstate 'PT400' then
    -- A single time gets no reason, so that its host still sees it as a request.
    update public.tours set state = 'lapsed', held_by = null, ended_because = case
      when (select count(*) from public.tours where inquiry_id = new.inquiry_id) > 1
        then 'A day’s tours are booked together or not at all. ' || sqlerrm
    end
    where inquiry_id = new.inquiry_id and state in ('held', 'lapsed');
  end;
  return null;
end
$$;
create trigger book_held_tours after update of verdict on public.tenant_leads
  for each row when (old.verdict is null and new.verdict in ('tenant', 'desk')) execute function private.book_held_tours();
