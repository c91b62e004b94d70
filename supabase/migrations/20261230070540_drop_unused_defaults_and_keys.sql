drop function public.decide_application(uuid, text, integer, text, boolean);

drop function public.map_cells(jsonb, double precision, double precision, integer, integer);

drop function public.submit_without_payment(uuid, boolean);

create or replace function public.create_listing(new_id uuid, space jsonb, edits jsonb, pictures jsonb) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  same public.listings;
  target uuid;
  sample_cleared boolean := false;
begin
  perform private.require_listing_admin();
  perform pg_advisory_xact_lock(hashtext('catalogue'));
  select listing_id into target from public.source_rows
  where row_key = 'id:' || new_id and source_id = (select id from public.sources where is_manual);

  if target is null then
    select * into same from public.listings where id in (
      select listing_id from public.listing_overrides where field = 'space_key' and value #>> '{}' = space ->> 'space_key'
      union all
      select listing_id from public.source_rows as known where space_key = space ->> 'space_key'
        and not exists (select from public.listing_overrides where listing_id = known.listing_id and field = 'space_key')
    )
    order by publication = 'withdrawn', publication <> 'published' limit 1;
    if same.publication = 'deleted' then
      raise sqlstate 'PT409' using hint = 'unit',
        message = 'This space was deleted. Restore it from the Deleted tab of Listings, or give another suite or floor.';
    elsif same.publication <> 'withdrawn' then
      raise sqlstate 'PT409' using hint = 'unit',
        message = 'This space is already listed. Edit that listing, or give another suite or floor.';
    end if;

    target := coalesce(same.id, new_id);
    sample_cleared := public.clear_sample_data();
    insert into public.photos (source_url, file, width, height)
    select * from jsonb_to_recordset(pictures) as picture (url text, file text, width integer, height integer)
    on conflict do nothing;

    delete from public.listing_overrides where listing_id = target;
    delete from public.source_rows where listing_id = target and source_id = (select id from public.sources where is_manual);
    insert into public.source_rows (source_id, row_key, listing_id, building_key, floor_key, space_key, position, preference, data)
    values (
      private.manual_source(), 'id:' || new_id, target,
      space ->> 'building_key', space ->> 'floor_key', space ->> 'space_key', 9999, -1, space -> 'data'
    );
    perform private.resolve_listings(array[target]);
    -- What was typed outlives a sheet that lists the space later.
    perform public.override_listings(array[target], edits);
  end if;

  return (select jsonb_build_object('id', id, 'sampleCleared', sample_cleared) from public.listings where id = target);
end
$$;

create or replace function public.decide_application(
  application uuid, decision text, seen_version integer, admin_email text, can_ask_stripe boolean
) returns void
language plpgsql set search_path = '' as $$
begin
  update public.applications set status = decision, decided_at = now(), decided_by = admin_email
  where id = application and version = seen_version and status <> decision;
  if not found then
    perform private.refuse_conflict();
  end if;
  perform private.refuse_during_payment(application) where can_ask_stripe;
  perform private.mail_about_application(application, array['application-decision'], (seen_version + 1)::text);
end
$$;

create or replace function public.map_cells(
  filters jsonb, cell_width double precision, cell_height double precision, min_rate integer, max_rate integer
) returns json
language plpgsql stable security definer set search_path = '' set plan_cache_mode = force_custom_plan as $$
begin
  return (
    select coalesce(json_agg(cells), '[]') from (
      select
        array[sum(longitude * spaces) / sum(spaces), sum(latitude * spaces) / sum(spaces)] as point,
        array[min(longitude), min(latitude), max(longitude), max(latitude)] as bounds,
        sum(spaces) as count,
        bool_and(is_approximate) as "isApproximate",
        min(rent) as "lowestRent"
      from (
        select map_latitude as latitude, map_longitude as longitude, count(*)::integer as spaces,
          bool_and(is_approximate) as is_approximate,
          -- A rent that is probably mistyped does not speak for a pin.
          min(rent) filter (
            where square_feet is null or rent * 12::bigint between square_feet * min_rate::bigint and square_feet * max_rate::bigint
          ) as rent
        from private.matching_listings(filters)
        where map_latitude is not null
        group by map_latitude, map_longitude
      ) as positions
      group by floor(longitude / cell_width), floor(latitude / cell_height)
      limit 5000
    ) as cells
  );
end
$$;

create or replace function public.preview_retag(edit jsonb, max_tags integer) returns jsonb
language plpgsql stable security definer set search_path = '' as $$
begin
  perform private.require_admin_for('edit articles');
  return (
    with changed as (select *, cardinality(after) <= greatest(max_tags, cardinality(before)) as fits from private.retagged(edit))
    select jsonb_build_object(
      'total', count(*) filter (where fits),
      'fullCount', count(*) filter (where not fits),
      'fingerprint', md5(coalesce(string_agg(id || ':' || version, ',' order by id), '')),
      'changes', (
        select coalesce(jsonb_agg(shown), '[]')
        from (select id, title, before, after from changed where fits order by title limit 100) as shown
      )
    )
    from changed
  );
