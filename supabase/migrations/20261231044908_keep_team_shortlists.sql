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

alter table public.shortlists
  enable row level security;

create or replace function private.collect_save() returns trigger
language plpgsql set search_path = '' as $$
begin
  perform public.add_to_shortlist(shortlist_id, array[new.listing_id], person_id)
  from public.shortlist_browsers as known join public.shortlists on id = shortlist_id
  where list_key = new.list_key and is_collecting and (is_owner or known.editor_round = shortlists.editor_round);
  return null;
exception when sqlstate 'PT409' or sqlstate 'PT404' then
  -- The save stands, and the shortlist's page offers it.
  return null;
end
$$;

create or replace function private.refuse_full_shortlist(list uuid) returns void
language plpgsql as $$
begin
  if (select count(*) from public.shortlist_spaces where shortlist_id = list and not is_removed) > 60 then
    raise sqlstate 'PT409' using message = 'A shortlist holds 60 spaces. Remove some first.';
  elsif (select count(*) from public.shortlist_spaces where shortlist_id = list) > 300 then
    raise sqlstate 'PT409' using message = 'This shortlist has had 300 spaces, counting those removed. Please start another.';
  end if;
end
$$;

create or replace function private.touch_shortlist(list uuid) returns public.shortlists
language plpgsql as $$
declare
  touched public.shortlists;
begin
  update public.shortlists set changed_at = clock_timestamp() where id = list returning * into touched;
  if not found then
    raise sqlstate 'PT404' using message = 'This shortlist has been deleted.';
  end if;
  return touched;
end
$$;

create or replace function private.touch_shortlist_space(list uuid, space uuid) returns uuid[]
language plpgsql as $$
declare
  listed uuid;
begin
  perform private.touch_shortlist(list);
  select listing_id into listed from public.shortlist_spaces where shortlist_id = list and id = space;
  if not found then
    raise sqlstate 'PT404' using message = 'That space is not on this shortlist.';
  end if;
  return array(
    select id from public.shortlist_spaces
    where shortlist_id = list and (id = space or listing_id = any (private.with_duplicates(private.kept_id(listed))))
  );
end
$$;

create or replace function public.add_shortlist_note(list uuid, space uuid, person uuid, words text, most integer) returns void
language plpgsql set search_path = '' as $$
begin
  perform private.touch_shortlist_space(list, space);
  -- A page without script posts its form again when it is reloaded.
  if exists (
    select from public.shortlist_notes
    where space_id = space and person_id = person and body = words and created_at > now() - interval '10 minutes'
  ) then
    return;
  elsif (
    select count(*) from public.shortlist_notes join public.shortlist_spaces as spaces on spaces.id = space_id
    where shortlist_id = list
  ) >= most then
    raise sqlstate 'PT409' using message = format('A shortlist holds %s notes. Delete some first.', most);
  end if;
  insert into public.shortlist_notes (space_id, person_id, body) values (space, person, words);
end
$$;

create or replace function public.add_shortlist_photo(list uuid, space uuid, person uuid, photo uuid, most integer) returns void
language plpgsql set search_path = '' as $$
begin
  perform private.touch_shortlist_space(list, space);
  if (
    select count(*) from public.shortlist_photos join public.shortlist_spaces as spaces on spaces.id = space_id
    where shortlist_id = list
  ) >= most then
    raise sqlstate 'PT409' using message = format('A shortlist holds %s photos. Delete some first.', most);
  end if;
  update public.shortlist_photos set space_id = space, person_id = person where id = photo;
end
$$;

create or replace function public.add_to_shortlist(list uuid, listing_ids uuid[], person uuid default null) returns integer
language plpgsql set search_path = '' as $$
declare
  copies constant jsonb := private.copy_listings(listing_ids);
  copy jsonb;
begin
  perform private.touch_shortlist(list);
  for copy in select jsonb_array_elements(copies) loop
    update public.shortlist_spaces set is_removed = false
    where shortlist_id = list and private.kept_id(listing_id) = (copy ->> 'id')::uuid;
    continue when found;
    insert into public.shortlist_spaces (shortlist_id, listing, last_event, added_by)
    select list, copy, max(id), person from private.shown_states() where listing_id = (copy ->> 'id')::uuid;
  end loop;
  perform private.refuse_full_shortlist(list);
  return jsonb_array_length(copies);
end
$$;

