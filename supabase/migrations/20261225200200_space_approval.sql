-- Saves the operator's corrections, publishes the space and queues the landlord's mail, whole or not at all.
-- The last three arguments are those of create_listing. The listing takes the submission's id.
create function public.approve_space(
  submission uuid, seen_version integer, corrections jsonb, space jsonb, edits jsonb, pictures jsonb
) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  corrected public.submissions := jsonb_populate_record(null::public.submissions, corrections);
  listing jsonb;
begin
  perform private.require_listing_admin();
  perform pg_advisory_xact_lock(hashtext('catalogue'));
  update public.submissions set (name, company, email, phone, role, title, space) =
    (corrected.name, corrected.company, corrected.email, corrected.phone, corrected.role, corrected.title, corrected.space)
  where id = submission and status = 'pending' and version = seen_version;
  if not found then
    perform private.refuse_conflict();
  end if;

  listing := public.create_listing(submission, approve_space.space, edits, pictures);
  perform public.approve_submission(submission, jsonb_build_object('listing_id', listing -> 'id'));
  return listing;
end
$$;
grant execute on function public.approve_space to authenticated;
