-- A space's terms belong to whoever lists it now. When another landlord takes it over, their row gets a later
-- `claimed_at`, and speaks before any row with an earlier one. Edits belong to the claim that they were made under.

-- The edits of a landlord who no longer lists the space. They return if that landlord's row speaks again.
create table public.shelved_overrides (
  listing_id uuid not null references public.listings on delete cascade,
  claimed_at timestamptz not null,
  field text not null,
  value jsonb not null,
  edited_by uuid references auth.users on delete set null,
  edited_at timestamptz not null,
  by_landlord boolean not null default false,
  primary key (listing_id, claimed_at, field)
);
alter table public.shelved_overrides enable row level security;
grant all on public.shelved_overrides to service_role;
create policy "server only" on public.shelved_overrides for all to service_role using (true);

-- Where a space is does not depend on who lists it.
create function private.outlives_landlord(field text) returns boolean
language sql immutable as $$
  select field in (
    'address', 'unit', 'floor', 'neighborhood', 'neighborhood_slug', 'borough', 'postal_code', 'latitude', 'longitude',
    'subway', 'ferry', 'building_key', 'space_key', 'include_in_comps'
  )
$$;

-- Null when two contacts have nothing to compare.
create function private.is_same_landlord(one jsonb, other jsonb) returns boolean
language sql immutable as $$
  select coalesce(
    nullif(lower(one ->> 'email') = lower(other ->> 'email'), false),
    lower(one ->> 'company') = lower(other ->> 'company'),
    lower(one ->> 'email') = lower(other ->> 'email'),
    one ->> 'phone' = other ->> 'phone',
    lower(one ->> 'name') = lower(other ->> 'name')
  )
$$;

-- Gives each listing the edits of the claim that its rows now make. It works both ways, so it also serves a rollback.
create function private.follow_claims(listing_ids uuid[]) returns void
language plpgsql set plan_cache_mode = force_custom_plan as $$
declare
  claimed constant uuid[] := array(
    select id from public.listings where claimed_at > 'epoch' and id in (select unnest(listing_ids))
    union
    select listing_id from public.source_rows where claimed_at > 'epoch' and listing_id in (select unnest(listing_ids))
  );
begin
  if claimed = '{}' then
    return;
  end if;

  -- No sheet would ever withdraw what was typed in for the earlier landlord.
  update public.source_rows as by_hand set is_listed = is_displaced, is_displaced = is_listed
  where source_id in (select id from public.sources where is_manual) and listing_id = any (claimed)
    and case
      when exists (select from public.source_rows where listing_id = by_hand.listing_id and claimed_at > by_hand.changed_at)
      then is_listed else is_displaced
    end;

  with passed as materialized (
    select id, listings.claimed_at as former_claim, speaking.claimed_at as claim
    from public.listings, lateral (
      select claimed_at from public.source_rows where listing_id = listings.id
      order by is_listed desc, case when is_listed then claimed_at end desc, changed_at desc limit 1
    ) as speaking
    where id = any (claimed) and listings.claimed_at <> speaking.claimed_at
  ), taken as (
    delete from public.listing_overrides using passed where listing_id = id and not private.outlives_landlord(field)
    returning listing_id, former_claim, field, value, edited_by, edited_at, by_landlord
  ), shelved as (
    insert into public.shelved_overrides (listing_id, claimed_at, field, value, edited_by, edited_at, by_landlord) select * from taken
  )
  update public.listings set claimed_at = claim from passed where listings.id = passed.id;

  with returned as (
    delete from public.shelved_overrides as shelved using public.listings
    where id = listing_id and id = any (claimed) and listings.claimed_at = shelved.claimed_at
    returning listing_id, field, value, edited_by, edited_at, by_landlord
  )
  insert into public.listing_overrides (listing_id, field, value, edited_by, edited_at, by_landlord) select * from returned;
end
$$;
