-- What a landlord can buy for a space. `takenUntil` has an item for each place that is taken: null while it awaits payment.
create function public.promotion_offer(listing uuid, landlord uuid) returns jsonb
language sql stable set search_path = '' as $$
  select jsonb_build_object(
    'area', own.area,
    'obstacle', private.obstacle_to(listing, landlord, own.area),
    'currentId', (select id from public.promotions where listing_id = listing and landlord_id = landlord and state in ('held', 'running')),
    'takenUntil', array(select ends_at from public.promotions where area = own.area and state in ('held', 'running') order by ends_at)
  )
  from (select (
    select private.area_of(neighborhood_slug, borough, neighborhood) from private.shown_listings() where id = listing
  ) as area) as own
$$;
grant execute on function public.promotion_offer to service_role;

-- Holds a place, and makes the order's checkout. It gives {id} of the space's live order, which may be an earlier one
-- for another period, or else {refusal}.
create function public.begin_promotion(listing uuid, landlord uuid, terms jsonb) returns jsonb
language plpgsql set search_path = '' as $$
declare
  most_unpaid_in_a_day constant integer := 20;
  in_area constant text := public.promotion_offer(listing, landlord) ->> 'area';
  refusal text;
  made public.promotions;
begin
  perform public.tend_promotions();
  -- Stripe takes no expiry that is under half an hour away, and nobody was sent to a checkout that never opened.
  perform public.record_checkout(checkouts.id, '{"state": "abandoned"}')
  from public.checkouts join public.promotions on promotions.id = promotion_id
  where listing_id = listing and checkouts.state = 'opening' and checkouts.created_at < now() - interval '5 minutes';

  select * into made from public.promotions where listing_id = listing and state in ('held', 'running');
  refusal := coalesce(private.obstacle_to(listing, landlord, in_area), case
    when made.id is not null then null
    when private.free_place(in_area) is null then 'full'
    -- Or one landlord could keep an area's places from the others, for nothing.
    when most_unpaid_in_a_day <= (
      select count(*) from public.promotions join public.checkouts on promotion_id = promotions.id
      where landlord_id = landlord and promotions.state = 'released' and session_id is not null
        and promotions.created_at > now() - interval '1 day'
    ) then 'too-many'
  end);
  if refusal is not null then
    return jsonb_build_object('refusal', refusal);
  end if;

  if made.id is null then
    insert into public.promotions (landlord_id, landlord_name, listing_id, title, brand, days, cents, area, place)
    select id, name, listing, terms ->> 'title', terms ->> 'brand', (terms ->> 'days')::integer, (terms ->> 'cents')::integer,
      in_area, private.free_place(in_area)
    from public.landlords where id = landlord
    returning * into made;
    insert into public.checkouts (promotion_id, fee_cents, deposit_cents) values (made.id, made.cents, 0);
  end if;
  return jsonb_build_object('id', made.id);
end
$$;
grant execute on function public.begin_promotion to service_role;

-- Called once for each step that its checkout takes. A payment that comes after the place was let go takes any that is free.
create function private.follow_checkout(promotion uuid, checkout_state text) returns void
language plpgsql as $$
declare
  own public.promotions;
  obstacle text;
begin
  if checkout_state in ('open', 'processing') then
    return;
  end if;
  update public.promotions set state = 'released' where id = promotion and state = 'held';
  if checkout_state <> 'paid' then
    return;
  end if;

  perform public.tend_promotions();
  select * into own from public.promotions where id = promotion;
  obstacle := coalesce(private.obstacle_to(own.listing_id, own.landlord_id, own.area), case
    when exists (select from public.promotions where listing_id = own.listing_id and state in ('held', 'running')) then 'doubled'
    when private.free_place(own.area) is null then 'full'
  end);
  if obstacle is null then
    update public.promotions
    set state = 'running', place = private.free_place(area), starts_at = now(), ends_at = now() + days * interval '24 hours'
    where id = promotion;
    perform private.mail_about_promotion(promotion, '{started, sold}');
  else
    update public.promotions set state = 'unplaced', reason = obstacle where id = promotion;
    perform private.mail_about_promotion(promotion, '{unplaced}');
  end if;
end
$$;

create function private.post_promotion(paid public.checkouts) returns void
language plpgsql as $$
begin
  perform private.post_payment(
    paid.promotion_id, paid.id, lines => '{promotion}', paid => array[paid.fee_cents], returned => private.returned_of(paid),
    unwanted => array(select 'promotion'::text from public.promotions where id = paid.promotion_id and state = 'unplaced')
  );
  update public.promotions set needs_attention = private.is_owed_back(id) or private.needs_answer(paid.disputes)
  where id = paid.promotion_id;

  -- A refund that Stripe may yet refuse stops nothing.
  if exists (select from public.refunds where checkout_id = paid.id and state in ('pending', 'succeeded')) then
    perform private.end_promotion(paid.promotion_id, 'refunded');
  elsif private.returned_of(paid) @> '[{"kind": "disputed"}]' then
    perform private.end_promotion(paid.promotion_id, 'disputed');
  end if;
end
$$;

create function private.refund_unplaced(checkout uuid) returns void
language sql as $$
  select private.refund_unused(promotion_id, cents)
  from public.checkouts join public.promotions on promotions.id = promotion_id
  where checkouts.id = checkout and promotions.state = 'unplaced'
$$;
