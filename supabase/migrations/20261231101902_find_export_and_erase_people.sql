create table public.erased_contacts (fingerprint text primary key);

alter table public.erased_contacts
  enable row level security;

create or replace function private.blank_mentions(person text, details text) returns void
language plpgsql as $$
declare
  -- An address on a source says that its sheet is a landlord's, and whose: so it is neither emptied nor like another's.
  own_stand_in constant text := format('[erased %s]', left(gen_random_uuid()::text, 8));
  described constant uuid[] := array(select id from public.listings where private.may_name(description, person));
  spot record;
begin
  perform set_config('people.is_erasing', 'on', true);
  for spot in
    select table_name, column_name, atttypid = 'jsonb'::regtype as is_json
    from private.places_of_mention() join pg_catalog.pg_attribute on attrelid = ('public.' || table_name)::regclass and attname = column_name
  loop
    execute format(
      'update public.%I set %2$I = private.without_person(to_jsonb(%2$I), $1, $2, $3) %3$s
       where case when private.may_name(%2$I::text, $1) then private.without_person(to_jsonb(%2$I), $1, null) <> to_jsonb(%2$I) end',
      spot.table_name, spot.column_name, case when not spot.is_json then '#>> ''{}''' end
    ) using person, details, case when spot.column_name in ('landlord_email', 'former_source') then own_stand_in else '[erased]' end;
  end loop;
  perform set_config('people.is_erasing', '', true);
  update public.listings set search_text = private.listing_text(listings, neighborhood, neighborhood_slug) where id = any (described);
end
$$;

create or replace function private.drop_erased_contacts() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  if exists (select from public.erased_contacts) then
    update public.import_rows set
      data = private.without_person(added.data, person, private.details_pattern(array[contact ->> 'name'], array[contact ->> 'phone']))
    from added, jsonb_extract_path(added.data, 'contact') as contact,
      private.person_key(contact ->> 'email', contact ->> 'name', contact ->> 'phone') as person
    where (import_rows.run_id, import_rows.position) = (added.run_id, added.position)
      and private.fingerprint(person) in (select fingerprint from public.erased_contacts);
  end if;
  return null;
end
$$;

create or replace function private.erase_applications(ids uuid[]) returns void
language plpgsql as $$
begin
  delete from public.application_identities where application_id = any (ids);
  delete from public.checkouts where application_id = any (ids) and state in ('abandoned', 'expired', 'failed')
    and not exists (select from public.ledger_entries where account_id = application_id);
  delete from public.applications where id = any (ids) and not exists (select from public.checkouts where application_id = applications.id);
  update public.applications set
    answers = jsonb_strip_nulls(jsonb_build_object(
      'firstName', 'Erased', 'lastName', 'person', 'email', '', 'buildingAddress', answers -> 'buildingAddress',
      'suiteNumber', answers -> 'suiteNumber', 'refundableDeposit', answers -> 'refundableDeposit'
    )),
    identity_fields = '{}', idempotency_key = null, offer_id = null, purged_at = coalesce(purged_at, now())
  where id = any (ids);
  -- A changed address queues a receipt.
  delete from public.jobs where kind = 'mail' and payload ->> 'applicationId' = any (ids::text[]);
end
$$;

create or replace function private.erase_shortlist_selves(selves uuid[]) returns void
language plpgsql as $$
declare
  lists constant uuid[] := array(select shortlist_id from public.shortlist_people where id = any (selves));
begin
  perform private.touch_shortlist(list) from unnest(lists) as list;
  update public.shortlists set owner_round = owner_round + 1
  where id in (select shortlist_id from public.shortlist_browsers where person_id = any (selves) and is_owner);
  delete from public.saved_listings where list_key in (select list_key from public.shortlist_browsers where person_id = any (selves));
  delete from public.shortlist_browsers where person_id = any (selves);
  delete from public.shortlist_notes where person_id = any (selves);
  delete from public.shortlist_people where id = any (selves);
  delete from public.shortlists where id = any (lists) and not exists (select from public.shortlist_people where shortlist_id = shortlists.id);
end
$$;

create or replace function private.erase_sign_in(person text) returns void
language plpgsql as $$
begin
  perform public.remove_member(landlord_id, person) from (
    select landlord_id from public.landlord_members where email = person
    union select landlord_id from public.landlord_invitations where person in (email, invited_by)
  ) as ties;
  delete from public.sign_in_links where email = person;
  delete from public.password_resets where email = person;
  delete from auth.users where lower(email) = person;
  -- Supabase's Auth keeps a log of its own.
  if to_regclass('auth.audit_log_entries') is not null then
    execute 'delete from auth.audit_log_entries where $1 in (lower(payload ->> ''actor_username''), lower(payload #>> ''{traits,user_email}''))' using person;
  end if;
