drop function public.search_leads;

-- Newest first, with spam left out unless it is asked for. An export goes on from its last lead, and gives that
-- lead's time as well as its id, since the lead may have been deleted meanwhile.
create function public.search_leads(
  patterns text[], take integer, skip integer default 0, after_id uuid default null, after_time timestamptz default null,
  of_status text default null, of_kind text default null, first_day date default null, last_day date default null
) returns setof public.inquiries
language plpgsql stable security definer set search_path = '' set plan_cache_mode = force_custom_plan as $$
begin
  perform private.refuse_non_admin();
  return query
    select * from private.matching_leads(patterns, of_kind, first_day, last_day)
    where (status = of_status or (of_status is null and status <> 'spam'))
      and (after_id is null or (created_at <= after_time and (created_at < after_time or id > after_id)))
    order by created_at desc, id
    offset skip limit take;
end
$$;
grant execute on function public.search_leads to authenticated;
