-- Whether a rent looks like a slip for the one after it: over twice or under half, as a digit too many or a year's rent
-- for a month's would be, or the same but for two neighbouring digits swapped. A change by a round share, such as
-- 10% from 4,500 to 4,050, is taken as meant.
create function private.is_slip(one integer, other integer) returns boolean
language plpgsql immutable strict as $$
declare
  digits constant text := one;
begin
  if greatest(one, other) > 2::bigint * least(one, other) then
    return true;
  elsif other * 20::bigint % one = 0 then
    return false;
  end if;
  for place in 1 .. length(digits) - 1 loop
    if overlay(digits placing reverse(substr(digits, place, 2)) from place) = other::text then
      return true;
    end if;
  end loop;
  return false;
end
$$;

-- Each time that a listing's rent moved, as it was recorded.
create function private.rent_changes(listing uuid)
returns table (id bigint, occurred_on date, rent_before integer, rent integer, is_correction boolean)
language sql stable as $$
  select * from (
    select id, occurred_on, lag(rent) over (order by occurred_on, id) as rent_before, rent, is_correction
    from public.listing_events where listing_id = listing
  ) as events
  where rent is distinct from rent_before
$$;

create function private.last_price_change(listing uuid) returns table (id bigint, occurred_on date, rent_before integer)
language sql stable as $$
  select id, occurred_on, rent_before from private.rent_changes(listing) where not is_correction order by id desc limit 1
$$;

-- Whether a listing's new rent corrects the one in its last event. An editor's word is in `catalogue.rent_change`.
create function private.corrects_rent(last public.listing_events, was public.listings, listing public.listings) returns boolean
language plpgsql stable as $$
declare
  said constant text := nullif(current_setting('catalogue.rent_change', true), '');
begin
  if last.rent is null then
    return last.is_held is true;
  elsif listing.rent_hold is not null then
    return true;
  -- A reduced rent beside the old one says that it is a reduction.
  elsif listing.monthly_rent = last.rent then
    return false;
  elsif said is not null then
    return said = 'correction';
  elsif private.is_slip(last.rent, listing.rent) then
    return true;
  -- The same rate for a corrected size.
  elsif listing.square_feet <> was.square_feet and abs(last.rent::numeric * listing.square_feet / was.square_feet - listing.rent) <= 1 then
    return true;
  elsif last.occurred_on < private.new_york_date(now()) then
    return false;
  end if;
  -- A change that is taken back on the day.
  return coalesce((
    select rent_before = listing.rent and occurred_on = last.occurred_on from private.rent_changes(listing.id) order by id desc limit 1
  ), false);
end
$$;

-- A typo that follows a right rent is recorded as its correction. When the next rent shows it up, by being near the
-- first again, this puts the first one back and returns true: the next rent is then a change from that.
create function private.withdraw_slip(last public.listing_events, listing public.listings) returns boolean
language plpgsql as $$
begin
  insert into public.listing_events (listing_id, occurred_on, rent, status, publication, edition, is_correction)
  select listing.id, private.new_york_date(now()), rent_before, last.status, last.publication, listing.edition, true
  from (select * from private.rent_changes(listing.id) order by id desc limit 1) as change
  where is_correction and rent_before <> listing.rent and private.is_slip(rent_before, rent) and private.is_slip(rent, listing.rent)
    and not private.is_slip(rent_before, listing.rent);
  return found;
end
$$;

-- Tells subscribers when the last real change, as since corrected, was a recent fall to a rent that they have not heard of.
create function private.note_rent_drop(listing public.listings) returns void
language plpgsql as $$
begin
  insert into public.listing_news (listing_id, kind, rent, previous_rent)
  select listing.id, 'drop', listing.rent, rent_before
  from private.last_price_change(listing.id)
  where listing.rent < rent_before and occurred_on >= private.new_york_date(private.oldest_news())
    and private.is_on_market(listing.publication, listing.status) and not listing.is_sample
    and not exists (
      select from public.listing_news where listing_id = listing.id and kind in ('listed', 'priced', 'drop') and rent = listing.rent
    );
end
$$;

-- Turns a price change into a correction, or the other way.
create function public.edit_listing_history(listing uuid, event_id bigint, corrects boolean) returns void
language plpgsql security definer set search_path = '' as $$
declare
  change record;
begin
  perform private.require_listing_admin();
  perform private.lock_catalogue();
  select * into change from private.rent_changes(listing) where id = event_id and rent_before is not null;
  if not found then
    raise sqlstate 'PT409' using message = 'That change is no longer in the history. Reload the page.';
  end if;
  update public.listing_events set is_correction = corrects where id = event_id;
  delete from public.listing_news where corrects and listing_id = listing and kind = 'drop' and previous_rent = change.rent_before;
  update public.listings set updated_at = now() where id = listing;
  perform private.note_rent_drop(listings) from public.listings where id = listing;
end
$$;
grant execute on function public.edit_listing_history to authenticated;
