alter table public.conversation_events
  drop constraint conversation_events_kind_check;

drop function private.record_consent(public.offers, public.conversations, text, boolean);

drop function public.cancel_tour(uuid, uuid, integer, text, uuid, text);

create table public.refusals (
  id uuid not null,
  kind text not null check (kind in ('inquiry', 'space-offer', 'tenant-consent', 'host-consent')),
  primary key (id, kind)
);

alter table public.refusals
  enable row level security;

alter table public.applications
  add column offer_id uuid;

create or replace function private.cancel_tours_off_market() returns trigger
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
  perform private.note_refusal(lead, 'inquiry') where given = 'disowned';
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

create or replace function private.end_consent() returns trigger
language plpgsql security definer set search_path = '' as $$
declare
  ended constant uuid[] := array(select id from public.offers where conversation_id = old.id and (tenant_consents or host_consents));
begin
  update public.offers set tenant_consents = false, host_consents = false where id = any (ended);
  perform private.note_refusal(id, 'tenant-consent'), private.share_lease(id) from unnest(ended) as id;
  return old;
end
$$;

create or replace function private.keep_on_shortlist(conversation uuid, lead uuid) returns void
language sql as $$
  insert into public.shortlist_leads (inquiry_id, shortlist_id, person_id)
  select lead, shortlist_id, talk.person_id
  from public.conversation_events as events join public.shortlist_leads using (inquiry_id),
    private.shortlist_conversations(shortlist_id) as talk
  where events.conversation_id = conversation and talk.conversation_id = conversation and is_open
  order by position desc limit 1
$$;

create or replace function private.keep_refusals(kept jsonb) returns void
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

create or replace function private.note_refusal(refused uuid, of_kind text, stands boolean default true) returns void
language sql as $$
  delete from public.refusals where id = refused and kind = of_kind and not stands;
  insert into public.refusals (id, kind) select refused, of_kind where stands on conflict do nothing;
$$;

create or replace function private.note_sent_application() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  perform private.tell('landlord', private.add_step(
    conversation_id, 'applied', 'tenant', 'The tenant sent their application to the leasing desk. Its answers are not shown here.'
  ))
  from public.offers where id = new.offer_id and state in ('accepted', 'signed');
  return null;
end
$$;

create or replace function private.record_consent(offer public.offers, talk public.conversations, by_side text, by_author text, is_given boolean)
returns void
language plpgsql as $$
begin
  if offer.state <> 'signed' then
    raise sqlstate 'PT409' using message = 'Only a signed lease can join the comparables. Reload the page.';
  elsif is_given and offer.space ->> 'squareFeet' is null then
    raise sqlstate 'PT409' using message = 'This space has no size, so its lease cannot be compared.';
  elsif is_given and by_side = 'desk' and talk.shown_to is not null then
    raise sqlstate 'PT403' using message = 'The landlord answers here, so the consent is theirs to give.';
  elsif is_given = (case when by_side = 'tenant' then offer.tenant_consents else offer.host_consents end) then
    return;
  elsif is_given then
    perform public.count_request('consent', offer.id || ' ' || by_side, 20, 3600);
  end if;
  update public.offers set
    tenant_consents = case when by_side = 'tenant' then is_given else tenant_consents end,
    host_consents = case when by_side = 'tenant' then host_consents else is_given end
  where id = offer.id returning * into offer;
  perform private.note_refusal(offer.id, case by_side when 'tenant' then 'tenant-consent' else 'host-consent' end, not is_given);
  perform private.share_lease(offer.id);
  perform private.tell_of_step(private.add_step(
    talk.id, case when is_given then 'consent-given' else 'consent-withdrawn' end, by_side,
    format(case
      when not is_given then 'Consent to share the terms of offer %s was withdrawn by %s. They are private.'
      when offer.tenant_consents and offer.host_consents
        then 'Consent to share the terms of offer %s was given by %s too. They are now among the public lease comparables, without any name.'
      else 'Consent to share the terms of offer %s among the public lease comparables was given by %s. They stay private unless the other side agrees.'
    end, offer.number, private.side_name(by_side)),
    jsonb_build_object('offer', offer.number), by_author
  ), by_side);
end
$$;

