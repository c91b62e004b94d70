create or replace function private.record_change() returns trigger
language plpgsql security definer set search_path = '' as $$
declare
  last public.listing_events;
  told_rent integer := new.rent;
  corrects boolean;
begin
  select * into last from public.listing_events where listing_id = new.id order by occurred_on desc, id desc limit 1;
  -- While a rent is held the history keeps the last one, unless that is the one in doubt.
  if new.rent_hold is not null and not private.is_implausible(last.rent, new.square_feet) then
    told_rent := coalesce(last.rent, new.rent);
  end if;
  if (told_rent, new.status, new.publication) is not distinct from (last.rent, last.status, last.publication) then
    return null;
  end if;

  corrects := told_rent is distinct from last.rent and private.corrects_rent(last, old, new);
  if corrects and private.withdraw_slip(last, new) then
    corrects := false;
  elsif corrects and not exists (select from public.editions where id = last.edition) then
    -- A change that was taken back was none, so this corrects the rent from before it too. An open edition's
    -- events may yet be rolled back, and so take nothing back.
    update public.listing_events set is_correction = true where rent <> new.rent and id = (
      select id from private.last_price_change(new.id) where rent_before = last.rent
    );
  end if;
  insert into public.listing_events (listing_id, occurred_on, rent, status, publication, edition, is_correction, is_held)
  values (
    new.id, private.new_york_date(now()), told_rent, new.status, new.publication, new.edition, corrects,
    told_rent is null and new.rent_hold is not null and (corrects or last.is_held is true)
  );
  if corrects or told_rent < last.rent then
    perform private.note_rent_drop(new);
  end if;
  return null;
end
$$;

create or replace function public.admin_listing(wanted uuid) returns jsonb
language plpgsql stable security definer set search_path = '' as $$
begin
  perform private.require_listing_admin();
  return (
    select private.managed_listing_json(listings) || jsonb_build_object(
      'dueOn', due_on,
      'rentChanges', (
        select coalesce(jsonb_agg(jsonb_build_object(
          'id', id, 'date', occurred_on, 'before', rent_before, 'after', rent, 'isCorrection', is_correction
        ) order by id desc), '[]')
        from private.rent_changes(wanted) where rent_before is not null and rent is not null
          and id in (select id from private.shown_states() where listing_id = wanted)
      ),
      'buildingId', building_id,
      'sheet', (select name from public.sources where id = best.source_id and not is_manual),
      'stated', coalesce(best.data, private.standing_data(wanted)),
      'overrides', (
        select coalesce(jsonb_object_agg(field, jsonb_build_object('value', value, 'at', edited_at, 'by', email)), '{}')
        from public.listing_overrides left join auth.users on users.id = edited_by where listing_id = wanted
      ),
      'pictures', (
        select coalesce(jsonb_object_agg(url, jsonb_build_object(
          'photo', private.stored_photos(array[url]) -> 0,
          'failure', (select last_error from public.jobs where key = 'photo:' || md5(url) and state = 'failed')
        )), '{}')
        from unnest(image_urls || floor_plan_url) as url where url is not null
      ),
      'mergedInto', (select private.managed_listing_json(kept) from private.shown_listings() as kept where kept.id = listings.merged_into),
      'duplicates', (
        select coalesce(jsonb_agg(private.managed_listing_json(merged)), '[]')
        from private.shown_listings() as merged where merged.merged_into = wanted
      )
    )
    from private.shown_listings() as listings left join private.best_rows(array[wanted], as_shown => true) as best on true
    where id = wanted
  );
end
$$;
