-- `patterns` are for LIKE, longest first. With `digits`, it is a phone that is sought.
create function private.find_people(patterns text[], digits text, take integer) returns jsonb
language sql stable as $$
  with everyone (email, name, phone, other_words, role) as not materialized (
    select email, name, phone, company, 'Lead' from public.inquiries
    union all
    select email, (answers ->> 'firstName') || ' ' || (answers ->> 'lastName'), answers ->> 'phone',
      concat_ws(' ', answers ->> 'businessName', left(id::text, 8)), 'Applicant'
    from public.applications where email <> ''
    union all
    select email, name, phone, company, 'Sent a submission' from public.submissions
    union all
    select email, name, phone, null, 'Artist' from public.artists join public.artist_contacts on artist_id = id
    union all
    select email, name, phone, company, 'Listing contact' from public.listing_contacts
    union all
    select email, null, null, null, 'Tenant' from public.tenants where exists (select from public.wanted_posts where tenant_id = tenants.id)
    union all
    select email, null, null, null, 'Subscriber' from public.subscribers
    union all
    select email, null, null, null, 'Invited by a landlord' from public.landlord_invitations
    union all
    select email, null, null, null, case
      when exists (select from public.user_roles where user_id = users.id) then 'Admin'
      when exists (select from public.landlord_members where user_id = users.id) then 'Landlord’s member'
      else 'Former account'
    end
    from auth.users
  )
  select coalesce(jsonb_agg(hit), '[]') from (
    select private.person_key(email, name, phone) as person, mode() within group (order by name) as name, min(phone) as phone,
      array_agg(distinct role) as roles
    from (
      select distinct email, name, phone, role from everyone
      where lower(concat_ws(' ', name, email, other_words)) like all (patterns)
        or digits <> '' and strpos(translate(phone, ' ()+.-/', ''), digits) > 0
    ) as matches
    where private.person_key(email, name, phone) is not null
    group by 1
    order by bool_or(lower(email) like substr(patterns[1], 2) or lower(name) like substr(patterns[1], 2)) desc nulls last, 2, 1
    limit take
  ) as hit
$$;

-- What the admin's search box finds in the database. `slug` is of a pasted link, and may be a listing's id.
create function public.find_at_desk(query text, patterns text[], digits text, slug text, take integer) returns jsonb
language plpgsql stable security definer set search_path = '' set plan_cache_mode = force_custom_plan as $$
#variable_conflict use_variable
declare
  terms constant text[] := private.search_patterns(query);
  wanted_id constant uuid := substring(slug from '^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$');
begin
  perform private.refuse_non_admin();
  return jsonb_build_object(
    'listings', (
      select coalesce(jsonb_agg(hit), '[]') from (
        select id, address, unit, floor, neighborhood, rent, publication from (
          select * from private.shown_listings() as listings where listings.slug = slug or id = wanted_id
          union all
          -- A word that most listings have is no way to find one, so only so many are read.
          (
            select * from private.shown_listings()
            where search_text like terms[1] and search_text like all (terms) and publication in ('published', 'withdrawn', 'deleted') limit 300
          )
        ) as matches
        order by publication <> 'published', private.address_search_text(address) like terms[1] desc, address, unit, floor limit take
      ) as hit
    ),
    'buildings', (
      select coalesce(jsonb_agg(hit), '[]') from (
        select id, address, name, neighborhood from public.buildings
        where search_text like all (terms) or lower(name) like all (patterns) order by address limit take
      ) as hit
    ),
    'landlords', (
      select coalesce(jsonb_agg(hit), '[]') from (
        select id, name from public.landlords
        where lower(name) like all (patterns) or id in (select landlord_id from public.landlord_members where email like all (patterns))
        order by name limit take
      ) as hit
    ),
    'people', private.find_people(patterns, digits, take)
  );
end
$$;
grant execute on function public.find_at_desk to authenticated;