end
$$;

create or replace function private.erase_tenant(person text) returns void
language plpgsql as $$
declare
  tenant constant uuid := (select id from public.tenants where email = person);
  freed constant uuid[] := array(
    select held_listing_id from public.offers join public.conversations as talk on talk.id = conversation_id
    where tenant_id = tenant and state = 'accepted'
  );
begin
  -- Its triggers cancel each tour in the host's calendar, free a held space and take a lease out of the comparables.
  delete from public.conversations where tenant_id = tenant;
  perform private.tell_backups(space) from unnest(freed) as space;
  -- Taken down first, so that a restore shows no landlord the post again.
  update public.wanted_posts set removed_at = now() where tenant_id = tenant and removed_at is null;
  delete from public.inquiries where lower(email) = person;
  delete from public.tenants where id = tenant;
  delete from public.jobs where key like 'tour-deleted:%' and payload ->> 'address' = person;
end
$$;

create or replace function private.fingerprint(person text) returns text
language sql stable as $$ select encode(sha256(convert_to(person, 'utf8')), 'hex') $$;

create or replace function private.ids_among(records jsonb, of_kind text) returns uuid[]
language sql immutable as $$
  select array(select id from jsonb_to_recordset(records) as held (kind text, id uuid) where kind = of_kind and id is not null)
$$;

create or replace function private.may_name(value text, person text) returns boolean
language sql immutable as $$ select strpos(lower(value), split_part(person, ', ', 1)) > 0 $$;

create or replace function private.obstacles_to_erasing(person text) returns table (reason text, href text)
language sql stable as $$
  select 'They are an admin. Remove them under Accounts first.', '/admin/accounts' from public.user_roles where lower(email) = person
  union all
  select 'They are the last member of a landlord who is owed a refund, or disputes a payment. Settle that first.', '/admin/promotions'
  from public.landlord_members as own
  where email = person and exists (select from public.promotions where landlord_id = own.landlord_id and needs_attention)
    and not exists (select from public.landlord_members where landlord_id = own.landlord_id and email <> person)
  union all
  select format(reason, upper(left(id::text, 8))), '/admin/applications/' || id
  from public.applications, lateral (
    select count(*) > 0 as has_paid,
      sum(cents) filter (where kind = 'owed_back') as owed_back,
      sum(cents) filter (where kind = 'refunding') as refunding,
      sum(case kind when 'paid' then cents when 'owed_back' then 0 else -cents end) filter (where line = 'deposit') as deposit
    from public.ledger_entries where account_id = applications.id
  ) as money, lateral (
    select case
      when owed_back > 0 then 'A refund is owed to them for application %s. Make it first.'
      when refunding > 0 then 'A refund for application %s is still on its way to them. Wait until it has arrived.'
      when has_dispute_due then 'Their payment for application %s is disputed. Answer the dispute first.'
      when deposit > 0 then 'Their refundable deposit for application %s is still held. Refund it first.'
      when has_paid and status = 'submitted' then 'They paid for application %s, which awaits a decision. Decide it first.'
      when status = 'awaiting_payment' and exists (
        select from public.checkouts where application_id = applications.id and state in ('opening', 'open', 'processing')
      ) then 'A payment for application %s is under way. Wait until it ends, or decline the application.'
    end
  ) as found (reason)
  where email = person and reason is not null
$$;

create or replace function private.person_key(email text, name text, phone text) returns text
language sql immutable as $$
  select lower(coalesce(nullif(email, ''), nullif(name, '') || ', ' || nullif(phone, ''), nullif(name, ''), nullif(phone, '')))
$$;

