-- One numbered version of a conversation's terms. Whoever may read its event may read it.
create table public.offers (
  id uuid primary key default gen_random_uuid(),
  conversation_id uuid not null references public.conversations on delete cascade,
  event_id uuid not null references public.conversation_events on delete cascade,
  number integer not null,
  side text not null check (side in ('tenant', 'desk', 'landlord')),
  terms jsonb not null,
  -- The size, the asking rent and the tax zone at the time, so that its figures never change.
  space jsonb not null,
  -- Whose the space was. An offer does not pass to the next landlord.
  owner_id uuid,
  claimed_at timestamptz not null,
  state text not null default 'open' check (state in (
    'open', 'replaced', 'declined', 'withdrawn', 'expired', 'lapsed', 'accepted', 'fell-through', 'signed'
  )),
  -- Its last day, in New York.
  open_until date not null,
  created_at timestamptz not null default now(),

  accepted_on date,
  -- The names and the address that its letter has.
  parties jsonb,
  -- The listing that it made pending, and that listing's status and edits of its status before.
  held_listing_id uuid,
  held_from jsonb,
  signed_on date,
  tenant_consents boolean not null default false,
  host_consents boolean not null default false,
  -- Its row among the lease comparables.
  lease_key text,
  unique (conversation_id, number),
  check (state <> 'accepted' or held_listing_id is not null)
);
create index offers_event on public.offers (event_id);
create unique index offers_one_accepted on public.offers (held_listing_id) where state = 'accepted';
create unique index offers_one_live on public.offers (conversation_id) where state in ('open', 'accepted');
alter table public.offers enable row level security;
grant select on public.offers to authenticated;
grant all on public.offers to service_role;
create policy "admins read" on public.offers for select to authenticated using ((select public.is_admin()));

create trigger never_edited before update of conversation_id, number, side, terms, space
  on public.offers for each row execute function private.refuse_event_edit();

-- Counted from the events, which outlive the offers that are deleted for their age.
create function private.offers_made(conversation uuid) returns integer
language sql stable as $$
  select count(*)::integer from public.conversation_events where conversation_id = conversation and kind = 'offer'
$$;

create function private.is_for_rent(listing uuid) returns boolean
language sql stable as $$
  select exists (select from private.shown_listings() as listings where id = listing and private.is_on_market(listings))
$$;

create function private.has_accepted_offer(space_id uuid) returns boolean
language sql stable as $$
  select exists (
    select from public.offers join public.conversations on conversations.id = conversation_id
    where state = 'accepted' and space_id in (listing_id, held_listing_id)
  )
$$;

create function private.side_name(side text) returns text
language sql immutable as $$
  select case side when 'desk' then 'the leasing desk' else 'the ' || side end
$$;
