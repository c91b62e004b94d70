-- Tenants and landlords reach these tables only through functions, which leave out what is not theirs to see.

-- A tenant is an address. Whoever reads its mail holds its links.
create table public.tenants (
  id uuid primary key default gen_random_uuid(),
  email text not null unique check (email = lower(email)),
  -- A link names this number, so raising it ends them all.
  link_round integer not null default 1,
  is_sample boolean not null default false,
  created_at timestamptz not null default now()
);
alter table public.tenants enable row level security;
grant select on public.tenants to authenticated;
grant all on public.tenants to service_role;
create policy "admins read" on public.tenants for select to authenticated using ((select public.is_admin()));

-- Anyone can type any address, so each lead is unproven until the address's owner or the desk vouches for it.
create table public.tenant_leads (
  inquiry_id uuid primary key references public.inquiries on delete cascade,
  tenant_id uuid not null references public.tenants on delete cascade,
  verdict text check (verdict in ('tenant', 'desk', 'disowned')),
  decided_at timestamptz,
  -- Its tenant was never asked to confirm it.
  predates_links boolean not null default false
);
create index tenant_leads_tenant on public.tenant_leads (tenant_id);
alter table public.tenant_leads enable row level security;
grant select on public.tenant_leads to authenticated;
grant all on public.tenant_leads to service_role;
create policy "admins read" on public.tenant_leads for select to authenticated using ((select public.is_admin()));

create table public.conversations (
  id uuid primary key default gen_random_uuid(),
  tenant_id uuid not null references public.tenants on delete cascade,
  -- A copy, as a lead has. Null for a message that is about no space.
  listing jsonb,
  listing_id uuid generated always as ((listing ->> 'id')::uuid) stored,
  brand text not null,
  -- Who answers. Null is the desk.
  landlord_id uuid references public.landlords on delete set null,
  handed_at timestamptz,
  -- The desk has been told of the present wait.
  is_overdue boolean not null default false,
  -- When its messages were last deleted for their age.
  purged_at timestamptz,
  created_at timestamptz not null default now(),

  -- private.restate derives the rest from the events.
  inquiry_id uuid,
  tenant_name text not null default '',
  -- Every lead in it is spam, or was disowned.
  is_void boolean not null default false,
  last_at timestamptz not null default now(),
  waiting_since timestamptz,
  has_messages boolean not null default false,
  stage text not null default 'inquired' check (stage in ('inquired', 'talking', 'touring', 'offer', 'agreed', 'signed', 'lost')),
  -- Null until the stage first changes.
  stage_at timestamptz,
  -- The first answer. It outlives the messages.
  talked_at timestamptz,
  -- The same as its landlord sees it. All are null until a lead in it is vouched for.
  shown_to uuid,
  shown_at timestamptz,
  shown_waiting_since timestamptz
);
create index conversations_of_tenant on public.conversations (tenant_id, listing_id);
create index conversations_handed on public.conversations (landlord_id, listing_id) where landlord_id is not null;
create index conversations_of_listing on public.conversations (listing_id);
create index conversations_waiting on public.conversations (waiting_since, id) where waiting_since is not null;
create index conversations_quiet on public.conversations (last_at) where has_messages;
create index conversations_shown on public.conversations (shown_to, shown_at desc, id) where shown_to is not null;
create index conversations_shown_waiting on public.conversations (shown_to, shown_waiting_since, id)
  where shown_waiting_since is not null;
alter table public.conversations enable row level security;
grant select on public.conversations to authenticated;
grant all on public.conversations to service_role;
create policy "admins read" on public.conversations for select to authenticated using ((select public.is_admin()));

create table public.conversation_events (
  id uuid primary key default gen_random_uuid(),
  conversation_id uuid not null references public.conversations on delete cascade,
  position integer not null,
  kind text not null check (kind in (
    'inquiry', 'message', 'handed', 'returned', 'tour-booked', 'tour-moved', 'tour-cancelled', 'offer', 'offer-accepted',
    'offer-declined', 'offer-withdrawn', 'offer-expired', 'fell-through', 'signed', 'signed-undone', 'space-taken', 'space-freed',
    'applied', 'consent-given', 'consent-withdrawn'
  )),
  side text not null check (side in ('tenant', 'desk', 'landlord')),
  -- The admin's or the member's address, which only their own side and the desk see.
  author text,
  -- For `handed`, the landlord's name. An inquiry's words stay in its lead.
  body text not null default '',
  -- What a step is about, such as its tour or offer.
  details jsonb not null default '{}',
  inquiry_id uuid references public.tenant_leads on delete cascade,
  created_at timestamptz not null default clock_timestamp(),
  -- The one landlord who may read a message. It has no foreign key, so it never passes to another.
  landlord_id uuid,
  awaits_answer boolean not null default false,
  unique (conversation_id, position),
  check ((kind = 'inquiry') = (inquiry_id is not null))
);
create index conversation_events_of_lead on public.conversation_events (inquiry_id) where inquiry_id is not null;
alter table public.conversation_events enable row level security;
grant select on public.conversation_events to authenticated;
grant all on public.conversation_events to service_role;
create policy "admins read" on public.conversation_events for select to authenticated using ((select public.is_admin()));

create function private.refuse_event_edit() returns trigger
language plpgsql set search_path = '' as $$
begin
  -- Erasing a person blanks their address in other people's conversations.
  if current_setting('people.is_erasing', true) = 'on' then
    return new;
  end if;
  raise exception 'What was said in a conversation is never edited.';
end
$$;
create trigger never_edited before update of conversation_id, position, kind, side, author, body, details, inquiry_id
  on public.conversation_events for each row execute function private.refuse_event_edit();

-- The row comes before its file and outlives its message, so that the sweep finds every file that nothing names.
create table public.message_attachments (
  id uuid primary key default gen_random_uuid(),
  event_id uuid references public.conversation_events on delete set null,
  name text not null,
  content_type text not null,
  size integer not null,
  key_id text not null,
  created_at timestamptz not null default clock_timestamp()
);
create index message_attachments_event on public.message_attachments (event_id);
alter table public.message_attachments enable row level security;
grant select on public.message_attachments to authenticated;
grant all on public.message_attachments to service_role;
create policy "admins read" on public.message_attachments for select to authenticated using ((select public.is_admin()));

-- Landlords who answer each new conversation about their spaces.
create table public.handed_landlords (
  landlord_id uuid primary key references public.landlords on delete cascade,
  handed_at timestamptz not null default now()
);
alter table public.handed_landlords enable row level security;
grant select on public.handed_landlords to authenticated;
grant all on public.handed_landlords to service_role;
create policy "admins read" on public.handed_landlords for select to authenticated using ((select public.is_admin()));

-- When a conversation first waited for a landlord, and their first answer. It outlives the messages.
create table public.first_replies (
  landlord_id uuid not null references public.landlords on delete cascade,
  conversation_id uuid not null references public.conversations on delete cascade,
  asked_at timestamptz not null,
  replied_at timestamptz,
  primary key (landlord_id, conversation_id)
);
create index first_replies_conversation on public.first_replies (conversation_id);
alter table public.first_replies enable row level security;
grant select on public.first_replies to authenticated;
grant all on public.first_replies to service_role;
create policy "admins read" on public.first_replies for select to authenticated using ((select public.is_admin()));

create function private.reply_minutes(landlord uuid) returns table (asked_at timestamptz, minutes numeric)
language sql stable as $$
  select asked_at, extract(epoch from replied_at - asked_at) / 60
  from public.first_replies join public.conversations on id = conversation_id
  where first_replies.landlord_id = landlord and not is_void
$$;