create or replace function private.places_of_mention() returns table (place text, table_name text, column_name text)
language sql immutable as $$
  select place, table_name, unnest(columns::text[]) from (values
    ('The change log', 'admin_changes', '{admin_email, summary}'),
    ('Mail and other background work', 'jobs', '{payload, last_error}'),
    ('Mail and other background work', 'sent_forms', '{outcome}'),
    ('Mail and other background work', 'backup_runs', '{outcome}'),
    ('Other people’s leads', 'inquiries', '{notes, listings}'),
    ('Other people’s leads', 'lead_entries', '{author, recipient, subject, body}'),
    ('Other people’s conversations', 'conversation_events', '{author, body, details}'),
    ('Other people’s conversations', 'offers', '{terms}'),
    ('Other people’s applications', 'applications', '{answers, decided_by}'),
    ('Other people’s submissions', 'submissions', '{notes, space, reply}'),
    ('Other people’s notes', 'shortlist_notes', '{body}'),
    ('Other people’s notes', 'wanted_posts', '{note}'),
    ('Other people’s notes', 'wanted_offers', '{message, refusal}'),
    ('Other people’s notes', 'listing_reports', '{note}'),
    ('Visitors’ searches', 'search_events', '{search_query, filters_applied}'),
    ('Listings', 'listings', '{description, text_facts}'),
    ('Listings', 'listing_overrides', '{value}'),
    ('Listings', 'shelved_overrides', '{value}'),
    ('Listings', 'listing_proposals', '{typed, replaced, reason}'),
    ('Landlords’ pages', 'landlord_pages', '{about, proposal}'),
    ('Imported sheets', 'sources', '{options, landlord_email}'),
    ('Imported sheets', 'source_rows', '{data}'),
    ('Imported sheets', 'former_source_rows', '{former}'),
    ('Imported sheets', 'past_editions', '{former_source}'),
    ('Imported sheets', 'import_runs', '{options, report, survey, started_by, landlord_email}'),
    ('Imported sheets', 'import_rows', '{data, text_facts}'),
    ('Imported sheets', 'import_changes', '{fields}'),
    ('Imported sheets', 'import_edits', '{edit, stated, released}'),
    ('Imported sheets', 'import_problems', '{message}')
  ) as places (place, table_name, columns)
$$;

create or replace function private.refuse_event_edit() returns trigger
language plpgsql set search_path = '' as $$
begin
  -- Erasing a person blanks their address in other people's conversations.
  if current_setting('people.is_erasing', true) = 'on' then
    return new;
  end if;
  raise exception 'What was said in a conversation is never edited.';
end
$$;

create or replace function private.regex_quote(words text) returns text
language sql immutable as $$ select regexp_replace(words, '([!-/:-@[-^`{-~])', '\\\1', 'g') $$;

create or replace function private.shortlist_selves(person text) returns setof public.shortlist_people
language sql stable as $$
  select * from public.shortlist_people as self where exists (
    select from public.shortlist_leads join public.inquiries as lead on lead.id = inquiry_id left join public.tenant_leads using (inquiry_id)
    where person_id = self.id and lower(lead.email) = person and verdict is distinct from 'disowned'
      and string_to_array(lower(lead.name), ' ') && string_to_array(lower(self.name), ' ')
  )
$$;

create or replace function private.space_title(space jsonb) returns text
language sql immutable as $$
  select (space ->> 'address') || coalesce(', Unit ' || (space ->> 'unit'), ', floor ' || (space ->> 'floor'), '')
$$;

create or replace function private.without_person(value jsonb, person text, details text, stand_in text default '[erased]') returns jsonb
language plpgsql immutable as $$
declare
  words text;
