create or replace function private.listings_json(listing_ids uuid[], with_private_contact boolean default false) returns json
language plpgsql stable set enable_seqscan = off as $$
begin
  return (
    select coalesce(json_agg(shown order by place), '[]')
    from unnest(listing_ids) with ordinality as wanted (id, place), lateral (
      select listings.*, (
        select to_json(contact) from (
          select name, phone, email, role, company from private.shown_contact(listings.id)
          where with_private_contact or (is_direct and is_public)
        ) as contact
      ) as contact, case
        -- Most have never left the market, which is quicker to see.
        when exists (
          select from public.listing_events where listing_id = listings.id and (publication = 'withdrawn' or status = 'leased') offset 0
        )
        then (select max(back_on) from private.returns_to_market() where listing_id = listings.id)
      end as back_on
      from private.shown_listings() as listings where listings.id = wanted.id
      -- Keeps this a look-up by key, under one plan for any number of ids.
      offset 0
    ) as shown
  );
end
$$;

create or replace function private.order_of(filters jsonb, sort text, out whole text, out indexed text)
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
  -- What fits the tenant's words comes first: a stated term, then the most words that were set aside.
  fit_order constant text := case when plain_order is null then concat(
    case when filters ? 'termMonths' then 'private.minimum_months(lease_term) is null, ' end,
    (
      select string_agg(format('(search_text like %L)::integer', pattern), ' + ') || ' desc, '
      from unnest(private.search_patterns(filters ->> 'prefer')) as pattern where filters ? 'prefer'
    )
  ) else '' end;
begin
  whole := coalesce(plain_order || ', id', fit_order || leading_order || ', (pinned_until >= $4) is not true, ' || following_order);
  indexed := case when plain_order is null and fit_order = '' then leading_order || ', ' || following_order end;
end
$$;

create or replace function private.page_of_listings(filters jsonb, sort text, skip integer, take integer, total integer) returns uuid[]
language plpgsql stable set search_path = '' as $$
declare
  -- Sorting this many takes less time than planning a way around it.
  few constant integer := 1000;
  ordered constant record := private.order_of(filters, sort);
  -- A pin ends with the date, so no index holds it. It only moves a space up, so the page is among these two sets.
  candidates constant text := case when ordered.indexed is null or total <= few
    then 'private.matching_listings($1)' else
    format($sets$private.shown_listings() where id = any (
      array(select id from private.matching_listings($1) order by %s limit $2 + $3)
      || array(select id from private.matching_listings($1) where pinned_until >= $4)
    )$sets$, ordered.indexed)
  end;
  found_ids uuid[];
begin
  skip := greatest(skip, 0);
  -- Asking for no more than there are ends a scan at the last match.
  take := least(take, total - skip, 600);
  if take <= 0 then
    return '{}';
  end if;
  execute format('select array(select id from %s order by %s offset $2 limit $3)', candidates, ordered.whole)
  into found_ids using filters, skip::bigint, take, private.new_york_date(now());
  return found_ids;
end
$$;

create or replace function public.first_found(filters jsonb, changes jsonb, take integer) returns json
language plpgsql stable set search_path = '' as $$
declare
  most_changes constant integer := 80;
  page json;
begin
  for place in 0 .. least(jsonb_array_length(changes), most_changes) - 1 loop
    page := public.search_listings(jsonb_strip_nulls(filters || (changes -> place)), 'default', 0, take);
    if page ->> 'total' <> '0' then
      return json_build_object('place', place, 'page', page);
    end if;
  end loop;
  return null;
end
$$;

create or replace function public.search_listings(filters jsonb, sort text, skip integer, take integer) returns json
language plpgsql stable security definer set search_path = '' as $$
declare
  -- About 2,000 listings. Sorting all that match then takes less time than planning a second query.
  small_bytes constant integer := 4000000;
  total integer;
  page uuid[];
begin
  skip := greatest(skip, 0);
  take := least(take, 600);
  if take > 0 and pg_relation_size('public.listings') < small_bytes then
    execute format(
      'select count(*), (array_agg(id order by %s))[$2 + 1 : $2 + $3] from private.matching_listings($1)',
      (private.order_of(filters, sort)).whole
    ) into total, page using filters, least(skip, small_bytes), take, private.new_york_date(now());
  else
    execute 'select count(*) from private.matching_listings($1)' into total using filters;
    page := private.page_of_listings(filters, sort, skip, take, total);
  end if;
  return json_build_object('total', total, 'listings', private.listings_json(page));
end
$$;
revoke all on function private.order_of(jsonb, text) from public;
grant execute on function private.order_of(jsonb, text) to service_role;
revoke all on function public.first_found(jsonb, jsonb, integer) from public;
grant execute on function public.first_found(jsonb, jsonb, integer) to anon, authenticated, service_role;
