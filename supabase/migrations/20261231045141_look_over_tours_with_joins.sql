create or replace function private.decide_lead(lead uuid, given text) returns boolean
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

create or replace function public.tend_tours() returns void
language plpgsql set search_path = '' set statement_timeout = '60s' as $$
declare
  tour public.tours;
begin
  if not pg_try_advisory_xact_lock(hashtext('tend-tours')) then
    return;
  end if;
  -- Joins find the few that may have changed. A space that has passed to someone else shows in its conversation.
  perform private.review_tours(array(
    with doubtful as materialized (
      select tours as coming from public.tours
      join public.conversations as talk on talk.id = conversation_id
      left join public.tenant_leads on tenant_leads.inquiry_id = tours.inquiry_id
      left join public.inquiries as lead on lead.id = tours.inquiry_id
      where state <> 'cancelled' and starts_at > now() and (
        is_void or lead.status = 'spam' or verdict = 'disowned' or state <> 'booked' and lead.id is null
        or state = 'booked' and host_id <> private.desk_host() and host_id is distinct from shown_to
        or not coalesce((select private.is_on_market(shown) from private.shown_listings() as shown where shown.id = tours.listing_id), false)
      )
    )
    select (coming).conversation_id from doubtful
    where private.reason_against(coming) is not null or (coming).state = 'booked' and private.has_lost_host(coming)
    order by (coming).starts_at limit 200
  ));
  delete from public.open_houses as house
  where ends_at < now() - interval '90 days' or starts_at > now() and (
    not exists (select from private.space_to_tour(listing_id) as space where space.id = house.listing_id)
    or host_id <> private.desk_host() and not private.may_hold(host_id, listing_id)
  ) and not exists (select from public.tours where open_house_id = house.id and private.takes_time(tours));
  update public.tours set state = 'lapsed', held_by = null where state = 'held' and held_until <= now();

  for tour in
    update public.tours set remind_at = null where state = 'booked' and starts_at > now() and remind_at <= now() returning *
  loop
    perform private.mail_tour(tour, 'reminder');
  end loop;
  delete from public.jobs where kind = 'mail' and state <> 'waiting' and key like 'tour-deleted:%';
end
$$;
