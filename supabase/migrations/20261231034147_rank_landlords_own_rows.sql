create or replace function private.rank_landlords_rows(listing_ids uuid[]) returns void
language sql set plan_cache_mode = force_custom_plan as $$
  update public.source_rows set preference = ranked.preference
  from (
    select source_id, row_key, case
      when (
        select bool_and(sheet.landlord_id is not distinct from sources.landlord_id)
        from public.source_rows as other join public.sources as sheet on sheet.id = other.source_id
        where other.listing_id = by_hand.listing_id and other.is_listed and other.source_id <> by_hand.source_id
          and other.claimed_at >= by_hand.claimed_at
      ) then -200 else 100
    end as preference
    from public.source_rows as by_hand join public.sources on id = source_id
    where is_manual and landlord_id is not null and listing_id in (select unnest(listing_ids))
  ) as ranked
  where (source_rows.source_id, source_rows.row_key) = (ranked.source_id, ranked.row_key) and source_rows.preference <> ranked.preference
$$;
