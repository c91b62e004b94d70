-- Every function here locks the application's row first, so two of them never interleave on one application.

-- One try at paying. Its id is the idempotency key that Stripe is given.
create table public.application_checkouts (
  id uuid primary key default gen_random_uuid(),
  application_id uuid not null references public.applications,
  state text not null default 'opening'
    check (state in ('opening', 'abandoned', 'open', 'processing', 'expired', 'failed', 'paid')),
  fee_cents integer not null check (fee_cents > 0),
  deposit_cents integer not null check (deposit_cents >= 0),
  session_id text unique,
  payment_intent text unique,
  is_duplicate boolean not null default false,
  -- When to ask Stripe again, in case its webhook never comes. Null when nothing is in doubt.
  check_at timestamptz default now() + interval '2 minutes',
  created_at timestamptz not null default clock_timestamp(),
  -- [{id, status, amount, reason, dueAt}], as Stripe gave them when it was asked at disputes_seen_at.
  disputes jsonb not null default '[]',
  disputes_seen_at timestamptz
);
create unique index one_live_checkout on public.application_checkouts (application_id)
  where state in ('opening', 'open', 'processing');
create unique index one_payment on public.application_checkouts (application_id)
  where state = 'paid' and not is_duplicate;
create index checkouts_by_application on public.application_checkouts (application_id);
create index checkouts_to_check on public.application_checkouts (check_at) where check_at is not null;
alter table public.application_checkouts enable row level security;
grant select on public.application_checkouts to authenticated;
grant all on public.application_checkouts to service_role;
create policy "admins read" on public.application_checkouts
  for select to authenticated using ((select public.is_admin()));

-- Its id, too, is an idempotency key. 'requested' is written before Stripe is asked.
create table public.application_refunds (
  id uuid primary key default gen_random_uuid(),
  checkout_id uuid not null references public.application_checkouts,
  stripe_id text unique,
  reason text not null check (reason in ('deposit', 'duplicate', 'stripe')),
  state text not null default 'requested' check (state in ('requested', 'pending', 'succeeded', 'failed')),
  amount_cents integer not null check (amount_cents > 0),
  failure text,
  created_at timestamptz not null default clock_timestamp()
);
create index refunds_by_checkout on public.application_refunds (checkout_id);
alter table public.application_refunds enable row level security;
grant select on public.application_refunds to authenticated;
grant all on public.application_refunds to service_role;
create policy "admins read" on public.application_refunds
  for select to authenticated using ((select public.is_admin()));

create function private.lock_checkout(checkout uuid) returns public.application_checkouts
language plpgsql as $$
declare
  locked public.application_checkouts;
begin
  perform from public.applications
  where id = (select application_id from public.application_checkouts where id = checkout) for update;
  select * into strict locked from public.application_checkouts where id = checkout;
  return locked;
end
$$;

-- The application's one live checkout, made if there is none. Null when no payment is due.
create function public.begin_checkout(application uuid, fee integer, deposit integer) returns uuid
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
    values (application, fee, deposit) returning id into live;
  end if;
  return live;
end
$$;
grant execute on function public.begin_checkout to service_role;

-- Nobody may pay for an application that lapsed, for a space that went while they waited, or for a first try once
-- they have applied for the same space again.
create function public.can_still_apply(application uuid) returns boolean
language sql stable set search_path = '' as $$
  select purged_at is null and (listing is null or coalesce(space ->> 'status' not in ('leased', 'withdrawn'), false))
    and not exists (
      select from public.applications as later
      where later.email = own.email and later.created_at > own.created_at and not later.is_test
        -- A listing that was merged into another is copied as that other.
        and private.copy_listings(array[(later.listing ->> 'id')::uuid]) #> '{0,id}' = space -> 'id'
    )
  from public.applications as own,
    lateral (select private.copy_listings(array[(own.listing ->> 'id')::uuid]) -> 0 as space) as today
  where own.id = application
$$;
grant execute on function public.can_still_apply to service_role;

create function private.refuse_during_payment(application uuid) returns void
language plpgsql as $$
begin
  if exists (
    select from public.application_checkouts where application_id = application and state in ('open', 'processing')
  ) then
    raise sqlstate 'PT409' using message = 'A payment for this application is under way. Try again once it has ended.';
  end if;
  update public.application_checkouts set state = 'abandoned', check_at = null
  where application_id = application and state = 'opening';
end
$$;

-- For an application that was stored while payments were on, and is finished after they were turned off.
-- Without Stripe's key no checkout can be closed or seen to end, so `can_ask_stripe` is false and nothing waits for
-- one. The checkout stays as it was last seen, and is followed again if the key comes back.
create function public.submit_without_payment(application uuid, can_ask_stripe boolean) returns void
language plpgsql set search_path = '' as $$
begin
  update public.applications set status = 'submitted' where id = application and status = 'awaiting_payment';
  if found then
    perform private.refuse_during_payment(application) where can_ask_stripe;
    perform private.mail_about_application(application, array['application-notice', 'application-receipt']);
  end if;
