-- Each with the admin page where it is cleared.
create function private.obstacles_to_erasing(person text) returns table (reason text, href text)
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

create function private.erase_tenant(person text) returns void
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

-- One with a payment stays as a shell, since the ledger and any later word from Stripe need it. An empty address marks it.
create function private.erase_applications(ids uuid[]) returns void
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

create function private.erase_shortlist_selves(selves uuid[]) returns void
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

create function private.erase_sign_in(person text) returns void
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

create function private.ids_among(records jsonb, of_kind text) returns uuid[]
language sql immutable as $$
  select array(select id from jsonb_to_recordset(records) as held (kind text, id uuid) where kind = of_kind and id is not null)
$$;

-- All or nothing. `seen_stamp` is of what the admin was shown.
create function public.erase_person(person text, seen_stamp text) returns void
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
grant execute on function public.erase_person to authenticated;
