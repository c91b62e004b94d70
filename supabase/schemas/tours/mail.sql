-- One mail for the tenant, and one for each of the host's people. The job names nobody: who may be told what is decided
-- when it is sent.
create function private.mail_tour(
  tour public.tours, news text, to_tenant boolean default true, is_deleted boolean default false
) returns void
language sql as $$
  insert into public.jobs (kind, key, payload)
  select 'mail', concat_ws(':', case when is_deleted then 'tour-deleted' else 'tour' end, tour.id, tour.sequence, news, reader, recipient),
    jsonb_build_object(
      'template', 'tour', 'news', news, 'reader', reader, 'recipient', recipient,
      'address', case when is_deleted and reader = 'tenant' then tenants.email end,
      'tour', jsonb_build_object(
        'id', tour.id, 'conversationId', tour.conversation_id, 'sequence', tour.sequence, 'startsAt', tour.starts_at,
        'endsAt', tour.ends_at, 'space', tour.space, 'brand', tour.brand, 'isOpenHouse', tour.seat is not null,
        'endedBecause', tour.ended_because
      )
    )
  from public.conversations join public.tenants on tenants.id = tenant_id, lateral (
    select 'tenant', tenants.id where to_tenant
    union all
    select 'landlord', user_id from public.landlord_members where landlord_id = tour.host_id
    union all
    select 'desk', null where not exists (select from public.landlord_members where landlord_id = tour.host_id)
      and (to_tenant or tour.host_id = private.desk_host())
  ) as readers (reader, recipient)
  where conversations.id = tour.conversation_id and not tenants.is_sample
  on conflict do nothing
$$;

-- The recipient's address, and the tour as they may see it now. Either is null once it is not theirs.
-- A doomed tour is one that the next look will cancel.
create function public.tour_for_mail(tour_id uuid, reader text, recipient uuid default null) returns jsonb
language sql stable set search_path = '' as $$
  select jsonb_build_object(
    'address', coalesce(member.email, (select email from public.tenants where id = recipient and reader = 'tenant')),
    'tour', (
      select private.tour_json(tours, reader)
      from public.tours, private.conversation_for(conversation_id, reader, coalesce(member.landlord_id, recipient)) as talk
      where tours.id = tour_id
    ),
    'isDoomed', exists (select from public.tours where id = tour_id and private.reason_against(tours) is not null)
  )
  from (select) as always left join public.landlord_members as member on member.user_id = recipient and reader = 'landlord'
$$;
grant execute on function public.tour_for_mail to service_role;
