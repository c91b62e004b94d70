-- Every function here locks the application's row first, so two of them never interleave on one application.

-- One try at paying. Its id is the idempotency key that Stripe is given.
create table public.application_checkouts (
  id uuid primary key default gen_random_uuid(),
  application_id uuid not null references public.applications,
  state text not null default 'opening'
    check (state in ('opening', 'abandoned', 'open', 'processing', 'expired', 'failed', 'paid')),
  fee_cents integer not null check (fee_cents >= 0),
  deposit_cents integer not null check (deposit_cents >= 0),
  session_id text unique,
  payment_intent text unique,
  -- Paid when its application already was.
  is_duplicate boolean not null default false,
  -- The lines that its payer had paid already, in another application for the space.
  repeated_lines text[] not null default '{}',
  -- The amount or the e-mail address has changed since it opened, so it is closed at its next check.
  is_outdated boolean not null default false,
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
create function public.begin_checkout(application uuid) returns uuid
language plpgsql set search_path = '' as $$
declare
  stored public.applications;
  deposit integer;
  live uuid;
begin
  select * into stored from public.applications where id = application and status = 'awaiting_payment' for update;
  deposit := case stored.answers ->> 'refundableDeposit' when 'yes' then stored.deposit_cents else 0 end;
  if not found or stored.fee_cents + deposit = 0 then
    return null;
  end if;

  select id into live from public.application_checkouts
  where application_id = application and state in ('opening', 'open', 'processing');
  if live is null then
    insert into public.application_checkouts (application_id, fee_cents, deposit_cents)
    values (application, stored.fee_cents, deposit)
    returning id into live;
  end if;
  return live;
end
$$;
grant execute on function public.begin_checkout to service_role;

-- Nobody may pay for an application that lapsed, or for a space that went while they waited.
create function public.can_still_apply(application uuid) returns boolean
language sql stable set search_path = '' as $$
  select purged_at is null and (listing is null or coalesce(space ->> 'status' not in ('leased', 'withdrawn'), false))
    and (offer_id is null or exists (select from public.offers where id = offer_id and state = 'accepted'))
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

-- For an application that waited for a payment, and needs none now: payments are off, or it dropped its only charge.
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

create function private.record_payment(checkout uuid, application uuid) returns void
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
