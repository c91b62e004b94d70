alter table public.application_refunds
  drop constraint application_refunds_reason_check;

drop function public.request_refund(uuid);

create table public.ledger_entries (
  id uuid primary key default gen_random_uuid(),
  -- What was paid for, such as an application.
  account_id uuid not null,
  payment_id uuid not null,
  line text not null check (line in ('fee', 'deposit')),
  -- 'refunding' is on its way, 'disputed' was taken by the payer's bank, and 'owed_back' should go back and has not.
  kind text not null check (kind in ('paid', 'refunding', 'refunded', 'disputed', 'owed_back')),
  -- The refund or dispute behind it, if any.
  source text not null default '',
  cents integer not null check (cents <> 0),
  posted_at timestamptz not null default now()
);

alter table public.ledger_entries
  enable row level security;

alter table public.application_checkouts
  add column repeated_lines text[] not null default '{}'::text[];

alter table public.application_checkouts
  add column is_outdated boolean not null default false;

alter table public.application_refunds
  add column line text;

alter table public.application_refunds
  add column failed_at timestamp with time zone;

create or replace function private.applicant_name(answers jsonb) returns text
language sql immutable as $$ select lower((answers ->> 'firstName') || ' ' || (answers ->> 'lastName')) $$;

create or replace function private.applicant_phone(answers jsonb) returns text
language sql immutable as $$ select right(regexp_replace(answers ->> 'phone', '\D', '', 'g'), 10) $$;

create or replace function private.balances(payment uuid) returns table (line text, held integer, owed_back integer)
language sql stable as $$
  select line,
    greatest(0, sum(case kind when 'paid' then cents when 'owed_back' then 0 else -cents end))::integer,
    coalesce(sum(cents) filter (where kind = 'owed_back'), 0)::integer
  from public.ledger_entries where payment_id = payment group by line
$$;

create or replace function private.can_change_deposit(application public.applications) returns boolean
language sql stable as $$
  select application.status = 'awaiting_payment' and not exists (
    select from public.application_checkouts where application_id = application.id and state = 'processing'
  )
$$;

create or replace function private.follow_correction() returns trigger
language plpgsql set search_path = '' as $$
begin
  if new.email = old.email and new.answers -> 'refundableDeposit' = old.answers -> 'refundableDeposit' then
    return null;
  end if;
  update public.application_checkouts set state = 'abandoned', check_at = null
  where application_id = new.id and state = 'opening';
  update public.application_checkouts set is_outdated = true, check_at = now()
  where application_id = new.id and state = 'open';

  if new.email <> old.email then
    perform private.mail_again(new, 'application-unpaid', '1 hour') where new.status = 'awaiting_payment';
    perform private.mail_again(new, 'application-receipt') where new.status <> 'awaiting_payment';
    update public.jobs set state = 'waiting', run_at = now(), attempts = 0, last_error = null, finished_at = null,
      is_dismissed = false
    where kind = 'mail' and state = 'failed' and payload ->> 'applicationId' = new.id::text;
  end if;
  return null;
end
$$;

create or replace function private.mail_again(application public.applications, template text, delay interval default '0')
returns void
language sql as $$
  delete from public.jobs where kind = 'mail' and state <> 'done' and starts_with(key, template || ':' || application.id);
  select private.mail_about_application(application.id, array[template], application.version::text, delay);
$$;

create or replace function private.post_checkout(checkout uuid) returns void
language plpgsql as $$
declare
  paid public.application_checkouts;
  bought integer;
begin
  select * into paid from public.application_checkouts where id = checkout and state = 'paid';
  if not found then
    return;
  end if;
  bought := case when paid.deposit_cents > 0 then 2 else 1 end;

  perform private.post_payment(
    paid.application_id, checkout,
    lines => (array['fee', 'deposit'])[:bought],
    paid => (array[paid.fee_cents, paid.deposit_cents])[:bought],
    -- Refunds that name their line claim it first, and one that Stripe may yet refuse comes last.
    returned => (
      select coalesce(jsonb_agg(jsonb_build_object(
        'source', id, 'line', line, 'cents', amount_cents, 'made_at', created_at, 'failed_at', failed_at,
        'kind', case state when 'succeeded' then 'refunded' when 'failed' then 'failed' else 'refunding' end
      ) order by state = 'requested', line is null, created_at), '[]')
      from public.application_refunds where checkout_id = checkout
    ) || (
      -- `isWithheld` has the same rule.
      select coalesce(jsonb_agg(jsonb_build_object('source', id, 'kind', 'disputed', 'cents', amount) order by id), '[]')
      from jsonb_to_recordset(paid.disputes) as dispute (id text, status text, amount integer)
      where status !~ '^(won$|prevented$|warning_)'
    ),
    unwanted => case when paid.is_duplicate then array['fee', 'deposit'] else paid.repeated_lines end
      || array(select 'deposit'::text from public.applications where id = paid.application_id and status = 'declined')
  );

  update public.applications set needs_attention = not needs_attention
  where id = paid.application_id and needs_attention <> (
    select coalesce(sum(cents), 0) > 0 from public.ledger_entries
    where account_id = paid.application_id and kind = 'owed_back'
  );
