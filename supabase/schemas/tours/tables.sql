-- A host is a landlord, by its id, or the desk. Everyone reaches these tables through the server's functions.
create function private.desk_host() returns uuid
language sql immutable as $$
  select '00000000-0000-0000-0000-000000000000'::uuid
$$;

create table public.tour_hosts (
  id uuid primary key,
  landlord_id uuid references public.landlords on delete cascade,
  -- Spans of {day, from, to}, with Monday as 1, as clocks in New York read.
  hours jsonb not null default '[]',
  days_off date[] not null default '{}',
  minutes integer not null default 30 check (minutes > 0),
  notice_hours integer not null default 4 check (notice_hours >= 0),
  travel_minutes integer not null default 30 check (travel_minutes >= 0),
  -- Made-up hours, which are offered for sample spaces alone.
  is_sample boolean not null default false,
  -- Counts saves of the hours.
  version integer not null default 0,
  check (id = coalesce(landlord_id, '00000000-0000-0000-0000-000000000000'))
);
alter table public.tour_hosts enable row level security;
grant all on public.tour_hosts to service_role;
create policy "server only" on public.tour_hosts for all to service_role using (true);

create table public.open_houses (
  id uuid primary key default gen_random_uuid(),
  host_id uuid not null references public.tour_hosts on delete cascade,
  listing_id uuid not null,
  building_id uuid not null,
  starts_at timestamptz not null,
  ends_at timestamptz not null,
  parties integer not null check (parties > 0),
  check (ends_at > starts_at)
);
create index open_houses_of_host on public.open_houses (host_id, ends_at);
alter table public.open_houses enable row level security;
grant all on public.open_houses to service_role;
create policy "server only" on public.open_houses for all to service_role using (true);

create table public.tours (
  -- Also its UID in calendars.
  id uuid primary key default gen_random_uuid(),
  conversation_id uuid not null references public.conversations on delete cascade,
  -- The lead that it was held for.
  inquiry_id uuid references public.tenant_leads on delete set null,
  host_id uuid not null,
  -- With the brand, what a cancellation needs once the conversation has been deleted.
  space jsonb not null,
  brand text not null,
  listing_id uuid not null,
  building_id uuid not null,
  starts_at timestamptz not null,
  ends_at timestamptz not null,
  open_house_id uuid references public.open_houses on delete set null,
  -- A party's number at an open house.
  seat integer,
  state text not null check (state in ('held', 'lapsed', 'booked', 'cancelled')),
  held_until timestamptz,
  -- A keyed hash of the visitor's address, kept while the hold lasts.
  held_by text,
  -- A sentence. Null for a hold that gave way to a later choice.
  ended_because text,
  sequence integer not null default 0,
  remind_at timestamptz,
  changed_at timestamptz not null default clock_timestamp(),
  check (ends_at > starts_at),
  -- Ranges alone, since comparing anything else here needs an extension. With no seat, a tour takes every seat.
  constraint tours_never_overlap exclude using gist (
    numrange(uuid_hash_extended(host_id, 0), uuid_hash_extended(host_id, 0), '[]') with &&,
    tstzrange(starts_at, ends_at) with &&,
    int4range(seat, seat, '[]') with &&
  ) where (state in ('held', 'booked'))
);
create index tours_of_conversation on public.tours (conversation_id);
create index tours_of_lead on public.tours (inquiry_id) where inquiry_id is not null;
create index tours_of_host on public.tours (host_id, ends_at);
create index tours_of_open_house on public.tours (open_house_id) where open_house_id is not null;
create index tours_coming on public.tours (starts_at) where state <> 'cancelled';
create index tours_held on public.tours (held_by) where state = 'held';
alter table public.tours enable row level security;
grant all on public.tours to service_role;
create policy "server only" on public.tours for all to service_role using (true);

-- One person's link to their host's calendar. It goes with their membership or their role.
create table public.tour_feeds (
  id uuid primary key default gen_random_uuid(),
  member_id uuid unique references public.landlord_members on delete cascade,
  admin_id uuid unique,
  role text not null default 'admin',
  foreign key (admin_id, role) references public.user_roles on delete cascade,
  check ((member_id is null) <> (admin_id is null))
);
alter table public.tour_feeds enable row level security;
grant all on public.tour_feeds to service_role;
create policy "server only" on public.tour_feeds for all to service_role using (true);
