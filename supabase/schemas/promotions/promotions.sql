-- A landlord's order for one space and one period, with one checkout. Another try at paying is another order.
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
create unique index one_promotion_in_a_place on public.promotions (area, place) where state in ('held', 'running');
create unique index one_promotion_of_a_space on public.promotions (listing_id) where state in ('held', 'running');
create index promotions_running on public.promotions (ends_at) include (listing_id) where state = 'running';
create index promotions_by_landlord on public.promotions (landlord_id, created_at desc);
alter table public.promotions enable row level security;
grant select on public.promotions to authenticated;
grant all on public.promotions to service_role;
create policy "admins read" on public.promotions for select to authenticated using ((select public.is_admin()));
create trigger lock_catalogue before update of state on public.promotions
  for each statement execute function private.lock_before_writing();
create trigger bump_content_version after update of state on public.promotions
  for each row when ((old.state = 'running') <> (new.state = 'running'))
  execute function private.bump_content_version('listings');

-- Orders share places, so whatever changes one takes this first.
create function private.lock_promotions() returns void
language sql as $$
  select pg_advisory_xact_lock(hashtext('promotions'))
$$;

-- A neighborhood's page, with the smaller areas that roll up to it. One with no page is an area by itself.
create function private.area_of(neighborhood_slug text, borough text, neighborhood text) returns text
language sql immutable as $$
  select coalesce(neighborhood_slug, borough || '/' || neighborhood)
$$;

-- Why a space cannot be promoted for this landlord in this area, or null.
create function private.obstacle_to(listing uuid, landlord uuid, in_area text) returns text
language sql stable as $$
  select case
    when publication = 'merged' then 'merged'
    when status = 'leased' then 'leased'
    when is_public is not true then 'withdrawn'
    when (private.landlord_of(listing) = landlord) is not true then 'transferred'
    when (private.area_of(neighborhood_slug, borough, neighborhood) = in_area) is not true then 'moved'
  end
  from (select) as one left join private.shown_listings() on id = listing
$$;

create function private.free_place(in_area text) returns smallint
language sql stable as $$
  select min(free)::smallint from generate_series(1, 2) as free
  where not exists (select from public.promotions where area = in_area and place = free and state in ('held', 'running'))
$$;

-- News for the desk is one mail. Any other goes to each member.
create function private.mail_about_promotion(promotion uuid, news text[], subject text default null) returns void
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