end
$$;

create or replace function private.post_payment(
  account uuid, payment uuid, lines text[], paid integer[], returned jsonb, unwanted text[]
) returns void
language plpgsql as $$
declare
  room integer[] := paid;
  moves jsonb := '[]';
  item jsonb;
  shares integer[];
begin
  for item in select jsonb_array_elements(returned) loop
    shares := private.share_out(
      (item ->> 'cents')::integer, array_position(lines, item ->> 'line'), paid,
      case when item ->> 'kind' = 'failed' then paid else room end
    );
    for place in 1..cardinality(lines) loop
      moves := moves || (item || jsonb_build_object('line', lines[place], 'cents', shares[place]));
      room[place] := room[place] - case when item ->> 'kind' = 'failed' then 0 else shares[place] end;
    end loop;
  end loop;

  insert into public.ledger_entries (account_id, payment_id, line, kind, source, cents)
  select account, payment, line, kind, source, sum(cents) from (
    select line, 'paid' as kind, '' as source, cents from unnest(lines, paid) as bought (line, cents)
    union all
    select line, kind, source, cents
    from jsonb_to_recordset(moves) as move (line text, kind text, source text, cents integer) where kind <> 'failed'
    union all
    select line, 'owed_back', '',
      case when line = any (unwanted) then held else least(held, private.unreturned(moves, line)) end
    from unnest(lines, room) as kept (line, held) where held > 0
    union all
    select line, kind, source, -cents from public.ledger_entries where payment_id = payment
  ) as differences
  group by line, kind, source having sum(cents) <> 0;
end
$$;

create or replace function private.record_payment(checkout uuid, application uuid) returns void
language plpgsql as $$
begin
  if exists (select from public.application_checkouts where application_id = application and state = 'paid') then
    update public.application_checkouts set state = 'paid', is_duplicate = true where id = checkout;
    return;
  end if;
  -- One person's two applications may be paid for at the same moment.
  perform pg_advisory_xact_lock(hashtext('payment'));
  update public.application_checkouts set state = 'paid', repeated_lines = private.lines_paid_already(application)
  where id = checkout;
  -- Should another be open, the next check closes it.
  update public.application_checkouts set check_at = now() where application_id = application and state = 'open';
  update public.applications set status = 'submitted' where id = application and status = 'awaiting_payment';
  perform private.mail_about_application(application, array['application-notice', 'application-receipt'], checkout::text);
end
$$;

create or replace function private.record_refund(paid public.application_checkouts, seen public.application_refunds) returns void
language plpgsql as $$
declare
  states constant text[] := array['requested', 'pending', 'succeeded', 'failed'];
  known public.application_refunds;
begin
  select * into known from public.application_refunds
  where checkout_id = paid.id and (stripe_id = seen.stripe_id or (id = seen.id and stripe_id is null));
  if not found and seen.stripe_id is null then
    return;
  elsif not found then
    insert into public.application_refunds (checkout_id, reason, amount_cents)
    values (paid.id, 'stripe', seen.amount_cents) returning * into known;
  elsif array_position(states, seen.state) <= array_position(states, known.state)
    and known.stripe_id is not distinct from seen.stripe_id then
    return;
  end if;

  update public.application_refunds set stripe_id = seen.stripe_id, state = seen.state, failure = seen.failure,
    failed_at = case when seen.state = 'failed' then clock_timestamp() end
  where id = known.id;
  if seen.state = 'succeeded' then
    perform private.mail_about_application(paid.application_id, array['application-refunded'], known.id::text);
  elsif seen.state = 'failed' then
    perform private.mail_about_application(
      paid.application_id, array['application-refund-failed', 'application-refund-delayed'], known.id::text
    );
  end if;