create or replace function public.clear_sample_data() returns boolean
language plpgsql set search_path = '' as $$
begin
  perform private.lock_catalogue();
  delete from public.sources where is_sample;
  if not found then
    return false;
  end if;
  delete from public.inquiries
  where id in (select inquiry_id from public.tenant_leads join public.tenants on tenants.id = tenant_id where is_sample);
  delete from public.shortlist_spaces where (listing ->> 'isSample')::boolean;
  delete from public.listings where is_sample;
  delete from public.buildings where is_sample;
  delete from public.permits where is_sample;
  delete from public.tax_lots where is_sample;
  delete from public.photos where is_sample;
  delete from public.market_rows where is_sample;
  delete from public.market_snapshots where is_sample;
  delete from public.signed_leases where is_sample;
  delete from public.tenants where is_sample;
  delete from public.artists where is_sample;
  delete from public.tour_hosts where is_sample and not exists (select from public.open_houses where host_id = tour_hosts.id);
  delete from public.landlords where is_sample;
  return true;
end
$$;

create or replace function public.create_shortlist(browser text, named text, listing_ids uuid[], request text default null) returns uuid
language plpgsql set search_path = '' as $$
declare
  list uuid;
begin
  insert into public.shortlists (title, request_key) values (named, request) on conflict (request_key) do nothing
  returning id into list;
  if not found then
    return (select id from public.shortlists where request_key = request);
  end if;
  insert into public.shortlist_browsers (shortlist_id, list_key, is_owner, editor_round) values (list, browser, true, 1);
  perform public.collect_for_shortlist(list, browser, true);
  perform public.add_to_shortlist(list, listing_ids);
  return list;
end
$$;

create or replace function public.delete_from_shortlist(list uuid, entry uuid, is_owner boolean, person uuid default null) returns void
language plpgsql set search_path = '' as $$
declare
  spaces constant uuid[] := array(select id from public.shortlist_spaces where shortlist_id = list);
begin
  perform private.touch_shortlist(list);
  if not is_owner and exists (
    select from (
      select id, space_id, person_id from public.shortlist_notes
      union all select id, space_id, person_id from public.shortlist_photos
    ) as entries
    where id = entry and space_id = any (spaces) and (person_id = person) is not true
  ) then
    raise sqlstate 'PT403' using message = 'Only whoever added this, or the list’s owner, can delete it.';
  end if;
  delete from public.shortlist_notes where id = entry and space_id = any (spaces);
  update public.shortlist_photos set space_id = null where id = entry and space_id = any (spaces);
end
$$;

create or replace function public.join_shortlist(
  list uuid, browser text, chosen text, is_returning boolean, as_owner boolean, most_people integer
) returns void
language plpgsql set search_path = '' as $$
declare
  joined constant public.shortlists := private.touch_shortlist(list);
  own uuid := (select person_id from public.shortlist_browsers where shortlist_id = list and list_key = browser);
  namesake constant uuid := (select id from public.shortlist_people where shortlist_id = list and lower(name) = lower(chosen));
begin
  if namesake is not null and namesake is distinct from own then
    if not is_returning then
      raise sqlstate 'PT409' using hint = 'name',
        message = 'Someone on this list has that name. Choose another, or tick the box if it is you.';
    end if;
    own := namesake;
  elsif own is not null then
    update public.shortlist_people set name = chosen where id = own;
  elsif (select count(*) from public.shortlist_people where shortlist_id = list) >= most_people then
    raise sqlstate 'PT409' using message = format('A shortlist holds %s people. Its owner can remove someone.', most_people);
  else
    insert into public.shortlist_people (shortlist_id, name) values (list, chosen) returning id into own;
  end if;
  insert into public.shortlist_browsers as known (shortlist_id, list_key, person_id, is_owner, editor_round)
  values (list, browser, own, as_owner, joined.editor_round)
  on conflict (shortlist_id, list_key) do update
    set person_id = own, is_owner = known.is_owner or as_owner, editor_round = excluded.editor_round;
end
$$;

create or replace function public.note_shortlist_leads(list uuid, lead_ids uuid[], person uuid default null) returns void
language plpgsql set search_path = '' as $$
begin
  perform private.touch_shortlist(list);
  insert into public.shortlist_leads (inquiry_id, shortlist_id, person_id)
  select id, list, person from public.inquiries where id = any (lead_ids) on conflict do nothing;
