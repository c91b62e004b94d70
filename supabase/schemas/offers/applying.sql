-- An accepted offer opens one application to its tenant, whether or not visitors may apply. The desk alone reads it.

create function public.apply_from_offer(tenant uuid, accepted uuid, form jsonb, document_ids uuid[]) returns jsonb
language plpgsql set search_path = '' as $$
declare
  talk constant public.conversations := private.locked_for((select conversation_id from public.offers where id = accepted), 'tenant', tenant);
  sent_key constant uuid := form ->> 'idempotency_key';
  stored jsonb;
begin
  if not exists (select from public.offers as offer where id = accepted and state = 'accepted' and private.lapse_of(offer, talk) is null) then
    raise sqlstate 'PT409' using message = 'This offer no longer stands accepted, so it takes no application';
  elsif exists (
    select from public.applications
    where offer_id = accepted and idempotency_key <> sent_key or idempotency_key = sent_key and offer_id is distinct from accepted
  ) then
    raise sqlstate 'PT409' using message = 'We already have this application. Reload the page to see where it stands';
  end if;
  stored := public.submit_application(form, document_ids, talk.listing_id);
  update public.applications set offer_id = accepted where id = (stored ->> 'id')::uuid and offer_id is null;
  return stored;
end
$$;
grant execute on function public.apply_from_offer to service_role;

-- One that waits for its payment has not been sent. The desk and the applicant get the application's own mail.
create function private.note_sent_application() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  perform private.tell('landlord', private.add_step(
    conversation_id, 'applied', 'tenant', 'The tenant sent their application to the leasing desk. Its answers are not shown here.'
  ))
  from public.offers where id = new.offer_id and state in ('accepted', 'signed');
  return null;
end
$$;
create trigger note_sent_application after update of status, offer_id on public.applications
  for each row when (
    new.offer_id is not null and new.status in ('submitted', 'approved') and (old.offer_id is null or old.status = 'awaiting_payment')
  )
  execute function private.note_sent_application();
