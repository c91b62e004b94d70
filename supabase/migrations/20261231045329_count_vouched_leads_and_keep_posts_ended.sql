drop function private.daily_figures(uuid, date, timestamp with time zone);

create table public.ended_posts (
  id uuid primary key,
  withdrawn_at timestamptz,
  removed_at timestamptz
);

alter table public.ended_posts
  enable row level security;

alter table public.tenant_leads
  add column predates_links boolean not null default false;

create or replace function private.daily_figures(listing uuid, first_day date, held_since timestamptz, for_desk boolean default false)
returns table (day date, views integer, saves integer, inquiries integer, tours integer, email_presses integer)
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
  where moment >= since
  group by 1;
end
$$;

create or replace function private.follow_lead_entry(entry public.lead_entries) returns void
language plpgsql as $$
declare
  talks constant uuid[] := private.conversations_of_lead(entry.inquiry_id);
  affected constant uuid[] := array(
    select id from public.conversations
    where id = any (talks)
      and (shown_to is null or entry.kind = 'status' and entry.body in ('won', 'closed'))
      and (entry.kind <> 'forward' or entry.listing_ids is null or listing_id is null or listing_id = any (entry.listing_ids))
  );
begin
  if entry.kind = 'note' or entry.kind = 'status' and entry.body in ('new', 'spam') then
    return;
  end if;
  perform private.lock_conversations(talks);
  if entry.kind = 'answer' then
    perform private.add_event(id, 'message', 'desk', entry.body, entry.author, moment => entry.created_at)
    from unnest(talks) as id;
    -- It may name any of the lead's spaces, so a landlord is not shown it, and their conversation goes on waiting.
    update public.conversation_events set landlord_id = null
    where conversation_id = any (talks) and kind = 'message' and created_at = entry.created_at;
  end if;
  update public.conversation_events set awaits_answer = false
  where conversation_id = any (affected) and awaits_answer and created_at <= entry.created_at;
  perform private.restate(talks);
end
$$;

create or replace function private.keep_posts_ended(kept jsonb) returns void
language plpgsql as $$
begin
  insert into public.ended_posts select * from jsonb_populate_recordset(null::public.ended_posts, kept) on conflict do nothing;
  update public.wanted_posts as post
  set withdrawn_at = coalesce(post.withdrawn_at, ended.withdrawn_at), removed_at = coalesce(post.removed_at, ended.removed_at)
  from jsonb_populate_recordset(null::public.ended_posts, kept) as ended
  where ended.id = private.lasting_id(post) and posted_at is not null;
end
$$;

create or replace function private.lasting_id(post public.wanted_posts) returns uuid
language sql immutable as $$
  select md5(post.tenant_id::text || post.search::text)::uuid
$$;

create or replace function private.remember_ended_post() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  delete from public.ended_posts where id = private.lasting_id(new);
  if coalesce(new.withdrawn_at, new.removed_at) is not null then
    insert into public.ended_posts (id, withdrawn_at, removed_at)
    values (private.lasting_id(new), new.withdrawn_at, new.removed_at);
  end if;
  return null;
end
$$;

create or replace function public.listing_figures(listing uuid, first_day date, as_member boolean default false) returns jsonb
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
  taken_down jsonb;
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
  taken_down := (select coalesce(jsonb_agg(ended_posts), '[]') from public.ended_posts);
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

  perform private.keep_posts_ended(taken_down);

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

create trigger remember_ended_post after update of withdrawn_at, removed_at on public.wanted_posts
  for each row when (new.posted_at is not null and not new.is_sample) execute function private.remember_ended_post();

create policy "server only" on public.ended_posts for all to service_role using (true);
revoke all on function private.daily_figures(uuid, date, timestamp with time zone, boolean) from public;
grant execute on function private.daily_figures(uuid, date, timestamp with time zone, boolean) to service_role;
revoke all on function private.keep_posts_ended(jsonb) from public;
grant execute on function private.keep_posts_ended(jsonb) to service_role;
revoke all on function private.lasting_id(public.wanted_posts) from public;
grant execute on function private.lasting_id(public.wanted_posts) to service_role;
revoke all on function private.remember_ended_post() from public;
grant execute on function private.remember_ended_post() to service_role;
grant all on table public.ended_posts to service_role;
