-- The tours that were asked for from a list, as they stand now, and any that was booked in a conversation that is open to it.
create function private.shortlist_tours(list uuid) returns jsonb
language sql stable as $$
  select coalesce(jsonb_agg(jsonb_build_object(
    'id', tours.id, 'listingId', coalesce(private.kept_id(tours.listing_id), tours.listing_id), 'personId', talk.person_id,
    'startsAt', starts_at, 'endsAt', ends_at, 'heldUntil', held_until,
    'state', case when state = 'held' and held_until <= now() then 'lapsed' else state end
  ) order by starts_at, tours.id), '[]')
  from private.shortlist_conversations(list) as talk join public.tours using (conversation_id)
  where (state <> 'cancelled' or ended_because is not null) and (
    tours.inquiry_id in (select inquiry_id from public.shortlist_leads where shortlist_id = list)
    or is_open and state in ('booked', 'cancelled')
  )
$$;

-- Asking for times makes a lead, which must not hide its conversation from a list that follows it.
create function private.keep_on_shortlist(conversation uuid, lead uuid) returns void
language sql as $$
  insert into public.shortlist_leads (inquiry_id, shortlist_id, person_id)
  select lead, shortlist_id, talk.person_id
  from public.conversation_events as events join public.shortlist_leads using (inquiry_id),
    private.shortlist_conversations(shortlist_id) as talk
  where events.conversation_id = conversation and talk.conversation_id = conversation and is_open
  order by position desc limit 1
$$;

-- The server has checked that the sender may change the list.
create function public.release_shortlist_holds(list uuid, tour_ids uuid[]) returns void
language plpgsql set search_path = '' as $$
declare
  leads constant uuid[] := array(
    select distinct inquiry_id from public.tours join public.shortlist_leads using (inquiry_id) where id = any (tour_ids) and shortlist_id = list
  );
begin
  if leads = '{}' then
    raise sqlstate 'PT404' using message = 'These times are no longer on this shortlist. Reload the page.';
  end if;
  perform private.release_holds(leads, 'It was released from the team’s shortlist.');
  if exists (select from public.tours where id = any (tour_ids) and inquiry_id = any (leads) and state = 'booked') then
    raise sqlstate 'PT409' using message = 'These times have been booked meanwhile. Whoever booked them can cancel by their own link.';
  end if;
end
$$;
grant execute on function public.release_shortlist_holds to service_role;
