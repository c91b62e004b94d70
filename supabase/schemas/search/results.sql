create function public.search_listings(filters jsonb, sort text, skip integer, take integer) returns json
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
grant execute on function public.search_listings to anon, authenticated, service_role;

-- The first change to a search that finds anything, with its place among them. A null in a change drops that filter.
create function public.first_found(filters jsonb, changes jsonb, take integer) returns json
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
grant execute on function public.first_found to anon, authenticated, service_role;

-- `total` is how many listings match.
create function private.page_of_listings(filters jsonb, sort text, skip integer, take integer, total integer) returns uuid[]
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
