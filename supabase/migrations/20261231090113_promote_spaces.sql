alter table public.ledger_entries
  drop constraint ledger_entries_line_check;

alter table public.refunds
  drop constraint refunds_line_check;

alter table public.refunds
  drop constraint refunds_reason_check;

drop function private.daily_figures(uuid, date, timestamp with time zone, boolean);

drop function private.featured_sequence(jsonb, timestamp with time zone, integer);

drop function private.order_of(jsonb, text);

drop function private.page_of_blocks(jsonb, text, integer, integer);

drop function private.page_of_listings(jsonb, text, integer, integer, integer);

drop function public.search_by_commute(jsonb, jsonb, integer, integer);

drop function public.search_listings(jsonb, text, integer, integer, text);

create table public.promotions (
  id uuid primary key default gen_random_uuid(),
  landlord_id uuid references public.landlords on delete set null,
  -- With no foreign key, and with copies of both names, since the record of a payment outlives the space and its landlord.
  listing_id uuid not null,
  title text not null,
  landlord_name text not null,
  -- The brand whose site it was ordered on, which signs its mail.
  brand text not null,
  days integer not null check (days > 0),
  cents integer not null check (cents > 0),
  -- An area has as many places as a page of results, so its own page shows every one that is sold.
  area text not null,
  place smallint not null check (place in (1, 2)),
  -- 'held' awaits payment, and 'released' never had one. 'unplaced' was paid for when it could no longer run.
  state text not null default 'held' check (state in ('held', 'released', 'running', 'ended', 'unplaced')),
  -- Why it ended, or could not start.
  reason text check (reason in (
    'ran', 'refunded', 'disputed', 'stopped', 'leased', 'withdrawn', 'merged', 'moved', 'transferred', 'full', 'doubled'
  )),
  -- When Stripe closes its checkout.
  held_until timestamptz not null default date_trunc('second', now()) + interval '40 minutes',
  starts_at timestamptz,
  ends_at timestamptz,
  -- Kept from its end, since the visits that they count are deleted in time.
  figures jsonb,
  -- Money is owed back, or a dispute awaits an answer.
  needs_attention boolean not null default false,
  created_at timestamptz not null default clock_timestamp()
);

alter table public.promotions
  enable row level security;

alter table public.checkouts
  add column promotion_id uuid;

alter table public.checkouts
  alter column application_id drop not null;

create or replace function private.area_of(neighborhood_slug text, borough text, neighborhood text) returns text
language sql immutable as $$
  select coalesce(neighborhood_slug, borough || '/' || neighborhood)
$$;

create or replace function private.can_change_deposit(application public.applications) returns boolean
language sql stable as $$
  select application.status = 'awaiting_payment' and not exists (
    select from public.checkouts where application_id = application.id and state = 'processing'
  )
$$;

create or replace function private.daily_figures(
  listing uuid, first_day date, held_since timestamptz, for_desk boolean default false, until timestamptz default 'infinity'
) returns table (day date, views integer, saves integer, inquiries integer, tours integer, email_presses integer)
language plpgsql stable as $$
declare
  family constant uuid[] := private.with_duplicates(listing);
  since constant timestamptz := greatest(first_day::timestamp at time zone 'America/New_York', held_since);
begin
  return query
  select private.new_york_date(moment),
    (count(*) filter (where what = 'view'))::integer,
    (count(*) filter (where what = 'save'))::integer,
    (count(*) filter (where what in ('listing', 'tour', 'contact')))::integer,
    (count(*) filter (where what = 'tour'))::integer,
    (count(*) filter (where what = 'press'))::integer
  from (
    select 'view', min(viewed_at) from public.listing_views where listing_id = any (family) group by visit_id
    union all
    select 'save', min(saved_at) from public.listing_saves where listing_id = any (family) group by list_key
    union all
    select 'press', clicked_at from public.email_clicks where listing_id = any (family)
    union all
    select kind, created_at from public.inquiries
    where jsonb_path_query_array(listings, '$[*].id') ?| family::text[] and status <> 'spam'
      and exists (
        select from public.tenant_leads
        where inquiry_id = inquiries.id and verdict is distinct from 'disowned' and (
          for_desk or verdict is not null or predates_links
          or exists (select from public.lead_entries as entry where entry.inquiry_id = inquiries.id and entry.kind = 'forward' offset 0)
        )
        offset 0
      )
    -- Keeps the look-up by listing, where the planner would read all of the period's rows by their date.
    offset 0
  ) as happened (what, moment)
  where moment >= since and moment < until
  group by 1;
