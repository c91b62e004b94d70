-- Without Stripe's key no checkout can be closed or seen to end, so `can_ask_stripe` is false and nothing waits for
-- one. The checkout stays as it was last seen, and is followed again if the key comes back.
drop function public.submit_without_payment, public.decide_application;

-- For an application that was stored while payments were on, and is finished after they were turned off.
create function public.submit_without_payment(application uuid, can_ask_stripe boolean default true) returns void
language plpgsql set search_path = '' as $$
begin
  update public.applications set status = 'submitted' where id = application and status = 'awaiting_payment';
  if found then
    perform private.refuse_during_payment(application) where can_ask_stripe;
    perform private.mail_about_application(application, array['application-notice', 'application-receipt']);
  end if;
end
$$;

create function public.decide_application(
  application uuid, decision text, seen_version integer, admin_email text, can_ask_stripe boolean default true
) returns void
language plpgsql set search_path = '' as $$
begin
  update public.applications set status = decision, decided_at = now(), decided_by = admin_email
  where id = application and version = seen_version and status <> decision;
  if not found then
    perform private.refuse_conflict();
  end if;
  perform private.refuse_during_payment(application) where can_ask_stripe;
  perform private.mail_about_application(application, array['application-decision'], (seen_version + 1)::text);
end
$$;
grant execute on function public.submit_without_payment, public.decide_application to service_role;
