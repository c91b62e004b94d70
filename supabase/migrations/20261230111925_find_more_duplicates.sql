create or replace function private.alike_buildings() returns table (one uuid, other uuid, is_doubtful boolean)
language sql stable set enable_nestloop = off as $$
  with parts as materialized (
    select id, nullif(split_part(key, '|', 2), '') as borough, number,
      (array(select unnest(words) intersect select unnest('{n, s, e, w}'::text[]) order by 1))[1] as direction,
      case when words[cardinality(words)] = any (types) then words[cardinality(words)] end as type,
      -- A numbered street is known by its number, however the words around it are spelt.
      coalesce(
        case when number is not null then substring(array_to_string(words, ' ') from '\d+') end,
        array_to_string(array(select word from unnest(words) as word where word <> all (types || '{n, s, e, w}')), '')
      ) as street
    from public.buildings,
      string_to_array(split_part(replace(key, 'sample:', ''), '|', 1), ' ') as all_words,
      substring(all_words[1] from '^\d+') as number,
      coalesce(case when number is not null then all_words[2:] end, all_words) as words,
      cast('{st, ave, blvd, rd, pl, ln, dr, ct, plz, sq, pkwy, ter}' as text[]) as types
  ), spellings as materialized (
    -- Two words are one slip apart when they are equal with at most a letter taken from each.
    select distinct street, overlay(street placing '' from place for 1) as spelling
    from (select distinct street from parts) as streets, generate_series(1, least(length(street), 40) + 1) as place
    where place > length(street) or (length(street) > 3 and substr(street, place, 1) !~ '\d')
  ), streets as materialized (
    select a.street as one, b.street as other from spellings as a join spellings as b using (spelling)
    union
    -- A misspelt 'Street' or 'Avenue' is not known as such, and so is part of the name.
    select unnest(array[street, shorter]), unnest(array[shorter, street])
    from (select distinct street from parts) as names, regexp_replace(street, '(s[tre]{2,5}|a[venu]{2,5})$', '') as shorter
    where shorter not in (street, '')
  ), numbers as materialized (
    select *, array_to_string(array(select unnest(string_to_array(number, null)) order by 1), '') as digits from parts
  ), pairs as (
    select a.id as one, b.id as other, a.direction <> b.direction or a.type <> b.type or a.borough <> b.borough as is_doubtful
    from (select parts.*, streets.other as alike from parts join streets on streets.one = street offset 0) as a
    join parts as b on (b.street, coalesce(b.number, '')) = (a.alike, coalesce(a.number, ''))
    union all
    select a.id, b.id, true from numbers as a join numbers as b using (street, digits, borough)
    where a.number <> b.number and a.direction is not distinct from b.direction and a.type is not distinct from b.type
    union all
    -- The city's number joins the two addresses of a corner building. One that ends in 000000 names no building.
    select a.id, b.id, false from public.buildings as a join public.buildings as b using (bin) where bin !~ '0{6}$'
  )
  select one, other, bool_and(is_doubtful is true) from pairs group by 1, 2
$$;

create or replace function private.is_within(one integer, other integer, share numeric) returns boolean
language sql immutable as $$
  select abs(one - other) <= share * greatest(one, other)
$$;

create or replace function private.share_a_source(one uuid, other uuid) returns boolean
language sql stable set enable_nestloop = on as $$
  select exists (
    select from public.source_rows as a join public.source_rows as b using (source_id)
    where a.listing_id = one and b.listing_id = other and a.is_listed and b.is_listed
      and source_id not in (select id from public.sources where is_manual)
  )
$$;

