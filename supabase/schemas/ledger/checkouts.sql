-- A checkout pays for an application or for a promotion. The ledger treats both alike, and tells each what happened.

-- One try at paying. Its id is the idempotency key that Stripe is given.
create table public.checkouts (
  id uuid primary key default gen_random_uuid(),
  application_id uuid references public.applications,
  promotion_id uuid unique references public.promotions,
  state text not null default 'opening'
    check (state in ('opening', 'abandoned', 'open', 'processing', 'expired', 'failed', 'paid')),
  -- An application's fee, or a promotion's price.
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
  disputes_seen_at timestamptz,
  constraint pays_for_one_thing check (num_nonnulls(application_id, promotion_id) = 1)
);
create unique index one_live_checkout on public.checkouts (application_id)
  where state in ('opening', 'open', 'processing');
create unique index one_payment on public.checkouts (application_id)
  where state = 'paid' and not is_duplicate;
create index checkouts_by_application on public.checkouts (application_id);
create index checkouts_to_check on public.checkouts (check_at) where check_at is not null;
alter table public.checkouts enable row level security;
grant select on public.checkouts to authenticated;
grant all on public.checkouts to service_role;
create policy "admins read" on public.checkouts
  for select to authenticated using ((select public.is_admin()));

-- Whatever changes a checkout calls this first, so two changes to one purchase never interleave.
create function private.lock_checkout(checkout uuid) returns public.checkouts
language plpgsql as $$
declare
  locked public.checkouts;
begin
  select * into strict locked from public.checkouts where id = checkout;
  if locked.promotion_id is null then
    perform from public.applications where id = locked.application_id for update;
  else
    perform private.lock_promotions();
  end if;
  select * into strict locked from public.checkouts where id = checkout;
  return locked;
end
$$;

-- `news` names templates, less the word 'application' or 'promotion' that begins each.
create function private.mail_about_payment(payment public.checkouts, news text[], subject text) returns void
language plpgsql as $$
begin
  if payment.promotion_id is null then
    perform private.mail_about_application(payment.application_id, array(select 'application-' || unnest(news)), subject);
  else
    perform private.mail_about_promotion(payment.promotion_id, news, subject);
  end if;
end
$$;

-- One that is open and no longer wanted is closed, so that nobody pays for what they cannot have.
create function public.is_checkout_wanted(checkout uuid) returns boolean
language sql stable set search_path = '' as $$
  select not is_outdated and (
    exists (select from public.applications where id = application_id and status = 'awaiting_payment' and public.can_still_apply(id))
    or exists (select from public.promotions where id = promotion_id and state = 'held')
  )
  from public.checkouts where id = checkout
$$;
grant execute on function public.is_checkout_wanted to service_role;

-- Records what Stripe said of a checkout. States only move forward, so a word that is repeated, late or overtaken
-- changes nothing, and each mail is queued by the one call that makes its step.
create function public.record_checkout(checkout uuid, seen jsonb) returns void
language plpgsql set search_path = '' as $$
declare
  states constant text[] := array['opening', 'open', 'processing', 'abandoned', 'expired', 'failed', 'paid'];
  known public.checkouts := private.lock_checkout(checkout);
  seen_state text := seen ->> 'state';
  -- Only a checkout that nobody was sent to can be given up.
  advances boolean := array_position(states, seen_state) > array_position(states, known.state)
    and (seen_state <> 'abandoned' or known.state = 'opening');
begin
  update public.checkouts set
    session_id = coalesce(session_id, seen ->> 'session_id'),
    payment_intent = coalesce(seen ->> 'payment_intent', payment_intent),
    state = case when advances and seen_state <> 'paid' then seen_state else state end
  where id = checkout;

  if advances and known.promotion_id is not null then
    update public.checkouts set state = seen_state where id = checkout;
    perform private.follow_checkout(known.promotion_id, seen_state);
  elsif advances and seen_state = 'paid' then
    perform private.record_payment(checkout, known.application_id);
  end if;
  if advances and seen_state = 'failed' then
    perform private.mail_about_payment(known, '{payment-failed}', checkout::text);
  end if;

  perform private.record_refund(known, refund)
  from jsonb_populate_recordset(null::public.refunds, seen -> 'refunds') as refund;
  perform private.post_checkout(checkout);
  if advances and seen_state = 'paid' then
    if known.promotion_id is not null then
      perform private.refund_unplaced(checkout);
    elsif private.refund_repeat(checkout) then
      perform private.mail_about_payment(known, '{paid-twice}', checkout::text);
    end if;
  end if;

  update public.checkouts set check_at = case
    when state in ('opening', 'open', 'processing') or exists (
      select from public.refunds where checkout_id = checkout and state in ('requested', 'pending')
    ) then coalesce(check_at, now() + interval '2 minutes')
    -- A refund must stop it even if its event is lost, or a restore has forgotten it.
    when exists (select from public.promotions where id = known.promotion_id and state = 'running') then now() + interval '6 hours'
  end
  where id = checkout;
end
$$;
grant execute on function public.record_checkout to service_role;

-- Each wait is a quarter of the checkout's age: minutes while someone may be paying, hours for a bank debit.
create function public.queue_checkout_checks() returns void
language sql set search_path = '' as $$
  with due as (
    update public.checkouts
    set check_at = now() + least(greatest((now() - created_at) / 4, interval '2 minutes'), interval '1 hour')
    where id in (select id from public.checkouts where check_at <= now() limit 200 for update skip locked)
    returning id, check_at
  )
  insert into public.jobs (kind, key, payload)
  select 'checkout', concat_ws(':', 'checkout', id, extract(epoch from check_at)), jsonb_build_object('checkoutId', id)
  from due
  on conflict (key) do nothing
$$;
grant execute on function public.queue_checkout_checks to service_role;