end
$$;

create or replace function private.end_promotion(promotion uuid, why text) returns boolean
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

create or replace function private.featured_sequence(filters jsonb, moment timestamptz, take integer, paid uuid[] default '{}') returns uuid[]
language plpgsql stable set plan_cache_mode = force_custom_plan as $$
declare
  only_featured constant jsonb := filters || '{"group": "featured"}';
  fresh_since constant date := private.new_york_date(moment) - 60;
  new_after constant date := private.new_york_date(moment - interval '48 hours');
  shuffle constant text := floor(extract(epoch from moment) / 600);
begin
  return array(
    with featured as (
      select id, sheet_order, date_listed,
        featured_level + coalesce(featured_level = 2 and date_listed >= fresh_since, false)::integer as priority
      from private.matching_listings(only_featured)
    ), fresh as (
      select id from featured where priority = 3 order by sheet_order, id limit 3
    ), newest as (
      select id from featured
      where sheet_order > 10 and date_listed > new_after and id not in (select id from fresh)
      order by date_listed desc, sheet_order, id limit 3
    ), tiers as (
      select *, case
        when id in (select id from fresh) then 1
        when sheet_order <= 10 then 2
        when id in (select id from newest) then 3
        else 4
      end as tier
      from featured
    )
    select id from tiers
    order by array_position(paid, id), tier,
      case when tier = 2 then priority end desc,
      case when tier = 3 then date_listed end desc,
      case when tier < 4 then sheet_order end,
      md5(id::text || shuffle)
    limit take
  );
end
$$;

create or replace function private.figures_between(listing uuid, since timestamptz, until timestamptz) returns jsonb
language sql stable as $$
  select jsonb_build_object(
    'views', coalesce(sum(views), 0), 'saves', coalesce(sum(saves), 0),
    'inquiries', coalesce(sum(inquiries), 0), 'tours', coalesce(sum(tours), 0)
  )
  from private.daily_figures(listing, private.new_york_date(since), since, until => until)
$$;

create or replace function private.first_matches(filters jsonb, candidates uuid[], is_paid boolean, take integer) returns uuid[]
language plpgsql stable set plan_cache_mode = force_generic_plan set enable_seqscan = off set jit = off as $$
begin
  return array(
    select candidate
    from (
      select candidate from unnest(candidates) as candidate order by md5(candidate::text || private.new_york_date(now())) offset 0
    ) as in_turn, lateral (
      select from private.matching_listings(filters) as listing
      where id = candidate and (not is_paid or (
        status <> 'leased'
        and private.area_of(neighborhood_slug, borough, neighborhood)
          = (select area from public.promotions where listing_id = candidate and state = 'running')
        and (not filters ? 'termMonths' or private.minimum_months(lease_term) is not null)
        and (not filters ? 'prefer' or search_text like all (private.search_patterns(filters ->> 'prefer')))
        and (not filters ? 'zonedFor' or private.zoning_verdict(building_id, filters ->> 'zonedFor') is distinct from 'not-allowed')
      ))
      offset 0
    ) as matched
    limit take
  );
end
$$;

create or replace function private.follow_checkout(promotion uuid, checkout_state text) returns void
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

create or replace function private.follow_correction() returns trigger
language plpgsql set search_path = '' as $$
begin
  if new.email = old.email and new.answers -> 'refundableDeposit' = old.answers -> 'refundableDeposit'
    and private.fees_of(new) = private.fees_of(old) then
    return null;
  end if;
  update public.checkouts set state = 'abandoned', check_at = null
  where application_id = new.id and state = 'opening';
  update public.checkouts set is_outdated = true, check_at = now()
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

create or replace function private.free_place(in_area text) returns smallint
language sql stable as $$
  select min(free)::smallint from generate_series(1, 2) as free
  where not exists (select from public.promotions where area = in_area and place = free and state in ('held', 'running'))
$$;

