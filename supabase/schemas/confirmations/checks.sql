-- The last time that a person said whether a space is on the market. Imports never write here.
create table public.listing_confirmations (
  listing_id uuid primary key references public.listings on delete cascade,
  answer text not null check (answer in ('available', 'leased')),
  answered_by text not null check (answered_by in ('contact', 'team', 'landlord')),
  answered_at timestamptz not null default now(),
  -- What 'leased' replaced, so that a wrong press can be undone.
  status_before text
);
alter table public.listing_confirmations enable row level security;
grant select on public.listing_confirmations to authenticated;
grant all on public.listing_confirmations to service_role;
create policy "admins read" on public.listing_confirmations for select to authenticated using ((select public.is_admin()));
create trigger bump_content_version after insert or update or delete on public.listing_confirmations
  for each statement execute function private.bump_content_version('listings');

create table public.listing_reports (
  id uuid primary key default gen_random_uuid(),
  listing_id uuid not null references public.listings on delete cascade,
  -- Keeps one visit from counting twice.
  visit_id uuid,
  note text,
  reported_at timestamptz not null default now(),
  unique (listing_id, visit_id)
);
alter table public.listing_reports enable row level security;
grant select on public.listing_reports to authenticated;
grant all on public.listing_reports to service_role;
create policy "admins read" on public.listing_reports for select to authenticated using ((select public.is_admin()));

create function private.is_on_market(listing public.listings) returns boolean
language sql immutable as $$
  select listing.is_public and listing.status <> 'leased'
$$;

-- However a space leaves the market, its reports have been dealt with. An edition sees to that when it closes.
create function private.close_reports() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  delete from public.listing_reports where listing_id = new.id and not exists (select from public.editions where id = new.edition);
  return null;
end
$$;
create trigger close_reports after update on public.listings
  for each row when (old.is_public and old.status <> 'leased' and (not new.is_public or new.status = 'leased'))
  execute function private.close_reports();

create function public.listing_freshness(listing uuid) returns jsonb
language sql stable security definer set search_path = '' as $$
  select jsonb_build_object(
    'confirmedOn', private.new_york_date(answered_at),
    'confirmedBy', answered_by,
    'changedOn', private.new_york_date((select max(changed_at) from private.shown_source_rows() where listing_id = listing and is_listed))
  )
  from private.shown_listings()
  left join public.listing_confirmations on listing_id = id and answer = 'available' and answered_at >= claimed_at
  where id = listing and is_public
$$;
grant execute on function public.listing_freshness to anon, authenticated, service_role;

-- Passes over spaces that are off the market, and returns how many were not.
create function private.record_answer(listing_ids uuid[], given text, given_by text, member uuid default null) returns integer
language plpgsql set plan_cache_mode = force_custom_plan as $$
declare
  answered uuid[];
begin
  perform private.lock_catalogue();
  with recorded as (
    insert into public.listing_confirmations (listing_id, answer, answered_by, status_before)
    select id, given, given_by, status from public.listings where id = any (listing_ids) and private.is_on_market(listings)
    on conflict (listing_id) do update set
      (answer, answered_by, answered_at, status_before) = (given, given_by, now(), excluded.status_before)
    returning listing_id
  )
  select array_agg(listing_id) into answered from recorded;

  if given = 'leased' and answered is not null then
    perform public.override_listings(answered, '{"status": "leased", "status_note": null}', member => member);
  end if;
  return coalesce(cardinality(answered), 0);
end
$$;

-- Only the first open report of a space is mailed, so reports cannot flood the leasing desk.
create function public.report_listing(
  listing uuid, visitor text, hourly_limit integer, brand text, visit uuid default null, said text default null
) returns void
language plpgsql set search_path = '' as $$
declare
  is_first boolean;
begin
  perform pg_advisory_xact_lock(hashtext('report'), hashtext(listing::text));
  is_first := not exists (select from public.listing_reports where listing_id = listing);
  if not exists (select from private.shown_listings() as listings where id = listing and private.is_on_market(listings)) then
    raise sqlstate 'PT400' using message = 'This space is already off the market here. Thank you.', hint = 'listingId';
  end if;
  perform public.count_request('listing-report', visitor, hourly_limit, 3600);

  insert into public.listing_reports as earlier (listing_id, visit_id, note) values (listing, visit, said)
  on conflict (listing_id, visit_id) do update set note = coalesce(said, earlier.note), reported_at = now();

  if is_first then
    insert into public.jobs (kind, key, payload)
    values ('mail', 'listing-report:' || gen_random_uuid(), jsonb_build_object(
      'template', 'listing-report', 'brand', brand, 'note', said, 'listing', private.copy_listings(array[listing]) -> 0
    ));
  end if;
