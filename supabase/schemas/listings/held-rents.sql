-- Implausible rents that an admin has said are right, each for one size. No size is 0.
create table public.confirmed_rents (
  listing_id uuid not null references public.listings on delete cascade,
  rent integer not null,
  square_feet integer not null,
  primary key (listing_id, rent, square_feet)
);
alter table public.confirmed_rents enable row level security;
grant all on public.confirmed_rents to service_role;
create policy "server only" on public.confirmed_rents for all to service_role using (true);

-- As PLAUSIBLE_RENT_PER_SQ_FT and LOWEST_LIKELY_MONTHLY_RENT have it.
create function private.is_implausible(rent integer, square_feet integer) returns boolean
language sql immutable as $$
  select coalesce(rent * 12::bigint not between 5::bigint * square_feet and 500::bigint * square_feet, rent < 150, false)
$$;

-- What to lay over a row so that it shows no rent that is implausible and unconfirmed.
create function private.rent_withheld(listing uuid, data jsonb) returns jsonb
language plpgsql stable as $$
declare
  size constant integer := data ->> 'square_feet';
  asking constant integer := data ->> 'monthly_rent';
  reduced constant integer := data ->> 'reduced_rent';
  confirmed constant integer[] := array(
    select rent from public.confirmed_rents where listing_id = listing and square_feet = coalesce(size, 0)
  );
begin
  return case
    when private.is_implausible(asking, size) and asking <> all (confirmed)
      then '{"rent_hold": "asking", "monthly_rent": null, "reduced_rent": null}'
    when reduced < asking and private.is_implausible(reduced, size) and reduced <> all (confirmed)
      then '{"rent_hold": "reduced", "reduced_rent": null}'
    else '{}'
  end;
end
$$;

-- The rents of a listing as its source and the admin's edits give them, held or not.
create function private.stated_rents(listing uuid) returns jsonb
language sql stable as $$
  select jsonb_build_object('monthly_rent', data -> 'monthly_rent', 'reduced_rent', data -> 'reduced_rent')
  from private.winning_rows(array[listing])
$$;

-- `seen` is what the admin was shown, since an import may have changed it meanwhile.
create function public.confirm_listing_rent(listing uuid, seen jsonb) returns void
language plpgsql security definer set search_path = '' as $$
declare
  size integer;
begin
  perform private.require_listing_admin();
  perform private.lock_catalogue();
  select square_feet into size from public.listings where id = listing and rent_hold is not null;
  if not found or seen is distinct from private.stated_rents(listing) || jsonb_build_object('square_feet', size) then
    raise sqlstate 'PT409' using message = 'This rent or size has just changed. Reload the page to see it as it is.';
  end if;
  insert into public.confirmed_rents
  select listing, value::integer, coalesce(size, 0) from jsonb_each_text(seen - 'square_feet') where value is not null
  on conflict do nothing;
  perform private.write_listings(array[listing], relist => false);
end
$$;
grant execute on function public.confirm_listing_rent to authenticated;
