create table public.ended_memberships (id uuid primary key);

alter table public.ended_memberships
  enable row level security;

create table public.landlord_invitations (
  id uuid primary key default gen_random_uuid(),
  landlord_id uuid not null references public.landlords on delete cascade,
  email text not null check (email = lower(email)),
  -- The colleague who sent it. The desk's have none, and stand until they are withdrawn.
  invited_by text,
  -- The approval that made it.
  submission_id uuid references public.submissions on delete set null,
  invited_at timestamptz not null default now(),
  unique (landlord_id, email)
);

alter table public.landlord_invitations
  enable row level security;

create table public.sign_in_links (
  id uuid primary key default gen_random_uuid(),
  email text not null,
  invitation_id uuid references public.landlord_invitations on delete cascade,
  next_page text,
  expires_at timestamptz not null
);

alter table public.sign_in_links
  enable row level security;

alter table public.landlord_members
  add column id uuid not null default gen_random_uuid();

alter table public.landlord_members
  add column has_password boolean not null default true;

create or replace function private.copied_tables() returns table (relation regclass, name text, columns text[], has_rows boolean)
language sql stable set search_path = '' as $$
  select pg_class.oid::regclass, nspname || '.' || relname,
    array(
      select attname::text from pg_attribute
      where attrelid = pg_class.oid and attnum > 0 and not attisdropped and attgenerated = '' order by attnum
    ),
    relname not in ('password_resets', 'sign_in_links')
  from pg_class join pg_namespace on pg_namespace.oid = relnamespace
  where nspname in ('public', 'private') and relkind = 'r'
    and relname not in ('transfers', 'transfer_parts', 'keyrings', 'upload_parts')
    and not exists (select from pg_depend where classid = 'pg_class'::regclass and objid = pg_class.oid and deptype = 'e')
$$;

create or replace function private.follow_submitted_run() returns trigger
language plpgsql security definer set search_path = '' as $$
declare
  landlord uuid;
begin
  perform private.record_sheet_decision(new.submission_id);
  if new.state = 'published' then
    landlord := private.welcome_sender(new.submission_id);
    update public.sources set landlord_id = landlord where name = new.source_name and landlord_id is null;
  else
    perform private.unwelcome_sender(new.submission_id, new.source_name);
  end if;
  perform public.discard_imports(array(select id from public.import_runs where submission_id = new.submission_id));
  return null;
end
$$;

create or replace function private.invitation_lasts() returns interval
language sql immutable as $$
  select interval '14 days'
$$;

create or replace function private.lock_members(landlord uuid, colleague text) returns void
language plpgsql as $$
begin
  perform from public.landlords where id = landlord for no key update;
  if not found then
    raise sqlstate 'PT404' using message = 'This landlord has been closed.';
  elsif colleague is not null
    and not exists (select from public.landlord_members where landlord_id = landlord and email = colleague)
  then
    raise sqlstate 'PT403' using message = 'You are no longer a member.';
  end if;
end
$$;

create or replace function private.lock_out_member() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  delete from public.sign_in_links where email = old.email and invitation_id is null;
  if not public.has_role(old.user_id, 'admin') then
    update auth.users set encrypted_password = '' where id = old.user_id;
    delete from auth.sessions where user_id = old.user_id;
  end if;
  return null;
end
$$;

create or replace function private.mail_link(address text, invitation uuid, page text, until timestamptz, brand text) returns void
language sql as $$
  with link as (
    insert into public.sign_in_links (email, invitation_id, next_page, expires_at) values (address, invitation, page, until)
    returning id
  )
  insert into public.jobs (kind, key, payload)
  select 'mail', template || ':' || id, jsonb_build_object('template', template, 'linkId', id, 'brand', brand)
  from link, (select case when invitation is null then 'landlord-sign-in' else 'landlord-invitation' end) as named (template)
$$;

create or replace function private.refuse_former_sender() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  if exists (
    select from public.sources
    where name = new.source_name and landlord_id is not null
      and landlord_id is distinct from private.senders_landlord(new.landlord_email)
  ) then
    raise sqlstate 'PT409' using hint = 'name',
      message = 'That name belongs to another source, whose landlord this sender is not a member of. Choose another name.';
  end if;
  return new;
