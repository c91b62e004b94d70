-- A person is an address. A listing's contact who has none goes by their name and phone.
create function private.person_key(email text, name text, phone text) returns text
language sql immutable as $$
  select lower(coalesce(nullif(email, ''), nullif(name, '') || ', ' || nullif(phone, ''), nullif(name, ''), nullif(phone, '')))
$$;

-- A row may leave out the address that another row, or the source's default contact, gives for the same name and phone.
create function private.contact_keys(person text) returns setof text
language sql stable as $$
  select person
  union select private.person_key(null, name, phone) from public.listing_contacts where lower(email) = person and name <> '' and phone <> ''
$$;

-- Fingerprints of erased people whom a listing named. A landlord's sheet may go on naming them, and is read every hour.
create table public.erased_contacts (fingerprint text primary key);
alter table public.erased_contacts enable row level security;
grant all on public.erased_contacts to service_role;
create policy "server only" on public.erased_contacts for all to service_role using (true);

create function private.fingerprint(person text) returns text
language sql stable as $$ select encode(sha256(convert_to(person, 'utf8')), 'hex') $$;

create function private.drop_erased_contacts() returns trigger
language plpgsql security definer set search_path = '' as $$
declare
  erased record;
begin
  if not exists (select from public.erased_contacts) then
    return null;
  end if;
  for erased in
    select person, private.details_pattern(array_agg(name), array_agg(phone)) as details from (
      select private.person_key(contact ->> 'email', contact ->> 'name', contact ->> 'phone'), contact ->> 'name', contact ->> 'phone'
      from added, jsonb_extract_path(data, 'contact') as contact
      union
      select lower(address[1]), null, null
      from added, regexp_matches(data ->> 'description', '\w[\w.+''-]*@[\w-]+(?:\.[\w-]+)+', 'g') as address
      where data ->> 'description' like '%@%'
    ) as named (person, name, phone)
    where private.fingerprint(person) in (select fingerprint from public.erased_contacts) group by person
  loop
    update public.import_rows as staged set data = private.without_person(staged.data, erased.person, erased.details) from added
    where (staged.run_id, staged.position) = (added.run_id, added.position) and private.may_name(added.data::text, erased.person);
  end loop;
  return null;
end
$$;
create trigger drop_erased_contacts after insert on public.import_rows
  referencing new table as added for each statement execute function private.drop_erased_contacts();