create or replace function private.in_group(ids uuid[], name text) returns uuid[]
language plpgsql stable set enable_seqscan = off as $$
begin
  return case when ids = '{}' then ids else array(
    select id from private.shown_listings() where id = any (ids) and home_group = name order by array_position(ids, id)
  ) end;
end
$$;

create or replace function private.is_owed_back(account uuid) returns boolean
language sql stable as $$
  select coalesce(sum(cents), 0) > 0 from public.ledger_entries where account_id = account and kind = 'owed_back'
$$;

create or replace function private.lines_paid_already(application uuid) returns text[]
language sql stable as $$
  select array(
    select distinct line from public.checkouts as paid, private.balances(paid.id)
    where application_id in (select private.same_applicant(application)) and held > owed_back
  )
$$;

create or replace function private.lock_checkout(checkout uuid) returns public.checkouts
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

create or replace function private.lock_promotions() returns void
language sql as $$
  select pg_advisory_xact_lock(hashtext('promotions'))
$$;

create or replace function private.mail_about_payment(payment public.checkouts, news text[], subject text) returns void
language plpgsql as $$
begin
  if payment.promotion_id is null then
    perform private.mail_about_application(payment.application_id, array(select 'application-' || unnest(news)), subject);
  else
    perform private.mail_about_promotion(payment.promotion_id, news, subject);
  end if;
end
$$;

create or replace function private.mail_about_promotion(promotion uuid, news text[], subject text default null) returns void
language sql as $$
  insert into public.jobs (kind, key, payload)
  select 'mail', concat_ws(':', 'promotion-' || item, promotion, subject, user_id),
    jsonb_build_object('template', 'promotion-' || item, 'promotionId', promotion, 'subjectId', subject, 'userId', user_id)
  from unnest(news) as item, lateral (
    select null::uuid as user_id where item in ('sold', 'refund-failed', 'disputed')
    union all
    select user_id from public.landlord_members join public.promotions using (landlord_id)
    where promotions.id = promotion and item not in ('sold', 'refund-failed', 'disputed')
  ) as readers
  on conflict (key) do nothing
$$;

create or replace function private.needs_answer(disputes jsonb) returns boolean
language sql immutable as $$
  select exists (select from jsonb_to_recordset(disputes) as dispute (status text) where status like '%needs_response')
$$;

create or replace function private.obstacle_to (
  listing uuid,
  landlord uuid,
  in_area text
)
  returns text
  language sql
  stable
  AS $function$
  select case
    when publication = 'merged' then 'merged'
    when status = 'leased' then 'leased'
    when is_public is not true then 'withdrawn'
    when (private.landlord_of(listing) = landlord) is not true then 'transferred'
    when (private.area_of(neighborhood_slug, borough, neighborhood) = in_area) is not true then 'moved'
  end
  from (select) as one left join private.shown_listings() on id = listing
$function$;

create or replace function private.order_of(filters jsonb, sort text, paid uuid[], pinned uuid[], out whole text, out indexed text)
language plpgsql immutable set search_path = '' as $$
declare
  leading_order constant text := case when filters ? 'group' then 'has_photo desc, ' else '' end
    || 'private.lead_rank(sheet_order, featured_level, reduced_rent)';
  following_order constant text := 'private.follow_rank(has_photo, featured_level, status), rent, id';
  plain_order constant text := case sort
    when 'price-asc' then 'rent'
    when 'price-desc' then 'rent desc nulls last'
    when 'size-asc' then 'square_feet'
    when 'size-desc' then 'square_feet desc nulls last'
    when 'rate-asc' then 'rent_per_sq_ft'
    when 'newest' then 'date_listed desc nulls last, submitted_at desc, sheet_order'
  end;
  -- What fits the tenant's words comes first: stated facts, a stated term, then the most words that were set aside.
  fit_order constant text := case when plain_order is null then concat(
    case when filters ? 'ranks' then private.fit_order(filters -> 'ranks', filters ->> 'zonedFor') end,
    case when filters ? 'termMonths' then 'private.minimum_months(lease_term) is null, ' end,
    (
      select string_agg(format('(search_text like %L)::integer', pattern), ' + ') || ' desc, '
      from unnest(private.search_patterns(filters ->> 'prefer')) as pattern where filters ? 'prefer'
    )
  ) else '' end;
