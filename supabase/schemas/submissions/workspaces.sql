-- The landlord that a submission's address leads to. The sample one goes as soon as anything real is approved.
create function private.senders_landlord(address text) returns uuid
language sql stable as $$
  select (tie ->> 'id')::uuid from public.landlord_of_address(address) as tie where tie -> 'isSample' = 'false'
$$;

-- The landlord whose an approved submission becomes, who is made if the address has none. Nobody has proved the address,
-- so the sender is only invited, by a link in the approval's mail. A workspace's members are all told.
create function private.welcome_sender(submission uuid) returns uuid
language plpgsql as $$
declare
  sent constant public.submissions := (select submissions from public.submissions where id = submission);
  address constant text := lower(sent.email);
  landlord uuid := private.senders_landlord(address);
begin
  if landlord is null then
    insert into public.landlords (name) values (left(coalesce(nullif(sent.company, ''), sent.name), 200)) returning id into landlord;
    insert into public.landlord_invitations (landlord_id, email, submission_id) values (landlord, address, submission);
  end if;
  insert into public.sign_in_links (email, invitation_id, expires_at)
  select email, id, now() + private.invitation_lasts() from public.landlord_invitations
  where landlord_id = landlord and email = address;

  insert into public.jobs (kind, key, payload)
  select 'mail', concat_ws(':', 'submission-for-workspace', submission, id),
    jsonb_build_object('template', 'submission-for-workspace', 'submissionId', submission, 'memberId', id)
  from public.landlord_members where landlord_id = landlord and email <> address
  on conflict (key) do nothing;
  return landlord;
end
$$;

-- An approval that is undone takes back the landlord that it made, unless someone has used that since.
create function private.unwelcome_sender(submission uuid, source text) returns void
language sql as $$
  delete from public.landlords
  where id in (select landlord_id from public.landlord_invitations where submission_id = submission)
    and exists (select from public.submissions where id = submission and status = 'pending')
    and not exists (select from public.landlord_members where landlord_id = landlords.id)
    and not exists (select from public.landlord_invitations where landlord_id = landlords.id and submission_id is distinct from submission)
    and not exists (select from public.sources where landlord_id = landlords.id and name <> source)
$$;

-- A source remembers who first sent it, who may since have been removed, or the source given to someone else.
create function private.refuse_former_sender() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  if exists (
    select from public.sources
    where name = new.source_name and landlord_id is not null
      and landlord_id is distinct from private.senders_landlord(new.landlord_email)
  ) then
    raise sqlstate 'PT409' using hint = 'name',
      message = 'That name belongs to another source, whose landlord this sender is not a member of. Choose another name.';
  end if;
  return new;
end
$$;
create trigger refuse_former_sender before update of state on public.import_runs
  for each row when (new.submission_id is not null and new.state in ('staging', 'applying') and new.state <> old.state)
  execute function private.refuse_former_sender();
