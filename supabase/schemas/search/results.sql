create function public.search_listings(filters jsonb, sort text, skip integer, take integer) returns json
language plpgsql stable security definer set search_path = '' as $$
declare
  total integer;
begin
  execute 'select count(*) from private.matching_listings($1)' into total using filters;
  return json_build_object(
    'total', total, 'listings', private.listings_json(private.page_of_listings(filters, sort, skip, take, total))
  );
end
$$;
grant execute on function public.search_listings to anon, authenticated, service_role;

-- `total` is how many listings match.
create function private.page_of_listings(filters jsonb, sort text, skip integer, take integer, total integer) returns uuid[]
language plpgsql stable set search_path = '' as $$
declare
  -- Sorting this many takes less time than planning a way around it.
  few constant integer := 1000;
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
  -- What fits the tenant's words comes first: a stated term, then the most words that were set aside.
  fit_order constant text := case when plain_order is null then concat(
    case when filters ? 'termMonths' then 'private.minimum_months(lease_term) is null, ' end,
    (
      select string_agg(format('(search_text like %L)::integer', pattern), ' + ') || ' desc, '
      from unnest(private.search_patterns(filters ->> 'prefer')) as pattern where filters ? 'prefer'
    )
  ) else '' end;
  -- A pin ends with the date, so no index holds it. It only moves a space up, so the page is among these two sets.
  candidates constant text := case when plain_order is not null or fit_order <> '' or total <= few
    then 'private.matching_listings($1)' else
    format($sets$private.shown_listings() where id = any (
      array(select id from private.matching_listings($1) order by %s, %s limit $2 + $3)
      || array(select id from private.matching_listings($1) where pinned_until >= $4)
    )$sets$, leading_order, following_order)
  end;
  found_ids uuid[];
begin
  skip := greatest(skip, 0);
  -- Asking for no more than there are ends a scan at the last match.
  take := least(take, total - skip, 600);
  if take <= 0 then
    return '{}';
  end if;
  execute format(
    'select array(select id from %s order by %s offset $2 limit $3)',
    candidates,
    coalesce(plain_order || ', id', fit_order || leading_order || ', (pinned_until >= $4) is not true, ' || following_order)
  ) into found_ids using filters, skip::bigint, take, private.new_york_date(now());
  return found_ids;
end
$$;