begin
  whole := coalesce(plain_order || ', id', concat(
    case when paid <> '{}' then format('array_position(%L::uuid[], id), ', paid) end, fit_order, leading_order, ', ',
    case when pinned <> '{}' then format('id <> all (%L::uuid[]), ', pinned) end, following_order
  ));
  indexed := case when plain_order is null and fit_order = '' then leading_order || ', ' || following_order end;
end
$$;

create or replace function private.page_of_blocks(
  filters jsonb, sort text, skip integer, take integer, paid uuid[], pinned uuid[], out total integer, out page uuid[]
)
language plpgsql stable set plan_cache_mode = force_generic_plan as $$
declare
  -- Looking up this many takes less time than going through an index for a page of them.
  few constant integer := 500;
  found_ids uuid[] := '{}';
  left_over bigint;
  block_ids uuid[];
begin
  total := (select coalesce(sum(private.size_of(members)), 0) from private.matching_blocks(filters));
  if total > few or total <= skip or take <= 0 then
    page := private.page_of_listings(filters, sort, skip, take, total, paid, pinned);
    return;
  end if;

  for left_over, block_ids in select members, ids from private.matching_blocks(filters) loop
    while left_over <> 0 loop
      found_ids := array_append(found_ids, block_ids[private.first_of(left_over)]);
      left_over := left_over & (left_over - 1);
    end loop;
  end loop;
  -- The subquery hides the ids from the planner, which would weigh each one.
  execute format(
    'select array(select id from public.listings where id = any ((select $1)::uuid[]) order by %s offset $2 limit $3)',
    (private.order_of(filters, sort, paid, pinned)).whole
  ) into page using found_ids, skip, take;
end
$$;

create or replace function private.page_of_listings(
  filters jsonb, sort text, skip integer, take integer, total integer, paid uuid[], pinned uuid[]
) returns uuid[]
language plpgsql stable set search_path = '' as $$
declare
  -- Sorting this many takes less time than planning a way around it.
  few constant integer := 500;
  promoted constant uuid[] := paid || pinned;
  ordered record;
  candidates text := 'private.matching_listings($1)';
  page_order text;
  found_ids uuid[];
begin
  skip := greatest(skip, 0);
  -- Asking for no more than there are ends a scan at the last match.
  take := least(take, total - skip, 600);
  if take <= 0 then
    return '{}';
  end if;
  ordered := private.order_of(filters, sort, paid, pinned);
  page_order := ordered.whole;
  if ordered.indexed is not null and total > few then
    if promoted <> '{}' or exists (select from public.editions) then
      -- No index holds a promotion. It only moves a space up, so the page is among these two sets.
      candidates := format($sets$private.shown_listings() where id = any (
        array(select id from private.matching_listings($1) order by %s limit $2 + $3) || $4
      )$sets$, ordered.indexed);
    else
      page_order := ordered.indexed;
    end if;
  end if;
  execute format('select array(select id from %s order by %s offset $2 limit $3)', candidates, page_order)
  into found_ids using filters, skip::bigint, take, promoted;
  return found_ids;
end
$$;

create or replace function private.post_application(paid public.checkouts) returns void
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

create or replace function private.post_checkout(checkout uuid) returns void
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

create or replace function private.post_promotion(paid public.checkouts) returns void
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

create or replace function private.promoted_among(filters jsonb, paid_filters jsonb, out paid uuid[], out pinned uuid[])
language plpgsql stable as $$
declare
  places constant integer := 2;
  today constant date := private.new_york_date(now());
begin
  select array(select listing_id from public.promotions where state = 'running' and ends_at > now() and paid_filters is not null),
    array(select id from public.listings where pinned_until >= today)
  into paid, pinned;
  if paid <> '{}' then
    paid := private.first_matches(filters || paid_filters, paid, true, places);
  end if;
  if pinned <> '{}' then
    pinned := private.first_matches(filters, array(select unnest(pinned) except select unnest(paid)), false, places - cardinality(paid));
  end if;
end
$$;

create or replace function private.record_payment(checkout uuid, application uuid) returns void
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

create or replace function private.refund_repeat(checkout uuid) returns boolean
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

create or replace function private.refund_unused(promotion uuid, cents integer) returns void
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

create or replace function private.refuse_during_payment(application uuid) returns void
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

create or replace function private.returned_of(paid public.checkouts) returns jsonb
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

