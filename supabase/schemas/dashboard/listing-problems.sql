-- Counts each kind of problem among listings that are published and not leased, and lists one kind: `shown`, or else
-- the first in `kinds` that any listing has.
create function public.listing_problems(limits jsonb, kinds text[], shown text, skip integer, take integer) returns jsonb
language sql stable security definer set search_path = '' as $$
  with failed_photos as materialized (
    select payload ->> 'url' as url, last_error from public.jobs
    where kind = 'photo' and state <> 'done' and last_error is not null
  ), checked as not materialized (
    select * from private.shown_listings()
    where (select public.is_admin()) and publication = 'published' and status is distinct from 'leased'
  ), photo_errors as materialized (
    select id, min(last_error) as error
    from checked, unnest(image_urls || floor_plan_url) as link (url) join failed_photos using (url)
    group by id
  ), flags as materialized (
    select id, sheet_order, array_remove(array[
      case when status is null then 'hidden' end,
      case when rent_hold is not null then 'odd-rent' end,
      case when square_feet not between (limits ->> 'minSize')::integer and (limits ->> 'maxSize')::integer then 'odd-size' end,
      -- In New York a degree of latitude is 69 miles, and one of longitude is 52.
      case when not is_approximate
        and sqrt((69 * (map_latitude - center.latitude)) ^ 2 + (52 * (map_longitude - center.longitude)) ^ 2)
          > (limits ->> 'maxMiles')::integer then 'odd-position' end,
      case when error is not null then 'failed-photo' end,
      case when rent is null and rent_hold is null then 'no-rent' end,
      case when square_feet is null then 'no-size' end,
      case when borough is null or neighborhood is null then 'no-place' end,
      case when is_approximate then 'no-position' end,
      case when not has_photo and error is null then 'no-photo' end
    ], null) as problems
    from checked
    left join photo_errors using (id)
    left join public.area_centers as center on center.key = borough || '/' || neighborhood
  ), counts as materialized (
    select kind, count(*) from flags, unnest(problems) as kind group by kind
  ), chosen as materialized (
    select kind from counts order by kind = shown desc, array_position(kinds, kind) limit 1
  )
  select jsonb_build_object(
    'checked', (select count(*) from flags),
    'counts', (select coalesce(jsonb_object_agg(kind, count), '{}') from counts),
    'shown', (select kind from chosen),
    'rows', (
      select coalesce(jsonb_agg(jsonb_build_object(
        'id', id, 'address', address, 'unit', unit, 'floor', floor, 'neighborhood', neighborhood, 'borough', borough,
        'rent', rent, 'squareFeet', square_feet, 'rate', rent_per_sq_ft, 'photoError', error
      ) order by page.sheet_order, id), '[]')
      from (
        select id, sheet_order from flags where (select kind from chosen) = any (problems)
        order by sheet_order, id offset skip limit take
      ) as page
      join private.shown_listings() using (id)
      left join photo_errors using (id)
    )
  )
$$;
grant execute on function public.listing_problems to authenticated;
