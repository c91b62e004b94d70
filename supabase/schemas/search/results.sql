-- Names what the catalogue shows. The writer's id tells apart two states that a recovery gave the same number.
create function private.catalogue_version() returns text
language plpgsql stable as $$
begin
  return (select version || '.' || xmin from public.content_versions where topic = 'listings');
end
$$;

-- A caller that keeps listings says which version they are of. While that one stands, it gets their ids alone.
-- `paid_filters` is as in private.promoted_among.
create function public.search_listings(
  filters jsonb, sort text, skip integer, take integer, kept_version text default null, paid_filters jsonb default null
) returns json
language plpgsql stable security definer set search_path = '' as $$
declare
  -- About 2,000 listings. Sorting all that match then takes less time than planning a second query.
  is_small constant boolean := pg_relation_size('public.listings') < 4000000;
  version constant text := case when kept_version is not null then private.catalogue_version() end;
  paid uuid[] := '{}';
  pinned uuid[] := '{}';
  total integer;
  page uuid[];
begin
  skip := least(greatest(skip, 0), 1000000000);
  take := least(take, 600);
  if take > 0 then
    select * into paid, pinned from private.promoted_among(filters, paid_filters);
  end if;
  if private.can_use_blocks(filters) then
    select * into total, page from private.page_of_blocks(filters, sort, skip, take, paid, pinned);
  elsif is_small and private.blocks_rule_out(filters) then
    total := 0;
  -- Text and stated amenities are checked in the rows themselves, which one pass can both count and sort.
  elsif take > 0 and (filters ?| '{q, allAmenities}' or is_small) then
    execute format(
      'select coalesce(max(total), 0), array_agg(id) from (
        select id, count(*) over () as total from private.matching_listings($1) order by %s limit $2 + $3
      ) as first_ones',
      (private.order_of(filters, sort, paid, pinned)).whole
    ) into total, page using filters, skip, take;
    page := page[skip + 1 :];
  else
    execute 'select count(*) from private.matching_listings($1)' into total using filters;
    page := private.page_of_listings(filters, sort, skip, take, total, paid, pinned);
  end if;

  if version = kept_version then
    return json_build_object('total', total, 'version', version, 'promoted', paid || pinned, 'ids', coalesce(page, '{}'));
  end if;
  return json_build_object('total', total, 'version', version, 'promoted', paid || pinned, 'listings', private.listings_json(page));
end
$$;
grant execute on function public.search_listings to anon, authenticated, service_role;

-- The listings of a search that its caller has not kept. Null once the catalogue has changed, since they may then not match.
create function public.listings_of_version(listing_ids uuid[], kept_version text) returns json
language plpgsql stable security definer set search_path = '' set plan_cache_mode = force_generic_plan set enable_seqscan = off as $$
begin
  return case when kept_version = private.catalogue_version() then private.listings_json(array(
    select id from unnest(listing_ids[:600]) as wanted (id)
    where (select is_public from private.shown_listings() as listings where listings.id = wanted.id)
  )) end;
end
$$;
grant execute on function public.listings_of_version to anon, authenticated, service_role;

-- The first change to a search that finds anything, with its place among them. A null in a change drops that filter.
create function public.first_found(filters jsonb, changes jsonb, take integer) returns json
language plpgsql stable security definer set search_path = '' as $$
declare
  most_changes constant integer := 80;
  -- Text that no listing has is looked for once, and not again with each change.
  unknown_text constant text := case when filters ? 'q' then case
    when public.search_listings(jsonb_build_object('q', filters -> 'q'), 'default', 0, 0) ->> 'total' = '0' then filters ->> 'q'
  end end;
  tried jsonb;
  page json;
begin
  for place in 0 .. least(jsonb_array_length(changes), most_changes) - 1 loop
    tried := jsonb_strip_nulls(filters || (changes -> place));
    continue when tried ->> 'q' = unknown_text or private.blocks_rule_out(tried);
    page := public.search_listings(tried, 'default', 0, take);
    if page ->> 'total' <> '0' then
      return json_build_object('place', place, 'page', page);
    end if;
  end loop;
  return null;
end
$$;
grant execute on function public.first_found to anon, authenticated, service_role;

-- `total` is how many listings match.
create function private.page_of_listings(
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