create or replace function public.assign_refund(checkout uuid, refund uuid, to_line text) returns void
language plpgsql set search_path = '' as $$
begin
  perform private.lock_checkout(checkout);
  update public.refunds set line = to_line where id = refund and checkout_id = checkout and reason = 'stripe';
  perform private.post_checkout(checkout);
end
$$;

create or replace function public.begin_checkout(application uuid) returns uuid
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

create or replace function public.begin_promotion(listing uuid, landlord uuid, terms jsonb) returns jsonb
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

create or replace function public.browse_listings(filters jsonb, group_sizes jsonb) returns json
language plpgsql stable security definer set search_path = '' as $$
declare
  total integer;
  totals jsonb;
  paid uuid[];
  pinned uuid[];
begin
  select * into paid, pinned from private.promoted_among(filters, '{}');
  execute $query$
    select coalesce(sum(spaces), 0), jsonb_object_agg(coalesce(home_group, ''), spaces)
    from (select home_group, count(*) as spaces from private.matching_listings($1) group by home_group) as counted
  $query$ into total, totals using filters;

  return json_build_object(
    'total', total,
    'activity', private.listings_json(
      case when total > 0 then private.recent_activity(filters, private.new_york_date(now())) end
    ),
    'groups', (
      select json_object_agg(name, json_build_object('total', spaces, 'promoted', paid || pinned, 'listings', private.listings_json(case
        when spaces = 0 then null
        when name = 'featured' then private.featured_sequence(filters, now(), least(size::integer, 100), paid)
        else private.page_of_listings(
          filters || jsonb_build_object('group', name), 'default', 0, size::integer, spaces,
          private.in_group(paid, name), private.in_group(pinned, name)
        )
      end)))
      from jsonb_each_text(group_sizes) as sizes (name, size), coalesce((totals ->> name)::integer, 0) as spaces
      where name in ('featured', 'available', 'coming-soon', 'pending', 'leased')
    )
  );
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
  perform private.post_checkout(id) from public.checkouts where application_id = application;
  perform private.mail_about_application(application, array['application-decision'], (seen_version + 1)::text);
end
$$;

create or replace function public.is_checkout_wanted(checkout uuid) returns boolean
language sql stable set search_path = '' as $$
  select not is_outdated and (
    exists (select from public.applications where id = application_id and status = 'awaiting_payment' and public.can_still_apply(id))
    or exists (select from public.promotions where id = promotion_id and state = 'held')
  )
  from public.checkouts where id = checkout
$$;

create or replace function public.promotion_figures(promotion uuid) returns jsonb
language sql stable set search_path = '' as $$
  select coalesce(figures, jsonb_build_object(
    'during', private.figures_between(listing_id, starts_at, until),
    'before', case when earlier >= greatest(
      coalesce((select submitted_at from private.shown_listings() where id = listing_id), 'infinity'),
      coalesce((select min(viewed_at) from public.listing_views), 'infinity'),
      private.held_since(listing_id, landlord_id)
    ) then private.figures_between(listing_id, earlier, starts_at) end
  ))
  from public.promotions, least(ends_at, now()) as until, lateral (select starts_at - (until - starts_at) as earlier) as mirrored
  where id = promotion and starts_at is not null
$$;

create or replace function public.promotion_offer(listing uuid, landlord uuid) returns jsonb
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

create or replace function public.queue_checkout_checks() returns void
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
  end
  where id = checkout;
end
$$;

create or replace function public.record_disputes(checkout uuid, seen jsonb, seen_at timestamptz) returns void
language plpgsql set search_path = '' as $$
declare
  known public.checkouts := private.lock_checkout(checkout);
begin
  if known.disputes_seen_at > seen_at then
    return;
  end if;
  update public.checkouts set disputes = seen, disputes_seen_at = seen_at where id = checkout;
  perform private.post_checkout(checkout);

  perform private.mail_about_payment(known, '{disputed}', id || ':' || status)
  from jsonb_to_recordset(seen) as dispute (id text, status text)
  where not known.disputes @> jsonb_build_array(to_jsonb(dispute));
end
$$;