end
$$;

create or replace function private.refund_repeat(checkout uuid) returns boolean
language plpgsql as $$
begin
  insert into public.application_refunds (checkout_id, reason, line, amount_cents)
  select checkout, 'duplicate', case when count(*) = 1 then min(line) end, sum(owed_back)
  from private.balances(checkout)
  where owed_back > 0
    and (select is_duplicate or line = any (repeated_lines) from public.application_checkouts where id = checkout)
  having count(*) > 0;
  if not found then
    return false;
  end if;
  perform private.post_checkout(checkout);
  return true;
end
$$;

create or replace function private.share_out(amount integer, named integer, paid integer[], room integer[]) returns integer[]
language plpgsql immutable as $$
declare
  shares integer[] := array_fill(0, array[cardinality(paid)]);
  places integer[] := array(
    select place from generate_subscripts(paid, 1) as place
    order by place is not distinct from named desc, room[place] >= amount desc, paid[place] = amount desc,
      case when room[place] >= amount then place else -place end
  );
  place integer;
begin
  foreach place in array places loop
    shares[place] := least(amount, greatest(room[place], 0));
    amount := amount - shares[place];
  end loop;
  -- A bank can take back what was refunded already.
  shares[places[1]] := shares[places[1]] + amount;
  return shares;
end
$$;

create or replace function private.space_applied_for(listing jsonb, answers jsonb) returns text
language sql stable as $$
  select coalesce(
    private.copy_listings(array[(listing ->> 'id')::uuid]) #>> '{0,id}', listing ->> 'id',
    lower(concat(answers ->> 'buildingAddress', '|', answers ->> 'suiteNumber'))
  )
$$;

create or replace function private.unreturned(moves jsonb, of_line text) returns integer
language plpgsql stable as $$
declare
  owed integer := 0;
  step integer;
begin
  for step in
    select change
    from jsonb_to_recordset(moves) as move (line text, cents integer, made_at timestamptz, failed_at timestamptz),
      lateral (values (made_at, -cents), (failed_at, cents)) as steps (at, change)
    where line = of_line and at is not null order by at, change
  loop
    owed := greatest(0, owed + step);
  end loop;
  return owed;
end
$$;

create or replace function public.assign_refund(checkout uuid, refund uuid, to_line text) returns void
language plpgsql set search_path = '' as $$
begin
  perform private.lock_checkout(checkout);
  update public.application_refunds set line = to_line where id = refund and checkout_id = checkout and reason = 'stripe';
  perform private.post_checkout(checkout);
end
$$;

create or replace function public.begin_checkout(application uuid, fee integer, deposit integer) returns uuid
language plpgsql set search_path = '' as $$
declare
  stored public.applications;
  live uuid;
begin
  select * into stored from public.applications where id = application and status = 'awaiting_payment' for update;
  if not found then
    return null;
  end if;

  select id into live from public.application_checkouts
  where application_id = application and state in ('opening', 'open', 'processing');
  if live is null then
    insert into public.application_checkouts (application_id, fee_cents, deposit_cents)
    values (application, fee, case stored.answers ->> 'refundableDeposit' when 'yes' then deposit else 0 end)
    returning id into live;
  end if;
  return live;
end
$$;

create or replace function public.can_still_apply(application uuid) returns boolean
language sql stable set search_path = '' as $$
  select purged_at is null and (listing is null or coalesce(space ->> 'status' not in ('leased', 'withdrawn'), false))
  from public.applications as own,
    lateral (select private.copy_listings(array[(own.listing ->> 'id')::uuid]) -> 0 as space) as today
  where own.id = application
$$;

create or replace function public.choose_deposit(application uuid, choice text) returns void
language plpgsql set search_path = '' as $$
declare
  stored public.applications;
begin
  select * into stored from public.applications where id = application for update;
  update public.applications set answers = answers || jsonb_build_object('refundableDeposit', choice)
  where id = application and answers ->> 'refundableDeposit' is distinct from choice and private.can_change_deposit(stored);
end
$$;

