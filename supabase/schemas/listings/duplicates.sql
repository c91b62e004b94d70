-- Pairs that an admin has said are two spaces.
create table public.distinct_listings (
  first_id uuid not null references public.listings on delete cascade,
  second_id uuid not null references public.listings on delete cascade,
  primary key (first_id, second_id),
  check (first_id < second_id)
);
create index distinct_listings_second on public.distinct_listings (second_id);
alter table public.distinct_listings enable row level security;
grant select, insert on public.distinct_listings to authenticated;
grant all on public.distinct_listings to service_role;
create policy "admins read" on public.distinct_listings for select to authenticated using ((select public.is_admin()));
create policy "admins add" on public.distinct_listings for insert to authenticated with check ((select public.is_admin()));

-- Each rule joins on equal values, so that a building with hundreds of spaces is not compared pair by pair.
create function private.suspected_duplicates() returns table (first_id uuid, second_id uuid, reason text)
language sql stable set enable_nestloop = off as $$
  with spaces as materialized (
    select listings.id, building_id, listings.address, floor, square_feet, rent,
      nullif(regexp_replace(lower(unit), '[^[:alnum:]]', '', 'g'), '') as suite,
      -- The city's number joins the two addresses of a corner building. One that ends in 000000 names no building.
      case when bin !~ '0{6}$' then bin else building_id::text end as site
    from public.listings join public.buildings on buildings.id = building_id
    where publication = 'published'
  ), pairs as (
    select a.id as one, b.id as other, 1 as rank, 'suite' as reason
    from spaces as a join spaces as b using (site, suite)
    where a.id < b.id and coalesce(a.floor = b.floor, true)
    union all
    select a.id, b.id, 2, 'size'
    from spaces as a join spaces as b using (site, square_feet)
    where a.suite is null and a.id <> b.id and coalesce(a.floor = b.floor, a.rent = b.rent, true)
    union all
    select a.id, b.id, 3, 'address'
    from spaces as a join spaces as b
      on (split_part(a.address, ' ', 1), a.square_feet, a.rent, coalesce(a.suite, a.floor, ''))
        = (split_part(b.address, ' ', 1), b.square_feet, b.rent, coalesce(b.suite, b.floor, ''))
    where a.id < b.id and a.site <> b.site and extensions.similarity(a.address, b.address) >= 0.4
      -- West 20th Street is not a misspelling of West 21st.
      and regexp_replace(a.address, '\D', '', 'g') = regexp_replace(b.address, '\D', '', 'g')
  )
  select distinct on (1, 2) least(one, other), greatest(one, other), reason
  from pairs
  where not exists (
    select from public.distinct_listings where first_id = least(one, other) and second_id = greatest(one, other)
  )
  order by 1, 2, rank
$$;

-- A page of suspected pairs, or the one pair that an admin chose.
create function public.duplicate_listings(skip integer, take integer, chosen uuid[] default null) returns jsonb
language plpgsql stable security definer set search_path = '' set plan_cache_mode = force_custom_plan as $$
begin
  perform private.require_listing_admin();
  return (
    with pairs as materialized (
      select * from private.suspected_duplicates() where chosen is null
      union all
      select chosen[1], chosen[2], 'chosen' where chosen[1] <> chosen[2]
    )
    select jsonb_build_object(
      'total', (select count(*) from pairs),
      'pairs', coalesce(jsonb_agg(jsonb_build_object(
        'reason', reason, 'listings', jsonb_build_array(private.managed_listing_json(a), private.managed_listing_json(b))
      ) order by reason desc, first_id, second_id), '[]')
    )
    from (select * from pairs order by reason desc, first_id, second_id offset greatest(skip, 0) limit least(take, 100)) as page
    join public.listings as a on a.id = first_id
    join public.listings as b on b.id = second_id
  );
end
$$;
grant execute on function public.duplicate_listings to authenticated;
