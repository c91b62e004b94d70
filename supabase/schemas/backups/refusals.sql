-- What someone has said no to. A restore keeps these, so that an older backup takes no refusal back. The id names nobody.
create table public.refusals (
  id uuid not null,
  kind text not null check (kind in ('inquiry', 'space-offer', 'tenant-consent', 'host-consent')),
  primary key (id, kind)
);
alter table public.refusals enable row level security;
grant all on public.refusals to service_role;
create policy "server only" on public.refusals for all to service_role using (true);

create function private.note_refusal(refused uuid, of_kind text, stands boolean default true) returns void
language sql as $$
  delete from public.refusals where id = refused and kind = of_kind and not stands;
  insert into public.refusals (id, kind) select refused, of_kind where stands on conflict do nothing;
$$;

-- `kept` is what the site had just before a restore.
create function private.keep_refusals(kept jsonb) returns void
language plpgsql as $$
declare
  disowned uuid[];
  offer uuid;
begin
  insert into public.refusals select * from jsonb_populate_recordset(null::public.refusals, kept) on conflict do nothing;
  update public.wanted_offers set state = 'declined'
  where state in ('held', 'open') and (id, 'space-offer') in (select id, kind from public.refusals);

  disowned := array(
    select id from public.refusals join public.tenant_leads on inquiry_id = id where kind = 'inquiry' and verdict is distinct from 'disowned'
  );
  perform private.decide_lead(id, 'disowned') from unnest(disowned) as id;
  -- Calendars were told when it was disowned.
  update public.tours set state = 'cancelled', ended_because = private.reason_against(tours), held_by = null, remind_at = null
  where conversation_id in (select conversation_id from public.conversation_events where inquiry_id = any (disowned))
    and state <> 'cancelled' and starts_at > now() and private.reason_against(tours) is not null;

  for offer in
    update public.offers set
      tenant_consents = tenant_consents and (id, 'tenant-consent') not in (select id, kind from public.refusals),
      host_consents = host_consents and (id, 'host-consent') not in (select id, kind from public.refusals)
    where id in (select id from public.refusals) returning id
  loop
    perform private.share_lease(offer);
  end loop;
end
$$;