end
$$;

create or replace function public.remove_shortlist_person(list uuid, person uuid) returns void
language plpgsql set search_path = '' as $$
begin
  perform private.touch_shortlist(list);
  delete from public.shortlist_browsers where shortlist_id = list and person_id = person and not is_owner;
  delete from public.shortlist_people where shortlist_id = list and id = person;
end
$$;

create or replace function public.set_shortlist_home(list uuid, person uuid, place text default null) returns void
language plpgsql set search_path = '' as $$
begin
  perform private.touch_shortlist(list);
  update public.shortlist_people set home = place where shortlist_id = list and id = person;
end
$$;

create or replace function public.set_shortlist_link(list uuid, link text, is_on boolean, browser text) returns void
language plpgsql set search_path = '' as $$
begin
  perform private.touch_shortlist(list);
  update public.shortlists set
    owner_round = owner_round + (link = 'owner')::integer,
    editor_round = editor_round + (link = 'editor' and not is_on)::integer,
    viewer_round = viewer_round + (link = 'viewer' and not is_on)::integer,
    has_editor_link = case link when 'editor' then is_on else has_editor_link end,
    has_viewer_link = case link when 'viewer' then is_on else has_viewer_link end
  where id = list;
  if link = 'owner' then
    delete from public.shortlist_browsers where shortlist_id = list and is_owner and list_key <> browser;
  end if;
  insert into public.shortlist_browsers (shortlist_id, list_key, is_owner, editor_round) values (list, browser, true, 0)
  on conflict (shortlist_id, list_key) do update set is_owner = true;
end
$$;

create or replace function public.set_shortlist_space(list uuid, space uuid, removed boolean) returns void
language plpgsql set search_path = '' as $$
declare
  same constant uuid[] := private.touch_shortlist_space(list, space);
begin
  update public.shortlist_spaces set is_removed = removed where id = any (same);
  perform private.refuse_full_shortlist(list);
end
$$;

create or replace function public.vote_on_shortlist(list uuid, space uuid, person uuid, given text default null) returns void
language plpgsql set search_path = '' as $$
declare
  same constant uuid[] := private.touch_shortlist_space(list, space);
begin
  delete from public.shortlist_votes where space_id = any (same) and person_id = person;
  insert into public.shortlist_votes (space_id, person_id, vote) select space, person, given where given is not null;
end
$$;

create index shortlists_age on public.shortlists (changed_at);

create trigger collect_save after insert on public.saved_listings
  for each row execute function private.collect_save();

create policy "server only" on public.shortlists for all to service_role using (true);
revoke all on function private.collect_save() from public;
grant execute on function private.collect_save() to service_role;
revoke all on function private.refuse_full_shortlist(uuid) from public;
grant execute on function private.refuse_full_shortlist(uuid) to service_role;
revoke all on function private.touch_shortlist(uuid) from public;
grant execute on function private.touch_shortlist(uuid) to service_role;
revoke all on function private.touch_shortlist_space(uuid, uuid) from public;
grant execute on function private.touch_shortlist_space(uuid, uuid) to service_role;
revoke all on function public.add_shortlist_note(uuid, uuid, uuid, text, integer) from public;
grant execute on function public.add_shortlist_note(uuid, uuid, uuid, text, integer) to service_role;
revoke all on function public.add_shortlist_photo(uuid, uuid, uuid, uuid, integer) from public;
grant execute on function public.add_shortlist_photo(uuid, uuid, uuid, uuid, integer) to service_role;
revoke all on function public.add_to_shortlist(uuid, uuid[], uuid) from public;
grant execute on function public.add_to_shortlist(uuid, uuid[], uuid) to service_role;
revoke all on function public.create_shortlist(text, text, uuid[], text) from public;
grant execute on function public.create_shortlist(text, text, uuid[], text) to service_role;
revoke all on function public.delete_from_shortlist(uuid, uuid, boolean, uuid) from public;
grant execute on function public.delete_from_shortlist(uuid, uuid, boolean, uuid) to service_role;
revoke all on function public.join_shortlist(uuid, text, text, boolean, boolean, integer) from public;
grant execute on function public.join_shortlist(uuid, text, text, boolean, boolean, integer) to service_role;
revoke all on function public.note_shortlist_leads(uuid, uuid[], uuid) from public;
grant execute on function public.note_shortlist_leads(uuid, uuid[], uuid) to service_role;
revoke all on function public.remove_shortlist_person(uuid, uuid) from public;
grant execute on function public.remove_shortlist_person(uuid, uuid) to service_role;
revoke all on function public.set_shortlist_home(uuid, uuid, text) from public;
grant execute on function public.set_shortlist_home(uuid, uuid, text) to service_role;
revoke all on function public.set_shortlist_link(uuid, text, boolean, text) from public;
grant execute on function public.set_shortlist_link(uuid, text, boolean, text) to service_role;
revoke all on function public.set_shortlist_space(uuid, uuid, boolean) from public;
grant execute on function public.set_shortlist_space(uuid, uuid, boolean) to service_role;
revoke all on function public.vote_on_shortlist(uuid, uuid, uuid, text) from public;
grant execute on function public.vote_on_shortlist(uuid, uuid, uuid, text) to service_role;
grant all on table public.shortlists to service_role;

