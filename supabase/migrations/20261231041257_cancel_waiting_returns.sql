create or replace function private.mark_leased(listing_ids uuid[], member uuid) returns integer
language plpgsql set plan_cache_mode = force_custom_plan as $$
declare
  unleased constant uuid[] := array(select id from public.listings where id = any (listing_ids) and status is distinct from 'leased');
begin
  perform private.record_answer(unleased, 'leased', 'landlord', member);
  -- That passes over the withdrawn and the hidden.
  perform public.override_listings(
    array(select id from public.listings where id = any (unleased) and status is distinct from 'leased'),
    '{"status": "leased", "status_note": null}', member => member
  );
  -- One that was leased already may have a request to put it back.
  perform private.drop_proposed_returns(listing_ids, with_status => true);
  return cardinality(listing_ids);
end
$$;

create or replace function private.tell_desk_of_reviews() returns void
language sql as $$
  insert into public.jobs (kind, key, payload, run_at)
  select 'mail', mail.key, '{"template": "reviews-waiting"}', greatest(hour, now())
  from unnest(array[date_trunc('hour', now()), date_trunc('hour', now()) + interval '1 hour']) as hour,
    concat('reviews-waiting:', extract(epoch from hour)::bigint) as mail (key)
  where not exists (select from public.jobs where jobs.key = mail.key and (attempts > 0 or state <> 'waiting'))
    -- One that has not been tried yet, as while mail is not set up, will tell of this too.
    and not exists (
      select from public.jobs where kind = 'mail' and state = 'waiting' and attempts = 0 and jobs.key like 'reviews-waiting:%'
    )
  order by hour limit 1
  on conflict (key) do nothing
$$;

create or replace function private.withdraw_spaces(listing_ids uuid[], member uuid) returns integer
language plpgsql set plan_cache_mode = force_custom_plan as $$
declare
  published constant uuid[] := array(select id from public.listings where id = any (listing_ids) and publication = 'published');
begin
  -- The override holds it back from their sheets. A row that was added by hand leaves too, so that another landlord can claim it.
  with speaking as materialized (
    select listing_id, source_id, is_manual and not exists (
      select from public.source_rows as other
      where other.listing_id = any (private.with_duplicates(best.listing_id)) and other.is_listed
        and (other.source_id, other.listing_id) <> (best.source_id, best.listing_id)
    ) as is_only_by_hand
    from private.best_rows(published) as best join public.sources on id = source_id
  ), unlisted as (
    update public.source_rows set is_listed = false, changed_at = now()
    where (listing_id, source_id) in (select listing_id, source_id from speaking where is_only_by_hand)
  )
  insert into public.listing_overrides (listing_id, field, value, edited_by, by_landlord)
  select listing_id, 'withdrawn_from', to_jsonb(source_id), member, true from speaking
  on conflict (listing_id, field) do update set (value, edited_by, edited_at) = (excluded.value, excluded.edited_by, now());

  perform private.resolve_listings(published);
  update public.listings set edit_version = edit_version + 1 where id = any (published);
  perform private.drop_proposed_returns(listing_ids);
  return cardinality(listing_ids);
end
$$;