create or replace function public.repeated_application(application uuid) returns uuid
language sql stable set search_path = '' as $$
  select other.id from public.applications as other
  join public.checkouts as paid on application_id = other.id, private.balances(paid.id)
  where other.id in (select private.same_applicant(application)) and held > owed_back and (line = 'fee' or paid.fee_cents = 0)
    and email = (select email from public.applications where id = application)
  order by other.created_at limit 1
$$;

create or replace function public.request_refund(checkout uuid, of_line text, seen_entries integer, is_outside boolean) returns uuid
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

create or replace function public.search_by_commute(filters jsonb, times jsonb, skip integer, take integer, paid_filters jsonb default null)
returns jsonb
language plpgsql stable security definer
set search_path = '' set plan_cache_mode = force_custom_plan as $$
declare
  page uuid[] := array(
    select id
    from private.matching_listings(filters)
    left join (
      select (item ->> 0)::float8 as map_latitude, (item ->> 1)::float8 as map_longitude,
        (item -> 2)::integer as average, (item -> 3)::integer as longest
      from jsonb_array_elements(times) as item
    ) as timed using (map_latitude, map_longitude)
    order by average, longest, is_approximate, rent, id
    offset greatest(skip, 0) limit least(greatest(take, 0), 600)
  );
begin
  return jsonb_build_object(
    'total', (select count(*) from private.matching_listings(filters)),
    'promoted', (select paid || pinned from private.promoted_among(filters, paid_filters)),
    'listings', private.listings_json(page)
  );
end
$$;

create or replace function public.search_listings(
  filters jsonb, sort text, skip integer, take integer, kept_version text default null, paid_filters jsonb default null
) returns json
language plpgsql stable security definer set search_path = '' as $$
declare
  -- About 2,000 listings. Sorting all that match then takes less time than planning a second query.
  is_small constant boolean := pg_relation_size('public.listings') < 4000000;
  version constant text := case when kept_version is not null then private.catalogue_version() end;
  paid uuid[] := '{}';
  pinned uuid[] := '{}';
  total integer;
  page uuid[];
begin
  skip := least(greatest(skip, 0), 1000000000);
  take := least(take, 600);
  if take > 0 then
    select * into paid, pinned from private.promoted_among(filters, paid_filters);
  end if;
  if private.can_use_blocks(filters) then
    select * into total, page from private.page_of_blocks(filters, sort, skip, take, paid, pinned);
  elsif is_small and private.blocks_rule_out(filters) then
    total := 0;
  -- Text and stated amenities are checked in the rows themselves, which one pass can both count and sort.
  elsif take > 0 and (filters ?| '{q, allAmenities}' or is_small) then
    execute format(
      'select coalesce(max(total), 0), array_agg(id) from (
        select id, count(*) over () as total from private.matching_listings($1) order by %s limit $2 + $3
      ) as first_ones',
      (private.order_of(filters, sort, paid, pinned)).whole
    ) into total, page using filters, skip, take;
    page := page[skip + 1 :];
  else
    execute 'select count(*) from private.matching_listings($1)' into total using filters;
    page := private.page_of_listings(filters, sort, skip, take, total, paid, pinned);
  end if;

  if version = kept_version then
    return json_build_object('total', total, 'version', version, 'promoted', paid || pinned, 'ids', coalesce(page, '{}'));
  end if;
  return json_build_object('total', total, 'version', version, 'promoted', paid || pinned, 'listings', private.listings_json(page));
end
$$;

create or replace function public.stop_promotion(promotion uuid) returns boolean
language sql set search_path = '' as $$
  select private.lock_promotions();
  select private.end_promotion(promotion, 'stopped');
$$;

create or replace function public.submit_application(form jsonb, document_ids uuid[], listing uuid default null) returns jsonb
language plpgsql set search_path = '' as $$
#variable_conflict use_variable
declare
  sent public.applications := jsonb_populate_record(null::public.applications, form);
  shown constant jsonb := form -> 'shown_fees';
  stored public.applications;
  copy jsonb := private.copy_listings(array[listing]) -> 0;