create table public.shortlist_people (
  id uuid primary key default gen_random_uuid(),
  shortlist_id uuid not null references public.shortlists on delete cascade,
  name text not null,
  -- The id of a station, a neighborhood or a ZIP code. Pages show the minutes from it, and never the place.
  home text,
  joined_at timestamptz not null default clock_timestamp()
);

alter table public.shortlist_people
  enable row level security;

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

alter table public.shortlist_spaces
  enable row level security;

create table public.shortlist_votes (
  space_id uuid not null references public.shortlist_spaces on delete cascade,
  person_id uuid not null references public.shortlist_people on delete cascade,
  vote text not null check (vote in ('yes', 'maybe', 'no')),
  voted_at timestamptz not null default clock_timestamp(),
  primary key (space_id, person_id)
);

alter table public.shortlist_votes
  enable row level security;

create or replace function private.rent_when_added(space public.shortlist_spaces, kept uuid) returns table (rent integer)
language sql stable as $$
  select rent from private.shown_events() as events
  where events.listing_id = kept and case
    when kept = space.listing_id then events.id <= space.last_event
    else occurred_on <= private.new_york_date(space.added_at)
  end
  order by occurred_on desc, events.id desc limit 1
$$;

create unique index shortlist_people_name on public.shortlist_people (shortlist_id, lower(name));

create index shortlist_spaces_person on public.shortlist_spaces (added_by);

create index shortlist_votes_person on public.shortlist_votes (person_id);

create policy "server only" on public.shortlist_people for all to service_role using (true);

create policy "server only" on public.shortlist_spaces for all to service_role using (true);

create policy "server only" on public.shortlist_votes for all to service_role using (true);
revoke all on function private.rent_when_added(public.shortlist_spaces, uuid) from public;
grant execute on function private.rent_when_added(public.shortlist_spaces, uuid) to service_role;
grant all on table public.shortlist_people to service_role;
grant all on table public.shortlist_spaces to service_role;
grant all on table public.shortlist_votes to service_role;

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

alter table public.shortlist_browsers
  enable row level security;

create table public.shortlist_leads (
  inquiry_id uuid primary key references public.inquiries on delete cascade,
  shortlist_id uuid not null references public.shortlists on delete cascade,
  person_id uuid references public.shortlist_people on delete set null
);

alter table public.shortlist_leads
  enable row level security;

create table public.shortlist_notes (
  id uuid primary key default gen_random_uuid(),
  space_id uuid not null references public.shortlist_spaces on delete cascade,
  person_id uuid references public.shortlist_people on delete set null,
  body text not null,
  created_at timestamptz not null default clock_timestamp()
);

alter table public.shortlist_notes
  enable row level security;

create table public.shortlist_photos (
  id uuid primary key default gen_random_uuid(),
  space_id uuid references public.shortlist_spaces on delete set null,
  person_id uuid references public.shortlist_people on delete set null,
  created_at timestamptz not null default clock_timestamp()
);

alter table public.shortlist_photos
  enable row level security;

create or replace function private.shortlist_conversations(list uuid)
returns table (conversation_id uuid, person_id uuid, is_open boolean)
language sql stable as $$
  select events.conversation_id, (array_agg(sent.person_id order by events.position))[1],
    bool_or(verdict = 'tenant') is true or not exists (
      select from public.conversation_events as other
      where other.conversation_id = events.conversation_id and other.inquiry_id is not null
        and other.inquiry_id not in (select inquiry_id from public.shortlist_leads where shortlist_id = list)
    )
  from public.shortlist_leads as sent
  join public.tenant_leads using (inquiry_id)
  join public.conversation_events as events using (inquiry_id)
  where shortlist_id = list and verdict is distinct from 'disowned'
  group by events.conversation_id
