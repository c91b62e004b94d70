create table public.offers (
  id uuid primary key default gen_random_uuid(),
  conversation_id uuid not null references public.conversations on delete cascade,
  event_id uuid not null references public.conversation_events on delete cascade,
  number integer not null,
  side text not null check (side in ('tenant', 'desk', 'landlord')),
  terms jsonb not null,
  -- The size, the asking rent and the tax zone at the time, so that its figures never change.
  space jsonb not null,
  -- Whose the space was. An offer does not pass to the next landlord.
  owner_id uuid,
  claimed_at timestamptz not null,
  state text not null default 'open' check (state in (
    'open', 'replaced', 'declined', 'withdrawn', 'expired', 'lapsed', 'accepted', 'fell-through', 'signed'
  )),
  -- Its last day, in New York.
  open_until date not null,
  created_at timestamptz not null default now(),

  accepted_on date,
  -- The names and the address that its letter has.
  parties jsonb,
  -- The listing that it made pending, and that listing's status and edits of its status before.
  held_listing_id uuid,
  held_from jsonb,
  signed_on date,
  tenant_consents boolean not null default false,
  host_consents boolean not null default false,
  -- Its row among the lease comparables.
  lease_key text,
  unique (conversation_id, number),
  check (state <> 'accepted' or held_listing_id is not null)
);

alter table public.offers
  enable row level security;

create or replace function private.accept_offer(offer public.offers, talk public.conversations) returns void
language plpgsql as $$
begin
  if not private.is_for_rent(talk.listing_id) then
    raise sqlstate 'PT409' using message = 'This space is off the market, so the offer cannot be accepted.';
  elsif private.has_accepted_offer(talk.listing_id) then
    raise sqlstate 'PT409' using message = 'Another offer on this space stands accepted. This one can be accepted if that deal falls through.';
  end if;
  update public.offers set accepted_on = private.new_york_date(now()), parties = (
    select jsonb_build_object(
      'landlord', (select name from public.landlords where id = talk.shown_to),
      'address', address, 'unit', unit, 'floor', floor, 'borough', borough, 'isSample', is_sample
    )
    from private.shown_listings() where id = talk.listing_id
  )
  where id = offer.id;
  perform private.hold_space(offer.id, talk.listing_id);
end
$$;

create or replace function private.compare_edits(run public.import_runs, source uuid, take integer) returns integer
language plpgsql set plan_cache_mode = force_custom_plan as $$
declare
  first_position constant integer := run.step_reached + 1;
  last_position constant integer := run.step_reached + take;
  landlord constant uuid := private.landlord_behind(run);
  -- Or a landlord could agree with the desk's edit one day, and change it the next.
  spares_desk constant boolean := run.landlord_id is not null or run.origin = 'sync' and run.landlord_email is not null;
  reached integer;
