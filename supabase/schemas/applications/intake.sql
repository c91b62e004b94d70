-- Encrypted by the site, whose key the database never sees. Admins cannot read even this: revealing is recorded.
create table public.application_identities (
  application_id uuid primary key references public.applications on delete cascade,
  sealed text not null
);
alter table public.application_identities enable row level security;
grant all on public.application_identities to service_role;
create policy "server only" on public.application_identities for all to service_role using (true);

-- The row is written before its file and deleted after it, so that no file is ever forgotten. `id` names the file.
create table public.application_documents (
  id uuid primary key default gen_random_uuid(),
  -- Null before the application is stored, and again once it lets go. A job then deletes the file.
  application_id uuid references public.applications on delete set null,
  name text not null,
  content_type text not null,
  size integer not null,
  created_at timestamptz not null default clock_timestamp(),
  -- The key that encrypts its file. Null for a file of data format 1 that is still in the clear.
  key_id text
);
create index application_documents_by_application on public.application_documents (application_id, created_at);
alter table public.application_documents enable row level security;
grant select on public.application_documents to authenticated;
grant all on public.application_documents to service_role;
create policy "admins read" on public.application_documents
  for select to authenticated using ((select public.is_admin()));

-- The job holds ids alone, and is composed from the application as it stands when it is sent.
create function private.mail_about_application(
  application uuid, templates text[], subject text default null, delay interval default '0'
) returns void
language sql as $$
  insert into public.jobs (kind, key, payload, run_at)
  select 'mail', concat_ws(':', template, application, subject),
    jsonb_build_object('template', template, 'applicationId', application, 'subjectId', subject), now() + delay
  from unnest(templates) as template
  on conflict (key) do nothing
$$;

create function private.discard_documents(application uuid) returns void
language sql as $$
  with loose as (
    update public.application_documents set application_id = null, name = '' where application_id = application
    returning id
  )
  insert into public.jobs (kind, key, payload)
  select 'discard-document', 'discard-document:' || id, jsonb_build_object('documentId', id) from loose
  on conflict (key) do nothing
$$;

create function private.fees_of(application public.applications) returns jsonb
language sql immutable as $$ select jsonb_build_object('fee', application.fee_cents, 'deposit', application.deposit_cents) $$;

-- Stores an application and queues its mail in one transaction. A repeated key is the same application: after a lost
-- reply the applicant may have corrected something, so its answers replace the first ones.
-- `shown_fees`, if the form has it, is what its sender saw: no payment comes due at any other prices.
create function public.submit_application(form jsonb, document_ids uuid[], listing uuid default null) returns jsonb
language plpgsql set search_path = '' as $$
#variable_conflict use_variable
declare
  sent public.applications := jsonb_populate_record(null::public.applications, form);
  shown constant jsonb := form -> 'shown_fees';
  stored public.applications;
  copy jsonb := private.copy_listings(array[listing]) -> 0;
begin
  perform pg_advisory_xact_lock(hashtext('application'), hashtext(sent.idempotency_key::text));
  select * into stored from public.applications where idempotency_key = sent.idempotency_key for update;

  if found and (shown is null or shown = private.fees_of(stored) or not private.can_change_deposit(stored)) then
    sent.fee_cents := stored.fee_cents;
    sent.deposit_cents := stored.deposit_cents;
  elsif shown <> private.fees_of(sent) and sent.status = 'awaiting_payment' then
    raise sqlstate 'PT409' using message = 'The fees changed while you were applying', hint = 'shownFees';
  end if;

  if found then
    if stored.decided_at is not null or stored.purged_at is not null or stored.created_at < now() - interval '1 day'
      -- A listing that was merged into another is stored as that other.
      or ((stored.listing ->> 'id')::uuid is distinct from listing
        and (stored.listing ->> 'id' = copy ->> 'id') is not true) then
      raise sqlstate 'PT409' using message = 'We already have this application, and it can no longer be changed here';
    end if;
    -- What Stripe has charged stands.
    if not private.can_change_deposit(stored)
      and exists (select from public.checkouts where application_id = stored.id) then
      sent.answers := sent.answers || jsonb_build_object('refundableDeposit', stored.answers -> 'refundableDeposit');
    end if;
    update public.applications set answers = sent.answers, identity_fields = sent.identity_fields,
      fee_cents = sent.fee_cents, deposit_cents = sent.deposit_cents
    where id = stored.id returning * into stored;
    delete from public.application_identities where application_id = stored.id;
    perform private.discard_documents(stored.id);
  else
    if listing is not null and (copy is null or copy ->> 'status' in ('leased', 'withdrawn')) then
      raise sqlstate 'PT409' using message = 'This space is no longer on the market', hint = 'listingId';
    end if;
    if sent.status = 'awaiting_payment' and (copy ->> 'isSample')::boolean and (form ->> 'is_live')::boolean then
      raise sqlstate 'PT409' using
        message = 'This is a sample listing, so it cannot take a real payment', hint = 'listingId';
    end if;
    insert into public.applications (
      status, is_test, brand, listing, answers, identity_fields, idempotency_key, fee_cents, deposit_cents
    ) values (
      sent.status, sent.is_test, sent.brand, copy, sent.answers, sent.identity_fields, sent.idempotency_key,
      sent.fee_cents, sent.deposit_cents
    ) returning * into stored;

    if stored.status = 'submitted' then
      perform private.mail_about_application(stored.id, array['application-notice', 'application-receipt']);
    else
      -- Someone who has paid already is told at once, by mail alone.
      perform private.mail_about_application(stored.id, array['application-unpaid'],
        delay => case when public.repeated_application(stored.id) is null then interval '1 hour' else interval '0' end);
    end if;
  end if;

  insert into public.application_identities select stored.id, form ->> 'sealed' where form ->> 'sealed' is not null;
  update public.application_documents set application_id = stored.id where id = any (document_ids);
  return jsonb_build_object(
    'id', stored.id, 'status', stored.status, 'fees', private.fees_of(stored),
    'refundableDeposit', stored.answers -> 'refundableDeposit'
  );
end
$$;
grant execute on function public.submit_application to service_role;

create function public.purge_application(application uuid) returns void
language sql set search_path = '' as $$
  update public.applications set purged_at = now() where id = application and purged_at is null;
  delete from public.application_identities where application_id = application;
  select private.discard_documents(application);
$$;
grant execute on function public.purge_application to service_role;

-- A few hundred a minute, which keeps the statement short when the period has just been shortened.
create function public.purge_old_applications(retention_days integer) returns void
language sql set search_path = '' as $$
  select public.purge_application(id) from (
    select id from public.applications
    where purged_at is null and created_at < now() - make_interval(days => retention_days)
    order by created_at limit 500
  ) as due;

  insert into public.jobs (kind, key, payload)
  select 'discard-document', 'discard-document:' || id, jsonb_build_object('documentId', id)
  from public.application_documents where application_id is null and created_at < now() - interval '1 hour'
  on conflict (key) do nothing;
$$;
grant execute on function public.purge_old_applications to service_role;
