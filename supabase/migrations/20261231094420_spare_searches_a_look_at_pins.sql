create or replace function private.page_of_listings(
  filters jsonb, sort text, skip integer, take integer, total integer, paid uuid[], pinned uuid[]
) returns uuid[]
language plpgsql stable set search_path = '' as $$
declare
  -- Sorting this many takes less time than planning a way around it.
  few constant integer := 500;
  promoted uuid[] := paid;
  ordered record;
  candidates text := 'private.matching_listings($1)';
  page_order text;
  found_ids uuid[];
begin
  skip := greatest(skip, 0);
  -- Asking for no more than there are ends a scan at the last match.
  take := least(take, total - skip, 600);
  if take <= 0 then
    return '{}';
  end if;
  ordered := private.order_of(filters, sort, paid, pinned);
  page_order := ordered.whole;
  if ordered.indexed is not null and total > few then
    if pinned <> '{}' then
      promoted := paid || private.first_matches(filters, pinned, false, cardinality(pinned));
    end if;
    if promoted <> '{}' or exists (select from public.editions) then
      -- No index holds a promotion. It only moves a space up, so the page is among these two sets.
      candidates := format($sets$private.shown_listings() where id = any (
        array(select id from private.matching_listings($1) order by %s limit $2 + $3) || $4
      )$sets$, ordered.indexed);
    else
      page_order := ordered.indexed;
    end if;
  end if;
  execute format('select array(select id from %s order by %s offset $2 limit $3)', candidates, page_order)
  into found_ids using filters, skip::bigint, take, promoted;
  return found_ids;
end
$$;

create or replace function private.promoted_among(filters jsonb, paid_filters jsonb, out paid uuid[], out pinned uuid[])
language plpgsql stable set plan_cache_mode = force_generic_plan set enable_seqscan = off set jit = off as $$
declare
  places constant integer := 2;
  today constant date := private.new_york_date(now());
begin
  select array(select listing_id from public.promotions where state = 'running' and ends_at > now() and paid_filters is not null),
    array(select id from public.listings where pinned_until >= today)
  into paid, pinned;
  if paid <> '{}' then
    paid := private.first_matches(filters || paid_filters, paid, true, places);
  end if;
  -- Pins that all have a place are not tried, which spares most searches a query. So some may not match.
  if cardinality(paid || pinned) > places or paid && pinned then
    pinned := private.first_matches(filters, array(select unnest(pinned) except select unnest(paid)), false, places - cardinality(paid));
  end if;
end
$$;