begin
  select min(position) - 1 into reached from public.listing_overrides join public.import_rows using (listing_id)
  where run_id = run.id and position > last_position;

  with edits as materialized (
    select position, private.edited_part(field) as part, jsonb_object_agg(field, value) as edit,
      bool_and(by_landlord) as by_landlord, max(edited_at) as edited_at
    from public.listing_overrides join public.import_rows using (listing_id)
    where run_id = run.id and position between first_position and last_position and not is_takeover
      and private.edited_part(field) is not null
    group by 1, 2
  ), speaking as materialized (
    select position, listing_id, staged.data, own.data as before, own.is_listed, rivals.has_sheet
    from (select distinct position from edits) as edited
    join public.import_rows as staged using (position)
    left join lateral (
      select data, is_listed from public.source_rows where source_id = source and listing_id = staged.listing_id limit 1
    ) as own on true
    cross join lateral (
      select bool_or(not is_manual) as has_sheet,
        bool_or((rival.claimed_at, private.preference_against(rival, sources, landlord)) > (staged.claimed_at, staged.preference)) as outranks
      from public.source_rows as rival join public.sources on id = source_id
      where rival.listing_id = staged.listing_id and rival.is_listed and source_id is distinct from source
    ) as rivals
    where run_id = run.id and outranks is not true
      and (run.landlord_id is null or private.landlord_of(staged.listing_id) = run.landlord_id)
  ), compared as (
    select *, case
      when part = 'withdrawn_from' and private.is_on_market('published', data ->> 'status') is not true then null
      -- A deal keeps its space pending, whatever the sheet says next.
      when stated = edit and part = 'status' and private.has_accepted_offer(listing_id) then null
      when stated = edit then case when is_new and has_sheet is not true and (by_landlord or not spares_desk) then 'agreed' end
      -- An empty cell is no value.
      when is_new and exists (select from jsonb_each(stated) where value not in ('null', '[]', '0')) then 'clash'
      when run.origin = 'browser' then 'stays'
    end as kind
    from edits join speaking using (position),
    private.values_for(case part when 'withdrawn_from' then '{"status": null}' else edit end, data) as stated,
    -- A row that left the sheet and is back offers its space anew.
    lateral (
      select before is null or private.values_for(stated, before) <> stated or not is_listed and stated ? 'status' as is_new
    ) as novelty
  ), told as materialized (
    select *, md5((listing_id, part, kind, edit, stated, by_landlord)::text) as key from compared where kind is not null
  ), outdated as (
    delete from public.import_edits
    where run_id = run.id and position between first_position and coalesce(reached, run.staged_rows)
      and key not in (select key from told)
  ), remarked as (
    update public.import_changes set remark = 'withheld'
    where run_id = run.id and outcome = any ('{added, changed}') and remark is distinct from 'deleted'
      and position in (select position from edits where part = 'withdrawn_from')
  ), recorded as (
    insert into public.import_edits (run_id, key, listing_id, part, kind, position, space, edit, stated, by_landlord, edited_at)
    select run.id, key, listing_id, part, kind, position, private.space_summary(data), edit, stated, by_landlord, edited_at from told
    on conflict (run_id, key) do update set edited_at = excluded.edited_at
  )
  update public.import_runs set
    changes_hash = changes_hash + (select coalesce(sum(hashtextextended(key, 0)), 0) from told where kind <> 'stays')
  where id = run.id;
  return reached;
end
$$;

create or replace function private.follow_deleted_offer() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  perform private.free_space(old);
  return null;
end
$$;

create or replace function private.free_space(offer public.offers) returns void
language plpgsql as $$
declare
  listing constant uuid := offer.held_listing_id;
begin
  perform private.lock_catalogue();
  update public.listing_confirmations set status_before = offer.held_from ->> 'status'
  where listing_id = listing and answer = 'leased' and status_before = 'pending';
  delete from public.shelved_overrides
  where listing_id = listing and claimed_at = offer.claimed_at and (field, value) in (('status', '"pending"'), ('status_note', 'null'));
  if not exists (
    select from public.listing_overrides join public.listings on id = listing_id
    where id = listing and field = 'status' and value = '"pending"' and claimed_at = offer.claimed_at
  ) then
    return;
  end if;

  delete from public.listing_overrides where listing_id = listing and field in ('status', 'status_note');
  insert into public.listing_overrides (listing_id, field, value, edited_by, edited_at, by_landlord)
  select listing, field, value, (select id from auth.users where id = edited_by), edited_at, by_landlord
  from jsonb_populate_recordset(null::public.listing_overrides, offer.held_from -> 'edits');
  if exists (select from public.source_rows where listing_id = listing) then
    perform public.override_listings(array[listing], '{}');
  end if;
end
$$;

create or replace function private.has_accepted_offer(space_id uuid) returns boolean
language sql stable as $$
  select exists (
    select from public.offers join public.conversations on conversations.id = conversation_id
    where state = 'accepted' and space_id in (listing_id, held_listing_id)
  )
$$;

create or replace function private.hold_space(offer uuid, listing uuid) returns void
language plpgsql as $$
begin
  perform private.lock_catalogue();
  update public.offers set held_listing_id = listing, state = 'accepted', held_from = jsonb_build_object(
    'status', (select status from public.listings where id = listing),
    'edits', (
      select coalesce(jsonb_agg(edit), '[]') from public.listing_overrides as edit
      where listing_id = listing and field in ('status', 'status_note')
    )
  )
  where id = offer;
  perform private.set_deal_status(listing, 'pending');