end
$$;

create or replace function private.unwelcome_sender(submission uuid, source text) returns void
language sql as $$
  delete from public.landlords
  where id in (select landlord_id from public.landlord_invitations where submission_id = submission)
    and exists (select from public.submissions where id = submission and status = 'pending')
    and not exists (select from public.landlord_members where landlord_id = landlords.id)
    and not exists (select from public.landlord_invitations where landlord_id = landlords.id and submission_id is distinct from submission)
    and not exists (select from public.sources where landlord_id = landlords.id and name <> source)
$$;

create or replace function private.welcome_sender(submission uuid) returns uuid
language plpgsql as $$
declare
  sent constant public.submissions := (select submissions from public.submissions where id = submission);
  address constant text := lower(sent.email);
  landlord uuid := private.senders_landlord(address);
begin
  if landlord is null then
    insert into public.landlords (name) values (left(coalesce(nullif(sent.company, ''), sent.name), 200)) returning id into landlord;
    insert into public.landlord_invitations (landlord_id, email, submission_id) values (landlord, address, submission);
  end if;
  insert into public.sign_in_links (email, invitation_id, expires_at)
  select email, id, now() + private.invitation_lasts() from public.landlord_invitations
  where landlord_id = landlord and email = address;

  insert into public.jobs (kind, key, payload)
  select 'mail', concat_ws(':', 'submission-for-workspace', submission, id),
    jsonb_build_object('template', 'submission-for-workspace', 'submissionId', submission, 'memberId', id)
  from public.landlord_members where landlord_id = landlord and email <> address
  on conflict (key) do nothing;
  return landlord;
end
$$;

create or replace function public.accept_invitation(invitation uuid, account uuid) returns boolean
language plpgsql set search_path = '' as $$
begin
  perform private.lock_members(landlord_id, null) from public.landlord_invitations where id = invitation;
  insert into public.landlord_members (id, user_id, landlord_id, email, has_password)
  select id, account, landlord_id, email, false from public.landlord_invitations where id = invitation
  on conflict do nothing;
  if not found then
    return false;
  end if;
  delete from public.landlord_invitations where id = invitation;
  return true;
end
$$;

create or replace function public.admin_landlords(pattern text, skip integer, take integer) returns jsonb
language plpgsql stable security definer set search_path = '' as $$
begin
  perform private.refuse_non_admin();
  return (
    with matches as materialized (
      select * from public.landlords
      where name ilike pattern
        or id in (select landlord_id from public.landlord_members where email ilike pattern)
        or id in (select landlord_id from public.landlord_invitations where email ilike pattern)
    )
    select jsonb_build_object(
      'total', (select count(*) from matches),
      'rows', coalesce(jsonb_agg(jsonb_build_object(
        'id', id, 'name', name, 'isReviewed', is_reviewed, 'isSample', is_sample,
        'members', (select count(*) from public.landlord_members where landlord_id = page.id),
        'invited', (select count(*) from public.landlord_invitations where landlord_id = page.id),
        'onMarket', (
          select count(*) from private.shown_listings() as listings
          where listings.id in (select private.listings_of(page.id)) and private.is_on_market(listings)
        )
      ) order by lower(name), id), '[]')
    )
    from (select * from matches order by lower(name), id offset skip limit take) as page
  );
end
$$;

create or replace function public.approve_space(
  submission uuid, seen_version integer, corrections jsonb, space jsonb, edits jsonb, pictures jsonb
) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  corrected public.submissions := jsonb_populate_record(null::public.submissions, corrections);
  listing jsonb;
begin
  perform private.require_listing_admin();
  perform private.lock_catalogue();
  update public.submissions set (name, company, email, phone, role, title, space) =
    (corrected.name, corrected.company, corrected.email, corrected.phone, corrected.role, corrected.title, corrected.space)
  where id = submission and status = 'pending' and version = seen_version;
  if not found then
    perform private.refuse_conflict();
  end if;

  -- The operator was shown that it had been deleted.
  update public.listings set publication = 'withdrawn'
  where publication = 'deleted' and id = (select id from public.listing_of_space(approve_space.space ->> 'space_key'));
  listing := private.add_by_hand(submission, approve_space.space, edits, pictures, private.welcome_sender(submission));
  delete from public.listing_confirmations where listing_id = (listing ->> 'id')::uuid;
  update public.submissions set status = 'approved', decided_at = now(), listing_id = (listing ->> 'id')::uuid
  where id = submission;
  perform private.queue_submission_mail('submission-approved', submission);
  return listing;
