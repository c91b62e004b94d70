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
