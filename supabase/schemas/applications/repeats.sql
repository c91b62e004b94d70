-- An address is not proved, so one application never stops, changes or shows another. One person's second payment for
-- a space is refunded instead.

-- The other applications for the same space that agree on two of the e-mail address, the name and the phone.
create function private.same_applicant(application uuid) returns setof uuid
language sql stable as $$
  with alike as materialized (
    select other.id, other.listing, other.answers, own.listing as own_listing, own.answers as own_answers
    from public.applications as own join public.applications as other on other.id <> own.id
    where own.id = application and (other.email = own.email)::integer
      + (private.applicant_name(other.answers) = private.applicant_name(own.answers))::integer
      + (private.applicant_phone(other.answers) = private.applicant_phone(own.answers))::integer >= 2
  )
  select id from alike where private.space_applied_for(listing, answers) = private.space_applied_for(own_listing, own_answers)
$$;

create function private.applicant_name(answers jsonb) returns text
language sql immutable as $$ select lower((answers ->> 'firstName') || ' ' || (answers ->> 'lastName')) $$;

create function private.applicant_phone(answers jsonb) returns text
language sql immutable as $$ select right(regexp_replace(answers ->> 'phone', '\D', '', 'g'), 10) $$;

-- A listing that was merged into another is copied as that other.
create function private.space_applied_for(listing jsonb, answers jsonb) returns text
language sql stable as $$
  select coalesce(
    private.copy_listings(array[(listing ->> 'id')::uuid]) #>> '{0,id}', listing ->> 'id',
    lower(concat(answers ->> 'buildingAddress', '|', answers ->> 'suiteNumber'))
  )
$$;

-- The lines that the site still holds from this applicant for this space.
create function private.lines_paid_already(application uuid) returns text[]
language sql stable as $$
  select array(
    select distinct line from public.checkouts as paid, private.balances(paid.id)
    where application_id in (select private.same_applicant(application)) and held > owed_back
  )
$$;

-- The paid application that this one repeats, if it has the same address: only mail to that address may name it.
create function public.repeated_application(application uuid) returns uuid
language sql stable set search_path = '' as $$
  select other.id from public.applications as other
  join public.checkouts as paid on application_id = other.id, private.balances(paid.id)
  where other.id in (select private.same_applicant(application)) and held > owed_back and (line = 'fee' or paid.fee_cents = 0)
    and email = (select email from public.applications where id = application)
  order by other.created_at limit 1
$$;
grant execute on function public.repeated_application to service_role;
