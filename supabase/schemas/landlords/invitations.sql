-- An address that may join a landlord. It gets no account, and no mail about tenants, until a mailed link proves it.
create table public.landlord_invitations (
  id uuid primary key default gen_random_uuid(),
  landlord_id uuid not null references public.landlords on delete cascade,
  email text not null check (email = lower(email)),
  -- The colleague who sent it. The desk's have none, and stand until they are withdrawn.
  invited_by text,
  -- The approval that made it.
  submission_id uuid references public.submissions on delete set null,
  invited_at timestamptz not null default now(),
  unique (landlord_id, email)
);
create index landlord_invitations_email on public.landlord_invitations (email);
alter table public.landlord_invitations enable row level security;
grant select on public.landlord_invitations to authenticated;
grant all on public.landlord_invitations to service_role;
create policy "admins read" on public.landlord_invitations for select to authenticated using ((select public.is_admin()));
create policy "members read their own" on public.landlord_invitations for select to authenticated
  using (landlord_id = (select public.my_landlord()));

-- A mailed link is a row's id with the site's signature, so nothing that is stored opens an account. Using it deletes the row.
create table public.sign_in_links (
  id uuid primary key default gen_random_uuid(),
  email text not null,
  invitation_id uuid references public.landlord_invitations on delete cascade,
  next_page text,
  expires_at timestamptz not null
);
create index sign_in_links_email on public.sign_in_links (email);
create index sign_in_links_invitation on public.sign_in_links (invitation_id);
alter table public.sign_in_links enable row level security;
grant all on public.sign_in_links to service_role;
create policy "server only" on public.sign_in_links for all to service_role using (true);

-- INVITATION_DAYS in lib/domain/landlords/access.ts says the same.
create function private.invitation_lasts() returns interval
language sql immutable as $$
  select interval '14 days'
$$;

create function private.mail_link(address text, invitation uuid, page text, until timestamptz, brand text) returns void
language sql as $$
  with link as (
    insert into public.sign_in_links (email, invitation_id, next_page, expires_at) values (address, invitation, page, until)
    returning id
  )
  insert into public.jobs (kind, key, payload)
  select 'mail', template || ':' || id, jsonb_build_object('template', template, 'linkId', id, 'brand', brand)
  from link, (select case when invitation is null then 'landlord-sign-in' else 'landlord-invitation' end) as named (template)
$$;

-- Inviting an address again mails a new link. Whether it has an account elsewhere is not told.
create function public.invite_member(landlord uuid, address text, brand text, most_people integer, colleague text default null)
returns void
language plpgsql set search_path = '' as $$
declare
  invitation uuid;
begin
  perform private.lock_members(landlord, colleague);
  if exists (select from public.landlord_members where landlord_id = landlord and email = address) then
    raise sqlstate 'PT409' using hint = 'email', message = format('%s is a member already.', address);
  elsif (select count(*) from public.landlord_members where landlord_id = landlord)
    + (select count(*) from public.landlord_invitations where landlord_id = landlord and email <> address) >= most_people
  then
    raise sqlstate 'PT409' using
      message = format('A workspace holds %s people, invitations included. Remove someone first.', most_people);
  end if;
  insert into public.landlord_invitations as known (landlord_id, email, invited_by) values (landlord, address, colleague)
  on conflict (landlord_id, email) do update
  set invited_at = now(), invited_by = case when known.invited_by is not null then colleague end
  returning id into invitation;
  perform private.mail_link(address, invitation, null, now() + private.invitation_lasts(), brand);
end
$$;
grant execute on function public.invite_member to service_role;

-- A member gets a link. Someone who is only invited gets the invitation again, and anyone else nothing.
create function public.request_sign_in_link(address text, page text, minutes integer, brand text) returns void
language plpgsql set search_path = '' as $$
begin
  if exists (select from public.landlord_members where email = address) then
    perform private.mail_link(address, null, page, now() + make_interval(mins => minutes), brand);
    return;
  end if;
  perform private.mail_link(address, id, page, until, brand)
  from (
    select id, case when invited_by is null then now() else invited_at end + private.invitation_lasts() as until
    from public.landlord_invitations where email = address order by invited_by is null desc, invited_at desc limit 3
  ) as invited
  where until > now();
end
$$;
grant execute on function public.request_sign_in_link to service_role;

-- What a link would open, while it works.
create function public.sign_in_link(link uuid) returns jsonb
language sql stable set search_path = '' as $$
  select jsonb_build_object(
    'id', links.id, 'email', links.email, 'nextPage', next_page, 'expiresAt', expires_at,
    'landlord', jsonb_build_object('id', landlords.id, 'name', name),
    'invitationId', invitation_id, 'invitedBy', invited_by,
    'belongsElsewhere', coalesce(members.landlord_id <> landlords.id, false)
  )
  from public.sign_in_links as links
  left join public.landlord_invitations as invitations on invitations.id = invitation_id
  left join public.landlord_members as members on members.email = links.email
  join public.landlords on landlords.id = coalesce(invitations.landlord_id, members.landlord_id)
  where links.id = link and expires_at > now()
$$;
grant execute on function public.sign_in_link to service_role;

-- False when the invitation has been withdrawn, or the account has joined another landlord, meanwhile.
create function public.accept_invitation(invitation uuid, account uuid) returns boolean
language plpgsql set search_path = '' as $$
begin
  perform private.lock_members(landlord_id, null) from public.landlord_invitations where id = invitation;
  insert into public.landlord_members (id, user_id, landlord_id, email, has_password)
  select id, account, landlord_id, email, false from public.landlord_invitations where id = invitation
  on conflict do nothing;
  if not found then
    return false;
  end if;
  delete from public.landlord_invitations where id = invitation;
  return true;
end
$$;
grant execute on function public.accept_invitation to service_role;

-- Whose an address is. A colleague's invitation does not count: anyone could invite a stranger and collect their spaces.
create function public.landlord_of_address(address text) returns jsonb
language sql stable set search_path = '' as $$
  select jsonb_build_object(
    'id', landlords.id, 'name', name, 'isSample', is_sample, 'hasJoined', invitation_id is null, 'invitationId', invitation_id
  )
  from (
    select landlord_id, null::uuid as invitation_id, joined_at from public.landlord_members where email = lower(address)
    union all
    select landlord_id, id, invited_at from public.landlord_invitations where email = lower(address) and invited_by is null
  ) as ties
  join public.landlords on landlords.id = landlord_id
  order by is_sample, invitation_id is not null, joined_at desc limit 1
$$;
grant execute on function public.landlord_of_address to service_role;