create or replace function public.decide_application(
  application uuid, decision text, seen_version integer, admin_email text, can_ask_stripe boolean
) returns void
language plpgsql set search_path = '' as $$
begin
  update public.applications set status = decision, decided_at = now(), decided_by = admin_email
  where id = application and version = seen_version and status <> decision;
  if not found then
    perform private.refuse_conflict();
  end if;
  perform private.refuse_during_payment(application) where can_ask_stripe;
  perform private.post_checkout(id) from public.application_checkouts where application_id = application;
  perform private.mail_about_application(application, array['application-decision'], (seen_version + 1)::text);
end
$$;

create or replace function public.readdress_application(application uuid, address text, seen_version integer) returns void
language plpgsql set search_path = '' as $$
declare
  stored public.applications;
begin
  update public.applications set answers = answers || jsonb_build_object('email', address)
  where id = application and version = seen_version returning * into stored;
  if not found then
    perform private.refuse_conflict();
  end if;
  perform private.mail_again(stored, 'application-decision') where stored.decided_at is not null;
end
$$;

create or replace function public.record_checkout(checkout uuid, seen jsonb) returns void
language plpgsql set search_path = '' as $$
declare
  states constant text[] := array['opening', 'open', 'processing', 'abandoned', 'expired', 'failed', 'paid'];
  known public.application_checkouts := private.lock_checkout(checkout);
  seen_state text := seen ->> 'state';
  -- Only a checkout that nobody was sent to can be given up.
  advances boolean := array_position(states, seen_state) > array_position(states, known.state)
    and (seen_state <> 'abandoned' or known.state = 'opening');
begin
  update public.application_checkouts set
    session_id = coalesce(session_id, seen ->> 'session_id'),
    payment_intent = coalesce(seen ->> 'payment_intent', payment_intent),
    state = case when advances and seen_state <> 'paid' then seen_state else state end
  where id = checkout;

  if advances and seen_state = 'paid' then
    perform private.record_payment(checkout, known.application_id);
  elsif advances and seen_state = 'failed' then
    perform private.mail_about_application(known.application_id, array['application-payment-failed'], checkout::text);
  end if;

  perform private.record_refund(known, refund)
  from jsonb_populate_recordset(null::public.application_refunds, seen -> 'refunds') as refund;
  perform private.post_checkout(checkout);
  if advances and seen_state = 'paid' and private.refund_repeat(checkout) then
    perform private.mail_about_application(known.application_id, array['application-paid-twice'], checkout::text);
  end if;

  update public.application_checkouts set check_at = case
    when state in ('opening', 'open', 'processing') or exists (
      select from public.application_refunds where checkout_id = checkout and state in ('requested', 'pending')
    ) then coalesce(check_at, now() + interval '2 minutes')
  end
  where id = checkout;
end
$$;

create or replace function public.record_disputes(checkout uuid, seen jsonb, seen_at timestamptz) returns void
language plpgsql set search_path = '' as $$
declare
  known public.application_checkouts := private.lock_checkout(checkout);
begin
  if known.disputes_seen_at > seen_at then
    return;
  end if;
  update public.application_checkouts set disputes = seen, disputes_seen_at = seen_at where id = checkout;
  perform private.post_checkout(checkout);

  perform private.mail_about_application(known.application_id, array['application-disputed'], id || ':' || status)
  from jsonb_to_recordset(seen) as dispute (id text, status text)
  where not known.disputes @> jsonb_build_array(to_jsonb(dispute));

  update public.applications set has_dispute_due = exists (
    select from public.application_checkouts, jsonb_to_recordset(disputes) as dispute (status text)
    where application_id = known.application_id and dispute.status like '%needs_response'
  )
  where id = known.application_id;
end
$$;

create or replace function public.request_refund(checkout uuid, of_line text, seen_entries integer, is_outside boolean) returns uuid
language plpgsql set search_path = '' as $$
declare
  paid public.application_checkouts := private.lock_checkout(checkout);
  refund uuid;
begin
  insert into public.application_refunds (checkout_id, reason, line, state, amount_cents)
  select checkout, case when is_outside then 'outside' else line end, line,
    case when is_outside then 'succeeded' else 'requested' end, coalesce(nullif(owed_back, 0), held)
  from private.balances(checkout)
  where line = of_line and held > 0
    and seen_entries = (select count(*) from public.ledger_entries where payment_id = checkout)
  returning id into refund;
  if not found then
    return null;
  end if;

  perform private.post_checkout(checkout);
  if is_outside then
    perform private.mail_about_application(paid.application_id, array['application-refunded'], refund::text);
  else
    update public.application_checkouts set check_at = now() + interval '1 minute' where id = checkout;
  end if;
  return refund;