create or replace function private.release_holds(leads uuid[], because text) returns void
language plpgsql as $$
begin
  perform private.lock_conversations(array(select conversation_id from public.tours where inquiry_id = any (leads)));
  perform private.end_tour(tours, because) from public.tours where inquiry_id = any (leads) and state in ('held', 'lapsed');
end
$$;

create or replace function private.shortlist_tours(list uuid) returns jsonb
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

create or replace function public.agree_to_wanted_offer(tenant uuid, offer_id uuid, tenant_name text, words text default null) returns uuid
language plpgsql set search_path = '' as $$
declare
  offer constant public.wanted_offers := private.lock_own_offer(tenant, offer_id);
  obstacle constant text := private.obstacle_to(offer);
  conversation uuid;
begin
  if offer.state = 'agreed' then
    if offer.conversation_id is null then
      raise sqlstate 'PT404' using message = 'You agreed to this offer, and its conversation has since been deleted.';
    end if;
    return offer.conversation_id;
  elsif offer.state = 'taken-back' or obstacle is not null then
    raise sqlstate 'PT409' using message = case
      when offer.state = 'taken-back' then 'This offer has been taken back.'
      when obstacle = 'space' then 'This space is no longer on offer.'
      else 'Your post is down, so its offers are closed.'
    end || ' Nobody was told who you are.';
  end if;

  conversation := private.open_conversation(
    (select email from public.tenants where id = tenant), tenant_name, private.kept_id(offer.listing_id),
    (select brand from public.wanted_posts where id = offer.post_id), words,
    -- A landlord with no member left would never read it.
    (select landlord_id from public.landlord_members where landlord_id = offer.landlord_id limit 1), offer.message
  );
  update public.wanted_offers set state = 'agreed', conversation_id = conversation where id = offer_id;
  perform private.note_refusal(offer_id, 'space-offer', false);
  return conversation;
end
$$;

create or replace function public.answer_offer(
  conversation uuid, by_side text, offer_number integer, move text, seen integer,
  sender uuid default null, by_author text default null
) returns void
language plpgsql security definer set search_path = '' as $$
declare
  mover constant text := private.side_name(by_side);
  talk public.conversations;
  offer public.offers;
  rule record;
begin
  if move not in ('decline', 'withdraw') then
    perform private.lock_catalogue();
  end if;
  talk := private.locked_for(conversation, by_side, sender);
  perform private.settle_offer(conversation);
  select * into offer from public.offers
  where conversation_id = conversation and number = offer_number and event_id in (select private.readable_events(talk, by_side));
  if not found then
    raise sqlstate 'PT404' using message = 'This offer is no longer here.';
  elsif move in ('consent', 'dissent') then
    perform private.record_consent(offer, talk, by_side, by_author, move = 'consent');
    return;
  end if;

  select * into strict rule from (
    select (offer.side = 'tenant') = (by_side = 'tenant') as is_own
  ) as sides, lateral (values
    ('accept', 'open', 'accepted', not is_own, 'offer-accepted',
      format('Offer %s was accepted by %s. The letter of intent is ready, and binds nobody. The tenant can now apply from their page.', offer.number, mover)),
    ('decline', 'open', 'declined', not is_own, 'offer-declined', format('Offer %s was declined by %s.', offer.number, mover)),
    ('withdraw', 'open', 'withdrawn', is_own, 'offer-withdrawn', format('Offer %s was withdrawn by %s.', offer.number, mover)),
    ('fall-through', 'accepted', 'fell-through', true, 'fell-through', format('The deal was called off by %s.', mover)),
    ('sign', 'accepted', 'signed', by_side <> 'tenant', 'signed', format('The lease was marked as signed by %s.', mover)),
    ('unsign', 'signed', 'accepted', by_side <> 'tenant', 'signed-undone',
      format('The lease is not signed after all, says %s. The accepted offer stands.', mover))
  ) as rules (name, from_state, to_state, is_allowed, kind, words)
  where name = move;

  if not rule.is_allowed then
    raise sqlstate 'PT403' using message = 'Only the other side can do that.';
  elsif offer.state = rule.to_state then
    return;
  elsif offer.state = 'replaced' or offer.number <> private.offers_made(conversation) then
    raise sqlstate 'PT409' using message = format('Offer %s has been replaced. Reload the page to read the new one.', offer.number);
  elsif offer.state <> rule.from_state then
    raise sqlstate 'PT409' using message = format('Offer %s %s. Reload the page.', offer.number, case offer.state
      when 'open' then 'has not been accepted' when 'expired' then 'has expired' when 'lapsed' then 'has ended'
      when 'fell-through' then 'fell through' else 'has been ' || offer.state
    end);
  end if;

  case move
    when 'accept' then perform private.accept_offer(offer, talk);
    when 'fall-through' then perform private.free_space(offer);
    when 'sign' then perform private.sign_lease(offer, talk, by_side);
    when 'unsign' then perform private.unsign_lease(offer, talk);
    else null;
  end case;
  update public.offers set state = rule.to_state where id = offer.id;
  perform private.note_hosts_answer(conversation, by_side, sender, seen);
  perform private.tell_of_step(private.offer_step(offer, rule.kind, rule.words, by_side, by_author), by_side);
  if move = 'fall-through' then
    perform private.tell_backups(talk.listing_id);
  end if;
