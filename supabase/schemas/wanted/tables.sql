-- Landlords read these only through public.wanted_board, which leaves out who posted.

create table public.wanted_posts (
  id uuid primary key default gen_random_uuid(),
  tenant_id uuid not null references public.tenants on delete cascade,
  -- The key under which mail that this address has not answered is counted.
  inbox_key text not null,
  brand text not null,
  -- The search as an address has it, and as private.matching_listings reads it. It holds no typed words.
  search jsonb not null,
  filters jsonb not null,
  -- [{limit, patch}]. Each patch eases one limit of `filters`, and its nulls remove keys.
  easings jsonb not null,
  -- No rule can tell whether free text names its writer, so landlords see a note only once the desk has read it.
  note text,
  note_state text not null default 'waiting' check (note_state in ('waiting', 'shown', 'kept')),
  requested_at timestamptz not null default now(),
  -- Both are null until the address's owner confirms it.
  posted_at timestamptz,
  expires_at timestamptz,
  withdrawn_at timestamptz,
  removed_at timestamptz,
  -- The private.catalogue_stamp that its matches were found under.
  matched_stamp text,
  matched_at timestamptz,
  is_sample boolean not null default false
);
create index wanted_posts_tenant on public.wanted_posts (tenant_id);
create index wanted_posts_live on public.wanted_posts (expires_at) where withdrawn_at is null and removed_at is null;
create index wanted_posts_recent on public.wanted_posts (posted_at desc);
alter table public.wanted_posts enable row level security;
grant select on public.wanted_posts to authenticated;
grant all on public.wanted_posts to service_role;
create policy "admins read" on public.wanted_posts for select to authenticated using ((select public.is_admin()));

create function private.live_posts() returns setof public.wanted_posts
language sql stable as $$
  select * from public.wanted_posts where expires_at > now() and withdrawn_at is null and removed_at is null
$$;

-- Each landlord's closest few spaces for a post, as last found while it was up. Readers check them again, so they need no foreign keys, whose
-- locks would make an import wait.
create table public.wanted_matches (
  post_id uuid not null references public.wanted_posts on delete cascade,
  listing_id uuid not null,
  landlord_id uuid,
  -- The limit that it misses, or 'none', as of the listing's `updated_at`.
  missed text not null,
  listing_updated_at timestamptz not null,
  -- Its place among all of the post's matches.
  closeness integer not null,
  primary key (post_id, listing_id)
);
create index wanted_matches_landlord on public.wanted_matches (landlord_id, post_id);
alter table public.wanted_matches enable row level security;
grant all on public.wanted_matches to service_role;
create policy "server only" on public.wanted_matches for all to service_role using (true);

create table public.wanted_offers (
  id uuid primary key default gen_random_uuid(),
  post_id uuid not null references public.wanted_posts on delete cascade,
  listing_id uuid not null references public.listings on delete cascade,
  -- Null is the desk. The name and the address are copies, so the tenant reads what the desk passed.
  landlord_id uuid references public.landlords on delete cascade,
  sender text,
  space jsonb not null,
  message text not null,
  -- The tenant never sees one that is held for the desk, or that the desk refused.
  state text not null check (state in ('held', 'refused', 'open', 'declined', 'agreed', 'taken-back')),
  refusal text,
  -- The job that tells the tenant of it.
  mail_id uuid,
  conversation_id uuid references public.conversations on delete set null,
  created_at timestamptz not null default clock_timestamp(),
  unique (post_id, listing_id)
);
create index wanted_offers_listing on public.wanted_offers (listing_id);
create index wanted_offers_landlord on public.wanted_offers (landlord_id, post_id);
create index wanted_offers_held on public.wanted_offers (post_id) where state = 'held';
create index wanted_offers_mail on public.wanted_offers (mail_id);
create index wanted_offers_conversation on public.wanted_offers (conversation_id) where conversation_id is not null;
alter table public.wanted_offers enable row level security;
grant select on public.wanted_offers to authenticated;
grant all on public.wanted_offers to service_role;
create policy "admins read" on public.wanted_offers for select to authenticated using ((select public.is_admin()));

-- Posts that a landlord, or with null the desk, has set aside.
create table public.wanted_asides (
  post_id uuid not null references public.wanted_posts on delete cascade,
  landlord_id uuid references public.landlords on delete cascade,
  unique nulls not distinct (post_id, landlord_id)
);
create index wanted_asides_landlord on public.wanted_asides (landlord_id);
alter table public.wanted_asides enable row level security;
grant all on public.wanted_asides to service_role;
create policy "server only" on public.wanted_asides for all to service_role using (true);