end
$$;

create or replace function private.in_pipeline(landlord uuid) returns setof public.conversations
language sql stable as $$
  select * from public.conversations where landlord is null and listing_id is not null and not is_void
  union all
  select * from public.conversations where shown_to = landlord and listing_id in (select private.listings_of(landlord))
$$;

create or replace function private.is_for_rent(listing uuid) returns boolean
language sql stable as $$
  select exists (select from private.shown_listings() as listings where id = listing and private.is_on_market(listings))
$$;

create or replace function private.lapse_of(offer public.offers, talk public.conversations) returns text
language sql stable as $$
  select case
    when talk.is_void then 'its inquiry was set aside'
    when listings.id is null or publication in ('deleted', 'undone') then 'the space is no longer on the site'
    when listings.claimed_at <> offer.claimed_at and talk.listing_id = coalesce(offer.held_listing_id, talk.listing_id)
      or offer.owner_id <> private.landlord_of(talk.listing_id) then 'the space has passed to another landlord'
  end
  from (select) as one left join private.shown_listings() as listings on id = talk.listing_id
$$;

create or replace function private.note_hosts_answer(conversation uuid, by_side text, sender uuid, seen integer) returns void
language plpgsql as $$
begin
  if by_side <> 'tenant' then
    perform private.mark_answered(conversation, by_side, seen);
    update public.first_replies set replied_at = clock_timestamp()
    where by_side = 'landlord' and landlord_id = sender and conversation_id = conversation and replied_at is null;
  end if;
end
$$;

create or replace function private.offer_json(offer public.offers) returns jsonb
language sql stable as $$
  select jsonb_build_object(
    'id', offer.id, 'number', offer.number, 'side', offer.side, 'terms', offer.terms, 'space', offer.space,
    'state', case when offer.state = 'open' and offer.open_until < private.new_york_date(now()) then 'expired' else offer.state end,
    'openUntil', offer.open_until, 'createdAt', offer.created_at, 'acceptedOn', offer.accepted_on, 'signedOn', offer.signed_on,
    'parties', offer.parties, 'tenantConsents', offer.tenant_consents, 'hostConsents', offer.host_consents,
    'isShared', exists (select from public.signed_leases where lease_key = offer.lease_key)
  )
$$;

create or replace function private.offer_step(
  offer public.offers, of_kind text, words text, by_side text default null, by_author text default null
) returns uuid
language plpgsql as $$
begin
  update public.conversation_events set awaits_answer = false
  where conversation_id = offer.conversation_id and kind like 'offer%' and awaits_answer;
  return private.add_step(
    offer.conversation_id, of_kind, coalesce(by_side, 'desk'), words, jsonb_build_object('offer', offer.number), by_author,
    awaits => by_side is not distinct from 'tenant' and of_kind = 'offer-accepted'
  );
end
$$;

create or replace function private.offers_made(conversation uuid) returns integer
language sql stable as $$
  select count(*)::integer from public.conversation_events where conversation_id = conversation and kind = 'offer'
$$;

create or replace function private.readable_offers(talk public.conversations, reader text) returns setof public.offers
language sql stable as $$
  select * from public.offers where conversation_id = talk.id and event_id in (select private.readable_events(talk, reader))
$$;

create or replace function private.record_consent(offer public.offers, talk public.conversations, by_side text, is_given boolean)
returns void
language plpgsql as $$
begin
  if offer.state <> 'signed' then
    raise sqlstate 'PT409' using message = 'Only a signed lease can join the comparables. Reload the page.';
  elsif is_given and offer.space ->> 'squareFeet' is null then
    raise sqlstate 'PT409' using message = 'This space has no size, so its lease cannot be compared.';
  elsif is_given and by_side = 'desk' and talk.shown_to is not null then
    raise sqlstate 'PT403' using message = 'The landlord answers here, so the consent is theirs to give.';
  end if;
  update public.offers set
    tenant_consents = case when by_side = 'tenant' then is_given else tenant_consents end,
    host_consents = case when by_side = 'tenant' then host_consents else is_given end
  where id = offer.id;
  perform private.share_lease(offer.id);
