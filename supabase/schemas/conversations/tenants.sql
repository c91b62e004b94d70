-- The server calls these with the tenant of a link that it has checked.

-- A lead that would add to what the tenant has already said needs their word, and not only an opened link.
create function private.lead_proved_by_link(tenant uuid, mailed_for uuid) returns uuid
language sql stable as $$
  select inquiry_id from public.tenant_leads as lead
  where tenant_id = tenant and verdict is null
    and (inquiry_id = mailed_for or not exists (select from public.tenant_leads where tenant_id = tenant and inquiry_id <> lead.inquiry_id))
    and not exists (
      select from unnest(private.conversations_of_lead(lead.inquiry_id)) as conversation, private.events_of(conversation) as event
      where event.kind = 'inquiry' and event.is_proven
    )
$$;

create function public.tenant_page(tenant uuid, mailed_for uuid default null, conversation uuid default null) returns jsonb
language sql stable set search_path = '' as $$
  select jsonb_build_object(
    'conversations', (
      select coalesce(jsonb_agg(private.conversation_json(talk, 'tenant') order by last_at desc, listing ->> 'address'), '[]')
      from public.conversations as talk where tenant_id = tenant and not is_void
    ),
    'thread', (
      select private.thread_json(talk, 'tenant') from private.conversation_for(coalesce(conversation, (
        select (array_agg(id))[1] from public.conversations where tenant_id = tenant and not is_void having count(*) = 1
      )), 'tenant', tenant) as talk
    ),
    'provedByLink', private.lead_proved_by_link(tenant, mailed_for),
    'unproven', (
      select coalesce(jsonb_agg(jsonb_build_object(
        'id', id, 'name', name, 'notes', notes, 'listings', listings, 'createdAt', created_at
      ) order by created_at desc), '[]')
      from (
        select inquiries.* from public.tenant_leads join public.inquiries on id = inquiry_id
        where tenant_id = tenant and verdict is null and status <> 'spam' and listings <> '[]'
        order by id = mailed_for desc, created_at desc limit 5
      ) as newest
    )
  )
$$;
grant execute on function public.tenant_page to service_role;

create function public.note_opened_link(tenant uuid, mailed_for uuid default null) returns void
language plpgsql set search_path = '' as $$
begin
  perform private.decide_lead(private.lead_proved_by_link(tenant, mailed_for), 'tenant');
end
$$;
grant execute on function public.note_opened_link to service_role;

create function public.answer_for_lead(tenant uuid, lead_id uuid, is_theirs boolean) returns void
language plpgsql set search_path = '' as $$
begin
  if not exists (
    select from public.tenant_leads where inquiry_id = lead_id and tenant_id = tenant and (verdict is distinct from 'disowned' or not is_theirs)
  ) then
    raise sqlstate 'PT404' using message = 'This inquiry is no longer here.';
  end if;
  perform private.decide_lead(lead_id, case when is_theirs then 'tenant' else 'disowned' end);
end
$$;
grant execute on function public.answer_for_lead to service_role;

create function private.queue_tenant_link(tenant uuid, site_brand text) returns void
language sql as $$
  insert into public.jobs (kind, key, payload) values (
    'mail', 'tenant-link:' || gen_random_uuid(), jsonb_build_object('template', 'tenant-link', 'tenantId', tenant, 'brand', site_brand)
  )
$$;

-- It answers alike whether or not the address is known, or has had its share for the day.
create function public.request_tenant_link(address text, site_brand text, daily_limit integer) returns void
language plpgsql set search_path = '' as $$
declare
  tenant constant uuid := (
    select id from public.tenants where email = lower(address) and not is_sample
      and (exists (select from public.conversations where tenant_id = tenants.id and not is_void)
        or exists (select from public.wanted_posts where tenant_id = tenants.id and posted_at is not null))
  );
begin
  if tenant is not null then
    perform public.count_request('tenant-link', tenant::text, daily_limit, 86400);
    perform private.queue_tenant_link(tenant, site_brand);
  end if;
exception when sqlstate 'PT429' then
  return;
end
$$;
grant execute on function public.request_tenant_link to service_role;

-- With a brand, a new link is mailed in their place.
create function public.end_tenant_links(tenant uuid, site_brand text default null) returns void
language plpgsql set search_path = '' as $$
begin
  update public.tenants set link_round = link_round + 1 where id = tenant;
  if found and site_brand is not null then
    perform private.queue_tenant_link(tenant, site_brand);
  end if;
end
$$;
grant execute on function public.end_tenant_links to service_role;
