create or replace function public.record_checkout(checkout uuid, seen jsonb) returns void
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

create or replace function private.record_refund(paid public.checkouts, seen public.refunds) returns void
language plpgsql as $$
declare
  states constant text[] := array['requested', 'pending', 'succeeded', 'failed'];
  known public.refunds;
begin
  select * into known from public.refunds
  where checkout_id = paid.id and (stripe_id = seen.stripe_id or (id = seen.id and stripe_id is null));
  if not found and seen.stripe_id is null then
    return;
  elsif not found then
    insert into public.refunds (checkout_id, reason, amount_cents)
    values (paid.id, 'stripe', seen.amount_cents) returning * into known;
    -- Days that went back already, in the dashboard or before a restore, do not go back twice.
    delete from public.refunds
    where checkout_id = paid.id and reason = 'unused' and state = 'requested' and amount_cents <= seen.amount_cents
      and seen.state <> 'failed';
  elsif array_position(states, seen.state) <= array_position(states, known.state)
    and known.stripe_id is not distinct from seen.stripe_id then
    return;
  end if;

  update public.refunds set stripe_id = seen.stripe_id, state = seen.state, failure = seen.failure,
    failed_at = case when seen.state = 'failed' then clock_timestamp() end
  where id = known.id;
  if seen.state = 'succeeded' then
    perform private.mail_about_payment(paid, '{refunded}', known.id::text);
  elsif seen.state = 'failed' then
    perform private.mail_about_payment(paid, '{refund-failed, refund-delayed}', known.id::text);
  end if;
end
$$;