end
$$;

create or replace function public.apply_from_offer(tenant uuid, accepted uuid, form jsonb, document_ids uuid[]) returns jsonb
language plpgsql set search_path = '' as $$
declare
  talk constant public.conversations := private.locked_for((select conversation_id from public.offers where id = accepted), 'tenant', tenant);
  sent_key constant uuid := form ->> 'idempotency_key';
  stored jsonb;
begin
  if not exists (select from public.offers as offer where id = accepted and state = 'accepted' and private.lapse_of(offer, talk) is null) then
    raise sqlstate 'PT409' using message = 'This offer no longer stands accepted, so it takes no application';
  elsif exists (
    select from public.applications
    where offer_id = accepted and idempotency_key <> sent_key or idempotency_key = sent_key and offer_id is distinct from accepted
  ) then
    raise sqlstate 'PT409' using message = 'We already have this application. Reload the page to see where it stands';
  end if;
  stored := public.submit_application(form, document_ids, talk.listing_id);
  update public.applications set offer_id = accepted where id = (stored ->> 'id')::uuid and offer_id is null;
  return stored;
end
$$;

create or replace function public.ask_for_tour(conversation uuid, tenant uuid, times text[]) returns void
language plpgsql set search_path = '' as $$
declare
  talk public.conversations;
  lead uuid;
begin
  perform from public.tenants where id = tenant for update;
  talk := private.locked_for(conversation, 'tenant', tenant);
  if not private.is_vouched(conversation) then
    raise sqlstate 'PT409' using message = 'First confirm, at the top of this page, that you sent the inquiry.';
  elsif not exists (select from private.space_to_tour(talk.listing_id)) then
    raise sqlstate 'PT409' using message = 'This space is no longer on the market.';
  elsif (select asked.times from private.asked_times(talk, 'tenant') as asked) = ask_for_tour.times then
    return;
  end if;
  perform public.count_request('tour', tenant::text, 30, 3600);
  insert into public.inquiries (kind, name, email, tour_times, brand, listings, request_hash)
  select 'tour', talk.tenant_name, email, times, talk.brand, private.copy_listings(array[talk.listing_id]), ''
  from public.tenants where id = tenant returning id into lead;
  perform private.keep_on_shortlist(conversation, lead);
  perform private.attach_leads(array[lead], 'tenant');
  perform private.tell(
    case when exists (select from public.landlord_members where landlord_id = talk.shown_to) then 'landlord' else 'desk' end, id
  ) from public.conversation_events where inquiry_id = lead;
end
$$;

create or replace function public.can_still_apply(application uuid) returns boolean
language sql stable set search_path = '' as $$
  select purged_at is null and (listing is null or coalesce(space ->> 'status' not in ('leased', 'withdrawn'), false))
    and (offer_id is null or exists (select from public.offers where id = offer_id and state = 'accepted'))
  from public.applications as own,
    lateral (select private.copy_listings(array[(own.listing ->> 'id')::uuid]) -> 0 as space) as today
  where own.id = application
$$;

