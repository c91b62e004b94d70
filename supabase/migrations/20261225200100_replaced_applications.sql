-- Nobody may pay for an application that lapsed, for a space that went while they waited, or for a first try once
-- they have applied for the same space again.
create or replace function public.can_still_apply(application uuid) returns boolean
language sql stable set search_path = '' as $$
  select purged_at is null and (listing is null or coalesce(space ->> 'status' not in ('leased', 'withdrawn'), false))
    and not exists (
      select from public.applications as later
      where later.email = own.email and later.created_at > own.created_at and not later.is_test
        -- A listing that was merged into another is copied as that other.
        and private.copy_listings(array[(later.listing ->> 'id')::uuid]) #> '{0,id}' = space -> 'id'
    )
  from public.applications as own,
    lateral (select private.copy_listings(array[(own.listing ->> 'id')::uuid]) -> 0 as space) as today
  where own.id = application
$$;
