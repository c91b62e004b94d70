-- A landlord's change that waits for the desk, or that it has decided. Nothing here is public, and nothing here is in the catalogue.
create table public.listing_proposals (
  id uuid primary key default gen_random_uuid(),
  landlord_id uuid not null references public.landlords on delete cascade,
  -- Null for a new space, until it is approved.
  listing_id uuid references public.listings on delete cascade,
  is_new boolean not null default false,
  -- A new space's identity.
  space_key text,
  -- The form's inputs that it changes, and what each said when it was typed over.
  typed jsonb not null default '{}',
  replaced jsonb not null default '{}',
  -- The parts of the listing that it hands back to the sheet.
  released text[] not null default '{}',
  rent_change text not null default 'correction' check (rent_change in ('correction', 'price')),
  puts_back boolean not null default false,
  state text not null default 'waiting' check (state in ('waiting', 'approved', 'declined')),
  reason text,
  -- No reference, since a change outlives the account of whoever sent it.
  sent_by uuid not null,
  sent_at timestamptz not null default now(),
  decided_at timestamptz,
  version integer not null default 1
);
create unique index listing_proposals_waiting on public.listing_proposals (listing_id, landlord_id) where state = 'waiting';
create index listing_proposals_listing on public.listing_proposals (listing_id);
create index listing_proposals_landlord on public.listing_proposals (landlord_id, state, sent_at);
create index listing_proposals_state on public.listing_proposals (state, sent_at);
alter table public.listing_proposals enable row level security;
grant select on public.listing_proposals to authenticated;
grant all on public.listing_proposals to service_role;
create policy "admins read" on public.listing_proposals for select to authenticated using ((select public.is_admin()));
create policy "members read their own" on public.listing_proposals for select to authenticated
  using (landlord_id = (select public.my_landlord()));
create trigger next_version before update on public.listing_proposals for each row execute function private.next_version();

-- One mail in a clock hour at most. What arrives after that mail has gone is in the next hour's.
create function private.tell_desk_of_reviews() returns void
language sql as $$
  insert into public.jobs (kind, key, payload, run_at)
  select 'mail', mail.key, '{"template": "reviews-waiting"}', greatest(hour, now())
  from unnest(array[date_trunc('hour', now()), date_trunc('hour', now()) + interval '1 hour']) as hour,
    concat('reviews-waiting:', extract(epoch from hour)::bigint) as mail (key)
  where not exists (select from public.jobs where jobs.key = mail.key and (attempts > 0 or state <> 'waiting'))
    -- One that has not been tried yet, as while mail is not set up, will tell of this too.
    and not exists (
      select from public.jobs where kind = 'mail' and state = 'waiting' and attempts = 0 and jobs.key like 'reviews-waiting:%'
    )
  order by hour limit 1
  on conflict (key) do nothing
$$;

create function private.propose_return(landlord uuid, listing_ids uuid[], member uuid) returns void
language plpgsql as $$
begin
  perform private.refuse_taken_space(landlord, private.space_key_of(id), id) from unnest(listing_ids) as id;
  insert into public.listing_proposals as known (landlord_id, listing_id, puts_back, sent_by)
  select landlord, id, true, member from unnest(listing_ids) as id
  on conflict (listing_id, landlord_id) where state = 'waiting'
  do update set (puts_back, sent_by, sent_at) = (true, member, now()) where not known.puts_back;
  if found then
    perform private.tell_desk_of_reviews();
  end if;
end
$$;

-- Takes out of what waits for these listings whatever would put them on the market.
create function private.drop_proposed_returns(listing_ids uuid[], with_status boolean default false) returns void
language sql as $$
  update public.listing_proposals set
    puts_back = false,
    typed = case when with_status then typed - '{status, statusNote}'::text[] else typed end,
    released = case when with_status then array_remove(released, 'status') else released end
  where listing_id = any (listing_ids) and state <> 'approved'
    and (puts_back or with_status and (typed ? 'status' or 'status' = any (released)));
  delete from public.listing_proposals
  where listing_id = any (listing_ids) and state <> 'approved' and not puts_back and typed = '{}' and released = '{}';
$$;

-- Whoever takes a space off the market has the later word, so approving an older change cannot bring it back.
create function private.outdate_proposals() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  if exists (select from public.listing_proposals where listing_id = new.id) then
    perform private.drop_proposed_returns(array[new.id], with_status => new.status = 'leased' and old.status is distinct from 'leased');
  end if;
  return null;
end
$$;
create trigger outdate_proposals after update on public.listings
  for each row when (
    new.status = 'leased' and old.status is distinct from 'leased' or new.publication = 'withdrawn' and old.publication = 'published'
  )
  execute function private.outdate_proposals();

-- A page of changes in these states: a member's own, or for an admin everyone's unless `of_landlord` is given.
create function public.find_proposals(
  states text[], skip integer, take integer,
  as_member boolean default false, of_landlord uuid default null, of_listing uuid default null, wanted uuid default null
) returns jsonb
language plpgsql stable security definer set search_path = '' set plan_cache_mode = force_custom_plan as $$
declare
  reader constant uuid := private.managing_landlord(as_member);
  landlord constant uuid := coalesce(reader, of_landlord);
begin
  return (
    with matches as not materialized (
      select * from public.listing_proposals
      where state = any (states) and (landlord is null or landlord_id = landlord)
        and (of_listing is null or listing_id = of_listing) and (wanted is null or id = wanted)
    )
    select jsonb_build_object(
      'total', (select count(*) from matches),
      'proposals', coalesce(jsonb_agg(jsonb_build_object(
        'id', id, 'version', version, 'state', state, 'isNew', is_new, 'typed', typed, 'replaced', replaced, 'released', released,
        'rentChange', rent_change, 'putsBack', puts_back, 'reason', reason, 'sentAt', sent_at, 'decidedAt', decided_at,
        'sentBy', (select email from public.landlord_members as members where user_id = sent_by and members.landlord_id = page.landlord_id),
        'landlord', (select jsonb_build_object('id', id, 'name', name) from public.landlords where id = page.landlord_id),
        'listing', private.listing_to_edit(listing_id, reader),
        'pictures', (
          select coalesce(jsonb_object_agg(url, jsonb_build_object('photo', private.stored_photos(array[url]) -> 0, 'failure', null)), '{}')
          from string_to_table(concat_ws(E'\n', typed ->> 'images', typed ->> 'floorPlan'), E'\n') as url
        ),
        'formerListing', case when reader is null and is_new and state = 'waiting' then (
          select jsonb_build_object('id', id, 'landlord', (select name from public.landlords where id = private.landlord_of(same.id)))
          from public.listing_of_space(page.space_key) as same
        ) end
      ) order by decided_at desc nulls last, sent_at, id), '[]')
    )
    from (select * from matches order by decided_at desc nulls last, sent_at, id offset greatest(skip, 0) limit least(take, 50)) as page
  );
end
$$;
grant execute on function public.find_proposals to authenticated;

create function public.cancel_proposal(member uuid, proposal uuid, seen_version integer) returns void
language plpgsql security definer set search_path = '' as $$
declare
  landlord constant public.landlords := private.landlord_of_member(member);
begin
  delete from public.listing_proposals where id = proposal and landlord_id = landlord.id and version = seen_version and state <> 'approved';
  if not found then
    raise sqlstate 'PT409' using message = 'This change has since been decided, amended or cancelled. Reload the page.';
  end if;
end
$$;
grant execute on function public.cancel_proposal to service_role;
