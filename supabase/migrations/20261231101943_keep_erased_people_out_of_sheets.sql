create or replace function private.address_pattern(person text) returns text
language sql immutable as $$
  select '(?<![\w.+-]|\w'')' || private.regex_quote(person) || '(?![\w-]|\.\w)' where person ~ '^\S+@\S+$'
$$;

create or replace function private.contact_keys(person text) returns setof text
language sql stable as $$
  select person
  union select private.person_key(null, name, phone) from public.listing_contacts where lower(email) = person and name <> '' and phone <> ''
$$;

create or replace function private.drop_erased_contacts() returns trigger
language plpgsql security definer set search_path = '' as $$
declare
  erased record;
begin
  if not exists (select from public.erased_contacts) then
    return null;
  end if;
  for erased in
    select person, private.details_pattern(array_agg(name), array_agg(phone)) as details from (
      select private.person_key(contact ->> 'email', contact ->> 'name', contact ->> 'phone'), contact ->> 'name', contact ->> 'phone'
      from added, jsonb_extract_path(data, 'contact') as contact
      union
      select lower(address[1]), null, null
      from added, regexp_matches(data ->> 'description', '\w[\w.+''-]*@[\w-]+(?:\.[\w-]+)+', 'g') as address
      where data ->> 'description' like '%@%'
    ) as named (person, name, phone)
    where private.fingerprint(person) in (select fingerprint from public.erased_contacts) group by person
  loop
    update public.import_rows as staged set data = private.without_person(staged.data, erased.person, erased.details) from added
    where (staged.run_id, staged.position) = (added.run_id, added.position) and private.may_name(added.data::text, erased.person);
  end loop;
  return null;
end
$$;

create or replace function private.may_name(value text, person text) returns boolean
language sql immutable as $$ select strpos(lower(value), substring(person from '^[^,"\\]*')) > 0 $$;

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
    from public.listing_contacts join public.listings on id = listing_id
    where private.person_key(email, name, phone) in (select private.contact_keys(person))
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
        -- A default role that is nobody's passes to whomever a row names, and an owner's would make their details public.
        if value ? 'contactRole' then
          value := value - 'contactCompany' - case when value ->> 'contactRole' = 'Broker' then '' else 'contactRole' end;
        end if;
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
  known_as text[];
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

  known_as := array(select private.contact_keys(person));
  update public.listing_contacts set name = null, phone = null, email = null where private.person_key(email, name, phone) = any (known_as);
  insert into public.erased_contacts select private.fingerprint(key) from unnest(known_as) as key where found or exists (
    select from public.source_rows where case when private.may_name(data::text, person) then private.without_person(data, person, null) <> data end
  )
  on conflict do nothing;

  -- The log's entries about their records may name them without their address, and so may the answers that forms remember.
  delete from public.sent_forms where outcome ->> 'done' in (select title from jsonb_to_recordset(held) as entry (kind text, title text) where kind = 'change');
  update public.admin_changes set summary = regexp_replace(summary, details, '[erased]', 'gi')
  where details is not null
    and id in (select (data ->> 'entry')::bigint from jsonb_to_recordset(held) as entry (kind text, data jsonb) where kind = 'change');
  perform private.blank_mentions(key, details) from unnest(known_as) as key;
end
$$;
revoke all on function private.contact_keys(text) from public;
grant execute on function private.contact_keys(text) to service_role;
