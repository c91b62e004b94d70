-- Takes back mail of this kind that has not gone, which would otherwise go twice, and queues it afresh.
create function private.mail_again(application public.applications, template text, delay interval default '0')
returns void
language sql as $$
  delete from public.jobs where kind = 'mail' and state <> 'done' and starts_with(key, template || ':' || application.id);
  select private.mail_about_application(application.id, array[template], application.version::text, delay);
$$;

-- However the address or the amount is changed, the checkout and the mail follow.
create function private.follow_correction() returns trigger
language plpgsql set search_path = '' as $$
begin
  if new.email = old.email and new.answers -> 'refundableDeposit' = old.answers -> 'refundableDeposit'
    and private.fees_of(new) = private.fees_of(old) then
    return null;
  end if;
  update public.checkouts set state = 'abandoned', check_at = null
  where application_id = new.id and state = 'opening';
  update public.checkouts set is_outdated = true, check_at = now()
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
create trigger follow_correction after update of answers on public.applications
  for each row when ((old.answers, old.fee_cents, old.deposit_cents) <> (new.answers, new.fee_cents, new.deposit_cents))
  execute function private.follow_correction();

create function private.can_change_deposit(application public.applications) returns boolean
language sql stable as $$
  select application.status = 'awaiting_payment' and not exists (
    select from public.checkouts where application_id = application.id and state = 'processing'
  )
$$;

-- It changes nothing once a payment is made or clearing.
create function public.choose_deposit(application uuid, choice text) returns void
language plpgsql set search_path = '' as $$
declare
  stored public.applications;
begin
  select * into stored from public.applications where id = application for update;
  update public.applications set answers = answers || jsonb_build_object('refundableDeposit', choice)
  where id = application and answers ->> 'refundableDeposit' is distinct from choice and private.can_change_deposit(stored);
end
$$;
grant execute on function public.choose_deposit to service_role;

-- A decision is mailed again, even to the same address.
create function public.readdress_application(application uuid, address text, seen_version integer) returns void
language plpgsql set search_path = '' as $$
declare
  stored public.applications;
begin
  update public.applications set answers = answers || jsonb_build_object('email', address)
  where id = application and version = seen_version returning * into stored;
  if not found then
    perform private.refuse_conflict();
  end if;
  perform private.mail_again(stored, 'application-decision') where stored.decided_at is not null;
end
$$;
grant execute on function public.readdress_application to service_role;