end
$$;
grant execute on function public.report_listing to service_role;

-- On the market, and neither confirmed nor changed by a source in that many days.
create function private.stale_listings(after_days integer) returns setof public.listings
language sql stable as $$
  select * from private.shown_listings() as listings
  where private.is_on_market(listings)
    and not exists (
      select from private.shown_source_rows()
      where listing_id = listings.id and is_listed and changed_at > now() - make_interval(days => after_days)
    )
    and not exists (
      select from public.listing_confirmations
      where listing_id = listings.id and answer = 'available' and answered_at > now() - make_interval(days => after_days)
    )
$$;

-- The spaces of one list: 'reported', 'stale', or 'all' that are on the market.
create function private.listings_to_check(list text, stale_days integer, source uuid, words text[])
returns table (id uuid, waiting_since timestamptz)
language sql stable as $$
  with listed as (
    select id, search_text, (select min(reported_at) from public.listing_reports where listing_id = listings.id) as since
    from private.shown_listings() as listings where list = 'reported' and id in (select listing_id from public.listing_reports)
    union all
    select id, search_text, updated_at from private.stale_listings(stale_days) where list = 'stale'
    union all
    select id, search_text, updated_at from private.shown_listings() as listings where list = 'all' and private.is_on_market(listings)
  )
  select id, since from listed
  where (words[1] is null or (search_text like words[1] and search_text like all (words)))
    and (source is null or id in (select listing_id from private.shown_source_rows() where source_id = source and is_listed))
$$;

create function public.listing_checks(
  list text, stale_days integer, skip integer, take integer, source uuid default null, query text default ''
) returns jsonb
language plpgsql stable security definer set search_path = '' set plan_cache_mode = force_custom_plan as $$
declare
  words text[] := array(select '% ' || word || '%' from unnest(private.search_words(query)) as word);
begin
  perform private.refuse_non_admin();
  return (
    with matches as materialized (select * from private.listings_to_check(list, stale_days, source, words))
    select jsonb_build_object(
      'total', (select count(*) from matches),
      'spaces', coalesce(jsonb_agg(jsonb_build_object(
        'id', id, 'slug', slug, 'address', address, 'unit', unit, 'floor', floor, 'isSample', is_sample,
        'status', status,
        'freshness', public.listing_freshness(id),
        'contact', (
          select jsonb_build_object('name', name, 'phone', phone, 'email', email)
          from private.shown_contact(listings.id)
        ),
        'reportCount', (select count(*) from public.listing_reports where listing_id = listings.id),
        'reports', (
          select coalesce(jsonb_agg(jsonb_build_object('id', latest.id, 'note', note, 'at', reported_at)), '[]')
          from (
            select * from public.listing_reports where listing_id = listings.id
            order by note is null, reported_at desc limit 5
          ) as latest
        )
      ) order by waiting_since, id), '[]')
    )
    from (select * from matches order by waiting_since, id offset skip limit take) as shown
    join private.shown_listings() as listings using (id)
  );
end
$$;
grant execute on function public.listing_checks to authenticated;

-- An admin's word on a space, which also closes its reports. With no answer they are only dismissed.
create function public.check_listing(listing uuid, given text default null) returns jsonb
language plpgsql set search_path = '' as $$
begin
  if given is not null and private.record_answer(array[listing], given, 'team') = 0 then
    raise sqlstate 'PT409' using message = 'This space has gone off the market since the page was loaded.';
  end if;
  delete from public.listing_reports where listing_id = listing;
  return (select jsonb_build_object('address', address, 'unit', unit, 'floor', floor) from public.listings where id = listing);
end
$$;
grant execute on function public.check_listing to service_role;

-- An admin's word that a whole source is current. A space that was reported needs an answer of its own.
create function public.confirm_source(source uuid) returns integer
language sql set search_path = '' set statement_timeout = '60s' as $$
  select private.record_answer(array(
    select listing_id from public.source_rows
    where source_id = source and is_listed and listing_id not in (select listing_id from public.listing_reports)
  ), 'available', 'team')
$$;
grant execute on function public.confirm_source to service_role;