create or replace function public.cancel_tour(
  conversation uuid, tour_id uuid, seen integer, by_side text, sender uuid default null, by_author text default null,
  is_hold boolean default false
) returns void
language plpgsql set search_path = '' as $$
declare
  because constant text := format('The %s called it off.', replace(by_side, 'desk', 'leasing desk'));
  tour public.tours;
begin
  perform private.locked_for(conversation, by_side, sender);
  select * into tour from public.tours
  where id = tour_id and conversation_id = conversation and (by_side <> 'landlord' or state in ('booked', 'cancelled'));
  if not found then
    raise sqlstate 'PT404' using message = 'This tour is no longer here.';
  elsif tour.state = 'cancelled' then
    return;
  elsif tour.sequence <> seen or is_hold and tour.state = 'booked' then
    raise sqlstate 'PT409' using message = 'The tour has changed meanwhile. Reload the page to see it.';
  elsif tour.starts_at <= now() then
    raise sqlstate 'PT409' using message = 'This tour has already begun.';
  end if;
  perform private.end_tour(tour, because, by_side, by_author);
  perform private.release_holds(array[tour.inquiry_id], because) where tour.state <> 'booked';
end
$$;

create or replace function public.deal_for(conversation uuid, reader text, reader_id uuid default null) returns jsonb
language sql stable set search_path = '' as $$
  select jsonb_build_object(
    'brand', talk.brand,
    'offers', (select coalesce(jsonb_agg(private.offer_json(offer) order by number desc), '[]') from private.readable_offers(talk, reader) as offer),
    'newest', private.offers_made(talk.id),
    'listing', (
      select private.listings_json(array[id]) -> 0 from private.shown_listings() as listings
      where id = talk.listing_id and private.has_page(listings)
    ),
    'applicationId', (
      select id from public.applications where reader <> 'landlord'
        and offer_id = (select id from public.offers where conversation_id = talk.id order by number desc limit 1)
    ),
    'isForRent', private.is_for_rent(talk.listing_id),
    'isTaken', private.has_accepted_offer(talk.listing_id),
    'similar', coalesce((
      select private.listings_json(private.similar_listings(listings, 4))::jsonb from private.shown_listings() as listings
      where id = talk.listing_id and reader = 'tenant' and talk.stage not in ('agreed', 'signed') and not private.is_on_market(listings)
    ), '[]'),
    'rivals', case when reader = 'tenant' then '[]' else private.compared_offers(
      array(select id from public.conversations where listing_id = talk.listing_id), reader, reader_id
    ) end
  )
  from private.conversation_for(conversation, reader, reader_id) as talk
$$;

create or replace function public.decline_wanted_offer(tenant uuid, offer_id uuid) returns void
language plpgsql set search_path = '' as $$
begin
  if (private.lock_own_offer(tenant, offer_id)).state = 'agreed' then
    raise sqlstate 'PT409' using message = 'You have already agreed to talk. If you have changed your mind, say so in the conversation.';
  end if;
  update public.wanted_offers set state = 'declined' where id = offer_id and state = 'open';
  perform private.note_refusal(offer_id, 'space-offer');
end
$$;

create or replace function public.release_shortlist_holds(list uuid, tour_ids uuid[]) returns void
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

create or replace function public.replace_data(transfer uuid, replaced uuid) returns void
language plpgsql security definer set search_path = '' set statement_timeout = '60s' as $$
declare
  archived jsonb;
  relations regclass[];
  lacking text;
  take_off text[];
  put_back text[];
  step text;
  seen bigint;
  sent uuid[];
  stopped uuid[];
  taken_down jsonb;
  refused jsonb;
  link_rounds jsonb;
  shortlist_links jsonb;
  tour_sequences jsonb;
  removed uuid[];
  ended uuid[];