end
$$;

create or replace function public.search_analytics(first_day date, last_day date, size_edges integer[], take integer) returns jsonb
language plpgsql stable set search_path = '' set plan_cache_mode = force_custom_plan set work_mem = '32MB' as $$
begin
  return (
    with searches as materialized (
      select session_id, filters_applied::text collate "C" as search, search_query, results_count, searched_at,
        neighborhood_searched,
        (searched_at at time zone 'America/New_York')::date as day,
        user_clicked_properties <> '{}' as opened_a_space,
        -- The middle of a range, or else its one end. 'Up to 1,000' belongs under 1,000.
        width_bucket(
          coalesce(((size_range_min::bigint + size_range_max) / 2)::integer, nullif(size_range_min, 0), size_range_max - 1),
          size_edges
        ) as size_band
      from public.search_events
      where searched_at >= first_day::timestamp at time zone 'America/New_York'
        and searched_at < (last_day + 1)::timestamp at time zone 'America/New_York'
        and filters_applied <> '{}'
    ), alike as materialized (
      select search, count(*) as visits, count(*) filter (where opened) as opened,
        count(*) filter (where found_nothing) as unanswered, max(latest) as latest
      from (
        select search, bool_or(opened_a_space) as opened, bool_or(results_count = 0) as found_nothing,
          max(searched_at) as latest
        from searches group by search, session_id
      ) as by_visit
      group by search
    ), listed as materialized (
      (select 'top' as list, visits as rank, * from alike order by visits desc, latest desc limit take)
      union all
      (select 'empty', unanswered, * from alike where unanswered > 0 order by unanswered desc, latest desc limit take)
    ), described as materialized (
      select list, rank, latest, jsonb_build_object(
        'filters', search::jsonb, 'typed', typed, 'visits', visits, 'opened', opened, 'unanswered', unanswered,
        'results', results
      ) as entry
      from listed join (
        select search, mode() within group (order by nullif(lower(trim(search_query)), '') collate "C") as typed,
          (array_agg(results_count order by searched_at desc))[1] as results
        from searches where search in (select search from listed) group by search
      ) as wording using (search)
    ), market as materialized (
      select neighborhood_slug, width_bucket(square_feet, size_edges) as size_band, count(*) as spaces
      from public.listings where is_public and status in ('available', 'coming-soon')
      group by 1, 2
    )
    select jsonb_build_object(
      'totals', (
        select jsonb_build_object(
          'searches', count(*), 'visits', (select count(*) from (select distinct session_id from searches) as visits),
          'empty', count(*) filter (where results_count = 0), 'opened', count(*) filter (where opened_a_space)
        ) from searches
      ),
      'days', (select coalesce(jsonb_object_agg(day, count), '{}') from (select day, count(*) from searches group by day) as days),
      'top', (select coalesce(jsonb_agg(entry order by rank desc, latest desc), '[]') from described where list = 'top'),
      'empty', (select coalesce(jsonb_agg(entry order by rank desc, latest desc), '[]') from described where list = 'empty'),
      'neighborhoods', (
        select coalesce(jsonb_agg(jsonb_build_object('key', key, 'visits', coalesce(visits, 0), 'spaces', coalesce(spaces, 0))), '[]')
        from (
          select key, count(*) as visits from (select distinct neighborhood_searched as key, session_id from searches) as asked
          group by key
        ) as demand
        full join (select neighborhood_slug as key, sum(spaces) as spaces from market group by 1) as supply using (key)
        where key is not null
      ),
      'sizes', (
        select coalesce(jsonb_agg(jsonb_build_object('key', key, 'visits', coalesce(visits, 0), 'spaces', coalesce(spaces, 0))), '[]')
        from (
          select key, count(*) as visits from (select distinct size_band as key, session_id from searches) as asked
          group by key
        ) as demand
        full join (select size_band as key, sum(spaces) as spaces from market group by 1) as supply using (key)
        where key is not null
      )
    )
  );
end
$$;

create or replace function public.submit_without_payment(application uuid, can_ask_stripe boolean) returns void
language plpgsql set search_path = '' as $$
begin
  update public.applications set status = 'submitted' where id = application and status = 'awaiting_payment';
  if found then
    perform private.refuse_during_payment(application) where can_ask_stripe;
    perform private.mail_about_application(application, array['application-notice', 'application-receipt']);
  end if;
end
$$;
revoke all on function public.decide_application(uuid, text, integer, text, boolean) from public;
grant execute on function public.decide_application(uuid, text, integer, text, boolean) to service_role;
revoke all on function public.map_cells(jsonb, double precision, double precision, integer, integer) from public;
grant execute
  on function public.map_cells(jsonb, double precision, double precision, integer, integer)
  to anon, authenticated, service_role;
revoke all on function public.submit_without_payment(uuid, boolean) from public;
grant execute on function public.submit_without_payment(uuid, boolean) to service_role;
