-- The ids of the memberships and invitations that someone ended, so that a restore does not bring them back.
create table public.ended_memberships (id uuid primary key);
alter table public.ended_memberships enable row level security;
grant all on public.ended_memberships to service_role;
create policy "server only" on public.ended_memberships for all to service_role using (true);

-- Changes to a landlord's people take turns, so two colleagues cannot remove each other. `colleague` is null for the desk.
create function private.lock_members(landlord uuid, colleague text) returns void
language plpgsql as $$
begin
  perform from public.landlords where id = landlord for no key update;
  if not found then
    raise sqlstate 'PT404' using message = 'This landlord has been closed.';
  elsif colleague is not null
    and not exists (select from public.landlord_members where landlord_id = landlord and email = colleague)
  then
    raise sqlstate 'PT403' using message = 'You are no longer a member.';
  end if;
end
$$;

-- Ends a membership, with the invitations that the member sent, or else an invitation. True for a membership.
create function public.remove_member(landlord uuid, address text, colleague text default null) returns boolean
language plpgsql set search_path = '' as $$
declare
  membership uuid;
  invitations uuid[];
begin
  perform private.lock_members(landlord, colleague);
  delete from public.landlord_members where landlord_id = landlord and email = address returning id into membership;
  with withdrawn as (
    delete from public.landlord_invitations where landlord_id = landlord and address in (email, invited_by) returning id
  )
  select array_agg(id) into invitations from withdrawn;

  if membership is null and invitations is null then
    raise sqlstate 'PT404' using message = format('%s is neither a member nor invited.', address);
  elsif colleague is not null and not exists (select from public.landlord_members where landlord_id = landlord) then
    raise sqlstate 'PT409' using message = 'You are the only member. Invite a colleague first, or ask us to close the workspace.';
  end if;
  insert into public.ended_memberships select id from unnest(invitations || membership) as id where id is not null
  on conflict do nothing;
  return membership is not null;
end
$$;
grant execute on function public.remove_member to service_role;

-- However a membership ends, so do the account's password, sessions and links. An admin keeps the first two.
create function private.lock_out_member() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  delete from public.sign_in_links where email = old.email and invitation_id is null;
  if not public.has_role(old.user_id, 'admin') then
    update auth.users set encrypted_password = '' where id = old.user_id;
    delete from auth.sessions where user_id = old.user_id;
  end if;
  return null;
end
$$;
create trigger lock_out_member after delete on public.landlord_members
  for each row execute function private.lock_out_member();

-- Its spaces stay on the site, as the desk's.
create function public.close_landlord(landlord uuid) returns text
language plpgsql set search_path = '' as $$
declare
  closed text;
begin
  perform private.lock_catalogue();
  perform private.lock_members(landlord, null);
  insert into public.ended_memberships
  select id from public.landlord_members where landlord_id = landlord
  union all select id from public.landlord_invitations where landlord_id = landlord
  on conflict do nothing;
  delete from public.landlords where id = landlord returning name into closed;
  return closed;
end
$$;
grant execute on function public.close_landlord to service_role;
