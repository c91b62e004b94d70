-- A dispute can go back to an earlier status on appeal, so the latest look stands, and not the furthest status.
create function public.record_disputes(checkout uuid, seen jsonb, seen_at timestamptz) returns void
language plpgsql set search_path = '' as $$
declare
  known public.checkouts := private.lock_checkout(checkout);
begin
  if known.disputes_seen_at > seen_at then
    return;
  end if;
  update public.checkouts set disputes = seen, disputes_seen_at = seen_at where id = checkout;
  perform private.post_checkout(checkout);

  perform private.mail_about_payment(known, '{disputed}', id || ':' || status)
  from jsonb_to_recordset(seen) as dispute (id text, status text)
  where not known.disputes @> jsonb_build_array(to_jsonb(dispute));
end
$$;
grant execute on function public.record_disputes to service_role;

create function private.needs_answer(disputes jsonb) returns boolean
language sql immutable as $$
  select exists (select from jsonb_to_recordset(disputes) as dispute (status text) where status like '%needs_response')
$$;
