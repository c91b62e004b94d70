-- Each address that has had the monthly mail. Its private links name the id, and so never show the address.
create table public.asked_contacts (
  id uuid primary key default gen_random_uuid(),
  email text not null unique check (email = lower(email)),
  asked_on date not null,
  is_stopped boolean not null default false
);
alter table public.asked_contacts enable row level security;
grant select on public.asked_contacts to authenticated;
grant all on public.asked_contacts to service_role;
create policy "admins read" on public.asked_contacts for select to authenticated using ((select public.is_admin()));

-- The spaces on the market whose contact is asked about them, and those that the contact has just marked leased.
create function private.asked_spaces() returns table (id uuid, email text, is_on_market boolean)
language sql stable as $$
  select listings.id, lower(email), private.is_on_market(listings)
  from private.shown_contacts() as contact
  join private.shown_listings() as listings on listings.id = contact.listing_id
  left join public.listing_confirmations as last_word on last_word.listing_id = listings.id
  where email is not null and is_public
    and (
      status <> 'leased'
      or (answer = 'leased' and answered_by = 'contact' and answered_at > now() - interval '60 days'
        and not exists (
          select from public.listing_overrides
          where listing_id = listings.id and field = 'status' and edited_at > answered_at
        ))
    )
    and exists (
      select from private.shown_source_rows() as source_rows join public.sources on sources.id = source_id
      where source_rows.listing_id = listings.id and is_listed and asks_contacts
    )
$$;

-- Queues one mail for each contact who has had none for a month, however many spaces and sources name them.
create function public.ask_contacts() returns void
language sql set search_path = '' set statement_timeout = '60s' as $$
  with due as (
    insert into public.asked_contacts as known (email, asked_on)
    select distinct email, private.new_york_date(now()) from private.asked_spaces()
    where is_on_market
    order by email
    on conflict (email) do update set asked_on = excluded.asked_on
    where not known.is_stopped and known.asked_on + interval '1 month' <= excluded.asked_on
    returning id, asked_on
  )
  insert into public.jobs (kind, key, payload)
  select 'mail', 'confirm-spaces:' || gen_random_uuid(),
    jsonb_build_object('template', 'confirm-spaces', 'contactId', id, 'askedOn', asked_on)
  from due
$$;
grant execute on function public.ask_contacts to service_role;

-- Null for an unknown contact. The order does not depend on their answers, so a space stays put when they press.
create function public.contact_spaces(contact_id uuid, period_days integer, skip integer, take integer) returns jsonb
language plpgsql stable set search_path = '' set plan_cache_mode = force_custom_plan as $$
declare
  contact public.asked_contacts;
  first_day constant date := private.new_york_date(now()) + 1 - period_days;
begin
  select * into contact from public.asked_contacts where id = contact_id;
  if not found then
    return null;
  end if;
  return (
    with theirs as materialized (select * from private.asked_spaces() where email = contact.email),
    shown as (
      select listings.* from theirs join private.shown_listings() as listings using (id)
      order by address, unit, floor, id offset skip limit take
    )
    select jsonb_build_object(
      'email', contact.email, 'askedOn', contact.asked_on, 'isStopped', contact.is_stopped,
      'viewsBeginOn', private.views_begin_on(first_day),
      'total', (select count(*) from theirs),
      'onMarket', (select count(*) from theirs where is_on_market),
      'spaces', coalesce(jsonb_agg((private.copy_listings(array[id]) -> 0) || jsonb_build_object(
        'freshness', public.listing_freshness(id),
        'views', views, 'saves', saves, 'inquiries', inquiries, 'emailPresses', email_presses
      ) order by address, unit, floor, id), '[]')
    )
    from shown, lateral (
      select coalesce(sum(views), 0) as views, coalesce(sum(saves), 0) as saves, coalesce(sum(inquiries), 0) as inquiries,
        coalesce(sum(email_presses), 0) as email_presses
      from private.daily_figures(id, first_day, private.held_since(id, private.landlord_of(id)))
    ) as figures
  );
end
$$;
grant execute on function public.contact_spaces to service_role;

-- Hands the status back to the sheet, unless the sheet would not give the one that the space had.
create function private.undo_leased(listing uuid) returns void
language plpgsql as $$
declare
  earlier text := (select status_before from public.listing_confirmations where listing_id = listing);
begin
  perform public.override_listings(array[listing], '{}', released => '{status, status_note}');
  if (select status from public.listings where id = listing) is distinct from earlier then
    perform public.override_listings(array[listing], jsonb_build_object('status', earlier));
  end if;
end
$$;

-- `given` is 'available', 'leased' or 'undo'. Pressing twice is the same as pressing once.
create function public.answer_for_spaces(contact_id uuid, listing_ids uuid[], given text) returns void
language plpgsql set search_path = '' set plan_cache_mode = force_custom_plan as $$
declare
  address text := (select email from public.asked_contacts where id = contact_id);
  theirs integer;
  leased uuid[];
begin
  perform private.lock_catalogue();
  select count(*), array_agg(id) filter (where not is_on_market) into theirs, leased
  from private.asked_spaces() where email = address and id = any (listing_ids);
  if theirs <> cardinality(listing_ids) or (given = 'available' and leased is not null) then
    raise sqlstate 'PT409' using message = 'Your spaces have changed since this page was loaded. Please reload it.';
  end if;

  if given = 'undo' then
    perform private.undo_leased(id) from unnest(leased) as id;
  end if;
  perform private.record_answer(listing_ids, case given when 'leased' then given else 'available' end, 'contact');
end
$$;
grant execute on function public.answer_for_spaces to service_role;