end
$$;

create or replace function private.set_deal_status(listing uuid, status text) returns void
language plpgsql as $$
begin
  perform public.override_listings(array[listing], jsonb_build_object('status', status, 'status_note', null));
  -- So that the landlord, whose sheet may come to disagree, is the one who is asked.
  update public.listing_overrides set by_landlord = true
  where listing_id = listing and field in ('status', 'status_note') and private.landlord_of(listing) is not null;
end
$$;

create or replace function private.settle_offer(conversation uuid) returns void
language plpgsql as $$
declare
  talk public.conversations;
  offer public.offers;
  reason text;
begin
  select * into talk from public.conversations where id = conversation for update;
  select * into offer from public.offers where conversation_id = conversation and state in ('open', 'accepted');
  if not found then
    return;
  end if;
  perform private.return_passed(array[conversation]);
  reason := private.lapse_of(offer, talk);

  if reason is null and offer.held_listing_id <> talk.listing_id then
    -- Its listing was merged into another, or parted from one.
    perform private.free_space(offer);
    if private.is_for_rent(talk.listing_id) and not exists (select from public.offers where state = 'accepted' and held_listing_id = talk.listing_id) then
      update public.offers set claimed_at = (select claimed_at from public.listings where id = talk.listing_id) where id = offer.id;
      perform private.hold_space(offer.id, talk.listing_id);
      return;
    end if;
    reason := 'the space was listed twice, and is taken';
  end if;

  if reason is not null and offer.state = 'accepted' then
    update public.offers set state = 'fell-through' where id = offer.id;
    perform private.free_space(offer);
    perform private.tell_of_step(private.offer_step(offer, 'fell-through', format('The deal has ended, since %s.', reason)));
  elsif reason is not null then
    update public.offers set state = 'lapsed' where id = offer.id;
    perform private.tell_of_step(private.offer_step(offer, 'offer-expired', format('Offer %s has ended, since %s.', offer.number, reason)));
  elsif offer.state = 'open' and offer.open_until < private.new_york_date(now()) then
    update public.offers set state = 'expired' where id = offer.id;
    perform private.tell_of_step(private.offer_step(offer, 'offer-expired', format('Offer %s expired unanswered.', offer.number)));
  end if;
end
$$;

create or replace function private.share_lease(offer_id uuid) returns void
language plpgsql as $$
declare
  list_name constant text := 'Signed on this site';
  offer public.offers;
  shared_key text;
begin
  select * into offer from public.offers where id = offer_id;
  delete from public.market_rows where kind = 'leases' and import_name = list_name and key = offer.lease_key;
  if offer.tenant_consents and offer.host_consents then
    insert into public.market_rows (kind, key, import_name, is_sample, data)
    select 'leases', lease_key, list_name, listings.is_sample, jsonb_strip_nulls(jsonb_build_object(
      'lease_key', lease_key, 'building_key', buildings.key, 'address', listings.address, 'unit', unit, 'floor', floor,
      'neighborhood', listings.neighborhood, 'neighborhood_slug', listings.neighborhood_slug, 'borough', listings.borough,
      'latitude', listings.latitude, 'longitude', listings.longitude, 'type', type, 'square_feet', offer.space -> 'squareFeet',
      'signed_on', offer.signed_on,
      'rent_per_sq_ft', round((offer.terms ->> 'rent')::numeric * 12 / (offer.space ->> 'squareFeet')::numeric, 2),
      'term_months', offer.terms -> 'months', 'free_months', offer.terms -> 'freeMonths',
      'allowance_per_sq_ft', offer.terms -> 'allowance', 'escalation_percent', offer.terms -> 'escalation',
      'source', 'Both parties, on this site'
    ))
    from public.listings join public.buildings on buildings.id = building_id,
      concat(coalesce(private.space_key_of(listings.id), listings.id::text), '|', offer.signed_on) as lease_key
    where listings.id = offer.held_listing_id
    on conflict (kind, key, import_name) do update set data = excluded.data
    returning key into shared_key;
  end if;
  update public.offers set lease_key = shared_key where id = offer_id;
  if coalesce(offer.lease_key, shared_key) is not null then
    perform private.resolve_market_rows('leases', array_remove(array[offer.lease_key, shared_key], null));
  end if;
