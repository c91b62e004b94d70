-- Those that are paid for, then up to three fresh '1st' listings, then the sheet's first ten, then up to three from the last 48 hours,
-- then the rest in a shuffle that holds for ten minutes.
create function private.featured_sequence(filters jsonb, moment timestamptz, take integer, paid uuid[] default '{}') returns uuid[]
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
    order by array_position(paid, id), tier,
      case when tier = 2 then priority end desc,
      case when tier = 3 then date_listed end desc,
      case when tier < 4 then sheet_order end,
      md5(id::text || shuffle)
    limit take
  );
end
$$;

-- What the activity carousel chooses from: new listings and price drops, at most two of each for a building.
-- As plpgsql, it is planned with its filters known.
create function private.recent_activity(filters jsonb, today date) returns uuid[]
language plpgsql stable set plan_cache_mode = force_custom_plan as $$
begin
  return array(
    with kinds as (
      select id, building_id, has_photo, date_listed, sheet_order,
        coalesce(status = 'available' and date_listed between today - 14 and today, false) as is_new
      from private.matching_listings(filters)
      where (status = 'available' and date_listed between today - 14 and today)
        or (reduced_rent is not null and status <> 'leased')
    ), per_building as (
      select *, row_number() over (partition by is_new, building_id order by date_listed desc nulls last, sheet_order) as place
      from kinds
    ), per_kind as (
      select id, row_number() over (partition by is_new order by not has_photo, date_listed desc nulls last, sheet_order) as place
      from per_building where place <= 2
    )
    select id from per_kind where place <= 25 order by place
  );
end
$$;

create function private.in_group(ids uuid[], name text) returns uuid[]
language plpgsql stable set enable_seqscan = off as $$
begin
  return case when ids = '{}' then ids else array(
    select id from private.shown_listings() where id = any (ids) and home_group = name order by array_position(ids, id)
  ) end;
end
$$;

-- The home page's groups in one call. `group_sizes` gives how many cards each group shows.
create function public.browse_listings(filters jsonb, group_sizes jsonb) returns json
language plpgsql stable security definer set search_path = '' as $$
declare
  total integer;
  totals jsonb;
  paid uuid[];
  pinned uuid[];
begin
  select * into paid, pinned from private.promoted_among(filters, '{}');
  execute $query$
    select coalesce(sum(spaces), 0), jsonb_object_agg(coalesce(home_group, ''), spaces)
    from (select home_group, count(*) as spaces from private.matching_listings($1) group by home_group) as counted
  $query$ into total, totals using filters;

  return json_build_object(
    'total', total,
    'activity', private.listings_json(
      case when total > 0 then private.recent_activity(filters, private.new_york_date(now())) end
    ),
    'groups', (
      select json_object_agg(name, json_build_object('total', spaces, 'promoted', paid || pinned, 'listings', private.listings_json(case
        when spaces = 0 then null
        when name = 'featured' then private.featured_sequence(filters, now(), least(size::integer, 100), paid)
        else private.page_of_listings(
          filters || jsonb_build_object('group', name), 'default', 0, size::integer, spaces,
          private.in_group(paid, name), private.in_group(pinned, name)
        )
      end)))
      from jsonb_each_text(group_sizes) as sizes (name, size), coalesce((totals ->> name)::integer, 0) as spaces
      where name in ('featured', 'available', 'coming-soon', 'pending', 'leased')
    )
  );
end
$$;
grant execute on function public.browse_listings to anon, authenticated, service_role;
