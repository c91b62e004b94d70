-- The main order, less pins: the first ten rows of a sheet lead, then price drops. Then come photos, featured and ready now.
create function private.lead_rank(sheet_order integer, featured_level smallint, reduced_rent integer) returns integer
language sql immutable as $$
  select case when sheet_order <= 10 then (featured_level = 0)::integer * 10 + sheet_order else 99 end * 2
    + (reduced_rent is null)::integer
$$;

create function private.follow_rank(has_photo boolean, featured_level smallint, status text) returns integer
language sql immutable as $$
  select (not has_photo)::integer * 4 + (featured_level = 0)::integer * 2 + (status = 'coming-soon')::integer
$$;

-- A search's `order by`, with the spaces that private.promoted_among chose. They move up in the main order alone.
-- `indexed` is the same without them, where an index has that order.
create function private.order_of(filters jsonb, sort text, paid uuid[], pinned uuid[], out whole text, out indexed text)
language plpgsql immutable set search_path = '' as $$
declare
  leading_order constant text := case when filters ? 'group' then 'has_photo desc, ' else '' end
    || 'private.lead_rank(sheet_order, featured_level, reduced_rent)';
  following_order constant text := 'private.follow_rank(has_photo, featured_level, status), rent, id';
  plain_order constant text := case sort
    when 'price-asc' then 'rent'
    when 'price-desc' then 'rent desc nulls last'
    when 'size-asc' then 'square_feet'
    when 'size-desc' then 'square_feet desc nulls last'
    when 'rate-asc' then 'rent_per_sq_ft'
    when 'newest' then 'date_listed desc nulls last, submitted_at desc, sheet_order'
  end;
  -- What fits the tenant's words comes first: stated facts, a stated term, then the most words that were set aside.
  fit_order constant text := case when plain_order is null then concat(
    case when filters ? 'ranks' then private.fit_order(filters -> 'ranks', filters ->> 'zonedFor') end,
    case when filters ? 'termMonths' then 'private.minimum_months(lease_term) is null, ' end,
    (
      select string_agg(format('(search_text like %L)::integer', pattern), ' + ') || ' desc, '
      from unnest(private.search_patterns(filters ->> 'prefer')) as pattern where filters ? 'prefer'
    )
  ) else '' end;
begin
  whole := coalesce(plain_order || ', id', concat(
    case when paid <> '{}' then format('array_position(%L::uuid[], id), ', paid) end, fit_order, leading_order, ', ',
    case when pinned <> '{}' then format('id <> all (%L::uuid[]), ', pinned) end, following_order
  ));
  indexed := case when plain_order is null and fit_order = '' then leading_order || ', ' || following_order end;
end
$$;