begin
  perform pg_advisory_xact_lock(hashtext('application'), hashtext(sent.idempotency_key::text));
  select * into stored from public.applications where idempotency_key = sent.idempotency_key for update;

  if found and (shown is null or shown = private.fees_of(stored) or not private.can_change_deposit(stored)) then
    sent.fee_cents := stored.fee_cents;
    sent.deposit_cents := stored.deposit_cents;
  elsif shown <> private.fees_of(sent) and sent.status = 'awaiting_payment' then
    raise sqlstate 'PT409' using message = 'The fees changed while you were applying', hint = 'shownFees';
  end if;

  if found then
    if stored.decided_at is not null or stored.purged_at is not null or stored.created_at < now() - interval '1 day'
      -- A listing that was merged into another is stored as that other.
      or ((stored.listing ->> 'id')::uuid is distinct from listing
        and (stored.listing ->> 'id' = copy ->> 'id') is not true) then
      raise sqlstate 'PT409' using message = 'We already have this application, and it can no longer be changed here';
    end if;
    -- What Stripe has charged stands.
    if not private.can_change_deposit(stored)
      and exists (select from public.checkouts where application_id = stored.id) then
      sent.answers := sent.answers || jsonb_build_object('refundableDeposit', stored.answers -> 'refundableDeposit');
    end if;
    update public.applications set answers = sent.answers, identity_fields = sent.identity_fields,
      fee_cents = sent.fee_cents, deposit_cents = sent.deposit_cents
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
    insert into public.applications (
      status, is_test, brand, listing, answers, identity_fields, idempotency_key, fee_cents, deposit_cents
    ) values (
      sent.status, sent.is_test, sent.brand, copy, sent.answers, sent.identity_fields, sent.idempotency_key,
      sent.fee_cents, sent.deposit_cents
    ) returning * into stored;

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
    'id', stored.id, 'status', stored.status, 'fees', private.fees_of(stored),
    'refundableDeposit', stored.answers -> 'refundableDeposit'
  );
end
$$;

create or replace function public.tend_promotions() returns void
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

alter table public.checkouts
  add constraint checkouts_promotion_id_key unique (promotion_id);

alter table public.checkouts
  add constraint pays_for_one_thing check (num_nonnulls(application_id, promotion_id) = 1);

alter table public.ledger_entries
  add constraint ledger_entries_line_check check (line = ANY (ARRAY['fee'::text, 'deposit'::text, 'promotion'::text]));

alter table public.checkouts
  add constraint checkouts_promotion_id_fkey foreign key (promotion_id) references public.promotions(id);

alter table public.refunds
  add constraint refunds_line_check check (line = ANY (ARRAY['fee'::text, 'deposit'::text, 'promotion'::text]));

alter table public.refunds
  add constraint refunds_reason_check
    check
    (reason = ANY (ARRAY['fee'::text, 'deposit'::text, 'promotion'::text, 'duplicate'::text, 'unused'::text,
    'stripe'::text, 'outside'::text]));

create unique index one_promotion_in_a_place on public.promotions (area, place) where state in ('held', 'running');

create unique index one_promotion_of_a_space on public.promotions (listing_id) where state in ('held', 'running');

create index promotions_by_landlord on public.promotions (landlord_id, created_at desc);

create index promotions_running on public.promotions (ends_at) include (listing_id) where state = 'running';

create trigger bump_content_version after update of state on public.promotions
  for each row when ((old.state = 'running') <> (new.state = 'running'))
  execute function private.bump_content_version('listings');

create policy "admins read" on public.promotions for select to authenticated using ((select public.is_admin()));
revoke all on function private.area_of(text, text, text) from public;
grant execute on function private.area_of(text, text, text) to service_role;
revoke all
  on function private.daily_figures(uuid, date, timestamp with time zone, boolean, timestamp with time zone)
  from public;
grant execute
  on function private.daily_figures(uuid, date, timestamp with time zone, boolean, timestamp with time zone)
  to service_role;
revoke all on function private.end_promotion(uuid, text) from public;
grant execute on function private.end_promotion(uuid, text) to service_role;
revoke all on function private.featured_sequence(jsonb, timestamp with time zone, integer, uuid[]) from public;
grant execute
  on function private.featured_sequence(jsonb, timestamp with time zone, integer, uuid[])
  to service_role;
revoke all on function private.figures_between(uuid, timestamp with time zone, timestamp with time zone) from public;
grant execute
  on function private.figures_between(uuid, timestamp with time zone, timestamp with time zone)
  to service_role;
