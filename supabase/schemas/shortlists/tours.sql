-- The tours that were asked for from a list, as they stand now, with any that was then booked in answer or in their place.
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
    or is_open and state in ('booked', 'cancelled') and exists (
      select from public.shortlist_leads as sent
      join public.inquiries as lead on lead.id = sent.inquiry_id
      join public.conversation_events as events on events.inquiry_id = lead.id
      where shortlist_id = list and lead.kind = 'tour' and events.conversation_id = talk.conversation_id
    )
  )
$$;