end
$$;

create or replace function public.submit_application(form jsonb, document_ids uuid[], listing uuid default null) returns jsonb
language plpgsql set search_path = '' as $$
#variable_conflict use_variable
declare
  sent public.applications := jsonb_populate_record(null::public.applications, form);
  stored public.applications;
  copy jsonb := private.copy_listings(array[listing]) -> 0;
begin
  perform pg_advisory_xact_lock(hashtext('application'), hashtext(sent.idempotency_key::text));
  select * into stored from public.applications where idempotency_key = sent.idempotency_key for update;

  if found then
    if stored.decided_at is not null or stored.purged_at is not null or stored.created_at < now() - interval '1 day'
      -- A listing that was merged into another is stored as that other.
      or ((stored.listing ->> 'id')::uuid is distinct from listing
        and (stored.listing ->> 'id' = copy ->> 'id') is not true) then
      raise sqlstate 'PT409' using message = 'We already have this application, and it can no longer be changed here';
    end if;
    -- What Stripe has charged stands.
    if not private.can_change_deposit(stored)
      and exists (select from public.application_checkouts where application_id = stored.id) then
      sent.answers := sent.answers || jsonb_build_object('refundableDeposit', stored.answers -> 'refundableDeposit');
    end if;
    update public.applications set answers = sent.answers, identity_fields = sent.identity_fields
    where id = stored.id returning * into stored;
    delete from public.application_identities where application_id = stored.id;
    perform private.discard_documents(stored.id);
  else
    if listing is not null and (copy is null or copy ->> 'status' in ('leased', 'withdrawn')) then
      raise sqlstate 'PT409' using message = 'This space is no longer on the market', hint = 'listingId';
    end if;
    if sent.status = 'awaiting_payment' and (copy ->> 'isSample')::boolean and (form ->> 'is_live')::boolean then
      raise sqlstate 'PT409' using
        message = 'This is a sample listing, so it cannot take a real payment', hint = 'listingId';
    end if;
    insert into public.applications (status, is_test, brand, listing, answers, identity_fields, idempotency_key)
    values (sent.status, sent.is_test, sent.brand, copy, sent.answers, sent.identity_fields, sent.idempotency_key)
    returning * into stored;

    if stored.status = 'submitted' then
      perform private.mail_about_application(stored.id, array['application-notice', 'application-receipt']);
    else
      -- Someone who has paid already is told at once, by mail alone.
      perform private.mail_about_application(stored.id, array['application-unpaid'],
        delay => case when public.repeated_application(stored.id) is null then interval '1 hour' else interval '0' end);
    end if;
  end if;

  insert into public.application_identities select stored.id, form ->> 'sealed' where form ->> 'sealed' is not null;
  update public.application_documents set application_id = stored.id where id = any (document_ids);
  return jsonb_build_object(
    'id', stored.id, 'status', stored.status, 'refundableDeposit', stored.answers -> 'refundableDeposit'
  );
end
$$;

alter table public.application_refunds
  add constraint application_refunds_line_check check (line = ANY (ARRAY['fee'::text, 'deposit'::text]));

alter table public.application_refunds
  add constraint application_refunds_reason_check
    check (reason = ANY (ARRAY['fee'::text, 'deposit'::text, 'duplicate'::text, 'stripe'::text, 'outside'::text]));

create index ledger_by_account on public.ledger_entries (account_id);

create index ledger_by_payment on public.ledger_entries (payment_id);

create trigger follow_correction after update of answers on public.applications
  for each row when (old.answers <> new.answers) execute function private.follow_correction();