revoke all on function private.first_matches(jsonb, uuid[], boolean, integer) from public;
grant execute on function private.first_matches(jsonb, uuid[], boolean, integer) to service_role;
revoke all on function private.follow_checkout(uuid, text) from public;
grant execute on function private.follow_checkout(uuid, text) to service_role;
revoke all on function private.free_place(text) from public;
grant execute on function private.free_place(text) to service_role;
revoke all on function private.in_group(uuid[], text) from public;
grant execute on function private.in_group(uuid[], text) to service_role;
revoke all on function private.is_owed_back(uuid) from public;
grant execute on function private.is_owed_back(uuid) to service_role;
revoke all on function private.lock_promotions() from public;
grant execute on function private.lock_promotions() to service_role;
revoke all on function private.mail_about_payment(public.checkouts, text[], text) from public;
grant execute on function private.mail_about_payment(public.checkouts, text[], text) to service_role;
revoke all on function private.mail_about_promotion(uuid, text[], text) from public;
grant execute on function private.mail_about_promotion(uuid, text[], text) to service_role;
revoke all on function private.needs_answer(jsonb) from public;
grant execute on function private.needs_answer(jsonb) to service_role;
revoke all on function private.obstacle_to(uuid, uuid, text) from public;
grant execute on function private.obstacle_to(uuid, uuid, text) to service_role;
revoke all on function private.order_of(jsonb, text, uuid[], uuid[]) from public;
grant execute on function private.order_of(jsonb, text, uuid[], uuid[]) to service_role;
revoke all on function private.page_of_blocks(jsonb, text, integer, integer, uuid[], uuid[]) from public;
grant execute on function private.page_of_blocks(jsonb, text, integer, integer, uuid[], uuid[]) to service_role;
revoke all on function private.page_of_listings(jsonb, text, integer, integer, integer, uuid[], uuid[]) from public;
grant execute
  on function private.page_of_listings(jsonb, text, integer, integer, integer, uuid[], uuid[])
  to service_role;
revoke all on function private.post_application(public.checkouts) from public;
grant execute on function private.post_application(public.checkouts) to service_role;
revoke all on function private.post_promotion(public.checkouts) from public;
grant execute on function private.post_promotion(public.checkouts) to service_role;
revoke all on function private.promoted_among(jsonb, jsonb) from public;
grant execute on function private.promoted_among(jsonb, jsonb) to service_role;
revoke all on function private.refund_unused(uuid, integer) from public;
grant execute on function private.refund_unused(uuid, integer) to service_role;
revoke all on function private.returned_of(public.checkouts) from public;
grant execute on function private.returned_of(public.checkouts) to service_role;
revoke all on function public.begin_promotion(uuid, uuid, jsonb) from public;
grant execute on function public.begin_promotion(uuid, uuid, jsonb) to service_role;
revoke all on function public.is_checkout_wanted(uuid) from public;
grant execute on function public.is_checkout_wanted(uuid) to service_role;
revoke all on function public.promotion_figures(uuid) from public;
grant execute on function public.promotion_figures(uuid) to service_role;
revoke all on function public.promotion_offer(uuid, uuid) from public;
grant execute on function public.promotion_offer(uuid, uuid) to service_role;
revoke all on function public.search_by_commute(jsonb, jsonb, integer, integer, jsonb) from public;
grant execute
  on function public.search_by_commute(jsonb, jsonb, integer, integer, jsonb)
  to anon, authenticated, service_role;
revoke all on function public.search_listings(jsonb, text, integer, integer, text, jsonb) from public;
grant execute
  on function public.search_listings(jsonb, text, integer, integer, text, jsonb)
  to anon, authenticated, service_role;
revoke all on function public.stop_promotion(uuid) from public;
grant execute on function public.stop_promotion(uuid) to service_role;
revoke all on function public.tend_promotions() from public;
grant execute on function public.tend_promotions() to service_role;
grant select on table public.promotions to authenticated;
grant all on table public.promotions to service_role;

create or replace function private.refund_unplaced(checkout uuid) returns void
language sql as $$
  select private.refund_unused(promotion_id, cents)
  from public.checkouts join public.promotions on promotions.id = promotion_id
  where checkouts.id = checkout and promotions.state = 'unplaced'
$$;
revoke all on function private.refund_unplaced(uuid) from public;
grant execute on function private.refund_unplaced(uuid) to service_role;