end
$$;

create or replace function public.close_landlord(landlord uuid) returns text
language plpgsql set search_path = '' as $$
declare
  closed text;
begin
  perform private.lock_catalogue();
  perform private.lock_members(landlord, null);
  insert into public.ended_memberships
  select id from public.landlord_members where landlord_id = landlord
  union all select id from public.landlord_invitations where landlord_id = landlord
  on conflict do nothing;
  delete from public.landlords where id = landlord returning name into closed;
  return closed;
end
$$;

create or replace function public.gather_landlord_rows(source uuid, streets text[]) returns void
language plpgsql set search_path = '' as $$
declare
  givers uuid[];
begin
  perform private.lock_catalogue();
  with moving as (
    select distinct on (listing_id) source_id, row_key, row_number() over (order by source_id, position) as place
    from public.source_rows as known join public.sources on id = source_id
    where landlord_email = (select landlord_email from public.sources where id = source) and url is null and removed_at is null
      and (landlord_id is null or landlord_id = private.senders_landlord(landlord_email))
      and is_listed and split_part(building_key, '|', 1) in (select unnest(streets))
      and not exists (select from public.source_rows where source_id = source and listing_id = known.listing_id)
    order by listing_id, changed_at desc
  ), moved as (
    -- Two files may use one id for different spaces.
    update public.source_rows as known set source_id = source, row_key = 'id:' || listing_id,
      position = place + (select coalesce(max(position), 0) from public.source_rows where source_id = source)
    from moving where (known.source_id, known.row_key) = (moving.source_id, moving.row_key)
    returning moving.source_id
  )
  select array_agg(distinct source_id) into givers from moved;
  if givers is null then
    return;
  elsif exists (select from public.editions where source_id = any (givers || source)) then
    raise sqlstate 'PT409' using message = 'Another of this landlord’s sheets is being applied. Try again in a moment.';
  end if;

  delete from public.past_editions where source_id = any (givers || source);
  update public.sources set removed_at = now()
  where id = any (givers) and not exists (select from public.source_rows where source_id = id and is_listed);
end
$$;

create or replace function public.give_source(source uuid, landlord uuid, is_given boolean) returns text
language plpgsql set search_path = '' as $$
declare
  given constant public.sources := private.lock_sheet_source(source);
begin
  perform private.lock_members(landlord, null);
  if given.landlord_id <> landlord then
    raise sqlstate 'PT409' using message = 'That source is another landlord’s now. Take it back from them first.';
  elsif given.is_sample <> (select is_sample from public.landlords where id = landlord) then
    raise sqlstate 'PT409' using message = 'Sample data and real data cannot be mixed.';
  elsif exists (select from public.editions where source_id = source) then
    raise sqlstate 'PT409' using message = 'An import of that source is being applied. Try again in a moment.';
  end if;
  update public.sources set landlord_id = case when is_given then landlord end where id = source;
  update public.content_versions set version = version + 1 where topic = 'listings';
  return given.name;
end
$$;

create or replace function public.invite_member(landlord uuid, address text, brand text, most_people integer, colleague text default null)
returns void
language plpgsql set search_path = '' as $$
declare
  invitation uuid;
begin
  perform private.lock_members(landlord, colleague);
  if exists (select from public.landlord_members where landlord_id = landlord and email = address) then
    raise sqlstate 'PT409' using hint = 'email', message = format('%s is a member already.', address);
  elsif (select count(*) from public.landlord_members where landlord_id = landlord)
    + (select count(*) from public.landlord_invitations where landlord_id = landlord and email <> address) >= most_people
  then
    raise sqlstate 'PT409' using
      message = format('A workspace holds %s people, invitations included. Remove someone first.', most_people);
  end if;
  insert into public.landlord_invitations as known (landlord_id, email, invited_by) values (landlord, address, colleague)
  on conflict (landlord_id, email) do update
  set invited_at = now(), invited_by = case when known.invited_by is not null then colleague end
  returning id into invitation;
  perform private.mail_link(address, invitation, null, now() + private.invitation_lasts(), brand);