$$;

create or replace function private.shortlist_stages(list uuid) returns jsonb
language sql stable as $$
  select coalesce(jsonb_agg(jsonb_build_object(
    'listingId', coalesce(private.kept_id(listing_id), listing_id), 'personId', person_id,
    'stage', case when is_open then stage else 'inquired' end
  ) order by created_at, id), '[]')
  from private.shortlist_conversations(list) join public.conversations on id = conversation_id
$$;

create or replace function private.shortlist_tours(list uuid) returns jsonb
language sql stable as $$
  select coalesce(jsonb_agg(jsonb_build_object(
    'id', tours.id, 'listingId', coalesce(private.kept_id(tours.listing_id), tours.listing_id), 'personId', talk.person_id,
    'startsAt', starts_at, 'endsAt', ends_at, 'heldUntil', held_until,
    'state', case when state = 'held' and held_until <= now() then 'lapsed' else state end
  ) order by starts_at, tours.id), '[]')
  from private.shortlist_conversations(list) as talk join public.tours using (conversation_id)
  where (state <> 'cancelled' or ended_because is not null) and (
    tours.inquiry_id in (select inquiry_id from public.shortlist_leads where shortlist_id = list)
    or is_open and state in ('booked', 'cancelled') and exists (
      select from public.shortlist_leads as sent
      join public.inquiries as lead on lead.id = sent.inquiry_id
      join public.conversation_events as events on events.inquiry_id = lead.id
      where shortlist_id = list and lead.kind = 'tour' and events.conversation_id = talk.conversation_id
    )
  )
$$;

create or replace function public.browser_shortlists(browser text) returns jsonb
language sql stable set search_path = '' as $$
  select to_jsonb(array(
    select jsonb_build_object('id', id, 'title', title, 'round', shortlists.editor_round, 'isCollecting', is_collecting)
    from public.shortlist_browsers as known join public.shortlists on id = shortlist_id
    where list_key = browser and (is_owner or known.editor_round = shortlists.editor_round)
    order by is_collecting desc, changed_at desc limit 50
  ))
$$;

create or replace function public.collect_for_shortlist(list uuid, browser text, is_on boolean) returns void
language sql set search_path = '' as $$
  update public.shortlist_browsers set is_collecting = is_on and shortlist_id = list,
    editor_round = coalesce((select editor_round from public.shortlists where id = list and id = shortlist_id), editor_round)
  where list_key = browser and (is_on or shortlist_id = list)
$$;

create or replace function public.open_shortlist(list uuid, link text, link_round integer, browser text default null) returns jsonb
language sql stable set search_path = '' as $$
  select jsonb_build_object(
    'role', role, 'personId', case when role <> 'viewer' then known.person_id end,
    'isOwnersBrowser', known.is_owner is true, 'isLinkLive', is_live,
    'isCollecting', (known.is_collecting and (known.is_owner or known.editor_round = shortlists.editor_round)) is true,
    'rounds', jsonb_build_object('owner', owner_round, 'editor', shortlists.editor_round, 'viewer', viewer_round),
    'has', jsonb_build_object('editor', has_editor_link, 'viewer', has_viewer_link)
  )
  from public.shortlists
  left join public.shortlist_browsers as known on shortlist_id = id and list_key = browser
  cross join lateral (
    select case link
      when 'owner' then link_round = owner_round
      when 'editor' then has_editor_link and link_round = shortlists.editor_round
      when 'viewer' then has_viewer_link and link_round = viewer_round
    end as is_live
  ) as checked
  cross join lateral (
    select case when is_live and link = 'viewer' then link when known.is_owner then 'owner' when is_live then link end as role
  ) as given
  where id = list and role is not null
$$;

create or replace function public.shortlist_stamp(list uuid) returns text
language sql stable set search_path = '' as $$
  select md5(concat(extract(epoch from changed_at), private.shortlist_stages(list), private.shortlist_tours(list), (
    select string_agg(concat_ws(' ', extract(epoch from updated_at), rent, status, publication, map_latitude), ',' order by spaces.id)
    from public.shortlist_spaces as spaces, lateral (
      select * from private.shown_listings() where id = (select private.kept_id(spaces.listing_id)) offset 0
    ) as listings
    where shortlist_id = list
  )))
  from public.shortlists where id = list
