-- A building is in one neighborhood, which all its spaces show. It is the one that an admin last gave the building or
-- one of its spaces, or else the one that most of its spaces' sources name.
create function private.settle_neighborhoods(building_ids uuid[]) returns void
language plpgsql set plan_cache_mode = force_custom_plan as $$
begin
  if building_ids = '{}' then
    return;
  end if;

  with votes as (
    select building_id, won.data ->> 'neighborhood' as name, won.data ->> 'neighborhood_slug' as slug,
      max(edit.edited_at) filter (where publication = 'published') as chosen_at,
      count(*) filter (where publication = 'published') as spaces, min(won.sheet_order) as first_row
    from private.winning_rows(array(select id from public.listings where building_id = any (building_ids))) as won
    join public.listings on listings.id = won.listing_id
    left join public.listing_overrides as edit on edit.listing_id = won.listing_id and field = 'neighborhood'
      -- A landlord's edit is only a vote, since the building may have others' spaces.
      and not by_landlord
      -- A space that was added by hand has an edit that only repeats its row.
      and not exists (select from public.source_rows where source_rows.listing_id = edit.listing_id and data -> 'neighborhood' = edit.value)
    where won.data ->> 'neighborhood' is not null
    group by 1, 2, 3
  )
  -- An edit of the building that stays is put back by keep_building_edits.
  update public.buildings set
    neighborhood = winner.name,
    neighborhood_slug = winner.slug,
    edits = case when chosen_at > edited_at then edits - '{neighborhood, neighborhood_slug}'::text[] else edits end
  from (
    select distinct on (building_id) * from votes order by building_id, chosen_at desc nulls last, spaces desc, first_row, name
  ) as winner
  where id = winner.building_id and neighborhood is distinct from winner.name;

  update public.listings set
    neighborhood = buildings.neighborhood,
    neighborhood_slug = buildings.neighborhood_slug,
    search_text = private.listing_text(listings, buildings.neighborhood, buildings.neighborhood_slug)
  from public.buildings
  where buildings.id = building_id and building_id = any (building_ids)
    and listings.neighborhood is distinct from buildings.neighborhood;
end
$$;
