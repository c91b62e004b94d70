-- When a list first took a space. saved_listings cannot tell, since it forgets a space that is removed.
create table public.listing_saves (
  listing_id uuid not null references public.listings on delete cascade,
  list_key text not null,
  saved_at timestamptz not null default now(),
  primary key (listing_id, list_key)
);
create index listing_saves_age on public.listing_saves (saved_at);
alter table public.listing_saves enable row level security;
grant all on public.listing_saves to service_role;
create policy "server only" on public.listing_saves for all to service_role using (true);

create function private.count_saves() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  insert into public.listing_saves (listing_id, list_key, saved_at) select listing_id, list_key, updated_at from added
  on conflict do nothing;
  return null;
end
$$;
create trigger count_saves after insert on public.saved_listings
  referencing new table as added
  for each statement execute function private.count_saves();

create index inquiries_by_listing on public.inquiries using gin (jsonb_path_query_array(listings, '$[*].id'))
  with (fastupdate = off);

-- The one definition of a space's figures, by day in New York, with those of its duplicates. A day with none has no row.
-- Anyone can send the form, so only the desk counts a lead that nobody has vouched for.
create function private.daily_figures(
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

-- Null unless the site's record of views is shorter than the period.
create function private.views_begin_on(first_day date) returns date
language sql stable as $$
  select day from private.new_york_date(coalesce((select min(viewed_at) from public.listing_views), now())) as day
  where day > first_day
$$;

-- The desk sees all that happened, and a landlord what has since the space became theirs. An admin may be a member
-- too, and `as_member` then gives them the landlord's view.
create function public.listing_figures(listing uuid, first_day date, as_member boolean default false) returns jsonb
language plpgsql stable security definer set search_path = '' as $$
declare
  for_desk constant boolean := not as_member and public.is_admin();
  since timestamptz;
begin
  if for_desk is not true then
    if (private.landlord_of(listing) = public.my_landlord()) is not true then
      raise sqlstate 'PT404' using message = 'There is no such listing.';
    end if;
    since := private.held_since(listing, public.my_landlord());
  end if;
  return jsonb_build_object(
    'listing', private.listings_json(array[listing]) -> 0,
    'heldSince', since,
    'viewsBeginOn', private.views_begin_on(first_day),
    'days', (select coalesce(jsonb_agg(figures order by day), '[]') from private.daily_figures(listing, first_day, since, for_desk) as figures)
  );
end
$$;
grant execute on function public.listing_figures to authenticated;