end
$$;

create or replace function private.side_name(side text) returns text
language sql immutable as $$
  select case side when 'desk' then 'the leasing desk' else 'the ' || side end
$$;

create or replace function private.sign_lease(offer public.offers, talk public.conversations, by_side text) returns void
language plpgsql as $$
declare
  other public.conversations;
  rival public.offers;
  event uuid;
begin
  update public.offers set signed_on = private.new_york_date(now()) where id = offer.id;
  perform private.record_answer(array[talk.listing_id], 'leased', case by_side when 'desk' then 'team' else by_side end);
  -- If the space comes back on the market one day, it is not as pending.
  update public.listing_confirmations set status_before = 'available' where listing_id = talk.listing_id and answer = 'leased';
  perform private.set_deal_status(talk.listing_id, 'leased');
  perform private.drop_proposed_returns(array[talk.listing_id], with_status => true);

  for other in
    select * from public.conversations
    where listing_id = talk.listing_id and id <> talk.id and stage not in ('lost', 'signed') order by id for update
  loop
    update public.offers set state = 'lapsed' where conversation_id = other.id and state = 'open' returning * into rival;
    if found then
      perform private.offer_step(rival, 'offer-expired', format('Offer %s has ended, since the space is leased.', rival.number));
    end if;
    perform private.mark_answered(other.id, 'desk', null);
    event := private.add_step(other.id, 'space-taken', 'desk', 'This space has been leased to someone else.');
    -- The pause lets a slip be undone before anyone is mailed. Someone who asked long ago is not mailed.
    insert into public.jobs (kind, key, payload, run_at)
    select 'mail', 'space-taken:' || event,
      jsonb_build_object('template', 'space-taken', 'conversationId', other.id, 'tenantId', id), now() + interval '10 minutes'
    from public.tenants
    where id = other.tenant_id and id <> talk.tenant_id and not is_sample and other.last_at > now() - interval '90 days';
  end loop;
end
$$;

create or replace function private.step_times(landlord uuid) returns jsonb
language sql stable as $$
  with reached as (
    select conversation_id,
      min(created_at) filter (where kind = 'tour-booked') as toured_at, min(created_at) filter (where kind = 'offer') as offered_at,
      max(created_at) filter (where kind = 'offer-accepted') as agreed_at, max(created_at) filter (where kind = 'signed') as signed_at
    from public.conversation_events
    where kind in ('tour-booked', 'offer', 'offer-accepted', 'signed') and (landlord is null or landlord_id = landlord)
    group by 1
  ), steps as (
    select 'answer' as step, created_at as began, talked_at as ended from private.in_pipeline(landlord) where landlord is null
    union all
    select 'answer', asked_at, asked_at + minutes * interval '1 minute' from private.reply_minutes(landlord)
    union all
    select step, began, ended from private.in_pipeline(landlord) as talk join reached on conversation_id = id, lateral (values
      ('tour', created_at, toured_at),
      ('offer', case when toured_at < offered_at then toured_at else created_at end, offered_at),
      ('agreement', offered_at, agreed_at),
      ('signing', agreed_at, case when stage = 'signed' then signed_at end)
    ) as taken (step, began, ended)
  )
  select coalesce(jsonb_agg(timed), '[]') from (
    select step, count(*), percentile_cont(0.5) within group (order by extract(epoch from ended - began)::float8 / 3600) as hours
    from steps where ended >= began and ended > now() - interval '1 year' group by step
  ) as timed
$$;

create or replace function private.unsign_lease(offer public.offers, talk public.conversations) returns void
language plpgsql as $$
declare
  told record;
  event uuid;