end
$$;

create or replace function public.landlord_of_address(address text) returns jsonb
language sql stable set search_path = '' as $$
  select jsonb_build_object(
    'id', landlords.id, 'name', name, 'isSample', is_sample, 'hasJoined', invitation_id is null, 'invitationId', invitation_id
  )
  from (
    select landlord_id, null::uuid as invitation_id, joined_at from public.landlord_members where email = lower(address)
    union all
    select landlord_id, id, invited_at from public.landlord_invitations where email = lower(address) and invited_by is null
  ) as ties
  join public.landlords on landlords.id = landlord_id
  order by is_sample, invitation_id is not null, joined_at desc limit 1
$$;

create or replace function public.remove_member(landlord uuid, address text, colleague text default null) returns boolean
language plpgsql set search_path = '' as $$
declare
  membership uuid;
  invitations uuid[];
begin
  perform private.lock_members(landlord, colleague);
  delete from public.landlord_members where landlord_id = landlord and email = address returning id into membership;
  with withdrawn as (
    delete from public.landlord_invitations where landlord_id = landlord and address in (email, invited_by) returning id
  )
  select array_agg(id) into invitations from withdrawn;

  if membership is null and invitations is null then
    raise sqlstate 'PT404' using message = format('%s is neither a member nor invited.', address);
  elsif colleague is not null and not exists (select from public.landlord_members where landlord_id = landlord) then
    raise sqlstate 'PT409' using message = 'You are the only member. Invite a colleague first, or ask us to close the workspace.';
  end if;
  insert into public.ended_memberships select id from unnest(invitations || membership) as id where id is not null
  on conflict do nothing;
  return membership is not null;
end
$$;

create or replace function public.replace_data(transfer uuid, replaced uuid) returns void
language plpgsql security definer set search_path = '' set statement_timeout = '60s' as $$
declare
  archived jsonb;
  relations regclass[];
  lacking text;
  take_off text[];
  put_back text[];
  step text;
  seen bigint;
  sent uuid[];
  stopped uuid[];
  link_rounds jsonb;
  removed uuid[];
  ended uuid[];
