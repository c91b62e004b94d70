-- Its id is the idempotency key that Stripe is given. 'requested' is written before Stripe is asked.
create table public.refunds (
  id uuid primary key default gen_random_uuid(),
  checkout_id uuid not null references public.checkouts,
  stripe_id text unique,
  -- A line's name is an admin's refund of it. 'stripe' was made in its dashboard, 'outside' was paid back without
  -- Stripe, and 'unused' is for days that a promotion did not run.
  reason text not null check (reason in ('fee', 'deposit', 'promotion', 'duplicate', 'unused', 'stripe', 'outside')),
  -- Null leaves it to the ledger to share out.
  line text check (line in ('fee', 'deposit', 'promotion')),
  state text not null default 'requested' check (state in ('requested', 'pending', 'succeeded', 'failed')),
  amount_cents integer not null check (amount_cents > 0),
  failure text,
  created_at timestamptz not null default clock_timestamp(),
  failed_at timestamptz
);
create index refunds_by_checkout on public.refunds (checkout_id);
alter table public.refunds enable row level security;
grant select on public.refunds to authenticated;
grant all on public.refunds to service_role;
create policy "admins read" on public.refunds
  for select to authenticated using ((select public.is_admin()));

-- A payment's refunds and disputes, as post_payment takes them. Refunds that name their line claim it first, and one
-- that Stripe may yet refuse comes last.
create function private.returned_of(paid public.checkouts) returns jsonb
language sql stable as $$
  select (
    select coalesce(jsonb_agg(jsonb_build_object(
      'source', id, 'line', line, 'cents', amount_cents, 'made_at', created_at, 'failed_at', failed_at,
      'kind', case state when 'succeeded' then 'refunded' when 'failed' then 'failed' else 'refunding' end
    ) order by state = 'requested', line is null, created_at), '[]')
    from public.refunds where checkout_id = paid.id
  ) || (
    -- `isWithheld` has the same rule.
    select coalesce(jsonb_agg(jsonb_build_object('source', id, 'kind', 'disputed', 'cents', amount) order by id), '[]')
    from jsonb_to_recordset(paid.disputes) as dispute (id text, status text, amount integer)
    where status !~ '^(won$|prevented$|warning_)'
  )
$$;

-- Brings the ledger up to date with a checkout. Whatever changes one, its refunds or what it paid for calls this.
create function private.post_checkout(checkout uuid) returns void
language plpgsql as $$
declare
  paid public.checkouts;
begin
  select * into paid from public.checkouts where id = checkout and state = 'paid';
  if paid.application_id is not null then
    perform private.post_application(paid);
  elsif paid.promotion_id is not null then
    perform private.post_promotion(paid);
  end if;
end
$$;

-- Refunds what is owed back of a line, or else what is left of it. `seen_entries` is how many entries the payment had
-- when the amount was read, so a second press, or a refund made meanwhile at Stripe, gives null.
create function public.request_refund(checkout uuid, of_line text, seen_entries integer, is_outside boolean) returns uuid
language plpgsql set search_path = '' as $$
declare
  paid public.checkouts := private.lock_checkout(checkout);
  refund uuid;
begin
  insert into public.refunds (checkout_id, reason, line, state, amount_cents)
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
    perform private.mail_about_payment(paid, '{refunded}', refund::text);
  else
    update public.checkouts set check_at = now() + interval '1 minute' where id = checkout;
  end if;
  return refund;
end
$$;
grant execute on function public.request_refund to service_role;

-- An admin says which line a refund made at Stripe was for.
create function public.assign_refund(checkout uuid, refund uuid, to_line text) returns void
language plpgsql set search_path = '' as $$
begin
  perform private.lock_checkout(checkout);
  update public.refunds set line = to_line where id = refund and checkout_id = checkout and reason = 'stripe';
  perform private.post_checkout(checkout);
end
$$;
grant execute on function public.assign_refund to service_role;

-- A refund only moves forward, and one that succeeded can still fail. `seen` has Stripe's id, ours, or both.
create function private.record_refund(paid public.checkouts, seen public.refunds) returns void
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