begin
  perform pg_advisory_xact_lock(hashtext('transfers'));
  select layout into archived from public.transfers where id = transfer and kind = 'restore' for update;
  if not found then
    raise sqlstate 'PT409' using message = 'Another restore has taken the place of this one.';
  end if;
  select min(name) into lacking from jsonb_object_keys(archived -> 'columns') as name
  where name not in (select sources.name from private.copied_sources() as sources);
  if lacking is not null then
    raise sqlstate 'PT409' using message = format('The backup has the table %s, and this database does not.', lacking);
  end if;

  relations := array(select relation from private.copied_tables() where archived -> 'columns' ? name);
  -- An import then waits between two batches, and does not compete for the tables.
  perform private.lock_catalogue();
  perform private.lock_all(array_to_string(relations, ', ') || ', auth.users');
  perform private.copy_out(replaced, 'replaced');
  seen := (select max(version) from public.content_versions);
  sent := array(select id from public.jobs where kind = 'mail' and state = 'done');
  stopped := array(select id from public.stopped_alerts);
  taken_down := (select coalesce(jsonb_agg(ended_posts), '[]') from public.ended_posts);
  refused := (select coalesce(jsonb_agg(refusals), '[]') from public.refusals);
  link_rounds := (select jsonb_object_agg(id, link_round) from public.tenants where link_round > 1);
  shortlist_links := private.ended_shortlist_links();
  tour_sequences := (select jsonb_object_agg(id, sequence) from public.tours where sequence > 0);
  ended := array(select id from public.ended_memberships);
  removed := array(select id from auth.users except select user_id from public.user_roles);

  select array_agg(off order by stage), array_agg(back order by stage desc) into take_off, put_back from (
    select 1, format('alter table %s drop constraint %I', conrelid::regclass, conname),
      format('alter table %s add constraint %I %s', conrelid::regclass, conname, pg_get_constraintdef(oid))
    from pg_constraint where contype = 'f' and (conrelid = any (relations) or confrelid = any (relations))
    union all
    select 2, format('drop index %s', indexrelid::regclass), pg_get_indexdef(indexrelid)
    from pg_index where indrelid = any (relations) and not indisunique and not indisexclusion
    union all
    select 3, format('alter table %s disable trigger %I', tgrelid::regclass, tgname),
      format('alter table %s enable trigger %I', tgrelid::regclass, tgname)
    from pg_trigger where tgrelid = any (relations) and not tgisinternal and tgenabled = 'O'
  ) as steps (stage, off, back);

  foreach step in array take_off loop
    execute step;
  end loop;
  execute format('truncate %s', array_to_string(relations, ', '));
  perform private.replace_accounts((
    select jsonb_agg((
      select jsonb_object_agg(name, line::jsonb -> (place::integer - 1))
      from jsonb_array_elements_text(archived #> '{columns,auth.users}') with ordinality as columns (name, place)
    ))
    from public.transfer_parts, string_to_table(content, E'\n') as line
    where transfer_id = transfer and table_name = 'auth.users'
  ));
  perform private.copy_in(transfer, relation, name, archived -> 'columns' -> name)
  from private.copied_tables() where relation = any (relations);
  foreach step in array put_back loop
    execute step;
  end loop;

  -- Mail that was waiting in the backup, and has gone since, does not go again.
  update public.jobs set state = 'done', last_error = null, finished_at = now()
  where state <> 'done' and id in (select unnest(sent));

  -- A tenant's links that have been ended since stay ended.
  update public.tenants set link_round = (link_rounds ->> id::text)::integer where link_round < (link_rounds ->> id::text)::integer;
  perform private.end_shortlist_links_again(shortlist_links);

  perform private.keep_posts_ended(taken_down);

  -- A calendar ignores a change whose number is lower than one that it has had.
  update public.tours set sequence = (tour_sequences ->> id::text)::integer where sequence < (tour_sequences ->> id::text)::integer;

  -- Whoever has unsubscribed since stays so. An address goes with its last alert.
  insert into public.stopped_alerts select unnest(stopped) on conflict do nothing;
  delete from public.alerts where id in (select id from public.stopped_alerts);

  -- So does a landlord's member who has been removed, and an invitation that has been withdrawn.
  insert into public.ended_memberships select unnest(ended) on conflict do nothing;
  delete from public.landlord_members where id in (select id from public.ended_memberships);
  delete from public.landlord_invitations where id in (select id from public.ended_memberships);

  -- So does an admin who has been removed, unless the backup has no other.
  with dismissed as (
    delete from public.user_roles
    where user_id = any (removed) and exists (select from public.user_roles where user_id <> all (removed))
    returning user_id
  )
  update auth.users set encrypted_password = '' where id in (select user_id from dismissed);

  -- Unlike setval, this is undone if the transaction fails.
  for step in
    select format('alter sequence %I.%I restart with %s', schemaname, sequencename, value::bigint)
    from pg_sequences join jsonb_each_text(archived -> 'sequences') on key = schemaname || '.' || sequencename
  loop
    execute step;
  end loop;

  perform private.keep_refusals(refused);

  -- Numbers that no running site has seen, so that it expires every page.
  update public.content_versions set version = greatest(version, seen) + 1 where true;
  delete from public.transfers where id = transfer;
  update public.transfers set touched_at = clock_timestamp() where id = replaced;
end
$$;

create or replace function public.tour_for_mail(tour_id uuid, reader text, recipient uuid default null) returns jsonb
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

alter table public.applications
  add constraint applications_offer_id_key unique (offer_id);

alter table public.conversation_events
  add constraint conversation_events_kind_check
    check
    (kind = ANY (ARRAY['inquiry'::text, 'message'::text, 'handed'::text, 'returned'::text, 'tour-booked'::text,
    'tour-moved'::text,
    'tour-cancelled'::text,
    'offer'::text,
    'offer-accepted'::text,
    'offer-declined'::text,
    'offer-withdrawn'::text,
    'offer-expired'::text,
    'fell-through'::text,
    'signed'::text,
    'signed-undone'::text,
    'space-taken'::text, 'space-freed'::text, 'applied'::text, 'consent-given'::text, 'consent-withdrawn'::text]));

create trigger note_sent_application after update of status, offer_id on public.applications
  for each row when (
    new.offer_id is not null and new.status in ('submitted', 'approved') and (old.offer_id is null or old.status = 'awaiting_payment')
  )
  execute function private.note_sent_application();

create trigger end_consent_when_deleted before delete on public.conversations
  for each row execute function private.end_consent();

create trigger end_consent_when_void after update of is_void on public.conversations
  for each row when (new.is_void and not old.is_void) execute function private.end_consent();

create constraint trigger cancel_tours after delete on public.editions deferrable initially deferred
  for each row when (old.changed_count > 0) execute function private.cancel_tours_off_market();

create constraint trigger cancel_tours after update on public.listings deferrable initially deferred
  for each row when (old.is_public and old.status <> 'leased' and (not new.is_public or new.status = 'leased') and private.writing_edition() is null)
  execute function private.cancel_tours_off_market();

create policy "server only" on public.refusals for all to service_role using (true);
revoke all on function private.cancel_tours_off_market() from public;
grant execute on function private.cancel_tours_off_market() to service_role;
revoke all on function private.end_consent() from public;
grant execute on function private.end_consent() to service_role;
revoke all on function private.keep_on_shortlist(uuid, uuid) from public;
grant execute on function private.keep_on_shortlist(uuid, uuid) to service_role;
revoke all on function private.keep_refusals(jsonb) from public;
grant execute on function private.keep_refusals(jsonb) to service_role;
revoke all on function private.note_refusal(uuid, text, boolean) from public;
grant execute on function private.note_refusal(uuid, text, boolean) to service_role;
revoke all on function private.note_sent_application() from public;
grant execute on function private.note_sent_application() to service_role;
revoke all on function private.record_consent(public.offers, public.conversations, text, text, boolean) from public;
grant execute
  on function private.record_consent(public.offers, public.conversations, text, text, boolean)
  to service_role;
revoke all on function private.release_holds(uuid[], text) from public;
grant execute on function private.release_holds(uuid[], text) to service_role;
revoke all on function public.apply_from_offer(uuid, uuid, jsonb, uuid[]) from public;
grant execute on function public.apply_from_offer(uuid, uuid, jsonb, uuid[]) to service_role;
revoke all on function public.cancel_tour(uuid, uuid, integer, text, uuid, text, boolean) from public;
grant execute on function public.cancel_tour(uuid, uuid, integer, text, uuid, text, boolean) to service_role;
revoke all on function public.release_shortlist_holds(uuid, uuid[]) from public;
grant execute on function public.release_shortlist_holds(uuid, uuid[]) to service_role;
grant all on table public.refusals to service_role;