create policy "admins read" on public.ledger_entries for select to authenticated using ((select public.is_admin()));
revoke all on function private.applicant_name(jsonb) from public;
grant execute on function private.applicant_name(jsonb) to service_role;
revoke all on function private.applicant_phone(jsonb) from public;
grant execute on function private.applicant_phone(jsonb) to service_role;
revoke all on function private.balances(uuid) from public;
grant execute on function private.balances(uuid) to service_role;
revoke all on function private.can_change_deposit(public.applications) from public;
grant execute on function private.can_change_deposit(public.applications) to service_role;
revoke all on function private.follow_correction() from public;
grant execute on function private.follow_correction() to service_role;
revoke all on function private.mail_again(public.applications, text, interval) from public;
grant execute on function private.mail_again(public.applications, text, interval) to service_role;
revoke all on function private.post_checkout(uuid) from public;
grant execute on function private.post_checkout(uuid) to service_role;
revoke all on function private.post_payment(uuid, uuid, text[], integer[], jsonb, text[]) from public;
grant execute on function private.post_payment(uuid, uuid, text[], integer[], jsonb, text[]) to service_role;
revoke all on function private.refund_repeat(uuid) from public;
grant execute on function private.refund_repeat(uuid) to service_role;
revoke all on function private.share_out(integer, integer, integer[], integer[]) from public;
grant execute on function private.share_out(integer, integer, integer[], integer[]) to service_role;
revoke all on function private.space_applied_for(jsonb, jsonb) from public;
grant execute on function private.space_applied_for(jsonb, jsonb) to service_role;
revoke all on function private.unreturned(jsonb, text) from public;
grant execute on function private.unreturned(jsonb, text) to service_role;
revoke all on function public.assign_refund(uuid, uuid, text) from public;
grant execute on function public.assign_refund(uuid, uuid, text) to service_role;
revoke all on function public.choose_deposit(uuid, text) from public;
grant execute on function public.choose_deposit(uuid, text) to service_role;
revoke all on function public.readdress_application(uuid, text, integer) from public;
grant execute on function public.readdress_application(uuid, text, integer) to service_role;
revoke all on function public.request_refund(uuid, text, integer, boolean) from public;
grant execute on function public.request_refund(uuid, text, integer, boolean) to service_role;
grant select on table public.ledger_entries to authenticated;
grant all on table public.ledger_entries to service_role;

create or replace function private.same_applicant(application uuid) returns setof uuid
language sql stable as $$
  with alike as materialized (
    select other.id, other.listing, other.answers, own.listing as own_listing, own.answers as own_answers
    from public.applications as own join public.applications as other on other.id <> own.id
    where own.id = application and (other.email = own.email)::integer
      + (private.applicant_name(other.answers) = private.applicant_name(own.answers))::integer
      + (private.applicant_phone(other.answers) = private.applicant_phone(own.answers))::integer >= 2
  )
  select id from alike where private.space_applied_for(listing, answers) = private.space_applied_for(own_listing, own_answers)
$$;

create or replace function public.repeated_application(application uuid) returns uuid
language sql stable set search_path = '' as $$
  select other.id from public.applications as other
  join public.application_checkouts as paid on application_id = other.id, private.balances(paid.id)
  where other.id in (select private.same_applicant(application)) and line = 'fee' and held > owed_back
    and email = (select email from public.applications where id = application)
  order by other.created_at limit 1
$$;
revoke all on function private.same_applicant(uuid) from public;
grant execute on function private.same_applicant(uuid) to service_role;
revoke all on function public.repeated_application(uuid) from public;
grant execute on function public.repeated_application(uuid) to service_role;

create or replace function private.lines_paid_already(application uuid) returns text[]
language sql stable as $$
  select array(
    select distinct line from public.application_checkouts as paid, private.balances(paid.id)
    where application_id in (select private.same_applicant(application)) and held > owed_back
  )
$$;
revoke all on function private.lines_paid_already(uuid) from public;
grant execute on function private.lines_paid_already(uuid) to service_role;

-- Stored payments enter the ledger, oldest first, under the dates that they were made. No money moves: a deposit that
-- was kept after a decline, and one person's second payment for a space, are listed as owed back.
update public.application_refunds set line = 'deposit' where reason = 'deposit';
update public.application_refunds set failed_at = created_at where state = 'failed';

do $$
declare
  paid public.application_checkouts;
begin
  for paid in select * from public.application_checkouts where state = 'paid' order by created_at loop
    update public.application_checkouts set repeated_lines = private.lines_paid_already(paid.application_id)
    where id = paid.id and not is_duplicate;
    perform private.post_checkout(paid.id);
  end loop;
end
$$;

update public.ledger_entries as entry set posted_at = coalesce(
  (select created_at from public.application_refunds where checkout_id = paid.id and id::text = entry.source),
  case when entry.kind = 'disputed' then paid.disputes_seen_at end,
  paid.created_at
)
from public.application_checkouts as paid where paid.id = entry.payment_id;