begin
  case jsonb_typeof(value)
    when 'string' then
      words := regexp_replace(value #>> '{}', private.address_pattern(person), stand_in, 'gi');
      if words <> value #>> '{}' then
        return to_jsonb(coalesce(regexp_replace(words, details, stand_in, 'gi'), words));
      end if;
    when 'array' then
      return (
        select coalesce(jsonb_agg(private.without_person(item, person, details, stand_in) order by place), '[]')
        from jsonb_array_elements(value) with ordinality as items (item, place)
      );
    when 'object' then
      -- As a row has a contact, and as a form or a source's defaults have one.
      if value ?| '{phone, email}' and private.person_key(value ->> 'email', value ->> 'name', value ->> 'phone') = person then
        value := value || '{"name": null, "phone": null, "email": null}';
      elsif private.person_key(value ->> 'contactEmail', value ->> 'contactName', value ->> 'contactPhone') = person then
        value := value - '{contactName, contactPhone, contactEmail}'::text[];
      end if;
      return value || (
        select coalesce(jsonb_object_agg(key, private.without_person(item, person, details, stand_in)), '{}')
        from jsonb_each(value) as items (key, item) where private.may_name(item::text, person)
      );
    else null;
  end case;
  return value;
end
$$;

create or replace function public.erase_person(person text, seen_stamp text) returns void
language plpgsql security definer set search_path = '' set statement_timeout = '60s' as $$
declare
  held jsonb;
  refusal text;
  details text;
  files jsonb;
begin
  perform private.refuse_non_admin();
  perform private.lock_catalogue();
  if exists (select from public.editions) then
    raise sqlstate 'PT409' using message = 'An import is being written. Try again once it has ended.';
  end if;
  -- A payment or a message that is on its way either lands before these locks, and is seen, or finds nobody.
  perform from public.applications where email = person order by id for update;
  perform from public.tenants where email = person for update;
  perform private.lock_conversations(array(
    select talk.id from public.conversations as talk join public.tenants on tenants.id = tenant_id where email = person
  ));

  select string_agg(reason, ' ') into refusal from private.obstacles_to_erasing(person);
  if refusal is not null then
    raise sqlstate 'PT409' using message = refusal;
  end if;
  select jsonb_agg(own),
    private.details_pattern(array_agg(distinct data ->> 'name'), array_agg(distinct data ->> 'phone')),
    jsonb_agg(data) filter (where kind = 'file')
  into held, details, files from private.records_of(person) as own;
  if held is not null and seen_stamp is distinct from private.stamp_of(person) then
    raise sqlstate 'PT409' using message = 'What is held about them has changed, so nothing was erased. Reload the page and read it again.';
  end if;

  delete from public.jobs where id = any (private.ids_among(held, 'mail'));
  -- A job, so that the files go even if storage is away just now.
  insert into public.jobs (kind, key, payload) select 'erase-files', 'erase-files:' || gen_random_uuid(), files where files is not null;
  delete from public.message_attachments where id = any (private.ids_among(held, 'file'));
  delete from public.application_documents where id = any (private.ids_among(held, 'file'));
  delete from public.shortlist_photos where id = any (private.ids_among(held, 'file'));

  perform private.erase_shortlist_selves(private.ids_among(held, 'shortlist'));
  perform private.erase_applications(private.ids_among(held, 'application'));
  perform private.erase_tenant(person);
  perform private.erase_sign_in(person);
  perform public.discard_imports(array(
    select id from public.import_runs where submission_id = any (private.ids_among(held, 'submission')) and finished_at is null
  ));
  delete from public.submissions where id = any (private.ids_among(held, 'submission'));
  delete from public.artists where id = any (private.ids_among(held, 'artist'));
  delete from public.unknown_questions where id = any (private.ids_among(held, 'question'));
  delete from public.subscribers where email = person;
  delete from public.asked_contacts where email = person;

  update public.listing_contacts set name = null, phone = null, email = null where private.person_key(email, name, phone) = person;
  insert into public.erased_contacts select private.fingerprint(person) where found or exists (
    select from public.source_rows
    where private.person_key(data #>> '{contact,email}', data #>> '{contact,name}', data #>> '{contact,phone}') = person
  )
  on conflict do nothing;

  -- The log's entries about their records may name them without their address, and so may the answers that forms remember.
  delete from public.sent_forms where outcome ->> 'done' in (select title from jsonb_to_recordset(held) as entry (kind text, title text) where kind = 'change');
  update public.admin_changes set summary = regexp_replace(summary, details, '[erased]', 'gi')
  where details is not null
    and id in (select (data ->> 'entry')::bigint from jsonb_to_recordset(held) as entry (kind text, data jsonb) where kind = 'change');
  perform private.blank_mentions(person, details);
end
$$;

create or replace function public.find_at_desk(query text, patterns text[], digits text, slug text, take integer) returns jsonb
language plpgsql stable security definer set search_path = '' set plan_cache_mode = force_custom_plan as $$
#variable_conflict use_variable
declare
  terms constant text[] := private.search_patterns(query);
  wanted_id constant uuid := substring(slug from '^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$');
begin
  perform private.refuse_non_admin();
  return jsonb_build_object(
    'listings', (
      select coalesce(jsonb_agg(hit), '[]') from (
        select id, address, unit, floor, neighborhood, rent, publication from (
          select * from private.shown_listings() as listings where listings.slug = slug or id = wanted_id
          union all
          -- A word that most listings have is no way to find one, so only so many are read.
          (
            select * from private.shown_listings()
            where search_text like terms[1] and search_text like all (terms) and publication in ('published', 'withdrawn', 'deleted') limit 300
          )
        ) as matches
        order by publication <> 'published', private.address_search_text(address) like terms[1] desc, address, unit, floor limit take
      ) as hit
    ),
    'buildings', (
      select coalesce(jsonb_agg(hit), '[]') from (
        select id, address, name, neighborhood from public.buildings
        where search_text like all (terms) or lower(name) like all (patterns) order by address limit take
      ) as hit
    ),
    'landlords', (
      select coalesce(jsonb_agg(hit), '[]') from (
        select id, name from public.landlords
        where lower(name) like all (patterns) or id in (select landlord_id from public.landlord_members where email like all (patterns))
        order by name limit take
      ) as hit
    ),
    'people', private.find_people(patterns, digits, take)
  );
end
$$;

create or replace function public.person_mentions(person text) returns text[]
language plpgsql stable security definer set search_path = '' set statement_timeout = '60s' as $$
declare
  spot record;
  is_named boolean;
  places text[] := '{}';
  own text[];
begin
  perform private.refuse_non_admin();
  own := array(select id::text from private.records_of(person) where id is not null);
  for spot in select * from private.places_of_mention() loop
    continue when spot.place = any (places);
    execute format(
      'select exists (select from public.%I as named where case when private.may_name(%2$I::text, $1) then
         private.without_person(to_jsonb(%2$I), $1, null) <> to_jsonb(%2$I) and not exists (
           select from jsonb_each_text(to_jsonb(named)) as cell
           where cell.key in (''id'', ''conversation_id'', ''post_id'', ''person_id'') and cell.value = any ($2)
         )
       end)',
      spot.table_name, spot.column_name
    ) into is_named using person, own;
    if is_named then
      places := places || spot.place;
    end if;
  end loop;
  return places;
end
$$;

create or replace function public.read_person(person text) returns json
language plpgsql stable security definer set search_path = '' set statement_timeout = '60s' as $$
begin
  perform private.refuse_non_admin();
  return json_build_object(
    'records', (select coalesce(json_agg(held order by at desc, title), '[]') from private.records_of(person) as held),
    'obstacles', (select coalesce(json_agg(obstacle), '[]') from private.obstacles_to_erasing(person) as obstacle),
    'stamp', private.stamp_of(person)
  );
end
$$;

create trigger drop_erased_contacts after insert on public.import_rows
  referencing new table as added for each statement execute function private.drop_erased_contacts();

create policy "server only" on public.erased_contacts for all to service_role using (true);
revoke all on function private.blank_mentions(text, text) from public;
grant execute on function private.blank_mentions(text, text) to service_role;
revoke all on function private.drop_erased_contacts() from public;
grant execute on function private.drop_erased_contacts() to service_role;
revoke all on function private.erase_applications(uuid[]) from public;
grant execute on function private.erase_applications(uuid[]) to service_role;
revoke all on function private.erase_shortlist_selves(uuid[]) from public;
grant execute on function private.erase_shortlist_selves(uuid[]) to service_role;
revoke all on function private.erase_sign_in(text) from public;
grant execute on function private.erase_sign_in(text) to service_role;
revoke all on function private.erase_tenant(text) from public;
grant execute on function private.erase_tenant(text) to service_role;
revoke all on function private.fingerprint(text) from public;
grant execute on function private.fingerprint(text) to service_role;
revoke all on function private.ids_among(jsonb, text) from public;
grant execute on function private.ids_among(jsonb, text) to service_role;
revoke all on function private.may_name(text, text) from public;
grant execute on function private.may_name(text, text) to service_role;
revoke all on function private.obstacles_to_erasing(text) from public;
grant execute on function private.obstacles_to_erasing(text) to service_role;
revoke all on function private.person_key(text, text, text) from public;
grant execute on function private.person_key(text, text, text) to service_role;
revoke all on function private.places_of_mention() from public;
grant execute on function private.places_of_mention() to service_role;
revoke all on function private.regex_quote(text) from public;
grant execute on function private.regex_quote(text) to service_role;
revoke all on function private.shortlist_selves(text) from public;
grant execute on function private.shortlist_selves(text) to service_role;
revoke all on function private.space_title(jsonb) from public;
grant execute on function private.space_title(jsonb) to service_role;
revoke all on function private.without_person(jsonb, text, text, text) from public;
grant execute on function private.without_person(jsonb, text, text, text) to service_role;
revoke all on function public.erase_person(text, text) from public;
grant execute on function public.erase_person(text, text) to authenticated;
revoke all on function public.find_at_desk(text, text[], text, text, integer) from public;
grant execute on function public.find_at_desk(text, text[], text, text, integer) to authenticated;
revoke all on function public.person_mentions(text) from public;
grant execute on function public.person_mentions(text) to authenticated;
revoke all on function public.read_person(text) from public;
grant execute on function public.read_person(text) to authenticated;
grant all on table public.erased_contacts to service_role;

create or replace function private.address_pattern(person text) returns text
language sql immutable as $$
  select '(?<![\w.+-])' || private.regex_quote(person) || '(?![\w-]|\.\w)' where person ~ '^\S+@\S+$'
$$;

create or replace function private.details_pattern(names text[], phones text[]) returns text
language sql immutable as $$
  select string_agg(pattern, '|') from (
    select '(?<!\w)' || private.regex_quote(name) || '(?!\w)' from unnest(names) as name where name ~ '\S \S'
    union
    select '\(?(?<!\d)' || regexp_replace(digits[1], '(\d)(?=\d)', '\1[ ().-]{0,2}', 'g') || '(?!\d)'
    from unnest(phones) as phone, regexp_match(regexp_replace(phone, '\D', '', 'g'), '^1?(\d{10})') as digits where digits is not null
  ) as patterns (pattern)
$$;

create or replace function private.find_people(patterns text[], digits text, take integer) returns jsonb
language sql stable as $$
  with everyone (email, name, phone, other_words, role) as not materialized (
    select email, name, phone, company, 'Lead' from public.inquiries
    union all
    select email, (answers ->> 'firstName') || ' ' || (answers ->> 'lastName'), answers ->> 'phone',
      concat_ws(' ', answers ->> 'businessName', left(id::text, 8)), 'Applicant'
    from public.applications where email <> ''
    union all
    select email, name, phone, company, 'Sent a submission' from public.submissions
    union all
    select email, name, phone, null, 'Artist' from public.artists join public.artist_contacts on artist_id = id
    union all
    select email, name, phone, company, 'Listing contact' from public.listing_contacts
    union all
    select email, null, null, null, 'Tenant' from public.tenants where exists (select from public.wanted_posts where tenant_id = tenants.id)
    union all
    select email, null, null, null, 'Subscriber' from public.subscribers
    union all
    select email, null, null, null, 'Invited by a landlord' from public.landlord_invitations
    union all
    select email, null, null, null, case
      when exists (select from public.user_roles where user_id = users.id) then 'Admin'
      when exists (select from public.landlord_members where user_id = users.id) then 'Landlord’s member'
      else 'Former account'
    end
    from auth.users
  )
  select coalesce(jsonb_agg(hit), '[]') from (
    select private.person_key(email, name, phone) as person, mode() within group (order by name) as name, min(phone) as phone,
      array_agg(distinct role) as roles
    from (
      select distinct email, name, phone, role from everyone
      where lower(concat_ws(' ', name, email, other_words)) like all (patterns)
        or digits <> '' and strpos(translate(phone, ' ()+.-/', ''), digits) > 0
    ) as matches
    where private.person_key(email, name, phone) is not null
    group by 1
    order by bool_or(lower(email) like substr(patterns[1], 2) or lower(name) like substr(patterns[1], 2)) desc nulls last, 2, 1
    limit take
  ) as hit
$$;

create or replace function private.records_of(person text)
returns table (kind text, id uuid, at timestamptz, title text, facts json, data jsonb)
language sql stable as $$
  with leads as (
    select lead.*, verdict is not distinct from 'disowned' as is_disowned
    from public.inquiries as lead left join public.tenant_leads on inquiry_id = lead.id where lower(email) = person
  ), talks as (
    select talk, talk.id, coalesce(private.space_title(listing), 'General question') as title
    from public.conversations as talk join public.tenants on tenants.id = tenant_id where email = person
  ), posts as (
    select post.* from public.wanted_posts as post join public.tenants on tenants.id = tenant_id where email = person
  ), applied as (
    select * from public.applications where email = person
  ), sent as (
    select * from public.submissions where lower(email) = person
  ), profiles as (
    select * from public.artists join public.artist_contacts on artist_id = id where lower(email) = person
  ), selves as (
    select self.*, list.title from private.shortlist_selves(person) as self join public.shortlists as list on list.id = shortlist_id
  ), files (id, at, name, store, key) as (
    select file.id, file.created_at, name, 'attachment', file.id::text
    from public.message_attachments as file join public.conversation_events as event on event.id = event_id
    where conversation_id in (select id from talks)
    union all
    select id, created_at, name, 'document', id::text from public.application_documents where application_id in (select id from applied)
    union all
    select id, created_at, 'Shortlist photo.webp', 'shortlist', id::text from public.shortlist_photos where person_id in (select id from selves)
    union all
    select null, created_at, 'Submitted photo.webp', 'held', key from sent, jsonb_array_elements_text(photos) as key
    union all
    select null, created_at, title, 'sheet', sheet_file from sent where sheet_file is not null
    union all
    select null, created_at, 'Portfolio picture.webp', 'held', key from profiles, private.uploaded_pictures(portfolio, 'held') as key
  ), own (kind, id, at, title, facts, data) as (
    -- What a disowned lead says is somebody else's.
    select 'lead', id, created_at,
      case when is_disowned then 'Sent by someone else from this address' else coalesce(
        (select string_agg(private.space_title(space), '; ') from jsonb_array_elements(listings) as space), 'General question'
      ) end,
      case when not is_disowned then json_build_object(
        'Name', name, 'Phone', phone, 'Company', company, 'Move-in', move_timing, 'Use', intended_use, 'Message', notes,
        'Tour times asked for', replace(array_to_string(tour_times, ', '), 'T', ' '), 'Status', status, 'First page of the visit', landing_page,
        'Came from', referrer, 'Consented on', private.new_york_date(consented_at)
      ) end,
      case when not is_disowned then jsonb_build_object('name', name, 'phone', phone) end
    from leads
    union all
    select 'note', entry.id, entry.created_at,
      case entry.kind when 'note' then 'A note' when 'status' then 'A new status' when 'answer' then 'An answer by mail' else 'Forwarded to a space’s contact' end,
      case when not is_disowned then json_build_object('Subject', subject, 'Text', body) end, jsonb_build_object('leadId', inquiry_id)
    from public.lead_entries as entry join leads on leads.id = inquiry_id
    union all
    select 'conversation', id, (talk).created_at, title, json_build_object('Stage', (talk).stage),
      jsonb_build_object('leadId', (talk).inquiry_id, 'events', (
        select coalesce(jsonb_agg(event - '{author, inquiry, details}'::text[]), '[]')
        from jsonb_array_elements(private.events_json(talk, 'tenant')) as event
      ))
    from talks
    union all
    select 'tour', tours.id, starts_at, title,
      json_build_object('When, in New York', private.tour_time_words(starts_at), 'State', state, 'Why it ended', ended_because),
      jsonb_build_object('isComing', state in ('held', 'booked') and starts_at > now())
    from public.tours join talks on talks.id = conversation_id
    union all
    select 'offer', offers.id, created_at, format('%s, offer %s', title, number),
      json_build_object('Made by', private.side_name(side), 'State', state, 'Accepted on', accepted_on, 'Signed on', signed_on,
        'Tenant lets the terms be shared', case when state = 'signed' then tenant_consents end),
      jsonb_build_object('terms', terms, 'state', state)
    from public.offers join talks on talks.id = conversation_id
    union all
    select 'application', id, created_at, concat_ws(', Unit ', answers ->> 'buildingAddress', nullif(answers ->> 'suiteNumber', '')),
      json_build_object('Status', replace(status, '_', ' '), 'Decided on', private.new_york_date(decided_at)),
      jsonb_build_object(
        'name', (answers ->> 'firstName') || ' ' || (answers ->> 'lastName'), 'phone', answers -> 'phone', 'answers', answers,
        'identityFields', case when exists (select from public.application_identities where application_id = applied.id) then identity_fields else '{}' end
      )
    from applied
    union all
    select 'payment', entry.id, posted_at, format('Application %s', upper(left(account_id::text, 8))), null,
      jsonb_build_object('line', line, 'kind', kind, 'cents', cents)
    from public.ledger_entries as entry where account_id in (select id from applied)
    union all
    select 'alert', alerts.id, requested_at, case when is_digest then 'Weekly digest' else 'Saved search' end,
      json_build_object('Confirmed', alerts.confirmed_at is not null, 'Paused', is_paused, 'Pace', pace,
        'Mails of news kept', (select count(*) from public.bulletins where subscriber_id = subscribers.id and bulletins.is_digest = alerts.is_digest)),
      jsonb_build_object('query', case when not is_digest then query end)
    from public.subscribers join public.alerts on subscriber_id = subscribers.id where email = person
    union all
    select 'post', id, requested_at, 'Space wanted',
      json_build_object(
        'Note', note,
        'Posted on', private.new_york_date(posted_at), 'Taken down on', private.new_york_date(coalesce(withdrawn_at, removed_at)),
        'Spaces offered', (
          select string_agg(format('%s (%s): %s', private.space_title(space), state, message), E'\n' order by created_at)
          from public.wanted_offers where post_id = posts.id and state not in ('held', 'refused')
        )
      ), jsonb_build_object('search', search)
    from posts
    union all
    select 'shortlist', id, joined_at, title,
      json_build_object(
        'Name on it', name,
        'Votes', (
          select string_agg(private.space_title(listing) || ': ' || vote, E'\n' order by voted_at)
          from public.shortlist_votes join public.shortlist_spaces as space on space.id = space_id where person_id = selves.id
        ),
        'Notes', (
          select string_agg(private.space_title(listing) || ': ' || body, E'\n' order by created_at)
          from public.shortlist_notes join public.shortlist_spaces as space on space.id = space_id where person_id = selves.id
        ),
        'Saved to My List', (
          select string_agg(distinct private.space_title(to_jsonb(listings)), E'\n')
          from public.shortlist_browsers join public.saved_listings using (list_key) join public.listings on listings.id = listing_id
          where person_id = selves.id
        )
      ),
      jsonb_build_object('home', home, 'isShared', exists (
        select from public.shortlist_people as other where other.shortlist_id = selves.shortlist_id and other.id <> selves.id
      ))
    from selves
    union all
    -- Chat is anonymous, unless a question has their address or was then sent on as their lead.
    select 'question', id, asked_at, question, null, null from public.unknown_questions
    where private.may_name(question, person) and question ~* private.address_pattern(person) or length(question) > 10 and exists (
      select from leads
      where not is_disowned and asked_at between created_at - interval '1 hour' and created_at and strpos(concat(notes, listings), question) > 0
    )
    union all
    select 'submission', id, created_at, title,
      json_build_object('Name', name, 'Phone', phone, 'Company', company, 'Role', role, 'Notes', notes, 'Link', sheet_url, 'Status', status, 'Our reply', reply),
      jsonb_build_object('name', name, 'phone', phone, 'space', space)
    from sent
    union all
    select 'artist', id, created_at, name,
      json_build_object('Discipline', discipline, 'Neighborhood', neighborhood_slug, 'Bio', bio, 'Website', website, 'Phone', phone,
        'Captions', (select string_agg(nullif(work ->> 'caption', ''), E'\n') from jsonb_array_elements(portfolio) as work),
        'Contact details are public', is_public, 'Status', status, 'Consented on', private.new_york_date(consented_at)),
      jsonb_build_object('name', name, 'phone', phone)
    from profiles
    union all
    select 'account', users.id, users.created_at, case when public.has_role(users.id, 'admin') then 'Admin' else 'Sign-in' end,
      json_build_object('Last signed in on', private.new_york_date(last_sign_in_at),
        'Stopped the weekly figures', nullif(exists (select from public.weekly_mail_stops where user_id = users.id), false),
        'Has a calendar link', nullif(exists (select from public.tour_feeds where users.id in (member_id, admin_id)), false)), null
    from auth.users where lower(email) = person
    union all
    select 'membership', tie.id, tie.at, name, json_build_object('Standing', standing), jsonb_build_object('landlordId', landlord_id)
    from (
      select id, joined_at, landlord_id, 'Member' from public.landlord_members where email = person
      union all
      select id, invited_at, landlord_id, 'Invited' from public.landlord_invitations where email = person
    ) as tie (id, at, landlord_id, standing) join public.landlords on landlords.id = landlord_id
    union all
    select 'source', id, imported_at, name, json_build_object('Link', url), null from public.sources where landlord_email = person
    union all
    select 'contact', null, null, concat_ws(', ', name, role, company),
      json_build_object('Phone', phone, 'Listings', count(*), 'The newest of them', array_to_string(
        (array_agg(address || coalesce(', Unit ' || unit, '') order by submitted_at desc, address, unit))[:50], E'\n'
      )),
      jsonb_build_object('name', name, 'phone', phone)
    from public.listing_contacts join public.listings on id = listing_id where private.person_key(email, name, phone) = person
    group by name, role, company, phone
    union all
    select 'contact', id, null, 'Asked monthly to confirm their spaces', json_build_object('Last asked on', asked_on, 'Stopped it', is_stopped), null
    from public.asked_contacts where email = person
    union all
    select 'file', id, at, name, null, jsonb_build_object('store', store, 'key', key) from files
  ), named_by (pattern) as (
    -- A conversation's id is left out: the host's mail about a cancelled tour has it, and must still go.
    select string_agg(id::text, '|') from (
      select id from own where kind in ('lead', 'application', 'alert', 'post', 'submission', 'artist', 'account', 'membership', 'contact')
      union select id from public.tenants where email = person
      union select id from public.subscribers where email = person
      union select bulletins.id from public.bulletins join public.subscribers on subscribers.id = subscriber_id where email = person
      union select id from public.sign_in_links where email = person
      union select id from public.password_resets where email = person
      union select mail_id from public.wanted_offers where post_id in (select id from posts)
    ) as ids
  )
  select * from own
  union all
  select 'mail', id, created_at, payload ->> 'template',
    json_build_object('State', case state when 'done' then 'Finished' when 'failed' then 'Failed' else 'Waiting' end), null
  from public.jobs, named_by
  where kind = 'mail' and (
    payload::text ~ pattern or person in (lower(payload ->> 'address'), lower(payload ->> 'email'), lower(payload #>> '{entry,recipient}'))
  )
  union all
  select 'change', null, created_at, summary, null, jsonb_build_object('entry', id) from public.admin_changes, named_by
  where href ~ pattern or lower(admin_email) = person or private.may_name(summary, person) and summary ~* private.address_pattern(person)
$$;

create or replace function private.stamp_of(person text) returns text
language sql stable as $$
  select md5(coalesce(string_agg(mark, ' ' order by mark), ''))
  from private.records_of(person), concat(kind, id, data ->> 'key', data ->> 'state') as mark where kind not in ('mail', 'change')
$$;
revoke all on function private.address_pattern(text) from public;
grant execute on function private.address_pattern(text) to service_role;
revoke all on function private.details_pattern(text[], text[]) from public;
grant execute on function private.details_pattern(text[], text[]) to service_role;
revoke all on function private.find_people(text[], text, integer) from public;
grant execute on function private.find_people(text[], text, integer) to service_role;
revoke all on function private.records_of(text) from public;
grant execute on function private.records_of(text) to service_role;
revoke all on function private.stamp_of(text) from public;
grant execute on function private.stamp_of(text) to service_role;
