create function private.queue_submission_mail(template text, submission uuid) returns void
language sql as $$
  insert into public.jobs (kind, key, payload)
  values ('mail', template || ':' || submission, jsonb_build_object('template', template, 'submissionId', submission))
  on conflict (key) do nothing
$$;

-- Stores the submission and queues both of its mails. A repeated key returns the first id.
create function public.store_submission(form jsonb, visitor text, hourly_limit integer) returns uuid
language plpgsql set search_path = '' as $$
declare
  sent public.submissions := jsonb_populate_record(null::public.submissions, form);
begin
  insert into public.submissions (
    id, kind, name, email, phone, company, role, notes, brand, title, space, photos, sheet_file, sheet_url, row_count,
    idempotency_key
  )
  values (
    sent.id, sent.kind, sent.name, sent.email, sent.phone, sent.company, sent.role, sent.notes, sent.brand, sent.title,
    sent.space, coalesce(sent.photos, '[]'), sent.sheet_file, sent.sheet_url, sent.row_count, sent.idempotency_key
  )
  on conflict (idempotency_key) do nothing;
  if not found then
    return (select id from public.submissions where idempotency_key = sent.idempotency_key);
  end if;

  perform public.count_request('submission', visitor, hourly_limit, 3600);
  perform private.queue_submission_mail(template, sent.id) from unnest(array['submission-notice', 'submission-receipt']) as template;
  return sent.id;
end
$$;
grant execute on function public.store_submission to service_role;

create function public.decline_submission(submission uuid, seen_version integer, message text, is_silent boolean)
returns void
language plpgsql set search_path = '' as $$
begin
  -- First, since it waits for a run that is being applied, which approves the submission.
  perform public.discard_imports(array(select id from public.import_runs where submission_id = submission));
  update public.submissions set status = 'declined', decided_at = now(), reply = nullif(message, '')
  where id = submission and status = 'pending' and version = seen_version;
  if not found then
    perform private.refuse_conflict();
  end if;
  if not is_silent then
    perform private.queue_submission_mail('submission-declined', submission);
  end if;
end
$$;
grant execute on function public.decline_submission to service_role;

-- Saves the operator's corrections, publishes the space and queues the landlord's mail, whole or not at all.
-- The last three arguments are those of create_listing. The listing takes the submission's id, and is its sender's.
create function public.approve_space(
  submission uuid, seen_version integer, corrections jsonb, space jsonb, edits jsonb, pictures jsonb
) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  corrected public.submissions := jsonb_populate_record(null::public.submissions, corrections);
  listing jsonb;
begin
  perform private.require_listing_admin();
  perform private.lock_catalogue();
  update public.submissions set (name, company, email, phone, role, title, space) =
    (corrected.name, corrected.company, corrected.email, corrected.phone, corrected.role, corrected.title, corrected.space)
  where id = submission and status = 'pending' and version = seen_version;
  if not found then
    perform private.refuse_conflict();
  end if;

  -- The operator was shown that it had been deleted.
  update public.listings set publication = 'withdrawn'
  where publication = 'deleted' and id = (select id from public.listing_of_space(approve_space.space ->> 'space_key'));
  listing := private.add_by_hand(submission, approve_space.space, edits, pictures, private.welcome_sender(submission));
  delete from public.listing_confirmations where listing_id = (listing ->> 'id')::uuid;
  update public.submissions set status = 'approved', decided_at = now(), listing_id = (listing ->> 'id')::uuid
  where id = submission;
  perform private.queue_submission_mail('submission-approved', submission);
  return listing;
end
$$;
grant execute on function public.approve_space to authenticated;