create or replace function private.suspected_duplicates() returns table (first_id uuid, second_id uuid, reason text)
language sql stable set enable_nestloop = off set work_mem = '64MB' as $$
  with spaces as materialized (
    select id, building_id, neighborhood, square_feet, rent, address ~ '^\d' as has_number,
      nullif(ltrim(written, '0'), '') as suite,
      -- Unit A on floor 5 is also 5A, and 02 on floor 12 is 1202.
      case when written ~ '^([a-z]|0\d)$' then floor || written end as long_suite,
      coalesce(floor, substring(written from '^0*([1-9]\d?)(?:\d\d[a-z]?|[a-z]+)$')) as floor, floor as stated_floor,
      floor(ln(square_feet) * 10)::integer as size_step
    from private.shown_listings(), regexp_replace(lower(unit), '[^[:alnum:]]', '', 'g') as written
    where publication = 'published'
  ), visitors as materialized (
    -- Each space, in each building that it may be in.
    select spaces.*, other as site, is_doubtful from spaces join private.alike_buildings() on one = building_id
  ), unsuited as (
    -- Where one has no suite, the pairs that agree in something.
    select a.id as one, b.id as other, is_doubtful
    from (select *, size_step + generate_series(-1, 1) as near_step from visitors where suite is null) as a
    join spaces as b on (a.site, a.near_step) = (b.building_id, b.size_step)
    where a.floor <> b.floor is not true
    union
    select a.id, b.id, is_doubtful from visitors as a join spaces as b on (a.site, a.rent) = (b.building_id, b.rent)
    where a.suite is null and a.floor <> b.floor is not true
    union
    select a.id, b.id, is_doubtful from visitors as a join spaces as b on (a.site, a.floor) = (b.building_id, b.floor)
    where a.suite is null and (a.square_feet is null or b.square_feet is null)
  ), candidates as (
    select a.id as one, b.id as other, a.building_id = b.building_id as is_one_address, 'suite' as reason
    from (select *, unnest(array_remove(array[suite, long_suite], null)) as name from visitors) as a
    join spaces as b on (a.site, a.name) = (b.building_id, b.suite)
    where a.id <> b.id and a.stated_floor <> b.stated_floor is not true and case
      when is_doubtful then a.square_feet = b.square_feet and private.is_within(a.rent, b.rent, 0.15) is not false
      else a.building_id = b.building_id or private.is_within(a.square_feet, b.square_feet, 0.1) is not false
    end
    union all
    select a.id, b.id, a.building_id = b.building_id, case when is_near then 'size' else 'floor' end
    from unsuited join spaces as a on a.id = one join spaces as b on b.id = other, lateral (
      select private.is_within(a.square_feet, b.square_feet, 0.06) or abs(a.square_feet - b.square_feet) <= 50 as is_near,
        private.is_within(a.rent, b.rent, 0.15) is not false as rents_agree
    ) as likeness
    where one <> other and is_near is not false and case
      when a.square_feet = b.square_feet and a.floor = b.floor then rents_agree or not is_doubtful
      when not rents_agree then false
      when is_doubtful then is_near and (a.rent = b.rent or a.floor = b.floor) and not private.share_a_source(one, other)
      when a.square_feet = b.square_feet or (a.rent = b.rent and a.floor = b.floor) then true
      -- A list that has both knows them as two, where another landlord or broker may only have measured again.
      else not private.share_a_source(one, other)
    end
    union all
    -- A building's name for its address.
    select a.id, b.id, false, 'size'
    from spaces as a join spaces as b
      on (a.neighborhood, a.square_feet, coalesce(a.suite, a.floor), a.rent) = (b.neighborhood, b.square_feet, coalesce(b.suite, b.floor), b.rent)
    where not a.has_number and b.has_number
  )
  select distinct on (1, 2) least(one, other), greatest(one, other), case when is_one_address then reason else 'address' end
  from candidates
  where not exists (
    select from public.distinct_listings where first_id = least(one, other) and second_id = greatest(one, other)
  )
  order by 1, 2, 3 desc
$$;

create or replace function public.duplicate_listings(skip integer, take integer, chosen uuid[] default null) returns jsonb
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
    join private.shown_listings() as a on a.id = first_id
    join private.shown_listings() as b on b.id = second_id
  );
end
$$;
revoke all on function private.alike_buildings() from public;
grant execute on function private.alike_buildings() to service_role;
revoke all on function private.is_within(integer, integer, numeric) from public;
grant execute on function private.is_within(integer, integer, numeric) to service_role;
revoke all on function private.share_a_source(uuid, uuid) from public;
grant execute on function private.share_a_source(uuid, uuid) to service_role;