end
$$;
grant execute on function public.submit_without_payment to service_role;

create function public.decide_application(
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
  perform private.mail_about_application(application, array['application-decision'], (seen_version + 1)::text);
end
$$;
grant execute on function public.decide_application to service_role;

-- Asks for what is left of the deposit, or of a duplicate payment. A second press finds nothing left.
create function public.request_refund(checkout uuid) returns uuid
language plpgsql set search_path = '' as $$
declare
  paid public.application_checkouts := private.lock_checkout(checkout);
  owed integer := paid.deposit_cents + case when paid.is_duplicate then paid.fee_cents else 0 end - (
    select coalesce(sum(amount_cents), 0) from public.application_refunds
    where checkout_id = checkout and state <> 'failed'
  );
  refund uuid;
begin
  if paid.state <> 'paid' or owed <= 0 then
    return null;
  end if;
  insert into public.application_refunds (checkout_id, reason, amount_cents)
  values (checkout, case when paid.is_duplicate then 'duplicate' else 'deposit' end, owed) returning id into refund;
  update public.application_checkouts set check_at = now() + interval '1 minute' where id = checkout;
  return refund;
end
$$;
grant execute on function public.request_refund to service_role;

-- A refund only moves forward, and one that succeeded can still fail. `seen` has Stripe's id, ours, or both.
create function private.record_refund(paid public.application_checkouts, seen public.application_refunds) returns void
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

  update public.application_refunds set stripe_id = seen.stripe_id, state = seen.state, failure = seen.failure
  where id = known.id;
  if seen.state = 'succeeded' then
    perform private.mail_about_application(paid.application_id, array['application-refunded'], known.id::text);
  elsif seen.state = 'failed' then
    perform private.mail_about_application(paid.application_id, array['application-refund-failed'], known.id::text);
  end if;
end
$$;

create function private.record_payment(checkout uuid, application uuid) returns void
language plpgsql as $$
begin
  if exists (select from public.application_checkouts where application_id = application and state = 'paid') then
    update public.application_checkouts set state = 'paid', is_duplicate = true where id = checkout;
    perform private.mail_about_application(application, array['application-paid-twice'], checkout::text);
    return;
  end if;
  update public.application_checkouts set state = 'paid' where id = checkout;
  -- Should another be open, the next check closes it.
  update public.application_checkouts set check_at = now() where application_id = application and state = 'open';
  update public.applications set status = 'submitted' where id = application and status = 'awaiting_payment';
  perform private.mail_about_application(application, array['application-notice', 'application-receipt'], checkout::text);
end
$$;

-- Records what Stripe said of a checkout. States only move forward, so a word that is repeated, late or overtaken
-- changes nothing, and each mail is queued by the one call that makes its step.
create function public.record_checkout(checkout uuid, seen jsonb) returns void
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
  if advances and (select is_duplicate from public.application_checkouts where id = checkout) then
    perform public.request_refund(checkout);
  end if;

  update public.application_checkouts set check_at = case
    when state in ('opening', 'open', 'processing') or exists (
      select from public.application_refunds where checkout_id = checkout and state in ('requested', 'pending')
    ) then coalesce(check_at, now() + interval '2 minutes')
  end
  where id = checkout;

  -- A failed refund needs an admin until another has taken its place.
  update public.applications set needs_attention = not needs_attention
  where id = known.application_id and needs_attention <> exists (
    select from public.application_checkouts as paid
    join public.application_refunds as failed on failed.checkout_id = paid.id and failed.state = 'failed'
    where paid.application_id = known.application_id and not exists (
      select from public.application_refunds
      where checkout_id = paid.id and state <> 'failed' and created_at > failed.created_at
    )
  );
end
$$;
grant execute on function public.record_checkout to service_role;

-- Each wait is a quarter of the checkout's age: minutes while someone may be paying, hours for a bank debit.
create function public.queue_checkout_checks() returns void
language sql set search_path = '' as $$
  with due as (
    update public.application_checkouts
    set check_at = now() + least(greatest((now() - created_at) / 4, interval '2 minutes'), interval '1 hour')
    where id in (select id from public.application_checkouts where check_at <= now() limit 200 for update skip locked)
    returning id, check_at
  )
  insert into public.jobs (kind, key, payload)
  select 'checkout', concat_ws(':', 'checkout', id, extract(epoch from check_at)), jsonb_build_object('checkoutId', id)
  from due
  on conflict (key) do nothing
$$;
grant execute on function public.queue_checkout_checks to service_role;
