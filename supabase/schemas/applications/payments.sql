-- Every function here locks the application's row first, so two of them never interleave on one application.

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

  select id into live from public.checkouts
  where application_id = application and state in ('opening', 'open', 'processing');
  if live is null then
    insert into public.checkouts (application_id, fee_cents, deposit_cents)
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
    select from public.checkouts where application_id = application and state in ('open', 'processing')
  ) then
    raise sqlstate 'PT409' using message = 'A payment for this application is under way. Try again once it has ended.';
  end if;
  update public.checkouts set state = 'abandoned', check_at = null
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
  if exists (select from public.checkouts where application_id = application and state = 'paid') then
    update public.checkouts set state = 'paid', is_duplicate = true where id = checkout;
    return;
  end if;
  -- One person's two applications may be paid for at the same moment.
  perform pg_advisory_xact_lock(hashtext('payment'));
  update public.checkouts set state = 'paid', repeated_lines = private.lines_paid_already(application)
  where id = checkout;
  -- Should another be open, the next check closes it.
  update public.checkouts set check_at = now() where application_id = application and state = 'open';
  update public.applications set status = 'submitted' where id = application and status = 'awaiting_payment';
  perform private.mail_about_application(application, array['application-notice', 'application-receipt'], checkout::text);
end
$$;

-- Refunds what a payment repeats. False when it repeats nothing.
create function private.refund_repeat(checkout uuid) returns boolean
language plpgsql as $$
begin
  insert into public.refunds (checkout_id, reason, line, amount_cents)
  select checkout, 'duplicate', case when count(*) = 1 then min(line) end, sum(owed_back)
  from private.balances(checkout)
  where owed_back > 0
    and (select is_duplicate or line = any (repeated_lines) from public.checkouts where id = checkout)
  having count(*) > 0;
  if not found then
    return false;
  end if;
  perform private.post_checkout(checkout);
  return true;
end
$$;

create function private.post_application(paid public.checkouts) returns void
language plpgsql as $$
declare
  bought constant integer := case when paid.deposit_cents > 0 then 2 else 1 end;
begin
  perform private.post_payment(
    paid.application_id, paid.id,
    lines => (array['fee', 'deposit'])[:bought],
    paid => (array[paid.fee_cents, paid.deposit_cents])[:bought],
    returned => private.returned_of(paid),
    unwanted => case when paid.is_duplicate then array['fee', 'deposit'] else paid.repeated_lines end
      || array(select 'deposit'::text from public.applications where id = paid.application_id and status = 'declined')
  );

  update public.applications set needs_attention = private.is_owed_back(id), has_dispute_due = exists (
    select from public.checkouts where application_id = paid.application_id and private.needs_answer(disputes)
  )
  where id = paid.application_id;
end
$$;
