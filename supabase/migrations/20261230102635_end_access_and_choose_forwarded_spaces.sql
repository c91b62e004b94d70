drop function public.queue_city_sync(jsonb, integer);

create table public.applied_sign_in (
  is_only boolean primary key default true check (is_only),
  hash text not null
);

alter table public.applied_sign_in
  enable row level security;

alter table public.city_syncs
  add column percent_read integer;

alter table public.lead_entries
  add column listing_ids uuid[];

create or replace function public.add_lead_entry(lead_id uuid, entry jsonb, seen_version integer default null) returns void
language plpgsql set search_path = '' as $$
declare
  lead public.inquiries;
  added public.lead_entries := jsonb_populate_record(null::public.lead_entries, entry);
begin
  select * into lead from public.inquiries where id = lead_id for update;
  if not found then
    raise sqlstate 'PT404' using message = 'This lead has been deleted.';
  end if;

  if added.kind <> 'note' then
    if lead.version is distinct from seen_version then
      perform private.refuse_conflict();
    end if;
    if added.kind = 'status' and added.body = lead.status then
      return;
    end if;
    update public.inquiries
    set status = case when added.kind = 'status' then added.body when status = 'new' then 'contacted' else status end
    where id = lead_id;
  end if;

  insert into public.lead_entries (inquiry_id, kind, author, recipient, subject, body, listing_ids)
  values (
    lead_id, added.kind, added.author, case added.kind when 'answer' then lead.email else added.recipient end,
    added.subject, added.body, added.listing_ids
  )
  returning * into added;

  if added.recipient is not null then
    -- Whoever is told of only some spaces gets no trace of the rest, and the person's own words may name any of them.
    if added.kind = 'forward' and exists (
      select from jsonb_to_recordset(lead.listings) as asked (id uuid) where id <> all (coalesce(added.listing_ids, '{}'))
    ) then
      lead.notes := null;
      lead.listings := (
        select coalesce(jsonb_agg(asked), '[]') from jsonb_array_elements(lead.listings) as asked
        where (asked ->> 'id')::uuid = any (added.listing_ids)
      );
    end if;
    insert into public.jobs (kind, key, payload)
    values ('mail', 'lead-entry:' || added.id, jsonb_build_object(
      'template', 'lead-' || added.kind, 'inquiry', to_jsonb(lead), 'entry', to_jsonb(added)
    ));
  end if;
end
$$;

create or replace function public.catalogue_summary() returns jsonb
language sql stable security definer set search_path = '' as $$
  select jsonb_build_object(
    'isSample', coalesce(bool_or(is_sample), false),
    'listingCount', count(*),
    'hasOffices', coalesce(bool_or(type = 'office'), false),
    'buildingCount', count(distinct building_id) filter (where building_id not in (select id from public.buildings where not is_active)) + (
      select count(*) from public.buildings
      where is_manual and is_active and not exists (select from private.shown_listings() where building_id = buildings.id and is_public)
    ),
    'boroughs', coalesce(jsonb_agg(distinct borough) filter (where borough is not null), '[]'),
    'areas', coalesce(jsonb_agg(distinct neighborhood) filter (where neighborhood is not null), '[]'),
    'updatedAt', max(updated_at)
  )
  from private.shown_listings() where is_public
$$;

create or replace function public.is_admin() returns boolean
language sql stable security definer set search_path = '' as $$
  select public.has_role((select auth.uid()), 'admin')
    and exists (select from auth.sessions where id = (auth.jwt() ->> 'session_id')::uuid)
$$;

create or replace function public.lead_page(lead_id uuid) returns jsonb
language sql stable set search_path = '' as $$
  select jsonb_build_object(
    'lead', to_jsonb(inquiries),
    'entries', (
      select coalesce(jsonb_agg(jsonb_build_object(
        'id', entry.id, 'kind', entry.kind, 'author', author, 'recipient', recipient, 'subject', subject, 'body', body,
        'listingIds', listing_ids,
        'createdAt', entry.created_at, 'delivery', jobs.state, 'failure', jobs.last_error
      ) order by entry.created_at desc), '[]')
      from public.lead_entries as entry
      left join public.jobs on jobs.key = 'lead-entry:' || entry.id
      where inquiry_id = lead_id
    ),
    'contacts', (
      select coalesce(jsonb_agg(jsonb_build_object(
        'listingId', listing_id, 'name', contact.name, 'company', contact.company, 'role', role, 'email', contact.email
      )), '[]')
      from jsonb_to_recordset(inquiries.listings) as asked (id uuid)
      join public.listing_contacts as contact on listing_id = asked.id
      where contact.email is not null
    ),
    'recentRecipients', (
      select coalesce(jsonb_agg(distinct recipient), '[]')
      from (select recipient from public.lead_entries where kind = 'forward' order by created_at desc limit 100) as recent
    )
  )
  from public.inquiries where id = lead_id
$$;

create or replace function public.queue_city_sync(run jsonb, every_days integer default null) returns boolean
language plpgsql set search_path = '' as $$
declare
  last public.city_syncs;
begin
  select * into strict last from public.city_syncs where dataset = run ->> 'dataset' for update;
  if exists (select from public.jobs where kind = 'city-records' and state = 'waiting' and payload ->> 'dataset' = last.dataset) then
    return false;
  end if;
  if every_days is not null and (
    last.synced_at > now() - make_interval(days => every_days)
    or (last.state <> 'succeeded' and last.ran_at > now() - interval '3 hours')
    or (last.synced_at is null and not exists (select from public.listings where not is_sample))
  ) then
    return false;
  end if;
  insert into public.jobs (kind, key, payload) values ('city-records', 'city-records:' || gen_random_uuid(), run);
  update public.city_syncs set state = 'running', file = run ->> 'file', percent_read = null, tally = null, cause = null, ran_at = now()
  where dataset = last.dataset;
  return true;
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

create policy "server only" on public.applied_sign_in for all to service_role using (true);
revoke all on function public.queue_city_sync(jsonb, integer) from public;
grant execute on function public.queue_city_sync(jsonb, integer) to service_role;
grant all on table public.applied_sign_in to service_role;

-- A forward of some of a lead's spaces that has not gone yet loses the tenant's notes, which may name the others.
update public.jobs set payload = jsonb_set(payload, '{inquiry,notes}', 'null')
from public.inquiries
where jobs.kind = 'mail' and state <> 'done' and payload ->> 'template' = 'lead-forward'
  and inquiries.id::text = payload #>> '{inquiry,id}'
  and jsonb_array_length(payload #> '{inquiry,listings}') < jsonb_array_length(inquiries.listings);
