drop trigger follow_correction on public.applications;

alter table public.application_checkouts
  drop constraint application_checkouts_fee_cents_check;

drop function public.begin_checkout(uuid, integer, integer);

alter table public.applications
  add column fee_cents integer not null default 10000;

alter table public.applications
  add column deposit_cents integer not null default 50000;

create or replace function private.fees_of(application public.applications) returns jsonb
language sql immutable as $$ select jsonb_build_object('fee', application.fee_cents, 'deposit', application.deposit_cents) $$;

create or replace function private.follow_correction() returns trigger
language plpgsql set search_path = '' as $$
begin
  if new.email = old.email and new.answers -> 'refundableDeposit' = old.answers -> 'refundableDeposit'
    and private.fees_of(new) = private.fees_of(old) then
    return null;
  end if;
  update public.application_checkouts set state = 'abandoned', check_at = null
  where application_id = new.id and state = 'opening';
  update public.application_checkouts set is_outdated = true, check_at = now()
  where application_id = new.id and state = 'open';

  if new.email <> old.email then
    perform private.mail_again(new, 'application-unpaid', '1 hour') where new.status = 'awaiting_payment';
    perform private.mail_again(new, 'application-receipt') where new.status <> 'awaiting_payment';
    update public.jobs set state = 'waiting', run_at = now(), attempts = 0, last_error = null, finished_at = null,
      is_dismissed = false
    where kind = 'mail' and state = 'failed' and payload ->> 'applicationId' = new.id::text;
  end if;
  return null;
end
$$;

create or replace function public.begin_checkout(application uuid) returns uuid
language plpgsql set search_path = '' as $$
declare
  stored public.applications;
  deposit integer;
  live uuid;
begin
  select * into stored from public.applications where id = application and status = 'awaiting_payment' for update;
  deposit := case stored.answers ->> 'refundableDeposit' when 'yes' then stored.deposit_cents else 0 end;
  if not found or stored.fee_cents + deposit = 0 then
    return null;
  end if;

  select id into live from public.application_checkouts
  where application_id = application and state in ('opening', 'open', 'processing');
  if live is null then
    insert into public.application_checkouts (application_id, fee_cents, deposit_cents)
    values (application, stored.fee_cents, deposit)
    returning id into live;
  end if;
  return live;
end
$$;

create or replace function public.repeated_application(application uuid) returns uuid
language sql stable set search_path = '' as $$
  select other.id from public.applications as other
  join public.application_checkouts as paid on application_id = other.id, private.balances(paid.id)
  where other.id in (select private.same_applicant(application)) and held > owed_back and (line = 'fee' or paid.fee_cents = 0)
    and email = (select email from public.applications where id = application)
  order by other.created_at limit 1
$$;

create or replace function public.submit_application(form jsonb, document_ids uuid[], listing uuid default null) returns jsonb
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
      and exists (select from public.application_checkouts where application_id = stored.id) then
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

alter table public.application_checkouts
  add constraint application_checkouts_fee_cents_check check (fee_cents >= 0);

alter table public.applications
  add constraint applications_deposit_cents_check check (deposit_cents >= 0);

alter table public.applications
  add constraint applications_fee_cents_check check (fee_cents >= 0);

create trigger follow_correction after update of answers on public.applications
  for each row when ((old.answers, old.fee_cents, old.deposit_cents) <> (new.answers, new.fee_cents, new.deposit_cents))
  execute function private.follow_correction();
revoke all on function private.fees_of(public.applications) from public;
grant execute on function private.fees_of(public.applications) to service_role;
revoke all on function public.begin_checkout(uuid) from public;
grant execute on function public.begin_checkout(uuid) to service_role;

-- The chatbot's answer follows the settings. One whose sentence an admin has changed is left alone.
update public.chatbot_faqs set answer = replace(answer, fixed, '{fees} The first screen says whether anything is paid online.')
from (values (
  'The application fee is $100, or $600 with an optional refundable deposit of $500, and the first screen says whether it is paid online.'
)) as old (fixed)
where strpos(answer, fixed) > 0;
