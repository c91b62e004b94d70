-- The desk keeps a tour through a hand-over, having promised to be there. A landlord keeps one while they answer.
create function private.has_lost_host(tour public.tours) returns boolean
language sql stable as $$
  select tour.host_id <> private.desk_host() and not exists (
    select from public.conversations
    where id = tour.conversation_id and landlord_id = tour.host_id and private.may_hold(landlord_id, listing_id)
      and (tour.state <> 'booked' or shown_to is not null)
  )
$$;

create function private.passed_to_desk(tour public.tours) returns public.tours
language plpgsql as $$
begin
  if tour.seat is not null then
    raise sqlstate 'PT409' using message = 'An open house does not pass to the desk.';
  end if;
  tour.host_id := private.desk_host();
  return private.place_tour(tour, tour.starts_at, true, 'startsAt');
end
$$;

-- Why a coming tour cannot stand, or null. It reads what is shown, so an import counts only once all of it is.
create function private.reason_against(tour public.tours) returns text
language sql stable as $$
  select case
    when not exists (select from private.space_to_tour(tour.listing_id)) then case
      when (select status from private.shown_listings() where id = tour.listing_id) = 'leased' then 'The space has been leased.'
      else 'The space has been withdrawn.'
    end
    when (select is_void from public.conversations where id = tour.conversation_id)
      or tour.state <> 'booked' and tour.inquiry_id is null
      or exists (select from private.events_of(tour.conversation_id) where inquiry_id = tour.inquiry_id and not is_live)
      then 'The request for it was removed.'
  end
$$;

create function private.review_tours(ids uuid[]) returns void
language plpgsql as $$
declare
  tour public.tours;
  reason text;
begin
  perform private.lock_conversations(ids);
  for tour in select * from public.tours where conversation_id = any (ids) and state <> 'cancelled' and starts_at > now() loop
    reason := private.reason_against(tour);
    if reason is not null then
      perform private.end_tour(tour, reason);
    elsif tour.state = 'booked' and private.has_lost_host(tour) then
      perform private.return_passed(array[tour.conversation_id]);
      begin
        perform private.change_tour(tour, private.passed_to_desk(tour), 'desk', null);
      exception when sqlstate 'PT409' then
        perform private.end_tour(tour, 'Its host no longer answers for this space. Please choose another time.');
      end;
    end if;
  end loop;
end
$$;

-- At the commit, so that no way of changing a listing has to know of tours, and a state on the way cancels nothing.
create function private.cancel_tours_off_market() returns trigger
language plpgsql security definer set search_path = '' as $$
declare
  talks uuid[];
begin
  if tg_table_name = 'listings' then
    talks := array(select talk.id from public.conversations as talk, private.coming_tour(talk.id) where talk.listing_id = old.id);
  else
    talks := array(
      select conversation_id from public.tours where state = 'booked' and starts_at > now()
        and not coalesce((select private.is_on_market(shown) from private.shown_listings() as shown where shown.id = tours.listing_id), false)
      order by starts_at limit 200
    );
  end if;
  perform private.review_tours(talks) where talks <> '{}';
  return null;
end
$$;
create constraint trigger cancel_tours after update on public.listings deferrable initially deferred
  for each row when (old.is_public and old.status <> 'leased' and (not new.is_public or new.status = 'leased') and private.writing_edition() is null)
  execute function private.cancel_tours_off_market();
create constraint trigger cancel_tours after delete on public.editions deferrable initially deferred
  for each row when (old.changed_count > 0) execute function private.cancel_tours_off_market();

-- Runs each minute, for all else that ends a tour or a hold.
create function public.tend_tours() returns void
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
grant execute on function public.tend_tours to service_role;

-- Both calendars have it, so deleting a lead cancels it. The job keeps the tenant's address until the mail has gone.
create function private.cancel_deleted_tour() returns trigger
language plpgsql security definer set search_path = '' as $$
declare
  tour public.tours;
begin
  for tour in select * from private.coming_tour(old.id) loop
    tour.sequence := tour.sequence + 1;
    tour.ended_because := 'The request for it was removed.';
    perform private.mail_tour(tour, 'cancelled', is_deleted => true);
  end loop;
  return old;
end
$$;
create trigger cancel_deleted_tour before delete on public.conversations
  for each row execute function private.cancel_deleted_tour();

create function public.add_sample_tour_hours() returns void
language sql set search_path = '' as $$
  insert into public.tour_hosts (id, landlord_id, hours, is_sample)
  select coalesce(landlord, private.desk_host()), landlord, (
    select jsonb_agg(jsonb_build_object('day', weekday, 'from', '10:00', 'to', '17:00')) from generate_series(1, 5) as weekday
  ), true
  from (select id from public.landlords where is_sample union all select null) as hosts (landlord)
  on conflict do nothing;
  -- A landlord's hours count only where they answer.
  insert into public.handed_landlords (landlord_id) select id from public.landlords where is_sample on conflict do nothing;
$$;
grant execute on function public.add_sample_tour_hours to service_role;
