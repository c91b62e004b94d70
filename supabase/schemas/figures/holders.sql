-- The landlords that a source has had. It outlives them, so it has no key to their table.
create table public.former_holders (
  source_id uuid not null references public.sources on delete cascade,
  landlord_id uuid not null,
  left_at timestamptz not null default now(),
  primary key (source_id, landlord_id)
);
alter table public.former_holders enable row level security;
grant all on public.former_holders to service_role;
create policy "server only" on public.former_holders for all to service_role using (true);

create function private.note_former_holder() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  insert into public.former_holders (source_id, landlord_id) select id, old.landlord_id from public.sources where id = old.id
  on conflict (source_id, landlord_id) do update set left_at = now();
  return null;
end
$$;
create trigger note_former_holder after update of landlord_id on public.sources
  for each row when (old.landlord_id is not null and old.landlord_id is distinct from new.landlord_id)
  execute function private.note_former_holder();

-- When a space last passed to `holder` from someone else, or null if it never did. A source that the desk kept for a
-- landlord was theirs all along.
create function private.held_since(listing uuid, holder uuid) returns timestamptz
language plpgsql stable as $$
declare
  claim constant timestamptz := (select claimed_at from private.shown_listings() where id = listing);
begin
  return nullif(greatest(claim, (
    select max(greatest(
      (select max(left_at) from public.former_holders where source_id = said.source_id and landlord_id <> holder),
      -- Another landlord's row that spoke for the space until it left their list.
      case when not is_listed and (claimed_at > claim or (claimed_at = claim and sources.landlord_id <> holder)) then changed_at end
    ))
    from private.shown_source_rows() as said join public.sources on sources.id = said.source_id
    where listing_id = listing
  )), 'epoch');
end
$$;
