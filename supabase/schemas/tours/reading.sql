-- The server has checked who the reader is.

create function private.tour_json(tour public.tours, reader text) returns jsonb
language sql stable as $$
  select jsonb_build_object(
    'id', tour.id, 'conversationId', talk.id, 'leadId', case when reader = 'desk' then coalesce(tour.inquiry_id, talk.inquiry_id) end,
    'listingId', tour.listing_id, 'space', tour.space, 'brand', tour.brand, 'startsAt', tour.starts_at, 'endsAt', tour.ends_at,
    'state', case when tour.state = 'held' and tour.held_until <= now() then 'lapsed' else tour.state end,
    'sequence', tour.sequence, 'heldUntil', tour.held_until, 'isOpenHouse', tour.seat is not null, 'isComing', tour.starts_at > now(),
    'endedBecause', tour.ended_because, 'hostName', (select name from public.landlords where id = tour.host_id),
    'isOutsideHours', reader <> 'tenant' and tour.seat is null and exists (
      select from public.tour_hosts as host where id = tour.host_id and (hours <> '[]' or days_off <> '{}') and not exists (
        select from private.open_spans(host, private.new_york_date(tour.starts_at)) as span
        where span @> tstzrange(tour.starts_at, tour.ends_at)
      )
    ),
    'tenant', jsonb_build_object('name', talk.tenant_name, 'email', tenants.email, 'phone', (
      select phone from private.events_of(talk.id) as event join public.inquiries on inquiries.id = event.inquiry_id
      where phone is not null and (is_proven or is_live and reader = 'desk') order by position desc limit 1
    ))
  )
  from public.conversations as talk join public.tenants on tenants.id = tenant_id where talk.id = tour.conversation_id
$$;

-- The times still to come of the latest request that this reader may see, unless a tour has followed it.
create function private.asked_times(talk public.conversations, reader text) returns table (times text[], is_vouched boolean)
language sql stable as $$
  select coming, is_proven from (
    select lead.created_at, lead.status, is_proven, array(select asked from unnest(tour_times) as asked where private.instant_of(asked) > now()) as coming
    from private.events_of(talk.id) as event join public.inquiries as lead on lead.id = event.inquiry_id
    where lead.kind = 'tour' and is_live and (is_proven or reader = 'desk') order by position desc limit 1
  ) as latest
  where coming <> '{}' and status not in ('won', 'closed') and exists (select from private.space_to_tour(talk.listing_id)) and not exists (
    select from public.tours where conversation_id = talk.id and changed_at >= latest.created_at
      and (private.takes_time(tours) or ended_because is not null)
  )
$$;

create function private.request_json(talk public.conversations, reader text) returns jsonb
language sql stable as $$
  select jsonb_build_object(
    'conversationId', talk.id, 'leadId', case when reader = 'desk' then talk.inquiry_id end, 'tenantName', talk.tenant_name,
    'space', talk.listing, 'times', times, 'isVouched', is_vouched,
    'moves', (select jsonb_build_object('id', id, 'sequence', sequence, 'startsAt', starts_at) from private.coming_tour(talk.id))
  )
  from private.asked_times(talk, reader)
$$;

-- `tour` is the coming one that is booked, or else the latest. A landlord hears of no hold.
create function public.conversation_tour(conversation uuid, reader text, reader_id uuid default null) returns jsonb
language sql stable set search_path = '' as $$
  select jsonb_build_object(
    'tour', (
      select private.tour_json(tours, reader) from public.tours
      where conversation_id = talk.id and (state = 'booked' or reader <> 'landlord' and starts_at > now())
        and (state <> 'cancelled' or ended_because is not null)
      order by state = 'booked' and starts_at > now() desc, changed_at desc limit 1
    ),
    'request', private.request_json(talk, reader),
    'isVouched', private.is_vouched(talk.id),
    'slots', (
      select case when reader = 'tenant' then private.slots_json(
        coalesce(talk.landlord_id, private.desk_host()), space, null, null, (select id from private.coming_tour(talk.id))
      ) else '[]' end
      from private.space_to_tour(talk.listing_id) as space
    )
  )
  from private.conversation_for(conversation, reader, reader_id) as talk where not talk.is_void and talk.listing_id is not null
$$;
grant execute on function public.conversation_tour to service_role;

create function public.lead_tours(lead_id uuid) returns jsonb
language sql stable set search_path = '' as $$
  select coalesce(jsonb_agg(private.tour_json(tours, 'tenant') order by starts_at), '[]') from public.tours where inquiry_id = lead_id
$$;
grant execute on function public.lead_tours to service_role;

create function public.tenant_tours(tenant uuid) returns jsonb
language sql stable set search_path = '' as $$
  select coalesce(jsonb_agg(private.tour_json(tours, 'tenant') order by starts_at), '[]') from public.tours
  where state <> 'cancelled' and ends_at > now()
    and conversation_id in (select id from public.conversations where tenant_id = tenant and not is_void)
$$;
grant execute on function public.tenant_tours to service_role;

-- With no landlord, the desk's. It gives the first 1,000 that end after `since`.
create function public.host_agenda(since timestamptz, landlord uuid default null, until timestamptz default 'infinity') returns jsonb
language sql stable set search_path = '' as $$
  select jsonb_build_object(
    'tours', (
      select coalesce(jsonb_agg(private.tour_json(tour, reader) order by starts_at), '[]') from (
        select tours as tour, starts_at from public.tours
        where host_id = host and ends_at > since and starts_at < until and (state = 'booked' or reader = 'desk' and private.takes_time(tours))
          and exists (select from private.conversation_for(conversation_id, reader, landlord))
        order by starts_at limit 1000
      ) as first
    ),
    'openHouses', (
      select coalesce(jsonb_agg(jsonb_build_object(
        'id', house.id, 'startsAt', starts_at, 'endsAt', ends_at, 'parties', parties,
        'booked', (select count(*) from public.tours where open_house_id = house.id and state = 'booked'),
        'space', jsonb_build_object('address', address, 'unit', unit, 'floor', floor, 'borough', borough)
      ) order by starts_at), '[]')
      from public.open_houses as house, lateral (select * from private.shown_listings() where id = house.listing_id) as space
      where host_id = host and ends_at > since and starts_at < until
    )
  )
  from (select coalesce(landlord, private.desk_host()) as host, case when landlord is null then 'desk' else 'landlord' end as reader) as asker
$$;
grant execute on function public.host_agenda to service_role;

create function public.host_requests(landlord uuid default null) returns jsonb
language sql stable set search_path = '' as $$
  select coalesce(jsonb_agg(request order by request #>> '{times,0}'), '[]') from (
    select private.request_json(talk, case when landlord is null then 'desk' else 'landlord' end) as request
    from public.conversations as talk
    where (landlord is null and shown_to is null or shown_to = landlord and private.may_hold(landlord, listing_id)) and id in (
      select conversation_id from public.inquiries as lead join public.conversation_events as event on event.inquiry_id = lead.id
      where lead.kind = 'tour' and lead.created_at > now() - make_interval(days => private.tour_days() + 2)
        and (select max(asked) from unnest(tour_times) as asked) >= private.new_york_date(now())::text
    )
    offset 0
  ) as asked
  where request is not null
$$;
grant execute on function public.host_requests to service_role;