$$;

create index shortlist_browsers_key on public.shortlist_browsers (list_key);

create index shortlist_browsers_person on public.shortlist_browsers (person_id);

create index shortlist_leads_list on public.shortlist_leads (shortlist_id);

create index shortlist_leads_person on public.shortlist_leads (person_id);

create index shortlist_notes_person on public.shortlist_notes (person_id);

create index shortlist_notes_space on public.shortlist_notes (space_id);

create index shortlist_photos_person on public.shortlist_photos (person_id);

create index shortlist_photos_space on public.shortlist_photos (space_id);

create policy "server only" on public.shortlist_browsers for all to service_role using (true);

create policy "server only" on public.shortlist_leads for all to service_role using (true);

create policy "server only" on public.shortlist_notes for all to service_role using (true);

create policy "server only" on public.shortlist_photos for all to service_role using (true);
revoke all on function private.shortlist_conversations(uuid) from public;
grant execute on function private.shortlist_conversations(uuid) to service_role;
revoke all on function private.shortlist_stages(uuid) from public;
grant execute on function private.shortlist_stages(uuid) to service_role;
revoke all on function private.shortlist_tours(uuid) from public;
grant execute on function private.shortlist_tours(uuid) to service_role;
revoke all on function public.browser_shortlists(text) from public;
grant execute on function public.browser_shortlists(text) to service_role;
revoke all on function public.collect_for_shortlist(uuid, text, boolean) from public;
grant execute on function public.collect_for_shortlist(uuid, text, boolean) to service_role;
revoke all on function public.open_shortlist(uuid, text, integer, text) from public;
grant execute on function public.open_shortlist(uuid, text, integer, text) to service_role;
revoke all on function public.shortlist_stamp(uuid) from public;
grant execute on function public.shortlist_stamp(uuid) to service_role;
grant all on table public.shortlist_browsers to service_role;
grant all on table public.shortlist_leads to service_role;
grant all on table public.shortlist_notes to service_role;
grant all on table public.shortlist_photos to service_role;

create or replace function public.read_shortlist(list uuid) returns jsonb
language sql stable set search_path = '' as $$
  with spaces as materialized (
    select own.*, coalesce(kept.id, own.listing_id) as kept_id, kept.has_page is true as has_page,
      (select jsonb_build_object('rent', rent) from private.rent_when_added(own, kept.id) where kept.has_page) as earlier
    from public.shortlist_spaces as own left join lateral (
      select id, private.has_page(listings) as has_page from private.shown_listings() as listings
      where id = (select private.kept_id(own.listing_id)) offset 0
    ) as kept on true
    where shortlist_id = list
  )
  select jsonb_build_object(
    'title', title, 'changedAt', changed_at, 'stamp', public.shortlist_stamp(list),
    'stages', private.shortlist_stages(list), 'tours', private.shortlist_tours(list),
    'listings', private.listings_json(array(select distinct kept_id from spaces where has_page))::jsonb,
    'people', array(
      select jsonb_build_object('id', id, 'name', name, 'home', home) from public.shortlist_people
      where shortlist_id = list order by joined_at
    ),
    'spaces', array(
      select jsonb_build_object(
        'id', id, 'listingId', kept_id, 'copy', listing, 'earlier', earlier, 'addedBy', added_by, 'addedAt', added_at,
        'isRemoved', is_removed,
        'notes', array(
          select jsonb_build_object('id', notes.id, 'personId', person_id, 'body', body, 'at', notes.created_at)
          from public.shortlist_notes as notes where space_id = spaces.id order by notes.created_at
        ),
        'photos', array(
          select jsonb_build_object('id', photos.id, 'personId', person_id, 'at', photos.created_at)
          from public.shortlist_photos as photos where space_id = spaces.id order by photos.created_at
        ),
        'votes', array(
          select jsonb_build_object('personId', person_id, 'vote', vote, 'at', voted_at)
          from public.shortlist_votes where space_id = spaces.id order by voted_at
        )
      )
      from spaces order by added_at, id
    )
  )
  from public.shortlists where id = list
$$;
revoke all on function public.read_shortlist(uuid) from public;
grant execute on function public.read_shortlist(uuid) to service_role;