begin
  perform pg_advisory_xact_lock(hashtext('transfers'));
  select layout into archived from public.transfers where id = transfer and kind = 'restore' for update;
  if not found then
    raise sqlstate 'PT409' using message = 'Another restore has taken the place of this one.';
  end if;
  select min(name) into lacking from jsonb_object_keys(archived -> 'columns') as name
  where name not in (select sources.name from private.copied_sources() as sources);
  if lacking is not null then
    raise sqlstate 'PT409' using message = format('The backup has the table %s, and this database does not.', lacking);
  end if;

  relations := array(select relation from private.copied_tables() where archived -> 'columns' ? name);
  -- An import then waits between two batches, and does not compete for the tables.
  perform private.lock_catalogue();
  perform private.lock_all(array_to_string(relations, ', ') || ', auth.users');
  perform private.copy_out(replaced, 'replaced');
  seen := (select max(version) from public.content_versions);
  sent := array(select id from public.jobs where kind = 'mail' and state = 'done');
  stopped := array(select id from public.stopped_alerts);
  link_rounds := (select jsonb_object_agg(id, link_round) from public.tenants where link_round > 1);
  ended := array(select id from public.ended_memberships);
  removed := array(select id from auth.users except select user_id from public.user_roles);

  select array_agg(off order by stage), array_agg(back order by stage desc) into take_off, put_back from (
    select 1, format('alter table %s drop constraint %I', conrelid::regclass, conname),
      format('alter table %s add constraint %I %s', conrelid::regclass, conname, pg_get_constraintdef(oid))
    from pg_constraint where contype = 'f' and (conrelid = any (relations) or confrelid = any (relations))
    union all
    select 2, format('drop index %s', indexrelid::regclass), pg_get_indexdef(indexrelid)
    from pg_index where indrelid = any (relations) and not indisunique and not indisexclusion
    union all
    select 3, format('alter table %s disable trigger %I', tgrelid::regclass, tgname),
      format('alter table %s enable trigger %I', tgrelid::regclass, tgname)
    from pg_trigger where tgrelid = any (relations) and not tgisinternal and tgenabled = 'O'
  ) as steps (stage, off, back);

  foreach step in array take_off loop
    execute step;
  end loop;
  execute format('truncate %s', array_to_string(relations, ', '));
  perform private.replace_accounts((
    select jsonb_agg((
      select jsonb_object_agg(name, line::jsonb -> (place::integer - 1))
      from jsonb_array_elements_text(archived #> '{columns,auth.users}') with ordinality as columns (name, place)
    ))
    from public.transfer_parts, string_to_table(content, E'\n') as line
    where transfer_id = transfer and table_name = 'auth.users'
  ));
  perform private.copy_in(transfer, relation, name, archived -> 'columns' -> name)
  from private.copied_tables() where relation = any (relations);
  foreach step in array put_back loop
    execute step;
  end loop;

  -- Mail that was waiting in the backup, and has gone since, does not go again.
  update public.jobs set state = 'done', last_error = null, finished_at = now()
  where state <> 'done' and id in (select unnest(sent));

  -- A tenant's links that have been ended since stay ended.
  update public.tenants set link_round = (link_rounds ->> id::text)::integer where link_round < (link_rounds ->> id::text)::integer;

  -- Whoever has unsubscribed since stays so. An address goes with its last alert.
  insert into public.stopped_alerts select unnest(stopped) on conflict do nothing;
  delete from public.alerts where id in (select id from public.stopped_alerts);

  -- So does a landlord's member who has been removed, and an invitation that has been withdrawn.
  insert into public.ended_memberships select unnest(ended) on conflict do nothing;
  delete from public.landlord_members where id in (select id from public.ended_memberships);
  delete from public.landlord_invitations where id in (select id from public.ended_memberships);

  -- So does an admin who has been removed, unless the backup has no other.
  with dismissed as (
    delete from public.user_roles
    where user_id = any (removed) and exists (select from public.user_roles where user_id <> all (removed))
    returning user_id
  )
  update auth.users set encrypted_password = '' where id in (select user_id from dismissed);

  -- Unlike setval, this is undone if the transaction fails.
  for step in
    select format('alter sequence %I.%I restart with %s', schemaname, sequencename, value::bigint)
    from pg_sequences join jsonb_each_text(archived -> 'sequences') on key = schemaname || '.' || sequencename
  loop
    execute step;
  end loop;

  -- Numbers that no running site has seen, so that it expires every page.
  update public.content_versions set version = greatest(version, seen) + 1 where true;
  delete from public.transfers where id = transfer;
  update public.transfers set touched_at = clock_timestamp() where id = replaced;
end
$$;

create or replace function public.request_sign_in_link(address text, page text, minutes integer, brand text) returns void
language plpgsql set search_path = '' as $$
begin
  if exists (select from public.landlord_members where email = address) then
    perform private.mail_link(address, null, page, now() + make_interval(mins => minutes), brand);
    return;
  end if;
  perform private.mail_link(address, id, page, until, brand)
  from (
    select id, case when invited_by is null then now() else invited_at end + private.invitation_lasts() as until
    from public.landlord_invitations where email = address order by invited_by is null desc, invited_at desc limit 3
  ) as invited
  where until > now();
end
$$;

create or replace function public.sign_in_link(link uuid) returns jsonb
language sql stable set search_path = '' as $$
  select jsonb_build_object(
    'id', links.id, 'email', links.email, 'nextPage', next_page, 'expiresAt', expires_at,
    'landlord', jsonb_build_object('id', landlords.id, 'name', name),
    'invitationId', invitation_id, 'invitedBy', invited_by,
    'belongsElsewhere', coalesce(members.landlord_id <> landlords.id, false)
  )
  from public.sign_in_links as links
  left join public.landlord_invitations as invitations on invitations.id = invitation_id
  left join public.landlord_members as members on members.email = links.email
  join public.landlords on landlords.id = coalesce(invitations.landlord_id, members.landlord_id)
  where links.id = link and expires_at > now()
$$;

alter table public.landlord_members
  add constraint landlord_members_id_key unique (id);

create index landlord_invitations_email on public.landlord_invitations (email);

create index sign_in_links_email on public.sign_in_links (email);

create index sign_in_links_invitation on public.sign_in_links (invitation_id);

create trigger refuse_former_sender before update of state on public.import_runs
  for each row when (new.submission_id is not null and new.state in ('staging', 'applying') and new.state <> old.state)
  execute function private.refuse_former_sender();

create trigger lock_out_member after delete on public.landlord_members
  for each row execute function private.lock_out_member();

create policy "server only" on public.ended_memberships for all to service_role using (true);

create policy "admins read" on public.landlord_invitations for select to authenticated using ((select public.is_admin()));

create policy "members read their own" on public.landlord_invitations for select to authenticated
  using (landlord_id = (select public.my_landlord()));

create policy "server only" on public.sign_in_links for all to service_role using (true);
revoke all on function private.invitation_lasts() from public;
grant execute on function private.invitation_lasts() to service_role;
revoke all on function private.lock_members(uuid, text) from public;
grant execute on function private.lock_members(uuid, text) to service_role;
revoke all on function private.lock_out_member() from public;
grant execute on function private.lock_out_member() to service_role;
revoke all on function private.mail_link(text, uuid, text, timestamp with time zone, text) from public;
grant execute on function private.mail_link(text, uuid, text, timestamp with time zone, text) to service_role;
revoke all on function private.refuse_former_sender() from public;
grant execute on function private.refuse_former_sender() to service_role;
revoke all on function private.unwelcome_sender(uuid, text) from public;
grant execute on function private.unwelcome_sender(uuid, text) to service_role;
revoke all on function private.welcome_sender(uuid) from public;
grant execute on function private.welcome_sender(uuid) to service_role;
revoke all on function public.accept_invitation(uuid, uuid) from public;
grant execute on function public.accept_invitation(uuid, uuid) to service_role;
revoke all on function public.admin_landlords(text, integer, integer) from public;
grant execute on function public.admin_landlords(text, integer, integer) to authenticated;
revoke all on function public.close_landlord(uuid) from public;
grant execute on function public.close_landlord(uuid) to service_role;
revoke all on function public.give_source(uuid, uuid, boolean) from public;
grant execute on function public.give_source(uuid, uuid, boolean) to service_role;
revoke all on function public.invite_member(uuid, text, text, integer, text) from public;
grant execute on function public.invite_member(uuid, text, text, integer, text) to service_role;
revoke all on function public.landlord_of_address(text) from public;
grant execute on function public.landlord_of_address(text) to service_role;
revoke all on function public.remove_member(uuid, text, text) from public;
grant execute on function public.remove_member(uuid, text, text) to service_role;
revoke all on function public.request_sign_in_link(text, text, integer, text) from public;
grant execute on function public.request_sign_in_link(text, text, integer, text) to service_role;
revoke all on function public.sign_in_link(uuid) from public;
grant execute on function public.sign_in_link(uuid) to service_role;
grant all on table public.ended_memberships to service_role;
grant select on table public.landlord_invitations to authenticated;
grant all on table public.landlord_invitations to service_role;
grant all on table public.sign_in_links to service_role;

create or replace function private.senders_landlord(address text) returns uuid
language sql stable as $$
  select (tie ->> 'id')::uuid from public.landlord_of_address(address) as tie where tie -> 'isSample' = 'false'
$$;

create or replace function public.landlord_source(email text, streets text[]) returns uuid
language sql stable set search_path = '' as $$
  select sources.id from public.sources join public.source_rows on source_id = sources.id
  where landlord_email = lower(email) and (landlord_id is null or landlord_id = private.senders_landlord(email))
    and removed_at is null and split_part(building_key, '|', 1) in (select unnest(streets))
  group by sources.id order by count(*) desc, imported_at desc limit 1
$$;
revoke all on function private.senders_landlord(text) from public;
grant execute on function private.senders_landlord(text) to service_role;
