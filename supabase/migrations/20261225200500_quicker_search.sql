-- A search's reply is built as json, which Postgres writes out once. As jsonb it was copied at every level.

create function private.listing_rows(listing_ids uuid[]) returns json
language plpgsql stable as $$
begin
  return (
    select coalesce(json_agg(shown order by place), '[]')
    from unnest(listing_ids) with ordinality as wanted (id, place), lateral (
      select listings.*, (
        select to_json(contact) from (
          select name, phone, email, role, company from public.listing_contacts where listing_id = listings.id and is_direct
        ) as contact
      ) as contact
      from public.listings where listings.id = wanted.id and is_public
      -- Keeps this a look-up by key, under one plan for any number of ids.
      offset 0
    ) as shown
  );
end
$$;

-- `total` is how many listings match.
drop function private.page_of_listings;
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
  -- A pin ends with the date, so no index holds it. It only moves a space up, so the page is among these two sets.
  candidates constant text := case when plain_order is not null or total <= few then 'private.matching_listings($1)' else
    format($sets$public.listings where id = any (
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
    coalesce(plain_order || ', id', leading_order || ', (pinned_until >= $4) is not true, ' || following_order)
  ) into found_ids using filters, skip::bigint, take, private.new_york_date(now());
  return found_ids;
end
$$;

drop function public.search_listings;
create function public.search_listings(filters jsonb, sort text, skip integer, take integer) returns json
language plpgsql stable security definer set search_path = '' as $$
declare
  total integer;
begin
  execute 'select count(*) from private.matching_listings($1)' into total using filters;
  return json_build_object(
    'total', total, 'listings', private.listing_rows(private.page_of_listings(filters, sort, skip, take, total))
  );
end
$$;
grant execute on function public.search_listings to anon, authenticated, service_role;

-- Up to three fresh '1st' listings, then the sheet's first ten, then up to three from the last 48 hours,
-- then the rest in a shuffle that holds for ten minutes.
create or replace function private.featured_sequence(filters jsonb, moment timestamptz, take integer) returns uuid[]
language plpgsql stable set plan_cache_mode = force_custom_plan as $$
declare
  only_featured constant jsonb := filters || '{"group": "featured"}';
  fresh_since constant date := private.new_york_date(moment) - 60;
  new_after constant date := private.new_york_date(moment - interval '48 hours');
  shuffle constant text := floor(extract(epoch from moment) / 600);
begin
  return array(
    with featured as (
      select id, sheet_order, date_listed,
        featured_level + coalesce(featured_level = 2 and date_listed >= fresh_since, false)::integer as priority
      from private.matching_listings(only_featured)
    ), fresh as (
      select id from featured where priority = 3 order by sheet_order, id limit 3
    ), newest as (
      select id from featured
      where sheet_order > 10 and date_listed > new_after and id not in (select id from fresh)
      order by date_listed desc, sheet_order, id limit 3
    ), tiers as (
      select *, case
        when id in (select id from fresh) then 1
        when sheet_order <= 10 then 2
        when id in (select id from newest) then 3
        else 4
      end as tier
      from featured
    )
    select id from tiers
    order by tier,
      case when tier = 2 then priority end desc,
      case when tier = 3 then date_listed end desc,
      case when tier < 4 then sheet_order end,
      md5(id::text || shuffle)
    limit take
  );
end
$$;

-- The home page's groups in one call. `group_sizes` gives how many cards each group shows.
drop function public.browse_listings;
create function public.browse_listings(filters jsonb, group_sizes jsonb) returns json
language plpgsql stable security definer set search_path = '' as $$
declare
  total integer;
  totals jsonb;
begin
  execute $query$
    select coalesce(sum(spaces), 0), jsonb_object_agg(coalesce(home_group, ''), spaces)
    from (select home_group, count(*) as spaces from private.matching_listings($1) group by home_group) as counted
  $query$ into total, totals using filters;

  return json_build_object(
    'total', total,
    'activity', private.listing_rows(
      case when total > 0 then private.recent_activity(filters, private.new_york_date(now())) end
    ),
    'groups', (
      select json_object_agg(name, json_build_object('total', spaces, 'listings', private.listing_rows(case
        when spaces = 0 then null
        when name = 'featured' then private.featured_sequence(filters, now(), least(size::integer, 100))
        else private.page_of_listings(filters || jsonb_build_object('group', name), 'default', 0, size::integer, spaces)
      end)))
      from jsonb_each_text(group_sizes) as sizes (name, size), coalesce((totals ->> name)::integer, 0) as spaces
      where name in ('featured', 'available', 'coming-soon', 'pending', 'leased')
    )
  );
end
$$;
grant execute on function public.browse_listings to anon, authenticated, service_role;
