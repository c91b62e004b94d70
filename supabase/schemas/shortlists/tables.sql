-- A team's list is its own: only the server reads these tables, for someone who holds a link.

create table public.shortlists (
  id uuid primary key default gen_random_uuid(),
  title text not null,
  -- A link names its round, so raising that ends it.
  owner_round integer not null default 1,
  editor_round integer not null default 1,
  viewer_round integer not null default 1,
  has_editor_link boolean not null default true,
  has_viewer_link boolean not null default false,
  -- A repeated request finds the list that it made.
  request_key text unique,
  changed_at timestamptz not null default clock_timestamp(),
  created_at timestamptz not null default now()
);
create index shortlists_age on public.shortlists (changed_at);
alter table public.shortlists enable row level security;
grant all on public.shortlists to service_role;
create policy "server only" on public.shortlists for all to service_role using (true);

create table public.shortlist_people (
  id uuid primary key default gen_random_uuid(),
  shortlist_id uuid not null references public.shortlists on delete cascade,
  name text not null,
  -- The id of a home, as lib/domain/transit gives it. Pages show the minutes from it, and never the place.
  home text,
  joined_at timestamptz not null default clock_timestamp()
);
create unique index shortlist_people_name on public.shortlist_people (shortlist_id, lower(name));
alter table public.shortlist_people enable row level security;
grant all on public.shortlist_people to service_role;
create policy "server only" on public.shortlist_people for all to service_role using (true);

create table public.shortlist_browsers (
  shortlist_id uuid not null references public.shortlists on delete cascade,
  -- The same key as its My List has.
  list_key text not null,
  person_id uuid references public.shortlist_people on delete set null,
  is_owner boolean not null default false,
  -- Of the team's link that it last came by.
  editor_round integer not null,
  -- What it saves to My List joins this shortlist.
  is_collecting boolean not null default false,
  primary key (shortlist_id, list_key)
);
create index shortlist_browsers_key on public.shortlist_browsers (list_key);
create index shortlist_browsers_person on public.shortlist_browsers (person_id);
alter table public.shortlist_browsers enable row level security;
grant all on public.shortlist_browsers to service_role;
create policy "server only" on public.shortlist_browsers for all to service_role using (true);

create table public.shortlist_spaces (
  id uuid primary key default gen_random_uuid(),
  shortlist_id uuid not null references public.shortlists on delete cascade,
  -- A copy, so that a space that loses its page keeps its name beside the team's notes.
  listing jsonb not null,
  listing_id uuid not null generated always as ((listing ->> 'id')::uuid) stored,
  -- How far its history went. The rent of that time is read from there, with any later correction.
  last_event bigint,
  added_by uuid references public.shortlist_people on delete set null,
  added_at timestamptz not null default clock_timestamp(),
  -- It keeps what others wrote, and can be put back.
  is_removed boolean not null default false,
  unique (shortlist_id, listing_id)
);
create index shortlist_spaces_person on public.shortlist_spaces (added_by);
alter table public.shortlist_spaces enable row level security;
grant all on public.shortlist_spaces to service_role;
create policy "server only" on public.shortlist_spaces for all to service_role using (true);

create table public.shortlist_notes (
  id uuid primary key default gen_random_uuid(),
  space_id uuid not null references public.shortlist_spaces on delete cascade,
  person_id uuid references public.shortlist_people on delete set null,
  body text not null,
  created_at timestamptz not null default clock_timestamp()
);
create index shortlist_notes_space on public.shortlist_notes (space_id);
create index shortlist_notes_person on public.shortlist_notes (person_id);
alter table public.shortlist_notes enable row level security;
grant all on public.shortlist_notes to service_role;
create policy "server only" on public.shortlist_notes for all to service_role using (true);

-- The row comes before its files and outlives its space, so that the sweep finds every file that nothing names.
create table public.shortlist_photos (
  id uuid primary key default gen_random_uuid(),
  space_id uuid references public.shortlist_spaces on delete set null,
  person_id uuid references public.shortlist_people on delete set null,
  created_at timestamptz not null default clock_timestamp()
);
create index shortlist_photos_space on public.shortlist_photos (space_id);
create index shortlist_photos_person on public.shortlist_photos (person_id);
alter table public.shortlist_photos enable row level security;
grant all on public.shortlist_photos to service_role;
create policy "server only" on public.shortlist_photos for all to service_role using (true);

create table public.shortlist_votes (
  space_id uuid not null references public.shortlist_spaces on delete cascade,
  person_id uuid not null references public.shortlist_people on delete cascade,
  vote text not null check (vote in ('yes', 'maybe', 'no')),
  voted_at timestamptz not null default clock_timestamp(),
  primary key (space_id, person_id)
);
create index shortlist_votes_person on public.shortlist_votes (person_id);
alter table public.shortlist_votes enable row level security;
grant all on public.shortlist_votes to service_role;
create policy "server only" on public.shortlist_votes for all to service_role using (true);

-- The inquiries and tours that were sent from a list.
create table public.shortlist_leads (
  inquiry_id uuid primary key references public.inquiries on delete cascade,
  shortlist_id uuid not null references public.shortlists on delete cascade,
  person_id uuid references public.shortlist_people on delete set null
);
create index shortlist_leads_list on public.shortlist_leads (shortlist_id);
create index shortlist_leads_person on public.shortlist_leads (person_id);
alter table public.shortlist_leads enable row level security;
grant all on public.shortlist_leads to service_role;
create policy "server only" on public.shortlist_leads for all to service_role using (true);
