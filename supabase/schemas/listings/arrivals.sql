-- The day that a wait such as '60 days' is over. '60-90 days' takes its longer end, and '90+ days' has none.
create function private.end_of_wait(wait text, began date) returns date
language plpgsql immutable as $$
declare
  parts constant text[] := regexp_match(lower(wait), '^(?:(?:with)?in )?(?:\d{1,3} ?(?:-|–|to|/) ?)?(\d{1,3}) ?(day|week|month)s?$');
begin
  return (began + (parts[1] || ' ' || parts[2])::interval)::date;
end
$$;

-- What to lay over a row that says 'coming soon': the day that it is due and, once that has come, its new status.
-- It runs for many rows of an import, so its look-ups are planned once, and by index however small the tables were.
create function private.arrival(listing uuid, data jsonb) returns jsonb
language plpgsql stable set plan_cache_mode = force_generic_plan set enable_seqscan = off as $$
declare
  today constant date := private.new_york_date(now());
  wait constant text := data ->> 'status_note';
  due date := data ->> 'available_date';
begin
  -- An admin who says 'coming soon' after the date knows better than the date.
  if due < (select private.new_york_date(edited_at) from public.listing_overrides where listing_id = listing and field = 'status') then
    due := null;
  end if;
  due := coalesce(
    due,
    (select due_on from public.listings where id = listing and counted_wait = wait and publication <> 'withdrawn'),
    private.end_of_wait(wait, today)
  );
  return jsonb_build_object('due_on', due, 'counted_wait', case when due::text is distinct from data ->> 'available_date' then wait end)
    || case when due <= today then '{"status": "available", "status_note": null}' else '{}' end::jsonb;
end
$$;

-- Turns the spaces whose day has come available, a batch at a time. Writing them renews pages and makes news.
create function public.open_due_listings() returns void
language plpgsql security definer set search_path = '' as $$
declare
  due constant uuid[] := array(
    select id from public.listings
    where status = 'coming-soon' and publication = 'published' and due_on <= private.new_york_date(now()) limit 2000
  );
begin
  if due <> '{}' then
    perform private.lock_catalogue();
    -- An open edition's rows must not show early, so these wait for it.
    perform private.write_listings(due, relist => false) where not exists (select from public.editions);
  end if;
end
$$;
grant execute on function public.open_due_listings to service_role;
