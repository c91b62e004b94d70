-- A person is an address. A listing's contact who has none goes by their name and phone.
create function private.person_key(email text, name text, phone text) returns text
language sql immutable as $$
  select lower(coalesce(nullif(email, ''), nullif(name, '') || ', ' || nullif(phone, ''), nullif(name, ''), nullif(phone, '')))
$$;

-- Fingerprints of listings' contacts who were erased. A landlord's sheet may go on naming them, and is read every hour.
create table public.erased_contacts (fingerprint text primary key);
alter table public.erased_contacts enable row level security;
grant all on public.erased_contacts to service_role;
create policy "server only" on public.erased_contacts for all to service_role using (true);

create function private.fingerprint(person text) returns text
language sql stable as $$ select encode(sha256(convert_to(person, 'utf8')), 'hex') $$;

create function private.drop_erased_contacts() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  if exists (select from public.erased_contacts) then
    update public.import_rows set
      data = private.without_person(added.data, person, private.details_pattern(array[contact ->> 'name'], array[contact ->> 'phone']))
    from added, jsonb_extract_path(added.data, 'contact') as contact,
      private.person_key(contact ->> 'email', contact ->> 'name', contact ->> 'phone') as person
    where (import_rows.run_id, import_rows.position) = (added.run_id, added.position)
      and private.fingerprint(person) in (select fingerprint from public.erased_contacts);
  end if;
  return null;
end
$$;
create trigger drop_erased_contacts after insert on public.import_rows
  referencing new table as added for each statement execute function private.drop_erased_contacts();
