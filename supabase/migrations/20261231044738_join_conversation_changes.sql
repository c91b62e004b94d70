create or replace function private.conversation_json(talk public.conversations, reader text) returns jsonb
language plpgsql stable set plan_cache_mode = auto as $$
begin
  return jsonb_build_object(
    'id', talk.id, 'brand', talk.brand, 'tenantName', talk.tenant_name, 'stage', talk.stage,
    'leadId', case when reader = 'desk' then talk.inquiry_id end,
    'isSample', (select is_sample from public.tenants where id = talk.tenant_id),
    'isVoid', talk.is_void, 'isOverdue', reader = 'desk' and talk.is_overdue, 'isPurged', talk.purged_at is not null,
    'space', case when talk.listing is not null then jsonb_build_object(
      'id', talk.listing_id, 'address', talk.listing -> 'address', 'unit', talk.listing -> 'unit', 'floor', talk.listing -> 'floor',
      'slug', talk.listing -> 'slug', 'status', 'gone'
    ) || coalesce((
      select jsonb_build_object('slug', slug, 'status', case when is_public then status else 'withdrawn' end)
      from private.shown_listings() as listings where id = talk.listing_id and private.has_page(listings)
    ), '{}') end,
    'landlordName', (select name from public.landlords where id = talk.landlord_id),
    'isHeldBack', talk.landlord_id is not null and talk.shown_to is null,
    'lastAt', case when reader = 'landlord' then talk.shown_at else talk.last_at end,
    'waitingSince', case when reader = 'landlord' then talk.shown_waiting_since else talk.waiting_since end,
    'last', (
      select jsonb_build_object('side', side, 'kind', coalesce(lead.kind, case event.kind when 'message' then 'message' else 'step' end), 'excerpt', left(case
        when lead.id is null then body
        when reader <> 'landlord' or private.notes_reach(talk.shown_to, lead) then coalesce(lead.notes, '')
        else ''
      end, 160))
      from (
        select * from public.conversation_events
        where conversation_id = talk.id and kind not in ('handed', 'returned') and id in (select private.readable_events(talk, reader))
        order by created_at desc, position desc limit 1
      ) as event
      left join public.inquiries as lead on lead.id = event.inquiry_id
    )
  );
end
$$;