begin
  if private.has_accepted_offer(talk.listing_id) or private.lapse_of(offer, talk) is not null or exists (
    select from public.offers as later
    where held_listing_id = offer.held_listing_id and state = 'signed' and later.created_at > offer.created_at
  ) then
    raise sqlstate 'PT409' using message = 'The space has gone to someone else since, so this cannot be undone.';
  end if;
  update public.offers set signed_on = null, tenant_consents = false, host_consents = false where id = offer.id;
  perform private.share_lease(offer.id);
  delete from public.listing_confirmations where listing_id = offer.held_listing_id and answer = 'leased';
  perform private.set_deal_status(offer.held_listing_id, 'pending');

  for told in
    select conversations.id, last.id as event_id from public.conversations, lateral (
      select id, kind from public.conversation_events
      where conversation_id = conversations.id and kind in ('space-taken', 'space-freed') order by position desc limit 1
    ) as last
    where listing_id = talk.listing_id and conversations.id <> talk.id and last.kind = 'space-taken' and stage_at >= offer.created_at
    order by conversations.id
  loop
    event := private.add_step(told.id, 'space-freed', 'desk', 'A correction: this space is not leased yet. Another offer on it stands accepted.');
    delete from public.jobs where key = 'space-taken:' || told.event_id and state = 'waiting';
    if exists (select from public.jobs where key = 'space-taken:' || told.event_id) or private.new_york_date(now()) > offer.signed_on + 1 then
      perform private.tell('tenant', event);
    end if;
  end loop;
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
    perform private.record_consent(offer, talk, by_side, move = 'consent');
    return;
  end if;

  select * into strict rule from (
    select (offer.side = 'tenant') = (by_side = 'tenant') as is_own
  ) as sides, lateral (values
    ('accept', 'open', 'accepted', not is_own, 'offer-accepted',
      format('Offer %s was accepted by %s. The letter of intent is ready, and binds nobody.', offer.number, mover)),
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
end
$$;

create or replace function public.deal_pipeline(skip integer, take integer, of_stage text default null, landlord uuid default null)
returns jsonb
language plpgsql stable set search_path = '' set plan_cache_mode = force_custom_plan as $$
declare
  counts constant jsonb := (
    select coalesce(jsonb_object_agg(stage, total), '{}')
    from (select stage, count(*) as total from private.in_pipeline(landlord) group by stage) as counted
  );
  shown constant text := coalesce(of_stage, (
    select name from unnest('{offer, agreed, touring, talking, inquired, signed}'::text[]) with ordinality as stages (name, place)
    where counts ? name order by place limit 1
  ), 'inquired');
begin
  return jsonb_build_object('counts', counts, 'stage', shown, 'times', private.step_times(landlord), 'conversations', (
    select coalesce(jsonb_agg(
      private.conversation_json(talk, case when landlord is null then 'desk' else 'landlord' end) order by last_at desc, id
    ), '[]')
    from public.conversations as talk where id in (
      select id from private.in_pipeline(landlord) where stage = shown order by last_at desc, id offset skip limit take
    )
  ));
end
$$;

create or replace function public.letter_for(offer_id uuid, reader text, reader_id uuid default null) returns jsonb
language sql stable set search_path = '' as $$
  select jsonb_build_object('brand', talk.brand, 'offer', private.offer_json(offer))
  from private.conversation_for((select conversation_id from public.offers where id = offer_id), reader, reader_id) as talk,
    private.readable_offers(talk, reader) as offer
  where offer.id = offer_id and state in ('accepted', 'signed')
$$;

create or replace function public.make_offer(
  conversation uuid, by_side text, newest integer, seen integer, offered jsonb, of_space jsonb, summary text,
  open_days integer, hourly_limit integer, sender uuid default null, by_author text default null
) returns void
language plpgsql security definer set search_path = '' as $$
declare
  talk constant public.conversations := private.locked_for(conversation, by_side, sender);
  last_day constant date := private.new_york_date(now()) + open_days;
  last public.offers;
  event uuid;
begin
  perform private.settle_offer(conversation);
  select * into last from public.offers where conversation_id = conversation order by number desc limit 1;
  if last.number = newest + 1 and last.state = 'open' and last.side = by_side and last.terms = offered then
    return;
  elsif talk.is_void then
    raise sqlstate 'PT409' using message = 'This lead is spam or was disowned, so nothing can be sent.';
  elsif private.offers_made(conversation) <> newest then
    raise sqlstate 'PT409' using message = 'A newer offer has been made. Reload the page to read it: what you typed is kept.';
  elsif last.state = 'accepted' then
    raise sqlstate 'PT409' using message = 'An offer has been accepted here. Reload the page.';
  elsif not private.is_for_rent(talk.listing_id) then
    raise sqlstate 'PT409' using message = 'This space is off the market, so it takes no offers.';
  elsif last.state = 'open' and last.terms = offered and (last.side = 'tenant') <> (by_side = 'tenant') then
    raise sqlstate 'PT409' using message = format('These are the terms of offer %s. Change one, or accept it.', last.number);
  end if;
  perform public.count_request('offer', coalesce(sender::text, by_side), hourly_limit, 3600);

  update public.offers set state = 'replaced' where id = last.id and state = 'open';
  perform private.note_hosts_answer(conversation, by_side, sender, seen);
  event := private.add_step(
    conversation, 'offer', by_side,
    format('Offer %s, from %s: %s. Open through %s.', newest + 1, private.side_name(by_side), summary, to_char(last_day, 'Mon FMDD')),
    jsonb_build_object('offer', newest + 1), by_author, awaits => by_side = 'tenant'
  );
  insert into public.offers (conversation_id, event_id, number, side, terms, space, owner_id, claimed_at, open_until)
  select conversation, event, newest + 1, by_side, offered, of_space, private.landlord_of(id), claimed_at, last_day
  from private.shown_listings() where id = talk.listing_id;
  perform private.tell_of_step(event, by_side);
end
$$;

create or replace function public.tend_offers(retention_days integer) returns void
language plpgsql security definer set search_path = '' as $$
declare
  due constant uuid[] := array(
    select talk.id from public.offers as offer join public.conversations as talk on talk.id = conversation_id
    where state in ('open', 'accepted') and (
      state = 'open' and open_until < private.new_york_date(now()) or held_listing_id <> listing_id
      or private.lapse_of(offer, talk) is not null
    )
    order by talk.id limit 100
  );
begin
  if due <> '{}' then
    perform private.lock_catalogue();
    perform private.settle_offer(id) from unnest(due) as id;
  end if;
  delete from public.offers using public.conversations
  where conversations.id = conversation_id and last_at < now() - make_interval(days => retention_days)
    and state not in ('open', 'accepted', 'signed') and stage <> 'agreed';
end
$$;

create index conversation_events_milestones on public.conversation_events (conversation_id, kind, created_at)
  where kind in ('tour-booked', 'offer', 'offer-accepted', 'signed');

create index conversations_by_stage on public.conversations (stage, last_at desc, id) where listing_id is not null and not is_void;

create index offers_event on public.offers (event_id);

create unique index offers_one_accepted on public.offers (held_listing_id) where state = 'accepted';

create unique index offers_one_live on public.offers (conversation_id) where state in ('open', 'accepted');

create trigger follow_deleted_offer after delete on public.offers
  for each row when (old.state = 'accepted') execute function private.follow_deleted_offer();

create trigger never_edited before update of conversation_id, number, side, terms, space
  on public.offers for each row execute function private.refuse_event_edit();

create policy "admins read" on public.offers for select to authenticated using ((select public.is_admin()));
revoke all on function private.accept_offer(public.offers, public.conversations) from public;
grant execute on function private.accept_offer(public.offers, public.conversations) to service_role;
revoke all on function private.follow_deleted_offer() from public;
grant execute on function private.follow_deleted_offer() to service_role;
revoke all on function private.free_space(public.offers) from public;
grant execute on function private.free_space(public.offers) to service_role;
revoke all on function private.has_accepted_offer(uuid) from public;
grant execute on function private.has_accepted_offer(uuid) to service_role;
revoke all on function private.hold_space(uuid, uuid) from public;
grant execute on function private.hold_space(uuid, uuid) to service_role;
revoke all on function private.in_pipeline(uuid) from public;
grant execute on function private.in_pipeline(uuid) to service_role;
revoke all on function private.is_for_rent(uuid) from public;
grant execute on function private.is_for_rent(uuid) to service_role;
revoke all on function private.lapse_of(public.offers, public.conversations) from public;
grant execute on function private.lapse_of(public.offers, public.conversations) to service_role;
revoke all on function private.note_hosts_answer(uuid, text, uuid, integer) from public;
grant execute on function private.note_hosts_answer(uuid, text, uuid, integer) to service_role;
revoke all on function private.offer_json(public.offers) from public;
grant execute on function private.offer_json(public.offers) to service_role;
revoke all on function private.offer_step(public.offers, text, text, text, text) from public;
grant execute on function private.offer_step(public.offers, text, text, text, text) to service_role;
revoke all on function private.offers_made(uuid) from public;
grant execute on function private.offers_made(uuid) to service_role;
revoke all on function private.readable_offers(public.conversations, text) from public;
grant execute on function private.readable_offers(public.conversations, text) to service_role;
revoke all on function private.record_consent(public.offers, public.conversations, text, boolean) from public;
grant execute
  on function private.record_consent(public.offers, public.conversations, text, boolean)
  to service_role;
revoke all on function private.set_deal_status(uuid, text) from public;
grant execute on function private.set_deal_status(uuid, text) to service_role;
revoke all on function private.settle_offer(uuid) from public;
grant execute on function private.settle_offer(uuid) to service_role;
revoke all on function private.share_lease(uuid) from public;
grant execute on function private.share_lease(uuid) to service_role;
revoke all on function private.side_name(text) from public;
grant execute on function private.side_name(text) to service_role;
revoke all on function private.sign_lease(public.offers, public.conversations, text) from public;
grant execute on function private.sign_lease(public.offers, public.conversations, text) to service_role;
revoke all on function private.step_times(uuid) from public;
grant execute on function private.step_times(uuid) to service_role;
revoke all on function private.unsign_lease(public.offers, public.conversations) from public;
grant execute on function private.unsign_lease(public.offers, public.conversations) to service_role;
revoke all on function public.answer_offer(uuid, text, integer, text, integer, uuid, text) from public;
grant execute on function public.answer_offer(uuid, text, integer, text, integer, uuid, text) to service_role;
revoke all on function public.deal_pipeline(integer, integer, text, uuid) from public;
grant execute on function public.deal_pipeline(integer, integer, text, uuid) to service_role;
revoke all on function public.letter_for(uuid, text, uuid) from public;
grant execute on function public.letter_for(uuid, text, uuid) to service_role;
revoke all
  on function public.make_offer(uuid, text, integer, integer, jsonb, jsonb, text, integer, integer, uuid, text)
  from public;
grant execute
  on function public.make_offer(uuid, text, integer, integer, jsonb, jsonb, text, integer, integer, uuid, text)
  to service_role;
revoke all on function public.tend_offers(integer) from public;
grant execute on function public.tend_offers(integer) to service_role;
grant select on table public.offers to authenticated;
grant all on table public.offers to service_role;

create or replace function private.compared_offers(ids uuid[], reader text, reader_id uuid) returns jsonb
language sql stable as $$
  select coalesce(jsonb_agg(jsonb_build_object(
    'conversation', private.conversation_json(talk, reader), 'offer', private.offer_json(offer)
  ) order by is_over, created_at desc), '[]')
  from (
    select talk, offer, (offer).created_at, (offer).state not in ('open', 'accepted', 'signed') as is_over
    from (select distinct conversation_id from public.offers where conversation_id = any (ids)) as offered,
      private.conversation_for(offered.conversation_id, reader, reader_id) as talk,
      lateral (select offer from private.readable_offers(talk, reader) as offer order by number desc limit 1) as newest
    where not talk.is_void
    order by is_over, 3 desc limit 50
  ) as compared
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

create or replace function public.offers_of_tenant(tenant uuid) returns jsonb
language sql stable set search_path = '' as $$
  select private.compared_offers(array(select id from public.conversations where tenant_id = tenant), 'tenant', tenant)
$$;
revoke all on function private.compared_offers(uuid[], text, uuid) from public;
grant execute on function private.compared_offers(uuid[], text, uuid) to service_role;
revoke all on function public.deal_for(uuid, text, uuid) from public;
grant execute on function public.deal_for(uuid, text, uuid) to service_role;
revoke all on function public.offers_of_tenant(uuid) from public;
grant execute on function public.offers_of_tenant(uuid) to service_role;
