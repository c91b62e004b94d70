-- The next check of its checkout sends this to Stripe.
create function private.refund_unused(promotion uuid, cents integer) returns void
language plpgsql as $$
declare
  checkout constant uuid := (select id from public.checkouts where promotion_id = promotion);
begin
  insert into public.refunds (checkout_id, reason, line, amount_cents)
  select checkout, 'unused', line, least(cents, held) from private.balances(checkout) where least(cents, held) > 0;
  if found then
    update public.checkouts set check_at = now() where id = checkout;
    perform private.post_checkout(checkout);
  end if;
end
$$;

-- Whole days that will not run are refunded, unless it is money going back that ends it. `unusedAt` has the same sum.
create function private.end_promotion(promotion uuid, why text) returns boolean
language plpgsql as $$
declare
  own public.promotions;
begin
  select * into own from public.promotions where id = promotion and state = 'running';
  if not found then
    return false;
  end if;
  update public.promotions set state = 'ended', reason = case when ends_at <= now() then 'ran' else why end, ends_at = least(ends_at, now())
  where id = promotion;
  update public.promotions set figures = public.promotion_figures(id) where id = promotion;
  perform private.mail_about_promotion(promotion, '{ended}');
  if why not in ('refunded', 'disputed') then
    perform private.refund_unused(
      promotion, own.cents * least(floor(extract(epoch from own.ends_at - now()) / 86400)::integer, own.days - 1) / own.days
    );
  end if;
  return true;
end
$$;

create function public.stop_promotion(promotion uuid) returns boolean
language sql set search_path = '' as $$
  select private.lock_promotions();
  select private.end_promotion(promotion, 'stopped');
$$;
grant execute on function public.stop_promotion to service_role;

-- Ends what has run its time or lost its space, and lets go of places that nobody paid for. A search does not wait for this.
create function public.tend_promotions() returns void
language plpgsql set search_path = '' as $$
declare
  -- For word of a payment that was made at the last moment.
  grace constant interval := '15 minutes';
  due record;
begin
  perform private.lock_promotions();
  for due in
    select promotions.id, promotions.state, checkouts.id as checkout, coalesce(obstacle, 'ran') as why
    from public.promotions join public.checkouts on promotion_id = promotions.id,
      private.obstacle_to(listing_id, landlord_id, area) as obstacle
    where promotions.state in ('held', 'running') and (
      obstacle is not null or ends_at <= now()
      -- A bank debit keeps its place until the bank answers.
      or (checkouts.state in ('opening', 'open') and held_until + grace <= now())
    )
  loop
    if due.state = 'running' then
      perform private.end_promotion(due.id, due.why);
    else
      update public.promotions set state = 'released' where id = due.id;
      update public.checkouts set check_at = now() where id = due.checkout;
    end if;
  end loop;
end
$$;
grant execute on function public.tend_promotions to service_role;
